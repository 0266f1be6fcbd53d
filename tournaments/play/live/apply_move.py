"""One write to a live game: lock it, step the engine, let chance and the bots answer, and store what is new."""

import datetime
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import SystemRandom

import msgspec
from django.db import transaction
from django.utils import timezone

import engine
from engine.core.logs.format import MAX_STEPS
from engine.core.play.bots import greedy_bot, random_bot
from engine.core.play.questions import Decision, Luck, Move, Option
from tournaments.errors import Refused, Stale
from tournaments.jobs import wake
from tournaments.jobs.pacing import without_flush
from tournaments.play.live import auto_pass, game_cache
from tournaments.play.live.errors import Unplayable
from tournaments.play.live.frames import Frame, frame_of, stored_frame
from tournaments.play.live.record_result import settle_game
from tournaments.play.models import GameLog, LiveGame, Seat, Step

logger = logging.getLogger(__name__)

# The greedy bot does not look ahead, so it could repeat a free action for ever.
GREEDY_MOVES = 300
MOST_GLIMPSES = 40

chance = SystemRandom()
_encode = msgspec.json.Encoder().encode


class LockedGame:
    def __init__(self, live: LiveGame, seats: list[Seat], table: engine.Table) -> None:
        self.live = live
        self.seats = seats
        self.table = table
        self.glimpses: list[Frame] = []
        """The table before each of the bots' visible moves, for a page to show them one at a time."""
        self.changed = False
        """Set it for a change that everyone may know of, other than a step."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.is_bot]

    def play(self, seat: Seat, option: Option, *, by_hand: bool) -> None:
        """Take an offered option, and note how far back each seat may still ask to go."""
        table, game = self.table, self.table.game
        length, sightings = len(table.steps), len(game.sightings)
        known = {card: (card.known, card.name) for card in game.pieces if card.known}
        asked = table.question
        is_quiet = option in table.rules.passes or (isinstance(asked, Decision) and asked.routine and not by_hand)
        table.answer(seat.number, option)
        moved = len(table.steps)
        table.settle_chances(chance)
        if by_hand:
            seat.undo_points = [*seat.undo_points, length]
        for other in self.people:
            if not other.undo_points:
                continue
            team = sum(1 << number for number in game.team_of(other.number))
            names = {name for mask, name in known.values() if mask & team}
            shown = any(mask & team and name not in names for mask, name in game.sightings[sightings:]) or any(
                card.known & team and not known.get(card, (0, ""))[0] & team for card in game.pieces
            )
            chanced = len(table.steps) > moved and not self._rival_drew_after_pass(other, moved)
            if shown or chanced or (other is not seat and not is_quiet):
                other.undo_points = []

    def _rival_drew_after_pass(self, seat: Seat, since: int) -> bool:
        """A turn that was passed by mistake can be asked back, though the next player has drawn for theirs."""
        steps, team = self.table.steps, self.table.game.team_of(seat.number)
        last = steps[seat.undo_points[-1]]
        is_pass = isinstance(last, Move) and last.do in self.table.rules.passes
        return is_pass and all(
            isinstance(step, Luck) and step.chance == "draw" and step.seat not in team for step in steps[since:]
        )

    def play_by_hand(self, seat: Seat, option: Option, *, watched: bool) -> None:
        """A person's own move, and all that follows it unasked."""
        game, length = self.table.game, len(self.table.steps)
        turn, passes_own_turn = game.turn, option in self.table.rules.passes and game.active == seat.number
        self.play(seat, option, by_hand=True)
        self.carry_on(seat if watched else None)
        # Bots play their turn at once, which would leave no moment to ask for it back. Nothing is at stake in practice.
        if passes_own_turn and game.turn != turn and len(self.people) == 1:
            seat.undo_points = [length]

    def interrupt(self, kind: str, seat: int | None) -> None:
        try:
            self.table.interrupt(kind, seat)
        except engine.Illegal as fault:
            raise Refused(str(fault)) from None
        for other in self.seats:
            other.undo_points = []
        self.carry_on()

    def carry_on(self, watcher: Seat | None = None) -> None:
        """Play until a person must decide. `watcher` is a seat at a page, which has no wish to see empty questions."""
        table, bot_moves = self.table, 0
        alone = watcher if len(self.people) == 1 else None
        table.settle_chances(chance)
        while isinstance(decision := table.question, Decision) and len(table.steps) < MAX_STEPS:
            for seat in self.people:
                seat.passing = seat.passing and auto_pass.standing(seat.passing, table, seat.number)
            seat = self.seats[decision.seat]
            if seat.is_bot:
                bot_moves += not decision.routine
                option = (greedy_bot if bot_moves <= GREEDY_MOVES else random_bot)(table, decision, chance)
            elif given := auto_pass.answer_for(table, decision, seat, alone=seat is alone):
                option = given
            else:
                seat.passing = None
                return
            is_shown = not decision.routine and len(self.glimpses) < MOST_GLIMPSES
            before = frame_of(table, alone.number) if alone and is_shown else None
            told = len(table.narration)
            self.play(seat, option, by_hand=False)
            if before and len(table.narration) > told:
                self.glimpses.append(before)

    def rewind(self, length: int) -> None:
        live = self.live
        self.table = game_cache.replayed(live, length)
        live.steps.filter(number__gt=length).delete()
        live.rewound += live.length - length + 1
        live.length = length
        for seat in self.seats:
            seat.passing = None
            seat.undo_points = [point for point in seat.undo_points if point < length]
        self.show()

    def show(self) -> None:
        """Bring the stored views and the move timer up to the table."""
        live, table = self.live, self.table
        live.frame = stored_frame(table, None)
        for seat in self.people:
            seat.frame = stored_frame(table, seat.number)
        live.waiting_for = table.question.seat if table.question else None
        live.take_back = None
        live.moved = timezone.now()
        self.restart_timer()

    def restart_timer(self) -> None:
        live = self.live
        timed = live.move_minutes and not live.held and self.table.question is not None
        live.due = timezone.now() + datetime.timedelta(minutes=live.move_minutes or 0) if timed else None
        self.changed = True

    def save(self) -> None:
        live, table = self.live, self.table
        if len(table.steps) > live.length:
            self._store_steps()
            self.show()
        if table.outcome is not None:
            live.state = LiveGame.State.OVER
            live.log = GameLog.objects.create(content=table.log(), source=GameLog.Source.SITE)
            wake(settle_game, live.pk)
        elif table.limit or len(table.steps) >= MAX_STEPS:
            live.state, live.due = LiveGame.State.VOID, None
        if self.changed:
            live.version += 1
            live.save(update_fields=_PROGRESS)
        for seat in self.people:
            seat.save(update_fields=["frame", "passing", "asks_all", "undo_points"])
        transaction.on_commit(partial(game_cache.keep, live, table))

    def _store_steps(self) -> None:
        live, table = self.live, self.table
        told: dict[int, list[engine.Remark]] = {}
        for remark in reversed(table.narration):
            if remark.step <= live.length:
                break
            told.setdefault(remark.step, []).insert(0, remark)
        Step.objects.bulk_create(
            Step(live=live, number=number, line=_text(step), remarks=_text(told[number]) if number in told else "")
            for number, step in enumerate(table.steps[live.length :], live.length + 1)
        )
        live.length = len(table.steps)


