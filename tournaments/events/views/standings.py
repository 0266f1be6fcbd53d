"""An event's front page: how to join it, and then its standings."""

from dataclasses import dataclass
from fractions import Fraction

from django.http import HttpResponse

from tournaments.events.forms.questions import JoinForm
from tournaments.events.models import Entry, Event, Registration, Round
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.standings import cut_stage, final_places, swiss_standings
from tournaments.events.services.entries import roster
from tournaments.events.views.base import Visit, event_page, unchanged
from tournaments.events.views.rounds.cached_tables import Drawn, draw, shared_table
from tournaments.rules import TIEBREAKER_NAMES, Standing, StandingsSettings


@dataclass(frozen=True)
class Row:
    place: int
    swiss: Standing[int]
    entry: Entry
    archetypes: list[str]
    figures: list[str]
    made_cut: bool


def figure(tiebreaker: str, value: Fraction) -> str:
    return f"{float(value):.4f}" if tiebreaker in ("sos", "esos") else f"{float(value):.2%}"


def headings_of(event: Event) -> list[tuple[str, str]]:
    return [TIEBREAKER_NAMES[name] for name in StandingsSettings.from_json(event.tiebreaking).tiebreakers]


def _archetypes(event: Event, after: Round | None) -> dict[int, list[str]]:
    """By entry, of the decks that its members last played."""
    played = Registration.objects.filter(member__entry__event=event).played().order_by("member", "side", "from_round")
    rows = (played.filter(from_round__lte=after.number) if after else played).values_list(
        "member__entry", "member", "side", "archetype"
    )
    archetypes: dict[int, list[str]] = {}
    for (entry_id, *_), archetype in {row[:3]: row[3] for row in rows}.items():
        if archetype and event.list_is_open(entry_id) and archetype not in archetypes.get(entry_id, ()):
            archetypes.setdefault(entry_id, []).append(archetype)
    return archetypes


def rows_of(visit: Visit, after: Round | None = None) -> list[Row]:
    """By final place, or by the Swiss as it stood after a round."""
    event, everyone = visit.event, visit.event.entries.in_bulk()
    archetypes = _archetypes(event, after)
    table = swiss_standings(event, everyone.values(), after.number if after else None)
    places = {} if after or not cut_stage(event) else {place.entry_id: place for place in final_places(event, table)}
    rows = [
        Row(
            place=places[row.player].place if places else row.rank,
            swiss=row,
            entry=everyone[row.player],
            archetypes=archetypes.get(row.player, []),
            figures=[figure(*each) for each in row.tiebreakers.items()],
            made_cut=bool(places) and places[row.player].made_cut,
        )
        for row in table.rows
    ]
    return sorted(rows, key=lambda row: row.place)


def _draw(visit: Visit, after: Round | None) -> Drawn:
    rows, event = rows_of(visit, after), visit.event
    leader = rows[0].entry.name if rows else ""
    return draw(event, "standings_table", len(rows), leader, rows=rows, headings=headings_of(event))


@event_page
def standings(visit: Visit) -> HttpResponse:
    event, actor = visit.event, visit.actor
    if visit.has_seen(event.version):
        return unchanged()
    asked = event.questions.all() if actor.user and not actor.member and event.status == Event.Status.SIGN_UP else ()
    form = JoinForm(asked, visit.posted, initial={"name": actor.user.get_username() if actor.user else ""})
    if form.is_valid():
        with visit.attempt(form, "name"):
            roster.join_event(actor=actor, event=event, name=form.cleaned_data["name"], answers=form.answers)
            return visit.redirect("me")
    published = [round for round in visit.rounds() if round.published]
    # The latest round's own table is the page as it stands, unless a cut has followed it.
    earlier = [round for round in published[:-1] if not round.stage.is_cut]
    shown = next((round for round in earlier if str(round.number) == visit.request.GET.get("round")), None)
    table = shared_table(visit, ("standings", shown and shown.pk), lambda: _draw(visit, shown)) if published else None
    if table and visit.has_seen(table.version):
        return unchanged()
    return visit.render(
        "standings",
        tab="standings",
        progress=progress_of(visit),
        earlier=earlier,
        shown=shown,
        table=table.read_by(actor.entry_id) if table and table.rows else None,
        version=(table or event).version,
        champion=table.leader if table and not shown and event.status == Event.Status.FINISHED else None,
        headings=headings_of(event),
        stage=event.stages.get(number=1),
        players=event.entries.filter(status=Entry.Status.ACTIVE).count,
        join_form=form,
        no_sign_up=roster.why_no_sign_up(event),
    )
