"""Topcut's archive: a zip that holds a whole event, for another site to import.

Entries are named by their place in `Archive.entries`, and members by their place among all members, from 0. Nothing
in it stands for a person or vouches for a log: it has no accounts, private links, verdicts or levels of evidence.
"""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from tournaments.files.limits import MOST_BYTES, MOST_PLAYERS, MOST_ROUNDS, MOST_ROWS, MOST_SEATS, check_limit
from tournaments.files.recorded import Remark, UnreadableFile
from tournaments.files.text import check_outline
from tournaments.files.zips import File, is_zip, names_in_zip, unzip, write_zip

VERSION = 1
MAIN_FILE, RESULTS_FILE, CARDS_FILE = "topcut.json", "results.csv", "cards"

Index = Annotated[int, Meta(ge=0)]
Small = Annotated[int, Meta(ge=0, lt=2**15)]
Number = Annotated[int, Meta(ge=1, le=30_000)]
Large = Annotated[int, Meta(ge=0, lt=2**31)]
Word = Annotated[str, Meta(max_length=20)]
Label = Annotated[str, Meta(max_length=200)]
Text = Annotated[str, Meta(max_length=300_000)]
Moment = Annotated[datetime, Meta(tz=True)]
Cards = Annotated[dict[Label, dict[Annotated[str, Meta(max_length=400)], Small]], Meta(max_length=20)]


class _Part(msgspec.Struct, omit_defaults=True):
    """Unknown keys are passed over, so that a later version can add some."""


class Registration(_Part):
    side: Word = ""
    from_round: Small = 1
    cards: Cards | None = None
    text: Text = ""
    archetype: Label = ""


class Question(_Part):
    label: Annotated[str, Meta(min_length=1, max_length=120)]
    required: bool = False
    shown_to: Literal["staff", "opponents"] = "staff"


class Member(_Part):
    name: Annotated[str, Meta(min_length=1, max_length=120)]
    decks: Annotated[list[Registration], Meta(max_length=2 * MOST_ROUNDS)] = []
    answers: list[Label] = []  # in the order of `Archive.questions`; empty for no answer


class Published(_Part):
    """An entry's line in the standings that the event's own platform published."""

    place: Large | None = None
    rank: Large | None = None  # in the Swiss
    points: Annotated[int, Meta(gt=-(2**15), lt=2**15)] | None = None
    record: tuple[Small, Small, Small] | None = None  # wins, losses and draws


class Adjustment(_Part):
    points: Annotated[int, Meta(gt=-(2**15), lt=2**15)]
    reason: Label
    round_number: Small = 0


class Entry(_Part):
    name: Annotated[str, Meta(min_length=1, max_length=256)]
    members: list[Member]
    tiebreak: Large
    status: Literal["active", "waiting", "dropped", "disqualified"] = "active"
    checked_in: bool = False
    group: Annotated[str, Meta(max_length=60)] = ""
    awarded_byes: Small = 0
    fixed_table: Large | None = None
    published: Published | None = None
    paid: bool = False
    pod: Number | None = None
    seat: Number | None = None
    adjustments: Annotated[list[Adjustment], Meta(max_length=100)] = []


class Line(_Part):
    entry: Index
    side: Word = ""
    wins: Small = 0
    losses: Small = 0
    draws: Small = 0
    points: Annotated[int, Meta(gt=-(2**15), lt=2**15)] = 0
    place: Annotated[int, Meta(ge=1, le=MOST_SEATS)] | None = None


class Game(_Part):
    winner: Index | None = None
    kind: Word = "played"
    starter: Index | None = None


class Swap(_Part):
    member: Index
    game_number: Annotated[int, Meta(ge=1, le=9)]
    cards: Cards


class Log(_Part):
    file: Label
    game_number: Annotated[int, Meta(ge=1, le=9)]
    sender: Index | None = None
    seating: Annotated[list[Index], Meta(max_length=MOST_SEATS)] = []
    accepted: bool = False
    partial: bool = False
    simulated: bool = False
    link: Annotated[str, Meta(max_length=500, pattern="^(https?://|$)")] = ""


class Case(_Part):
    kind: Literal["call", "dispute"]
    raised_by: Index | None = None
    text: Text = ""
    closed: bool = False
    judge: Label = ""
    ruling: Text = ""


