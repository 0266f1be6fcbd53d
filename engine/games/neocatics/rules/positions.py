"""Which battlers and players a word points at."""

from collections.abc import Sequence

from engine.games.neocatics.rules.state import Battler, Board, Player, Scope
from engine.games.neocatics.sets.printed import Aim


def line_of(owner: Player, viewer: Player) -> list[Battler]:
    """A player's battlers from the viewer's left. The players sit face to face, so the far line reads backwards."""
    return owner.battlers if owner is viewer else owner.battlers[::-1]


def players(board: Board, you: Player, word: str) -> tuple[Player, ...]:
    return (you,) if word == "you" else (you.rival,) if word == "opponent" else board.turn_order


def battlers(scope: Scope, aim: Aim, tag: str = "") -> list[Battler]:
    """The active battlers that the word reaches. Where one is chosen or comes by chance, those that it may be."""
    return [
        battler
        for battler in _pointed_at(scope, aim)
        if battler and not battler.koed and (not tag or tag in battler.printed.tags)
    ]


def _pointed_at(scope: Scope, aim: Aim) -> Sequence[Battler | None]:
    you, roles = scope.player, scope.roles
    match aim.word:
        case "self" | "target" | "attacker" | "that battler":
            return (roles.get(aim.word),)
        case "enemy" | "all enemies" | "chosen enemy" | "random enemy":
            return you.rival.standing[::-1]
        case "ally" | "all allies" | "chosen ally":
            return you.standing
        case "other ally" | "other allies":
            return [battler for battler in you.standing if battler is not roles["self"]]
        case "other enemies":
            return [battler for battler in you.rival.standing[::-1] if battler is not roles.get("target")]
        case "enemy N" | "ally N":
            line = line_of(you if aim.word == "ally N" else you.rival, you)
            return (line[(aim.position - 1) % len(line)],)
        case "facing enemy":
            user = roles["self"]
            assert user is not None
            return (line_of(you.rival, you)[you.battlers.index(user)],)
        case "right of target":
            if (target := roles.get("target")) is None:
                return ()
            line = line_of(target.player, you)
            return (line[(line.index(target) + 1) % len(line)],)
    return [*you.standing, *you.rival.standing[::-1]]