_SEAT = ("live", "number", "name", "is_bot", "frame", "passing", "asks_all", "undo_points")
_PROGRESS = (
    *("state", "frame", "length", "rewound", "version", "waiting_for"),
    *("moved", "due", "held", "time_called", "take_back", "log"),
)


@contextmanager
def lock_game(seen: LiveGame) -> Iterator[LockedGame]:
    """Lock a game in progress. Whatever the block does is stored when it ends, or nothing is if it raises."""
    game_cache.warm(seen)
    try:
        with without_flush(), transaction.atomic():
            playing = LiveGame.objects.select_for_update().filter(pk=seen.pk, state=LiveGame.State.PLAYING)
            if (live := next(iter(playing.only("key", "move_minutes", *_PROGRESS)), None)) is None:
                raise Stale("The game has not begun." if seen.state == LiveGame.State.WAITING else "The game is over.")
            table = game_cache.take(live)
            locked, length, rewound = LockedGame(live, list(live.seats.only(*_SEAT)), table), live.length, live.rewound
            if table.question and table.question.seat == live.waiting_for:
                try:
                    yield locked
                except Refused:
                    if len(table.steps) == length and live.rewound == rewound:
                        game_cache.keep(live, table)
                    raise
                locked.save()
                return
            # A rule was corrected since the last move, and the same steps now lead somewhere else.
            locked.carry_on()
            locked.show()
            locked.save()
        raise Stale("The game has moved on, by a rule that was corrected since its last move.")
    except Unplayable:
        logger.exception("Live game %s no longer replays", seen.pk)
        void(seen)
        raise


def void(live: LiveGame) -> None:
    """End a game that is not over, with no result."""
    unfinished = LiveGame.objects.filter(pk=live.pk, state__in=[LiveGame.State.WAITING, LiveGame.State.PLAYING])
    unfinished.update(state=LiveGame.State.VOID, due=None, take_back=None)


def _text(value: object) -> str:
    return _encode(value).decode()
