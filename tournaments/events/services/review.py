"""Working out, from what is stored, how each log of a match bears on its result.

Everything here is derived: it is redone under the event's lock whenever a result, a deck or a log changes.
"""

from dataclasses import dataclass
from itertools import permutations

from django.db.models import F

from engine import Deck
from tournaments import rules
from tournaments.cards.decklists import in_play, store_decklist, swap_problems, with_rest_in_sideboard
from tournaments.cards.games import game_title, ruleset_of
from tournaments.events.decks import swap_for
from tournaments.events.models import Evidence, Game, Match, Member, Seat, SideboardSwap, Upload
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services.sideboards import registered_list

Finding = Upload.Finding


class _Fault(Exception):
    def __init__(self, finding: Finding, explanation: str) -> None:
        self.finding, self.explanation = finding, explanation


@dataclass
class _Record:
    """A verified log with the event's rules and the players' decks, still to be compared with the result."""

    upload: Upload
    seating: list[Member]

    @property
    def winner(self) -> int | None:
        seats = self.upload.log.winners
        return self.seating[seats[0]].entry_id if seats else None


def review_logs(match: Match) -> None:
    """Bring the uploads' findings, the games' seats and logs, and the match's evidence up to date."""
    sheet = Scoresheet(match.pk)
    swaps = list(match.swaps.select_related("decklist"))
    uploads = list(match.uploads.select_related("log").defer("log__content", "log__narration", "log__facts"))
    # A log that already stands for a game keeps its place against later ones.
    uploads.sort(key=lambda upload: (upload.claim is None, not upload.accepted, upload.pk))
    records = []
    for upload in uploads:
        upload.claim = None
        try:
            records.append(_Record(upload, _seating(upload, sheet, swaps)))
        except _Fault as fault:
            upload.finding, upload.explanation = fault.finding, fault.explanation
    if records and not sheet.match.in_order:
        _order_games_by(records, sheet)
    standing = _compare_with_games(records, sheet)

    match.uploads.update(claim=None)
    Upload.objects.bulk_update(uploads, ["finding", "explanation", "accepted", "claim"])
    counting = {number: record for number, record in standing.items() if record.upload.accepted}
    _seat_players(sheet, swaps, counting)
    Match.objects.filter(pk=match.pk).update(evidence=_evidence(sheet), stamp=F("stamp") + 1)


def _seating(upload: Upload, sheet: Scoresheet, swaps: list[SideboardSwap]) -> list[Member]:
    """The member in each of the log's seats. Raises the log's first fault that does not depend on the result."""
    log, event = upload.log, sheet.event
    if not log.verdict:
        raise _Fault(Finding.WAITING, "")
    if log.verdict != "verified":
        raise _Fault(Finding(log.verdict), _VERDICTS[log.verdict].format(line=log.line or 1))
    if Upload.objects.filter(claim=log.digest).exclude(match=sheet.match).exists():
        raise _Fault(Finding.REUSED, f"Lines 2 to {log.line} are those of a log that counts in another match.")
    ruleset = ruleset_of(event.game)
    if ruleset is None or log.setup["game"] != event.game:
        raise _Fault(Finding.OTHER_RULES, f"Line 1: this is a log of {game_title(log.setup['game'])}.")
    if log.setup["format"] != event.format:
        raise _Fault(Finding.OTHER_RULES, f"Line 1: the format is {log.setup['format']}, not {event.format}.")
    expected = ruleset.resolve_options(event.options)
    for name, value in ruleset.resolve_options(log.setup["options"]).items():
        if value != expected[name]:
            raise _Fault(Finding.OTHER_RULES, f"Line 1: the option {name} is {value}, not {expected[name]}.")
    decks = log.setup["decks"]
    if len(decks) != len(sheet.members):
        raise _Fault(Finding.OTHER_RULES, f"Line 1: the log has {len(decks)} seats, not {len(sheet.members)}.")

    def misfits(seating: list[Member]) -> list[Member]:
        pairs = zip(seating, decks, strict=True)
        return [member for member, deck in pairs if not _deck_fits(deck, member, upload.game_number, sheet, swaps)]

    seating = min(possible_seatings(upload, sheet), key=lambda seating: len(misfits(seating)))
    if wrong := misfits(seating):
        raise _Fault(Finding.OTHER_DECKS, " ".join(_why_misfit(member, upload, sheet) for member in wrong))
    return seating


_VERDICTS = {
    "illegal": "Line {line} breaks the rules.",
    "incomplete": "It is legal up to line {line}, where it stops before the game's end.",
    "unsupported": "Line {line} needs something that this engine lacks. Nobody is at fault.",
    "unreadable": "Line {line} is not part of a game log.",
}


def possible_seatings(upload: Upload, sheet: Scoresheet) -> list[list[Member]]:
    """The table's own order comes first, so it is the one taken when the decks cannot tell the seats apart."""
    known = upload.seating
    seatings = [list(seating) for seating in permutations(sheet.members)]
    return [seating for seating in seatings if [member.pk for member in seating[: len(known)]] == known] or seatings


