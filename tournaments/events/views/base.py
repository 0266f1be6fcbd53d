"""What every page of an event starts from: the event, who is looking, and the ways to answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial, wraps
from typing import Any, Concatenate, ParamSpec

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.http import parse_etags, url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from tournaments.cards import deck_links
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import Viewer, actor_of
from tournaments.events.models import Case, Event, Receipt
from tournaments.events.queries.bulletin import Bulletin, cached_bulletin, read_bulletin
from tournaments.events.services.base import locked
from tournaments.pages import form_digest, posted, show_refusal, whole_number

P = ParamSpec("P")
View = Callable[..., HttpResponse]
# Where a notice sends a player to report or confirm.
PLAYERS_PAGES = ("events:me", "events:match")


@dataclass
class EventPage(Viewer):
    """One request for a page of an event: what was sent, by whom, and the ways to answer it."""

    request: HttpRequest
    refused: bool = False

    @property
    def posted(self) -> Any:
        return posted(self.request)

    @property
    def confirmed(self) -> bool:
        return "confirmed" in self.request.POST

    def text(self, name: str, most: int = 1000) -> str:
        return self.request.POST.get(name, "").replace("\0", "").strip()[:most]

    def number(self, name: str) -> int:
        """A whole number from a hidden field, a button or a field that the browser has checked."""
        value = self.optional_number(name)
        if value is None:
            raise BadRequest(f"The field {name} is missing.")
        return value

    def optional_number(self, name: str) -> int | None:
        text = self.text(name)
        if text and whole_number(text.removeprefix("-")) is None:
            raise BadRequest(f"The field {name} is not a number.")
        return int(text) if text else None

    @cached_property
    def bulletin(self) -> Bulletin:
        return read_bulletin(self.event) if self.request.method == "POST" else cached_bulletin(self.event)

    def has_seen(self, stamp: object) -> bool:
        """Whether this is a poll from a page that already shows `stamp`."""
        return stamp_seen(self.request) == str(stamp)

    def render(self, template: str, **context: Any) -> HttpResponse:
        shared = {
            "event": self.event,
            "actor": self.actor,
            "sees_lists": self.actor.may_see_lists(self.event),
            "open_cases": lambda: Case.objects.filter(match__round__event=self.event, closed=None).count(),
            "cards_notice": lambda: self.event.rulebook.notice,
            "bulletin": lambda: self.bulletin,
        }
        response = render(self.request, f"events/{template}.html", shared | context)
        if "stamp" in context:
            response["ETag"] = f'"{context["stamp"]}"'
        return response

    def redirect(self, name: str, *args: object) -> HttpResponse:
        """To that page, unless the form names the page of this event that it was sent from."""
        back = self.request.POST.get("back", "")
        if back.startswith(self.event.get_absolute_url()) and url_has_allowed_host_and_scheme(back, None):
            return HttpResponseRedirect(back)
        return redirect(f"events:{name}", self.event.slug, *args)

    @contextmanager
    def attempt(self, form: forms.BaseForm | None = None, field: str | None = None) -> Iterator[None]:
        """As `pages.attempt`, but what needs confirming goes on to the page that asks."""
        try:
            yield
        except Unconfirmed:
            raise
        except Refused as refusal:
            self.refused = True
            show_refusal(self.request, refusal, form, field)

    def say(self, text: str) -> None:
        messages.success(self.request, text)


def stamp_seen(request: HttpRequest) -> str:
    """A page that keeps itself fresh is rendered with a `stamp`, and polls with that as its ETag."""
    tags = parse_etags(request.headers.get("If-None-Match", "")) if request.method == "GET" else []
    return tags[0].removeprefix("W/").strip('"') if tags else ""


def unchanged() -> HttpResponse:
    # Without the header, htmx would put the empty answer in place of the page.
    return HttpResponseNotModified(headers={"HX-Reswap": "none", "Cache-Control": "no-store"})


def _no_such_event(request: HttpRequest) -> HttpResponse:
    """It may be a private event's player, coming from a notice. So ask who they are, and then lead them back."""
    if request.method != "GET" or "If-None-Match" in request.headers:
        raise Http404
    wanted, route = request.get_full_path(), request.resolver_match
    if route and route.view_name in PLAYERS_PAGES and not request.user.is_authenticated:
        response: HttpResponse = redirect(reverse("events:enter_code", query={"next": wanted}))
    else:
        response = render(request, "events/who_are_you.html", {"next": wanted, "not_found": True}, status=404)
    add_never_cache_headers(response)
    return response


def event_of(event_id: int) -> Event:
    """For a job that one of the event's pages started."""
    if (event := Event.objects.filter(pk=event_id).first()) is None:
        raise Refused("The event has been deleted.")
    return event


def with_event(view: Callable[Concatenate[EventPage, P], HttpResponse]) -> View:
    """A private event looks to outsiders like no event at all."""

    @wraps(view)
    def respond(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        # Not `first`, whose ordering takes Django as long to compile as the rest of the query.
        event = next(iter(Event.objects.filter(slug=slug).order_by()), None)
        if event is None or not (actor := actor_of(request, event)).may_view(event):
            return _no_such_event(request)
        page = EventPage(event, actor, request)
        with timezone.override(event.time_zone):
            try:
                response = view(page, *args, **kwargs)
            except Unconfirmed as warnings:
                fields = [(name, value) for name, values in request.POST.lists() for value in values]
                response = page.render("confirm", warnings=warnings.args, fields=fields)
        add_never_cache_headers(response)
        return response

    return respond


def event_page(view: Callable[Concatenate[EventPage, P], HttpResponse]) -> View:
    """`with_event`, for a view whose forms take effect once however often they arrive."""

    @wraps(view)
    def respond(page: EventPage, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        return once(page, partial(view, page, *args, **kwargs))

    return with_event(respond)


def event_action(view: Callable[Concatenate[EventPage, P], HttpResponse]) -> View:
    return require_POST(event_page(view))


def action_leading_to(name: str, *ids: str) -> Callable[[Callable[..., None]], View]:
    """An `event_action` that goes on to one page, even if it is refused. `ids` name the route's parts to pass on."""

    def decorate(act: Callable[..., None]) -> View:
        @wraps(act)
        def view(page: EventPage, /, **parts: object) -> HttpResponse:
            with page.attempt():
                act(page, **parts)
            return page.redirect(name, *(parts[each] for each in ids))

        return event_action(view)

    return decorate


def once(page: EventPage, answer: Callable[[], HttpResponse]) -> HttpResponse:
    """A form that is sent again leads where it led the first time, and does nothing."""
    request = page.request
    if "csrfmiddlewaretoken" not in request.POST or request.FILES:
        return answer()
    # A linked deck is fetched from another site, and the event must not wait for that.
    if deck_links.address_of(request.POST.get("text", "")):
        return answer()
    digest = form_digest(request)
    with locked(page.event):
        if receipt := Receipt.objects.filter(pk=digest).first():
            return HttpResponseRedirect(receipt.location)
        response = answer()
        if isinstance(response, HttpResponseRedirect) and not page.refused:
            Receipt.objects.create(pk=digest, location=response.url)
    return response
