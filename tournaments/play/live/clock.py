"""Time: the limit on one move, a judge's time-out, and the end of a round."""

import datetime
from contextlib import suppress

from django.utils import timezone

from tournaments.errors import Refused, Stale
from tournaments.play.live.apply_move import sitting_at
from tournaments.play.models import LiveGame

# Nobody could move while the site was down, so nobody forfeits until it has been up for a while.
GRACE = datetime.timedelta(minutes=2)
STARTED = timezone.now()


def deadline(due: datetime.datetime | None) -> datetime.datetime | None:
    return due and max(due, STARTED + GRACE)


def is_overdue(due: datetime.datetime | None) -> bool:
    due = deadline(due)
    return due is not None and due <= timezone.now()


def enforce_move_limit(live: LiveGame) -> None:
    with suppress(Refused), sitting_at(live) as sitting:
        if is_overdue(sitting.live.due):
            sitting.interrupt("forfeit", sitting.live.waiting_for)


def time_out(live: LiveGame, *, seat: int) -> None:
    """The seat forfeits, provided that the game still waits for it."""
    with sitting_at(live) as sitting:
        if sitting.live.waiting_for != seat:
            raise Stale(f"The game no longer waits for {sitting.seats[seat]}.")
        sitting.interrupt("forfeit", seat)


def forfeit(live: LiveGame, *, seat: int) -> None:
    """The seat leaves the game, unless it already has."""
    with suppress(Refused), sitting_at(live) as sitting:
        sitting.interrupt("forfeit", seat)


def call_time(live: LiveGame) -> None:
    """The round's time is up, and the game's own rule says how it ends. A second call changes nothing."""
    with suppress(Refused), sitting_at(live) as sitting:
        if not sitting.live.time_called:
            sitting.live.time_called = True
            sitting.interrupt("time", None)


def set_timer(live: LiveGame, *, held: bool) -> None:
    """Stop the move timer, or start it afresh."""
    with suppress(Refused), sitting_at(live) as sitting:
        if sitting.live.held != held:
            sitting.live.held = held
            sitting.restart_timer()
