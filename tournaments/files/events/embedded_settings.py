"""The settings that Topcut adds to a results table or to NRTM JSON, which have no place of their own for them."""

from typing import Annotated, Any, Literal

import msgspec

from tournaments.files.json_values import date_in
from tournaments.files.limits import LONGEST_NAME
from tournaments.files.recorded import Kind, Remark, UnreadableFile

MOST_POINTS = 3_000

Short = Annotated[str, msgspec.Meta(max_length=LONGEST_NAME, pattern=r"\A[^\x00\ud800-\udfff]*\Z")]
Points = Annotated[int, msgspec.Meta(ge=0, le=MOST_POINTS)]


class EmbeddedSettings(msgspec.Struct, omit_defaults=True):
    kind: Kind
    best_of: Annotated[int, msgspec.Meta(ge=1, le=9)]
    name: Short = ""
    date: Short = ""
    game: Short = ""
    format: Short = ""
    source: Short = ""
    sides: tuple[Short, Short] | None = None
    points: dict[Literal["win", "draw", "loss", "bye"], Points] = {}
    tiebreaking: dict[str, Any] = {}
    cut_kind: Short = ""
    under_way: bool = False
    published_ranks: bool = False

    def details(self, warnings: list[Remark]) -> dict[str, Any]:
        """As fields of a `RecordedEvent`, but for the name."""
        fields = msgspec.structs.asdict(self) | {"date": date_in(self.date, warnings)}
        return {key: value for key, value in fields.items() if key != "name"}


def about_in(value: object, place: str) -> EmbeddedSettings:
    try:
        about = msgspec.convert(value, EmbeddedSettings)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise UnreadableFile(Remark(place, f"Topcut's settings are damaged: {error}.")) from error
    games = {"double-sided": 2, "single-sided": 1}.get(about.kind)
    if (about.sides is None) != (games is None) or games not in (None, about.best_of):
        raise UnreadableFile(Remark(place, "Topcut's settings are damaged: the sides do not fit the kind of match."))
    return about
