"""What can be targeted, and choosing, changing and rechecking targets."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.games.neuroscape.rules.questions import PASS, ask
from engine.games.neuroscape.rules.ram import all_ram
from engine.games.neuroscape.rules.traits import CHARACTER, CLOAKED, GEAR, PROGRAM

if TYPE_CHECKING:
    from engine.core.play.questions import Option
    from engine.games.neuroscape.rules.act import Act
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking, Play

Printed: TypeAlias = "type[Card]"


@dataclass(frozen=True, slots=True)
class Target:
    """One use of the word "target". The text gets the thing itself, or a list after `up_to` or `exactly`."""

    noun: str
    find: Callable[[Act], Sequence[Any]]
    least: int = 1
    most: int | Callable[[Act], int] = 1
    many: bool = False

    def where(self, noun: str, test: Callable[[Act, Any], object]) -> Target:
        find = self.find
        return replace(self, noun=noun, find=lambda act: [thing for thing in find(act) if test(act, thing)])

    def that_is(self, *kinds: str) -> Target:
        return self.where(f"{self.noun} ({' '.join(kinds)})", lambda act, card: card.kinds.issuperset(kinds))

    def up_to(self, most: int) -> Target:
        return replace(self, least=0, most=most, many=True)

    def exactly(self, count: int) -> Target:
        return replace(self, least=count, most=count, many=True)

    def as_many_as(self, count: Callable[[Act], int]) -> Target:
        """That many, or all that there are."""
        return replace(self, most=count, many=True)


def _characters(act: Act) -> list[Card]:
    return [card for card in act.game.characters if not card.traits & CLOAKED]


def _players(act: Act) -> list[Player]:
    """A teammate can be targeted only where the text says so."""
    return [act.you, *act.you.opponents]


def _in_play(noun: str, type: str) -> Target:
    return Target(noun, lambda act: [card for card in act.game.persistents if card.type == type])


A_CHARACTER = Target("a character", _characters)
YOUR_CHARACTER = A_CHARACTER.where("a character of yours", lambda act, card: card.controller is act.you)
ANOTHER_CHARACTER = A_CHARACTER.where("another character", lambda act, card: card is not act.source)
RUNNING_CHARACTER = A_CHARACTER.where("a running character", lambda act, card: card.running)
SMALL_CHARACTER = A_CHARACTER.where("a character with 3 defense or less", lambda act, card: card.defense <= 3)
A_BYSTANDER = A_CHARACTER.where("another character to hit", lambda act, card: card not in act.event.cards)
A_PLAYER = Target("a player", _players)
AN_OPPONENT = Target("an opponent", lambda act: act.you.opponents)
ANY_TARGET = Target("a character or a player", lambda act: [*_characters(act), *_players(act)])
ANY_MAINFRAME = Target("the player whose mainframe takes it", lambda act: act.game.living)
FRIENDLY_MAINFRAME = ANY_MAINFRAME.where(ANY_MAINFRAME.noun, lambda act, player: player not in act.you.opponents)
A_PROGRAM = _in_play("a program", PROGRAM)
SOME_GEAR = _in_play("a piece of gear", GEAR)
A_RAM = Target("a RAM", lambda act: [piece for player in act.game.living for piece in all_ram(player)])
THEIR_RAM = Target("a RAM of theirs", lambda act: all_ram(act.event.player))
AN_ACTION = Target("an action on the cache", lambda act: [other for other in act.game.cache if other is not act])
CACHED_CARD = AN_ACTION.where("a card on the cache", lambda act, other: not other.ability.activated)
CACHED_PROGRAM = CACHED_CARD.where("a program on the cache", lambda act, other: other.source.type == PROGRAM)
CACHED_CHARACTER = CACHED_CARD.where("a character on the cache", lambda act, other: other.source.type == CHARACTER)
AIMED_PROGRAM = CACHED_PROGRAM.where("a program with a target", lambda act, other: any(other.targets))
AIMED_ABILITY = AN_ACTION.where(
    "an ability with a target", lambda act, other: other.ability.activated and any(other.targets)
)


def in_your_bin(*kinds: str) -> Target:
    return Target(
        f"a card in your recycle bin ({' '.join(kinds)})",
        lambda act: [piece for piece in act.you.bin.cards if piece.face.printed.kinds.issuperset(kinds)],
    )


def host_for(gear: Printed) -> Target:
    def find(act: Act) -> list[Card]:
        hosts = act.game.characters if gear.malicious else act.you.characters
        return [card for card in hosts if not card.traits & CLOAKED and card.fits(gear)]

    return Target("a character to carry it", find)


def can_aim(act: Act) -> bool:
    return all(not target.least or len(target.find(act)) >= target.least for target in act.ability.targets)


def aim(act: Act) -> Play:
    """Its controller chooses its targets."""
    act.targets = []
    for target in act.ability.targets:
        most = target.most if isinstance(target.most, int) else target.most(act)
        act.targets.append((yield from _pick(act, act.you, target, list(target.find(act)), most, not target.least)))


def aim_again(act: Act, chooser: Player) -> Play:
    """Choose as many targets anew. A lone target has to change if it can; where too few are legal the old ones stay."""
    lone = sum(map(len, act.targets)) == 1
    for index, (target, old) in enumerate(zip(act.ability.targets, act.targets, strict=True)):
        legal = [thing for thing in target.find(act) if not (lone and thing in old)]
        if len(legal) >= len(old):
            act.targets[index] = yield from _pick(act, chooser, target, legal, len(old), False)


def _pick(act: Act, chooser: Player, target: Target, legal: list[Any], most: int, optional: bool) -> Asking[list[Any]]:
    chosen: list[Any] = []
    while legal and len(chosen) < most:
        options: dict[Option, Any] = {("target", *thing.words): thing for thing in legal}
        if optional:
            options[PASS] = None
        if (thing := (yield from ask(chooser, f"{act.title}: target {target.noun}", options))) is None:
            break
        chosen.append(thing)
        legal.remove(thing)
    return chosen


def still_legal(act: Act) -> list[Any] | None:
    """The arguments for its text, without the targets that have become illegal. None if all of them have."""
    kept = []
    for target, chosen in zip(act.ability.targets, act.targets, strict=True):
        legal = target.find(act)
        kept.append([thing for thing in chosen if thing in legal])
    if any(act.targets) and not any(kept):
        return None
    return [things if target.many else things[0] for target, things in zip(act.ability.targets, kept, strict=True)]
