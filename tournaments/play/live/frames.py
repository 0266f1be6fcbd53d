"""What a board page is sent. Everything in it comes from the engine's view for one seat, or for spectators."""

from collections.abc import Iterable, Mapping

import msgspec

import engine
from engine.core.play.cards import Detail
from engine.core.play.questions import Decision, Option
from engine.core.play.views import CardView


class Frame(msgspec.Struct):
    """One moment of a game, as one viewer sees it."""

    view: engine.View
    buttons: list[str]
    """The words of each option, with what it costs."""
    faces: list[CardView]
    """Cards that the options name though they are not on the table, as when searching a deck."""
    details: dict[str, Mapping[str, Detail]]
    """By name, what else is printed on the cards that the viewer sees."""
    pass_ends_turn: bool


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
    seen = named | {card.name for zone in view.zones for card in zone.cards if card.name in rules.faces and card.name}
    question = table.question if view.options and isinstance(table.question, Decision) else None
    return Frame(
        view,
        [_button(table, question, option) for option in view.options] if question else [],
        [CardView(face.name, face.name, True, face.type, face.summary, {**face.numbers()}) for face in faces],
        {name: details for name in sorted(seen) if (details := rules.faces[name].details())},
        question is not None and table.game.passing_ends_turn(question),
    )


def _button(table: engine.Table, question: Decision, option: Option) -> str:
    words, price = table.rules.words(option), table.game.price_of(question, option)
    return f"{words} · {price}" if price else words


def stored_frame(table: engine.Table, seat: int | None) -> str:
    return msgspec.json.encode(frame_of(table, seat)).decode()


def lines_for(remarks: Iterable[engine.Remark], seat: int | None, *, show_all: bool = False) -> list[Line]:
    return [Line(remark.step, remark.turn, remark.text if show_all else remark.told_to(seat)) for remark in remarks]


def layout_of(rules: engine.Ruleset) -> list[dict[str, object]]:
    return [{"key": zone.key, "shape": zone.shape, "row": zone.row, "inPlay": zone.in_play} for zone in rules.zones]
