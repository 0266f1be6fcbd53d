"""Keeping uploaded files between a preview and the import. A person has one set at a time, for a day at most."""

import msgspec

from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.files.zips import File
from tournaments.jobs import parcels

Held = dict[str, list[File]]  # by the form's field


def hold(user: User, files: Held) -> str:
    return parcels.leave(f"preview {user.pk}", msgspec.msgpack.encode(files))


def held(user: User, key: str) -> Held:
    if (content := parcels.collect(f"preview {user.pk}", key)) is None:
        raise Refused("That preview has expired, or a later one has taken its place. Choose the files again.")
    return msgspec.msgpack.decode(content, type=Held)
