"""The JSON of Melee's API. An event comes in pieces: matches, standings, decklists and the tournament itself."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from tournaments.files.decks.event_decks import cards_in
from tournaments.files.events.assembly import Players, Rounds, assemble, bye, compare_points, split_off_cut
from tournaments.files.json_values import (
    Json,
    date_in,
    games_in,
    id_in,
    name_in,
    number_in,
    object_in,
    objects,
    text_in,
)
from tournaments.files.limits import MOST_ROUNDS, MOST_ROWS, MOST_SEATS, check_limit
from tournaments.files.recorded import RecordedDeck, RecordedEvent, RecordedSeat, RecordedTable, Remark, UnreadableFile
from tournaments.files.tables import cells

SIDEBOARD = "99"  # a line's category
CUT_PHASE = re.compile(r"top ?\d|elimination|playoff", re.IGNORECASE)


@dataclass
class Pieces:
    """What any number of replies hold, by tournament."""

    matches: defaultdict[str, list[Json]] = field(default_factory=lambda: defaultdict(list))
    standings: defaultdict[str, list[Json]] = field(default_factory=lambda: defaultdict(list))
    tournaments: dict[str, Json] = field(default_factory=dict)
    decklists: dict[str, Json] = field(default_factory=dict)

    def gather(self, value: object) -> int:
        """Take in a reply, however it is wrapped. Returns how many pieces it had."""
        if isinstance(value, list):
            return sum(map(self.gather, value))
        if not isinstance(value, dict):
            return 0
        if "Competitors" in value:
            self.matches[id_in(value.get("TournamentId"))].append(value)
        elif "Rank" in value and "Team" in value:
            self.standings[id_in(value.get("TournamentId"))].append(value)
        elif "Phases" in value:
            self.tournaments[id_in(value.get("ID"))] = value
        elif "Records" in value and (key := id_in(value.get("Guid") or value.get("DecklistId") or value.get("ID"))):
            self.decklists[key] = value
        else:
            return sum(map(self.gather, value.values()))
        return 1


def read_melee(pieces: Pieces, key: str, name: str) -> RecordedEvent:
    """The tournament that `pieces.matches` has under `key`."""
    warnings: list[Remark] = []
    alone = len(pieces.matches) == 1
    about = pieces.tournaments.get(key) or (next(iter(pieces.tournaments.values()), {}) if alone and not key else {})
    reader = _Reader(pieces.decklists, warnings)
    rows = pieces.standings[key] + (pieces.standings[""] if alone and key else [])
    latest = max((number_in(row.get("RoundNumber"), "Standings", "RoundNumber") or 0 for row in rows), default=0)
    published = {}
    for number, row in enumerate(rows, 1):
        place = f"Standings, entry {number}"
        if (number_in(row.get("RoundNumber"), place, "RoundNumber") or 0) == latest:
            player = reader.player(row, place, number_in(row.get("Rank"), place, "Rank"))
            published[player] = number_in(row.get("Points"), place, "Points") or 0

    swiss: Rounds = []
    cut: Rounds = []
    for label, in_cut, matches in _rounds(pieces.matches[key], about, warnings):
        tables = [reader.table(match, f"{label}, match {number}") for number, match in enumerate(matches, 1)]
        (cut if in_cut or cut else swiss).append([table for table in tables if table.seats])
    swiss, cut = (swiss, cut) if cut else split_off_cut(swiss)
    event = assemble(
        "melee",
        name_in(about.get("Name")) or name,
        reader.players.by_id.values(),
        swiss,
        cut,
        warnings,
        date=date_in(about.get("StartDate") or about.get("LastPairDateTime"), warnings),
        source=f"https://melee.gg/Tournament/View/{key}" if key else "",
        game=name_in(about.get("Game")),
        format=name_in(pieces.matches[key][0].get("Format")),
        decks=list(reader.decks.values()),
    )
    compare_points(event, published)
    return event


def _rounds(matches: list[Json], about: Json, warnings: list[Remark]) -> Iterator[tuple[str, bool, list[Json]]]:
    """Each round's name, whether it is of the cut, and its matches."""
    check_limit(len(matches), MOST_ROWS, "tables")
    planned = {
        id_in(each.get("ID")): (name_in(each.get("Name")), name_in(phase.get("Name")))
        for phase in objects(about.get("Phases"), "Phases")
        for each in objects(phase.get("Rounds"), "Phases")
    }
    grouped: defaultdict[tuple[int, ...], dict[object, Json]] = defaultdict(dict)
    orders: dict[str, tuple[int, ...]] = {}
    for index, match in enumerate(matches):
        keys = (number_in(match.get(key), "Matches", key) or 0 for key in ("PhaseSortOrder", "RoundNumber", "RoundId"))
        order = orders.setdefault(id_in(match.get("RoundId")), tuple(keys)) if match.get("RoundId") else tuple(keys)
        # Pages of a list overlap, and a round may have been saved twice. The later copy is the newer.
        grouped[order][id_in(match.get("Guid")) or index] = match
    check_limit(len(grouped), MOST_ROUNDS, "rounds")
    named = []
    for position, (order, found) in enumerate(sorted(grouped.items()), 1):
        first = next(iter(found.values()))
        label, phase = planned.get(id_in(first.get("RoundId")), ("", name_in(first.get("PhaseName"))))
        label = label or name_in(first.get("RoundName") or first.get("RoundDescription"))
        in_cut = (cells.round_of(label[:40]) or 0) < 0 or bool(CUT_PHASE.search(phase))
        named.append((label or f"Round {order[1] or position}", in_cut, list(found.values()), bool(label or phase)))
    if not any(known for *_, known in named):
        warnings.append(
            Remark("", "the rounds have no names, so a cut may count as Swiss. Add the tournament's own file.")
        )
    # A cut may number its rounds from 1 again.
    named.sort(key=lambda each: each[1])
    for position, (label, in_cut, found_matches, _) in enumerate(named, 1):
        if not in_cut and (number := cells.round_of(label[:40]) or 0) > position:
            raise UnreadableFile(
                Remark(label, f"this is round {number}, but the matches of round {position} are missing.")
            )
        yield label, in_cut, found_matches


