"""Statistics, as the dashboards count them. Every process loads these routes, so pandas is imported when asked for."""

from collections.abc import Mapping, Sequence
from math import isfinite
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal

from ninja import Query
from pydantic import Field

from analytics.models import uncounted
from analytics.queries.scope import MOST_EVENTS_NAMED
from analytics.store.counted_events import SIZES
from topcut.api.auth import ApiRequest
from topcut.api.paging import Item, Page, Paging, paged
from topcut.api.router import Routes
from topcut.api.routes.games import rulebook_of
from topcut.api.schemas import Day, ResponseBody, Text, one_of
from tournaments.errors import Refused
from tournaments.events.models import Event

if TYPE_CHECKING:
    from analytics.queries.metagame import Metagame

routes = Routes("Statistics")

Row = Mapping[Any, Any]


class Estimate(ResponseBody):
    """A figure with its 95% interval. Rates run from 0 to 1, and nothing is rounded."""

    value: float
    low: float | None
    high: float | None
    count: int = Field(description="The games, matches or decks behind it. A card's rates count each copy.")


class CardRates(ResponseBody):
    """What no game tells is null. All but `gp`, `play_rate` and `copies` need logs."""

    card: str
    side: str | None
    games: int = Field(description="With the card in the deck, once for each player who had it.")
    players: int
    play_rate: Estimate | None = Field(description="The share of lists that play it outside the sideboard.")
    copies: float | None = Field(description="On average, in those lists.")
    gp: Estimate | None = Field(description="The win rate with the card in the deck.")
    oh: Estimate | None = Field(description="The win rate with it in the opening hand.")
    gd: Estimate | None = Field(description="The win rate when it was drawn later.")
    gih: Estimate | None = Field(description="The win rate when it was ever in hand.")
    gns: Estimate | None = Field(description="The win rate when it was not seen.")
    played: Estimate | None = Field(description="The win rate when it was played.")
    iih: Estimate | None = Field(description="`gih` less `gns`.")
    impact: Estimate | None = Field(description="How drawing it, and not another card, changes the chance to win.")


class Archetype(ResponseBody):
    name: str
    side: str | None
    share: Estimate | None = Field(description="Of the known decks of its side. Its count is the number of decks.")
    win_rate: Estimate | None = Field(description="By game, without mirrors.")
    match_win_rate: Estimate | None = Field(description="Null where a match is one game, or the filters split it.")
    conversion: Estimate | None = Field(description="The share of its decks that made a cut.")


class Matchup(ResponseBody):
    name: str
    against: str
    win_rate: Estimate | None = Field(description="By game.")


class Figures(Page[Item], Generic[Item]):
    events: int = Field(description="How many were counted.")
    pending: int = Field(description="How many have changes that a worker has yet to count. Ask again until it is 0.")
    simulated: bool = Field(description="These are games between bots, which are never mixed with real ones.")


class MetaFilter(Paging):
    event: list[Text] = Field(
        default=[], max_length=MOST_EVENTS_NAMED, description="Slugs. Without any: all public events with open lists."
    )
    simulated: bool = Field(default=False, description="Count the bots' events in place of the real ones.")
    replays: bool = Field(default=False, description="Count the replays that players share, in place of events.")
    mode: Annotated[str, one_of(Event.Mode)] | None = Field(default=None, description="By default duels, if any.")
    format: Text | None = None
    source: Literal["field", "winners"] | None = Field(
        default=None, description="Events with their whole field, or only lists chosen for winning. By default both."
    )
    period: Text | None = Field(
        default=None, description="`14` or `30` days, or the first day of a named period. Dates take its place."
    )
    since: Day | None = None
    until: Day | None = None
    size: Annotated[str, one_of(SIZES)] | None = Field(
        default=None, description="Up to 16, 64 or 256 entries, or more."
    )
    stage: Literal["swiss", "cut"] | None = None
    evidence: Literal["audited", "verified"] | None = Field(default=None, description="The least that counts.")
    games: Literal["one", "later"] | None = Field(default=None, description="A match's first game, or its others.")
    went: Literal["first", "second"] | None = None
    side: Text | None = None
    by: Literal["archetype", "family"] = Field(default="archetype", description="A family is colours or a faction.")


class CardFilter(MetaFilter):
    archetype: Text | None = Field(default=None, description="Only its decks.")


