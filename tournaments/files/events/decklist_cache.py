"""The JSON of the public decklist caches, which hold events from Melee, TopDeck and other sites in one layout."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from tournaments.files.decks.event_decks import cards_in
from tournaments.files.events.assembly import Players, assemble, bye, duel
from tournaments.files.events.cuts import split_off_cut
from tournaments.files.events.published import USUAL_POINTS, record_in
from tournaments.files.events.scores import outcome
from tournaments.files.json_values import Json, date_in, name_in, number_in, object_in, objects, text_in
from tournaments.files.limits import MOST_FAULTS, MOST_PLAYERS, MOST_ROUNDS, MOST_ROWS, check_limit
from tournaments.files.names import name_key
from tournaments.files.recorded import (
    Published,
    Record,
    RecordedDeck,
    RecordedEvent,
    RecordedSeat,
    RecordedTable,
    Remark,
    Rounds,
    UnreadableFile,
)
from tournaments.files.tables import cells
from tournaments.files.tables.score_cells import Score, score_of

FINAL_PLACE = re.compile(r"(\d{1,6})(?:st|nd|rd|th) Place")
FINAL_RECORD = re.compile(r"(\d{1,2})-(\d{1,2})(?:-(\d{1,2}))?")
# The day, and then an id. A league keeps one id for months, so only with the day does it name one file.
MAGIC_ONLINE = re.compile(r"mtgo\.com/decklist/(?![^/]*league)[^/]*\d{4}-\d\d-\d\d(\d+)$")
# A whole field wins about as often as it loses. Players who won this many times as often were picked from a larger one.
WINS_TO_A_LOSS = 1.5
TIEBREAKING: dict[str, dict[str, Any]] = {
    "topdeck.gg": {"floor": "0.33"},
    "manatraders.com": {"floor": "0.33", "raw_gw": True},
}
# However many share a name, only this many are weighed for one seat.
NAMESAKES_WEIGHED = 8


def is_cache(document: Json) -> bool:
    return "Tournament" in document and not document.keys().isdisjoint({"Rounds", "Standings", "Decks"})


def read_cache(document: Json, name: str, warnings: list[Remark]) -> RecordedEvent:
    about = object_in(document.get("Tournament"))
    address = text_in(about.get("Uri"))
    listed = objects(document.get("Rounds"), "Rounds")
    check_limit(len(listed), MOST_ROUNDS, "rounds")
    check_limit(sum(len(objects(each.get("Matches"), "Rounds")) for each in listed), MOST_ROWS, "tables")
    reader = _Reader(warnings, lone_draw_is_bye="topdeck.gg" in address)
    reader.standings(objects(document.get("Standings"), "Standings"))

    labels = [name_in(each.get("RoundName")) for each in listed]
    numbers = [cells.round_of(label[:40]) or 0 for label in labels]
    # TopDeck calls its first round "Top Random", so the cut is whatever follows the last numbered round.
    last = max((index for index, number in enumerate(numbers, 1) if number > 0), default=0)
    matches = [objects(each.get("Matches"), label) for each, label in zip(listed, labels, strict=True)]
    rounds = [reader.round(*each) for each in zip(matches, labels, [*matches[1:], []], strict=False)]
    if reader.faults:
        raise UnreadableFile(*reader.faults)
    swiss: Rounds = [tables for tables in rounds[:last] if tables]
    if swiss and len(swiss) < max(numbers):
        warnings.append(Remark("", f"the file has {len(swiss)} of {max(numbers)} Swiss rounds. They are renumbered."))
    swiss, cut = (swiss, rounds[last:]) if any(rounds[last:]) else split_off_cut(swiss)
    decks = reader.decks(objects(document.get("Decks"), "Decks"), enters_players=not swiss)
    if not swiss and not decks and not reader.has_standings:
        raise UnreadableFile("the file has no Swiss rounds, no standings and no decklists.")
    if not swiss:
        warnings.append(Remark("", "the file has no Swiss rounds. Its decks count for shares, and for no win rate."))
    return assemble(
        "cache",
        name_in(about.get("Name")) or name,
        reader.players.by_id.values(),
        swiss,
        cut,
        warnings,
        date=date_in(about.get("Date"), warnings),
        source=f"mtgo.com/{online[1]}" if (online := MAGIC_ONLINE.search(address[:300])) else address,
        winners_only=not swiss and ("mtgo.com" in address or reader.are_winners),
        format=name_in(about.get("Formats")),
        decks=decks,
        tiebreaking=next((dict(settings) for site, settings in TIEBREAKING.items() if site in address), {}),
    )


class _Reader:
    """The layout has no ids, so two players of one name show only as a name that plays twice in a round."""

    def __init__(self, warnings: list[Remark], *, lone_draw_is_bye: bool) -> None:
        self.warnings, self.lone_draw_is_bye = warnings, lone_draw_is_bye
        self.players = Players(warnings)
        self.namesakes: defaultdict[str, list[str]] = defaultdict(list)
        self.keys: dict[str, str] = {}  # of `players`, by name
        self.points: Counter[str] = Counter()
        self.faults: list[Remark] = []

    @property
    def has_standings(self) -> bool:
        return any(player.rank for player in self.players.by_id.values())

    @property
    def are_winners(self) -> bool:
        records = [record for player in self.players.by_id.values() if (record := player.published.record)]
        return sum(each.wins for each in records) > WINS_TO_A_LOSS * sum(each.losses for each in records)

    def _enter(self, written: str, place: str, **details: Any) -> str:
        namesakes, key = self.namesakes[name_key(written)], str(len(self.players.by_id))
        namesakes.append(self.players.enter(key, written, place, **details))
        self.keys[namesakes[-1]] = key
        if len(namesakes) == 2:
            remark = (
                f"the file does not tell the players called {written} apart. Their matches are shared out by points"
            )
            self.warnings.append(Remark(place, f"{remark}, which may be wrong, and their decks are left out."))
        return namesakes[-1]

    def standings(self, rows: list[Json]) -> None:
        for number, row in enumerate(rows, 1):
            place = f"Standings, entry {number}"
            rank, points = (number_in(row.get(key), place, key) for key in ("Rank", "Points"))
            published = Published(rank, points, record_in(row, place, "Wins", "Losses", "Draws"))
            self._enter(name_in(row.get("Player")), place, rank=rank, published=published)

    def round(self, matches: list[Json], label: str, next_matches: list[Json]) -> list[RecordedTable]:
        tables, met, seated = [], set(), set[str]()
        pairs = [[name_in(match.get(key)) for key in ("Player1", "Player2")] for match in matches]
        early = self._listed_early(matches, pairs, next_matches)
        for number, (match, written) in enumerate(zip(matches, pairs, strict=True), 1):
            place = f"{'Round ' * label.isdigit()}{label}, match {number}"
            if number in early:
                self.warnings.append(Remark(place, "this is the next round's match again, so it was left out here."))
                continue
            try:
                score = score_of(text_in(match.get("Result")), written[0], written[1])
            except cells.BadCell as fault:
                self.faults.append(Remark(place, str(fault)))
                if len(self.faults) >= MOST_FAULTS:
                    raise UnreadableFile(*self.faults) from None
                continue
            present = [index for index, name in enumerate(written) if self._is_player(name)]
            pair = frozenset(written[index] for index in present)
            # A drawn match is listed once for each player.
            if present and pair not in met:
                met.add(pair)
                names = [self._seat(written[index], written[1 - index], seated, place) for index in present]
                tables.append(self._table(names, present[0], score, place))
        for table in (table for table in tables if table.finished):
            self.points.update({seat.player: USUAL_POINTS[outcome(table, seat)] for seat in table.seats})
        return tables

    def _listed_early(self, matches: list[Json], pairs: list[list[str]], next_matches: list[Json]) -> set[int]:
        """For a player who missed a round, Melee's files may list their next match, whose opponent then sits twice."""
        tables = Counter(name for pair in set(map(frozenset, pairs)) for name in pair)
        twice = {
            name for name, count in tables.items() if count > 1 and len(self.namesakes.get(name_key(name), ())) == 1
        }
        later = {str(match) for match in next_matches} if twice else set()
        numbered = enumerate(zip(matches, pairs, strict=True), 1)
        return {number for number, (match, pair) in numbered if twice.intersection(pair) and str(match) in later}

    def _is_player(self, name: str) -> bool:
        return not cells.NOTHING.fullmatch(name) and (not cells.is_bye(name) or name_key(name) in self.namesakes)

    def _seat(self, written: str, opponent: str, seated: set[str], place: str) -> str:
        free = [name for name in self.namesakes[name_key(written)][:NAMESAKES_WEIGHED] if name not in seated]
        name = min(free, key=lambda name: abs(self.points[name] - self.points[opponent]), default="")
        seated.add(name := name or self._enter(written, place))
        return name

    def _table(self, names: list[str], first: int, score: Score | None, place: str) -> RecordedTable:
        if len(names) == 1:
            lost = score and score.leader != first and (score.leader is not None or not any(score[:3]))
            drew = score and score.draws and not any(score[:2]) and not self.lone_draw_is_bye
            return (
                RecordedTable((RecordedSeat(names[0], draws=int(bool(drew))),), place)
                if lost or drew
                else bye(names[0], place)
            )
        return duel(names, score, place)

    def decks(self, listed: list[Json], *, enters_players: bool) -> list[RecordedDeck]:
        """With no rounds or standings, each list is an entry: in a league, one player may have several."""
        check_limit(len(listed), MOST_PLAYERS, "decks")
        decks, spellings = [], dict[str, str]()
        each_enters = enters_players and not self.players.by_id
        for number, entry in enumerate(listed, 1):
            place, written = f"Deck {number}", name_in(entry.get("Player"))
            owners = self.namesakes.get(name_key(written), [])
            if each_enters or (enters_players and not owners):
                key = str(len(self.players.by_id))
                owners = [self.players.enter(key, written, place)]
                self.keys[owners[0]] = key
            if not owners:
                self.warnings.append(Remark(place, f"{written} is not in the event, so their deck was left out."))
            elif len(owners) == 1:
                sections = {"main": entry.get("Mainboard"), "sideboard": entry.get("Sideboard")}
                archetype = name_in(object_in(entry.get("Archetype")).get("Archetype") or entry.get("Archetype"))
                decks.append(RecordedDeck(owners[0], place, cards_in(sections, place, spellings), archetype=archetype))
                self._place(owners[0], text_in(entry.get("Result")))
        return decks

    def _place(self, name: str, result: str) -> None:
        """The standings may be those of the Swiss. A deck's result is its final place, or in a league its record."""
        player = self.players.by_id[self.keys[name]]
        published = player.published
        if final := FINAL_PLACE.fullmatch(result):
            published = replace(published, place=int(final[1]))
        elif published == Published() and (final := FINAL_RECORD.fullmatch(result)):
            record = Record(*(int(count or 0) for count in final.groups()))
            points = record.wins * USUAL_POINTS["win"] + record.draws * USUAL_POINTS["draw"]
            published = Published(None, points, record)
        self.players.by_id[self.keys[name]] = replace(player, published=published)
