"""The driver: one game, stepped by a person, a bot or a log."""

from collections.abc import Mapping
from random import Random, SystemRandom

from msgspec.structs import replace

from engine.core.errors import Illegal, Unsupported, quoted
from engine.core.logs.format import write_log
from engine.core.logs.header import check_header
from engine.core.play.cards import EVERYONE, Card, Pile, eyes
from engine.core.play.facts import SeatFacts
from engine.core.play.questions import (
    INTERRUPTS,
    Chance,
    Decision,
    GameOver,
    Interrupt,
    LimitReached,
    Luck,
    Move,
    Option,
    Outcome,
    Question,
    Step,
    Withdrawn,
    Word,
    in_order,
)
from engine.core.play.setup import Header
from engine.core.play.views import CardView, Remark, SeatView, View, ZoneView
from engine.core.ruleset import Ruleset

_TOLD = {"concede": "concedes", "forfeit": "forfeits the game", "time": "Time is called"}


class Table:
    """A game that waits at `question` until it has an `outcome`. A refused step raises `Illegal` and changes nothing.

    A game that meets a limit of the engine has neither: `limit` says why, and further steps raise `Unsupported`.

    The header is checked first, which raises `Unsupported` or `Illegal`. Show players `view` and `Remark.told_to`
    only: `question`, `steps`, `game` and `Illegal`'s message to another seat can all tell of hidden cards.
    """

    def __init__(self, rules: Ruleset, header: Header, *, narrate: bool = True) -> None:
        self.rules = rules
        self.header = check_header(rules, header)
        self.steps: list[Step] = []
        self.narration: list[Remark] = []
        self.question: Question | None = None
        self.outcome: Outcome | None = None
        self.interrupts: list[tuple[str, int | None, int]] = []
        """The kind, seat and turn of each."""
        self.limit: str | None = None
        self._defaults: set[int] = set()
        self._is_old = header.revision < rules.revision
        self.game = rules.new_game(self.header)
        if narrate:
            self.game.narration = self.narration
        self._play = self.game.play()
        self._resume(None)

    def apply(self, step: Step) -> None:
        """Take a step that answers the pending question, or interrupts it."""
        question = self.question
        answer: Option | Word
        if type(step) is Move and type(question) is Decision and step.seat == question.seat:
            answer = step.do
            if answer not in question.options:
                answer = tuple(self._renamed(word) for word in answer)
                if answer not in question.options:
                    raise Illegal(f"{self.game.who(step.seat)} cannot do {quoted(' '.join(map(str, step.do)))} here.")
                step = Move(step.seat, answer)
            if question.since > 1 and answer == question.default:
                self._defaults.add(len(self.steps))
        elif type(step) is Luck and type(question) is Chance and step.chance == question.kind:
            if step.seat != question.seat:
                raise self._out_of_turn(step)
            answer = step.value
            if answer not in question.outcomes:
                answer = self._renamed(answer)
                if answer not in question.outcomes:
                    raise Illegal(f"A{self._asked(question)[1:]} cannot give {quoted(step.value)}.")
                step = Luck(step.chance, step.seat, answer)
        elif type(step) is Interrupt and question is not None:
            self._interrupt(step)
            return
        else:
            raise self._out_of_turn(step)
        self.steps.append(step)
        self.game.step += 1
        self._resume(answer)

    def follow(self, step: Step) -> None:
        """Take the next step of a log, after the default of each question that the log leaves out before it."""
        question = self.question
        if type(question) is Decision and question.since > 1 and self.left_out(step):
            self.take_defaults(until=step)
        self.apply(step)

    def take_defaults(self, until: Step | None = None) -> None:
        """Answer the questions that a log may leave out, up to one that the step answers."""
        while default := self.left_out(until):
            self.apply(default)

    def left_out(self, step: Step | None) -> Move | None:
        """The default of the pending question, if a log that goes on with this step, or ends, has left it out."""
        question = self.question
        if type(question) is not Decision or question.since == 1 or type(step) is Interrupt:
            return None
        if type(step) is Move and step.seat == question.seat and self._offered(step.do, question):
            return None
        return Move(question.seat, question.default)

    def required_steps(self) -> list[Step]:
        """The steps without the defaults that a log may leave out: the same however the game is written down."""
        if not self._defaults:
            return self.steps
        return [step for index, step in enumerate(self.steps) if index not in self._defaults]

    def answer(self, seat: int, option: Option | list[Word]) -> None:
        """A seat takes an option, perhaps straight from JSON."""
        # True and 1.0 equal 1, so they would pass for an option here and then spoil the log.
        plain = isinstance(option, list | tuple) and all(type(word) in (str, int) for word in option)
        if type(seat) is not int or not plain:
            raise Illegal("An option is made of words and whole numbers.")
        self.apply(Move(seat, tuple(option)))

    def interrupt(self, kind: str, seat: int | None = None) -> None:
        """`concede` or `forfeit` for a seat, or `time`."""
        self.apply(Interrupt(kind, seat))

    def settle_chances(self, rng: Random | None = None) -> None:
        """Draw and roll until a seat must decide or the game ends, by default with the operating system's generator."""
        choice = (rng or SystemRandom()).choice
        while type(question := self.question) is Chance:
            self.apply(Luck(question.kind, question.seat, choice(question.outcomes)))

    def legal_steps(self) -> list[Step]:
        """Every step that could come next, interrupts apart."""
        question = self.question
        if isinstance(question, Decision):
            return [Move(question.seat, option) for option in in_order(question.options)]
        if isinstance(question, Chance):
            return [Luck(question.kind, question.seat, value) for value in dict.fromkeys(question.outcomes)]
        return []

    def view(self, seat: int | None, *, show_all: bool = False) -> View:
        """What a seat sees, or a spectator for None. `show_all` names every card that chance has settled."""
        game = self.game
        if seat is not None and seat not in game.seats:
            raise Illegal(f"There is no seat {seat} at this table.")
        viewers = EVERYONE if show_all else eyes(seat)
        decision = self.question if isinstance(self.question, Decision) else None
        asked = decision if decision is not None and (show_all or decision.seat == seat) else None
        return View(
            seat=seat,
            step=len(self.steps),
            turn=game.turn,
            active=game.active,
            phase=game.phase,
            waiting_for=decision.seat if decision else None,
            prompt=asked.prompt if asked else "",
            options=in_order(asked.options) if asked else [],
            seats=[
                SeatView(game.who(number), place.side, place.team, game.counters(number))
                for number, place in enumerate(self.header.seats)
            ],
            counters=game.counters(None),
            zones=[self._zone_view(pile, viewers) for pile in game.piles],
            result=self.outcome,
            pointless=in_order(asked.pointless) if asked else [],
        )

    def facts(self) -> list[SeatFacts]:
        game = self.game
        return [game.records[seat].facts(game.decks[seat], went_first=seat == game.first) for seat in game.seats]

    def log(self) -> bytes:
        """The log so far, with its result if the game is over."""
        return write_log(self.header, self.steps, self.outcome)

    def _resume(self, answer: Option | Word | Withdrawn | None) -> None:
        try:
            question = self._play.throw(answer) if type(answer) is Withdrawn else self._play.send(answer)
            while self._is_old and type(question) is Decision and question.since > self.header.revision:
                question = self._play.send(question.default)
            self.question = question
        except StopIteration as stop:
            self._finish(stop.value)
        except GameOver as over:
            self._finish(over.outcome)
        except LimitReached as limit:
            self.question, self.limit = None, str(limit)
            self.game.say(None, "{}", self.limit)

    def _finish(self, outcome: Outcome) -> None:
        self.question = None
        self.outcome = outcome
        winner, reason = outcome.winner, outcome.reason
        if winner is None:
            self.game.say(None, "The game is a draw ({})", reason)
        elif isinstance(winner, int):
            self.game.say(winner, "wins ({})", reason)
        else:
            self.game.say(None, "{} win ({})", " and ".join(map(self.game.who, winner)), reason)

    def _interrupt(self, step: Interrupt) -> None:
        kind, seat, game = step.interrupt, step.seat, self.game
        if kind not in INTERRUPTS:
            raise Illegal(f"There is no interrupt called {quoted(kind)}. Choose from: {', '.join(INTERRUPTS)}.")
        if kind == "time" and seat is not None:
            raise Illegal("Time is called for the whole table, so its seat must be null.")
        if kind != "time" and (type(seat) is not int or seat not in game.seats):
            raise Illegal(f"Only a seat at this table can {kind}.")
        told = len(self.narration)
        self.steps.append(step)
        self.interrupts.append((kind, seat, game.turn))
        game.step += 1
        game.question = self.question
        game.say(seat, _TOLD[kind])
        try:
            game.interrupt(kind, seat)
        except Illegal:
            self.steps.pop()
            self.interrupts.pop()
            game.step -= 1
            del self.narration[told:]
            raise
        except GameOver as over:
            self._finish(over.outcome)
        except Withdrawn as withdrawn:
            self._resume(withdrawn)

    def _out_of_turn(self, step: Step) -> Illegal | Unsupported:
        if self.limit:
            return Unsupported(self.limit)
        if self.question is None:
            return Illegal("The game is already over.")
        given = self._described(step.chance if isinstance(step, Luck) else None, step.seat)
        return Illegal(f"The game waits for {self._asked(self.question)}, not {given}.")

    def _asked(self, question: Question) -> str:
        return self._described(question.kind if isinstance(question, Chance) else None, question.seat)

    def _described(self, chance: str | None, seat: int | None) -> str:
        who = "the table" if seat is None else self.game.who(seat)
        return f"a move by {who}" if chance is None else f"a {quoted(chance)} chance for {who}"

    def _offered(self, option: Option, decision: Decision) -> bool:
        return option in decision.options or tuple(map(self._renamed, option)) in decision.options

    def _renamed(self, word: Word) -> Word:
        renamed: Mapping[str, str] = self.rules.index.renamed
        if isinstance(word, int):
            return word
        name, mark, number = word.rpartition("#")
        return renamed[name] + mark + number if name in renamed else renamed.get(word, word)

    def _zone_view(self, pile: Pile[Card], viewers: int) -> ZoneView:
        shape = pile.zone.shape
        cards = []
        for position, card in enumerate(pile.cards, 1):
            seen = bool(card.name and (viewers == EVERYONE or card.known & viewers))
            if shape != "stack":
                cards.append(self._card_view(card, seen))
            elif seen:
                cards.append(self._card_view(card, seen))
                cards[-1].depth = len(pile.cards) - position
        if shape == "hand":
            # The order in which a hand was drawn, and so the place of each card in it, is a secret of its own.
            cards = [card if card.name else replace(card, ref="") for card in cards]
            cards.sort(key=lambda card: (card.name is None, card.ref))
        return ZoneView(pile.zone.key, pile.key, pile.title, pile.owner, len(pile.cards), cards)

    def _card_view(self, card: Card, seen: bool) -> CardView:
        if seen:
            face = card.face
            view = CardView(self.game.ref(card), card.name, card.face_up, face.type, face.summary, {**face.numbers()})
        else:
            view = CardView(self.game.place(card))
        self.game.describe(card, view)
        return view
