"""How much the greedy bot likes an option, from its view alone. Passing scores 0."""

import re
from collections.abc import Callable

from engine.core.play.questions import Option
from engine.core.play.views import View
from engine.games.neuroscape.bot.purposes import ANY_SIZE, PURPOSES, SHUNNED, Aim, Purpose
from engine.games.neuroscape.bot.sight import Fighter, Reading
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.state import SLOT_COUNT
from engine.games.neuroscape.rules.model.traits import CHARACTER, ENVIRONMENT, GEAR, PROTOCOL, SCRIPT, TROJAN, VIRUS

NO = -1.0
_FULL_BANK = 7
_TITLE = re.compile(r"(.+?)(?:#\d+)?(?: \(([a-z ]+)\))?: ")
_latest: list[Reading] = []


def score(view: View, option: Option) -> float:
    judge = _JUDGES.get(str(option[0]))
    if judge is None:
        return 0.0
    # Every option of one decision is scored on the same view.
    seen = next((each for each in _latest if each.view is view), None) or Reading(view)
    _latest[:] = [seen]
    return judge(seen, *map(str, option[1:]))


def _install(seen: Reading) -> float:
    """Enough RAM for the characters and gear in hand, and for the dearest other card."""
    if not seen.count("ram-deck"):
        return NO
    lasting = [int(card.numbers["cost"]) for card in seen.hand if card.type in (CHARACTER, GEAR)]
    others = [int(card.numbers["cost"]) for card in seen.hand if card.name in PURPOSES]
    wanted = min(sum(lasting) + max(others, default=1), _FULL_BANK)
    return 1 if seen.count("bank") < wanted or not seen.count("cyberdeck") else NO


def _bottom(seen: Reading, name: str) -> float:
    card = CARDS[name]
    characters = sum(each.type == CHARACTER for each in seen.hand)
    return 1 if card.cost > 4 or (card.type != CHARACTER and characters < 2) else NO


def _play(seen: Reading, name: str, *ways: str) -> float:
    card = CARDS[name]
    bonus = card.cost / 10 + 0.05 * sum(" " not in way for way in ways)
    if card.kind == SCRIPT:
        purpose = PURPOSES.get(f"{name} {ways[0]}" if ways else name) or PURPOSES.get(name)
        worth = _usefulness(seen, purpose, None) if purpose else NO
        risky = name in ("Beatdown", "Déjà Vu") and seen.lowest_health(seen.seat) < 12
        return worth + bonus if worth > 0 and not risky else NO
    if name in SHUNNED or not seen.deploying:
        return NO
    if card.type == CHARACTER:
        return 6 + bonus
    if card.type == GEAR:
        victims = [
            each for each in seen.theirs if each.name in CARDS and CARDS[each.name].ports[card.port] >= card.level
        ]
        return 4 + bonus if victims or not card.malicious else NO
    if card.kind == PROTOCOL:
        seats = seen.foes if card.subtype in (VIRUS, TROJAN) else seen.friends
        return 3 + bonus if any(len(seen.view.cards("slots", seat)) < SLOT_COUNT for seat in seats) else NO
    ours = [each for each in seen.view.cards(ENVIRONMENT, None) if not seen.is_hostile(each.ref)]
    return NO if ours else 1.5


def _activate(seen: Reading, ref: str, key: str) -> float:
    if key == "checkmate":
        pieces = {each.name for each in seen.mine} >= {"Pawn", "Bishop", "Rook"}
        return 100 if pieces and len(seen.theirs) == 1 else NO
    if key not in PURPOSES:
        return NO
    user, purpose = seen.fighters.get(ref), PURPOSES[key]
    worth = _usefulness(seen, purpose, user)
    # A character that runs for a small gain gives up its attack.
    if user and user.attack > 2 and purpose.aim in (Aim.GAIN, Aim.RAMP, Aim.BURN, Aim.HINDER) and _runs(user, key):
        return NO
    return worth


def _runs(user: Fighter, key: str) -> bool:
    abilities = CARDS[user.name].abilities if user.name in CARDS else ()
    return next((ability.runs for ability in abilities if ability.key == key), True)


