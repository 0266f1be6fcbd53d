"""What a seat can do at its table. Each gives the sitting, whose game and seats are as they were then stored."""

from collections.abc import Sequence

from engine.core.play.questions import Decision, Word
from tournaments.errors import Refused, Stale
from tournaments.play.live import auto_pass
from tournaments.play.live.apply_move import Sitting, sitting_at
from tournaments.play.live.errors import NotOffered
from tournaments.play.models import Seat


def move(seat: Seat, *, step: int, option: Sequence[Word], from_page: bool = False) -> Sitting:
    """Take an option. A page against the bot is spared lone passes, and gets glimpses of the moves that followed."""
    with sitting_at(seat.live) as sitting:
        seat, decision = _at_step(sitting, seat, step), sitting.table.question
        if not isinstance(decision, Decision) or decision.seat != seat.number:
            raise NotOffered("It is not your move.")
        if tuple(option) not in decision.options:
            raise NotOffered("That is not one of your options.")
        sitting.play_by_hand(seat, tuple(option), watched=from_page)
    return sitting


def keep_passing(seat: Seat, *, step: int, until: auto_pass.Until) -> Sitting:
    """Pass now if asked, and from now on, until the order lapses."""
    with sitting_at(seat.live) as sitting:
        seat = _at_step(sitting, seat, step)
        seat.passing = auto_pass.new_order(sitting.table, until)
        question = sitting.table.question
        is_asked = isinstance(question, Decision) and question.seat == seat.number
        if is_asked and (option := auto_pass.pass_at(sitting.table)):
            sitting.play_by_hand(seat, option, watched=True)
        else:
            sitting.carry_on(seat)
    return sitting


def stop_passing(seat: Seat) -> Sitting:
    with sitting_at(seat.live) as sitting:
        sitting.seats[seat.number].passing = None
    return sitting


def set_asks_all(seat: Seat, *, asks_all: bool) -> Sitting:
    """Whether the seat is asked routine questions too. Like an order to pass, it is the seat's own business."""
    with sitting_at(seat.live) as sitting:
        sitting.seats[seat.number].asks_all = asks_all
        sitting.carry_on(sitting.seats[seat.number])
    return sitting


def concede(seat: Seat) -> Sitting:
    with sitting_at(seat.live) as sitting:
        sitting.interrupt("concede", seat.number)
    return sitting


def ask_take_back(seat: Seat, *, step: int) -> Sitting:
    """Ask the other people at the table to undo this seat's last move. A bot always agrees."""
    with sitting_at(seat.live) as sitting:
        seat = _at_step(sitting, seat, step)
        if not seat.undo_points:
            raise Refused("A move can be taken back only if nothing was drawn, rolled or shown to you since.")
        if sitting.live.take_back:
            raise Refused("A take-back has already been asked for since the last move.")
        game = sitting.table.game
        asked = [other.number for other in sitting.people if other.number not in game.team_of(seat.number)]
        sitting.live.take_back = {"seat": seat.number, "asked": asked, "declined": False}
        _settle_take_back(sitting)
    return sitting


def answer_take_back(seat: Seat, *, step: int, agree: bool) -> Sitting:
    with sitting_at(seat.live) as sitting:
        seat, request = _at_step(sitting, seat, step), sitting.live.take_back
        if not request or seat.number not in request["asked"]:
            raise Stale("Nobody is asking you about a take-back.")
        request["asked"] = [number for number in request["asked"] if agree and number != seat.number]
        request["declined"] = not agree
        _settle_take_back(sitting)
    return sitting


def _settle_take_back(sitting: Sitting) -> None:
    request = sitting.live.take_back
    assert request is not None
    sitting.changed = True
    if not request["asked"] and not request["declined"]:
        sitting.rewind(sitting.seats[request["seat"]].undo_points[-1])


def _at_step(sitting: Sitting, seat: Seat, step: int) -> Seat:
    """The seat as it is under the lock."""
    if step != sitting.live.step:
        raise Stale(f"The game is at step {sitting.live.step}, not {step}.")
    return sitting.seats[seat.number]
