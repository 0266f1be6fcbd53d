"""Damage and its prevention, and psychosis, which turns an attack on its own side."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.games.neuroscape.rules.abilities import always_on
from engine.games.neuroscape.rules.player import Player
from engine.games.neuroscape.rules.timing.events import DAMAGED, HIT_CHARACTER, HIT_PLAYER, Event
from engine.games.neuroscape.rules.traits import BIOFRAME, BIOVAMP, DATAVAMP, FEEDBACK, NO_PREVENTION, SANE

if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.games.neuroscape.rules.act import Act
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.traits import Asking, Play


@dataclass(slots=True)
class Hit:
    source: Card
    dealer: Player
    victim: Card | Player
    amount: int
    channel: str
    is_attack: bool = False


def attack_on(attacker: Card, victim: Card | Player, amount: int) -> Hit:
    if not isinstance(victim, Player):
        amount = attacker.attack_against(victim, amount)
    return Hit(attacker, attacker.controller, victim, amount, attacker.channel, is_attack=True)


def deal(game: Game, hits: Iterable[Hit]) -> Play:
    """The damage all lands before anything dies or triggers."""
    for hit in hits:
        victim = hit.victim
        if victim.gone if isinstance(victim, Player) else not victim.in_play:
            continue
        if game.listeners["shields"] and not game.laws & NO_PREVENTION:
            yield from _prevent(game, hit)
        if hit.amount > 0:
            game.unchecked = True
            game.say(None, "{} deals {} {} damage to {}", hit.source, hit.amount, hit.channel, victim)
            if isinstance(victim, Player):
                _wound_player(game, hit, victim)
            else:
                _wound_character(game, hit, victim)


def _prevent(game: Game, hit: Hit) -> Play:
    """Of several shields, the player who is hit picks which works first."""
    player = hit.victim if isinstance(hit.victim, Player) else hit.victim.controller
    shields = [source for source in game.listeners["shields"] if source.shields(hit)]
    while shields and hit.amount > 0:
        choices = {("prevent", source.card.label): source for source in shields}
        shield = shields[0]
        if len(choices) > 1:
            prompt = f"What prevents the {hit.amount} damage from {hit.source} to {hit.victim}?"
            shield = yield from player.ask(prompt, dict(choices.items()))
        shields.remove(shield)
        game.say(None, "{} prevents damage from {} to {}", shield.card, hit.source, hit.victim)
        yield from shield.absorb(hit) or ()


def _wound_player(game: Game, hit: Hit, player: Player) -> None:
    player.health[hit.channel] -= hit.amount
    if hit.is_attack:
        event = Event(player, hit.source, (), hit.amount, hit.channel)
        game.happen(HIT_PLAYER, event)
        if hit.source.traits & (BIOVAMP if hit.channel == BIOFRAME else DATAVAMP):
            game.trigger(hit.source, _vamp, event)


def _wound_character(game: Game, hit: Hit, card: Card) -> None:
    # The blow that makes the damage lethal is the one that destroys.
    if card.damage < card.defense:
        card.last_hit_by = hit.dealer
    card.damage += hit.amount
    card.hurt = True
    game.happen(DAMAGED, Event(card.controller, card, (), hit.amount, hit.channel))
    if hit.is_attack:
        game.happen(HIT_CHARACTER, Event(card.controller, hit.source, (card,), hit.amount, hit.channel))
    if card.traits & FEEDBACK:
        game.trigger(card, _feedback, Event(hit.dealer, card, (), hit.amount))


@always_on
def _vamp(card: Card, act: Act) -> None:
    act.you.gain(act.event.amount, act.event.channel)


@always_on
def _feedback(card: Card, act: Act) -> Play:
    yield from act.deal(act.event.amount, BIOFRAME, act.event.player)


def duel(challenger: Card, rival: Card) -> Play:
    """A character that duels itself is hit once."""
    if challenger.in_play and rival.in_play:
        challenger.game.say(None, "{} duels {}", challenger, rival)
        pairs = dict.fromkeys([(challenger, rival), (rival, challenger)])
        yield from deal(challenger.game, [attack_on(one, other, one.attack) for one, other in pairs])


def keeps_its_head(card: Card) -> Asking[bool]:
    """The psychosis check. On a failure the character's attack hits its own controller."""
    if card.psychosis <= 0 or card.traits & SANE:
        return True
    game = card.game
    game.say(None, "{} needs {} or more against psychosis", card, card.psychosis)
    if (yield from card.controller.roll()) >= card.psychosis:
        return True
    game.say(None, "{} succumbs", card)
    yield from deal(game, [attack_on(card, card.controller, card.attack)])
    return False


def run(card: Card) -> Asking[bool]:
    """Turn a refreshed character sideways, which ends its block. False if psychosis takes it."""
    if card.running or not card.in_play:
        return True
    card.running, card.blocking = True, None
    card.game.say(None, "{} runs", card)
    return (yield from keeps_its_head(card))
