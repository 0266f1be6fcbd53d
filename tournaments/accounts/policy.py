"""What the site's owner decides: whether anyone can sign up, and who may create events."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from tournaments.accounts.models import Policy, User


def may_create_events(user: User | AnonymousUser) -> bool:
    """For a visitor who has not signed in, whether any account would do."""
    if isinstance(user, User) and (not user.is_active or user.is_superuser or user.creates_events):
        return user.is_active
    return Policy.current().anyone_creates_events


def require_event_creator(user: User) -> None:
    if not may_create_events(user):
        raise PermissionDenied("On this site, only the people whom its owner picks can create events. Ask the owner.")


def require_owner(user: User | AnonymousUser) -> None:
    if not (user.is_active and user.is_superuser):
        raise PermissionDenied("Only the site's owner can do that.")


def set_policy(*, owner: User, open_sign_up: bool, anyone_creates_events: bool) -> None:
    require_owner(owner)
    chosen = {"open_sign_up": open_sign_up, "anyone_creates_events": anyone_creates_events}
    Policy.objects.update_or_create(pk=1, defaults=chosen)


def pick_creator(*, owner: User, user: User, picked: bool) -> None:
    """Somebody who is no longer picked still runs the events that they have."""
    require_owner(owner)
    user.creates_events = picked
    user.save(update_fields=["creates_events"])


def offers(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    """For every template, so that no page offers what would be refused. Only a page that asks pays for a query."""
    return {
        "may_create_events": lambda: may_create_events(request.user),
        "sign_up_is_open": lambda: Policy.current().open_sign_up,
        "sends_email": lambda: settings.SENDS_EMAIL,
    }
