"""Players' records and ratings, and one player's events and opponents."""

import numpy as np
import pandas as pd
from django.http import Http404

from analytics.models import BATCH, Label
from analytics.queries.breakdowns import player_names, record_text, records_text
from analytics.stats.intervals import GAMES_TO_RANK, Numbers, Z
from analytics.stats.records import proportions
from analytics.stats.shrinkage import shrink
from analytics.stats.sums import totals
from analytics.store.ledger import Seats
from analytics.store.packing import UNKNOWN
from analytics.store.ratings import ratings_after
from analytics.views.base import DashboardRequest, Page
from analytics.views.columns import Column, Estimate, Number, Text
from analytics.views.finishes import RECORD, finishes
from analytics.views.layout import dashboard
from analytics.views.metrics import WIN_RATE, adjusted
from analytics.views.sections import Dots, Part, Section, Table, Tile, note, tiles
from tournaments.events.models import Member
from tournaments.events.queries.matches.counted_games import player_key
from tournaments.jobs.pacing import batches
from tournaments.seasons.identities import chosen_names, player_keys

RATING = Estimate(
    "rating",
    "Rating",
    "",
    "From every match of this game's finished public events, whatever the filters. Everyone starts at 1500, and 100 "
    "points mean about 64% of matches. Players are ranked by the low end of the interval; the count is their "
    "games here.",
    count="wr_count",
    unit="rating",
    has_par=False,
)
NO_IDENTITY = "An account is one player across all events, and a regular across their organizer's."


@dashboard("players", needs_games=True)
def players(meta: DashboardRequest) -> Page:
    ledger, seats, search = meta.ledger, meta.seats, meta.request.GET.get("name", "").replace("\0", "").strip()
    player, numbers = pd.factorize(ledger.decks["player"])
    frame = _records(totals(player, seats.wins, len(numbers)), totals(player, seats.games, len(numbers)))
    visits = np.unique((player * len(ledger.events) + ledger.decks["event"])[seats.games > 0]) // len(ledger.events)
    frame = frame.assign(member=_latest_members(meta, player), events=np.bincount(visits, minlength=len(numbers)))
    frame, waiting = _with_ratings(meta, frame, numbers)
    if search:
        named = Member.objects.filter(entry__event__game=meta.game, name__icontains=search).values_list("pk", flat=True)
        frame = frame[frame["member"].isin(list(named))]
    frame = frame[frame["wr_count"] > 0].sort_values(["rating_shrunk", "wr_shrunk", "wr_count"], ascending=False)
    shown = _named(meta, meta.first_rows(frame))
    shown = shown.assign(
        record=records_text(meta.match_seats, shown.index.to_numpy(), player), record_order=-shown["wr"]
    )
    rated = [RATING] if shown["rating"].notna().any() else []
    columns: list[Column] = [Text("name", "Player"), *rated, RECORD, WIN_RATE, adjusted(WIN_RATE, "win rate")]
    table = Table(
        "players",
        "All players",
        shown,
        [*columns, Number("events", "Events")],
        NO_IDENTITY,
        "player",
        "rating",
        len(frame),
    )
    sections: list[Section] = list(waiting)
    if search or table.total > table.count:
        sections.append(Part("player_search", {"name": search, "carried": meta.carried}))
    if len(shown) > 1:
        sections.append(Dots(table, "At a glance", [*rated, WIN_RATE], meta.par, order="given", shows_adjusted=False))
    return Page("Players", [*sections, table], kept={"name": search} if search else {})


@dashboard("players", needs_games=True)
def player(meta: DashboardRequest, member: int) -> Page:
    ledger, grouping = meta.ledger, meta.grouping
    if (number := _player_number(meta, member)) is None:
        raise Http404("No such player in these events.")
    decks = ledger.decks["player"] == number
    seats = meta.seats.where(decks.take(meta.seats["deck"]))
    if not (decks & meta.decks).any():
        return Page(_names([member])[0], [note("These filters leave this player no games.")], seats)
    own, waiting = _with_ratings(
        meta, _records(seats.wins.sum(keepdims=True), np.array([len(seats)])), np.array([number])
    )
    record = records_text(meta.match_seats, np.array([1]), decks.astype(np.intp))[0]
    figures = [Tile.of(RATING, own)] if own["rating"].notna().any() else []
    figures += [Tile("Matches", record, "won, lost and drawn", RECORD.meaning), Tile.of(WIN_RATE, own)]
    frame = _records(grouping.total(seats.wins), grouping.total(seats.games))
    frame = frame.assign(name=grouping.names, name_link=meta.links("archetype", "archetype", grouping.names))
    frame = frame[frame["wr_count"] > 0].sort_values("wr_count", ascending=False, kind="stable")
    sections: list[Section] = [
        *waiting,
        tiles(*figures),
        finishes(meta, "Events", np.flatnonzero(decks & meta.decks), by_event=True, latest_first=True),
        Table("archetypes", "Decks played", frame, [Text("name", meta.group_title), WIN_RATE], noun="archetype"),
        _head_to_head(meta, seats),
    ]
    return Page(_names([int(ledger.decks["member"][decks][-1])])[0], sections, seats)


