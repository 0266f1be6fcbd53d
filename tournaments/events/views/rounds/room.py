"""What the whole room looks at: the projector, and paper."""

from django.http import Http404, HttpResponse

from tournaments.accounts.links import link_to_pass_on
from tournaments.events.models import Member
from tournaments.events.queries.standings import headings_of, rows_of
from tournaments.events.views.base import Visit, event_page, unchanged
from tournaments.events.views.rounds.pairings import by_name, round_shown, tables_of


def origin_of(visit: Visit) -> str:
    """The site's address as a player's phone reaches it."""
    return link_to_pass_on(visit.request, "")


@event_page
def projector(visit: Visit) -> HttpResponse:
    """It never shows a draft, since it is staff who open it."""
    if visit.has_seen(visit.event.bulletin):
        return unchanged()
    round = visit.event.rounds.exclude(published=None).last()
    return visit.render(
        "projector", stamp=visit.event.bulletin, round=round, seats=by_name(tables_of(round)), origin=origin_of(visit)
    )


@event_page
def sheet(visit: Visit, name: str) -> HttpResponse:
    wanted = visit.request.GET.get("round", "")
    number = int(wanted) if wanted.isascii() and wanted.isdecimal() and len(wanted) < 5 else None
    round = round_shown(visit, visit.rounds(), number)
    context: dict[str, object] = {"round": round, "origin": origin_of(visit)}
    if name == "pairings":
        context["seats"] = by_name(tables_of(round))
    elif name == "slips":
        context["tables"] = [table for table in tables_of(round) if table.match.table]
    elif name == "standings":
        context |= {"rows": rows_of(visit.event), "headings": headings_of(visit.event)}
    elif name == "codes":
        visit.actor.require_staff()
        members = Member.objects.filter(entry__event=visit.event).select_related("entry")
        context["members"] = sorted(members, key=lambda member: member.name.casefold())
    else:
        raise Http404
    return visit.render(f"print/{name}", **context)
