"""What surrounds every dashboard: its tabs, filters, notices and downloads."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec
from urllib.parse import urlencode

import numpy as np
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from analytics.archetypes.editing import may_edit
from analytics.models import uncounted
from analytics.queries.filters import source_of
from analytics.queries.periods import ALL_TIME
from analytics.queries.scope import SecretLists
from analytics.views import plotly_script
from analytics.views.base import Page, Visit
from analytics.views.sections import FILE_TYPES, Bars, Dots, HeatMap, Lines, Table, note
from tournaments.cards.games import game_title, is_game
from tournaments.costs import kept_download, taking_turns
from tournaments.events.models import Event, Evidence

P = ParamSpec("P")

TABS = {
    "front": "Top decks",
    "meta": "Cards",
    "overview": "Overview",
    "matchups": "Matchups",
    "archetype": "Archetypes",
    "sideboarding": "Sideboarding",
    "bring": "What to bring",
    "players": "Players",
    "events": "Events",
    "report": "Report",
}
# Ranked games and shared replays are single games. Their players have the ladder, or are not named.
EVENTS_ONLY = ("sideboarding", "players", "events")
EVENTS_OFFERED = 60
NAMED_PERIODS_SHOWN = 2


def dashboard(
    tab: str,
    arrays: Sequence[str] = (),
    methods: Sequence[str] = (),
    *,
    needs_games: bool = False,
    is_front: bool = False,
) -> Callable[[Callable[Concatenate[Visit, P], Page]], Callable[..., HttpResponse]]:
    """Make a view of a page. It is called only if the filters leave some decks, and its ledger has these `arrays`."""

    def decorate(build: Callable[..., Page]) -> Callable[..., HttpResponse]:
        @require_http_methods(["GET", "HEAD", *methods])
        @cache_control(private=True, no_cache=True)
        @wraps(build)
        def view(request: HttpRequest, game: str, slug: str | None = None, **arguments: object) -> HttpResponse:
            if not is_game(game):
                raise Http404("No such game.")
            context = {"game": game, "game_title": game_title(game)}
            try:
                visit = Visit(request, game, arrays, slug, is_front=is_front)
            except SecretLists as secret:
                return render(request, "analytics/secret.html", {**context, "event": secret.event}, status=403)
            if visit.scope.is_outside_events and tab in EVENTS_ONLY:
                return redirect(visit.link("front"))
            behind = uncounted(visit.scope.events).count()
            if "waiting" in request.GET and "HX-Request" in request.headers:
                return _progress(request, behind)
            has_figures = len(visit.seats) or (not needs_games and visit.decks.any())
            page = partial(build, visit, **arguments) if has_figures else partial(_empty_page, visit, tab)
            if wanted := request.GET.get("download") or request.POST.get("download"):
                stamp = hash((*visit.events, request.POST.urlencode()))
                return kept_download(request, stamp, lambda: _download(visit, page(), wanted))
            with taking_turns(request) if "all" in request.GET else nullcontext():
                frame = _frame(visit, page(), tab)
                return render(request, "analytics/dashboard.html", {**context, "behind": behind, **frame})

        return view

    return decorate


def _empty_page(visit: Visit, tab: str) -> Page:
    """With decks to show, it is a page that `needs_games`."""
    text = "These events have lists but no matches that count, so they give shares and no win rates."
    return Page(TABS[tab], [note(text)] if visit.decks.any() else [])


def _progress(request: HttpRequest, behind: int) -> HttpResponse:
    """The answer to a page that waits for the worker. Only an empty page reloads; a reader keeps their place."""
    if behind:
        return HttpResponse(status=204)
    if request.GET["waiting"] == "empty":
        return HttpResponseClientRefresh()
    return render(request, "analytics/counted.html")


def _download(visit: Visit, page: Page, wanted: str) -> HttpResponse:
    table = wanted.removesuffix(".xlsx")
    for section in page.sections:
        if isinstance(section, Table) and section.id == table:
            source = "simulated-" if visit.scope.simulated else ""
            return table_download(section, f"{visit.game}-{source}{table}", "csv" if table == wanted else "xlsx")
    raise Http404("This page has no such table.")


def table_download(table: Table, name: str, format: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{format}") or ""}
    return HttpResponse(table.file(format), FILE_TYPES[format], headers=headers)


def _frame(visit: Visit, page: Page, tab: str) -> dict[str, Any]:
    request, scope, filters = visit.request, visit.scope, visit.filters
    has_sideboards = visit.ruleset is None or "sideboard" in visit.ruleset.sections
    offered = visit.public_events
    latest = [event for event in offered[: -EVENTS_OFFERED - 1 : -1] if event.slug and event.slug not in visit.slugs]
    choices = [choice for choice in filters.choices.values() if choice.key != "by" or visit.has_families]
    kept = page.kept if page.sections else {key: value for key, value in request.GET.items() if key == "archetype"}
    archetype = request.GET.get("archetype", "")
    return {
        "page": page,
        "scope": scope,
        "filters": filters,
        "choices": choices,
        "kept": kept,
        "in_force": [(words, _without(request, key)) for key, words in filters.in_force],
        "switches": [] if scope.named else _switches(visit),
        "has_engine": visit.ruleset is not None,
        "is_front": visit.is_front,
        "subject": visit.subject,
        "days": visit.days,
        "may_name": may_edit(request.user, visit.game),
        "offered_events": [*scope.named, *latest],
        "tab_path": (tab_path := reverse(f"analytics:{tab}", args=[visit.game])),
        "all_events": tab_path + ("?simulated=1" if scope.simulated else ""),
        "slugs": visit.slugs,
        "form_action": reverse("analytics:overview", args=[visit.game]) if visit.slug else request.path,
        "tabs": [
            (
                title,
                visit.link(name, archetype=archetype * (name in ("meta", "archetype", "sideboarding"))),
                name == tab,
            )
            for name, title in TABS.items()
            if (name != "sideboarding" or has_sideboards) and not (scope.is_outside_events and name in EVENTS_ONLY)
        ],
        "coverage": _coverage(visit, page),
        "has_games": bool(visit.events)
        and (bool(visit.ledger.deck_count) or len(visit.ledger.events) < len(visit.events)),
        "rolled_up": bool(page.sections) and visit.rolls_up and visit.by_family and tab not in ("meta", "players"),
        "cards_notice": visit.ruleset.cards_notice if visit.ruleset else "",
        "own_events": _own_events(visit) if tab in ("front", "meta", "events") else [],
        "has_charts": any(isinstance(section, Dots | Lines | Bars | HeatMap) for section in page.sections),
        "plotly_version": plotly_script.VERSION,
    }


def _switches(visit: Visit) -> list[tuple[str, list[tuple[str, str, bool]]]]:
    """The filters that are always in view, as rows of links: the format, and the period."""
    rows, choices = [], visit.filters.choices
    if (formats := choices.get("format")) and len(formats.options) > 1:
        options = {**formats.options, **({"": "All formats"} if formats.blank else {})}
        # A named period belongs to its format, and so does an archetype.
        period = visit.request.GET.get("period", "")
        dropped = ["archetype", "against", *(["period"] if "-" in period else [])]
        rows.append(("Format", _links(visit, "format", options, formats.chosen, dropped)))
    periods = choices["period"]
    older = [key for key in periods.options if not key.isdigit() and key != ALL_TIME][NAMED_PERIODS_SHOWN:]
    options = {key: title for key, title in periods.options.items() if key not in older or key == periods.chosen}
    return [*rows, ("Period", _links(visit, "period", options, periods.chosen, ["since", "until"]))]


def _links(
    visit: Visit, key: str, options: Mapping[str, str], chosen: str, dropped: Sequence[str]
) -> list[tuple[str, str, bool]]:
    kept = {name: values for name, values in visit.request.GET.lists() if name not in (key, "all", *dropped)}
    if key != "format" and "format" in visit.carried:
        kept["format"] = visit.carried["format"]
    return [
        (title, f"?{urlencode(kept | ({key: [value]} if value else {}), doseq=True)}", value == chosen)
        for value, title in options.items()
    ]


def _without(request: HttpRequest, key: str) -> str:
    query = request.GET.copy()
    query.pop(key, None)
    return f"{request.path}?{query.urlencode()}"


def _coverage(visit: Visit, page: Page) -> dict[str, object]:
    """How much evidence there is. A seat is one player's part in one game."""
    decks, seats = visit.ledger.decks, visit.seats if page.seats is None else page.seats
    played = page.decks if page.decks is not None else visit.decks if seats is visit.seats else seats.games > 0
    of_winners = np.array([source_of(event) == "winners" for event in visit.ledger.events], bool)[decks["event"]]
    # Games with no known side stand in a deck of their own, which is nobody's.
    real = visit.decks & (visit.grouping.of_deck != visit.sideless)
    unlisted = (decks["lines"] == 0).take(seats["deck"])
    return {
        "decks": np.count_nonzero(real),
        "unknown": np.count_nonzero(real & ~visit.grouping.known[visit.grouping.of_deck]),
        "winners": np.count_nonzero(real & of_winners),
        "events": np.count_nonzero(np.bincount(decks["event"][played])),
        "players": np.count_nonzero(np.bincount(decks["player"][played])),
        "games": np.count_nonzero(seats.leads),
        "logged": np.count_nonzero(seats.where(seats["shows_draws"]).leads),
        "audited": np.count_nonzero(seats.leads & (seats["evidence"] == Evidence.AUDITED)),
        "seats": len(seats),
        "unlisted": np.count_nonzero(unlisted & (seats["swaps"] == 0)),
        "assumed": np.count_nonzero(seats["assumed"] & ~unlisted),
        "sideless": 0 if visit.sideless is None else round(visit.grouping.total(seats.games)[visit.sideless] / 2),
        "par": 0 if visit.is_duels else seats.par * 100,
    }


def _own_events(visit: Visit) -> list[Event]:
    """Events that the visitor helps to run, and that the public figures leave out."""
    if visit.scope.named or not visit.request.user.is_authenticated:
        return []
    own = Event.objects.filter(game=visit.game, staff__user=visit.request.user.pk).exclude(status=Event.Status.SIGN_UP)
    return list(own.exclude(pk__in=Event.feeding_statistics())[:12])
