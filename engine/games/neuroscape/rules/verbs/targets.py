"""What can be targeted, and choosing, changing and rechecking targets."""

from collections.abc import Sequence
from typing import Any

from engine.core.play.questions import Play
from engine.games.neuroscape.rules.model.abilities import Target
from engine.games.neuroscape.rules.model.printed import Printed
from engine.games.neuroscape.rules.model.state import Action, Card, Player
from engine.games.neuroscape.rules.model.traits import CHARACTER, CLOAKED, GEAR, PROGRAM
from engine.games.neuroscape.rules.verbs.ram import all_ram


def _characters(act: Action) -> list[Card]:
    return [card for card in act.game.characters if not card.traits & CLOAKED]


def _players(act: Action) -> list[Player]:
    """A teammate can be targeted only where the text says so."""
    return [act.you, *act.you.opponents]


def _is_aimed(act: Action, other: Action) -> bool:
    return any(other.targets)


def _in_play(noun: str, type: str) -> Target:
    return Target(noun, lambda act: [card for card in act.game.persistents if card.type == type])


A_CHARACTER = Target("a character", _characters)
A_BYSTANDER = A_CHARACTER.where(lambda act, card: card not in act.event.cards, "another character to hit")
A_PLAYER = Target("a player", _players)
AN_OPPONENT = Target("an opponent", lambda act: act.you.opponents)
ANY_TARGET = Target("a character or a player", lambda act: [*_characters(act), *_players(act)])
ANY_MAINFRAME = Target("the player whose mainframe takes it", lambda act: act.game.living)
FRIENDLY_MAINFRAME = ANY_MAINFRAME.where(lambda act, player: player not in act.you.opponents, ANY_MAINFRAME.noun)
A_PROGRAM = _in_play("a program", PROGRAM)
SOME_GEAR = _in_play("a piece of gear", GEAR)
A_RAM = Target("a RAM", lambda act: [piece for player in act.game.living for piece in all_ram(player)])
THEIR_RAM = Target("a RAM of theirs", lambda act: all_ram(act.event.player))
AN_ACTION = Target("an action on the cache", lambda act: [other for other in act.game.cache if other is not act])
CACHED_CARD = AN_ACTION.where(lambda act, other: not other.ability.activated, "a card on the cache")
CACHED_PROGRAM = CACHED_CARD.where(lambda act, other: other.source.type == PROGRAM, "a program on the cache")
CACHED_CHARACTER = CACHED_CARD.where(lambda act, other: other.source.type == CHARACTER, "a character on the cache")
AIMED_PROGRAM = CACHED_PROGRAM.useful_if(_is_aimed)
AIMED_ABILITY = AN_ACTION.where(lambda act, other: other.ability.activated, "an ability on the cache").useful_if(
    _is_aimed
)


def in_your_bin(*kinds: str) -> Target:
    return Target(
        f"a card in your recycle bin ({' '.join(kinds)})",
        lambda act: [piece for piece in act.you.bin.cards if piece.face.printed.kinds.issuperset(kinds)],
    )


def host_for(gear: type[Printed]) -> Target:
    def find(act: Action) -> list[Card]:
        hosts = act.game.characters if gear.malicious else act.you.characters
        return [card for card in hosts if not card.traits & CLOAKED and card.fits(gear)]

    return Target("a character to carry it", find)


def can_aim(act: Action) -> bool:
    return all(not target.fewest or len(target.find(act)) >= target.fewest for target in act.ability.targets)


def aim(act: Action) -> Play[None]:
    """Its controller chooses its targets."""
    act.targets = []
    for target in act.ability.targets:
        most = target.most if isinstance(target.most, int) else target.most(act)
        act.targets.append((yield from _pick(act, act.you, target, target.find(act), most, not target.fewest)))


def aim_again(act: Action, chooser: Player) -> Play[None]:
    """Choose as many targets anew. A lone target has to change if it can; where too few are legal the old ones stay."""
    lone = sum(map(len, act.targets)) == 1
    for index, (target, old) in enumerate(zip(act.ability.targets, act.targets, strict=True)):
        legal = [thing for thing in target.find(act) if not (lone and thing in old)]
        if len(legal) >= len(old):
            act.targets[index] = yield from _pick(act, chooser, target, legal, len(old), False)


def _pick(
    act: Action, chooser: Player, target: Target, legal: Sequence[Any], most: int, optional: bool
) -> Play[list[Any]]:
    useful, prompt = target.useful, f"{act.title}: target {target.noun}"
    idle = (lambda thing: not useful(act, thing)) if useful else None
    return chooser.choose_several("target", legal, prompt, most, optional=optional, pointless=idle)


def still_legal(act: Action) -> list[Any] | None:
    """The arguments for its text, without the targets that have become illegal. None if all of them have."""
    kept = []
    for target, chosen in zip(act.ability.targets, act.targets, strict=True):
        legal = target.find(act)
        kept.append([thing for thing in chosen if thing in legal])
    if any(act.targets) and not any(kept):
        return None
    return [things if target.many else things[0] for target, things in zip(act.ability.targets, kept, strict=True)]
