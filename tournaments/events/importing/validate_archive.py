"""Whether an archive's parts fit each other and this site. Anyone can write an archive, so nothing in it is assumed."""

import zoneinfo
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db import models

import engine
from tournaments import rules
from tournaments.cards.games import is_game, ruleset_of
from tournaments.errors import Refused
from tournaments.events.exporting.fields import EVENT_FIELDS, STAGE_FIELDS, values_of
from tournaments.events.exporting.match_bracket import follow
from tournaments.events.models import Event, Game, Penalty, Stage
from tournaments.events.models.questions import MOST_QUESTIONS
from tournaments.events.options import OPTIONS, YEARS
from tournaments.events.queries.settings import cut_kinds, stage_kinds
from tournaments.files.events import archive
from tournaments.files.events.archive import CARDS_FILE, Archive
from tournaments.files.events.embedded_settings import MOST_POINTS

Row = TypeVar("Row", Event, Stage)


def unsaved(given: Archive) -> tuple[Event, list[Stage]]:
    """The event and its stages as the archive sets them up. Raises `Refused` if anything in it is out of place.

    Settings that the archive leaves out are filled in, there too.
    """
    event = _filled(Event(source=given.source), given.settings, EVENT_FIELDS)
    _check_event(event, given)
    stages = []
    for number, part in enumerate(given.stages, 1):
        stage = _filled(Stage(event=event, number=number), part.settings, STAGE_FIELDS)
        kinds = [*cut_kinds(event), Stage.Kind.RECORDED] if stage.is_cut else stage_kinds(event, stage.best_of)
        _require(stage.kind in kinds, f"stage {number} is of a kind that the event cannot have")
        _require(not event.sides or stage.best_of <= 2 - stage.is_cut, f"stage {number} has too many games a match")
        try:
            _require(max(stage.scoring.win, stage.scoring.bye) <= MOST_POINTS, "a win is worth too much")
            rules.StandingsSettings.from_json({"freeze_after": stage.day_one_rounds, **event.tiebreaking})
        except rules.SettingsError as error:
            raise Refused(f"The event's settings are not possible. {error}") from error
        stages.append(stage)
        part.settings = values_of(stage, STAGE_FIELDS)
    given.settings = values_of(event, EVENT_FIELDS)
    _check_entries(event, given)
    _check_questions(given)
    firsts = [number * event.team_size for number in range(len(given.entries))]
    for number, each in enumerate(given.rounds, 1):
        _require(each.published or number == len(given.rounds), f"round {number} is a draft, but not the last round")
        moments = [each.deadline, *(at for match in each.matches for at in (match.deadline, match.agreed_time))]
        _require(all(at.year in YEARS for at in moments if at), f"round {number} has a time in another age")
        _unique([line.entry for match in each.matches for line in match.lines], f"round {number} seats a player twice")
        _unique([match.table for match in each.matches if match.table is not None], f"round {number} repeats a table")
        for match in each.matches:
            _check_match(match, f"a match of round {number}", event, given, firsts)
    _unique([log.file for match in given.matches for log in match.logs], "two uploads share one log")
    for stage, part in zip(stages, given.stages, strict=True):
        _check_seeds(stage, part, len(given.entries))
    for penalty in given.penalties:
        _require(penalty.entry < len(given.entries) and penalty.level in Penalty.Level, "a penalty is out of place")
    return event, stages


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Refused(f"The file cannot be imported: {otherwise}.")


def _unique(values: Collection[object], otherwise: str) -> None:
    _require(len(set(values)) == len(values), otherwise)


def _filled(row: Row, values: Mapping[str, Any], names: Iterable[str]) -> Row:
    for name in names:
        field = row._meta.get_field(name)
        assert isinstance(field, models.Field)
        value = values.get(name, getattr(row, name))
        try:
            cleaned = field.clean(value, row)
            if name in OPTIONS:
                OPTIONS[name].clean(cleaned)
        except (ValidationError, TypeError, ValueError, OverflowError):
            raise Refused(
                f"The file cannot be imported: its setting “{name}” has a value that it cannot have."
            ) from None
        shaped = not isinstance(field, models.JSONField) or type(cleaned) is type(field.get_default())
        zoned = not isinstance(cleaned, datetime) or cleaned.tzinfo
        _require(shaped and zoned, f"its setting “{name}” has a value that it cannot have")
        setattr(row, name, cleaned)
    return row