def _usefulness(seen: Reading, purpose: Purpose, user: Fighter | None) -> float:
    aim, power = purpose
    attackers = seen.attackers()
    if aim is Aim.COUNTER:
        return 5 if seen.cache and all(seen.is_hostile(action.ref) for action in seen.cache) else NO
    if seen.cache:
        return NO
    if aim is Aim.AMBUSH:
        return 5 if sum(each.seat in seen.foes for each in attackers.values()) >= power else NO
    if aim is Aim.PUMP:
        ours = [each for each in attackers.values() if each.seat == seen.seat]
        return (
            2
            if ours and seen.view.prompt.endswith("damage") and (user is None or len(ours) > 1 or user in ours)
            else NO
        )
    if aim is Aim.SNEAK:
        return 2 if user in attackers.values() and seen.view.prompt.endswith("blockers") else NO
    if not seen.deploying:
        return NO
    prey = [each.worth for each in seen.theirs if each.defense <= power and "cloaked" not in each.marks]
    if aim in (Aim.KILL, Aim.BURN) and max(prey, default=0) >= (4 if power == ANY_SIZE else 2):
        return 2 + max(prey) / 2
    if aim in (Aim.SWEEP, Aim.WIPE):
        losses = sum(each.worth for each in seen.mine if each.defense <= power) if aim is Aim.WIPE else 0
        return 7 if sum(prey) - losses >= (10 if power == ANY_SIZE else 4) else NO
    if aim is Aim.SABOTAGE:
        zones = [zone for zone in seen.view.zones if zone.zone in ("slots", ENVIRONMENT)]
        return 3 if any(seen.is_hostile(card.ref) for zone in zones for card in zone.cards) else NO
    wanted = {
        Aim.GAIN: True,
        Aim.BURN: True,
        Aim.RAMP: seen.count("bank") < _FULL_BANK and seen.count("ram-deck"),
        Aim.HINDER: seen.theirs,
        Aim.GROW: len(seen.mine) > 1,
    }
    return 2 if wanted.get(aim) else NO


def _target(seen: Reading, ref: str, *title: str) -> float:
    source = _TITLE.match(seen.view.prompt)
    name, key = (source[1], (source[2] or "").replace(" ", "-")) if source else ("", "")
    purpose = PURPOSES.get(f"{name} {key}") or PURPOSES.get(key) or PURPOSES.get(name) or Purpose(Aim.KILL, ANY_SIZE)
    card = CARDS.get(name)
    played = card if card and not key else None
    kindly = purpose.aim in (Aim.GROW, Aim.PUMP) or bool(played and played.type == GEAR and not played.malicious)
    if ref.startswith("player:"):
        seat = int(ref.removeprefix("player:"))
        if "mainframe takes it" in seen.view.prompt:
            return (
                (len(seen.view.cards("slots", seat)) < SLOT_COUNT) * 2 + (seat in seen.foes) * 3 + (seat == seen.seat)
            )
        lowest = seen.lowest_health(seat)
        return NO * 9 if seat in seen.friends else 50 if lowest <= purpose.power < ANY_SIZE else 3 - lowest / 100
    if fighter := seen.fighters.get(ref):
        if kindly:
            active = bool(fighter.mark("attacking ")) * 9
            return fighter.worth + active + 1 if fighter.seat in seen.friends else NO
        if fighter.seat in seen.friends:
            return NO - fighter.worth
        return 1.5 + fighter.worth if fighter.defense <= purpose.power or purpose.aim is Aim.HINDER else 0.5
    if ref in CARDS:
        return 1 + CARDS[ref].cost
    return 1 if seen.is_hostile(ref) else NO


