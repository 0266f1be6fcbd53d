"""What a board page is sent. Everything in it comes from the engine's view for one seat, or for spectators."""

from collections.abc import Iterable

import msgspec

import engine
from engine.core.play.views import CardView


class Frame(msgspec.Struct):
    """One moment of a game, as one viewer sees it."""

    view: engine.View
    buttons: list[str]
    """The words of each option."""
    faces: list[CardView]
    """Cards that the options name though they are not on the table, as when searching a deck."""


class Line(msgspec.Struct, array_like=True):
    """One sentence of narration."""

    step: int
    turn: int
    text: str


def frame_of(table: engine.Table, seat: int | None, *, show_all: bool = False) -> Frame:
    view, rules = table.view(seat, show_all=show_all), table.rules
    named = {word for option in view.options for word in option[1:] if isinstance(word, str) and word in rules.faces}
    if named:
        named -= {card.ref for zone in view.zones for card in zone.cards}
    faces = [rules.faces[name] for name in sorted(named)]
    return Frame(
        view,
        [rules.words(option) for option in view.options],
        [CardView(face.name, face.name, True, face.type, face.summary, {**face.numbers()}) for face in faces],
    )


def stored_frame(table: engine.Table, seat: int | None) -> str:
    return msgspec.json.encode(frame_of(table, seat)).decode()


def lines_for(remarks: Iterable[engine.Remark], seat: int | None, *, show_all: bool = False) -> list[Line]:
    return [Line(remark.step, remark.turn, remark.text if show_all else remark.told_to(seat)) for remark in remarks]


def layout_of(rules: engine.Ruleset) -> list[dict[str, object]]:
    return [{"key": zone.key, "shape": zone.shape, "row": zone.row, "inPlay": zone.in_play} for zone in rules.zones]
