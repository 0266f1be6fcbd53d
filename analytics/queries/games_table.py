"""An event's games with their card facts, for people who use notebooks."""

import io
from collections.abc import Iterator

import pandas as pd

from tournaments.events.models import Event, Member
from tournaments.events.queries.matches.counted_games import SeatGame, seat_games
from tournaments.files.tables.spreadsheets import CSV_TYPE, Cell, write_csv

TYPES = {"csv": CSV_TYPE, "parquet": "application/vnd.apache.parquet"}
COLUMNS = {
    **dict.fromkeys(("round", "in_cut", "match", "game", "game_number"), "Int64"),
    **dict.fromkeys(("evidence", "player", "side", "archetype"), "string"),
    "won": "Float64",
    **dict.fromkeys(("went_first", "deck_is_assumed", "mulligans", "turns"), "Int64"),
    "card": "string",
    **dict.fromkeys(("deck", "opening", "drawn", "searched", "first_played"), "Int64"),
    **dict.fromkeys(("impact_m", "impact_v"), "Float64"),
}


def write_games(event: Event, format: str) -> bytes:
    if format == "csv":
        return write_csv([list(COLUMNS), *_rows(event)])
    file = io.BytesIO()
    pd.DataFrame(_rows(event), columns=list(COLUMNS), dtype=object).astype(COLUMNS).to_parquet(file, index=False)
    return file.getvalue()


def _rows(event: Event) -> Iterator[tuple[Cell, ...]]:
    """A row for each card of each seat. What nobody recorded is empty, and a seat with no known card has one row."""
    names = dict(Member.objects.filter(entry__event=event).values_list("pk", "name"))
    for seat in seat_games(event):
        known, first = seat.facts or seat.recorded, None if seat.went_first is None else int(seat.went_first)
        where = seat.round, int(seat.in_cut), seat.match_id, seat.game_id, seat.number, seat.evidence.label.lower()
        who = names.get(seat.member_id), seat.side or None, seat.archetype or None
        how = seat.score, first, int(seat.deck_is_assumed), seat.mulligans, known.turns if known else None
        for card in list(_cards(seat)) or [(None,) * 8]:
            yield *where, *who, *how, *card


def _cards(seat: SeatGame) -> Iterator[tuple[Cell, ...]]:
    facts, played = seat.facts, dict(sorted(seat.played or (), key=lambda play: -play[1]))
    known = facts or seat.recorded
    piles = (known.opening, known.drawn, known.searched) if known else (None, None, None)
    for name in sorted(seat.cards_shown if seat.deck is None else seat.deck):
        seen = [None if cards is None else cards.get(name, 0) for cards in piles]
        impact = facts.impact.get(name, (None, None)) if facts else (None, None)
        yield name, (seat.deck or {}).get(name), *seen, played.get(name), *impact
