"""An action, from being announced until it resolves, and the verbs that its text may use."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from engine.games.neuroscape.rules import arena, damage, ram, targets
from engine.games.neuroscape.rules.abilities import PLAIN, Ability, always_on, later
from engine.games.neuroscape.rules.effects import THIS_TURN, Boost, Watch
from engine.games.neuroscape.rules.pieces import BIN, HAND, PURGE, Reminder
from engine.games.neuroscape.rules.timing.events import TURN_END, Event, always
from engine.games.neuroscape.rules.traits import CHANNELS, MIRAGE, trait_names

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from engine.core.play.cards import Zone
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.pieces import Piece
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.targets import Target
    from engine.games.neuroscape.rules.traits import Asking, Play


class Act:
    """`source` is the card that acts: for an ability from gear, the character that carries it."""

    game: Game
    you: Player
    source: Card
    event: Event
    """What set a trigger off."""
    piece: Piece
    """What shows on the cache: the card itself, or a reminder."""
    targets: list[list[Any]] = []
    subjects: Sequence[Card] = ()
    """What an additional cost used, or what a delayed trigger is about."""
    paid: Sequence[Piece] = ()
    x = 0
    tier = 0
    """Of the mainframe, when it triggered."""
    is_card = False
    purges = False
    """The script is purged as it resolves."""

    def __init__(self, you: Player, source: Card, ability: Ability) -> None:
        self.game = you.game
        self.you = you
        self.source = source
        self.ability = ability

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        key = self.ability.key
        return str(self.source) if key == PLAIN else f"{self.source} ({key.replace('-', ' ')})"

    @property
    def words(self) -> tuple[str, ...]:
        return self.game.board.place(self.piece), self.title

    # The cache.

    def put_on_cache(self) -> None:
        game = self.game
        if not self.is_card:
            kind = "ability" if self.ability.activated else "copy"
            face = Reminder(self.source.name, kind, self.source.piece.face.summary)
            self.piece = game.board.create(face, self.you.seat, game.cache_pile)
        game.cache.append(self)

    def announce_targets(self) -> None:
        """Name them, and let each that has MIRAGE slip away from an opponent."""
        aimed = [thing for things in self.targets for thing in things]
        if aimed and self.game.board.narration is not None:
            self.game.say(None, "{} targets {}", self, [str(thing) for thing in aimed])
        for thing in aimed:
            if getattr(thing, "traits", 0) & MIRAGE and self.you in thing.controller.opponents:
                self.game.trigger(thing, _mirage, Event(self.you, thing))

    def target(self, target: Target) -> Asking[list[Any]]:
        """Targets that only come up as the text is followed. Gives those that MIRAGE leaves in play."""
        aside = Act(self.you, self.source, Ability(self.ability.key, targets=(target,)))
        yield from targets.aim(aside)
        waiting = len(self.game.pending)
        aside.announce_targets()
        while len(self.game.pending) > waiting:
            mirage = self.game.pending.pop()
            yield from _slip_away(mirage.source, mirage)
        return [thing for thing in aside.targets[0] if thing in target.find(aside)]

    def leave_cache(self, zone: Zone = BIN) -> None:
        game = self.game
        if self in game.cache:
            game.cache.remove(self)
        if self.is_card:
            arena.put_away(self.piece, game, zone)
            self.source.face_down = self.source.face_down and not self.piece.face_up
        else:
            game.board.destroy(self.piece)

    def counter(self, other: Act, zone: Zone = BIN) -> None:
        other.leave_cache(zone)
        self.game.say(None, "{} takes {} off the cache", self, other)

    def retarget(self, other: Act) -> Play:
        yield from targets.aim_again(other, self.you)
        other.announce_targets()

    def copy(self, other: Act) -> Play:
        """The copy is yours, and you choose its targets."""
        twin = Act(self.you, other.source, other.ability)
        twin.x, twin.subjects, twin.targets = other.x, other.subjects, list(other.targets)
        self.game.say(self.you.seat, "copies {}", other)
        if targets.can_aim(twin):
            yield from targets.aim(twin)
        twin.put_on_cache()
        twin.announce_targets()

    def hoist(self, other: Act) -> None:
        game = self.game
        game.cache.remove(other)
        game.cache.append(other)
        game.board.move(other.piece, game.cache_pile, face_up=other.piece.face_up)
        game.say(None, "{} moves to the top of the cache", other)

    # Cards in play.

    def deal(self, amount: int, channel: str, *victims: Card | Player, source: Card | None = None) -> Play:
        dealer = self.you if source is None else source.controller
        hits = [damage.Hit(source or self.source, dealer, victim, amount, channel) for victim in victims]
        yield from damage.deal(self.game, hits)

    def duel(self, rival: Card) -> Play:
        yield from damage.duel(self.source, rival)

    def destroy(self, *cards: Card) -> Asking[list[Card]]:
        return (yield from arena.destroy(self.game, cards, self.you))

    def destroy_ram(self, *pieces: Piece) -> None:
        for piece in pieces:
            ram.destroy_ram(self.game, piece)

    def bounce(self, *cards: Card, to: Zone = HAND) -> Play:
        yield from arena.remove(self.game, cards, to)

    def purge(self, *cards: Card) -> Play:
        yield from arena.remove(self.game, cards, PURGE)

    def run(self, *cards: Card) -> Play:
        """Psychosis may hurt a character's controller, but does not stop this."""
        for card in cards:
            yield from damage.run(card)

    def give(
        self,
        cards: Iterable[Card],
        attack: int = 0,
        defense: int = 0,
        traits: int = 0,
        psychosis: int = 0,
        until: int = THIS_TURN,
    ) -> None:
        boost = Boost(self, *(card for card in cards if card.in_play), until=until)
        boost.amounts = attack, defense, traits, psychosis
        if boost.subjects and not boost.lapsed():
            boost.begin()
            gifts = [f"{attack:+}/{defense:+}"] if attack or defense else []
            gifts += trait_names(traits) + ([f"{psychosis:+} psychosis"] if psychosis else [])
            self.game.say(None, "{} gives {} to {}", self, gifts, boost.subjects)

    def start(self, trigger: Ability, *subjects: Card, until: int = THIS_TURN) -> None:
        Watch(self, trigger, subjects, until).begin()

    def create(self, token: type[Card], count: int = 1, channel: str | None = None) -> list[Card]:
        return arena.make_tokens(self.you, token, count, channel)

    def either_total(self) -> Asking[str]:
        return (yield from self.you.declare(f"{self.title}: which health total?", CHANNELS))


def _slip_away(card: Card, act: Act) -> Play:
    if card.in_play and (yield from act.you.may(f"{card} is targeted. Return it to hand?")):
        yield from act.bounce(card)


_mirage = always_on(_slip_away)


@later(TURN_END, always)
def destroy_at_turn_end(card: Card, act: Act) -> Play:
    yield from act.destroy(*act.subjects)


@later(TURN_END, always)
def purge_at_turn_end(card: Card, act: Act) -> Play:
    yield from act.purge(*act.subjects)
