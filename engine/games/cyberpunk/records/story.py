"""What happened in each frame, found by comparing it with the one before.

Messages are read only for what the states do not show: a Program's play, an attack's target, a hidden card's name.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from engine.games.cyberpunk.records.frames import SEATS, Card, Frame, Side, distinct_sides

OPENING_HAND = 6
GIGS = "gigs"

_DRAWS = re.compile(r"\b(drew|draws?)\b")
_TAKES = re.compile(r"\b(revealed|added)\b")
_MILLS = re.compile(r"\b(top|search|trashed|revealed)\b")


@dataclass(frozen=True, slots=True)
class Sign:
    """Something that a frame shows, such as ("spent", a card's id). Each can explain one step of the engine."""

    frame: int
    """An index into the frames that stand."""
    seat: int
    kind: str
    what: object = None
    required: bool = False
    """A player's own act, such as a play or an attack. The followed game must have it, in this order."""
    opens: bool = False
    """It can only be an action of the main phase, so the action before it has ended."""


@dataclass(slots=True)
class Exit:
    """A card that left the deck, in order."""

    frame: int
    how: Literal["mulligan", "opening", "draw", "search", "reveal", "eddie"]
    """A `mulligan` card was dealt and sent back. A `search` ends in the hand, and a `reveal` on the table."""
    name: str | None
    shown: bool = True


@dataclass
class SeatStory:
    hidden: bool
    legends: list[str | None]
    """By the place where each started."""
    exits: list[Exit] = field(default_factory=list)
    plays: list[tuple[str, int]] = field(default_factory=list)
    """With the game's turn, which counts both players'."""
    owed: list[tuple[int, str]] = field(default_factory=list)
    """Each card that left a hidden hand without having been seen to enter it, with its frame."""


class Story:
    """`signs` and `seats`, for frames whose cards have their printed names. Legends get ids by their first places."""

    def __init__(
        self, frames: list[Frame], handles: list[str], named_in: Callable[[str], list[str]], programs: set[str]
    ) -> None:
        self.frames, self.named_in, self.programs = frames, named_in, programs
        self.signs: list[Sign] = []
        tellers = [_Teller(self, seat, handle) for seat, handle in enumerate(handles)]
        self.seats = [teller.told for teller in tellers]
        for index, (before, after) in enumerate(pairwise(frames), 1):
            if after.game.turn_number > before.game.turn_number > 0 and before.game.active_player_id:
                self.signs.append(Sign(index, SEATS.index(before.game.active_player_id), "pass", None, True, True))
            for teller in tellers:
                teller.tell(index)


def legend_id(seat: int, slot: int) -> str:
    return f"{SEATS[seat]}:legend:{slot}"


class _Teller:
    """Tells one seat's story, a frame at a time."""

    def __init__(self, story: Story, seat: int, handle: str) -> None:
        self.story, self.seat, self.handle = story, seat, handle
        self.sides = [frame.sides[seat] for frame in story.frames]
        self.changed = distinct_sides(story.frames, seat)
        named = [card for side in self.changed for card in side.cards if card.name]
        self.names = {card.id: card.name for card in named}
        self.programs = story.programs | {card.name for card in named if card.type == "Program"}
        hidden = not all(card.name for side in self.changed for card in side.hand)
        self.told = SeatStory(hidden, self._number_legends())
        self.in_hand: Counter[str] = Counter()
        self.index = 0

    def _number_legends(self) -> list[str | None]:
        """A rival's Legend has one id while it is face down, and another once it is Called."""
        names: list[str | None] = [None] * len(self.sides[0].legends)
        slots, ids = list(range(len(names))), {}
        before = [(card.id, card.face_down) for card in self.sides[0].legends]
        for side in self.changed:
            now = [(card.id, card.face_down) for card in side.legends]
            if len(now) < len(before):
                staying = {id for id, _ in now}
                slots = [slot for slot, (id, down) in zip(slots, before, strict=False) if down or id in staying]
            before = now
            for slot, card in zip(slots, side.legends, strict=False):
                names[slot] = card.name or names[slot]
                ids[card.id] = legend_id(self.seat, slot)
                card.id = ids[card.id]
            for card in side.field + side.trash:
                card.id = ids.get(card.id, card.id)
        return names

    def sign(self, kind: str, what: object = None, *, required: bool = False, opens: bool = False) -> None:
        self.story.signs.append(Sign(self.index, self.seat, kind, what, required, opens))

    def tell(self, index: int) -> None:
        self.index = index
        frame, before, after = self.story.frames[index], self.sides[index - 1], self.sides[index]
        self.messages = frame.messages
        self.is_active = frame.game.active_player_id == SEATS[self.seat]
        if not before.opening_hand_locked:
            self._deal(before, after)
            return
        if before is not after or self._said("played "):
            self._dice(before, after)
            paid = self._cards_in_play(before, after)
            played = self._plays(before, after, paid)
            (self._hidden_moves if self.told.hidden else self._open_moves)(before, after, played)

    def _deal(self, before: Side, after: Side) -> None:
        if after.opening_hand_locked or self.index == len(self.sides) - 1:
            if after.has_mulliganed:
                for card in before.hand:
                    self._exit("mulligan", card.name)
            for place, card in enumerate(after.hand):
                self._exit("opening" if place < OPENING_HAND else "draw", card.name)

    def _exit(self, how: Literal["mulligan", "opening", "draw", "search", "reveal", "eddie"], name: str | None) -> None:
        self.told.exits.append(Exit(self.index, how, name, name is not None))
        if name and how == "search":
            self.sign("take", name)

    def _dice(self, before: Side, after: Side) -> None:
        values = {die.key: die.value for side in self.story.frames[self.index - 1].sides for die in side.gig_dice}
        held = {die.key for die in before.gig_dice}
        for die in after.gig_dice:
            if die.key not in values:
                self.sign("roll", die.sides, required=True)
            elif die.key not in held:
                self.sign("changes hands", die.key)
            if die.value != values.get(die.key):
                self.sign("value", (die.key, die.value))

    def _cards_in_play(self, before: Side, after: Side) -> bool:
        """Returns whether the seat seems to have paid for something."""
        earlier, now = ({card.id: card for card in side.in_play} for side in (before, after))
        eddies = sum(card.exhausted for card in after.eddies) - sum(card.exhausted for card in before.eddies)
        for _ in range(eddies):
            self.sign("eddie")
        paid = eddies > 0
        for id, old in earlier.items():
            if (card := now.get(id)) is None:
                self.sign("left", id)
            elif card.exhausted and not old.exhausted:
                self.sign("spent", id)
                paid |= card in after.legends
                if card in after.field and self.is_active:
                    self._attack(card)
            elif card != old:
                self.sign("readied" if old.exhausted and not card.exhausted else "changed", id)
        return paid

    def _attack(self, unit: Card) -> None:
        for message in self._said("declared "):
            if unit.name in (names := self.story.named_in(message)):
                self.sign("attack", (unit.id, names[1] if names[1:] else GIGS), required=True, opens=True)
                return

    def _plays(self, before: Side, after: Side, paid: bool) -> list[str]:
        """The names of the cards that were played, Legends aside."""
        earlier = {card.id: card for card in before.in_play}
        free = any("for free" in message for message in self.messages)
        opens = self.is_active and not free
        for card in after.legends:
            if card.id in earlier and earlier[card.id].face_down and not card.face_down:
                self.sign("call", card.id, required=True, opens=opens and paid)
        played = [
            name
            for message in self._said("played ")
            for name in self.story.named_in(message)[:1]
            if name in self.programs
        ]
        played += [card.name for card in after.in_play if card.id not in earlier and card.name]
        for name in played:
            self.sign("play", name, required=True, opens=opens)
        worn = {(gear.id, host.id) for host in before.field + before.legends for gear in host.attachments}
        for host in after.field + after.legends:
            for gear in host.attachments:
                if (gear.id, host.id) not in worn:
                    self.sign("equip", host.id)
        areas = {card.id for card in before.legends}
        soloists = [card for card in after.field if card.id in areas and card.name]
        for card in soloists:
            self.sign("solo", card.id, required=True, opens=opens)
            # It may have helped to pay for itself, and been readied at once.
            self.sign("spent", card.id)
        turn = self.story.frames[self.index].game.turn_number
        self.told.plays += [(name, turn) for name in [*played, *(card.name for card in soloists)] if name]
        return played

    def _open_moves(self, before: Side, after: Side, played: list[str]) -> None:
        """The exporter's cards keep their ids wherever they go."""
        held, anywhere = _ids(before.hand), _ids(before.in_play + before.hand + before.eddies + before.trash)
        searching = _out_of_sight(before) > _out_of_sight(after)
        for card in after.eddies:
            if card.id in held:
                self.sign("sell", self.names.get(card.id), required=True, opens=True)
            elif card.id not in anywhere:
                self._exit("eddie", self.names.get(card.id))
        trashed = _ids(before.trash)
        for card in after.in_play + after.trash:
            if card.id not in anywhere and not _is_legend(card):
                self._exit("reveal", card.name)
        for card in after.trash:
            if card.id not in trashed and card.name not in played:
                self.sign("trash", card.name)
        for card in after.hand:
            if card.id not in anywhere:
                self._exit("search" if self._was_searched(card.name, searching) else "draw", card.name)
            elif card.id not in held:
                self.sign("take", card.name)

    def _hidden_moves(self, before: Side, after: Side, played: list[str]) -> None:
        """A rival's card has an id only while it is face up, so the counts must tell where it came from and went."""
        earlier, now = (
            [card for card in side.in_play + side.trash if not _is_legend(card)] for side in (before, after)
        )
        earlier_ids, ids = _ids(earlier), _ids(now)
        searching = _out_of_sight(before) > _out_of_sight(after)
        from_deck = searching or after.deck_count < before.deck_count
        sold = [
            name for said in self._said("sold ") if "top card" not in said for name in self.story.named_in(said)[:1]
        ]
        for name in sold:
            self.sign("sell", name, required=True, opens=True)
        for _ in range(len(after.eddies) - len(before.eddies) - len(sold)):
            self._exit("eddie", None)

        left_hand, unplaced = list(sold), list(played)
        discards = [name for said in self._said("discarded ") for name in self.story.named_in(said)[:1]]
        for name in (card.name for card in now if card.id not in earlier_ids and card.name):
            if name in unplaced:
                unplaced.remove(name)
                revealed = from_deck and after.hand_count >= before.hand_count and not self._says(_DRAWS)
            else:
                self.sign("trash", name)
                revealed = from_deck and self._says(_MILLS) and name not in discards
            if revealed:
                self._exit("reveal", name)
            else:
                left_hand.append(name)

        # A Program that goes under the deck once played may never be seen in the trash.
        left_hand += unplaced[: max(before.hand_count - after.hand_count - len(left_hand), 0)]
        gained = after.hand_count - before.hand_count + len(left_hand)
        buried = [name for said in self.messages if "bottom" in said for name in self.story.named_in(said)]
        returned = [card.name for card in earlier if card.id not in ids and card.name and card.name not in buried]
        for name in returned[: max(gained, 0)]:
            self.sign("take", name)
            self.in_hand[name] += 1
            gained -= 1
        taken = [name for said in self.messages if _TAKES.search(said) for name in self._taken_in(said)]
        for name in [name for name in taken if name not in returned][: max(gained, 0)]:
            self._exit("search", name)
            self.in_hand[name] += 1
            gained -= 1
        for _ in range(gained):
            self._exit("search" if self._was_searched(None, searching) else "draw", None)
        for name in left_hand:
            if self.in_hand[name]:
                self.in_hand[name] -= 1
            else:
                self.told.owed.append((self.index, name))

    def _was_searched(self, name: str | None, searching: bool) -> bool:
        naming = [said for said in self.messages if name and name in self.story.named_in(said)]
        for messages in naming, self.messages:
            if any(map(_DRAWS.search, messages)):
                return False
            if any("added" in said for said in messages):
                return True
        return searching

    def _taken_in(self, message: str) -> list[str]:
        """The cards that a message says were shown, without the card whose effect it was."""
        if not message.startswith(self.handle) or " called " in message:
            return []
        on_table = {card.name for card in self.sides[self.index].cards}
        names = self.story.named_in(message)
        return [name for name in names if name not in on_table or f"with {name}" not in message]

    def _said(self, verb: str) -> list[str]:
        start = f"{self.handle} {verb}"
        return [message.removeprefix(start) for message in self.messages if message.startswith(start)]

    def _says(self, words: re.Pattern[str]) -> bool:
        return any(map(words.search, self.messages))


def _ids(cards: Iterable[Card]) -> set[str]:
    return {card.id for card in cards}


def _is_legend(card: Card) -> bool:
    return card.type == "Legend" or ":legend:" in card.id


def _out_of_sight(side: Side) -> int:
    """Rises while cards are being searched, since they are then in no zone."""
    on_table = sum(not _is_legend(card) for card in side.in_play + side.trash)
    return -(side.deck_count + side.hand_count + len(side.eddies) + on_table)
