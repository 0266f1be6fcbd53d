"""Telling when two archetypes' names are one."""

from functools import lru_cache

from tournaments.files.names import bare_words

UNNAMED = "Unknown"


@lru_cache(maxsize=50_000)
def spelling_key(name: str) -> str:
    """Equal for names that differ only in case, accents, spacing or punctuation.

    >>> spelling_key("Esâ Afontov") == spelling_key("esa afontov")
    True
    """
    return "".join(bare_words(name)) or name.casefold()
