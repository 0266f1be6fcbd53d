"""Keeping bytes for a later request or for a worker, in the database, since they may share no disk.

A file is stored and read a piece at a time, so its size bears neither on memory nor on other writers.
"""

import io
from datetime import timedelta
from itertools import count
from tempfile import SpooledTemporaryFile
from typing import IO

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.jobs.models import FilePiece, random_key
from tournaments.jobs.pacing import short_transaction

KEPT_FOR = timedelta(days=1)
PIECE_BYTES = 2**19


def save(owner: str, content: bytes | IO[bytes]) -> str:
    """Replace the owner's file, and return the key that reads the new one."""
    file, key, now = io.BytesIO(content) if isinstance(content, bytes) else content, random_key(), timezone.now()
    piece = file.read(PIECE_BYTES)
    for number in count():
        following = file.read(PIECE_BYTES)
        with short_transaction():
            FilePiece.objects.create(
                owner=owner, key=key, number=number, is_last=not following, left=now, content=piece
            )
        if not (piece := following):
            break
    _delete_pieces(FilePiece.objects.filter(owner=owner, left__lte=now).exclude(key=key))
    return key


def open_file(owner: str, key: str) -> IO[bytes] | None:
    """A temporary copy, for the caller to close. None if the file has expired or been replaced."""
    if not (key.isascii() and key.isalnum()):
        return None
    pieces = FilePiece.objects.filter(owner=owner, key=key, left__gte=timezone.now() - KEPT_FOR)
    copy, number = SpooledTemporaryFile(2 * PIECE_BYTES), 0  # noqa: SIM115
    while piece := pieces.filter(number=number).first():
        copy.write(piece.content)
        if piece.is_last:
            copy.seek(0)
            return copy
        number += 1
    copy.close()
    return None


def read(owner: str, key: str) -> bytes | None:
    if (file := open_file(owner, key)) is None:
        return None
    with file:
        return file.read()


def delete(owner: str) -> None:
    _delete_pieces(FilePiece.objects.filter(owner=owner))


def delete_old() -> None:
    _delete_pieces(FilePiece.objects.filter(left__lt=timezone.now() - KEPT_FOR))


def _delete_pieces(pieces: QuerySet[FilePiece]) -> None:
    for pk in list(pieces.values_list("pk", flat=True)):
        with short_transaction():
            FilePiece.objects.filter(pk=pk).delete()