def _deck_fits(deck: Deck, member: Member, number: int, sheet: Scoresheet, swaps: list[SideboardSwap]) -> bool:
    """Game 1 takes the registered list, and a later game its recorded swap or, with none, any legal one."""
    registered = registered_list(sheet, member)
    if registered is None:
        return False
    swap = swap_for(swaps, member.pk, number)
    if number == 1 or (swap and swap.game_number == number):
        return in_play(deck) == in_play((swap.decklist if swap else registered).cards)
    if in_play(deck) == in_play(registered.cards):
        return True
    event = sheet.event
    whole = with_rest_in_sideboard(registered.cards, deck)
    return not swap_problems(event.game, event.format, event.options, registered.cards, whole)


def _why_misfit(member: Member, upload: Upload, sheet: Scoresheet) -> str:
    if registered_list(sheet, member) is None:
        return f"Line 1: {member.name} has no registered list to compare the log with."
    state = "registered" if upload.game_number == 1 else f"had for game {upload.game_number}"
    return f"Line 1: the deck is not the one that {member.name} {state}."


def _order_games_by(records: list[_Record], sheet: Scoresheet) -> None:
    """A bare score leaves its games' order open, so take the possible order that most logs agree with."""

    def agreement(winners: tuple[int | None, ...]) -> tuple[int, bool]:
        agreed = {
            record.upload.game_number
            for record in records
            if record.upload.game_number <= len(winners)
            and winners[record.upload.game_number - 1] == sheet.position(record.winner)
        }
        return len(agreed), list(winners) == sheet.winners

    orders = [order for order in dict.fromkeys(permutations(sheet.winners)) if _can_happen(order, sheet.scoring)]
    if orders:
        for game, winner in zip(sheet.games, max(orders, key=agreement), strict=True):
            game.winner_id = None if winner is None else sheet.entry_ids[winner]


def _can_happen(winners: tuple[int | None, ...], scoring: rules.Scoring) -> bool:
    return not scoring.is_decided(winners[:-1])


def _compare_with_games(records: list[_Record], sheet: Scoresheet) -> dict[int, _Record]:
    """Give each record its finding, and return the one that stands for each game."""
    standing: dict[int, _Record] = {}
    games = {game.number: game for game in sheet.games}
    for record in sorted(records, key=lambda record: record.upload.game_number not in games):
        upload, number = record.upload, record.upload.game_number
        twin = next((other.upload for other in standing.values() if other.upload.claim == upload.log.digest), None)
        if twin and twin.game_number != number:
            lines = f"Lines 2 to {upload.log.line}"
            found = Finding.REUSED, f"{lines} are those of the log that counts for game {twin.game_number}."
        elif number not in games and sheet.match.status == Match.Status.OPEN:
            found = Finding.NO_RESULT, f"{_ending(record, sheet)}."
        elif disagreement := _disagreement(record, games.get(number), sheet):
            found = Finding.CONTRADICTS, f"Line {upload.log.line}: {disagreement}. The result stands for now."
        elif number in standing:
            # Both sides sending the same log is each accepting the other's.
            if twin and twin.sender_id != upload.sender_id:
                twin.accepted = True
            found = Finding.SPARE, ""
        else:
            standing[number], upload.claim = record, upload.log.digest
            found = Finding.SOUND, f"{_ending(record, sheet)}."
        upload.finding, upload.explanation = found
    return standing


def _ending(record: _Record, sheet: Scoresheet) -> str:
    return f"{sheet.entry(record.winner)} wins in the log" if record.winner else "The log ends in a draw"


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


def _seat_players(sheet: Scoresheet, swaps: list[SideboardSwap], counting: dict[int, _Record]) -> None:
    seats = []
    for game in sheet.games:
        record = counting.get(game.number)
        game.log = record.upload.log if record else None
        for number, member in enumerate(record.seating if record else sheet.members):
            swap = swap_for(swaps, member.pk, game.number) if record or sheet.match.in_order else None
            seat = Seat(game=game, member=member, number=number, side=sheet.side_of(member))
            seat.decklist = swap.decklist if swap else None
            if record and (registered := registered_list(sheet, member)):
                played = with_rest_in_sideboard(registered.cards, record.upload.log.setup["decks"][number])
                known = [registered, *(swap.decklist for swap in swaps if swap.member_id == member.pk)]
                same = next((decklist for decklist in known if decklist.cards == played), None)
                seat.decklist = same or store_decklist(sheet.event.game, played)
            seats.append(seat)
    sheet.match.games.update(log=None)
    Game.objects.bulk_update(sheet.games, ["winner", "log"])
    Seat.objects.filter(game__match=sheet.match).delete()
    Seat.objects.bulk_create(seats)


def _evidence(sheet: Scoresheet) -> Evidence:
    if not sheet.match.counts:
        return Evidence.NONE if sheet.match.status == Match.Status.OPEN else Evidence.REPORTED
    played = [game for game in sheet.games if game.kind == Game.Kind.PLAYED]
    return Evidence.VERIFIED if played and all(game.log for game in played) else Evidence.CONFIRMED
