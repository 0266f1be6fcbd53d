"""What two protocols of different factions share."""

from engine.games.neuroscape.vocabulary import COUNTED, Act, Hit, Play, Protocol, add_counter, itself, when


class Ward(Protocol):
    """Prevents one type of damage to its controller, and gets a counter each time. Two counters purge it."""

    guards: str
    crack: str

    def shields(self, hit: Hit) -> bool:
        return hit.victim is self.controller and hit.channel == self.guards

    def absorb(self, hit: Hit) -> None:
        hit.amount = 0
        add_counter(self, self.crack)

    @when(COUNTED, itself)
    def shatter(self, act: Act) -> Play[None]:
        if self.count(self.crack) >= 2:
            yield from act.purge(self)
