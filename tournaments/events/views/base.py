"""What every page of an event starts from: the event, who is looking, and the ways to answer."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Viewer, actor_of
from tournaments.events.models import Case, Match, Question, Receipt
from tournaments.events.queries import lookups
from tournaments.events.services.base import writing
from tournaments.prepared import first

P = ParamSpec("P")
Row = TypeVar("Row")
View = Callable[..., HttpResponse]


@dataclass
class Visit(Viewer):
    request: HttpRequest
    refused: bool = False

    @property
    def posted(self) -> Any:
        """A form's data, or None for a form not yet sent."""
        return self.request.POST if self.request.method == "POST" else None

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
        if text and not (text.isascii() and text.removeprefix("-").isdecimal() and len(text) < 16):
            raise BadRequest(f"The field {name} is not a number.")
        return int(text) if text else None

    def match(self, match_id: int) -> Match:
        match = first(lookups.match(match_id))
        if not match or match.round.event_id != self.event.pk or not (match.round.published or self.actor.is_staff):
            raise Http404
        return match

    def questions(self) -> list[Question]:
        return self._any("questions", lookups.questions)

    def _any(self, things: str, lookup: Callable[[int], list[Row]]) -> list[Row]:
        """A request that writes may have made some since the event was read."""
        return lookup(self.event.pk) if self.request.method == "POST" or lookups.may_have(self.event, things) else []

    def has_seen(self, stamp: object) -> bool:
        """Whether this is a poll from a page that already shows `stamp`."""
        return self.request.GET.get("seen") == str(stamp) and "HX-Request" in self.request.headers

    def render(self, template: str, **context: Any) -> HttpResponse:
        shared = {
            "event": self.event,
            "actor": self.actor,
            "sees_lists": self.actor.may_see_lists(self.event),
            "open_cases": lambda: Case.objects.filter(match__round__event=self.event, closed=None).count(),
            "cards_notice": lambda: self.event.rulebook.notice,
            "has_cut": lambda: bool(self._any("cut", lookups.cut)),
            "announcements": lambda: self._any("announcements", lookups.announcements),
        }
        return render(self.request, f"events/{template}.html", shared | context)

    def redirect(self, name: str, *args: object) -> HttpResponse:
        """To that page, unless the form names the page of this event that it was sent from."""
        back = self.request.POST.get("back", "")
        if back.startswith(self.event.get_absolute_url()) and url_has_allowed_host_and_scheme(back, None):
            return HttpResponseRedirect(back)
        return redirect(f"events:{name}", self.event.slug, *args)

    @contextmanager
    def attempt(self, form: forms.BaseForm | None = None, field: str | None = None) -> Iterator[None]:
        """Show a service's refusal on the form, which keeps what was typed, or else on the next page."""
        try:
            yield
        except Unconfirmed:
            raise
        except Refused as refusal:
            self.refused = True
            if form is None:
                messages.error(self.request, str(refusal))
            else:
                form.add_error(field, forms.ValidationError(list(refusal.args)))
                if isinstance(refusal, Stale):
                    _bring_up_to_date(form)

    def say(self, text: str) -> None:
        messages.success(self.request, text)


def _bring_up_to_date(form: forms.BaseForm) -> None:
    """Whoever has now been told of the other change may send the form again."""
    marks = [name for name in ("version", "based_on") if name in form.fields]
    form.data = {name: form.data.get(name) for name in form.data} | {name: form[name].initial for name in marks}


def unchanged() -> HttpResponse:
    return HttpResponse(status=204)


def event_page(view: Callable[Concatenate[Visit, P], HttpResponse]) -> View:
    """A private event looks to outsiders like no event at all."""

    @wraps(view)
    def page(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if (event := first(lookups.event(slug))) is None:
            raise Http404
        visit = Visit(event, actor_of(request, event), request)
        if not visit.actor.may_view(event):
            raise Http404
        with timezone.override(event.time_zone):
            try:
                response = _once(visit, partial(view, visit, *args, **kwargs))
            except Unconfirmed as warnings:
                fields = [(name, value) for name, values in request.POST.lists() for value in values]
                response = visit.render("confirm", warnings=warnings.args, fields=fields)
        add_never_cache_headers(response)
        return response

    return page


def event_action(view: Callable[Concatenate[Visit, P], HttpResponse]) -> View:
    return require_POST(event_page(view))


def _once(visit: Visit, answer: Callable[[], HttpResponse]) -> HttpResponse:
    """A form that is sent again leads where it led the first time, and does nothing.

    Each rendering of a page masks the CSRF token anew, so equal data can only be the same form, sent twice.
    """
    request = visit.request
    if "csrfmiddlewaretoken" not in request.POST or request.FILES:
        return answer()
    digest = hashlib.sha256(repr((request.path, sorted(request.POST.lists()))).encode()).hexdigest()
    with writing(visit.event, visit.actor):
        if receipt := first(lookups.receipt(digest)):
            return HttpResponseRedirect(receipt.location)
        response = answer()
        if isinstance(response, HttpResponseRedirect) and not visit.refused:
            Receipt.objects.create(pk=digest, location=response.url)
    return response
