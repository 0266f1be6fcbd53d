"""The simulator's replay file: a first state, and a patch for each action, made into a state for each action."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine.core.errors import Unreadable
from engine.core.records.reader import check_frames

SEATS = ("player1", "player2")
MAX_CARDS_SHOWN = 500_000
"""Over all frames. A real game shows about 5,000."""

Seat = Literal["player1", "player2"]
Count = Annotated[int, Meta(ge=0, le=500)]
Text = Annotated[str, Meta(max_length=2000)]

_UNDO = re.compile(r"\b(was|were) undone\b")
_DAMAGE = (msgspec.ValidationError, LookupError, TypeError, ValueError, AttributeError, RecursionError)


class Card(Struct, rename="camel"):
    id: Text
    name: Text | None = None
    """None for a card that the exporter cannot see."""
    type: str | None = None
    exhausted: bool = False
    face_down: bool = False
    attachments: list["Card"] = []
    power: Any = None
    current_effects: Any = None


class Die(Struct, rename="camel"):
    original_owner_id: Seat
    sides: Count
    value: Count

    @property
    def key(self) -> tuple[int, int]:
        """Each player owns one die of each size."""
        return SEATS.index(self.original_owner_id), self.sides


class Side(Struct, rename="camel", eq=False, dict=True):
    """One player's part of the table. Frames that leave it as it was share one object."""

    hand: list[Card]
    field: list[Card]
    legends: list[Card]
    eddies: list[Card]
    trash: list[Card]
    deck: list[Card]
    """Empty until the game is over, and then filled in for the exporter alone."""
    gig_dice: list[Die]
    hand_count: Count
    deck_count: Count
    has_mulliganed: bool = False
    opening_hand_locked: bool = False

    @cached_property
    def in_play(self) -> list[Card]:
        hosts = self.field + self.legends
        return hosts + [gear for host in hosts for gear in host.attachments]

    @cached_property
    def cards(self) -> list[Card]:
        return self.in_play + self.hand + self.eddies + self.trash + self.deck


class Game(Struct, rename="camel"):
    stage: str
    turn_number: Count
    active_player_id: Seat | None = None
    first_player_id: Seat | None = None
    turn_order_chooser_player_id: Seat | None = None
    winner_id: Seat | None = None


class Frame(Struct):
    """The table after one action, and what the simulator said about that action, oldest first."""

    seq: int
    game: Game
    sides: tuple[Side, ...]
    messages: list[str]


class _Patch(Struct):
    seq: Annotated[int, Meta(ge=0, le=10**9)]
    patch: list[dict[str, Any]]


def read_frames(timeline: Any) -> list[Frame]:
    """The first state as frame 0, and then each action's."""
    frames: list[Frame] = []
    shown = 0
    try:
        check_frames(len(timeline["frames"]))
        for frame in _frames(timeline["initialSnapshot"], msgspec.convert(timeline["frames"], list[_Patch])):
            frames.append(frame)
            shown += len(frame.messages) + sum(len(side.cards) + len(side.gig_dice) for side in frame.sides)
            if shown > MAX_CARDS_SHOWN:
                raise Unreadable("The replay shows far more cards than a game has.")
    except Unreadable:
        raise
    except _DAMAGE:
        where = f"after frame {frames[-1].seq}" if frames else "at its start"
        raise Unreadable(f"The replay is damaged {where}. Download it again.") from None
    return frames


def _frames(state: dict[str, Any], patches: list[_Patch]) -> Iterator[Frame]:
    told: set[str] = set()
    sides: dict[str, Side] = {}
    for action in [_Patch(0, []), *patches]:
        messages: list[str] = []
        for change in action.patch:
            if change["path"] == ["history"]:
                # The newest come first, and a splice may repeat old ones.
                for entry in reversed(change.get("values", change.get("value", ()))):
                    if "id" not in entry or entry["id"] not in told:
                        told.add(entry.get("id"))
                        messages.append(tidy(msgspec.convert(entry["message"], Text)))
            elif change["path"][0] in ("game", "players"):
                _apply(state, change)
                if change["path"][0] == "players":
                    sides = {seat: side for seat, side in sides.items() if change["path"][1:2] not in ([], [seat])}
        sides = {seat: sides.get(seat) or _side(state["players"][seat]) for seat in SEATS}
        yield Frame(action.seq, msgspec.convert(state["game"], Game), tuple(sides.values()), messages)


def _side(player: Any) -> Side:
    side = msgspec.convert(player, Side)
    if any(gear.attachments for host in side.field + side.legends for gear in host.attachments):
        raise ValueError("Gear wears no Gear.")
    return side


def distinct_sides(frames: list[Frame], *seats: int) -> Iterable[Side]:
    return dict.fromkeys(frame.sides[seat] for frame in frames for seat in seats)


def _apply(state: Any, change: dict[str, Any]) -> None:
    *path, last = change["path"]
    for key in path:
        state = state[key]
    if change["op"] == "set":
        state[last] = change["value"]
    elif change["op"] == "delete":
        state.pop(last, None)
    elif change["op"] == "splice":
        state[last][change["index"] : change["index"] + change["deleteCount"]] = change.get("values", [])
    else:
        raise ValueError(change["op"])


def tidy(text: str) -> str:
    """Older servers write `Name — Subtitle` where newer ones write `Name: Subtitle`."""
    return (text if text.isprintable() else "".join(filter(str.isprintable, text))).replace(" — ", ": ")


def without_undone(frames: list[Frame]) -> tuple[list[Frame], list[int]]:
    """The frames that stand, and the `seq` of each undo. An undo is a patch back to an earlier state."""
    kept: list[Frame] = []
    states: list[object] = []
    latest: dict[object, list[int]] = {}
    undos = []
    state_of = cache(_state_of)
    for frame in frames:
        state = frame.game.stage, frame.game.turn_number, *map(state_of, frame.sides)
        same = latest.setdefault(state, [])
        announced = any(map(_UNDO.search, frame.messages))
        if same and (announced or same[-1] < len(kept) - 1):
            # An action that changed nothing, such as picking an attacker, is undone by a frame that changes nothing.
            end = same[-1] + 1 if same[-1] < len(kept) - 1 else max(same[0] + 1, same[-1])
            while len(kept) > end:
                kept.pop()
                latest[states.pop()].pop()
            undos.append(frame.seq)
        else:
            same.append(len(kept))
            kept.append(frame)
            states.append(state)
    return kept, undos


def _state_of(side: Side) -> object:
    """Without the deck's count, which falls during a search and comes back."""
    cards = [(card.id, card.exhausted, card.face_down, len(card.attachments)) for card in side.cards]
    dice = [(die.original_owner_id, die.sides, die.value) for die in side.gig_dice]
    return side.opening_hand_locked, len(side.field), len(side.hand), len(side.eddies), *cards, *dice
