"""What the pages of regulars and seasons share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, QueryDict

from tournaments.accounts.models import User
from tournaments.errors import Refused


def user_of(request: HttpRequest) -> User:
    """On a page that asks its visitor to sign in."""
    assert isinstance(request.user, User)
    return request.user


def numbers(request: HttpRequest, name: str, sent: QueryDict | None = None) -> list[int]:
    """The ids in hidden fields, buttons or tick boxes."""
    texts = (request.POST if sent is None else sent).getlist(name)
    if not all(text.isascii() and text.isdecimal() and len(text) < 16 for text in texts):
        raise BadRequest(f"The field {name} is not a number.")
    return [*map(int, texts)]


def number(request: HttpRequest, name: str) -> int:
    if not (found := numbers(request, name)):
        raise BadRequest(f"The field {name} is missing.")
    return found[-1]


@contextmanager
def attempt(request: HttpRequest, form: forms.BaseForm | None = None) -> Iterator[None]:
    """Show a service's refusal on the form, which keeps what was typed, or else on the next page."""
    try:
        yield
    except Refused as refusal:
        if form is None:
            messages.error(request, str(refusal))
        else:
            form.add_error(None, str(refusal))
