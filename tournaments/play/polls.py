"""How a live game stands for one viewer, read from what is stored: a poll never runs the engine."""

from collections.abc import Sequence

import msgspec
from django.utils import timezone

import engine
from tournaments.play import clock
from tournaments.play.frames import Frame, Line, lines_for
from tournaments.play.models import LiveGame, Seat, Step

_read_remarks = msgspec.json.Decoder(list[engine.Remark]).decode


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
    glimpses: Sequence[Frame] = ()


def seat_with(key: str, token: str) -> Seat | None:
    """The seat that holds this token at this table, with its game, both as of one moment."""
    if not (key + token).isascii() or not (key + token).isprintable():
        return None
    seats = Seat.objects.select_related("live").defer("live__header", "live__opening", "live__frame")
    seats = seats.filter(token=token, live__key=key, is_bot=False)
    seat = next(iter(seats), None)
    if seat and clock.is_overdue(seat.live):
        clock.enforce_move_limit(seat.live)
        return seats.all().first()
    return seat


def version_of(live: LiveGame, seat: Seat | None) -> str:
    """An order to pass is the seat's own business, so it changes nobody else's version."""
    return f"{live.version}.{live.state}.{_passing(seat)}"


def standing_of(live: LiveGame, seat: Seat | None, *, since: int = -1, rewound: int = 0) -> Standing:
    """`since` and `rewound` say how much of the narration the viewer has."""
    if rewound != live.rewound or not -1 <= since <= live.length:
        since = -1
    remarks = msgspec.convert(live.opening, list[engine.Remark], str_keys=True) if since < 0 else []
    told = Step.objects.filter(live=live, number__gt=since, number__lte=live.length).exclude(remarks="")
    for stored in told.order_by("number").values_list("remarks", flat=True):
        remarks += _read_remarks(stored)
    due = clock.deadline(live)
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
        passing=_passing(seat),
    )


def _passing(seat: Seat | None) -> str:
    return str(seat.passing["until"]) if seat and seat.passing else ""
