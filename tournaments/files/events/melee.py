"""The JSON of Melee's API. An event comes in pieces: matches, standings, decklists and the tournament itself."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from tournaments.files.decks.event_decks import cards_in
from tournaments.files.documents import Document, UnreadEvent
from tournaments.files.events.assembly import Players, assemble, assigned_loss, bye, duel
from tournaments.files.events.cuts import split_off_cut
from tournaments.files.events.melee_pages import MeleeReplies, has_pieces
from tournaments.files.events.published import record_in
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
from tournaments.files.recorded import (
    Published,
    RecordedDeck,
    RecordedEvent,
    RecordedSeat,
    RecordedTable,
    Remark,
    Rounds,
    UnreadableFile,
)
from tournaments.files.tables import cells
from tournaments.files.tables.score_cells import DOUBLE_LOSS, Score, score_of, won_by
from tournaments.files.text import quoted

SIDEBOARD = "99"  # a line's category
FORFEITED = re.compile(r" (?:forfeited|disqualified)(?: the match)?\.?$")
CUT_PHASE = re.compile(r"top ?\d|elimination|playoff", re.IGNORECASE)


def is_melee(document: Document) -> bool:
    return has_pieces(document.json)


def read_melee(documents: Sequence[Document]) -> Iterator[UnreadEvent]:
    """An event for each tournament that has matches, whichever files its pieces are in."""
    pieces = MeleeReplies()
    for document in documents:
        pieces.gather(document.json)
    if not pieces.matches:
        raise UnreadableFile("the file is from Melee, but has no matches. Add those.")
    guesses = list(dict.fromkeys(warning for document in documents for warning in document.warnings))
    for key in list(pieces.matches):
        title = documents[0].title if len(documents) == len(pieces.matches) == 1 else f"Melee event {key[:20]}".strip()
        yield UnreadEvent(documents[0].name, partial(_read_tournament, pieces, key, title, list(guesses)))


def _read_tournament(pieces: MeleeReplies, key: str, name: str, warnings: list[Remark]) -> RecordedEvent:
    for piece, present in pieces.missing(key):
        fault = f"pages are missing: Melee's reply has {present} {piece}. Add its other pages, or ask for a larger one."
        if piece == "matches":
            raise UnreadableFile(fault)
        warnings.append(Remark("", fault))
    alone = len(pieces.matches) == 1
    about = pieces.tournaments.get(key) or (next(iter(pieces.tournaments.values()), {}) if alone and not key else {})
    reader = _Reader(pieces.decklists, warnings)
    rows = pieces.standings[key] + (pieces.standings[""] if alone and key else [])
    latest = max((number_in(row.get("RoundNumber"), "Standings", "RoundNumber") or 0 for row in rows), default=0)
    for number, row in enumerate(rows, 1):
        place = f"Standings, entry {number}"
        if (number_in(row.get("RoundNumber"), place, "RoundNumber") or 0) == latest:
            rank, points = (number_in(row.get(field), place, field) for field in ("Rank", "Points"))
            record = record_in(row, place, "MatchWins", "MatchLosses", "MatchDraws")
            reader.player(row, place, rank=rank, published=Published(rank, points, record))

    swiss: Rounds = []
    cut: Rounds = []
    for label, in_cut, matches in _rounds(pieces.matches[key], about, warnings):
        tables = [reader.table(match, f"{label}, match {number}") for number, match in enumerate(matches, 1)]
        (cut if in_cut or cut else swiss).append([table for table in tables if table.seats])
    swiss, cut = (swiss, cut) if cut else split_off_cut(swiss)
    return assemble(
        "melee",
        name_in(about.get("Name")) or name,
        reader.players.by_id.values(),
        swiss,
        cut,
        warnings,
        date=_date(about, pieces.matches[key], warnings),
        source=f"https://melee.gg/Tournament/View/{key}" if key else "",
        game=name_in(about.get("Game")),
        format=name_in(pieces.matches[key][0].get("Format")),
        decks=list(reader.decks.values()),
    )


def _date(about: Json, matches: list[Json], warnings: list[Remark]) -> datetime.date | None:
    first_paired = min(filter(None, (text_in(match.get("DateCreated")) for match in matches)), default="")
    return date_in(about.get("StartDate") or first_paired or about.get("LastPairDateTime"), warnings)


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
        self.decklists, self.warnings = decklists, warnings
        self.players = Players(warnings)
        self.decks: dict[str, RecordedDeck] = {}
        self.spellings: dict[str, str] = {}

    def player(self, competitor: Json, place: str, **details: Any) -> str:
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
            dropped=status.startswith("dropped"),
            disqualified=status.startswith("disqualified"),
            members=names if len(names) == 2 and all(names) else (),
            **details,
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
        if len(names) < 2:
            return self._lone_table(match, names[0], place) if names else RecordedTable((), place)
        number, told = number_in(match.get("TableNumber"), place, "TableNumber"), text_in(match.get("ResultString"))
        unplayed = RecordedTable(tuple(map(RecordedSeat, names)), place, number, finished=False)
        if match.get("HasResult") is False or told.casefold() == "not reported" or not (told or match.get("HasResult")):
            return unplayed
        wins = [games_in(x.get("GameWinsAndGameByes") or x.get("GameWins"), place, "GameWins") for x in competitors]
        draws = games_in(match.get("GameDraws"), place, "GameDraws")
        if len(names) == 2:
            return duel(names, self._score(match, Score(wins[0], wins[1], draws), place), place, number)
        seats = tuple(RecordedSeat(name, won, draws) for name, won in zip(names, wins, strict=True))
        return replace(unplayed, seats=seats, finished=True, double_loss=_is_forfeited(match) and not any(wins))

    def _lone_table(self, match: Json, name: str, place: str) -> RecordedTable:
        told = text_in(match.get("ResultString"))
        if not (_is_forfeited(match) or told.endswith(" a loss")):
            return bye(name, place)
        if match.get("ByeReasonDescription") or told.endswith(" a bye"):
            self.warnings.append(Remark(place, f"{name} has a bye that is marked as forfeited. It counts as a loss."))
        return assigned_loss(name, place)

    def _score(self, match: Json, games: Score, place: str) -> Score | None:
        """The games, unless the match was forfeited or only its words give the result."""
        forfeited, told = _is_forfeited(match), text_in(match.get("ResultString"))
        if games.leader is not None and not forfeited:
            awarded = _is_awarded(match["Competitors"][games.leader]) and not min(games[:2])
            return won_by(games.leader, forfeit=True) if awarded else games
        in_words = _result_in_words(told, match["Competitors"])
        if not forfeited:
            return in_words if in_words and " won" in told else games
        if in_words and (in_words.forfeit or in_words.double_loss):
            return in_words
        if (winner := (in_words or games).leader) is not None:
            return won_by(winner, forfeit=True)
        if not FORFEITED.search(told):
            return DOUBLE_LOSS
        self.warnings.append(Remark(place, f"{quoted(told)} does not tell which of the two players forfeited."))
        return None


def _is_forfeited(match: Json) -> bool:
    told = text_in(match.get("ResultString"))
    return bool(match.get("LossReasonDescription")) or bool(FORFEITED.search(told))


def _is_awarded(competitor: Json) -> bool:
    """Whether all of this player's games were given to them, and not played."""
    return bool(competitor.get("GameByes")) and not competitor.get("GameWins")


def _result_in_words(told: str, competitors: list[Json]) -> Score | None:
    """Melee's words name a player as this table has them, by one of their names."""
    teams = [object_in(each.get("Team")) for each in competitors]
    for field in ("DisplayName", "Name", "Username", "DisplayNameLastFirst", "NameLastFirst"):
        people = [[name_in(each.get(field)) for each in objects(team.get("Players"), "")] for team in teams]
        for names in ([", ".join(each) for each in people], [name_in(team.get("Name")) for team in teams]):
            with suppress(cells.BadCell):
                return score_of(told, names[0], names[1])
    return None
