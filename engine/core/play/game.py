"""One game in progress. Each game subclasses `Game`, lays out its piles in `__init__`, and writes `play`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NoReturn

from engine.core.decks.deck import Deck
from engine.core.play.cards import EVERYONE, C, Card, Face, Pile, eyes
from engine.core.play.facts import Record
from engine.core.play.questions import Chance, Decision, GameOver, LimitReached, Option, Outcome, Play, Question, T
from engine.core.play.setup import Header, seat_name
from engine.core.play.tabletop import Tabletop
from engine.core.play.views import CardView, Remark

COIN = ("heads", "tails")


class Game(Tabletop[C], ABC):
    def __init__(self, header: Header, faces: Mapping[str, Face]) -> None:
        super().__init__(header, faces)
        self.options = header.options
        self.revision = header.revision
        self.seats = range(len(header.seats))
        self.decks: list[Deck] = [seat.deck or {} for seat in header.seats]
        self.records = [Record() for _ in self.seats]
        self.turn = 0
        self.active: int | None = None
        self.first: int | None = None
        """The seat that goes first. The first `begin_turn` sets it, unless the game already has."""
        self.phase = ""
        self.step = 0
        self.overdue = False
        """Set by a game that is close to a `limit`, so that bots call time and their game has a result."""
        self.question: Question | None = None
        """What is pending, for `interrupt` to look at."""
        self.narration: list[Remark] | None = None
        """None while nobody listens, which makes `say` nearly free."""

    # What each game writes.

    @abstractmethod
    def play(self) -> Play[Outcome]:
        """The whole game. Yield each `Decision` and `Chance`; return the outcome, or call `end` from any depth."""

    def interrupt(self, kind: str, seat: int | None) -> None:
        """A seat concedes or forfeits, or time is called, while a question is pending.

        Call `end`; or return, and the question stands; or raise `Withdrawn`, and catch it in `play`. To refuse it,
        raise `Illegal` before changing anything. By default the other side wins, and time is a draw.
        """
        if seat is None:
            self.end(None, "time")
        rival = next(other for other in self.seats if other not in self.team_of(seat))
        self.end(rival, "concession" if kind == "concede" else "forfeit")

    def describe(self, card: C, view: CardView) -> None:
        """Add a card's state of play to its view. Where `view.name` is None, add only what shows on its back."""

    def counters(self, seat: int | None) -> dict[str, int | str]:
        """A seat's public figures, such as health or credits; for None, the table's."""
        return {}

    def price_of(self, question: Decision, option: Option) -> str:
        """What an option of the pending question costs just now, as the end of its button: "2 €$, spend it"."""
        return ""

    def passing_ends_turn(self, question: Decision) -> bool:
        """Whether a pass at the pending question gives up the rest of its player's turn."""
        return False

    def audit(self) -> Iterable[str]:
        """Whatever is wrong with the game's own state. The conformance suite asks at every question."""
        return ()

    # Questions.

    def choose(self, seat: int, prompt: str, choices: Mapping[Option, T]) -> Play[T]:
        """Ask a seat to take an option, and give what that option stands for."""
        return choices[(yield Decision(seat, choices, prompt))]

    def confirm(self, seat: int, prompt: str, yes: str = "yes", no: str = "no") -> Play[bool]:
        return bool((yield Decision(seat, ((yes,), (no,)), prompt)) == (yes,))

    def roll(self, seat: int | None, sides: int) -> Play[int]:
        value: int = yield Chance(f"d{sides}", seat, range(1, sides + 1))
        self.say(seat, "rolls {} on a d{}", value, sides)
        return value

    def flip(self, seat: int | None) -> Play[bool]:
        """True for heads."""
        side: str = yield Chance("coin", seat, COIN)
        self.say(seat, "The coin shows {}" if seat is None else "flips {}", side)
        return side == "heads"

    def draw(self, seat: int, source: Pile[C], hand: Pile[C]) -> Play[C]:
        """Draw the top card of a pile that is not empty. It is always a chance, if only with one outcome."""
        card = source.cards[-1]
        record = self.records[seat]
        if card.bag is None:
            yield Chance("draw", card.owner, (card.name,))
        else:
            bag = card.bag.names.copy()
            self._identify(card, (yield Chance("draw", card.owner, bag)))
            record.random_draws.append((bag, card.name))
        self.move(card, hand)
        if record.opening is not None:
            record.drawn.append(card.name)
        self.say(seat, "draws {}", card)
        return card

    # Turns, facts and the end.

    def begin_turn(self, seat: int) -> None:
        self.turn += 1
        self.active = seat
        if self.first is None:
            self.first = seat
        self.records[seat].turns += 1
        self.say(seat, "begins turn {}", self.turn)

    def note_mulligan(self, seat: int) -> None:
        self.records[seat].mulligans += 1

    def note_opening(self, seat: int, hand: Iterable[C]) -> None:
        """The seat keeps this hand. Only draws from now on count as drawn."""
        self.records[seat].opening = [card.name for card in hand]

    def note_searched(self, seat: int, card: C) -> None:
        """The seat took this card out of its deck by choice, not by a draw."""
        self.records[seat].searched.append(card.name)

    def note_played(self, seat: int, card: C) -> None:
        record = self.records[seat]
        record.played.append((card.name, record.turns))

    def end(self, winner: int | None, reason: str) -> NoReturn:
        """That seat wins, with its team if it has one. None is a draw."""
        if winner is not None and self.header.seats[winner].team is not None:
            raise GameOver(Outcome(self.team_of(winner), reason))
        raise GameOver(Outcome(winner, reason))

    def limit(self, what: str) -> NoReturn:
        """Stop with no result, at something that the rules allow and the engine cannot play: "over 200 tokens"."""
        raise LimitReached(f"This game needs more than the engine can play: {what}.")

    # Narration.

    def who(self, seat: int) -> str:
        return seat_name(seat, self.header.seats[seat].side if seat in self.seats else None)

    def say(self, seat: int | None, template: str, *parts: object) -> None:
        """Narrate: `say(0, "plays {}", card)` gives "Player 1 plays Floor It."

        Pass cards, or lists of them, and never their names: whoever does not know one right now reads "a card".
        """
        if self.narration is None:
            return
        subject = "" if seat is None else f"{self.who(seat)} "

        def told(viewers: int) -> str:
            sentence = subject + template.format(*(_mention(part, viewers) for part in parts))
            return sentence[:1].upper() + sentence[1:] + ("" if sentence.endswith(".") else ".")

        text, public = told(EVERYONE), told(eyes(None))
        if text == public:
            self.narration.append(Remark(self.step, self.turn, text))
        else:
            private = {other: words for other in self.seats if (words := told(eyes(other))) != public}
            self.narration.append(Remark(self.step, self.turn, text, public, private))


def _mention(part: object, viewers: int) -> object:
    if isinstance(part, Card):
        return part.label if part.name and (viewers == EVERYONE or part.known & viewers) else "a card"
    if isinstance(part, list | tuple):
        return ", ".join(str(_mention(each, viewers)) for each in part) or "nothing"
    return part
