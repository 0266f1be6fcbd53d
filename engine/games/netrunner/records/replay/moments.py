"""What one state of a replay shows: its cards, figures, run and prompts. Nothing here reads a sentence."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from engine.games.netrunner.records.replay.patches import BadPatch

CORP_SEAT, RUNNER_SEAT = SEATS = (0, 1)
SIDES = ("corp", "runner")
SIDE_WORDS = ("Corp", "Runner")

DECK, HAND, DISCARD, SCORED, REMOVED = "deck", "hand", "discard", "scored", "rfg"
PLAY_AREA, SET_ASIDE, ICE, ROOT, RIG, HOSTED, IDENTITY = (
    "play-area",
    "set-aside",
    "ices",
    "content",
    "rig",
    "hosted",
    "identity",
)
_PILES = {HAND: HAND, DISCARD: DISCARD, SCORED: SCORED, REMOVED: REMOVED, PLAY_AREA: PLAY_AREA, "current": PLAY_AREA}
_PILES |= {SET_ASIDE: SET_ASIDE, "destroyed": REMOVED}
_COUNTERS = {"credit": "credits", "recurring": "credits", "bad-publicity": "bad publicity"}
_TARGETS = ("card-target", "subtype-target", "melies-target")

UNREAD = frozenset(
    {
        *("abilities", "corp-abilities", "runner-abilities", "basic-action-card", "playable", "toast", "log", "new"),
        *("install-list", "runnable-list", "subtypes", "normalizedtitle", "code", "label", "uuid", "host", "images"),
        *("sfx-current-id", "selectable", "implementation", "cost", "idx", "properties", "memory", "stats"),
    }
)
"""Keys that make up most of a replay's patches, and that nothing reads from the state."""

MAX_CARDS = 400
MAX_CARDS_IN_ALL = 1_000_000
"""Summed over the states in which a card changes. A long game has a tenth of this."""


class Shown(NamedTuple):
    """A card as the replay shows it. `cid` names the copy, but is renewed when it reaches a hand or pile from play."""

    cid: str
    name: str
    type: str
    owner: int
    holder: int
    """Whose zone it is in."""
    zone: str
    server: str = ""
    host: str = ""
    """The `cid` of the card that it is on."""
    installed: bool = False
    rezzed: bool = False
    facedown: bool = False
    """For a Runner's card in play, or a card in Archives."""
    counters: tuple[tuple[str, int], ...] = ()
    strength: int | None = None
    requirement: int | None = None
    broken: frozenset[int] = frozenset()
    """Subroutines, counted from 1."""
    fired: frozenset[int] = frozenset()
    subroutines: int = 0
    selected: bool = False
    icons: int = 0
    """How many other cards have chosen it."""
    target: str = ""
    """The server, subtype or name that was chosen for it."""

    def counter(self, kind: str) -> int:
        return dict(self.counters).get(kind, 0)


class Figures(NamedTuple):
    credits: int
    clicks: int
    points: int
    deck: int
    hand: int
    tags: int
    bad_publicity: int
    core_damage: int
    hand_size: int
    points_to_win: int
    run_credits: int
    """What is left of the credits that bad publicity gave for this run."""


FIGURE_WORDS = {
    "credits": "credits",
    "clicks": "clicks",
    "points": "agenda points",
    "deck": "cards in the deck",
    "tags": "tags",
    "bad_publicity": "bad publicity",
    "core_damage": "core damage",
    "hand_size": "maximum hand size",
    "points_to_win": "points needed to win",
}


class Prompt(NamedTuple):
    """A question that a player must answer. Waiting, and the standing prompt of a run, are not such questions."""

    number: int
    source: Shown | None
    """The card that asks. Its zone is DECK, whatever it really is."""
    cards: tuple[Shown, ...]
    """Those among the choices."""
    words: str


class Run(NamedTuple):
    server: str
    position: int
    """How many pieces of ice are not yet passed."""
    phase: str
    source: str


@dataclass(slots=True)
class Moment:
    """The state after one entry of the history. Pairs go by seat."""

    at: int
    sequence: int | None
    round: int
    """jinteki.net's turn number, which rises when the Corp's turn starts."""
    active: int
    between_turns: bool
    starting_turn: bool
    """The turn has been started, and waits for abilities that are used before it begins."""
    figures: tuple[Figures, ...]
    kept: tuple[str, ...]
    """Empty, then "keep" or "mulligan"."""
    commands: tuple[int, ...]
    """A count that rises with each command that the seat sends."""
    cards: dict[str, Shown]
    """By `cid`, in the order of each zone. Ice goes from the innermost outward."""
    prompts: tuple[Prompt | None, ...]
    run: Run | None
    encountered: str
    mark: str
    """The server that is the Runner's mark, if any."""
    revealed: tuple[Shown, ...]
    last_played: tuple[str, int]
    """The last card played or rezzed in the open, with a number that tells two plays of it apart."""
    sounds: tuple[tuple[int, str], ...]
    """The last three sound effects, numbered. Their names say what was done, in no language."""
    winner: int | None
    reason: str
    messages: list[str]
    """The server's lines that this entry added to the log."""

    @property
    def quiet(self) -> bool:
        """Nothing is in progress."""
        return self.run is None and self.prompts == (None, None) and not self.encountered

    @property
    def step_of_turn(self) -> tuple[int, int, bool, bool]:
        return self.round, self.active, self.between_turns, self.starting_turn

    def turns(self, seat: int) -> int:
        return max(0, self.round - (seat == RUNNER_SEAT and self.active == CORP_SEAT))

    def hand(self, seat: int) -> list[str]:
        return [card.name for card in self.cards.values() if card.zone == HAND and card.holder == seat]


