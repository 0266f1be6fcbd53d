"""The moments at which abilities trigger, and the usual conditions on them."""

from engine.games.neuroscape.rules.model.abilities import Condition
from engine.games.neuroscape.rules.model.state import Card, Event, Player, Source
from engine.games.neuroscape.rules.model.traits import CHARACTER

# Steps of the turn; `player` is the active one.
SYSTEM_CHECK, NETCHECK, COMBAT_END, TURN_END = "system check", "netcheck", "end of combat", "turn end"
# `player` did it.
PLAYED, INSTALLED, ROLLED, RAN_DRY = "played", "installed", "rolled", "ran dry"
# It happened to `card`, which `player` controls.
ENTERED, LEFT, DESTROYED, DAMAGED, COUNTED = "entered", "left", "destroyed", "damaged", "counted"
# `card` did it, to `player` or to `cards`, which that player controls.
ATTACHED_TO, ATTACKED, HIT_PLAYER, HIT_CHARACTER = "attached", "attacked", "hit player", "hit character"
# It happened to all of `cards` at once.
BLOCKED, DESTROYED_TOGETHER = "blocked", "destroyed together"


def itself(source: Source, event: Event) -> bool:
    return event.card is source.card


def its_host(gear: Card, event: Event) -> bool:
    return event.card in gear.hosts


def yours(source: Source, event: Event) -> bool:
    return event.player is source.controller


def theirs(protocol: Card, event: Event) -> bool:
    """The player whose mainframe it is attached to."""
    return event.player is protocol.slot


def your(*kinds: str) -> Condition:
    """A card of yours that is all of these: `your(HACKER, SCRIPT)`."""
    return lambda source, event: event.card.controller is source.controller and event.card.kinds.issuperset(kinds)


def lost_to_opponent(player: Player, card: Card) -> bool:
    return card.type == CHARACTER and card.controller is player and card.destroyer in player.opponents


def your_loss(source: Source, event: Event) -> bool:
    """An opponent destroyed a character of yours."""
    return lost_to_opponent(source.controller, event.card)


def your_kill(source: Source, event: Event) -> bool:
    """You destroyed a character of an opponent's."""
    you = source.controller
    return event.card.type == CHARACTER and event.card.destroyer is you and event.player in you.opponents
