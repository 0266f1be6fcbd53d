"""An event's games with their card facts, for people who use notebooks."""

import io
from collections.abc import Iterator

import pandas as pd
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from analytics.scope import SecretLists, scope_of
from tournaments.events.access import actor_of
from tournaments.events.counted import SeatGame, seat_games
from tournaments.events.models import Event, Member
from tournaments.files.spreadsheets import CSV_TYPE, Cell, write_csv

COLUMNS = {
    **dict.fromkeys(("round", "in_cut", "match", "game", "game_number"), "Int64"),
    **dict.fromkeys(("evidence", "player", "side", "archetype"), "string"),
    "won": "Float64",
    **dict.fromkeys(("went_first", "deck_is_assumed", "mulligans", "turns"), "Int64"),
    "card": "string",
    **dict.fromkeys(("deck", "opening", "drawn", "searched", "first_played"), "Int64"),
    **dict.fromkeys(("impact_m", "impact_v"), "Float64"),
}


@require_safe
@cache_control(private=True, no_cache=True)
def games_file(request: HttpRequest, game: str, slug: str, format: str) -> HttpResponse:
    if format not in ("csv", "parquet"):
        raise Http404("Games come as games.csv or games.parquet.")
    try:
        (event,) = scope_of(request, game, [slug]).named
    except SecretLists:
        raise PermissionDenied("This event's games are secret until its decklists are open.") from None
    if not event.lists_are_open and actor_of(request, event).member:
        raise PermissionDenied("You play in this event, so its games are secret to you until its decklists are open.")
    if format == "csv":
        content, kind = write_csv([list(COLUMNS), *_rows(event)]), CSV_TYPE
    else:
        file = io.BytesIO()
        pd.DataFrame(_rows(event), columns=list(COLUMNS), dtype=object).astype(COLUMNS).to_parquet(file, index=False)
        content, kind = file.getvalue(), "application/vnd.apache.parquet"
    disposition = content_disposition_header(True, f"{slug}-games.{format}") or ""
    return HttpResponse(content, kind, headers={"Content-Disposition": disposition})


def _rows(event: Event) -> Iterator[tuple[Cell, ...]]:
    """A row for each card of each seat. What nobody recorded is empty, and a seat with no known card has one row."""
    names = dict(Member.objects.filter(entry__event=event).values_list("pk", "name"))
    for seat in seat_games(event):
        facts, first = seat.facts, None if seat.went_first is None else int(seat.went_first)
        where = seat.round, int(seat.in_cut), seat.match_id, seat.game_id, seat.number, seat.evidence.label.lower()
        who = names.get(seat.member_id), seat.side or None, seat.archetype or None
        how = seat.score, first, int(seat.deck_is_assumed), *((facts.mulligans, facts.turns) if facts else (None, None))
        for card in list(_cards(seat)) or [(None,) * 8]:
            yield *where, *who, *how, *card


def _cards(seat: SeatGame) -> Iterator[tuple[Cell, ...]]:
    facts, played = seat.facts, dict(sorted(seat.played or (), key=lambda play: -play[1]))
    for name in sorted(played if seat.deck is None else seat.deck):
        seen = [cards.get(name, 0) for cards in (facts.opening, facts.drawn, facts.searched)] if facts else [None] * 3
        impact = facts.impact.get(name, (None, None)) if facts else (None, None)
        yield name, (seat.deck or {}).get(name), *seen, played.get(name), *impact