def _metagame(request: ApiRequest, game: str, asked: MetaFilter, arrays: Sequence[str] = ()) -> "Metagame":
    from analytics.queries.metagame import Metagame

    rulebook_of(game)
    query = {name: str(int(value) if isinstance(value, bool) else value) for name, value in asked if value is not None}
    return Metagame(game, [slug for slug in asked.event if slug], query, request.auth.actor_in, arrays)


def _figures(request: ApiRequest, asked: Paging, meta: "Metagame", rows: Sequence[Row], show: Any) -> dict[str, Any]:
    # A page leaves a wrong filter out and says so. A program would take the unfiltered figures for its answer.
    if meta.filters.faults and meta.ledger.deck_count:
        raise Refused(*(fault.replace("was left out", "is refused") for fault in meta.filters.faults))
    return dict(paged(request, asked, rows, show)) | {
        "events": len(meta.ledger.events),
        "pending": uncounted(meta.scope.events).count(),
        "simulated": meta.scope.simulated,
    }


def _known(value: float | None) -> float | None:
    return value if value is not None and isfinite(value) else None


def _estimate(row: Row, key: str, count: str = "") -> Estimate | None:
    if (value := _known(row.get(key))) is None:
        return None
    low, high = _known(row[f"{key}_low"]), _known(row[f"{key}_high"])
    return Estimate(value=value, low=low, high=high, count=round(row[count or f"{key}_count"]))


def _card(row: Row) -> CardRates:
    return CardRates(
        card=row["card"],
        side=row.get("side") or None,
        games=row["games"],
        players=row["players"],
        play_rate=_estimate(row, "play", "lists"),
        copies=_known(row["copies"]),
        **{name: _estimate(row, f"{name}_wr", name) for name in ("gp", "oh", "gd", "gih", "gns", "played")},
        iih=_estimate(row, "iih", "gih"),
        impact=_estimate(row, "impact", "impact_games"),
    )


def _archetype(row: Row) -> Archetype:
    return Archetype(
        name=row["name"],
        side=row["side"] or None,
        share=_estimate(row, "share"),
        win_rate=_estimate(row, "wr"),
        match_win_rate=_estimate(row, "match"),
        conversion=_estimate(row, "cut"),
    )


@routes.read("meta/{slug:game}/cards", errors=[403])
def list_card_rates(request: ApiRequest, game: str, asked: Query[CardFilter]) -> Figures[CardRates]:
    """List card win rates, of a game or of one `event`.

    Best first, allowing for sample size. An event whose lists are not open is for its staff alone.
    """
    from analytics.queries.card_figures import CARD_ARRAYS, card_figures

    meta, rows = _metagame(request, game, asked, CARD_ARRAYS), []
    if meta.decks.any():
        group = meta.group_named("archetype")
        if asked.archetype and group is None:
            meta.filters.faults.pop()
        else:
            rows = card_figures(meta.of_group(group)).to_dict("records")
    return Figures[CardRates](**_figures(request, asked, meta, rows, _card))


@routes.read("meta/{slug:game}/archetypes", errors=[403])
def list_archetypes(request: ApiRequest, game: str, asked: Query[MetaFilter]) -> Figures[Archetype]:
    """List archetypes, with their shares and win rates.

    The most played first.
    """
    from analytics.queries.breakdowns import archetype_figures, without_mirrors

    meta, rows = _metagame(request, game, asked), []
    if meta.decks.any():
        frame = archetype_figures(meta, without_mirrors(meta, meta.seats)).assign(side=meta.grouping.sides)
        rows = frame.iloc[meta.commonest].to_dict("records")
    return Figures[Archetype](**_figures(request, asked, meta, rows, _archetype))


@routes.read("meta/{slug:game}/matchups", errors=[403])
def list_matchups(request: ApiRequest, game: str, asked: Query[MetaFilter]) -> Figures[Matchup]:
    """List matchups.

    Each pair of the 300 most played archetypes of a side that has met, from both points of view. Only duels have any.
    """
    from analytics.queries.matchups import MOST_DOWNLOADED, leading, square

    meta, rows = _metagame(request, game, asked), []
    if len(meta.seats) and meta.is_duels:
        groups = leading(meta, MOST_DOWNLOADED)
        names, rates = [meta.grouping.names[group] for group in groups], square(meta, meta.seats, groups)
        rates = rates.assign(name=[name for name in names for _ in names], against=names * len(names))
        rows = rates[rates["wr_count"] > 0].to_dict("records")

    def matchup(row: Row) -> Matchup:
        return Matchup(name=row["name"], against=row["against"], win_rate=_estimate(row, "wr"))

    return Figures[Matchup](**_figures(request, asked, meta, rows, matchup))
