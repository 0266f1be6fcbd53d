"""Time: the limit on one move, a judge's time-out, and the end of a round."""

import datetime
from contextlib import suppress

from django.utils import timezone

from tournaments.errors import Refused, Stale
from tournaments.play.live.apply_move import lock_game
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
    with suppress(Refused), lock_game(live) as locked:
        if is_overdue(locked.live.due):
            locked.interrupt("forfeit", locked.live.waiting_for)


def time_out(live: LiveGame, *, seat: int) -> None:
    """The seat forfeits, provided that the game still waits for it."""
    with lock_game(live) as locked:
        if locked.live.waiting_for != seat:
            raise Stale(f"The game no longer waits for {locked.seats[seat]}.")
        locked.interrupt("forfeit", seat)


def forfeit(live: LiveGame, *, seat: int) -> None:
    """The seat leaves the game, unless it already has."""
    with suppress(Refused), lock_game(live) as locked:
        locked.interrupt("forfeit", seat)


def call_time(live: LiveGame) -> None:
    """The round's time is up, and the game's own rule says how it ends. A second call changes nothing."""
    with suppress(Refused), lock_game(live) as locked:
        if not locked.live.time_called:
            locked.live.time_called = True
            locked.interrupt("time", None)


def set_timer(live: LiveGame, *, held: bool) -> None:
    """Stop the move timer, or start it afresh."""
    with suppress(Refused), lock_game(live) as locked:
        if locked.live.held != held:
            locked.live.held = held
            locked.restart_timer()
