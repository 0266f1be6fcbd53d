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
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from analytics.archetypes.editing import may_edit
from analytics.models import uncounted
from analytics.queries.filters import source_of
from analytics.queries.periods import ALL_TIME
from analytics.queries.scope import SecretLists
from analytics.views import plotly_script
from analytics.views.base import DashboardRequest, Page
from analytics.views.sections import FILE_TYPES, Bars, Dots, HeatMap, Lines, Table, note
from tournaments.cards.games import game_or_404, game_title
from tournaments.costs import kept_download, taking_turns
from tournaments.events.models import Event, Evidence
from tournaments.pages import attachment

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
) -> Callable[[Callable[Concatenate[DashboardRequest, P], Page]], Callable[..., HttpResponse]]:
    """Make a view of a page. It is called only if the filters leave some decks, and its ledger has these `arrays`."""

    def decorate(build: Callable[..., Page]) -> Callable[..., HttpResponse]:
        @require_http_methods(["GET", "HEAD", *methods])
        @cache_control(private=True, no_cache=True)
        @wraps(build)
        def view(request: HttpRequest, game: str, slug: str | None = None, **arguments: object) -> HttpResponse:
            game_or_404(game)
            context = {"game": game, "game_title": game_title(game)}
            try:
                meta = DashboardRequest(request, game, arrays, slug, is_front=is_front)
            except SecretLists as secret:
                return render(request, "analytics/secret.html", {**context, "event": secret.event}, status=403)
            if meta.scope.is_outside_events and tab in EVENTS_ONLY:
                return redirect(meta.link("front"))
            behind = uncounted(meta.scope.events).count()
            if "waiting" in request.GET and "HX-Request" in request.headers:
                return _progress(request, behind)
            has_figures = len(meta.seats) or (not needs_games and meta.decks.any())
            page = partial(build, meta, **arguments) if has_figures else partial(_empty_page, meta, tab)
            if wanted := request.GET.get("download") or request.POST.get("download"):
                stamp = hash((*meta.events, request.POST.urlencode()))
                return kept_download(request, stamp, lambda: _download(meta, page(), wanted))
            with taking_turns(request) if "all" in request.GET else nullcontext():
                frame = _frame(meta, page(), tab)
                return render(request, "analytics/dashboard.html", {**context, "behind": behind, **frame})

        return view

    return decorate


def _empty_page(meta: DashboardRequest, tab: str) -> Page:
    """With decks to show, it is a page that `needs_games`."""
    text = "These events have lists but no matches that count, so they give shares and no win rates."
    return Page(TABS[tab], [note(text)] if meta.decks.any() else [])


def _progress(request: HttpRequest, behind: int) -> HttpResponse:
    """The answer to a page that waits for the worker. Only an empty page reloads; a reader keeps their place."""
    if behind:
        return HttpResponse(status=204)
    if request.GET["waiting"] == "empty":
        return HttpResponseClientRefresh()
    return render(request, "analytics/counted.html")


def _download(meta: DashboardRequest, page: Page, wanted: str) -> HttpResponse:
    table = wanted.removesuffix(".xlsx")
    for section in page.sections:
        if isinstance(section, Table) and section.id == table:
            source = "simulated-" if meta.scope.simulated else ""
            return table_download(section, f"{meta.game}-{source}{table}", "csv" if table == wanted else "xlsx")
    raise Http404("This page has no such table.")


def table_download(table: Table, name: str, format: str) -> HttpResponse:
    return attachment(f"{name}.{format}", FILE_TYPES[format], table.file(format))


def _frame(meta: DashboardRequest, page: Page, tab: str) -> dict[str, Any]:
    request, scope, filters = meta.request, meta.scope, meta.filters
    has_sideboards = meta.ruleset is None or "sideboard" in meta.ruleset.sections
    offered = meta.public_events
    latest = [event for event in offered[: -EVENTS_OFFERED - 1 : -1] if event.slug and event.slug not in meta.slugs]
    choices = [choice for choice in filters.choices.values() if choice.key != "by" or meta.has_families]
    kept = page.kept if page.sections else {key: value for key, value in request.GET.items() if key == "archetype"}
    archetype = request.GET.get("archetype", "")
    return {
        "page": page,
        "scope": scope,
        "filters": filters,
        "choices": choices,
        "kept": kept,
        "in_force": [(words, _without(request, key)) for key, words in filters.in_force],
        "switches": [] if scope.named else _switches(meta),
        "has_engine": meta.ruleset is not None,
        "is_front": meta.is_front,
        "subject": meta.subject,
        "days": meta.days,
        "may_name": may_edit(request.user, meta.game),
        "offered_events": [*scope.named, *latest],
        "tab_path": (tab_path := reverse(f"analytics:{tab}", args=[meta.game])),
        "all_events": tab_path + ("?simulated=1" if scope.simulated else ""),
        "slugs": meta.slugs,
        "form_action": reverse("analytics:overview", args=[meta.game]) if meta.slug else request.path,
        "tabs": [
            (
                title,
                meta.link(name, archetype=archetype * (name in ("meta", "archetype", "sideboarding"))),
                name == tab,
            )
            for name, title in TABS.items()
            if (name != "sideboarding" or has_sideboards) and not (scope.is_outside_events and name in EVENTS_ONLY)
        ],
        "coverage": _coverage(meta, page),
        "has_games": bool(meta.events) and (bool(meta.ledger.deck_count) or len(meta.ledger.events) < len(meta.events)),
        "rolled_up": bool(page.sections) and meta.rolls_up and meta.by_family and tab not in ("meta", "players"),
        "cards_notice": meta.ruleset.cards_notice if meta.ruleset else "",
        "own_events": _own_events(meta) if tab in ("front", "meta", "events") else [],
        "has_charts": any(isinstance(section, Dots | Lines | Bars | HeatMap) for section in page.sections),
        "plotly_version": plotly_script.VERSION,
    }


