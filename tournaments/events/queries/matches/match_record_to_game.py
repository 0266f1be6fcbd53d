"""Who is who in a record from another program: which member sat in each seat, and with which list."""

from collections.abc import Callable, Sequence
from itertools import permutations

from engine import Deck
from tournaments.events.models import Answer, Member, Upload
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.files import name_key
from tournaments.play.logs.fitting_lists import cards_lacking
from tournaments.play.recorded_games import RecordedGame, RecordedSeat

Seating = list[Member]


def handles_of(members: Sequence[Member]) -> dict[int, set[str]]:
    """By member, what they may be called elsewhere: their name, their account's, and their answers to the organizer.

    So an organizer who asks for players' jinteki.net names has replays matched by them.
    """
    names = {member.pk: {member.name, member.user.get_username() if member.user else ""} for member in members}
    for member_id, text in Answer.objects.filter(member__in=list(names)).values_list("member", "text"):
        names[member_id].add(text)
    return {member_id: {name_key(name) for name in its if name} for member_id, its in names.items()}


def record_seating(record: RecordedGame, upload: Upload, sheet: Scoresheet) -> Seating | None:
    """None if nothing tells. In a game with sides, the pairing says who had which."""
    if by_side := _by_side(record, sheet, upload.game_number):
        return by_side
    seatings = [list(seating) for seating in permutations(sheet.members)]
    # The other player's file of this game has the same seats.
    said: list[int] = upload.seating or next(
        (other.seating for other in sheet.uploads if other.seating and other.log.digest == upload.log.digest), []
    )
    if told := [seating for seating in seatings if said and seating[0].pk == said[0]]:
        return told[0]
    handles = handles_of(sheet.members)
    clues: list[Callable[[Seating], int]] = [
        lambda seating: -len(misfits(record, seating, sheet, upload.game_number)),
        lambda seating: _names_matched(record, seating, handles),
        lambda seating: record.saved_by is not None and seating[record.saved_by].entry_id == upload.sender_id,
    ]
    for clue in clues:
        best = max(map(clue, seatings))
        seatings = [seating for seating in seatings if clue(seating) == best]
    return seatings[0] if len(seatings) == 1 else None


def game_number_of(record: RecordedGame, sheet: Scoresheet, said: int) -> int:
    """A double-sided match's games are numbered by who has which side, and players play them in either order."""
    if not sheet.is_double_sided or said not in (1, 2):
        return said
    handles = handles_of(sheet.members)

    def fit(number: int) -> tuple[int, int, bool]:
        seating = _by_side(record, sheet, number) or sheet.members
        return -len(misfits(record, seating, sheet, number)), _names_matched(record, seating, handles), number == said

    return max((1, 2), key=fit)


def misfits(record: RecordedGame, seating: Seating, sheet: Scoresheet, number: int) -> list[Member]:
    """The members in whose seat the record shows a card that they did not register."""

    def is_misfit(member: Member, seat: RecordedSeat) -> bool:
        registered = sheet.registered_list(member, number)
        return registered is not None and bool(cards_lacking(registered.cards, seat))

    return [member for member, seat in zip(seating, record.seats, strict=True) if is_misfit(member, seat)]


def stand_ins(record: RecordedGame, seating: Seating, sheet: Scoresheet, number: int) -> list[Deck | None]:
    """By seat, what the site knows of each list that the record lacks."""
    pairs = zip(seating, record.seats, strict=True)
    return [None if seat.deck else sheet.deck_for(member, number) or None for member, seat in pairs]


def _by_side(record: RecordedGame, sheet: Scoresheet, number: int) -> Seating | None:
    on_side = {sheet.side_of(member.entry_id, number): member for member in sheet.members}
    sides = [seat.side for seat in record.seats]
    return [on_side[side] for side in sides] if all(sides) and set(sides) == on_side.keys() else None


def _names_matched(record: RecordedGame, seating: Seating, handles: dict[int, set[str]]) -> int:
    return sum(name_key(seat.handle) in handles[member.pk] for member, seat in zip(seating, record.seats, strict=True))
