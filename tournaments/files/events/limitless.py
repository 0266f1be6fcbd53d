"""The JSON of Limitless' tournament API: an event's pairings, and perhaps its standings and its details.

Pairings and standings do not name their event, so they are put together by folder and by their players.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import PurePosixPath

from tournaments.files.decks.event_decks import cards_in
from tournaments.files.documents import Document, UnreadEvent
from tournaments.files.events.assembly import Players, assemble, assigned_loss, bye, duel
from tournaments.files.events.cuts import bracket_rounds, knockout_rounds
from tournaments.files.events.published import record_in
from tournaments.files.json_values import Json, date_in, id_in, name_in, number_in, object_in, objects
from tournaments.files.limits import MOST_EVENTS, MOST_ROUNDS, MOST_ROWS, check_limit
from tournaments.files.recorded import (
    Deck,
    Published,
    RecordedDeck,
    RecordedEvent,
    RecordedTable,
    Remark,
    Rounds,
    UnreadableFile,
)
from tournaments.files.tables.score_cells import DOUBLE_LOSS, Score, won_by
from tournaments.files.text import quoted

GAMES = {"PTCG": "Pokémon", "SWU": "Star Wars Unlimited", "LORCANA": "Lorcana"}
NO_WINNER = {"": None, "0": Score(0, 0, 1), "-1": DOUBLE_LOSS}
OWN_SECTIONS = ("leader", "base", "sideboard", "side")
PLAYERS_LEFT = re.compile(r"T(\d{1,4})-")  # a live bracket's label, such as T8-1


def is_limitless(document: Document) -> bool:
    return bool(_pairings(document) or _standings(document) or _details(document))


def _listed(document: Document, key: str, fields: set[str]) -> list[Json]:
    """A reply is a bare list, but people also save several in one object."""
    listed = document.json.get(key) if isinstance(document.json, dict) else document.json
    fits = isinstance(listed, list) and any(fields <= object_in(each).keys() for each in listed[:10])
    return objects(listed, key) if fits else []


def _pairings(document: Document) -> list[Json]:
    return _listed(document, "pairings", {"round", "phase", "player1"}) or _listed(
        document, "pairings", {"round", "winner", "player1"}
    )


def _standings(document: Document) -> list[Json]:
    return _listed(document, "standings", {"player", "placing", "record"})


def _details(document: Document) -> Json:
    top = object_in(document.json)
    candidates = (object_in(top.get("details")), object_in(top.get("tournament")), top)
    return next((each for each in candidates if {"id", "game", "name"} <= each.keys() and _counts_players(each)), {})


def _counts_players(details: Json) -> bool:
    return isinstance(details.get("players"), int) or "phases" in details


def read_limitless(documents: Sequence[Document]) -> Iterator[UnreadEvent]:
    check_limit(len(documents), 3 * MOST_EVENTS, "files from Limitless")
    folders: defaultdict[PurePosixPath, list[Document]] = defaultdict(list)
    for document in documents:
        folders[PurePosixPath(document.name).parent].append(document)
    if not any(map(_pairings, documents)):
        raise UnreadableFile("the file is from Limitless, but has no matches. Add the event's pairings.")
    for beside in folders.values():
        events = [each for each in beside if _pairings(each)]
        for document in events:
            yield UnreadEvent(document.name, partial(_read_event, document, beside, alone=len(events) == 1))


def _read_event(document: Document, beside: list[Document], *, alone: bool) -> RecordedEvent:
    warnings, pairings = list(document.warnings), _pairings(document)
    check_limit(len(pairings), MOST_ROWS, "tables")
    described = [details for each in (beside if alone else [document]) if (details := _details(each))]
    details = described[0] if len(described) == 1 else {}
    players, decks, spellings = Players(warnings), [], dict[str, str]()
    for number, row in enumerate(_standings(document) or _standings_for(pairings, beside, warnings), 1):
        place, key = f"Standings, entry {number}", id_in(row.get("player"))
        rank = number_in(row.get("placing"), place, "placing")
        published = Published(rank, record=record_in(object_in(row.get("record")), place, "wins", "losses", "ties"))
        name = name_in(row.get("name")) or name_in(key)
        name = players.enter(key, name, place, rank=rank, published=published, dropped=row.get("drop") is not None)
        cards, archetype = (
            _cards(row.get("decklist"), place, spellings),
            name_in(object_in(row.get("deck")).get("name")),
        )
        if cards or archetype:
            decks.append(RecordedDeck(name, place, cards, archetype=archetype))

    swiss, cut = _stages(pairings, details, players)
    if isinstance(count := details.get("players"), int) and count != len(players.by_id):
        warnings.append(
            Remark("", f"the event's details count {count} players, and its files name {len(players.by_id)}.")
        )
    return assemble(
        "limitless",
        name_in(details.get("name")) or document.title,
        players.by_id.values(),
        swiss,
        cut,
        warnings,
        best_of=1,
        date=date_in(details.get("date"), warnings),
        source=f"https://play.limitlesstcg.com/tournament/{key}" if (key := id_in(details.get("id"))) else "",
        game=GAMES.get(name_in(details.get("game")), name_in(details.get("game"))),
        format=name_in(details.get("format")).title(),
        decks=decks,
        tiebreaking={"tiebreakers": ["omw"]},
    )


def _standings_for(pairings: list[Json], beside: list[Document], warnings: list[Remark]) -> list[Json]:
    """The one list of standings that has most of those who are paired."""
    paired = {id_in(each.get(seat)) for each in pairings for seat in ("player1", "player2")} - {""}
    offered = [rows for each in beside if (rows := _standings(each))]
    covering = [rows for rows in offered if 2 * len(paired - {id_in(row.get("player")) for row in rows}) < len(paired)]
    if len(covering) > 1:
        covering = [rows for rows in covering if paired == {id_in(row.get("player")) for row in rows}]
    if offered and len(covering) != 1:
        warnings.append(Remark("", "no one file of standings fits these pairings. Put each event's files in a folder."))
    return covering[0] if len(covering) == 1 else []


def _stages(pairings: list[Json], details: Json, players: Players) -> tuple[Rounds, Rounds]:
    """The Swiss may take several phases. A live bracket is one round, in which players come again."""
    phases: defaultdict[int, list[tuple[int, str, RecordedTable]]] = defaultdict(list)
    for position, pairing in enumerate(pairings, 1):
        phase, number = (number_in(pairing.get(key), f"Pairing {position}", key) or 1 for key in ("phase", "round"))
        check_limit(abs(number), MOST_ROUNDS, "rounds")
        if table := _table(pairing, players, f"Round {number}, pairing {position}"):
            phases[phase].append((number, name_in(pairing.get("match")), table))
    kinds = {id_in(each.get("phase")): name_in(each.get("type")) for each in objects(details.get("phases"), "phases")}
    swiss: Rounds = []
    cut: Rounds = []
    for phase, listed in sorted(phases.items()):
        listed.sort(key=lambda each: (each[0], -int(left[1]) if (left := PLAYERS_LEFT.match(each[1])) else 0))
        tables, kind = [table for *_, table in listed], kinds.get(str(phase), "")
        is_bracket = "BRACKET" in kind or "ELIM" in kind or any(label for _, label, _ in listed)
        if cut or is_bracket or (swiss and not kind and knockout_rounds(tables)):
            cut += bracket_rounds(tables)
            continue
        # A later phase numbers its rounds on, or from 1 again.
        before = len(swiss) if listed[0][0] <= len(swiss) else 0
        for number, _, table in listed:
            swiss += [[] for _ in range(before + max(number, 1) - len(swiss))]
            swiss[before + max(number, 1) - 1].append(table)
        check_limit(len(swiss), MOST_ROUNDS, "rounds")
    return swiss, cut


def _table(pairing: Json, players: Players, place: str) -> RecordedTable | None:
    keys = [key for seat in ("player1", "player2") if (key := id_in(pairing.get(seat)))]
    names, winner = [players.enter(key, name_in(key), place) for key in keys], id_in(pairing.get("winner"))
    if not keys:
        return None
    if winner not in (*keys, *NO_WINNER):
        raise UnreadableFile(Remark(place, f"the winner, {quoted(winner)}, is not at this table."))
    if len(keys) == 1:
        # A player who is late gets a loss with no opponent.
        return assigned_loss(names[0], place) if winner in ("0", "-1") else bye(names[0], place)
    score = won_by(keys.index(winner)) if winner in keys else NO_WINNER[winner]
    return duel(names, score, place, number_in(pairing.get("table"), place, "table"))


def _cards(decklist: object, place: str, spellings: dict[str, str]) -> Deck:
    """Cards come in groups by type. A Pokémon keeps its set and number, since two of one name may differ."""
    sections: defaultdict[str, list[Json]] = defaultdict(list)
    for group, listed in object_in(decklist).items():
        for card in map(object_in, listed if isinstance(listed, list) else [listed]):
            printing = (card.get("set"), card.get("number")) if group == "pokemon" else ()
            if "name" in card:
                name = " ".join(filter(None, map(name_in, (card["name"], *printing))))
                sections[group if group in OWN_SECTIONS else "main"].append(
                    {"name": name, "count": card.get("count", 1)}
                )
    return cards_in(sections, place, spellings)