def _attack(seen: Reading, ref: str, player: str) -> float:
    attacker, seat = seen.fighters[ref], int(player.removeprefix("player:"))
    if not attacker.attack or attacker.psychosis > 8:
        return NO
    team = seen.view.seats[seat].team
    guards = [each for each in seen.theirs if not each.running and (each.seat == seat or team is not None)]
    army = [each for each in seen.mine if each.attack and not each.running]
    health = seen.health(seat, attacker.channel)
    unstoppable = sorted((each.attack for each in army if each.channel == attacker.channel), reverse=True)[
        len(guards) :
    ]
    if sum(unstoppable) >= health:
        return 20
    outnumbered = len(army) >= 2 * len(guards) + 1
    for guard in guards:
        fair_trade = attacker.attack >= guard.defense and guard.worth >= attacker.worth - 1
        if guard.attack >= attacker.defense and not (fair_trade or outnumbered or "stealth" in attacker.marks):
            return NO
    if "stamina" not in attacker.marks and _needed_at_home(seen, attacker):
        return NO
    return 2 - health / 100


def _needed_at_home(seen: Reading, attacker: Fighter) -> bool:
    """Whether the next attack on us could be fatal without this blocker."""
    home = sum(each is not attacker and not each.running and not each.mark("attacking ") for each in seen.mine)
    for channel in {each.channel for each in seen.theirs}:
        blows = sorted((each.attack for each in seen.theirs if each.channel == channel), reverse=True)
        if sum(blows[home:]) >= seen.health(seen.seat, channel) > sum(blows[len(seen.mine) :]):
            return True
    return False


def _block(seen: Reading, ref: str, attacker_ref: str) -> float:
    blocker, attacker = seen.fighters[ref], seen.fighters[attacker_ref]
    if seen.blockers_of(attacker_ref):
        return NO
    kills, survives = blocker.attack >= attacker.defense, attacker.attack < blocker.defense
    if survives:
        return 5 + 5 * kills + attacker.attack / 10
    if kills and attacker.worth >= blocker.worth - 1:
        return 3 + attacker.worth - blocker.worth + 1
    unblocked = [each for other, each in seen.attackers().items() if not seen.blockers_of(other)]
    incoming = sum(each.attack for each in unblocked if each.channel == attacker.channel)
    in_danger = seen.health(seen.seat, attacker.channel) - incoming <= 4
    return 2 + attacker.attack / 10 - blocker.worth / 20 if in_danger else NO


def _choose(seen: Reading, word: str) -> float:
    healing = any(key in seen.view.prompt for key in ("virtue", "healing"))
    seat = seen.seat if healing or not seen.foes else seen.foes[0]
    return word in (seen.weakest_total(seat), "2")


def _give_up(seen: Reading, ref: str, *claims: str) -> float:
    """The least of what is ours, and nothing if that is allowed."""
    return NO - (seen.fighters[ref].worth if ref in seen.fighters else not ref.endswith("running"))


def _keep(seen: Reading, name: str) -> float:
    card = CARDS[name]
    return 1 + (card.type == CHARACTER or name in PURPOSES) * 2 + min(card.cost, seen.count("bank") + 1) / 10


def _discard(seen: Reading, name: str) -> float:
    own = seen.view.prompt.startswith(f"{seen.view.seats[seen.seat].name} ")
    return -_keep(seen, name) if own else _keep(seen, name)


_JUDGES: dict[str, Callable[..., float]] = {
    "accept": lambda seen: NO if "health" in seen.view.prompt or "d20" in seen.view.prompt else 1,
    "activate": _activate,
    "assign": lambda seen, ref, share: -abs(int(share) - seen.fighters[ref].defense),
    "attack": _attack,
    "block": _block,
    "bottom": _bottom,
    "choose": _choose,
    "commit-ram": lambda seen, ref, *claims: -len(claims),
    "create": lambda seen, name, channel: ("Pawn", "Bishop", "Rook").index(name) + _choose(seen, channel) / 2,
    "deploy": _keep,
    "destroy": _give_up,
    "discard": _discard,
    "force-quit": lambda seen, *ref: NO,
    "go": lambda seen, place: place == "first",
    "install": _install,
    "pay": lambda seen, ref, *claims: len(claims),
    "play": _play,
    "purge": _give_up,
    "run": _give_up,
    "start": lambda seen, player: player == f"player:{seen.seat}",
    "take": _keep,
    "take-pile": lambda seen, number, size: int(size),
    "target": _target,
}