def _check_event(event: Event, given: Archive) -> None:
    _require(is_game(event.game), f"this site has no game called “{event.game}”")
    try:
        zoneinfo.ZoneInfo(event.time_zone)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        event.time_zone = "UTC"
    sides = event.sides
    named = all(isinstance(side, str) and side.isalnum() and len(side) <= 20 for side in sides)
    _require(named and len(set(sides)) == len(sides) in (0, 2), "its sides are not two words")
    _require(not sides or event.mode == Event.Mode.DUEL, "only duels have sides")
    _require(event.points.keys() <= {"win", "draw", "loss", "bye"}, "it gives points for something unknown")
    if ruleset := ruleset_of(event.game):
        _require(list(ruleset.sides) == sides, f"its sides are not those of {ruleset.title}")
        try:
            ruleset.resolve_options(event.options)
        except engine.EngineError as error:
            raise Refused(f"The file cannot be imported. {error}") from error
    _require(CARDS_FILE not in given.files or (ruleset and ruleset.own_cards == "sets"), "its game has no card sets")


def _check_entries(event: Event, given: Archive) -> None:
    _unique([entry.name for entry in given.entries], "two entries have one name")
    _unique([(entry.pod, entry.seat) for entry in given.entries if entry.pod], "two entries have one seat")
    for entry in given.entries:
        _require((entry.pod is None) == (entry.seat is None), f"{entry.name} has a pod or a seat, but not both")
        _require(len(entry.members) == event.team_size, f"{entry.name} has the wrong number of members")
        for member in entry.members:
            _unique([(deck.side, deck.from_round) for deck in member.decks], f"{member.name} has a deck twice")
            _require(all(deck.side in event.deck_sides for deck in member.decks), f"{member.name} has an unknown side")


def _check_questions(given: Archive) -> None:
    _require(len(given.questions) <= MOST_QUESTIONS, f"it asks more than {MOST_QUESTIONS} questions")
    _unique([question.label.casefold() for question in given.questions], "it asks a question twice")
    for member in given.members:
        _require(len(member.answers) <= len(given.questions), f"{member.name} answers a question that is not asked")


def _check_match(match: archive.Match, where: str, event: Event, given: Archive, firsts: list[int]) -> None:
    seated = {line.entry for line in match.lines}
    _require(max(seated) < len(given.entries), f"{where} seats somebody who is not in the event")
    _require(len(seated) <= 2 or event.mode == Event.Mode.PODS, f"{where} seats more than two")
    lone = len(seated) == 1
    _require((match.table is None) == lone and not (lone and (match.games or match.logs)), f"{where} has no table")
    _require(all(line.side in ("", *event.sides) for line in match.lines), f"{where} has an unknown side")
    _require(all(game.kind in Game.Kind for game in match.games), f"{where} has a game of an unknown kind")
    named = [
        match.chooser,
        match.reporter,
        match.agreed_by,
        *(each for game in match.games for each in (game.winner, game.starter)),
    ]
    named += [*(log.sender for log in match.logs), *(case.raised_by for case in match.cases)]
    _require(set(named) <= {None, *seated}, f"{where} names somebody who is not at its table")
    _require(match.status != "reported" or match.reporter is not None, f"{where} is reported by nobody")
    if match.swaps or match.logs:
        members = {firsts[entry] + offset for entry in seated for offset in range(event.team_size)}
        listed = [*(swap.member for swap in match.swaps), *(each for log in match.logs for each in log.seating)]
        _require(members.issuperset(listed), f"{where} names a member who is not at its table")
        _unique([(swap.member, swap.game_number) for swap in match.swaps], f"{where} has a swap twice")
    for log in match.logs:
        _require(log.file in given.files, f"the log {log.file} is missing")
        most = engine.MAX_RECORD_BYTES if log.partial else engine.MAX_LOG_BYTES
        _require(len(given.files[log.file]) <= most, f"the log {log.file} is too large")
        is_known = not log.partial or any(kind.game == event.game for kind in engine.record_kinds())
        _require(ruleset_of(event.game) and is_known, f"its game has no log like {log.file}")


def _check_seeds(stage: Stage, part: archive.Stage, entries: int) -> None:
    _unique(part.seeds, "a player has two seeds")
    _require(max(part.seeds, default=-1) < entries, "a seed is not in the event")
    as_recorded = stage.kind == Stage.Kind.RECORDED
    _require(sorted(part.places) == sorted(part.seeds * as_recorded), "the cut's places are not those of its players")
    matches = [match for each in part.rounds for match in each.matches]
    if not stage.is_cut:
        _require(stage.kind != Stage.Kind.ROUND_ROBIN or not matches or len(part.seeds) > 1, "it has no schedule")
        return
    seeded = set(part.seeds).issuperset(line.entry for match in matches for line in match.lines)
    _require(seeded and len(part.seeds) > 1, "somebody plays in the cut without a seed")
    if stage.has_bracket:
        fit = follow(part.seeds, matches, rules.CutKind(stage.kind), stage.third_place)
        _require(fit and fit.slots == [match.slot for match in matches], "the cut's matches do not follow its bracket")
