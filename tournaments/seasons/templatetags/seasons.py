"""What regulars and seasons add to the pages of the events app, through the overrides in templates/events/."""

from typing import Any

from django import template
from django.db.models import Q
from django.template import Context
from django.urls import reverse

from tournaments.accounts.models import User
from tournaments.events.models import Event
from tournaments.seasons import season_index
from tournaments.seasons.list_owners import find_list, list_offered
from tournaments.seasons.models import Season
from tournaments.seasons.previews import matches_of_event, matches_of_roster
from tournaments.seasons.regulars_search import picker_options

register = template.Library()
register.inclusion_tag("seasons/parts/matches.html", name="import_matches")(matches_of_event)
register.inclusion_tag("seasons/parts/matches.html", name="roster_matches")(matches_of_roster)

SEASONS_ON_THE_FRONT_PAGE = 3


@register.inclusion_tag("seasons/parts/front_page.html", takes_context=True)
def latest_seasons(context: Context) -> dict[str, Any]:
    found = season_index.latest_seasons(SEASONS_ON_THE_FRONT_PAGE)
    return {"seasons": found, "user": context["user"]}


@register.inclusion_tag("seasons/parts/of_event.html", takes_context=True)
def event_seasons(context: Context) -> dict[str, Any]:
    event = context["event"]
    holding = Season.events.through.objects.filter(event=event).values("season")
    found = list(Season.objects.filter(Q(pk__in=holding) | Q(final=event)).only("slug", "name", "final"))
    finals = [season for season in found if season.final_id == event.pk]
    # Most events are the final of nothing, and need no second query.
    seasons = Season.objects.filter(events=event) if finals else found
    return {"seasons": seasons, "finals": finals, "event": event, "actor": context["actor"]}


@register.inclusion_tag("seasons/parts/picker.html", takes_context=True)
def regulars_picker(context: Context, field: str, event: Event | None = None) -> dict[str, Any]:
    """Autocomplete for the text area with the id `field`: on an event's page, or with no event, for a new one."""
    user = context["user"]
    if not isinstance(user, User) or (event and not context["actor"].is_staff):
        return {}
    if (offered := list_offered(event, context["actor"]) if event else find_list(user)) is None:
        return {}
    if not offered.regulars.exists():
        return {}
    return {
        "options": picker_options(offered.pk, event),
        "address": reverse("seasons:event_regulars", args=[event.slug]) if event else reverse("seasons:pick_regulars"),
        "field": field,
        "leads": event and event.status == Event.Status.SIGN_UP,
        "team_size": event.team_size if event else 1,
        "is_own": offered == find_list(user),
    }
