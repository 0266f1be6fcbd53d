"""Where every card lies and who knows it: the verbs that move, show, shuffle and settle cards."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from engine.core.play.cards import EVERYONE, NOBODY, Bag, C, Card, Face, Pile, Zone
from engine.core.play.questions import Chance, Play
from engine.core.play.setup import Header


class Tabletop(Generic[C]):
    """The half of `Game` that handles cards. A verb that returns `Play` may ask a chance: `yield from` it."""

    card_class: type[C]
    """The game's subclass of `Card`, made by `card_class(owner)`."""

    def __init__(self, header: Header, faces: Mapping[str, Face]) -> None:
        self.header = header
        self.faces = faces
        self.piles: list[Pile[C]] = []
        self.pieces: list[C] = []
        """Every card, token and die that exists. Each is in exactly one pile whenever a question is asked."""
        self.sightings: list[tuple[int, str]] = []
        """Who was shown which name, in order: all that the rules have let each seat learn about hidden cards."""
        self._numbers: dict[str, int] = {}

    def team_of(self, seat: int) -> tuple[int, ...]:
        """The seat and its teammates."""
        team = self.header.seats[seat].team
        if team is None:
            return (seat,)
        return tuple(other for other, place in enumerate(self.header.seats) if place.team == team)

    def pile(self, zone: Zone, owner: int | None, *, key: str | None = None, title: str | None = None) -> Pile[C]:
        """Add an empty pile. Give a key and a title where a seat has several of one zone, such as servers."""
        viewers = NOBODY
        if owner is not None and zone.seen_by in ("owner", "team"):
            viewers = sum(1 << seat for seat in (self.team_of(owner) if zone.seen_by == "team" else (owner,)))
        pile: Pile[C] = Pile(zone, owner, viewers, key or zone.key, title or zone.title)
        self.piles.append(pile)
        return pile

    def stock(self, pile: Pile[C], owner: int, copies: Mapping[str, int]) -> None:
        """Lay a section of a deck on the pile, shuffled and face down."""
        names = [name for name, count in copies.items() for _ in range(count)]
        cards = [self.card_class(owner) for _ in names]
        for card in cards:
            card.pile = pile
        Bag(names, [*cards])
        pile.cards += cards
        self.pieces += cards

    def create(self, face: Face, owner: int, pile: Pile[C], *, face_up: bool | None = None) -> C:
        """Bring in a piece that is in no bag: an identity, a token or a die."""
        card = self.card_class(owner)
        card.face = face
        card.name = card.label = face.name
        self.pieces.append(card)
        self._place(card, pile, face_up, None)
        return card

    def destroy(self, card: C) -> None:
        """A token ceases to exist."""
        card.pile.cards.remove(card)
        self.pieces.remove(card)

    def move(self, card: C, pile: Pile[C], *, face_up: bool | None = None, at: int | None = None) -> None:
        """Put a card on top of a pile, or at an index (0 is the bottom); by default face up where all see the zone.

        Whoever knew it still does, and whoever sees the new pile learns it, so `settle` it first if anyone will.
        The exception is a card that leaves a hand face down: onlookers lose track of it and of that whole hand.
        """
        source = card.pile
        source.cards.remove(card)
        if source.zone.shape == "hand":
            self._leave_hand(card, source, pile.zone.seen_by == "all" if face_up is None else face_up)
        self._place(card, pile, face_up, at)

    def turn_up(self, card: C) -> Play[None]:
        """Turn a card face up where it lies."""
        yield from self.settle(card)
        self._face_up(card)

    def turn_down(self, card: C) -> None:
        """Turn a card face down. Everyone remembers it, unless you `forget` it."""
        card.face_up = False

    def settle(self, card: C, kind: str = "look") -> Play[None]:
        """Let chance say which card this is, unless it already has. That alone shows it to nobody."""
        if card.bag is not None:
            self._identify(card, (yield Chance(kind, card.owner, card.bag.names)))

    def look(self, seat: int, cards: Iterable[C]) -> Play[list[C]]:
        """One seat sees these cards, which stay where they are: `look(seat, deck.top(3))`."""
        return (yield from self._show(list(cards), 1 << seat))

    def reveal(self, cards: Iterable[C]) -> Play[list[C]]:
        """Everyone sees these cards, which stay where and as they are."""
        return (yield from self._show(list(cards), EVERYONE))

    def forget(self, cards: Iterable[C]) -> None:
        """Only those who may look at their pile still know these face-down cards."""
        for card in cards:
            if not card.face_up:
                card.known = card.pile.viewers

    def pick_at_random(self, cards: Sequence[C]) -> Play[C]:
        """One of these settled cards, as from a hand. Only those who may look at its pile see which."""
        name = yield Chance("random", cards[0].owner, sorted(card.name for card in cards))
        card = next(card for card in cards if card.name == name)
        self._learn(card, card.pile.viewers)
        return card

    def shuffle(self, cards: Iterable[C]) -> Play[None]:
        """Merge a hidden pile, or some cards already in one, into one bag: nobody knows any longer which is which."""
        group = list(cards)
        if len(group) < 2:
            return
        first = group[0].bag
        if first is not None and all(card.bag is first for card in group):
            return
        yield from self._settle_strays(group)
        names = self._names(group)
        for card in group:
            if card.bag is None:
                del card.face
            card.name = card.label = ""
            card.known = NOBODY
            card.face_up = False
        Bag(names, [*group])

    def bury(self, cards: Iterable[C], pile: Pile[C], *, on_top: bool = False) -> Play[None]:
        """Put cards at the bottom of a hidden pile, or on top, in random order."""
        group = list(cards)
        for card in group:
            self.move(card, pile, at=None if on_top else 0)
        yield from self.shuffle(group)

    def search(self, seat: int, pile: Pile[C]) -> Play[list[str]]:
        """The seat looks through a whole hidden pile: its names, sorted, once each. `find` one, then shuffle."""
        yield from self._settle_strays(pile.cards)
        names = sorted(self._names(pile.cards))
        self.sightings += [(1 << seat, name) for name in names]
        return list(dict.fromkeys(names))

    def find(self, seat: int, pile: Pile[C], name: str) -> C:
        """A copy of a card that `search` named. It stays in the pile until you move it."""
        for card in reversed(pile.cards):
            if card.bag is not None and name in card.bag.names:
                self._identify(card, name)
            if card.name == name:
                self._learn(card, 1 << seat)
                return card
        raise LookupError(f"{name} is not in {pile.key}")

    def ref(self, card: C) -> str:
        """The word for a card in options: `Name#n` face up in play, its place face down in play, or else its name."""
        return self.place(card) if card.pile.zone.in_play and not card.face_up else card.label

    def place(self, card: C) -> str:
        """Pile, seat and position from 1, as in `legends:0:2`. It tells nothing about the card."""
        pile = card.pile
        position = pile.cards.index(card) + 1
        return f"{pile.key}:{position}" if pile.owner is None else f"{pile.key}:{pile.owner}:{position}"

    def _place(self, card: C, pile: Pile[C], face_up: bool | None, at: int | None) -> None:
        zone = pile.zone
        card.pile = pile
        if at is None:
            pile.cards.append(card)
        else:
            pile.cards.insert(at, card)
        if card.number and not zone.in_play:
            card.number = 0
            card.label = card.name
        if zone.seen_by == "all" if face_up is None else face_up:
            self._face_up(card)
        else:
            card.face_up = False
            self._learn(card, pile.viewers)

    def _face_up(self, card: C) -> None:
        card.face_up = True
        self._learn(card, EVERYONE)
        if not card.number and card.pile.zone.in_play:
            card.number = self._numbers[card.name] = self._numbers.get(card.name, 0) + 1
            card.label = f"{card.name}#{card.number}"

    def _learn(self, card: C, viewers: int) -> None:
        if viewers:
            if card.bag is not None:
                raise RuntimeError("A card must be settled before anyone sees it.")
            card.known |= viewers
            self.sightings.append((viewers, card.name))

    def _show(self, cards: list[C], viewers: int) -> Play[list[C]]:
        for card in cards:
            yield from self.settle(card)
            if card.pile.zone.shape == "hand":
                _pass_for_copy(card, [other for other in card.pile.cards if other not in cards], viewers)
            self._learn(card, viewers)
        return cards

    def _leave_hand(self, card: C, hand: Pile[C], face_up: bool) -> None:
        # Onlookers cannot follow one card through a hand, so what they remember must not tell them which one left.
        if face_up:
            _pass_for_copy(card, hand.cards, EVERYONE)
        else:
            card.known = NOBODY
            self._learn(card, hand.viewers)
            self.forget(hand.cards)

    def _identify(self, card: Card, name: str) -> None:
        assert card.bag is not None
        card.bag.names.remove(name)
        card.bag = None
        card.name = card.label = name
        card.face = self.faces[name]

    def _settle_strays(self, group: Sequence[C]) -> Play[None]:
        # A card that left unseen could not be one that joins the bag now, so it is settled first, in secret.
        inside = set(group)
        for bag in _bags(group):
            for card in bag.tied():
                if card not in inside:
                    self._identify(card, (yield Chance("random", card.owner, bag.names)))

    @staticmethod
    def _names(group: Sequence[C]) -> list[str]:
        return [card.name for card in group if card.bag is None] + [name for bag in _bags(group) for name in bag.names]


def _bags(cards: Iterable[Card]) -> list[Bag]:
    return list(dict.fromkeys(card.bag for card in cards if card.bag is not None))


def _pass_for_copy(card: Card, hand: Iterable[Card], viewers: int) -> None:
    """To those who knew of a copy in this hand, the card now shown is that copy: they learn of no second one."""
    for other in hand:
        if other.name == card.name and (fooled := other.known & viewers & ~card.known):
            other.known &= ~fooled
            card.known |= fooled
