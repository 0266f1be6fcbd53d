"""Keeping uploaded files between a preview and the import. A person has one set at a time, for a day at most."""

from contextlib import suppress

import msgspec

from tournaments.accounts.models import User
from tournaments.cards.deck_links import Fetched
from tournaments.errors import Refused
from tournaments.files.uploads import Upload, read_upload
from tournaments.files.zips import File, loose_files, write_zip
from tournaments.jobs import parcels
from tournaments.play.logs import intake


class Held(msgspec.Struct):
    purpose: str  # so that files sent for one page cannot be confirmed on another
    files: list[File]
    linked: dict[str, Fetched] = {}  # fetched once, so that what is stored is what was previewed
    records: list[File] = []  # replays of other programs, without their chat

    def read(self, encoding: str) -> Upload:
        upload = read_upload(self.files, encoding) if self.files else Upload()
        if records := _records_among(upload.unknown):
            # Chat is never stored, not even while a preview waits.
            others = [file for file in loose_files(self.files) if file.name not in records]
            self.files = [File("Upload.zip", write_zip(others))] if others else []
            self.records += records.values()
            upload.events = [found for found in upload.events if found.name not in records]
        upload.logs += self.records
        upload.titles |= {file.name: "A game's replay" for file in self.records}
        return upload


def _records_among(files: list[File]) -> dict[str, File]:
    budget, records = intake.Budget(), {}
    for name, content in files:
        with suppress(intake.TooLarge):
            if not budget.is_spent and (log := intake.take(content, budget)).content and log.is_record:
                records[name] = File(name, bytes(log.content))
    return records


def hold(user: User, upload: Held) -> str:
    return parcels.leave(f"preview {user.pk}", msgspec.msgpack.encode(upload))


def held(user: User, key: str, purpose: str) -> Held:
    content = parcels.collect(f"preview {user.pk}", key)
    # What an earlier version of the site left does not decode.
    with suppress(msgspec.DecodeError):
        if content and (upload := msgspec.msgpack.decode(content, type=Held)).purpose == purpose:
            return upload
    raise Refused("That preview has expired, or a later one has taken its place. Choose the files again.")
