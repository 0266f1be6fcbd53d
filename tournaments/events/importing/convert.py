"""From an event as some file records it to an archive, with the game's presets for all that the file leaves open."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from django.utils import timezone

from tournaments import rules
from tournaments.cards.games import OTHER, built_in_games, game_choices, game_title, is_game, plain_format, ruleset_of
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.events.exporting.fields import BY_ID, source_from
from tournaments.events.exporting.match_bracket import fit_cut
from tournaments.events.importing.decklists import registrations_from
from tournaments.events.importing.players import absent_at_the_end, last_round_is_short
from tournaments.events.importing.published import published_kind, published_line
from tournaments.events.models import Event, Game, Stage
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.events.presets import Preset, presets, site_presets
from tournaments.events.queries.matches.scoresheet import MOST_GAMES, Score
from tournaments.files import RecordedEvent, RecordedPlayer, RecordedTable, Remark, name_key
from tournaments.files.events import archive
from tournaments.files.events.nrtm import WINNER_BY_POINTS
from tournaments.files.names import bare_words, some_of
from tournaments.files.recorded import RecordedDeck
from tournaments.rules.recorded import standings_of


def game_told_by(recorded: RecordedEvent) -> str:
    """The game that the file names, or else the one whose sides it has. Empty if it tells none of ours.

    Another platform's file of a plain game goes to `other` unless the user chooses, as scripts expect.
    """
    if recorded.layout == "topcut" and is_game(recorded.game):
        return recorded.game
    words = bare_words(recorded.game)
    games = [(game, title) for game, title in built_in_games() if game == OTHER or ruleset_of(game)]
    for game, title in games:
        if words and (game in (recorded.game, words[0]) or words == bare_words(title)):
            return game
    sided = (game for game, _ in games if (ruleset := ruleset_of(game)) and ruleset.sides == recorded.sides)
    return next(sided, "") if recorded.sides else ""


def game_of(recorded: RecordedEvent, chosen: str) -> str:
    game = chosen or game_told_by(recorded) or OTHER
    if not is_game(game):
        raise Refused(f"There is no game called “{game}”. Choose from: {', '.join(dict(game_choices()))}.")
    return game


def source_of(recorded: RecordedEvent) -> str:
    if recorded.source:
        return recorded.source[:64] if recorded.layout == "topcut" else source_from(recorded.source, BY_ID)
    first = next(iter([*recorded.rounds, *recorded.cut_rounds]), [])
    tables = [sorted(name_key(seat.player) for seat in table.seats) for table in first]
    return source_from(repr((recorded.date, sorted(tables or [[player.name] for player in recorded.players]))), "")


def to_archive(recorded: RecordedEvent, game: str, unfinished: bool | None, remarks: list[Remark]) -> archive.Archive:
    """An empty `game`, and `unfinished` None, leave those to the file."""
    game = game_of(recorded, game)
    try:
        scoring, tiebreaking = rules.scoring_of(recorded), rules.standings_settings_of(recorded)
    except rules.SettingsError as error:
        raise Refused(f"The file's settings are not possible. {error}") from error
    teams = bool(recorded.players) and all(len(player.members) == 2 for player in recorded.players)
    mode = Event.Mode.PODS if recorded.kind == "pods" else Event.Mode.TEAMS if teams else Event.Mode.DUEL
    key, preset, rulebook = _rules_for(recorded, game, mode)

    index = {player.name: number for number, player in enumerate(recorded.players)}
    swiss = [archive.Round(_matches(tables, index, scoring)) for tables in recorded.rounds]
    tables = [table for tables in (*recorded.rounds, *recorded.cut_rounds) for table in tables]
    goes_on = recorded.under_way if unfinished is None else unfinished
    published = published_kind(recorded)
    over = bool(tables or published) and all(table.finished for table in tables) and not goes_on
    published = published if over else ""
    first: dict[str, Any] = {"kind": recorded.kind, "best_of": recorded.best_of, "minutes": preset.minutes}
    stages = [
        archive.Stage(first | {"planned_rounds": (len(swiss) or None) if over or recorded.cut_rounds else None}, swiss)
    ]
    if cut := _cut(recorded, index, scoring, preset, remarks):
        stages.append(cut)
    status = Event.Status.FINISHED if over else Event.Status.RUNNING if tables else Event.Status.SIGN_UP
    settings = {
        "name": recorded.name[:NAME_LENGTH].strip() or "Imported event",
        "date": (recorded.date or timezone.localdate()).isoformat(),
        "game": game,
        "preset": key,
        "format": rulebook.format,
        "options": dict(rulebook.options),
        "mode": mode,
        "sides": list(recorded.sides or ()),
        "sideboarding": preset.sideboarding,
        "status": status,
        "published": published,
        "points": {name: getattr(scoring, name) for name in ("win", "draw", "loss", "bye")},
        "tiebreaking": {name: value for name, value in tiebreaking.to_json().items() if value is not None},
        "cut_size": len(cut.seeds) if cut else min(recorded.cut_size, len(index)) or (0 if over else None),
    }
    entries = _entries(recorded, teams, _dropped_by_absence(recorded, over, remarks))
    for entry, player in zip(entries, recorded.players, strict=True) if published else ():
        entry.published = published_line(player, recorded)
    converted = archive.Archive(archive.VERSION, source_of(recorded), settings, entries, stages)
    add_decks(converted, [*_identities(recorded), *recorded.decks], rulebook, remarks)
    return converted


def format_named(game: str, name: str) -> str:
    """A format that the user has named. A game with no engine takes any."""
    if (ruleset := Rulebook(game).ruleset) is None:
        return plain_format(game, name)
    for format in ruleset.formats:
        if bare_words(format) == bare_words(name):
            return format
    raise Refused(f"{ruleset.title} has no format called “{name}”. Choose from: {', '.join(ruleset.formats)}.")


def _rules_for(recorded: RecordedEvent, game: str, mode: str) -> tuple[str, Preset, Rulebook]:
    ruleset = Rulebook(game).ruleset
    if ruleset and tuple(ruleset.sides) != (recorded.sides or ()):
        told = "gives no sides, which" if ruleset.sides else "gives sides, which no game of"
        raise Refused(f"The file {told} {game_title(game)} has. Import it as “{OTHER}”, or as NRTM JSON.")
    fitting = {key: each for key, each in site_presets().items() if (each.game, each.mode) == (game, mode)}
    if not fitting and not ruleset:
        fitting = {key: each for key, each in presets().items() if (each.game, each.mode) == (OTHER, mode)}
    if not fitting:
        raise Refused(f"{game_title(game)} is not played in {mode}. Import the event as “{OTHER}”.")
    key = min(fitting, key=lambda key: fitting[key].kind != recorded.kind)
    named = [each for each in (ruleset.formats if ruleset else ()) if bare_words(each) == bare_words(recorded.format)]
    if ruleset:
        format = next(iter(named), fitting[key].format or ruleset.formats[0])
    else:
        format = plain_format(game, recorded.format)
    return key, fitting[key], Rulebook(game, format, fitting[key].options, date=recorded.date)


def _dropped_by_absence(recorded: RecordedEvent, over: bool, remarks: list[Remark]) -> set[str]:
    """In an event that goes on, a player's match may only be missing from the file, so nobody is dropped by guess."""
    absent, last = absent_at_the_end(recorded), len(recorded.rounds)
    if not over:
        if absent and not recorded.cut_rounds:
            advice = "They stay in the event: drop whoever has left before you pair again."
            remarks.append(Remark("", f"these have no match in round {last}: {some_of(absent)}. {advice}"))
        return set()
    # Whoever never sat down stays in a finished event's standings, as in the file's own.
    played = {seat.player for tables in recorded.rounds for table in tables for seat in table.seats}
    dropped = [name for name in absent if name in played]
    if last_round_is_short(recorded):
        text = f"round {last} may be incomplete. These have no match in it, and count as dropped: {some_of(dropped)}."
        remarks.append(Remark("", f"{text} If the event goes on, import it as unfinished."))
    return set(dropped)


