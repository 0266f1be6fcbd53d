"""Damage and its prevention, and psychosis, which turns an attack on its own side."""

from collections.abc import Iterable

from engine.core.play.questions import Play
from engine.games.neuroscape.rules.model.abilities import always_on
from engine.games.neuroscape.rules.model.events import DAMAGED, HIT_CHARACTER, HIT_PLAYER
from engine.games.neuroscape.rules.model.state import Action, Card, Event, Game, Hit, Player, Shield
from engine.games.neuroscape.rules.model.traits import BIOFRAME, BIOVAMP, DATAVAMP, FEEDBACK, NO_PREVENTION, SANE
from engine.games.neuroscape.rules.verbs.questions import choose_waiting, roll


def attack_on(attacker: Card, victim: Card | Player, amount: int) -> Hit:
    if not isinstance(victim, Player):
        amount = attacker.attack_against(victim, amount)
    return Hit(attacker, attacker.controller, victim, amount, attacker.channel, is_attack=True)


def deal(game: Game, hits: Iterable[Hit]) -> Play[None]:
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


def _prevent(game: Game, hit: Hit) -> Play[None]:
    """Of several shields, the player who is hit picks which works first."""
    player = hit.victim if isinstance(hit.victim, Player) else hit.victim.controller
    shields = [Shield(source) for source in game.listeners["shields"] if source.shields(hit)]
    while shields and hit.amount > 0:
        prompt = f"What prevents the {hit.amount} damage from {hit.source} to {hit.victim}?"
        (shield,) = yield from choose_waiting(player, shields, lambda each: ("prevent", each.source.card.label), prompt)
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
def _vamp(card: Card, act: Action) -> None:
    act.you.gain(act.event.amount, act.event.channel)


@always_on
def _feedback(card: Card, act: Action) -> Play[None]:
    yield from deal(act.game, [Hit(card, act.you, act.event.player, act.event.amount, BIOFRAME)])


def duel(challenger: Card, rival: Card) -> Play[None]:
    """A character that duels itself is hit once."""
    if challenger.in_play and rival.in_play:
        challenger.game.say(None, "{} duels {}", challenger, rival)
        pairs = dict.fromkeys([(challenger, rival), (rival, challenger)])
        yield from deal(challenger.game, [attack_on(one, other, one.attack) for one, other in pairs])


def keeps_its_head(card: Card) -> Play[bool]:
    """The psychosis check. On a failure the character's attack hits its own controller."""
    if card.psychosis <= 0 or card.traits & SANE:
        return True
    game = card.game
    game.say(None, "{} needs {} or more against psychosis", card, card.psychosis)
    if (yield from roll(card.controller)) >= card.psychosis:
        return True
    game.say(None, "{} succumbs", card)
    yield from deal(game, [attack_on(card, card.controller, card.attack)])
    return False


def run(card: Card) -> Play[bool]:
    """Turn a refreshed character sideways, which ends its block. False if psychosis takes it."""
    if card.running or not card.in_play:
        return True
    card.running, card.blocking = True, None
    card.game.say(None, "{} runs", card)
    return (yield from keeps_its_head(card))