def _switches(meta: DashboardRequest) -> list[tuple[str, list[tuple[str, str, bool]]]]:
    """The filters that are always in view, as rows of links: the format, and the period."""
    rows, choices = [], meta.filters.choices
    if (formats := choices.get("format")) and len(formats.options) > 1:
        options = {**formats.options, **({"": "All formats"} if formats.blank else {})}
        # A named period belongs to its format, and so does an archetype.
        period = meta.request.GET.get("period", "")
        dropped = ["archetype", "against", *(["period"] if "-" in period else [])]
        rows.append(("Format", _links(meta, "format", options, formats.chosen, dropped)))
    periods = choices["period"]
    older = [key for key in periods.options if not key.isdigit() and key != ALL_TIME][NAMED_PERIODS_SHOWN:]
    options = {key: title for key, title in periods.options.items() if key not in older or key == periods.chosen}
    return [*rows, ("Period", _links(meta, "period", options, periods.chosen, ["since", "until"]))]


def _links(
    meta: DashboardRequest, key: str, options: Mapping[str, str], chosen: str, dropped: Sequence[str]
) -> list[tuple[str, str, bool]]:
    kept = {name: values for name, values in meta.request.GET.lists() if name not in (key, "all", *dropped)}
    if key != "format" and "format" in meta.carried:
        kept["format"] = meta.carried["format"]
    return [
        (title, f"?{urlencode(kept | ({key: [value]} if value else {}), doseq=True)}", value == chosen)
        for value, title in options.items()
    ]


def _without(request: HttpRequest, key: str) -> str:
    query = request.GET.copy()
    query.pop(key, None)
    return f"{request.path}?{query.urlencode()}"


def _coverage(meta: DashboardRequest, page: Page) -> dict[str, object]:
    """How much evidence there is. A seat is one player's part in one game."""
    decks, seats = meta.ledger.decks, meta.seats if page.seats is None else page.seats
    played = page.decks if page.decks is not None else meta.decks if seats is meta.seats else seats.games > 0
    of_winners = np.array([source_of(event) == "winners" for event in meta.ledger.events], bool)[decks["event"]]
    # Games with no known side stand in a deck of their own, which is nobody's.
    real = meta.decks & (meta.grouping.of_deck != meta.sideless)
    unlisted = (decks["lines"] == 0).take(seats["deck"])
    return {
        "decks": np.count_nonzero(real),
        "unknown": np.count_nonzero(real & ~meta.grouping.known[meta.grouping.of_deck]),
        "winners": np.count_nonzero(real & of_winners),
        "events": np.count_nonzero(np.bincount(decks["event"][played])),
        "players": np.count_nonzero(np.bincount(decks["player"][played])),
        "games": np.count_nonzero(seats.leads),
        "logged": np.count_nonzero(seats.where(seats["shows_draws"]).leads),
        "audited": np.count_nonzero(seats.leads & (seats["evidence"] == Evidence.AUDITED)),
        "seats": len(seats),
        "unlisted": np.count_nonzero(unlisted & (seats["swaps"] == 0)),
        "assumed": np.count_nonzero(seats["assumed"] & ~unlisted),
        "sideless": 0 if meta.sideless is None else round(meta.grouping.total(seats.games)[meta.sideless] / 2),
        "par": 0 if meta.is_duels else seats.par * 100,
    }


def _own_events(meta: DashboardRequest) -> list[Event]:
    """Events that the visitor helps to run, and that the public figures leave out."""
    if meta.scope.named or not meta.request.user.is_authenticated:
        return []
    own = Event.objects.filter(game=meta.game, staff__user=meta.request.user.pk).exclude(status=Event.Status.SIGN_UP)
    return list(own.exclude(pk__in=Event.feeding_statistics())[:12])
