"""Links with which the owner lets people sign up while sign-up is closed."""

import secrets
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone

from tournaments.accounts.models import Invitation, User
from tournaments.accounts.policy import require_owner
from tournaments.accounts.tokens import digest_of

LIFE = timedelta(days=7)


def open_invitations(token: str | None = None) -> QuerySet[Invitation]:
    usable = Invitation.objects.filter(places__gt=0, expires__gt=timezone.now()).order_by("pk")
    return usable if token is None else usable.filter(digest=digest_of(token))


def invite(*, owner: User, note: str, places: int = 1) -> str:
    """The path of a page that makes that many accounts."""
    require_owner(owner)
    Invitation.objects.exclude(pk__in=open_invitations()).delete()
    token = secrets.token_urlsafe(24)
    Invitation.objects.create(note=note, digest=digest_of(token), places=places, expires=timezone.now() + LIFE)
    return reverse("account_invitation", args=[token])


def withdraw_invitation(*, owner: User, invitation: Invitation) -> None:
    require_owner(owner)
    invitation.delete()


def accept_invitation(*, token: str, username: str, password: str) -> User | None:
    """None if the username has been taken meanwhile, which leaves the place free."""
    user = User(username=User.normalize_username(username))
    # Hashing is slow on purpose, so it comes before the lock.
    user.set_password(password)
    try:
        with transaction.atomic():
            if not open_invitations(token).update(places=F("places") - 1):
                raise PermissionDenied("This invitation no longer works. Ask the site's owner for another.")
            user.save()
    except IntegrityError:
        return None
    return user
