"""What every page of an event starts from: the event, who is looking, and the ways to answer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_POST

from tournaments.events.access import Actor, actor_of
from tournaments.events.models import Event, Round
from tournaments.events.services.writing import Refused

P = ParamSpec("P")
View = Callable[..., HttpResponse]


@dataclass
class Visit:
    request: HttpRequest
    event: Event
    actor: Actor

    @property
    def posted(self) -> Any:
        """A form's data, or None for a form not yet sent."""
        return self.request.POST if self.request.method == "POST" else None

    def number(self, name: str) -> int:
        """A whole number that our own page put in a hidden field or a button."""
        value = self.optional_number(name)
        if value is None:
            raise BadRequest(f"The field {name} is missing.")
        return value

    def optional_number(self, name: str) -> int | None:
        text = self.request.POST.get(name, "")
        if text and not (text.isascii() and text.isdecimal() and len(text) < 16):
            raise BadRequest(f"The field {name} is not a number.")
        return int(text) if text else None

    def rounds(self) -> list[Round]:
        """The rounds that the visitor may see: drafts are for staff alone."""
        rounds = self.event.rounds.select_related("stage")
        return list(rounds if self.actor.is_staff else rounds.exclude(published=None))

    def has_seen(self, stamp: object) -> bool:
        """Whether this is a poll from a page that already shows `stamp`."""
        return self.request.GET.get("seen") == str(stamp) and "HX-Request" in self.request.headers

    def render(self, template: str, **context: Any) -> HttpResponse:
        shared = {
            "event": self.event,
            "event_url": self.event.get_absolute_url(),
            "actor": self.actor,
            "sees_lists": self.actor.may_see_lists(self.event),
        }
        return render(self.request, f"events/{template}.html", shared | context)

    def redirect(self, name: str, *args: object) -> HttpResponse:
        return redirect(f"events:{name}", self.event.slug, *args)

    @contextmanager
    def attempt(self, form: forms.BaseForm | None = None, field: str | None = None) -> Iterator[None]:
        """Show a service's refusal on the form, which keeps what was typed, or else on the next page."""
        try:
            yield
        except Refused as refusal:
            if form is None:
                messages.error(self.request, str(refusal))
            else:
                form.add_error(field, forms.ValidationError(list(refusal.args)))

    def say(self, text: str) -> None:
        messages.success(self.request, text)


def unchanged() -> HttpResponse:
    return HttpResponse(status=204)


def event_page(view: Callable[Concatenate[Visit, P], HttpResponse]) -> View:
    """A private event looks to outsiders like no event at all."""

    @wraps(view)
    def page(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        event = get_object_or_404(Event, slug=slug)
        actor = actor_of(request, event)
        if not actor.may_view(event):
            raise Http404
        response = view(Visit(request, event, actor), *args, **kwargs)
        add_never_cache_headers(response)
        return response

    return page


def event_action(view: Callable[Concatenate[Visit, P], HttpResponse]) -> View:
    return require_POST(event_page(view))
