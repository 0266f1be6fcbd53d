"""A seat's view, sorted into what the greedy bot asks about."""

from dataclasses import dataclass

from engine.core.play.views import CardView, View
from engine.games.neuroscape.rules.model.traits import CHANNELS


@dataclass(slots=True)
class Fighter:
    seat: int
    name: str
    cost: int
    attack: int
    defense: int
    """What is left after the damage that it has taken."""
    channel: str
    psychosis: int
    running: bool
    marks: list[str]

    @staticmethod
    def of(seat: int, card: CardView) -> "Fighter":
        cost, attack, defense = (int(card.numbers[figure]) for figure in ("cost", "attack", "defense"))
        defense -= card.counters.get("damage", 0)
        psychosis = 0 if "immune to psychosis" in card.marks else card.counters.get("psychosis", 0)
        channel = str(card.numbers["hits"])
        return Fighter(
            seat, card.name or "", cost, max(attack, 0), defense, channel, psychosis, card.turned, card.marks
        )

    @property
    def worth(self) -> float:
        return self.cost + (self.attack + self.defense) / 2

    def mark(self, start: str) -> str | None:
        """The rest of the mark that starts so."""
        return next((mark.removeprefix(start) for mark in self.marks if mark.startswith(start)), None)


class Reading:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        team = view.seats[self.seat].team
        self.friends = [
            n for n, seat in enumerate(view.seats) if n == self.seat or (team is not None and seat.team == team)
        ]
        self.foes = [n for n, seat in enumerate(view.seats) if n not in self.friends and "status" not in seat.counters]
        self.fighters = {
            card.ref: Fighter.of(zone.seat, card)
            for zone in view.zones
            if zone.zone == "arena" and zone.seat is not None
            for card in zone.cards
        }
        self.mine = [each for each in self.fighters.values() if each.seat == self.seat]
        self.theirs = [each for each in self.fighters.values() if each.seat in self.foes]
        self.hand = view.cards("hand", self.seat)
        self.cache = view.cards("cache", None)
        self.deploying = view.prompt.startswith("Deploy")

    def health(self, seat: int, channel: str) -> int:
        return int(self.view.seats[seat].counters[channel])

    def weakest_total(self, seat: int) -> str:
        return min(CHANNELS, key=lambda channel: self.health(seat, channel))

    def lowest_health(self, seat: int) -> int:
        return self.health(seat, self.weakest_total(seat))

    def count(self, zone: str) -> int:
        return next(each.count for each in self.view.zones if each.zone == zone and each.seat == self.seat)

    def is_hostile(self, ref: str) -> bool:
        """Whether an opponent controls this action, gear or program."""
        for zone in self.view.zones:
            for card in zone.cards:
                if card.ref == ref:
                    names = [self.view.seats[seat].name for seat in self.foes]
                    if zone.zone == "cache":
                        return any(mark.startswith(f"{name}:") for mark in card.marks[:1] for name in names)
                    if zone.zone in ("slots", "environment"):
                        return any(
                            mark.endswith((f" of {name}", f" by {name}")) for mark in card.marks for name in names
                        )
                    return zone.seat in self.foes
        return False

    def blockers_of(self, ref: str) -> list[Fighter]:
        return [each for each in self.fighters.values() if each.mark("blocking ") == ref]

    def attackers(self) -> dict[str, Fighter]:
        return {ref: each for ref, each in self.fighters.items() if each.mark("attacking ")}
