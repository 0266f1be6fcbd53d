"""The verbs that the text of an action may use."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from engine.core.play.cards import Zone
from engine.core.play.questions import Play
from engine.games.neuroscape.rules.model.abilities import Ability, Target, always, always_on, later
from engine.games.neuroscape.rules.model.events import TURN_END
from engine.games.neuroscape.rules.model.state import Action, Card, Event, Hit, Piece, Player, Trigger
from engine.games.neuroscape.rules.model.traits import CHANNELS, MIRAGE, trait_names
from engine.games.neuroscape.rules.model.zones import BIN, HAND, PURGE
from engine.games.neuroscape.rules.verbs import arena, damage, ram, targets
from engine.games.neuroscape.rules.verbs.effects import THIS_TURN, Boost, Watch


class Act(Action):
    @staticmethod
    def of(trigger: Trigger) -> Act:
        act = Act(trigger.you, trigger.card, trigger.ability)
        act.event, act.subjects, act.tier = trigger.event, trigger.subjects, trigger.tier
        return act

    def target(self, target: Target) -> Play[list[Any]]:
        """Targets that only come up as the text is followed. Gives those that MIRAGE leaves in play."""
        aside = Act(self.you, self.source, Ability(key=self.ability.key, targets=(target,)))
        yield from targets.aim(aside)
        waiting = len(self.game.pending)
        announce_targets(aside)
        while len(self.game.pending) > waiting:
            mirage = Act.of(self.game.pending.pop())
            yield from _slip_away(mirage.source, mirage)
        return [thing for thing in aside.targets[0] if thing in target.find(aside)]

    def counter(self, other: Action, zone: Zone = BIN) -> None:
        other.leave_cache(zone)
        self.game.say(None, "{} takes {} off the cache", self, other)

    def retarget(self, other: Action) -> Play[None]:
        yield from targets.aim_again(other, self.you)
        announce_targets(other)

    def copy(self, other: Action) -> Play[None]:
        """The copy is yours, and you choose its targets."""
        twin = Act(self.you, other.source, other.ability)
        twin.x, twin.subjects, twin.targets = other.x, other.subjects, list(other.targets)
        self.game.say(self.you.seat, "copies {}", other)
        if targets.can_aim(twin):
            yield from targets.aim(twin)
        twin.put_on_cache()
        announce_targets(twin)

    def hoist(self, other: Action) -> None:
        game = self.game
        game.cache.remove(other)
        game.cache.append(other)
        game.board.move(other.piece, game.cache_pile, face_up=other.piece.face_up)
        game.say(None, "{} moves to the top of the cache", other)

    # Cards in play.

    def deal(self, amount: int, channel: str, *victims: Card | Player, source: Card | None = None) -> Play[None]:
        dealer = self.you if source is None else source.controller
        hits = [Hit(source or self.source, dealer, victim, amount, channel) for victim in victims]
        yield from damage.deal(self.game, hits)

    def duel(self, rival: Card) -> Play[None]:
        yield from damage.duel(self.source, rival)

    def destroy(self, *cards: Card) -> Play[list[Card]]:
        return (yield from arena.destroy(self.game, cards, self.you))

    def destroy_ram(self, *pieces: Piece) -> None:
        for piece in pieces:
            ram.destroy_ram(self.game, piece)

    def bounce(self, *cards: Card, to: Zone = HAND) -> Play[None]:
        yield from arena.remove(self.game, cards, to)

    def purge(self, *cards: Card) -> Play[None]:
        yield from arena.remove(self.game, cards, PURGE)

    def run(self, *cards: Card) -> Play[None]:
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

    def either_total(self) -> Play[str]:
        return (yield from self.you.choose_word("choose", CHANNELS, f"{self.title}: which health total?"))


def announce_targets(act: Action) -> None:
    """Name its targets, and let each that has MIRAGE slip away from an opponent."""
    aimed = [thing for things in act.targets for thing in things]
    if aimed and act.game.board.narration is not None:
        act.game.say(None, "{} targets {}", act, [str(thing) for thing in aimed])
    for thing in aimed:
        if getattr(thing, "traits", 0) & MIRAGE and act.you in thing.controller.opponents:
            act.game.trigger(thing, _mirage, Event(act.you, thing))


def _slip_away(card: Card, act: Act) -> Play[None]:
    if card.in_play and (yield from act.you.accepts(f"{card} is targeted. Return it to hand?")):
        yield from act.bounce(card)


_mirage = always_on(_slip_away)


@later(TURN_END, always)
def destroy_at_turn_end(card: Card, act: Act) -> Play[None]:
    yield from act.destroy(*act.subjects)


@later(TURN_END, always)
def purge_at_turn_end(card: Card, act: Act) -> Play[None]:
    yield from act.purge(*act.subjects)