class _Reader:
    def __init__(self, decklists: dict[str, Json], warnings: list[Remark]) -> None:
        self.decklists = decklists
        self.players = Players(warnings)
        self.decks: dict[str, RecordedDeck] = {}
        self.spellings: dict[str, str] = {}

    def player(self, competitor: Json, place: str, rank: int | None = None) -> str:
        team = object_in(competitor.get("Team"))
        people = objects(team.get("Players"), place)
        names = tuple(name_in(each.get("DisplayName") or each.get("Name") or each.get("Username")) for each in people)
        written = name_in(name_in(team.get("Name")) * (len(names) != 1) or " & ".join(names))
        ids = "+".join(sorted(id_in(each.get("ID")) for each in people)).strip("+")
        status = text_in(team.get("StatusDescription")).casefold()
        name = self.players.enter(
            ids or id_in(team.get("ID")) or f"name:{written}",
            written,
            place,
            rank=rank,
            dropped=status.startswith("dropped"),
            disqualified=status.startswith("disqualified"),
            members=names if len(names) == 2 and all(names) else (),
        )
        if name not in self.decks and len(people) == 1 and (listed := objects(competitor.get("Decklists"), place)):
            self.decks[name] = self._deck(listed[0], name, place)
        return name

    def _deck(self, mention: Json, player: str, place: str) -> RecordedDeck:
        sections: dict[str, list[Json]] = {"main": [], "sideboard": []}
        for line in objects(self.decklists.get(id_in(mention.get("DecklistId")), {}).get("Records"), place):
            section = "sideboard" if id_in(line.get("c")) == SIDEBOARD else "main"
            sections[section].append({"name": line.get("n"), "count": line.get("q")})
        cards = cards_in(sections, f"The deck of {player}", self.spellings)
        return RecordedDeck(player, place, cards, archetype=name_in(mention.get("DecklistName")))

    def table(self, match: Json, place: str) -> RecordedTable:
        competitors = objects(match.get("Competitors"), place)
        check_limit(len(competitors), MOST_SEATS, "players at one table")
        names = [self.player(each, place) for each in competitors]
        told = text_in(match.get("ResultString"))
        forfeited = bool(match.get("LossReasonDescription")) or "forfeited" in told
        table = RecordedTable(tuple(map(RecordedSeat, names)), place)
        if len(names) < 2:
            return bye(names[0], place) if names and not forfeited else table
        table = replace(table, number=number_in(match.get("TableNumber"), place, "TableNumber"))
        if match.get("HasResult") is False or (told.casefold() in ("", "not reported") and not match.get("HasResult")):
            return replace(table, finished=False)
        wins = [
            games_in(each.get("GameWinsAndGameByes") or each.get("GameWins"), place, "GameWins") for each in competitors
        ]
        draws = games_in(match.get("GameDraws"), place, "GameDraws")
        if forfeited and not any(wins):
            wins = [2 * (f"{name} forfeited" not in told and "forfeited" in told and len(names) == 2) for name in names]
            if len(set(wins)) == 1:
                return replace(table, double_loss=True)
        seats = tuple(RecordedSeat(name, won, draws) for name, won in zip(names, wins, strict=True))
        return replace(table, seats=seats, intentional_draw=not any(wins) and draws == 3)
