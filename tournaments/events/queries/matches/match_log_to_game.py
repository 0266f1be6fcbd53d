"""Whether a checked log or record is of this match: under the event's rules, between its players, with their decks."""

from itertools import permutations
from typing import NamedTuple

from django.utils.text import capfirst, get_text_list

from engine import Deck, read_header
from tournaments.cards.decklists import with_rest_in_sideboard
from tournaments.cards.games import game_title
from tournaments.events.models import Member, Upload
from tournaments.events.queries.decks import swap_for
from tournaments.events.queries.matches.match_record_to_game import handles_of, misfits, record_seating, stand_ins
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.files import name_key
from tournaments.play.logs.fitting_lists import is_same_list
from tournaments.play.models import GameLog
from tournaments.play.recorded_games import RecordedGame

Finding = Upload.Finding

_VERDICTS = {
    "illegal": "Line {line} breaks the rules.",
    "inconsistent": "Line {line} does not follow from what came before.",
    "incomplete": "Nothing is wrong up to line {line}, where it stops before the game's end.",
    "unsupported": "Line {line} needs something that this engine lacks. That accuses nobody, and a judge will look.",
    "unreadable": "Line {line} is not part of a game log.",
}
_REPLAY_VERDICTS = {
    "inconsistent": "The replay contradicts itself.",
    "incomplete": "The replay stops before the game's end.",
    "unreadable": "The replay is damaged.",
}


class Fault(Exception):
    def __init__(self, finding: Finding, explanation: str) -> None:
        self.finding, self.explanation = finding, explanation


class Fit(NamedTuple):
    seating: list[Member]
    """The member in each of the file's seats."""
    winner: int | None
    """An entry."""
    is_verified: bool
    """Every step was checked, with the players' own decks. Otherwise it is audited."""


def fit_of(upload: Upload, sheet: Scoresheet) -> Fit:
    """Raises the upload's first `Fault`. It also sets `outdated`, unsaved."""
    upload.outdated = False
    log = upload.log
    if not log.verdict:
        raise Fault(Finding.WAITING, "")
    if log.crashed:
        raise Fault(Finding.UNSUPPORTED, "Topcut failed while checking it. Nobody is at fault, and the result stands.")
    if log.verdict in _VERDICTS:
        words = _REPLAY_VERDICTS if log.kind == GameLog.Kind.REPLAY else _VERDICTS
        raise Fault(Finding(log.verdict), words[log.verdict].format(line=log.line or 1))
    elsewhere = Upload.objects.exclude(match=sheet.match).exclude(claim=None)
    if any(elsewhere.filter(**{f"{field}__in": log.digests}).exists() for field in ("claim", "log__followed_digest")):
        raise Fault(Finding.REUSED, f"{same_game_as(log)} a log that counts in another match.")
    if record := log.recorded_game:
        return _fit_of_record(upload, record, sheet)
    _require_same_rules(upload, sheet)

    def with_other_decks(seating: list[Member]) -> list[Member]:
        pairs = zip(seating, log.setup["decks"], strict=True)
        return [member for member, deck in pairs if not _deck_fits(deck, member, upload.game_number, sheet)]

    seating = min(possible_seatings(upload, sheet), key=lambda seating: len(with_other_decks(seating)))
    if wrong := with_other_decks(seating):
        causes = (f"Line 1: {_why_misfit(member, upload.game_number, sheet)}" for member in wrong)
        raise Fault(Finding.OTHER_DECKS, " ".join(causes))
    return Fit(seating, seating[log.winners[0]].entry_id if log.winners else None, is_verified=True)


def interruptions(log: GameLog, seating: list[Member]) -> str:
    """A log's concessions and calls of time, in words. Only a person can tell that one is forged."""
    told = []
    for kind, seat, turn in log.setup.get("interrupts", ()):
        what = "time is called" if seat is None else f"{seating[seat].name} {kind}s"
        told.append(f"{what} in turn {turn}" if turn else f"{what} before the first turn")
    return f"It says that {get_text_list(told, 'and')}: make sure that this happened." if told else ""


def same_game_as(log: GameLog) -> str:
    """The start of a sentence about a file that is used twice."""
    return "It is the same game as" if log.is_record else f"Lines 2 to {log.line} are those of"


def possible_seatings(upload: Upload, sheet: Scoresheet) -> list[list[Member]]:
    """The table's own order comes first, so it is the one taken when the decks cannot tell the seats apart."""
    teams = _grouping([member.entry_id for member in sheet.members])
    seatings = [
        list(seating)
        for seating in permutations(sheet.members)
        if _grouping([member.entry_id for member in seating]) == teams
    ]
    known = upload.seating
    return [seating for seating in seatings if [member.pk for member in seating[: len(known)]] == known] or seatings


