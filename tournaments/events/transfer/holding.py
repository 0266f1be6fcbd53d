"""Keeping uploaded files between a preview and the import. A person has one set at a time, for a day at most."""

import secrets
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from django.conf import settings

from tournaments.accounts.models import User
from tournaments.events.services.writing import Refused
from tournaments.files.zips import File

KEPT_SECONDS = 24 * 3600
Held = dict[str, list[File]]  # by the form's field


def _folder() -> Path:
    folder: Path = settings.DATA_FOLDER / "previews"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def hold(user: User, files: Held) -> str:
    for path in _folder().iterdir():
        with suppress(FileNotFoundError):
            if path.name.startswith(f"{user.pk}-") or path.stat().st_mtime < time.time() - KEPT_SECONDS:
                path.unlink()
    key = secrets.token_hex(16)
    (_folder() / f"{user.pk}-{key}").write_bytes(msgspec.msgpack.encode(files))
    return key


def held(user: User, key: str) -> Held:
    if key.isascii() and key.isalnum() and len(key) <= 32:
        with suppress(FileNotFoundError):
            return msgspec.msgpack.decode((_folder() / f"{user.pk}-{key}").read_bytes(), type=Held)
    raise Refused("That preview has expired, or a later one has taken its place. Choose the files again.")
