"""Keeping uploaded files between a preview and the import. A person has one set at a time, for a day at most."""

from contextlib import suppress

import msgspec

from tournaments.accounts.models import User
from tournaments.cards.deck_links import FetchedDeck
from tournaments.errors import Refused
from tournaments.files.limits import MOST_ZIPPED_BYTES
from tournaments.files.uploads import Upload, read_upload
from tournaments.files.zips import File, loose_files, unpacked_files, write_zip
from tournaments.jobs import progress, temporary_files
from tournaments.play.logs import intake

JSON_ALLOWANCE = 10


class PendingUpload(msgspec.Struct):
    purpose: str  # so that files sent for one page cannot be confirmed on another
    files: list[File]
    linked: dict[str, FetchedDeck] = {}  # fetched once, so that what is stored is what was previewed
    records: list[File] = []  # replays of other programs, without their chat

    def is_within(self, most_table_bytes: int) -> bool:
        """Whether a request can read it, in a few tenths of a second. A byte of JSON is less work than a table's."""
        contents = unpacked_files([*self.files, *self.records], JSON_ALLOWANCE * most_table_bytes)
        if contents is None:
            return False
        return sum(len(each) for each in contents if not each.lstrip().startswith((b"{", b"["))) <= most_table_bytes

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @classmethod
    def decode(cls, content: bytes) -> "PendingUpload":
        return msgspec.msgpack.decode(content, type=cls)

    def read(self, encoding: str) -> Upload:
        upload = read_upload(self.files, encoding) if self.files else Upload()
        if records := _records_among(upload.unknown):
            # Chat is not kept while a preview waits.
            others = [file for file in loose_files(self.files) if file.name not in records]
            self.files = [File("Upload.zip", write_zip(others))] if others else []
            self.records += records.values()
            upload.events = [found for found in upload.events if found.name not in records]
        upload.logs += self.records
        upload.titles |= {file.name: "A game's replay" for file in self.records}
        return upload


def _records_among(files: list[File]) -> dict[str, File]:
    budget, records = intake.Budget(MOST_ZIPPED_BYTES), {}
    for name, content in progress.each(files, "Reading the replays"):
        with suppress(intake.TooLarge):
            if not budget.is_spent and (log := intake.take(content, budget)).content and log.is_record:
                records[name] = File(name, bytes(log.content))
    return records


def hold(user: User, upload: PendingUpload) -> str:
    return temporary_files.save(f"preview {user.pk}", upload.encode())


def held(user: User, key: str, purpose: str) -> PendingUpload:
    content = temporary_files.read(f"preview {user.pk}", key)
    # What an earlier version of the site left does not decode.
    with suppress(msgspec.DecodeError):
        if content and (upload := PendingUpload.decode(content)).purpose == purpose:
            return upload
    raise Refused("That preview has expired, or a later one has taken its place. Choose the files again.")
