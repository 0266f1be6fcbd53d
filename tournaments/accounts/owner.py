"""The site's first account, made through a link that `topcut serve` prints."""

from datetime import timedelta

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db import connection, transaction

from tournaments.accounts.models import User
from tournaments.errors import Refused

LINK_LIFE = timedelta(days=7)


def has_owner() -> bool:
    return User.objects.filter(is_superuser=True).exists()


def require_another_owner(leaving: User) -> None:
    """Call this in the transaction that deletes the account, so that two owners cannot both leave at once."""
    if leaving.is_superuser:
        owners = User.objects.filter(is_superuser=True, is_active=True).order_by("pk")
        if connection.in_atomic_block:
            owners = owners.select_for_update(no_key=True)
        if all(owner == leaving for owner in owners):
            raise Refused(
                "You are this site's only owner. Make another first, with the command topcut createsuperuser."
            )


def owner_link() -> str:
    """The path of a page that creates the owner's account. It stops working once there is an owner."""
    # Not `reverse`, which would load every view of the site into the command that prints this.
    return f"/accounts/owner/{_signer().sign('owner').removeprefix('owner.')}/"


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