@cache
def zone_words(zone: str, seat: int) -> str:
    """A zone as players call it."""
    piles = {DECK: ("R&D", "the stack"), HAND: ("HQ", "the grip"), DISCARD: ("Archives", "the heap")}
    others = {SCORED: "score area", REMOVED: "removed cards", PLAY_AREA: "play area", SET_ASIDE: "set-aside cards"}
    return piles[zone][seat] if zone in piles else f"the {SIDE_WORDS[seat]}'s {others.get(zone, 'cards in play')}"


def whole(value: Any) -> int:
    return value if type(value) is int and abs(value) < 10**9 else 0


def text(value: Any) -> str:
    return value if type(value) is str else ""


def fields(value: Any) -> dict[str, Any]:
    return value if type(value) is dict else {}


def items(value: Any) -> list[Any]:
    if type(value) is not list:
        return []
    if len(value) > MAX_CARDS:
        raise BadPatch(f"a list in the state has over {MAX_CARDS} items")
    return value


class StateReader:
    """Reads one state after another. A patch leaves most of a state alone, so only what is new is read again."""

    def __init__(self, printed_name: Callable[[str], str]) -> None:
        self._printed_name = printed_name
        self._read: dict[object, tuple[Any, Any]] = {}
        self._zones: list[tuple[Shown, ...]] = []
        self._cards: dict[str, Shown] = {}
        self._cards_in_all = 0

    def moment(self, at: int, state: dict[str, Any], messages: list[str]) -> Moment:
        corp, runner = players = fields(state.get("corp")), fields(state.get("runner"))
        zones = [*self._once("corp", corp, self._zones_of, 0), *self._once("runner", runner, self._zones_of, 1)]
        if zones != self._zones:
            count = sum(map(len, zones))
            self._cards_in_all += count
            if count > MAX_CARDS or self._cards_in_all > MAX_CARDS_IN_ALL:
                raise BadPatch("it shows more cards than any game has")
            self._zones, self._cards = zones, {card.cid: card for zone in zones for card in zone}
        winner, played = text(state.get("winner")).lower(), fields(state.get("last-played-or-rezzed"))
        return Moment(
            at=at,
            sequence=whole(state["sequence"]) if "sequence" in state else None,
            round=whole(state.get("turn")),
            active=int(state.get("active-player") != "corp"),
            between_turns=bool(state.get("end-turn")),
            starting_turn=bool(state.get("corp-phase-12") or state.get("runner-phase-12")),
            figures=(self._once("corp figures", corp, _figures), self._once("runner figures", runner, _figures)),
            kept=(text(corp.get("keep")), text(runner.get("keep"))),
            commands=(whole(corp.get("aid")), whole(runner.get("aid"))),
            cards=self._cards,
            prompts=tuple([self._once(seat, players[seat].get("prompt-state"), self._prompt) for seat in SEATS]),
            run=self._once("run", state.get("run"), self._run),
            encountered=text(fields(fields(state.get("encounters")).get("ice")).get("cid")),
            mark=text(state.get("mark")),
            revealed=self._once("revealed", state.get("last-revealed"), self._zone, 0, DECK),
            last_played=(self._name(fields(played.get("card"))), whole(played.get("eid"))),
            sounds=self._once("sounds", state.get("sfx"), _sounds),
            winner=SIDES.index(winner) if winner in SIDES else None,
            reason=text(state.get("reason")),
            messages=messages,
        )

    def _once(self, key: object, raw: Any, read: Callable[..., Any], *arguments: Any) -> Any:
        last = self._read.get(key)
        if last is None or last[0] is not raw:
            last = self._read[key] = raw, read(raw, *arguments)
        return last[1]

    def _zones_of(self, player: dict[str, Any], seat: int) -> list[tuple[Shown, ...]]:
        zones = [self._once((seat, IDENTITY), player.get(IDENTITY), self._identity, seat)]
        for key, zone in _PILES.items():
            if cards := player.get(key):
                zones.append(self._once((seat, key), cards, self._zone, seat, zone))
        return [*zones, *self._once((seat, "table"), player.get(RIG if seat else "servers"), self._table, seat)]

    def _identity(self, identity: Any, seat: int) -> tuple[Shown, ...]:
        return self._zone([identity], seat, IDENTITY)

    def _table(self, table: Any, seat: int) -> list[tuple[Shown, ...]]:
        parts = items(list(fields(table).items()))
        if seat == RUNNER_SEAT:
            return [self._once((RIG, key), cards, self._zone, seat, RIG) for key, cards in parts]
        return [
            self._once((zone, key), cards, self._zone, seat, zone, key)
            for key, server in parts
            for zone in (ICE, ROOT)
            if (cards := fields(server).get(zone))
        ]

    def _zone(self, cards: Any, holder: int, zone: str, server: str = "") -> tuple[Shown, ...]:
        shown: list[Shown] = []
        for card in items(cards):
            if type(card) is dict and type(card.get("cid")) is str:
                shown += self._once((zone, holder, server, card["cid"]), card, self._card, holder, zone, server)
        return tuple(shown)

    def _card(self, card: dict[str, Any], holder: int, zone: str, server: str, host: str = "") -> list[Shown]:
        """The card, and then all that it hosts."""
        side, kind = card.get("side"), text(card.get("type")).lower()
        owner = CORP_SEAT if side == "Corp" else RUNNER_SEAT if side == "Runner" else holder
        cid, name = card["cid"], self._name(card)
        if zone in (HAND, DISCARD, DECK, REMOVED):
            facedown = zone == DISCARD and owner == CORP_SEAT and not card.get("seen")
            return [Shown(cid, name, kind, owner, holder, zone, facedown=facedown, selected=bool(card.get("selected")))]
        installed = zone in (ICE, ROOT, RIG) or (zone == HOSTED and bool(card.get("installed")))
        subroutines = [fields(each) for each in items(card.get("subroutines"))]
        strength = card.get("current-strength", card.get("strength"))
        requirement = card.get("current-advancement-requirement")
        shown = [
            Shown(
                *(cid, name, kind, owner, holder, zone, server, host, installed),
                rezzed=installed and owner == CORP_SEAT and bool(card.get("rezzed")),
                facedown=owner == RUNNER_SEAT and bool(card.get("facedown")),
                counters=_counters(card, installed),
                strength=None if strength is None else whole(strength),
                requirement=None if requirement is None else whole(requirement),
                broken=frozenset([number for number, each in enumerate(subroutines, 1) if each.get("broken")]),
                fired=frozenset([number for number, each in enumerate(subroutines, 1) if each.get("fired")]),
                subroutines=len(subroutines),
                selected=bool(card.get("selected")),
                icons=len(items(card.get("icon"))),
                target=next(filter(None, [text(card.get(key)) for key in _TARGETS]), ""),
            )
        ]
        for guest in items(card.get(HOSTED)):
            if type(guest) is dict and type(guest.get("cid")) is str:
                shown += self._card(guest, holder, HOSTED, server, cid)
        return items(shown)

    def _name(self, card: dict[str, Any]) -> str:
        return self._printed_name(text(card.get("printed-title")) or text(card.get("title")))

    def _prompt(self, prompt: Any) -> Prompt | None:
        if not fields(prompt) or prompt.get("prompt-type") in ("waiting", "run"):
            return None
        choices = prompt.get("choices")
        values = [fields(choice).get("value") for choice in choices[:MAX_CARDS]] if type(choices) is list else []
        source = self._zone([prompt.get("card")], CORP_SEAT, DECK)
        words = [text(prompt.get("msg")), *map(text, values)]
        number = whole(fields(prompt.get("eid")).get("eid"))
        return Prompt(
            number, source[0] if source else None, self._zone(values, CORP_SEAT, DECK), "\n".join(words)[:2000]
        )

    def _run(self, run: Any) -> Run | None:
        if not fields(run):
            return None
        server = next(map(text, items(run.get("server"))), "")
        return Run(
            server, whole(run.get("position")), text(run.get("phase")), self._name(fields(run.get("source-card")))
        )


