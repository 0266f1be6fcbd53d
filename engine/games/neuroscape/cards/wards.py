"""What two protocols of different factions share."""

from engine.games.neuroscape.rules.abilities import when
from engine.games.neuroscape.rules.act import Act
from engine.games.neuroscape.rules.card import Protocol
from engine.games.neuroscape.rules.damage import Hit
from engine.games.neuroscape.rules.timing.events import COUNTED, itself
from engine.games.neuroscape.rules.traits import Play


class Ward(Protocol):
    """Prevents one type of damage to its controller, and gets a counter each time. Two counters purge it."""

    guards: str
    crack: str

    def shields(self, hit: Hit) -> bool:
        return hit.victim is self.controller and hit.channel == self.guards

    def absorb(self, hit: Hit) -> None:
        hit.amount = 0
        self.add_counter(self.crack)

    @when(COUNTED, itself)
    def shatter(self, act: Act) -> Play:
        if self.count(self.crack) >= 2:
            yield from act.purge(self)
