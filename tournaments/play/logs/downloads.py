"""A stored log or record as a file to save."""

from django.http import HttpResponse

from tournaments.pages import attachment
from tournaments.play.logs import intake
from tournaments.play.models import GameLog

FILE_TYPES = {
    GameLog.Kind.LOG: ("jsonl", "application/x-ndjson"),
    GameLog.Kind.REPLAY: ("json", "application/json"),
    GameLog.Kind.TEXT: ("txt", "text/plain; charset=utf-8"),
}


def download(log: GameLog, name: str, *, followed: bool = False) -> HttpResponse:
    """The file as it is stored or, with `followed`, the Topcut log that came of a record."""
    kind = GameLog.Kind.LOG if followed and log.followed else GameLog.Kind(log.kind)
    suffix, content_type = FILE_TYPES[kind]
    content = log.steps if kind == GameLog.Kind.LOG else intake.plain(bytes(log.content))
    return attachment(f"{name}.{suffix}", content_type, content)