def _player_number(meta: DashboardRequest, member: int) -> int | None:
    """Only a member of an event that the visitor may count is known: a private entry must not lead to its player."""
    found = Member.objects.filter(pk=member, entry__event__in=meta.scope.events).first() if member < 2**62 else None
    if found is None:
        return None
    # As counted, if this event is: the worker may be behind a merge.
    if len(counted := meta.ledger.decks["player"][meta.ledger.decks["member"] == member]):
        return int(counted[0])
    key = player_keys(found.entry.event).get(member) or player_key(member, found.user_id)
    return Label.objects.filter(text=key).values_list("pk", flat=True).first() or UNKNOWN


def _records(wins: Numbers, games: Numbers) -> pd.DataFrame:
    """A player's own games need no grouping by player."""
    frame = proportions("wr", wins, games)
    shrunk = shrink(frame["wr"].to_numpy(), 0.25 / np.maximum(games, 1))
    return frame.assign(wr_shrunk=np.where(games >= GAMES_TO_RANK, shrunk, np.nan))


def _latest_members(meta: DashboardRequest, player: Numbers) -> Numbers:
    """For each player number, the member whose name they last went by."""
    latest = np.zeros(player.max() + 1, np.intp)
    np.maximum.at(latest, player, np.arange(len(player)))
    return meta.ledger.decks["member"][latest]


def _names(members: list[int]) -> list[str]:
    chosen: dict[int, str] = {}
    for batch in batches(members, BATCH):
        chosen |= chosen_names(batch)
    return [chosen.get(member, name) for member, name in zip(members, player_names(members), strict=True)]


def _named(meta: DashboardRequest, frame: pd.DataFrame) -> pd.DataFrame:
    members = frame["member"].tolist()
    return frame.assign(name=_names(members), name_link=meta.player_links(members))


def _with_ratings(meta: DashboardRequest, frame: pd.DataFrame, numbers: Numbers) -> tuple[pd.DataFrame, list[Section]]:
    format = (meta.filters.format or meta.ledger.events[-1].format * meta.parts_formats).casefold()
    public = [event for event in meta.public_events if format in ("", event.format.casefold())]
    ratings = ratings_after([event for event in public if event.is_finished and event.mode == meta.filters.mode])
    waiting: list[Section] = []
    if ratings is None:
        waiting.append(note("Ratings are absent for a moment: the worker is still rating these events."))
        ratings = pd.DataFrame({"rating": [], "deviation": []})
    rating, deviation = (ratings[column].reindex(numbers).to_numpy() for column in ("rating", "deviation"))
    low, high = rating - Z * deviation, rating + Z * deviation
    ranking = np.where(frame["wr_count"] >= GAMES_TO_RANK, low, np.nan)
    return frame.assign(rating=rating, rating_low=low, rating_high=high, rating_shrunk=ranking), waiting


def _head_to_head(meta: DashboardRequest, seats: Seats) -> Section:
    """Every other entry at the table counts as met, so a pod's game is one against each of the others."""
    ledger, everyone = meta.ledger, meta.unfiltered
    mine = np.full(everyone["game"][-1] + 1, -1, np.int32)
    mine[seats["game"]] = range(len(seats))
    at_table = everyone.having("mine", mine.take(everyone["game"]))
    at_table = at_table.where(at_table["mine"] >= 0)
    entry = ledger.decks["entry"]
    met = at_table.where(entry.take(at_table["deck"]) != entry.take(seats["deck"].take(at_table["mine"])))
    player, _ = pd.factorize(ledger.decks["player"])
    opponent, opponents = pd.factorize(player.take(met["deck"]))
    won, result = seats["won"].take(met["mine"]), seats["match_won"].take(met["mine"])
    frame = _records(totals(opponent, won, len(opponents)), np.bincount(opponent, minlength=len(opponents)))
    lost, drawn, beat = (totals(opponent, result == value, len(opponents)).astype(np.int64) for value in range(3))
    frame = frame.assign(
        member=_latest_members(meta, player)[opponents],
        record=[record_text(*counts) for counts in zip(beat, lost, drawn, strict=True)],
        record_order=lost - beat,
    )
    frame = frame.sort_values("wr_count", ascending=False, kind="stable")
    columns = [Text("name", "Opponent"), *([] if meta.filters.splits_matches else [RECORD]), WIN_RATE]
    return Table(
        "opponents", "Head to head", _named(meta, meta.first_rows(frame)), columns, "", "opponent", total=len(frame)
    )
