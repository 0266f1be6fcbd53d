"""How a live game stands for one viewer, read from what is stored: a poll never runs the engine."""

from collections.abc import Sequence

import msgspec
from django.db.models import QuerySet
from django.utils import timezone

import engine
from tournaments.play.live import clock
from tournaments.play.live.auto_pass import AutoPass
from tournaments.play.live.frames import Frame, Line, lines_for
from tournaments.play.models import LiveGame, Seat, Step

_read_remarks = msgspec.json.Decoder(list[engine.Remark]).decode
# Django spends longer on each column of a query than the database does on all of it.
_TO_ACT = ("number", "live__key", "live__state", "live__rewound", "live__due")
_TO_SHOW = ("frame", "passing", "asks_all", "undo_points", "live__version", "live__length", "live__take_back")


class Standing(msgspec.Struct):
    """What a board page is told."""

    version: str
    state: str
    step: int
    rewound: int
    frame: msgspec.Raw
    since: int
    """The step after which `lines` begin; -1 when they are the whole narration."""
    lines: list[Line]
    seconds_left: int | None
    take_back: dict[str, object] | None
    may_take_back: bool
    passing: str
    asks_all: bool
    glimpses: Sequence[Frame] = ()


def seat_with(key: str, token: str, *, to_act: bool = False) -> Seat | None:
    """The seat that holds this token at this table, with its game, both as of one moment.

    A write reads both again under its lock, so `to_act` fetches no more than it takes to get there.
    """
    seats = _holding(key, token).select_related("live").only(*_TO_ACT, *(() if to_act else _TO_SHOW))
    seat = next(iter(seats), None)
    if seat and clock.is_overdue(seat.live.due):
        clock.enforce_move_limit(seat.live)
        return seats.all().first()
    return seat


def is_unchanged(key: str, token: str, version: str) -> bool:
    """Nearly every poll ends here, so it builds no model."""
    rows = _holding(key, token).values_list("live__due", "live__version", "live__state", "passing")
    return any(_version(at, state, order) == version and not clock.is_overdue(due) for due, at, state, order in rows)


def version_of(live: LiveGame, seat: Seat | None) -> str:
    return _version(live.version, live.state, seat.passing if seat else None)


def standing_of(live: LiveGame, seat: Seat | None, *, since: int = -1, rewound: int = 0) -> Standing:
    """`since` and `rewound` say how much of the narration the viewer has."""
    if rewound != live.rewound or not -1 <= since <= live.length:
        since = -1
    remarks = msgspec.convert(live.opening, list[engine.Remark], str_keys=True) if since < 0 else []
    told = Step.objects.filter(live=live, number__gt=since, number__lte=live.length).exclude(remarks="")
    for stored in told.order_by("number").values_list("remarks", flat=True):
        remarks += _read_remarks(stored)
    due = clock.deadline(live.due)
    return Standing(
        version=version_of(live, seat),
        state=live.state,
        step=live.step,
        rewound=live.rewound,
        frame=msgspec.Raw((seat.frame if seat else live.frame) or "null"),
        since=since,
        lines=lines_for(remarks, seat.number if seat else None),
        seconds_left=max(0, int((due - timezone.now()).total_seconds())) if due else None,
        take_back=live.take_back,
        may_take_back=bool(seat and seat.undo_points and not live.take_back),
        passing=seat.passing["until"] if seat and seat.passing else "",
        asks_all=bool(seat and seat.asks_all),
    )


def _holding(key: str, token: str) -> QuerySet[Seat]:
    if not (key + token).isascii() or not (key + token).isprintable():
        return Seat.objects.none()
    return Seat.objects.filter(token=token, live__key=key).order_by()


def _version(version: int, state: str, order: AutoPass | None) -> str:
    """An order to pass is the seat's own business, so it changes nobody else's version."""
    return f"{version}.{state}.{order['until'] if order else ''}"