def _entries(recorded: RecordedEvent, teams: bool, dropped: set[str]) -> list[archive.Entry]:
    lots = rules.lots_of(recorded)

    def status(player: RecordedPlayer) -> Any:
        gone = player.dropped or player.name in dropped
        return "disqualified" if player.disqualified else "dropped" if gone else "active"

    entries = []
    for player in recorded.players:
        names = player.members if teams else (player.name,)
        if long := next((name for name in names if len(name) > NAME_LENGTH + 6), None):
            raise Refused(f"The name “{long[:30]}…” is longer than {NAME_LENGTH} characters.")
        members = [archive.Member(name[:NAME_LENGTH]) for name in names]
        entries.append(archive.Entry(player.name[:256], members, lots[player.name], status(player), checked_in=True))
    return entries


def _identities(recorded: RecordedEvent) -> list[RecordedDeck]:
    return [
        RecordedDeck(player.name, f"The identities of {player.name}", archetype=title, side=side)
        for player in recorded.players
        for side, title in player.identities.items()
    ]


def add_decks(into: archive.Archive, decks: Sequence[RecordedDeck], rulebook: Rulebook, remarks: list[Remark]) -> int:
    """Returns how many of them found their player."""
    members = into.members
    names = [entry.name if len(entry.members) == 1 else each.name for entry in into.entries for each in entry.members]
    found = registrations_from(decks, names, rulebook, into.settings["sides"], remarks)
    for (owner, *which), new in found.items():
        known = members[owner].decks
        old = next((each for each in known if [each.side, each.from_round] == which), archive.Registration())
        # Always Be Running gives an identity without its subtitle.
        fuller = old.archetype if old.archetype.startswith(f"{new.archetype}:") else new.archetype or old.archetype
        new.cards, new.archetype = new.cards or old.cards, fuller
        members[owner].decks = sorted([*(each for each in known if each is not old), new], key=attrgetter("from_round"))
    return len(found)


