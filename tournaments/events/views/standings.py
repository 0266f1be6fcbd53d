"""An event's front page: how to join it, and then its standings."""

from django.http import HttpResponse

from tournaments.events.forms.questions import JoinForm
from tournaments.events.models import Entry, Event, Round
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.standings import headings_of, rows_of
from tournaments.events.services.entries import roster
from tournaments.events.views.base import Visit, event_page, unchanged
from tournaments.events.views.rounds.cached_tables import Drawn, draw, shared_table


def _draw(visit: Visit, after: Round | None) -> Drawn:
    rows, event = rows_of(visit.event, after), visit.event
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
        stamp=(table or event).version,
        champion=table.leader if table and not shown and event.status == Event.Status.FINISHED else None,
        headings=headings_of(event),
        stage=event.main_stage,
        players=event.entries.filter(status=Entry.Status.ACTIVE).count,
        join_form=form,
        no_sign_up=roster.why_no_sign_up(event),
    )
