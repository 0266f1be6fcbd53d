"""The combat phase."""

from itertools import product

from engine.core.play.questions import PASS, Option, Play
from engine.games.neuroscape.rules.model.events import ATTACKED, BLOCKED, COMBAT_END
from engine.games.neuroscape.rules.model.state import Card, Event, Game, Hit, Player
from engine.games.neuroscape.rules.model.traits import (
    CANT_ATTACK,
    CANT_BLOCK,
    ELUSIVE,
    MUST_ATTACK,
    MUST_BLOCK,
    OVERRUN,
    STAMINA,
    STEALTH,
    VISION,
)
from engine.games.neuroscape.rules.timing.cache import swift_check
from engine.games.neuroscape.rules.timing.checks import settle
from engine.games.neuroscape.rules.verbs import damage
from engine.games.neuroscape.rules.verbs.damage import attack_on

ATTACK_PROMPT = "Declare an attacker, or pass when you have named them all"


def combat(player: Player) -> Play[None]:
    game = player.game
    yield from swift_check(game, player, "before attackers")
    if (yield from _declare_attackers(player)):
        yield from swift_check(game, player, "before blockers")
        yield from _declare_blockers(game)
        yield from swift_check(game, player, "before damage")
        yield from _deal_damage(game)
    game.happen(COMBAT_END, Event(player, player.mainframe))
    yield from settle(game)
    for card in game.characters:
        card.attacking = card.blocking = None


def attackers(game: Game) -> list[Card]:
    return [card for card in game.characters if card.attacking]


def blockers_of(attacker: Card) -> list[Card]:
    return [card for card in attacker.game.characters if card.blocking is attacker]


def _declare_attackers(player: Player) -> Play[bool]:
    game = player.game
    able = [card for card in player.characters if not card.running and not card.traits & CANT_ATTACK]
    declared = []
    while able and not player.gone:
        choices: dict[Option, tuple[Card, Player] | None] = {
            ("attack", card.label, *rival.words): (card, rival)
            for card in able
            for rival in player.opponents
            if not rival.gone
        }
        if not any(card.traits & MUST_ATTACK for card in able):
            choices[PASS] = None
        choice = yield from player.ask(ATTACK_PROMPT, choices)
        if choice is None:
            break
        card, rival = choice
        card.attacking = rival
        game.say(player.seat, "attacks {} with {}", card.attacking, card)
        able.remove(card)
        declared.append(card)
    for card in declared:
        card.running = not card.traits & STAMINA
    for card in declared:
        if card.psychosis > 0 and not (yield from damage.keeps_its_head(card)):
            card.attacking = None
    for card in declared:
        if card.attacking:
            game.happen(ATTACKED, Event(card.attacking, card))
    yield from settle(game)
    return bool(declared and attackers(game))


def _declare_blockers(game: Game) -> Play[None]:
    for player in game.after(game.active):
        if threats := [card for card in game.characters if card.attacking and card.attacking.health is player.health]:
            yield from _block_with(player, threats)
    if blocked := list(dict.fromkeys(card.blocking for card in game.characters if card.blocking)):
        game.happen(BLOCKED, Event(game.active, blocked[0], blocked))
    yield from settle(game)


def _can_block(card: Card, attacker: Card) -> bool:
    if card.running or card.blocking or card.traits & CANT_BLOCK:
        return False
    return not attacker.traits & STEALTH or bool(card.traits & VISION)


def _able_blockers(player: Player, attacker: Card) -> list[Card]:
    """Those of the whole team."""
    team = [mate for mate in player.game.living if mate.health is player.health]
    return [card for mate in team for card in mate.characters if _can_block(card, attacker)]


def _block_with(player: Player, threats: list[Card]) -> Play[None]:
    # Tokens can make tens of thousands of pairs, so they are listed once and then struck off.
    choices: dict[Option, tuple[Card, Card] | None] = {
        _blocking(card, attacker): (card, attacker)
        for attacker in threats
        for card in player.characters
        if _can_block(card, attacker)
    }

    def strike_off(cards: list[Card], attackers: list[Card]) -> None:
        for card, attacker in product(cards, attackers):
            choices.pop(_blocking(card, attacker), None)

    while not player.gone:
        choices.pop(PASS, None)
        elusive = [attacker for attacker in threats if _lacks_blockers(attacker)]
        strike_off(player.characters, [each for each in elusive if len(_able_blockers(player, each)) < 2])
        if not choices:
            return
        bound = [card for card in player.characters if card.traits & MUST_BLOCK and not card.blocking]
        if not any(_blocking(card, attacker) in choices for card, attacker in product(bound, threats)):
            choices[PASS] = None
        choice = yield from player.ask("Declare a blocker, or pass when you have named them all", choices)
        if choice is None:
            return
        card, attacker = choice
        _block(card, attacker)
        if attacker in elusive and not (yield from _find_partner(player, attacker)):
            player.game.say(None, "{} cannot block {} alone", card, attacker)
            card.blocking = None
            strike_off(player.characters, [attacker])
        strike_off([each for each in blockers_of(attacker) if each is card or attacker in elusive], threats)


def _blocking(card: Card, attacker: Card) -> Option:
    return "block", card.label, attacker.label


def _lacks_blockers(attacker: Card) -> bool:
    """It can only be blocked by two or more, and has none yet."""
    return bool(attacker.traits & ELUSIVE) and not blockers_of(attacker)


def _find_partner(player: Player, attacker: Card) -> Play[bool]:
    """The second blocker is the player's own, or one that their teammate agrees to send."""
    able = _able_blockers(player, attacker)
    for mate in dict.fromkeys([player, *(card.controller for card in able)]):
        own = [card for card in able if card.controller is mate]
        choices: dict[Option, Card | None] = {_blocking(card, attacker): card for card in own}
        may_decline = len(own) < len(able) if mate is player else not any(card.traits & MUST_BLOCK for card in own)
        if may_decline:
            choices[PASS] = None
        if own and (partner := (yield from mate.ask(f"{attacker} needs a second blocker", choices))):
            _block(partner, attacker)
            return True
    return False


def _block(card: Card, attacker: Card) -> None:
    card.blocking = attacker
    card.game.say(card.controller.seat, "blocks {} with {}", attacker, card)


def _deal_damage(game: Game) -> Play[None]:
    hits: list[Hit] = []
    for attacker in attackers(game):
        assert attacker.attacking is not None
        blockers = blockers_of(attacker)
        excess = attacker.attack - sum(card.defense for card in blockers)
        if not blockers or (attacker.traits & OVERRUN and excess >= 0):
            hits += [attack_on(attacker, card, card.defense) for card in blockers]
            hits.append(attack_on(attacker, attacker.attacking, excess))
        else:
            hits += yield from _split(attacker, blockers)
        hits += [attack_on(card, attacker, card.attack) for card in blockers]
    yield from damage.deal(game, hits)
    yield from settle(game)


def _split(attacker: Card, blockers: list[Card]) -> Play[list[Hit]]:
    """The last blocker takes what is left."""
    hits, left = [], attacker.attack
    for card in blockers[:-1]:
        if left > 0:
            choices: dict[Option, int] = {("assign", card.label, share): share for share in range(left + 1)}
            share = yield from attacker.controller.ask(f"{attacker} has {left} damage to divide", choices)
            hits.append(attack_on(attacker, card, share))
            left -= share
    return [*hits, attack_on(attacker, blockers[-1], left)]
