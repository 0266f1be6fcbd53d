"""A view, read from one side of the table. Each `judge_` method scores the options of one verb."""

from functools import cached_property

from engine.core.play.views import CardView, View, ZoneView
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.printed import CORP

NEVER = -10.0


def script(card: CardView) -> type[Card]:
    """A card that the viewer does not know reads as one with no text."""
    return CARDS[card.name] if card.name else Card


def stops(ice: type[Card]) -> bool:
    return any("run ends" in subroutine.words for subroutine in ice.subroutines)


def figure(card: CardView, title: str) -> int:
    return int(card.numbers.get(title, 0))


class Sight:
    def __init__(self, view: View) -> None:
        self.view = view
        self.me = view.seat or 0
        self.corp = 0 if view.seats[0].side == CORP else 1
        self.runner = 1 - self.corp
        self.credits = self.counter(self.me, "Credits")
        self.clicks = self.counter(self.me, "Clicks")
        self.attacked = str(view.counters.get("Run on", ""))

    def counter(self, seat: int, title: str) -> int:
        return int(self.view.seats[seat].counters.get(title, 0))

    def pile(self, key: str, seat: int) -> ZoneView:
        return next(zone for zone in self.view.zones if zone.key == key and zone.seat == seat)

    @cached_property
    def hand(self) -> list[CardView]:
        return self.pile("hand", self.me).cards

    @cached_property
    def servers(self) -> list[str]:
        return [zone.title.removesuffix(" ice") for zone in self.view.zones if zone.zone == "ice"]

    def titled(self, title: str) -> list[CardView]:
        return next((zone.cards for zone in self.view.zones if zone.title == title), [])

    def ice(self, server: str) -> list[CardView]:
        return self.titled(f"{server} ice")

    def root(self, server: str) -> list[CardView]:
        return self.titled(f"{server} root")

    def locate(self, ref: str) -> tuple[CardView, ZoneView | None]:
        for zone in self.view.zones:
            for card in zone.cards:
                if card.ref == ref:
                    return card, zone
        return CardView(ref, ref if ref in CARDS else None), None

    def find(self, ref: str) -> CardView:
        return self.locate(ref)[0]

    def server_of(self, ref: str) -> str:
        zone = self.locate(ref)[1]
        return zone.title.rpartition(" ")[0] if zone else ""

    def trace(self) -> tuple[int, int]:
        """The strength and the link, so far."""
        strength, link = (int(word) for word in str(self.view.counters["Trace"]).split() if word.isdecimal())
        return strength, link

    def judge_spend(self, amount: int, source: str) -> float:
        return amount

    def judge_resolve(self, ref: str) -> float:
        return 1

    def judge_forfeit(self, ref: str) -> float:
        return -figure(self.find(ref), "points")
