"""Matches, and their extra time."""

import datetime
from typing import Annotated

from django.db.models import F, Prefetch, QuerySet
from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import SAME, Routes
from topcut.api.schemas import Id, Moment, RequestBody, ResponseBody, example, one_of
from tournaments.events import models
from tournaments.events.access import Viewer, one
from tournaments.events.services.base import locked
from tournaments.events.services.rounds import clock, deadlines

routes = Routes("Matches")

MATCH = "events/{slug:slug}/matches/{int:match_id}"
EVIDENCE = {level.value: level.name.lower() for level in models.Evidence}

Status = Annotated[str, one_of(models.Match.Status)]
Evidence = Annotated[str, one_of(EVIDENCE.values())]


class Participant(ResponseBody):
    entry: int
    name: str
    side: str | None
    wins: int = Field(description="Games, as are `losses` and `draws`.")
    losses: int
    draws: int
    points: int
    place: int | None = Field(description="In a pod, if its `places` were reported.")


class PlayedGame(ResponseBody):
    number: int
    kind: Annotated[str, one_of(models.Game.Kind)]
    winner: int | None = Field(validation_alias="winner_id", description="An entry, or null for a draw.")
    starter: int | None = Field(
        validation_alias="starter_id", description="The entry that went first, if that was reported."
    )


class Match(ResponseBody):
    """A bye, a duel or a pod."""

    id: int
    round: int
    table: int | None = Field(description="Null when there is no opponent.")
    participants: list[Participant] = Field(
        description="In the order that a score's `wins` follow. In a pod, turn order."
    )
    status: Status = Field(description="It counts once `confirmed`.")
    evidence: Evidence = Field(description="What stands behind the result, in rising order.")
    reporter: int | None = Field(description="The entry that reported it.")
    dispute: str | None = Field(description="Why it is disputed. For its players and staff.")
    games: list[PlayedGame]
    games_in_order: bool = Field(description="False for a bare score, whose games have no known order.")
    chooser: int | None = Field(description="The entry that chooses who starts game 1.")
    extra_minutes: int = Field(description="On the round's clock.")
    deadline: datetime.datetime | None = Field(description="The round's, or this match's extension of it.")
    agreed_time: datetime.datetime | None = Field(description="When it will be played. For its players and staff.")
    version: str = Field(description="Of its result.")


class MatchFilter(Paging):
    round: Id | None = Field(default=None, description="A round's number.")
    entry: Id | None = None
    status: Status | None = None


class MatchChange(RequestBody):
    model_config = example(extra_minutes=5)

    extra_minutes: int = Field(default=None, ge=0, le=clock.LONGEST, description="In all.")  # type: ignore[assignment]
    deadline: Moment | None = Field(default=None, description="Later than the round's. With null, the round's applies.")
    agreed_time: Moment | None = Field(default=None, description="In a round with a deadline. Null takes it back.")


def _matches(at: Viewer) -> QuerySet[models.Match]:
    lines = Prefetch("participants", models.Participant.objects.select_related("entry"))
    ordered = models.Match.objects.filter(round__in=at.rounds()).order_by(
        "round__number", F("table").asc(nulls_last=True), "pk"
    )
    return ordered.select_related("round__stage").prefetch_related(lines, "games")


def _losses(at: Viewer, match: models.Match, line: models.Participant) -> int:
    """An assigned loss has no games, and the standings count it as a clean one."""
    if match.table is not None or line.wins or line.draws:
        return line.losses
    match.round.stage.event = at.event
    return match.round.stage.scoring.games_to_win


def _shown(at: Viewer, match: models.Match) -> Match:
    lines = list(match.participants.all())
    involved = at.actor.is_staff or any(line.entry_id == at.actor.entry_id for line in lines)
    return Match(
        id=match.pk,
        round=match.round.number,
        table=match.table,
        participants=[
            Participant(
                entry=line.entry_id,
                name=line.entry.name,
                side=line.side or None,
                wins=line.wins,
                losses=_losses(at, match, line),
                draws=line.draws,
                points=line.points,
                place=line.place,
            )
            for line in lines
        ],
        status=match.status,
        evidence=EVIDENCE[match.evidence],
        reporter=match.reporter_id,
        dispute=match.dispute if involved and match.status == models.Match.Status.DISPUTED else None,
        games=list(map(PlayedGame.model_validate, match.games.all())),
        games_in_order=match.in_order,
        chooser=match.chooser_id,
        extra_minutes=match.extension,
        deadline=match.due,
        agreed_time=match.agreed_time if involved else None,
        version=str(match.version),
    )


@routes.read("events/{slug:slug}/matches")
def list_matches(at: EventCall, asked: Query[MatchFilter]) -> Page[Match]:
    """List matches: the pairings and their results.

    By round and table. A draft's are for staff alone.
    """
    found = matching(_matches(at), round__number=asked.round, participants__entry=asked.entry, status=asked.status)
    return paged(at.request, asked, found, lambda match: _shown(at, match))


@routes.read(MATCH)
def get_match(at: EventCall, match_id: int) -> Match:
    """Read a match."""
    return _shown(at, one(_matches(at), pk=match_id))


@routes.write("PATCH", MATCH, reply=get_match, errors=[409], again=SAME)
def change_match(at: EventCall, match_id: int, asked: MatchChange) -> None:
    """Give a match more time, or note when it will be played.

    For staff. Its players can set `agreed_time`. What is left out stays as it is.
    """
    given = asked.given()
    if given.keys() != {"agreed_time"}:
        at.actor.require_staff()
    with locked(at.event):
        match = at.match(match_id)
        if more := given.get("extra_minutes", match.extension) - match.extension:
            clock.extend_time(actor=at.actor, match=match, minutes=more)
        if "deadline" in given and asked.deadline != match.due:
            deadlines.extend_deadline(actor=at.actor, match=match, deadline=asked.deadline)
        if "agreed_time" in given:
            deadlines.agree_time(actor=at.actor, match=match, time=asked.agreed_time)
