"""An attack, from its declaration through the reactions to the fight or the steal."""

from engine.core.play.choices import Menu
from engine.core.play.questions import PASS, Play
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.events import (
    ATTACK,
    ATTACK_ENDS,
    BLOCKS,
    FIGHT_ENDS,
    FIGHTS,
    LOSES,
    WINS,
    Event,
)
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import Attack, State
from engine.games.cyberpunk.rules.model.traits import (
    ADRENALINE,
    BLOCKER,
    CANT_FIGHT,
    CANT_RAID,
    EARLY_FIGHT,
    EARLY_RAID,
    MUST_ATTACK,
    SURVIVES_FIGHTS,
    UNBLOCKABLE,
)
from engine.games.cyberpunk.rules.verbs import actions, field, gigs, pending
from engine.games.cyberpunk.rules.verbs.actions import Action


def offer_attacks(game: State, player: Player, menu: Menu[Action | None]) -> bool:
    """Add the legal attacks to the menu. Returns whether one of them is compulsory."""
    rival = player.rival
    exposers = game.listeners["exposes"]
    compelled = False
    for unit in player.field:
        if unit.spent:
            continue
        traits = game.traits(unit)
        rested = not unit.lagging or unit.went_solo
        if not rested and not traits & ADRENALINE:
            continue
        offered = len(menu)
        if rival.gigs and not traits & CANT_RAID and (rested or traits & EARLY_RAID):
            menu["attack", unit.label, "gigs"] = (attack, unit, None)
        if not traits & CANT_FIGHT and (rested or traits & EARLY_FIGHT):
            for target in rival.field:
                if target.spent or (exposers and _is_exposed(game, unit, target)):
                    menu["attack", unit.label, target.label] = (attack, unit, target)
        if traits & MUST_ATTACK and len(menu) > offered:
            compelled = True
    return compelled


def _is_exposed(game: State, attacker: Card, target: Card) -> bool:
    return any(source.exposes(game, attacker, target) for source in game.listeners["exposes"])


def attack(game: State, attacker: Card, target: Card | None) -> Play[None]:
    player = attacker.controller
    game.attack = under_way = Attack(attacker, target)
    game.say(player.seat, "attacks {} with {}", target or "the Gig area", attacker)
    field.spend(game, attacker, quietly=True)
    pending.happen(game, Event(ATTACK, player, attacker))
    yield from pending.resolve_pending(game)
    while _goes_on(game, under_way):
        reaction = yield from player.rival.ask("React to the attack, or pass", _reactions(game, under_way))
        if not reaction:
            yield from _fight(game, under_way, under_way.target) if under_way.target else _raid(game, attacker)
            yield from pending.resolve_pending(game)
            break
        if steps := reaction[0](game, *reaction[1:]):
            yield from steps
        yield from pending.resolve_pending(game)
    else:
        game.say(None, "The attack ends early")
    game.attack = None
    pending.happen(game, Event(ATTACK_ENDS, player, attacker))


def _goes_on(game: State, under_way: Attack) -> bool:
    attacker, target = under_way.attacker, under_way.target
    if not attacker.in_play:
        return False
    return not target or (target.in_play and (target.spent or _is_exposed(game, attacker, target)))


def _reactions(game: State, under_way: Attack) -> Menu[Action | None]:
    defender = under_way.attacker.rival
    menu: Menu[Action | None] = {}
    for unit in defender.field:
        able = not unit.spent and unit is not under_way.target and game.traits(unit) & BLOCKER
        if able and not game.traits(under_way.attacker) & UNBLOCKABLE:
            menu["block", unit.label] = (_block, under_way, unit)
    actions.offer_reactions(game, defender, menu)
    menu[PASS] = None
    return menu


def _block(game: State, under_way: Attack, blocker: Card) -> None:
    game.say(blocker.controller.seat, "blocks with {}", blocker)
    field.spend(game, blocker, quietly=True)
    under_way.target = blocker
    pending.happen(game, Event(BLOCKS, blocker.controller, blocker))


def _raid(game: State, attacker: Card) -> Play[None]:
    if power := game.power(attacker):
        yield from gigs.steal(game, attacker, power // 10 + 1)
    else:
        game.say(None, "{} has no power and steals nothing", attacker)


def _fight(game: State, under_way: Attack, target: Card) -> Play[None]:
    attacker = under_way.attacker
    under_way.fighting = True
    sides = ((attacker, target), (target, attacker))
    power = {attacker: game.power(attacker), target: game.power(target)}
    game.say(None, "{} (power {}) fights {} (power {})", attacker, power[attacker], target, power[target])
    judges = game.listeners["declares_winner"]
    declared = [unit for unit, opponent in sides if any(by.declares_winner(game, unit, opponent) for by in judges)]
    fallen = []
    for unit, opponent in sides:
        margin = power[unit] - power[opponent]
        wins = unit in declared if declared else margin > 0
        pending.happen(game, Event(FIGHTS, unit.controller, unit, opponent=opponent))
        pending.happen(game, Event(WINS if wins else LOSES, unit.controller, unit, opponent=opponent, amount=margin))
        if wins:
            continue
        spared = game.traits(unit) & SURVIVES_FIGHTS or any(by.spares(game, unit) for by in game.listeners["spares"])
        if power[opponent] and not spared:
            fallen.append(unit)
        else:
            game.say(None, "{} loses the fight but is not defeated", unit)
    yield from field.defeat(game, *fallen)
    under_way.fighting = False
    pending.happen(game, Event(FIGHT_ENDS, attacker.controller, attacker, opponent=target))
