"""What the pages of every app do: read a request's fields, show a service's refusal, and send a file."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.http import content_disposition_header

from tournaments.errors import Refused, Stale


def posted(request: HttpRequest) -> Any:
    """A form's data, or None for a form not yet sent."""
    return request.POST if request.method == "POST" else None


def whole_number(text: str) -> int | None:
    """None for anything but plain digits that a database can hold."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 16 else None


def numbers(sent: QueryDict, name: str) -> list[int]:
    """The ids in hidden fields, buttons or tick boxes."""
    if any(whole_number(text) is None for text in sent.getlist(name)):
        raise BadRequest(f"The field {name} is not a number.")
    return [*map(int, sent.getlist(name))]


def number(request: HttpRequest, name: str) -> int:
    if not (found := numbers(request.POST, name)):
        raise BadRequest(f"The field {name} is missing.")
    return found[-1]


def form_digest(request: HttpRequest) -> str:
    """Each rendering of a page masks the CSRF token anew, so equal data can only be the same form, sent twice."""
    return hashlib.sha256(repr((request.path, sorted(request.POST.lists()))).encode()).hexdigest()


@contextmanager
def attempt(request: HttpRequest, form: forms.BaseForm | None = None, field: str | None = None) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        show_refusal(request, refusal, form, field)


def show_refusal(request: HttpRequest, refusal: Refused, form: forms.BaseForm | None, field: str | None) -> None:
    """On the form, which keeps what was typed, or else on the next page."""
    if form is None:
        messages.error(request, str(refusal))
        return
    form.add_error(field, forms.ValidationError(list(refusal.args)))
    if isinstance(refusal, Stale):
        # Whoever has now been told of the other change may send the form again.
        marks = [name for name in ("version", "based_on") if name in form.fields]
        form.data = {name: form.data.get(name) for name in form.data} | {name: form[name].initial for name in marks}


def attachment(name: str, content_type: str, content: bytes | str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name) or ""}
    return HttpResponse(content, content_type, headers=headers)
