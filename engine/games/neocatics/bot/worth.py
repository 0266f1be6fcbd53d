"""What effects are worth to the greedy bot, in points of damage."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.games.neocatics.sets.printed import Ability, Aim, Effect
from engine.games.neocatics.sets.vocabulary import PLAYERS

# For whoever receives the effect: for each one of its amount, or else in all.
_EACH = {"draw": 1, "discard": -1, "charge": 15, "drain": -6, "hyper_charge": 4, "counters": 1, "recode_uses": 1}
_IN_ALL = {"inflict": -15, "cure": 2, "remove": -5, "search": 3, "recover": 3}
_CHANGES = {
    "damage dealt": 0.8,
    "damage taken": -0.4,
    "percent damage dealt": 0.25,
    "percent damage taken": -0.12,
    "max hp": 0.3,
    "hyper cost": -5,
    "charges per turn": 15,
}
_BANS = {"damage": 12, "targeting": 8, "stun": 1, "infection": 1, "moves": -8, "charging": -15}
_USUAL_COUNTS = {"hp": 80, "damage": 30, "deck": 30, "discard": 8, "discharge": 8, "turn": 8, "counters": 1}
_KO = 60


@dataclass(frozen=True, slots=True, eq=False)
class Sighted:
    """A battler as a view shows it. A KOed one has 0 HP."""

    ref: str
    hp: int
    max_hp: int
    tags: tuple[str, ...] = ()


class Outlook:
    """Both lines of battlers, from the bot's left."""

    def __init__(self, mine: list[Sighted], theirs: list[Sighted]) -> None:
        self.mine, self.theirs = mine, theirs

    def find(self, ref: str | None) -> Sighted | None:
        return next((battler for battler in self.mine + self.theirs if battler.ref == ref), None)

    def of(self, ability: Ability | None, user: str | None, target: str | None = None) -> float:
        """With no user, it assumes the healthiest of the bot's battlers; with no target, the best one."""
        if ability is None:
            return 0
        me = self.find(user) or max(self.mine, key=lambda battler: battler.hp)
        targets = [self.find(target)] if target else self._reached(ability.target or Aim("enemy"), me, None)
        return max((self._sum(ability.effects, me, each) for each in targets if each and each.hp), default=0)

    def on(self, effect: Effect, battler: Sighted | None) -> float:
        if battler is None or not battler.hp or (effect.tag and effect.tag not in battler.tags):
            return 0
        amount = _amount(effect)
        if effect.verb == "damage":
            # One KO is worth more than two wounds, so damage counts for more the nearer it brings one.
            dealt = min(amount, battler.hp)
            worth = -dealt - _KO * dealt / battler.hp * (1 if dealt == battler.hp else 0.5)
        elif effect.verb == "heal":
            worth = 0.7 * min(amount, battler.max_hp - battler.hp)
        else:
            worth = _received(effect)
        return worth if battler in self.mine else -worth

    def _sum(self, effects: Iterable[Effect], me: Sighted, target: Sighted) -> float:
        return sum(self._one(effect, me, target) / (2.5 if effect.conditions else 1) for effect in effects)

    def _one(self, effect: Effect, me: Sighted, target: Sighted) -> float:
        if effect.to is None:
            then, otherwise = self._sum(effect.then, me, target), self._sum(effect.otherwise, me, target)
            return {
                "flip": effect.amount * (then + otherwise) / 2,
                "repeat": effect.amount * then,
                "pay": max(0, then - 25 * effect.amount) / 2,
                "may": max(0, then),
                "either": max(then, otherwise),
                "then": then + otherwise,
                "cancel": 35,
            }.get(effect.verb, 0)
        word = effect.to.word
        if word in PLAYERS:
            return _received(effect) * {"you": 1, "opponent": -1}.get(word, 0)
        worths = [
            self.on(effect, battler) for battler in self._reached(effect.to, me, target) if battler and battler.hp
        ]
        if word.startswith("chosen"):
            return max(worths, default=0)
        return sum(worths) / (max(1, len(worths)) if word in ("random enemy", "attacker") else 1)

    def _reached(self, aim: Aim, me: Sighted, target: Sighted | None) -> Sequence[Sighted | None]:
        mine, theirs = self.mine, self.theirs
        match aim.word:
            case "self" | "that battler":
                return [me]
            case "target":
                return [target]
            case "ally" | "all allies" | "chosen ally":
                return mine
            case "other ally" | "other allies":
                return [battler for battler in mine if battler is not me]
            case "other enemies":
                return [battler for battler in theirs if battler is not target]
            case "any battler" | "all battlers":
                return mine + theirs
            case "facing enemy":
                return [theirs[mine.index(me)]]
            case "ally N" | "enemy N":
                return [(mine if aim.word == "ally N" else theirs)[(aim.position - 1) % len(mine)]]
            case "right of target" if target:
                line = mine if target in mine else theirs
                return [line[(line.index(target) + 1) % len(line)]]
        return theirs


def _amount(effect: Effect) -> int:
    return effect.plus + effect.amount * (_USUAL_COUNTS.get(effect.per.fact, 2) if effect.per else 1)


def _received(effect: Effect) -> float:
    if effect.verb == "change":
        return max(-40, min(40, _amount(effect) * _CHANGES.get(effect.word, 3)))
    if effect.verb == "prevent":
        return _BANS.get(effect.word, -2)
    return max(-3, min(3, _amount(effect))) * _EACH.get(effect.verb, 0) + _IN_ALL.get(effect.verb, 0)