def _figures(player: dict[str, Any]) -> Figures:
    get = player.get
    if type(get("hand-count")) is not int or type(get("agenda-point")) is not int:
        raise BadPatch("a player's figures are missing, or are not whole numbers")
    return Figures(
        credits=whole(get("credit")),
        clicks=whole(get("click")),
        points=whole(get("agenda-point")),
        deck=whole(get("deck-count")),
        hand=whole(get("hand-count")),
        tags=whole(fields(get("tag")).get("base")),
        bad_publicity=whole(fields(get("bad-publicity")).get("base")),
        core_damage=whole(get("brain-damage")),
        hand_size=whole(fields(get("hand-size")).get("total")),
        points_to_win=whole(get("agenda-point-req")),
        run_credits=whole(get("bad-pub-credit")),
    )


def _counters(card: dict[str, Any], installed: bool) -> tuple[tuple[str, int], ...]:
    counts = {"advancement": whole(card.get("advance-counter")) * installed}
    for kind, count in items(list(fields(card.get("counter")).items())):
        kind = _COUNTERS.get(kind, kind)
        counts[kind] = counts.get(kind, 0) + whole(count)
    return tuple(sorted([pair for pair in counts.items() if pair[1]]))


def _sounds(sounds: Any) -> tuple[tuple[int, str], ...]:
    return tuple([(whole(each.get("id")), text(each.get("name"))) for each in map(fields, items(sounds)[:3])])
