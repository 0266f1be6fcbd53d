"""Playing at a table."""

from typing import Any

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from ninja import Field, Router, Schema
from ninja.errors import HttpError
from ninja.security import HttpBearer
from pydantic import StrictInt, StrictStr

import engine
from topcut.api.errors import Error
from topcut.api.schemas import example
from tournaments.accounts.models import User
from tournaments.accounts.tokens import holder_of
from tournaments.cards.rulebook import Rulebook
from tournaments.events.presets import PRESETS
from tournaments.events.services.logs.live_games import log_is_open
from tournaments.pages import attachment
from tournaments.play.live import create_game, moves, polls
from tournaments.play.models import LiveGame, Seat
from tournaments.play.rate_limits import TOO_FAST, too_fast

router = Router(tags=["Play"])


class SeatToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Seat:
        assert request.resolver_match is not None
        if (seat := polls.seat_with(request.resolver_match.kwargs["table"], token)) is None:
            raise HttpError(401, "That token holds no seat at this table.")
        return seat


class AccountToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> User:
        if (user := holder_of(token)) is None:
            raise HttpError(401, "That is not an account's token. Make one at /accounts/tokens/.")
        return user


def _demo_visitor(request: HttpRequest) -> bool | None:
    return settings.DEMO or None


class Practice(Schema):
    model_config = example(game=next(iter(PRESETS.values())).game)

    game: StrictStr = Field(description="The game's key, as in its pages' addresses.", max_length=40)


class Seated(Schema):
    table: str
    token: str = Field(description="The seat's own token, for every call under /tables.")


class Move(Schema):
    model_config = example(step=12, do=["keep"])

    step: StrictInt = Field(description="The table's `step` when the option was offered.")
    do: list[StrictInt | StrictStr] = Field(description="One of the table's `options`.")


class Result(Schema):
    winner: int | list[int] | None = Field(description="A seat, a team's seats, or null for a draw.")
    reason: str


class Table(Schema):
    step: int = Field(description="Rises with every change to the game.")
    view: dict[str, Any] | None = Field(description="What the seat sees; null until every seat is taken.")
    options: list[list[int | str]] = Field(description="Empty unless it is the seat's move.")
    result: Result | None = Field(description="Null until the game is over.")


def _errors(*statuses: int) -> dict[int, type[Schema]]:
    return dict.fromkeys(statuses, Error)


@router.post(
    "practice",
    auth=[AccountToken(), _demo_visitor],
    response={200: Seated, **_errors(400, 401, 422, 429)},
    operation_id="practice",
)
def practice(request: HttpRequest, asked: Practice) -> Seated:
    """Start a game against the bot, with built-in decks. On a demo site it needs no account."""
    if too_fast(request):
        raise HttpError(429, TOO_FAST)
    caller = getattr(request, "auth", None)
    seat = create_game.practise(Rulebook(asked.game), user=caller if isinstance(caller, User) else None)
    return Seated(table=seat.live.key, token=seat.token)


@router.get("tables/{table}", auth=SeatToken(), response={200: Table, **_errors(401)}, operation_id="table")
def read_table(request: HttpRequest, table: str) -> HttpResponse:
    """The game as the token's seat sees it."""
    return _table_of(_seat(request))


@router.post(
    "tables/{table}/moves", auth=SeatToken(), response={200: Table, **_errors(400, 401, 409, 422)}, operation_id="move"
)
def make_move(request: HttpRequest, table: str, move: Move) -> HttpResponse:
    """Take an option. It replies once any bot has answered: 409 for a stale step, 422 for an option not offered."""
    seat = _seat(request)
    return _table_of(moves.move(seat, step=move.step, option=move.do).seats[seat.number])


@router.get(
    "tables/{table}/log",
    auth=SeatToken(),
    response=_errors(401, 403),
    operation_id="log",
    openapi_extra={"responses": {200: {"description": "The log", "content": {"application/x-ndjson": {}}}}},
)
def read_log(request: HttpRequest, table: str) -> HttpResponse:
    """The log, once the game is over and its lists are open."""
    live = _seat(request).live
    if live.log is None:
        raise HttpError(403, "The log shows every card, so it is closed until the game is over.")
    if live.kind == LiveGame.Kind.EVENT and not log_is_open(live):
        raise HttpError(403, "The log shows both decks, so it is closed until the event's lists are open.")
    return attachment(f"{live.key}.jsonl", "application/x-ndjson", bytes(live.log.content))


class _Stored(msgspec.Struct):
    view: engine.View


def _table_of(seat: Seat) -> HttpResponse:
    view = msgspec.json.decode(seat.frame, type=_Stored).view if seat.frame else None
    table: dict[str, object] = {"step": seat.live.step, "view": view, "options": [], "result": None}
    if seat.live.state == LiveGame.State.VOID:
        table["result"] = {"winner": None, "reason": "void"}
    elif view:
        table |= {"options": view.options, "result": view.result}
    return HttpResponse(msgspec.json.encode(table), content_type="application/json")


def _seat(request: HttpRequest) -> Seat:
    seat = getattr(request, "auth", None)
    assert isinstance(seat, Seat)
    return seat
