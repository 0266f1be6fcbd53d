"""Whether a checked log is of this match: under the event's rules, between its players, with their decks."""

from itertools import permutations

from engine import Deck
from tournaments.cards.decklists import in_play, with_rest_in_sideboard
from tournaments.cards.games import game_title
from tournaments.events.models import Member, Upload
from tournaments.events.queries.decks import swap_for
from tournaments.events.queries.scoresheet import CUT_OPTION, Scoresheet
from tournaments.files import name_key

Finding = Upload.Finding

_VERDICTS = {
    "illegal": "Line {line} breaks the rules.",
    "inconsistent": "Line {line} does not follow from what came before.",
    "incomplete": "Nothing is wrong up to line {line}, where it stops before the game's end.",
    "unsupported": "Line {line} needs something that this engine lacks. Nobody is at fault.",
    "unreadable": "Line {line} is not part of a game log.",
}


class Fault(Exception):
    def __init__(self, finding: Finding, explanation: str) -> None:
        self.finding, self.explanation = finding, explanation


def seating_of(upload: Upload, sheet: Scoresheet) -> tuple[list[Member], int | None]:
    """The member in each of the log's seats, and the entry that wins in it. Raises its first `Fault`."""
    log = upload.log
    if not log.verdict:
        raise Fault(Finding.WAITING, "")
    if log.crashed:
        raise Fault(Finding.UNSUPPORTED, "Topcut failed while checking it. Nobody is at fault, and the result stands.")
    if log.verdict in _VERDICTS:
        raise Fault(Finding(log.verdict), _VERDICTS[log.verdict].format(line=log.line or 1))
    if Upload.objects.filter(claim=log.digest).exclude(match=sheet.match).exists():
        raise Fault(Finding.REUSED, f"Lines 2 to {log.line} are those of a log that counts in another match.")
    if upload.partial:
        return sheet.members, _winner_by_side(upload, sheet)
    _require_same_rules(upload, sheet)

    def misfits(seating: list[Member]) -> list[Member]:
        pairs = zip(seating, log.setup["decks"], strict=True)
        return [member for member, deck in pairs if not _deck_fits(deck, member, upload.game_number, sheet)]

    seating = min(possible_seatings(upload, sheet), key=lambda seating: len(misfits(seating)))
    if wrong := misfits(seating):
        raise Fault(Finding.OTHER_DECKS, " ".join(_why_misfit(member, upload.game_number, sheet) for member in wrong))
    return seating, seating[log.winners[0]].entry_id if log.winners else None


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


def _grouping(teams: list[int]) -> list[int]:
    return [teams.index(team) for team in teams]


def _require_same_rules(upload: Upload, sheet: Scoresheet) -> None:
    setup, event = upload.log.setup, sheet.event
    ruleset = event.rulebook.ruleset
    if ruleset is None or setup["game"] != event.game:
        raise Fault(Finding.OTHER_RULES, f"Line 1: this is a log of {game_title(setup['game'])}.")
    if setup["format"] != event.format:
        raise Fault(Finding.OTHER_RULES, f"Line 1: the format is {setup['format']}, not {event.format}.")
    expected = ruleset.resolve_options(event.options)
    for name, value in ruleset.resolve_options(setup["options"]).items():
        if value != expected[name] and name != CUT_OPTION:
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
        return in_play(deck) == in_play(swap.decklist.cards)
    if in_play(deck) == in_play(registered.cards):
        return True
    whole = with_rest_in_sideboard(registered.cards, deck)
    return sheet.allows_sideboarding(number) and not sheet.event.rulebook.swap_problems(registered.cards, whole)


def _why_misfit(member: Member, number: int, sheet: Scoresheet) -> str:
    if sheet.registered_list(member, number) is None:
        return f"Line 1: {member.name} has no registered list to compare the log with."
    state = f"had for game {number}" if sheet.allows_sideboarding(number) or sheet.event.sides else "registered"
    return f"Line 1: the deck is not the one that {member.name} {state}."


def _winner_by_side(upload: Upload, sheet: Scoresheet) -> int | None:
    """The pairing says who had which side. A name in the record that is the other player's shows a mix-up."""
    setup = upload.log.setup
    on_side = {sheet.side_of(member.entry_id, upload.game_number): member for member in sheet.members}
    for side, name in setup["players"].items():
        named = [member for member in sheet.members if name_key(name) in _names_of(member)]
        if named and on_side.get(side) not in named:
            where = f"in game {upload.game_number} that side is {on_side.get(side)}'s"
            raise Fault(
                Finding.OTHER_DECKS, f"Line 1: {named[0].name} plays {side.capitalize()} in the log, but {where}."
            )
    winner = on_side.get(setup["winner"])
    return winner.entry_id if winner else None


def _names_of(member: Member) -> set[str]:
    return {name_key(name) for name in (member.name, member.user.get_username() if member.user else "") if name}