class Match(_Part):
    lines: Annotated[list[Line], Meta(min_length=1, max_length=MOST_SEATS)]
    table: Large | None = None
    slot: Small | None = None
    status: Literal["open", "reported", "disputed", "confirmed"] = "confirmed"
    in_order: bool = False
    games: Annotated[list[Game], Meta(max_length=9)] = []
    why: Annotated[str, Meta(max_length=300)] = ""
    by_hand: bool = False
    extension: Small = 0
    deadline: Moment | None = None
    agreed_time: Moment | None = None
    agreed_by: Index | None = None
    chooser: Index | None = None
    reporter: Index | None = None
    dispute: Text = ""
    swaps: Annotated[list[Swap], Meta(max_length=9 * MOST_SEATS)] = []
    logs: Annotated[list[Log], Meta(max_length=200)] = []
    cases: Annotated[list[Case], Meta(max_length=200)] = []


class Round(_Part):
    matches: list[Match]
    published: bool = True
    seed: Large | None = None
    deadline: Moment | None = None


class Stage(_Part):
    settings: dict[str, Any]
    rounds: Annotated[list[Round], Meta(max_length=MOST_ROUNDS)] = []
    seeds: list[Index] = []
    places: list[Index] = []


class Penalty(_Part):
    entry: Index
    level: Word
    round_number: Small
    infraction: Label = ""
    note: Text = ""
    judge: Label = ""
    served_in: Small | None = None  # the round in which a loss was applied


class Archive(_Part):
    topcut_archive: int
    source: Annotated[str, Meta(min_length=1, max_length=64)]
    settings: dict[str, Any]
    entries: Annotated[list[Entry], Meta(max_length=MOST_PLAYERS)]
    stages: Annotated[list[Stage], Meta(min_length=1, max_length=2)]
    penalties: Annotated[list[Penalty], Meta(max_length=MOST_PLAYERS)] = []
    announcements: Annotated[list[Annotated[str, Meta(max_length=500)]], Meta(max_length=1_000)] = []
    questions: list[Question] = []
    round_taken_back: Small = 0
    files: dict[str, bytes] = {}  # the logs and the card set, which lie beside the JSON in the zip

    @property
    def rounds(self) -> list[Round]:
        return [each for stage in self.stages for each in stage.rounds]

    @property
    def matches(self) -> list[Match]:
        return [match for each in self.rounds for match in each.matches]

    @property
    def members(self) -> list[Member]:
        return [member for entry in self.entries for member in entry.members]


class _Version(msgspec.Struct):
    topcut_archive: int


def is_archive(content: bytes) -> bool:
    return is_zip(content) and MAIN_FILE in names_in_zip(content)


def write_archive(archive: Archive, for_people: Iterable[File] = ()) -> bytes:
    main = File(MAIN_FILE, msgspec.json.encode(msgspec.structs.replace(archive, files={})))
    return write_zip([main, *for_people, *(File(*each) for each in archive.files.items())])


def read_archive(content: bytes) -> Archive:
    return archive_in(dict(unzip(content)))


def archive_in(files: dict[str, bytes]) -> Archive:
    """Only the shape is checked here. Whether the parts fit each other and the site is for the importer to ask."""
    main = files[MAIN_FILE].removeprefix(b"\xef\xbb\xbf")
    check_limit(len(main), 2 * MOST_BYTES, f"bytes in {MAIN_FILE}")
    check_outline(main.decode("latin-1"))
    # PostgreSQL stores no NUL. An escaped backslash may be followed by anything.
    if b"\\u0000" in main.replace(b"\\\\", b""):
        raise UnreadableFile(Remark(MAIN_FILE, "some text holds a NUL character."))
    try:
        if (version := msgspec.json.decode(main, type=_Version).topcut_archive) != VERSION:
            raise UnreadableFile(f"the archive is of version {version}, and this site reads {VERSION}. Update Topcut.")
        archive = msgspec.json.decode(main, type=Archive)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise UnreadableFile(Remark(MAIN_FILE, f"the archive is damaged: {error}.")) from error
    check_limit(len(archive.matches), MOST_ROWS, "tables")
    archive.files = files
    return archive
