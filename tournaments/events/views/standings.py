"""An event's front page: how to join it, and then its standings."""

from django.http import HttpResponse

from tournaments.events.forms.questions import JoinForm
from tournaments.events.models import Entry, Event, Round
from tournaments.events.queries.listings.series import series_of
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.standings import has_champion, headings_of, reopened_matches, rows_of
from tournaments.events.services.entries import roster
from tournaments.events.views.base import EventPage, event_page, unchanged
from tournaments.events.views.rounds.cached_tables import RenderedTable, draw, shared_table


def _draw(page: EventPage, after: Round | None) -> RenderedTable:
    rows, event = rows_of(page.event, after), page.event
    leader = rows[0].entry.name if rows else ""
    return draw(event, "standings_table", len(rows), leader, rows=rows, after=after, headings=headings_of(event))


@event_page
def standings(page: EventPage) -> HttpResponse:
    event, actor = page.event, page.actor
    if page.has_seen(event.version):
        return unchanged()
    asked = event.questions.all() if actor.user and not actor.member and event.status == Event.Status.SIGN_UP else ()
    form = JoinForm(asked, page.posted, initial={"name": actor.user.get_username() if actor.user else ""})
    if form.is_valid():
        with page.attempt(form, "name"):
            roster.join_event(actor=actor, event=event, name=form.cleaned_data["name"], answers=form.answers)
            return page.redirect("me")
    published = [round for round in page.rounds() if round.published]
    # The latest round's own table is the page as it stands, unless a cut has followed it.
    earlier = [round for round in published[:-1] if not round.stage.is_cut]
    shown = next((round for round in earlier if str(round.number) == page.request.GET.get("round")), None)
    has_table = published or event.keeps_published
    table = shared_table(page, ("standings", shown and shown.pk), lambda: _draw(page, shown)) if has_table else None
    if table and page.has_seen(table.version):
        return unchanged()
    return page.render(
        "standings",
        tab="standings",
        progress=progress_of(page),
        earlier=earlier,
        shown=shown,
        table=table.read_by(actor.entry_id) if table and table.rows else None,
        stamp=(table or event).version,
        champion=table.leader if table and not shown and has_champion(event) else None,
        reopened=reopened_matches(event).select_related("round") if event.status == Event.Status.FINISHED else (),
        headings=headings_of(event),
        stage=event.main_stage,
        series=lambda: series_of(event),
        players=event.entries.filter(status=Entry.Status.ACTIVE).count,
        join_form=form,
        no_sign_up=roster.why_no_sign_up(event),
    )
