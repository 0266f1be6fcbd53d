"""An event with sides as NRTM JSON, in Cobra's dialect, which Always Be Running imports."""

import json
from typing import Any

from tournaments import rules
from tournaments.errors import Refused
from tournaments.events.exporting.archive_standings import Ranking
from tournaments.events.exporting.match_bracket import winner_of
from tournaments.events.models import Event, Game
from tournaments.files.events import archive
from tournaments.files.events.nrtm import SIDES

STRAIGHT_QUOTES = str.maketrans("‘’ʼ“”", "'''\"\"")
SCHEMA = "http://steffens.org/nrtm/nrtm-schema.json"


def has_nrtm(event: Event) -> bool:
    return tuple(event.sides) == SIDES


def write_nrtm(ranking: Ranking) -> bytes:
    packed, scoring = ranking.archive, ranking.scoring()
    if tuple(packed.settings["sides"]) != SIDES:
        raise Refused(f"NRTM JSON is for a game with the sides {' and '.join(SIDES)}. Choose another format.")
    swiss = [[_swiss_table(match, scoring) for match in each.matches] for each in ranking.published(1)]
    cut = [[_cut_table(match, ranking.seeds) for match in each.matches] for each in ranking.published(2)]
    over = packed.settings["status"] == Event.Status.FINISHED
    document = {
        "name": packed.settings["name"],
        "date": packed.settings["date"],
        "cutToTop": len(ranking.seeds),
        "preliminaryRounds": len(swiss),
        "players": _players(ranking),
        "eliminationPlayers": [
            {
                "id": entry + 1,
                "name": packed.entries[entry].name,
                "rank": place if over else None,
                "seed": ranking.seeds.index(entry) + 1,
            }
            for place, entry in enumerate(ranking.cut_places, 1)
        ],
        "rounds": [*swiss, *cut],
        "uploadedFrom": "Topcut",
        "links": [{"rel": "schemaderivedfrom", "href": SCHEMA}],
        # The format has no place for these, and other programs pass over what they do not know.
        "topcut": {
            "points": {name: getattr(scoring, name) for name in ("win", "draw", "loss", "bye")},
            "tiebreaking": ranking.settings.to_json(),
            "best_of": scoring.best_of,
            "kind": "double-sided" if scoring.best_of == 2 else "single-sided",
            "sides": SIDES,
            "format": packed.settings["format"],
            "source": packed.source,
            "published_ranks": packed.settings["published"] == "whole",
            "cut_kind": packed.stages[-1].settings["kind"] if ranking.seeds else "",
            "under_way": not over,
        },
    }
    return json.dumps(document, ensure_ascii=False, indent=1).encode()


def _players(ranking: Ranking) -> list[dict[str, Any]]:
    # The format asks for these two figures whatever the event ranks by.
    packed = ranking.archive
    by_schedule = Ranking(packed)
    by_schedule.settings = rules.StandingsSettings(("sos", "esos"), freeze_after=ranking.settings.freeze_after)
    rows = {row.player: row for row in by_schedule.rows}
    players, rounds_seen = [], max(sum(each.published for each in packed.rounds), 1)
    for index, rank in ranking.ranks.items():
        entry, row = packed.entries[index], rows.get(index)
        # The format has room for one identity a side, so it gets the last that a published round could see.
        decks = (deck for deck in entry.members[0].decks if deck.from_round <= rounds_seen)
        titles = {deck.side: deck.archetype.translate(STRAIGHT_QUOTES) for deck in decks}
        players.append(
            {
                "id": index + 1,
                "name": entry.name,
                "rank": rank,
                **{f"{side}Identity": titles.get(side) or None for side in SIDES},
                "matchPoints": row.points if row else 0,
                "strengthOfSchedule": float(row.tiebreakers["sos"]) if row else 0,
                "extendedStrengthOfSchedule": float(row.tiebreakers["esos"]) if row else 0,
                "forfeit": entry.status == "dropped",
                "disqualified": entry.status == "disqualified",
            }
        )
    return players


def _swiss_table(match: archive.Match, scoring: rules.Scoring) -> dict[str, Any]:
    counts = match.status == "confirmed"
    seats: list[dict[str, Any]] = [{"id": None, "corpScore": None, "runnerScore": None, "combinedScore": None}] * 2
    for position, line in enumerate(match.lines):
        seat = seats[position] = seats[position] | {"id": line.entry + 1} | ({"role": line.side} if line.side else {})
        if counts:
            seat["combinedScore"] = line.points
            seat |= {f"{side}Score": points for side, points in _by_side(match, position, scoring).items()}
    kinds = {game.kind for game in match.games} if counts else set()
    return {
        "table": match.table,
        "player1": seats[0],
        "player2": seats[1],
        "intentionalDraw": Game.Kind.INTENTIONAL_DRAW in kinds,
        "twoForOne": Game.Kind.TWO_FOR_ONE in kinds,
        "eliminationGame": False,
    }


def _by_side(match: archive.Match, position: int, scoring: rules.Scoring) -> dict[str, int]:
    """A player's points on each side, as far as the result tells."""
    line = match.lines[position]
    if line.side:
        return {line.side: line.points}
    if len(match.games) != 2 or not (match.in_order or match.games[0].winner == match.games[1].winner):
        return {}
    earned = {line.entry: scoring.win, None: scoring.draw}
    return {SIDES[(position + n) % 2]: earned.get(game.winner, scoring.loss) for n, game in enumerate(match.games)}


def _cut_table(match: archive.Match, seeds: list[int]) -> dict[str, Any]:
    winner = winner_of(match, seeds)
    seats = {
        f"player{seat}": {
            "id": line.entry + 1,
            "role": line.side or None,
            "winner": None if winner is None else line.entry == winner,
        }
        for seat, line in enumerate(match.lines, 1)
    }
    return {"table": match.slot or match.table, **seats, "intentionalDraw": False, "eliminationGame": True}
