"""Every write to a player's replays. Each takes the player's row lock, so two never cross."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.db.models import QuerySet, Sum
from django.utils import timezone

import engine
from analytics.replays.models import SentReplay, new_stamp
from analytics.replays.queries import own_handles, with_records
from analytics.tasks import count_shared_replays
from engine import Deck
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.files import name_key
from tournaments.files.zips import File, is_folder, is_meant, names_in_zip
from tournaments.jobs import progress, task, wake
from tournaments.play.logs import intake, records, verification
from tournaments.play.logs.fitting_lists import cards_lacking
from tournaments.play.models import GameLog
from tournaments.play.recorded_games import RecordedGame

State = SentReplay.State

# Some 20,000 replays. It is there so that one account cannot fill the disk.
MOST_BYTES_AN_ACCOUNT = 2**30
LEAST_BYTES_A_FILE = 20_000
NOT_REPLAYS = {
    GameLog.Kind.LOG: "This is a Topcut log, and only replays from other programs count here.",
    GameLog.Kind.TEXT: "This is a text log, which shows neither hand. Send the game's replay instead.",
}


@dataclass
class UploadOutcome:
    """What became of the files of one upload."""

    new: int = 0
    known: int = 0


@contextmanager
def _locked(user_id: int) -> Iterator[QuerySet[SentReplay]]:
    with transaction.atomic():
        list(User.objects.select_for_update(no_key=True).filter(pk=user_id).values_list("pk"))
        yield SentReplay.objects.filter(user=user_id)


def send_replays(*, user: User, files: Sequence[File], shared: bool) -> UploadOutcome:
    """Store each file without its chat, for a worker to read."""
    own, delivery = SentReplay.objects.filter(user=user), UploadOutcome()
    room = MOST_BYTES_AN_ACCOUNT - own.aggregate(used=Sum("size", default=0))["used"]
    total = sum(map(files_in, files))
    for name, file in ((part.name or name, part) for name, content in files for part in intake.unpack(content)):
        progress.report("Storing the replays", delivery.new + delivery.known, total)
        file_hash = hashlib.sha256(file.content or f"{name} {file.error}".encode(errors="replace")).hexdigest()
        if own.filter(file_hash=file_hash).exists():
            delivery.known += 1
            continue
        log = _replay_in(file)
        size = max(len(log.content), LEAST_BYTES_A_FILE)
        if (room := room - size) < 0:
            raise Refused(f"Your replays fill the {MOST_BYTES_AN_ACCOUNT >> 20:,} MB that an account has. Delete some.")
        with _locked(user.pk):
            if own.filter(file_hash=file_hash).exists():
                continue
            log.verdict = "" if log.content else "unreadable"
            log.save()
            sent = own.create(
                user=user,
                log=log,
                name=intake.printable(name),
                file_hash=file_hash,
                size=size,
                shared=shared,
                state=State.LEFT_OUT if log.verdict else State.WAITING,
            )
            if not log.verdict:
                wake(read_replay, sent.pk)
        delivery.new += 1
    return delivery


def files_in(file: File) -> int:
    return sum(map(is_meant, names_in_zip(file.content))) if is_folder(file.content) else 1


def _replay_in(file: engine.RecordFile) -> GameLog:
    try:
        log = intake.take_unpacked(file)
    except intake.TooLarge as refusal:
        return intake.unreadable(str(refusal))
    is_other = log.content and log.kind != GameLog.Kind.REPLAY
    return intake.unreadable(NOT_REPLAYS[GameLog.Kind(log.kind)]) if is_other else log


def _unread() -> QuerySet[SentReplay]:
    crashed = GameLog.objects.filter(crashed=True)
    return SentReplay.objects.filter(state=State.WAITING) | SentReplay.objects.filter(log__in=crashed)


def _keep_crash(replay_id: int) -> None:
    if sent := _unread().filter(pk=replay_id, log__crashed=False).select_related("log").first():
        verification.mark_crashed(sent.log)
        _keep_findings(sent)


@task(queue="verify", pending=lambda: _unread().order_by("pk").values_list("pk"), on_failure=_keep_crash)
def read_replay(replay_id: int) -> None:
    if sent := _unread().filter(pk=replay_id).select_related("log").first():
        records.check_alone(sent.log)
        _keep_findings(sent)


def _keep_findings(read: SentReplay) -> None:
    log, record = read.log, read.log.recorded_game
    with _locked(read.user_id) as own:
        # Another stamp means that lists were added while it was read, and another job reads it with those.
        if (sent := _unread().filter(pk=read.pk, stamp=read.stamp).first()) is None:
            return
        GameLog.objects.filter(pk=log.pk).update(**verification.findings(log))
        sent.stamp, sent.digest = new_stamp(), log.digest
        if record is None or log.verdict not in ("verified", "audited"):
            sent.state = State.LEFT_OUT
        elif own.filter(digest=log.digest, state__in=[State.COUNTED, State.UNCLEAR]).exists():
            sent.state = State.DUPLICATE
        else:
            sent.game, sent.format = record.game, record.format[:200]
            sent.day = min(record.played_on or log.created.date(), timezone.now().date())
            named = _named_seat(record, [sent.user.get_username(), *own_handles(sent.user, record.game)])
            clues = (sent.seat, named, record.saved_by)
            _seat(sent, record, next((place for place in clues if place is not None), None))
        sent.save()
        if not own.filter(state=State.WAITING).exists():
            _recount(own)


def _named_seat(record: RecordedGame, handles: Sequence[str]) -> int | None:
    """The seat with one of these names, if only one has."""
    keys = set(map(name_key, handles))
    named = [place for place, seat in enumerate(record.seats) if seat.handle and name_key(seat.handle) in keys]
    return named[0] if len(named) == 1 else None


def _seat(sent: SentReplay, record: RecordedGame, place: int | None) -> None:
    sent.seat, sent.stamp = place, new_stamp()
    sent.state = State.UNCLEAR if place is None else State.COUNTED
    sent.handle = "" if place is None else record.seats[place].handle[:200]


def claim_handle(*, user: User, handle: str) -> None:
    """Say who the player is in every replay that is unclear and has this name."""
    settled = []
    with _locked(user.pk) as own:
        for sent, record in with_records(own.filter(state=State.UNCLEAR)):
            if (place := _named_seat(record, [handle])) is not None:
                _seat(sent, record, place)
                settled.append(sent)
        SentReplay.objects.bulk_update(settled, ["seat", "stamp", "state", "handle"], 500)
        _recount(own)


def disown_handle(*, user: User, handle: str) -> None:
    """Take back a name that was chosen by mistake. Its replays ask again who the player is."""
    with _locked(user.pk) as own:
        if handle in own_handles(user):
            own.filter(handle=handle, state=State.COUNTED).update(state=State.UNCLEAR)
            own.filter(handle=handle).update(seat=None, handle="")
            _recount(own)


def choose_seat(*, user: User, key: str, place: int) -> None:
    with _locked(user.pk) as own:
        for sent, record in with_records(own.filter(key=key, state__in=[State.UNCLEAR, State.COUNTED])):
            if not 0 <= place < len(record.seats):
                raise Refused("That game has no such player.")
            _seat(sent, record, place)
            sent.save()
        _recount(own)


def add_lists(*, user: User, key: str, lists: Mapping[int, Deck], everywhere: bool) -> int:
    """Read a replay again with these lists, by seat.

    With `everywhere`, the player's own list also goes to their other games that lack one and that it fits. Gives the
    number of those.
    """
    with _locked(user.pk) as own:
        read = own.filter(state__in=[State.UNCLEAR, State.COUNTED])
        if (sent := read.filter(key=key).select_related("log").first()) is None:
            raise Refused("That replay is being read, or does not count. Try again in a moment.")
        _read_again(sent, lists)
        deck = lists.get(sent.seat) if everywhere and sent.seat is not None else None
        others = 0
        for other, record in with_records(read.filter(game=sent.game)) if deck else ():
            if deck and other.seat is not None and not records.list_of(other.log, record, other.seat):
                seat = record.seats[other.seat]
                if seat.leaders and not cards_lacking(deck, seat, copies=True):
                    _read_again(other, {other.seat: deck})
                    others += 1
    return others


def _read_again(sent: SentReplay, lists: Mapping[int, Deck]) -> None:
    records.give_lists(sent.log, lists)
    SentReplay.objects.filter(pk=sent.pk).update(state=State.WAITING, stamp=new_stamp())
    wake(read_replay, sent.pk)


def set_sharing(*, user: User, shared: bool, key: str = "") -> None:
    """Share or withdraw one replay, or with no key all of them."""
    with _locked(user.pk) as own:
        (own.filter(key=key) if key else own).update(shared=shared)
        _recount(own)


def delete_replays(*, user: User, key: str = "", uncounted: bool = False) -> None:
    """Delete one replay with its duplicates, the files that do not count, or else everything."""
    with _locked(user.pk) as own:
        _recount(own)
        if key:
            digests = own.filter(key=key, state__in=[State.UNCLEAR, State.COUNTED]).values("digest")
            own.filter(state=State.DUPLICATE, digest__in=digests).delete()
            own.filter(key=key).delete()
        else:
            (own.filter(state__in=[State.DUPLICATE, State.LEFT_OUT]) if uncounted else own).delete()


def _recount(own: QuerySet[SentReplay]) -> None:
    for game in own.exclude(game="").values_list("game", flat=True).distinct():
        wake(count_shared_replays, game)
