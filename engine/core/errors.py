"""What can be wrong with the engine's input. Each message is fit to show to a player."""

from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process


class EngineError(ValueError):
    """Input that the engine cannot use."""


class Unreadable(EngineError):
    """A file that is not what it should be, or is past a limit."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


class Unsupported(EngineError):
    """A game, format, option, card or revision that this engine lacks. Nobody is at fault."""


class Illegal(EngineError):
    """A deck, a seating or a step that breaks the rules."""


def nearest(word: str, known: Iterable[str], likeness: int = 70) -> str | None:
    """The known word that this one most likely misspells, if any is close."""
    match = process.extractOne(word[:200], list(known), scorer=fuzz.ratio, score_cutoff=likeness)
    return match[0] if match else None


def quoted(text: object, limit: int = 80) -> str:
    """Somebody's text, made short and printable enough for a message."""
    whole = str(text)
    shown = "".join(letter if letter.isprintable() else "?" for letter in whole[:limit])
    return f"'{shown}…'" if len(whole) > limit else f"'{shown}'"


def listed(mistakes: Sequence[str], most: int = 30) -> Unreadable:
    """One error with a line for each mistake."""
    rest = [f"And {len(mistakes) - most:,} more."] if len(mistakes) > most else []
    return Unreadable("\n".join([*mistakes[:most], *rest]))


def no_such(kind: str, word: str, known: Iterable[str]) -> Unsupported:
    choices = list(known)
    way_out = f"Choose from: {', '.join(choices)}." if choices else f"It has no {kind}s."
    return Unsupported(f"There is no {kind} called {quoted(word)}. {way_out}")
