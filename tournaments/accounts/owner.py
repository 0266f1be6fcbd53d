"""The site's first account, made through a link that `topcut serve` prints."""

from datetime import timedelta

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db import connection, transaction
from django.urls import reverse

from tournaments.accounts.models import User

LINK_LIFE = timedelta(days=7)


def has_owner() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def owner_link() -> str:
    """The path of a page that creates the owner's account. It stops working once there is an owner."""
    return reverse("account_owner", args=[_signer().sign("owner").removeprefix("owner.")])


def opens_site(token: str) -> bool:
    try:
        _signer().unsign(f"owner.{token}", max_age=LINK_LIFE)
    except signing.BadSignature:
        return False
    return not has_owner()


@transaction.atomic
def create_owner(*, token: str, username: str, password: str) -> User:
    if connection.vendor == "postgresql":
        # There is no row to lock yet. SQLite lets in one writer at a time by itself.
        with connection.cursor() as cursor:
            cursor.execute(f"LOCK TABLE {User._meta.db_table} IN SHARE ROW EXCLUSIVE MODE")
    if not opens_site(token):
        raise PermissionDenied("This link no longer works.")
    return User.objects.create_superuser(username=username, password=password)


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="topcut.owner", sep=".")
