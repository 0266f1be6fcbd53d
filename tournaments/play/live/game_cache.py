"""The games that this process has running, so that a move replays only the steps that it has not seen."""

import atexit
import threading
from contextlib import suppress

import msgspec
from cachetools import TTLCache

import engine
from engine.core.play.questions import Interrupt, Luck, Move
from engine.core.play.questions import Step as EngineStep
from tournaments.play.live.errors import Unplayable
from tournaments.play.models import LiveGame, Step

# A table holds about 0.7 kB for each step, and as much as 60 steps do before its first. So this is about 100 MB, and
# has room for the longest game that there can be.
MOST_STEPS, STEPS_A_TABLE = 150_000, 60
IDLE_SECONDS = 1800

# By key and `rewound`. A table is taken out while in use, so no two threads ever step the same one.
_tables: TTLCache[tuple[str, int], engine.Table] = TTLCache(
    MOST_STEPS, IDLE_SECONDS, getsizeof=lambda table: len(table.steps) + STEPS_A_TABLE
)
_lock = threading.Lock()


def take(live: LiveGame) -> engine.Table:
    """The game at its last stored step. Give it to `keep` only while all of its steps are stored."""
    with _lock:
        table = _tables.pop((live.key, live.rewound), None)
    if table is not None and len(table.steps) > live.length:
        table = None
    return replayed(live, live.length, table)


def keep(live: LiveGame, table: engine.Table) -> None:
    if table.question is not None:
        with _lock:
            _tables[live.key, live.rewound] = table


def warm(live: LiveGame) -> None:
    """Replay a game that this process lacks before its lock is taken, since with SQLite that lock stops all writers."""
    with _lock:
        is_kept = (live.key, live.rewound) in _tables
    if live.state == LiveGame.State.PLAYING and not is_kept:
        # A take-back may be removing these steps. It raises `rewound`, so what is kept here would never be used.
        with suppress(Unplayable, LiveGame.DoesNotExist):
            live = LiveGame.objects.get(pk=live.pk)
            keep(live, replayed(live, live.length))


def forget_all() -> None:
    with _lock:
        _tables.clear()


# A generator that is still suspended when Python has begun to unload its modules complains on standard error.
atexit.register(forget_all)


def replayed(live: LiveGame, length: int, table: engine.Table | None = None) -> engine.Table:
    """The game after that many steps, from its start or from where `table` stands."""
    try:
        if table is None:
            if unread := live.get_deferred_fields():
                live.refresh_from_db(fields=unread)
            table = engine.Table(rules_of(live), msgspec.convert(live.header, engine.Header))
        if len(table.steps) < length:
            lacking = Step.objects.filter(live=live, number__gt=len(table.steps), number__lte=length)
            for line in lacking.order_by("number").values_list("line", flat=True):
                table.apply(_step_of(line))
    except engine.EngineError as fault:
        # The engine's own message may name a hidden card.
        raise Unplayable("This game cannot go on: the rules or the cards that it began with have changed.") from fault
    return table


def rules_of(live: LiveGame) -> engine.Ruleset:
    if (rules := live.rulebook.ruleset) is None:
        raise Unplayable(f"This site cannot play the game '{live.game}'.")
    return rules


def _step_of(line: str) -> EngineStep:
    fields = msgspec.json.decode(line)
    if "do" in fields:
        return Move(fields["seat"], tuple(fields["do"]))
    return Luck(**fields) if "chance" in fields else Interrupt(**fields)
