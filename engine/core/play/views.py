"""What one seat or a spectator sees, in one shape for every game. All of it stores as JSON."""

from msgspec import Struct

from engine.core.play.questions import Option, Outcome


class CardView(Struct, omit_defaults=True):
    """A card on the board. With no `name` the viewer does not know it, and its type, summary and numbers are empty."""

    ref: str
    """The word by which options point at it."""
    name: str | None = None
    face_up: bool = False
    type: str = ""
    summary: str = ""
    numbers: dict[str, int | str] = {}
    turned: bool = False
    """Lying sideways: spent, running or exhausted."""
    counters: dict[str, int] = {}
    marks: list[str] = []
    host: str | None = None
    """The `ref` of the card that it is attached to."""
    depth: int = 0
    """In a stack, how many cards lie on top of it."""


class ZoneView(Struct):
    zone: str
    """The key of its entry in `Ruleset.zones`."""
    key: str
    title: str
    seat: int | None
    count: int
    cards: list[CardView]


class SeatView(Struct):
    name: str
    side: str | None
    team: int | None
    counters: dict[str, int | str]


class View(Struct):
    """`prompt` and `options` are empty unless the viewer is the one being asked."""

    seat: int | None
    step: int
    turn: int
    active: int | None
    phase: str
    waiting_for: int | None
    prompt: str
    options: list[Option]
    seats: list[SeatView]
    counters: dict[str, int | str]
    zones: list[ZoneView]
    result: Outcome | None
    pointless: list[Option] = []
    """Those of `options` that are legal but gain nothing."""

    def cards(self, key: str, seat: int | None) -> list[CardView]:
        """The cards shown in one pile; none if there is no such pile."""
        return next((zone.cards for zone in self.zones if zone.key == key and zone.seat == seat), [])


class Remark(Struct, frozen=True, omit_defaults=True):
    """One sentence of narration, told after `step` steps. `text` names every card, so only staff may read it."""

    step: int
    turn: int
    text: str
    public: str | None = None
    """What spectators read, where that differs from `text`."""
    private: dict[int, str] = {}
    """What a seat reads, where that differs from what spectators do."""

    def told_to(self, seat: int | None) -> str:
        """The sentence as that seat, or a spectator, may read it."""
        if seat is not None and seat in self.private:
            return self.private[seat]
        return self.text if self.public is None else self.public
