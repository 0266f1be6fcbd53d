"""Keeping bytes from one request to a later one, in the database, since web servers may share no disk."""

import secrets
from datetime import timedelta

from django.utils import timezone

from tournaments.jobs.models import Parcel

KEPT_FOR = timedelta(days=1)


def leave(owner: str, content: bytes) -> str:
    """Replace the owner's parcel, and return the key that collects the new one."""
    parcel = Parcel(owner=owner, key=secrets.token_hex(16), content=content, left=timezone.now())
    replaced = ["key", "content", "left"]
    Parcel.objects.bulk_create([parcel], update_conflicts=True, unique_fields=["owner"], update_fields=replaced)
    return parcel.key


def collect(owner: str, key: str) -> bytes | None:
    if not (key.isascii() and key.isalnum()):
        return None
    parcel = Parcel.objects.filter(owner=owner, key=key, left__gte=timezone.now() - KEPT_FOR).first()
    return bytes(parcel.content) if parcel else None


def forget_old() -> None:
    old = Parcel.objects.filter(left__lt=timezone.now() - KEPT_FOR)
    if old.exists():
        old.delete()
