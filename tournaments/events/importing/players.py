"""The players of a file: which names are one person, what a roster adds, and who has left."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tournaments.errors import Refused
from tournaments.events.importing.decklists import renamed
from tournaments.files import File, Published, RecordedEvent, RecordedTable, Remark, name_key
from tournaments.files.events.published import checked_against_published
from tournaments.files.events.round_checks import swiss_faults
from tournaments.files.names import some_of
from tournaments.files.recorded import RecordedDeck
from tournaments.files.tables.rosters import read_roster

# Players leave every event before its last round, but seldom so many that only this share is left.
SHORT_ROUND = 0.75


def with_same_players(recorded: RecordedEvent, pairs: Iterable[tuple[str, str]]) -> RecordedEvent:
    """Each pair of names becomes one player, under the first."""
    names: dict[str, str] = {}
    for kept, other in pairs:
        kept, other = names.get(kept, kept), names.get(other, other)
        names = {old: kept if new == other else new for old, new in names.items()} | {other: kept}
    if not names:
        return recorded

    def respelt(tables: list[RecordedTable]) -> list[RecordedTable]:
        return [
            replace(
                table, seats=tuple(replace(seat, player=names.get(seat.player, seat.player)) for seat in table.seats)
            )
            for table in tables
        ]

    rounds, cut = [*map(respelt, recorded.rounds)], [*map(respelt, recorded.cut_rounds)]
    if fault := next(swiss_faults(rounds), None) or next(swiss_faults(cut), None):
        raise Refused(f"Those names cannot all be one player. {fault}")
    players = [player for player in recorded.players if names.get(player.name, player.name) == player.name]
    return replace(recorded, players=players, rounds=rounds, cut_rounds=cut, decks=renamed(recorded.decks, names))


def with_roster(recorded: RecordedEvent, file: File, encoding: str) -> RecordedEvent:
    """A roster or a table of standings gives the players their archetypes and their published places."""
    roster = read_roster(file.content, encoding)
    lines = {name_key(line.name): line for line in roster.lines}
    players, decks = [], []
    for player in recorded.players:
        line = lines.pop(name_key(player.name), None)
        if line and player.published == Published():
            player = replace(player, published=line.published, rank=player.rank or line.published.place)
        if line and line.archetype and not recorded.sides:
            decks.append(RecordedDeck(player.name, f"{file.name}, {line.place.lower()}", archetype=line.archetype))
        players.append(player)
    warnings = [
        *recorded.warnings,
        *(replace(each, place=f"{file.name} {each.place}".strip()) for each in roster.warnings),
    ]
    if lines:
        strangers = some_of([line.name for line in lines.values()], 10)
        warnings.append(Remark(file.name, f"these are not in the results, and were left out: {strangers}."))
    recorded = replace(recorded, players=players, decks=[*decks, *recorded.decks], warnings=warnings)
    return recorded if recorded.differs_from_published else checked_against_published(recorded)


def matched_by_rank(
    decks: Sequence[RecordedDeck], recorded: RecordedEvent, remarks: list[Remark]
) -> list[RecordedDeck]:
    """Always Be Running may know a player only by their account's name, but it has their rank from the same file."""
    known = {name_key(player.name) for player in recorded.players}
    unclaimed = known - {name_key(deck.player) for deck in decks}
    ranked = {each.rank: each.name for each in recorded.players if each.rank and name_key(each.name) in unclaimed}
    owners: dict[tuple[str, int | None], str] = {
        (deck.player, deck.swiss_rank): ranked[deck.swiss_rank]
        for deck in decks
        if deck.swiss_rank and deck.swiss_rank in ranked and name_key(deck.player) not in known
    }
    remarks += [
        Remark("", f"{name or 'an entry with no name'} is taken for {owner}, since both have rank {rank} in the Swiss.")
        for (name, rank), owner in owners.items()
    ]
    return [replace(deck, player=owners.get((deck.player, deck.swiss_rank), deck.player)) for deck in decks]


def absent_at_the_end(recorded: RecordedEvent) -> list[str]:
    """Those who have no match in the last Swiss round or in the cut, although the file does not say that they left."""
    present = {
        seat.player for tables in (*recorded.rounds[-1:], *recorded.cut_rounds) for x in tables for seat in x.seats
    }
    # Only Topcut's own table marks everyone who has left.
    return [
        each.name
        for each in recorded.players
        if recorded.rounds
        and not (each.name in present or each.cut_seed or each.dropped or each.disqualified)
        and not (recorded.layout == "topcut" and each.rank)
    ]


def last_round_is_short(recorded: RecordedEvent) -> bool:
    """Whether the last round seems to be only partly in the file."""
    if len(recorded.rounds) < 2 or recorded.cut_rounds:
        return False
    before = {seat.player for table in recorded.rounds[-2] for seat in table.seats}
    missing = before.intersection(absent_at_the_end(recorded))
    return len(missing) > 1 and len(before - missing) <= SHORT_ROUND * len(before)