def seating_by_decks(upload: Upload, sheet: Scoresheet) -> list[Member]:
    """Who sat where in a log that did not verify, or nobody unless its decks leave no doubt."""
    decks = [seat.deck or {} for seat in read_header(bytes(upload.log.content)).seats]
    fitting = [
        seating
        for seating in (possible_seatings(upload, sheet) if len(decks) == len(sheet.members) else [])
        if all(_deck_fits(deck, member, upload.game_number, sheet) for member, deck in zip(seating, decks, strict=True))
    ]
    return fitting[0] if len(fitting) == 1 else []


def _grouping(teams: list[int]) -> list[int]:
    return [teams.index(team) for team in teams]


def _require_same_rules(upload: Upload, sheet: Scoresheet) -> None:
    setup, event = upload.log.setup, sheet.event
    ruleset = event.rulebook.ruleset
    if ruleset is None or setup["game"] != event.game:
        raise Fault(Finding.OTHER_RULES, f"Line 1: this is a log of {game_title(setup['game'])}.")
    if setup["format"] != event.format:
        raise Fault(Finding.OTHER_RULES, f"Line 1: the format is {setup['format']}, not {event.format}.")
    expected = ruleset.resolve_options(sheet.options)
    # A cut's own options say how a game ends at time, so they matter only where time is called.
    is_timed = any(kind == "time" for kind, _, _ in setup.get("interrupts", ()))
    for name, value in ruleset.resolve_options(setup["options"]).items():
        if value != expected[name] and (is_timed or name not in ruleset.cut_options):
            raise Fault(Finding.OTHER_RULES, f"Line 1: the option {name} is {value}, not {expected[name]}.")
    if len(setup["decks"]) != len(sheet.members):
        raise Fault(Finding.OTHER_RULES, f"Line 1: the log has {len(setup['decks'])} seats, not {len(sheet.members)}.")


def _deck_fits(deck: Deck, member: Member, number: int, sheet: Scoresheet) -> bool:
    """A game takes the swap recorded for it; with none, the registered list or, after sideboarding, any legal swap."""
    registered = sheet.registered_list(member, number)
    if registered is None:
        return False
    swap = swap_for(sheet.swaps, member.pk, number)
    if swap and swap.game_number == number:
        return is_same_list(deck, swap.decklist.cards)
    if is_same_list(deck, registered.cards):
        return True
    whole = with_rest_in_sideboard(registered.cards, deck)
    return sheet.allows_sideboarding(number) and not sheet.event.rulebook.swap_problems(registered.cards, whole)


def _why_misfit(member: Member, number: int, sheet: Scoresheet) -> str:
    if sheet.registered_list(member, number) is None:
        return f"{member.name} has no registered list to compare the log with."
    state = f"had for game {number}" if sheet.allows_sideboarding(number) or sheet.event.sides else "registered"
    return f"the deck is not the one that {member.name} {state}."


def _fit_of_record(upload: Upload, record: RecordedGame, sheet: Scoresheet) -> Fit:
    """Only a record that itself shows other players or other cards is at fault. Any other doubt leaves it audited."""
    log, number = upload.log, upload.game_number
    if record.game != sheet.event.game:
        raise Fault(Finding.OTHER_RULES, f"This is a game of {game_title(record.game)}.")
    if len(record.seats) != len(sheet.members):
        raise Fault(Finding.OTHER_RULES, f"It has {len(record.seats)} seats, not {len(sheet.members)}.")
    if (seating := record_seating(record, upload, sheet)) is None:
        raise Fault(Finding.UNCLEAR, "Neither the decks nor the names in it say which player is which.")
    is_replay = log.kind == GameLog.Kind.REPLAY
    upload.outdated = is_replay and log.stand_ins != stand_ins(record, seating, sheet, number)
    _require_own_sides(record, seating, number)
    # A text log does not say for certain whose card a name is.
    wrong = misfits(record, seating, sheet, number) if is_replay else []
    wrong = wrong or [
        member
        for member, seat in zip(seating, record.seats, strict=True)
        if seat.deck and sheet.registered_list(member, number) and not _deck_fits(seat.deck, member, number, sheet)
    ]
    if wrong:
        raise Fault(Finding.OTHER_DECKS, " ".join(capfirst(_why_misfit(member, number, sheet)) for member in wrong))
    is_verified = log.verdict == "verified" and all(
        _deck_fits(deck, member, number, sheet) for member, deck in zip(seating, log.setup["decks"], strict=True)
    )
    return Fit(seating, None if record.winner is None else seating[record.winner].entry_id, is_verified)


def _require_own_sides(record: RecordedGame, seating: list[Member], number: int) -> None:
    """The pairing says who had which side. A name in the record that is the other player's shows a mix-up."""
    handles = handles_of(seating)
    for member, seat in zip(seating, record.seats, strict=True):
        named = [each for each in seating if name_key(seat.handle) in handles[each.pk]]
        if seat.side and named and member not in named:
            where = f"in game {number} that side is {member}'s"
            raise Fault(Finding.OTHER_DECKS, f"{named[0].name} plays {seat.side.capitalize()} in the log, but {where}.")
