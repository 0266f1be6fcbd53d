"""Keeping bytes for a later request or for a worker, in the database, since they may share no disk.

A parcel is stored and read a piece at a time, so its size bears neither on memory nor on other writers.
"""

import io
from datetime import timedelta
from itertools import count
from tempfile import SpooledTemporaryFile
from typing import IO

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.jobs.models import Parcel, random_key
from tournaments.jobs.pacing import short_transaction

KEPT_FOR = timedelta(days=1)
PIECE_BYTES = 2**19


def leave(owner: str, content: bytes | IO[bytes]) -> str:
    """Replace the owner's parcel, and return the key that collects the new one."""
    file, key, now = io.BytesIO(content) if isinstance(content, bytes) else content, random_key(), timezone.now()
    piece = file.read(PIECE_BYTES)
    for number in count():
        following = file.read(PIECE_BYTES)
        with short_transaction():
            Parcel.objects.create(owner=owner, key=key, number=number, is_last=not following, left=now, content=piece)
        if not (piece := following):
            break
    _delete(Parcel.objects.filter(owner=owner, left__lte=now).exclude(key=key))
    return key


def open_parcel(owner: str, key: str) -> IO[bytes] | None:
    """A temporary copy, for the caller to close. None if the parcel has expired or been replaced."""
    if not (key.isascii() and key.isalnum()):
        return None
    pieces = Parcel.objects.filter(owner=owner, key=key, left__gte=timezone.now() - KEPT_FOR)
    copy, number = SpooledTemporaryFile(2 * PIECE_BYTES), 0  # noqa: SIM115
    while piece := pieces.filter(number=number).first():
        copy.write(piece.content)
        if piece.is_last:
            copy.seek(0)
            return copy
        number += 1
    copy.close()
    return None


def collect(owner: str, key: str) -> bytes | None:
    if (file := open_parcel(owner, key)) is None:
        return None
    with file:
        return file.read()


def forget(owner: str) -> None:
    _delete(Parcel.objects.filter(owner=owner))


def forget_old() -> None:
    _delete(Parcel.objects.filter(left__lt=timezone.now() - KEPT_FOR))


def _delete(pieces: QuerySet[Parcel]) -> None:
    for pk in list(pieces.values_list("pk", flat=True)):
        with short_transaction():
            Parcel.objects.filter(pk=pk).delete()
