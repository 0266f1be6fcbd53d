"""An event as rows for a spreadsheet."""

from collections.abc import Iterator

import msgspec

from tournaments import rules
from tournaments.cards.games import sections_of
from tournaments.events.exporting.archive_standings import Ranking
from tournaments.events.models import Event, Game, Stage
from tournaments.events.models.entries import FOR_THE_CUT
from tournaments.files.events import archive
from tournaments.files.events.embedded_settings import EmbeddedSettings
from tournaments.files.tables import seated
from tournaments.files.tables.spreadsheets import Cell

Table = list[list[Cell]]
Record = dict[str, Cell]

PLAIN_RESULTS = ("round", "player1", "player2", "wins1", "wins2", "draws")
OF_A_SEAT = ("player", "wins", "lost", "points", "side", "rank", "status", "seed", "place", "member", "partner")
FORFEITED = (Game.Kind.CONCEDED, Game.Kind.NO_SHOW, Game.Kind.PENALTY)
KINDS: dict[str, str] = {
    Game.Kind.INTENTIONAL_DRAW: seated.INTENTIONAL_DRAW,
    Game.Kind.TWO_FOR_ONE: seated.TWO_FOR_ONE,
}


def _table(records: list[Record], columns: list[str], always: int) -> Table:
    """The first few columns, and those others that hold anything."""
    used = {column for record in records for column, cell in record.items() if cell not in (None, "")}
    shown = [column for place, column in enumerate(columns) if place < always or column in used]
    return [list(shown), *([record.get(column) for column in shown] for record in records)]


def results(ranking: Ranking) -> Table:
    """A plain results table, whose further columns give the same standings when it is imported again."""
    records: list[Record] = []
    about = _about_players(ranking)
    seen = set()
    for stage in range(1, len(ranking.archive.stages) + 1):
        scoring = ranking.scoring(stage)
        for number, each in enumerate(ranking.published(stage), 1):
            for match in each.matches:
                record: Record = {"round": number if stage == 1 else f"Cut {number}", "table": match.table}
                for seat, line in enumerate(match.lines, 1):
                    record |= {f"{key}{seat}": cell for key, cell in (about[line.entry] | {"side": line.side}).items()}
                    seen.add(line.entry)
                records.append(record | (_score(match, scoring) if match.status == "confirmed" else {}))
    records += [{f"{key}1": cell for key, cell in about[entry].items()} for entry in about if entry not in seen]
    records = records or [{}]
    records[0][seated.OWN] = msgspec.json.encode(_about_event(ranking)).decode()
    others = [f"{key}{seat}" for key in OF_A_SEAT for seat in range(1, 9)]
    return _table(records, list(dict.fromkeys([*PLAIN_RESULTS, *others[:16], "table", "kind", *others, seated.OWN])), 6)


def _about_players(ranking: Ranking) -> dict[int, Record]:
    about: dict[int, Record] = {}
    for index, rank in ranking.ranks.items():
        entry = ranking.archive.entries[index]
        about[index] = {"player": entry.name, "rank": rank, "status": entry.status * (entry.status != "active")}
        if len(entry.members) > 1:
            about[index] |= {"member": entry.members[0].name, "partner": entry.members[1].name}
    for key, entries in (("seed", ranking.seeds), ("place", ranking.archive.stages[-1].places)):
        for number, index in enumerate(entries, 1):
            about[index][key] = number
    return about


def _score(match: archive.Match, scoring: rules.Scoring) -> Record:
    lines = match.lines
    draws = max(line.draws for line in lines)
    record: Record = {f"wins{seat}": line.wins for seat, line in enumerate(lines, 1)} | {"draws": draws}
    all_lost = not draws and not any(line.wins for line in lines) and all(line.losses for line in lines)
    if len(lines) == 1:
        record["wins2"] = 0 if lines[0].wins or draws else scoring.games_to_win
    elif all_lost:
        record["kind"] = seated.DOUBLE_LOSS
    elif match.games and all(game.kind in FORFEITED for game in match.games):
        record["kind"] = seated.FORFEIT
    elif match.games:
        record["kind"] = KINDS.get(match.games[0].kind)
    games = sum(line.wins for line in lines) + draws
    for seat, line in enumerate(lines, 1):
        lost = scoring.games_to_win if all_lost or (len(lines) == 1 and not games) else games - line.wins - line.draws
        usual = scoring.bye if len(lines) == 1 and line.wins else scoring.points(line.wins, lost, line.draws)
        record[f"points{seat}"] = line.points if line.points != usual else None
        record[f"lost{seat}"] = "yes" if line.draws < draws else None
    return record


