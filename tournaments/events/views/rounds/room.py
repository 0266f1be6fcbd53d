"""What the whole room looks at: the projector, and paper."""

from django.http import Http404, HttpResponse

from tournaments.accounts.links import link_to_pass_on
from tournaments.events.models import Match, Member, Round
from tournaments.events.queries.matches.tables import by_name, tables_of
from tournaments.events.queries.seating import pods_of
from tournaments.events.queries.standings import headings_of, places_are_final, rows_of
from tournaments.events.views.base import EventPage, event_page, unchanged
from tournaments.events.views.rounds.pairings import round_shown
from tournaments.pages import whole_number


def origin_of(page: EventPage) -> str:
    """The site's address as a player's phone reaches it."""
    return link_to_pass_on(page.request, "")


@event_page
def projector(page: EventPage) -> HttpResponse:
    """It never shows a draft, since it is staff who open it."""
    if page.has_seen(page.event.bulletin):
        return unchanged()
    round = page.event.rounds.published().last()
    return page.render(
        "projector",
        stamp=page.event.bulletin,
        round=round,
        seats=by_name(tables_of(round)),
        pods=[] if round else pods_of(page.event),
        origin=origin_of(page),
    )


def _standings(page: EventPage, asked: Round | None) -> dict[str, object]:
    """After the round that was asked for, if it is before the cut, and otherwise as they are now."""
    event, after = page.event, asked if asked and asked.published and not asked.stage.is_cut else None
    if (round := after or event.rounds.published().last()) is None:
        title = "standings before round 1"
    elif not after and places_are_final(event):
        title = f"final standings, after round {round.number}"
    else:
        under_way = round.matches.exclude(status=Match.Status.CONFIRMED).exists()
        title = f"standings {'during' if under_way else 'after'} round {round.number}"
    return {"title": title, "rows": rows_of(event, after), "headings": headings_of(event)}


@event_page
def sheet(page: EventPage, name: str) -> HttpResponse:
    number = whole_number(page.request.GET.get("round", ""))
    round = round_shown(page, page.rounds(), number)
    context: dict[str, object] = {"round": round, "origin": origin_of(page)}
    if name == "pairings":
        context["seats"] = by_name(tables_of(round))
    elif name == "slips":
        context["tables"] = [table for table in tables_of(round) if table.match.table]
    elif name == "standings":
        context |= _standings(page, round if number else None)
    elif name == "codes":
        page.actor.require_staff()
        members = Member.objects.filter(entry__event=page.event).select_related("entry")
        context["members"] = sorted(members, key=lambda member: member.name.casefold())
    else:
        raise Http404
    return page.render(f"print/{name}", **context)
