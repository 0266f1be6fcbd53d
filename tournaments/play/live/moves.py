"""What a seat can do at its table. Each gives the `LockedGame`, whose game and seats are as they were then stored."""

from collections.abc import Sequence

from engine.core.play.questions import Decision, Word
from tournaments.errors import Refused, Stale
from tournaments.play.live import auto_pass
from tournaments.play.live.apply_move import LockedGame, lock_game
from tournaments.play.live.errors import NotOffered
from tournaments.play.models import Seat


def move(seat: Seat, *, step: int, option: Sequence[Word], from_page: bool = False) -> LockedGame:
    """Take an option. A page against the bot is spared lone passes, and gets glimpses of the moves that followed."""
    with lock_game(seat.live) as locked:
        seat, decision = _at_step(locked, seat, step), locked.table.question
        if not isinstance(decision, Decision) or decision.seat != seat.number:
            raise NotOffered("It is not your move.")
        if tuple(option) not in decision.options:
            raise NotOffered("That is not one of your options.")
        locked.play_by_hand(seat, tuple(option), watched=from_page)
    return locked


def keep_passing(seat: Seat, *, step: int, until: auto_pass.Until) -> LockedGame:
    """Pass now if asked, and from now on, until the order lapses."""
    with lock_game(seat.live) as locked:
        seat = _at_step(locked, seat, step)
        seat.passing = auto_pass.new_order(locked.table, until)
        question = locked.table.question
        is_asked = isinstance(question, Decision) and question.seat == seat.number
        if is_asked and (option := auto_pass.pass_at(locked.table)):
            locked.play_by_hand(seat, option, watched=True)
        else:
            locked.carry_on(seat)
    return locked


def stop_passing(seat: Seat) -> LockedGame:
    with lock_game(seat.live) as locked:
        locked.seats[seat.number].passing = None
    return locked


def set_asks_all(seat: Seat, *, asks_all: bool) -> LockedGame:
    """Whether the seat is asked routine questions too. Like an order to pass, it is the seat's own business."""
    with lock_game(seat.live) as locked:
        locked.seats[seat.number].asks_all = asks_all
        locked.carry_on(locked.seats[seat.number])
    return locked


def concede(seat: Seat) -> LockedGame:
    with lock_game(seat.live) as locked:
        locked.interrupt("concede", seat.number)
    return locked


def ask_take_back(seat: Seat, *, step: int) -> LockedGame:
    """Ask the other people at the table to undo this seat's last move. A bot always agrees."""
    with lock_game(seat.live) as locked:
        seat = _at_step(locked, seat, step)
        if not seat.undo_points:
            raise Refused("A move can be taken back only if nothing was drawn, rolled or shown to you since.")
        if locked.live.take_back:
            raise Refused("A take-back has already been asked for since the last move.")
        game = locked.table.game
        asked = [other.number for other in locked.people if other.number not in game.team_of(seat.number)]
        locked.live.take_back = {"seat": seat.number, "asked": asked, "declined": False}
        _settle_take_back(locked)
    return locked


def answer_take_back(seat: Seat, *, step: int, agree: bool) -> LockedGame:
    with lock_game(seat.live) as locked:
        seat, request = _at_step(locked, seat, step), locked.live.take_back
        if not request or seat.number not in request["asked"]:
            raise Stale("Nobody is asking you about a take-back.")
        request["asked"] = [number for number in request["asked"] if agree and number != seat.number]
        request["declined"] = not agree
        _settle_take_back(locked)
    return locked


def _settle_take_back(locked: LockedGame) -> None:
    request = locked.live.take_back
    assert request is not None
    locked.changed = True
    if not request["asked"] and not request["declined"]:
        locked.rewind(locked.seats[request["seat"]].undo_points[-1])


def _at_step(locked: LockedGame, seat: Seat, step: int) -> Seat:
    """The seat as it is under the lock."""
    if step != locked.live.step:
        raise Stale(f"The game is at step {locked.live.step}, not {step}.")
    return locked.seats[seat.number]