def _about_event(ranking: Ranking) -> EmbeddedSettings:
    settings, scoring = ranking.archive.settings, ranking.scoring()
    sided = "double-sided" if scoring.best_of == 2 else "single-sided"
    kind = "pods" if settings["mode"] == Event.Mode.PODS else sided if settings["sides"] else Stage.Kind.SWISS.value
    told = {
        "kind": kind,
        "best_of": scoring.best_of,
        "source": ranking.archive.source,
        "sides": settings["sides"] or None,
        "points": {name: getattr(scoring, name) for name in ("win", "draw", "loss", "bye")},
        "tiebreaking": ranking.settings.to_json(),
        "cut_kind": ranking.archive.stages[-1].settings["kind"] if ranking.seeds else "",
        "under_way": settings["status"] != Event.Status.FINISHED,
        "published_ranks": settings["published"] == Event.Published.WHOLE,
    }
    return msgspec.convert(
        told | {name: settings[name] for name in ("name", "date", "game", "format")}, EmbeddedSettings
    )


def scheduled(member: archive.Member) -> list[archive.Registration]:
    """The member's decks, but for any that waits for a cut and so has no round yet."""
    return [deck for deck in member.decks if deck.from_round != FOR_THE_CUT]


def _archetypes(entry: archive.Entry) -> str:
    names = (dict.fromkeys(deck.archetype for deck in scheduled(member)) for member in entry.members)
    return " / ".join(name for own in names for name in own if name)


def standings(ranking: Ranking) -> Table:
    records: list[Record] = []
    for row in sorted(ranking.rows, key=lambda row: ranking.places[row.player]):
        entry = ranking.archive.entries[row.player]
        record: Record = {"rank": ranking.places[row.player], "player": entry.name, "points": row.points}
        record |= {"wins": row.wins, "losses": row.losses, "draws": row.draws}
        if not ranking.is_incomplete:
            record |= {str(name): float(value) for name, value in row.tiebreakers.items()}
        record |= {"swiss rank": row.rank if ranking.seeds else None, "archetype": _archetypes(entry)}
        records.append(record | {"status": entry.status * (entry.status != "active")})
    figures = ["rank", "player", "points", "wins", "losses", "draws", *ranking.settings.tiebreakers]
    return _table(records, [*figures, "swiss rank", "archetype", "status"], len(figures))


def pairings(ranking: Ranking) -> Table:
    records: list[Record] = []
    for number, each in enumerate(ranking.archive.rounds, 1):
        for match in each.matches:
            state = "bye" if len(match.lines) == 1 and match.lines[0].wins else match.status
            record: Record = {"round": number, "table": match.table, "state": state if each.published else "draft"}
            for seat, line in enumerate(match.lines, 1):
                record |= {f"player{seat}": ranking.archive.entries[line.entry].name, f"side{seat}": line.side}
            records.append(record)
    seats = [f"{key}{seat}" for key in ("player", "side") for seat in range(1, 9)]
    return _table(records, ["round", "table", *seats, "state"], 4)


def registered(packed: archive.Archive) -> Iterator[tuple[str, archive.Registration]]:
    """Each deck, with the name that tells the player from all others."""
    for entry in packed.entries:
        for member in entry.members:
            for deck in scheduled(member):
                yield entry.name if len(entry.members) == 1 else member.name, deck


def decklists(ranking: Ranking) -> Table:
    records: list[Record] = []
    usual = sections_of(ranking.archive.settings["game"])
    for player, deck in registered(ranking.archive):
        owner: Record = {"player": player, "side": deck.side, "archetype": deck.archetype}
        owner["from round"] = deck.from_round if deck.from_round > 1 else None
        cards = deck.cards or {}
        records += [
            owner | {"section": section, "count": count, "card": card}
            for section in dict.fromkeys([*usual, *cards])
            for card, count in sorted(cards.get(section, {}).items())
        ] or [owner]
    return _table(records, ["player", "section", "count", "card", "archetype", "side", "from round"], 5)


TABLES = {"results": results, "standings": standings, "pairings": pairings, "decklists": decklists}
