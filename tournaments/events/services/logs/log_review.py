"""Working out, from what is stored, how each log of a match bears on its result.

Everything here is derived: it is redone under the event's lock whenever a result, a deck or a log changes.
"""

from dataclasses import dataclass
from itertools import permutations

from django.utils import timezone

from tournaments.cards.decklists import with_rest_in_sideboard
from tournaments.cards.models import Decklist
from tournaments.events.models import Case, Evidence, Game, Match, Member, Seat, Upload
from tournaments.events.queries.decks import swap_for
from tournaments.events.queries.matches.match_log_to_game import Fault, fit_of, interruptions, same_game_as
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.play.models import GameLog

Finding = Upload.Finding


@dataclass
class _Record:
    """A log that fits the event's rules and the players, and is still to be compared with the result."""

    upload: Upload
    seating: list[Member]
    winner: int | None  # an entry
    is_verified: bool

    @property
    def hidden_seats(self) -> set[int]:
        record = self.upload.log.recorded_game
        return {place for place, seat in enumerate(record.seats) if seat.is_hidden} if record else set()


def review_logs(match: Match) -> None:
    """Bring the uploads' findings, the games' seats and logs, and the match's evidence up to date."""
    sheet = Scoresheet(match.pk)
    review_sheet(sheet)
    Match.objects.filter(pk=match.pk).update(evidence=sheet.match.evidence)


def review_sheet(sheet: Scoresheet) -> None:
    """`review_logs` for a caller that has the scoresheet, and stores the match's evidence itself."""
    match = sheet.match
    uploads = list(sheet.uploads)
    stored = {game.pk: _marks(game) for game in sheet.games}
    # One that already stands for a game keeps its place, unless another shows more.
    uploads.sort(key=lambda upload: (upload.claim is None, not upload.accepted, upload.pk))
    records = []
    for upload in uploads:
        upload.claim = None
        try:
            records.append(_Record(upload, *fit_of(upload, sheet)))
            upload.partial = not records[-1].is_verified
        except Fault as fault:
            upload.finding, upload.explanation = fault.finding, fault.explanation
    records.sort(key=lambda record: (not record.is_verified, record.upload.log.kind == GameLog.Kind.TEXT))
    if records and not sheet.match.in_order:
        _order_games_by(records, sheet)
    standing = _compare_with_games(records, sheet)
    if uploads:
        match.uploads.update(claim=None)
        Upload.objects.bulk_update(uploads, ["finding", "explanation", "accepted", "claim", "partial", "outdated"])
        _queue_for_judges(match, uploads)
        _pass_on_remarks(match, uploads)
    _seat_players(sheet, {number: record for number, record in standing.items() if record.upload.accepted})
    if {game.pk: _marks(game) for game in sheet.games} != stored:
        # A log may move from one game to another, and can never be in two.
        match.games.update(log=None, record=None)
        Game.objects.bulk_update(sheet.games, ["winner", "log", "record"])
    sheet.match.evidence = _evidence(sheet)


def _marks(game: Game) -> tuple[int | None, ...]:
    return game.winner_id, game.log_id, game.record_id


def _order_games_by(records: list[_Record], sheet: Scoresheet) -> None:
    """A bare score leaves its games' order open, so take the possible order that most logs agree with."""
    fixed = [sheet.position(game.winner_id) for game in sheet.games if game.kind == Game.Kind.PENALTY]
    told = {(record.upload.game_number, sheet.position(record.winner)) for record in records}

    def agreement(winners: list[int | None]) -> tuple[int, bool]:
        return len(told.intersection(enumerate(winners, 1))), winners == sheet.winners

    orders = [[*fixed, *rest] for rest in dict.fromkeys(permutations(sheet.winners[len(fixed) :]))]
    if possible := [order for order in orders if not sheet.scoring.is_decided(order[:-1])]:
        for game, winner in zip(sheet.games, max(possible, key=agreement), strict=True):
            game.winner_id = None if winner is None else sheet.entry_ids[winner]


def _compare_with_games(records: list[_Record], sheet: Scoresheet) -> dict[int, _Record]:
    """Give each record its finding, and return the one that stands for each game."""
    standing: dict[int, _Record] = {}
    games = {game.number: game for game in sheet.games}
    for record in sorted(records, key=lambda record: record.upload.game_number not in games):
        upload, number = record.upload, record.upload.game_number
        twin = next((other for other in standing.values() if other.upload.log.digests & upload.log.digests), None)
        if twin and (other := twin.upload.game_number) != number:
            found = Finding.REUSED, f"{same_game_as(upload.log)} the log that counts for game {other}."
        elif number not in games and sheet.match.status == Match.Status.OPEN:
            found = Finding.NO_RESULT, _ending(record, sheet)
        elif disagreement := _disagreement(record, games.get(number), sheet):
            where = "In the replay," if upload.log.kind == GameLog.Kind.REPLAY else f"Line {upload.log.line}:"
            found = Finding.CONTRADICTS, f"{where} {disagreement}. The result stands for now."
        elif number in standing:
            found = _as_second_file(record, twin), ""
        else:
            standing[number], upload.claim = record, upload.log.digest
            found = Finding.SOUND if record.is_verified else Finding.AUDITED, _ending(record, sheet)
        upload.finding, upload.explanation = found
    return standing


def _as_second_file(record: _Record, twin: _Record | None) -> Finding:
    """Both sides sending the same game is each accepting the other's file."""
    if twin is None:
        return Finding.SPARE
    shows_more = twin.seating == record.seating and bool(twin.hidden_seats - record.hidden_seats)
    if twin.upload.sender_id != record.upload.sender_id:
        twin.upload.accepted = True
        record.upload.accepted |= shows_more
    return Finding.OTHER_VIEW if shows_more else Finding.SPARE


