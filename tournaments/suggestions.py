"""Answers for a field that completes as one types: `<input data-suggest="ADDRESS">`, run by `topcut/suggest.js`.

The view at that address returns `suggestions(names)`, with names that it found for `typed_text(request)`.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from django.http import HttpRequest, JsonResponse

from tournaments.files.names import bare_words

MOST_SUGGESTIONS = 10
LONGEST_TYPED = 120


def typed_text(request: HttpRequest, name: str = "q") -> str:
    return " ".join(request.GET.get(name, "")[:LONGEST_TYPED].replace("\0", "").split())


def suggestions(names: Iterable[str]) -> JsonResponse:
    """The first few, so give the best first. Slice a queryset to `MOST_SUGGESTIONS` before it comes here."""
    return JsonResponse(list(islice(names, MOST_SUGGESTIONS)), safe=False)


def closest(typed: str, names: Iterable[str]) -> list[str]:
    """The names that hold every typed word, whatever the case and accents, with those that start so first.

    >>> closest("jose", ["Ana Josefa", "Mojoser", "Bo", "Josep", "José"])
    ['José', 'Josep', 'Ana Josefa', 'Mojoser']
    """
    whole = _plain(typed)
    words = whole.split()

    def distance(name: str) -> tuple[bool, bool, bool]:
        plain = _plain(name)
        return plain != whole, not plain.startswith(whole), not all(f" {word}" in f" {plain}" for word in words)

    return sorted((name for name in names if all(word in _plain(name) for word in words)), key=distance)


@lru_cache(maxsize=50_000)
def _plain(name: str) -> str:
    return " ".join(bare_words(name))
