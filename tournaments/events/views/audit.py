"""The audit trail, and the texts that may name somebody who deleted their account."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse

from tournaments.events.queries.audit import read_trail, search_trail
from tournaments.events.queries.free_texts import flagged_texts
from tournaments.events.services.personal.free_texts import settle_flag
from tournaments.events.views.base import EventPage, event_page


@event_page
def trail(page: EventPage) -> HttpResponse:
    page.actor.require_staff()
    search = page.request.GET.get("search", "").strip()
    found: Any = search_trail(page.event, search) if search else page.event.audit.all()
    shown = Paginator(found, 200).get_page(page.request.GET.get("page"))
    lines = shown if search else read_trail(page.event, shown)
    return page.render("audit", tab="desk", page=shown, lines=lines, search=search)


@event_page
def flagged(page: EventPage) -> HttpResponse:
    page.actor.require_organizer()
    if page.posted:
        settle_flag(actor=page.actor, event=page.event, flag_id=page.number("flag"), erase="erase" in page.posted)
        return page.redirect("flagged_texts")
    return page.render("flagged_texts", tab="desk", flagged=list(flagged_texts(page.event)))