def _ending(record: _Record, sheet: Scoresheet) -> str:
    ending = f"{sheet.entry(record.winner)} wins in the log." if record.winner else "The log ends in a draw."
    if record.upload.log.source == GameLog.Source.UPLOAD:
        ending = f"{ending} {interruptions(record.upload.log, record.seating)}".rstrip()
    is_unverified_replay = record.upload.log.kind == GameLog.Kind.REPLAY and not record.is_verified
    return f"{ending} {_why_unverified(record, sheet)}" if is_unverified_replay else ending


def _why_unverified(record: _Record, sheet: Scoresheet) -> str:
    """Both players read this, so it names no card. The record's own notes have the details."""
    upload, game = record.upload, record.upload.log.recorded_game
    if lacking := [member.name for member in record.seating if not sheet.registered_list(member, upload.game_number)]:
        return f"Verifying it needs a registered decklist from {' and '.join(lacking)}."
    if upload.outdated:
        return "It is being checked again, with the lists as they are now."
    place = game.unfollowed.place.lower() if game and game.unfollowed else ""
    return f"The engine could not follow it{f' past {place}' if place else ''}, which accuses nobody."


def _disagreement(record: _Record, game: Game | None, sheet: Scoresheet) -> str:
    number = record.upload.game_number
    if game is None or game.kind != Game.Kind.PLAYED:
        return f"the log is of a finished game, but the result has no played game {number}"
    if game.winner_id == record.winner:
        return ""
    ending = f"{sheet.entry(record.winner)} wins" if record.winner else "the game is drawn"
    if not sheet.match.in_order:
        return f"{ending}, which does not fit the result ({sheet.describe()})"
    recorded = f"won by {sheet.entry(game.winner_id)}" if game.winner_id else "drawn"
    return f"{ending}, but game {number} is recorded as {recorded}"


def _queue_for_judges(match: Match, uploads: list[Upload]) -> None:
    at_fault = [upload for upload in uploads if upload.needs_judge]
    cases = match.cases.filter(kind=Case.Kind.LOG)
    mended = cases.filter(closed=None).exclude(upload__in=at_fault)
    mended.update(closed=timezone.now(), ruling="The log now fits the result and the decks.")
    # A judge's ruling settles a log for good; a case that closed by itself opens again with the fault.
    settled = set(cases.exclude(closed__isnull=False, judge="").values_list("upload", flat=True))
    for upload in at_fault:
        if upload.pk not in settled:
            Case.objects.create(match=match, kind=Case.Kind.LOG, upload=upload, raised_by_id=upload.sender_id)


def _pass_on_remarks(match: Match, uploads: list[Upload]) -> None:
    """A change made by hand may mend a slip or may be cheating. Only a judge can tell, and is asked once."""
    for upload in uploads:
        record = upload.log.recorded_game if upload.stands or upload.finding == Finding.NO_RESULT else None
        remarks = match.cases.filter(kind=Case.Kind.REMARK, upload__log__digest=upload.log.digest)
        if record and record.manual_changes and not remarks.exists():
            Case.objects.create(match=match, kind=Case.Kind.REMARK, upload=upload)


def _seat_players(sheet: Scoresheet, counting: dict[int, _Record]) -> None:
    # A bare split of a double-sided match does not say on which side each player won.
    sides_known = not sheet.is_double_sided or sheet.match.in_order or counting or len(set(sheet.winners)) < 2
    seats = []
    for game in sheet.games:
        record = counting.get(game.number)
        whole = record if record and record.is_verified else None
        game.log = whole.upload.log if whole else None
        game.record = record.upload.log if record and not whole else None
        for number, member in enumerate(record.seating if record else sheet.members):
            side = sheet.side_of(member.entry_id, game.number) if sides_known else ""
            swap = swap_for(sheet.swaps, member.pk, game.number) if sheet.match.in_order else None
            decklist = _as_played(sheet, whole, number) if whole else swap.decklist if swap else None
            seats.append(Seat(game=game, member=member, number=number, side=side, decklist=decklist))
    stored = Seat.objects.filter(game__in=sheet.games) if sheet.may_have_seats else None
    seated = set() if stored is None else set(stored.values_list("game", "number", "member", "side", "decklist"))
    sheet.may_have_seats = True
    if seated != {(seat.game_id, seat.number, seat.member_id, seat.side, seat.decklist_id) for seat in seats}:
        if seated:
            Seat.objects.filter(game__match=sheet.match).delete()
        Seat.objects.bulk_create(seats)


def _as_played(sheet: Scoresheet, record: _Record, seat: int) -> Decklist | None:
    member, number = record.seating[seat], record.upload.game_number
    registered = sheet.registered_list(member, number)
    if registered is None:
        return None
    played = with_rest_in_sideboard(registered.cards, record.upload.log.setup["decks"][seat])
    known = [registered, *(swap.decklist for swap in sheet.swaps if swap.member_id == member.pk)]
    if same := next((decklist for decklist in known if decklist.cards == played), None):
        return same
    earlier = Decklist.objects.filter(pk__in=Seat.objects.filter(member=member).values("decklist"))
    return next((each for each in earlier if each.cards == played), None) or sheet.event.rulebook.store_decklist(played)


def _evidence(sheet: Scoresheet) -> Evidence:
    if not sheet.match.counts:
        return Evidence.NONE if sheet.match.status == Match.Status.OPEN else Evidence.REPORTED
    played = [game for game in sheet.games if game.kind == Game.Kind.PLAYED]
    return min((game.evidence for game in played), default=Evidence.CONFIRMED)