def _matches(tables: Sequence[RecordedTable], index: dict[str, int], scoring: rules.Scoring) -> list[archive.Match]:
    seated = [table for table in tables if len(table.seats) > 1]
    numbers = [table.number for table in seated]
    own_numbers = all(number and number > 0 for number in numbers) and len(set(numbers)) == len(numbers)
    return [
        *(_match(table, table.number if own_numbers else n, index, scoring) for n, table in enumerate(seated, 1)),
        *(_match(table, None, index, scoring) for table in tables if len(table.seats) == 1),
    ]


def _match(table: RecordedTable, number: int | None, index: dict[str, int], scoring: rules.Scoring) -> archive.Match:
    lines = [archive.Line(index[seat.player], seat.side or "") for seat in table.seats]
    if not table.finished:
        return archive.Match(lines, number, status="open", in_order=True)
    rows = rules.participants_of(table, scoring)
    score = Score(tuple(row.wins for row in rows), max(row.draws for row in rows))
    games = sum(score.wins) + score.draws
    for line, row in zip(lines, rows, strict=True):
        line.wins, line.draws, line.points = row.wins, row.draws, row.points
        line.losses = scoring.games_to_win if table.double_loss else games - row.wins - row.draws
    # A score that no match can have counts in the standings as recorded, and stands for no games.
    if len(lines) == 1 or games > MOST_GAMES:
        return archive.Match(lines, number)
    by_side = _winners_by_side(table, score)
    kinds = {
        Game.Kind.INTENTIONAL_DRAW: table.intentional_draw,
        Game.Kind.TWO_FOR_ONE: table.two_for_one,
        Game.Kind.CONCEDED: table.forfeit,
    }
    unplayed = next((kind for kind, holds in kinds.items() if holds), "")
    played = [
        archive.Game(None if winner is None else lines[winner].entry, str(unplayed or score.kind_of_games))
        for winner in by_side or score.winners()
    ]
    return archive.Match(lines, number, in_order=bool(by_side), games=played)


def _winners_by_side(table: RecordedTable, score: Score) -> list[int | None]:
    """A double-sided match's games, the first seat's first side first, if the file tells them apart."""
    if len(table.seats) != 2 or any(len(seat.side_points) != 2 for seat in table.seats):
        return []
    mine, theirs = (list(seat.side_points.values()) for seat in table.seats)
    games = list(zip(mine, reversed(theirs), strict=True))
    winners = [WINNER_BY_POINTS[game] for game in games if game in WINNER_BY_POINTS]
    return (
        winners
        if len(winners) == 2 and score == Score((winners.count(0), winners.count(1)), winners.count(None))
        else []
    )


def _cut(
    recorded: RecordedEvent, index: dict[str, int], scoring: rules.Scoring, preset: Preset, remarks: list[Remark]
) -> archive.Stage | None:
    tables = [table for tables in recorded.cut_rounds for table in tables]
    seated = {seat.player for table in tables for seat in table.seats}
    players = [each for each in recorded.players if each.name in seated or each.cut_seed or each.cut_place]
    if len(players) < 2:
        return None
    ranks = {row.player: row.rank for row in standings_of(recorded, rules.standings_settings_of(recorded))}
    players.sort(key=lambda each: (each.cut_seed or len(index), ranks[each.name]))
    seeds = [index[each.name] for each in players]
    placed = sorted(players, key=lambda each: each.cut_place or 0) if all(each.cut_place for each in players) else []
    most_wins = max((seat.wins for table in tables for seat in table.seats), default=0)
    best_of = 1 if scoring.by_game else max(scoring.best_of, min(2 * most_wins - 1, 5))
    scoring = rules.Scoring.from_json(scoring.to_json() | {"best_of": best_of})
    rounds = [_matches(tables, index, scoring) for tables in recorded.cut_rounds]
    fit = fit_cut(
        seeds,
        rounds,
        [index[each.name] for each in placed],
        recorded.cut_kind or preset.cut_kind,
        recorded.kind == "pods",
    )
    for match, slot in zip((match for matches in rounds for match in matches), fit.slots, strict=True):
        match.slot = slot
    as_recorded = fit.kind == Stage.Kind.RECORDED
    if as_recorded:
        text = "the cut follows none of Topcut's brackets. Its matches and places are kept, but it cannot be played on."
        remarks.append(Remark("", text))
    settings = {
        "kind": str(fit.kind),
        "best_of": best_of,
        "minutes": preset.cut_minutes,
        "third_place": fit.third_place,
    }
    return archive.Stage(settings, [*map(archive.Round, rounds)], seeds, fit.places if as_recorded else [])
