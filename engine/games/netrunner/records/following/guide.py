"""The guide through one replay: it keeps step with the engine, compares before each action, and picks the hints."""

from collections.abc import Sequence

from engine.core.decks.deck import Deck
from engine.core.errors import quoted
from engine.core.play.questions import PASS, SKIP, Chance, Decision, Interrupt, Luck, Move
from engine.core.play.table import Table
from engine.core.records.following import CannotFollow, Guide, Hint
from engine.core.records.record import GameRecord
from engine.games.netrunner.decks.formats import OPEN
from engine.games.netrunner.records.following.actions import action_guesses
from engine.games.netrunner.records.following.chances import chance_guesses
from engine.games.netrunner.records.following.choices import choice_guesses
from engine.games.netrunner.records.following.clues import Kind
from engine.games.netrunner.records.following.comparison import Difference, differences, differences_at_the_end
from engine.games.netrunner.records.following.place import Place, caught_up
from engine.games.netrunner.records.following.segments import cut_into_segments, server_names
from engine.games.netrunner.records.following.situation import LIKELY, Guess, Situation, game_of
from engine.games.netrunner.records.following.windows import WINDOW_VERBS, window_guesses
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import IDENTITY, SEATS, SIDE_WORDS, Moment
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.text import ACTION
from engine.games.netrunner.rules.timing.actions import FURTHER_ACTION
from engine.games.netrunner.rules.verbs.abilities import usable

_MENDED_LATE = ("credits", "tags")
"""Figures that players often put right a few actions late."""
_LONGEST_SEGMENT = 1_000


class ReplayGuide(Guide[Place]):
    start = Place()
    format = OPEN
    most_doubt = 6

    def __init__(
        self, record: GameRecord, first: Moment, changes: Sequence[Change], decks: Sequence[Deck | None]
    ) -> None:
        self.record = record
        self.end = changes[-1].after if changes else first
        self.decks = self._checked(decks)
        self.servers = server_names(changes)
        self.segments = cut_into_segments(first, changes)
        for segment in self.segments:
            if max(len(segment.clues), len(segment.changes)) > _LONGEST_SEGMENT:
                raise CannotFollow(segment.start.at, "Too much happens here without an action being taken.")

    def hints(self, table: Table, place: Place) -> Sequence[Hint[Place]]:
        game, question = game_of(table), table.question
        place = caught_up(place, game, self.segments[place.segment].clues)
        if self.record.reason == "concession" and place.segment == len(self.segments) - 1:
            return self._hints_before_conceding(table, place)
        assert question is not None
        return self._hints(table, question, place)

    def finish(self, table: Table, place: Place) -> None:
        game, outcome = game_of(table), table.outcome
        assert outcome is not None
        place = caught_up(place, game, self.segments[place.segment].clues)
        ending = "a tie" if outcome.winner is None else f"a win for the {SIDE_WORDS[outcome.winner == 1]}"
        ending += f" ({outcome.reason})"
        if place.segment < len(self.segments) - 1:
            raise self._dead_end(place, f"By the rules the game ends here in {ending}, but the replay goes on.")
        known = self.record.reason in ("agenda points", "flatline", "deck-out", "concession")
        if outcome.winner != self.record.winner or (known and outcome.reason != self.record.reason):
            raise self._dead_end(place, f"By the rules the game ends here in {ending}, and not as in the replay.")
        # jinteki.net plays the deciding entry to its end, so only what came before that is required.
        self._check_clues(place, before=self.end.at)
        if outcome.reason != "concession":
            by_hand = bool(self._by_hand(place.agreed, place.segment))
            if found := differences_at_the_end(game, self.end, exactly=by_hand):
                raise self._disagreement(place, found)

    def _checked(self, decks: Sequence[Deck | None]) -> list[Deck]:
        if any(seat.opening is None for seat in self.record.seats):
            raise CannotFollow(0, "The replay does not show both opening hands.")
        if self.record.reason is None:
            raise CannotFollow(self.end.at, "The game has no end to follow it to.")
        if missing := [f"the {SIDE_WORDS[seat]}'s" for seat in SEATS if not decks[seat]]:
            raise CannotFollow(0, f"The replay holds no decklists, so it needs {' and '.join(missing)} list.")
        lists = [deck for deck in decks if deck]
        for side, seat, deck in zip(SIDE_WORDS, self.record.seats, lists, strict=True):
            listed = {**deck.get("main", {}), **deck.get(IDENTITY, {})}
            for name, copies in (dict.fromkeys(seat.leaders or (), 1) | seat.seen).items():
                if listed.get(name, 0) < copies:
                    shown = f"The replay shows {copies} of {quoted(name)}"
                    raise CannotFollow(
                        0, f"{shown}, and the {side}'s list has {listed.get(name, 0)}. Is it the right list?"
                    )
        return lists

    def _hints(self, table: Table, question: Decision | Chance, place: Place) -> list[Hint[Place]]:
        game = game_of(table)
        if game.turn > self.segments[place.segment].stages[-1].turn:
            raise self._dead_end(place, "By the rules the turn ends here, but in the replay it goes on.")
        if not game.turn and (dealt := self._deal(game, question)):
            return _as_hints(question, [dealt], place)
        if isinstance(question, Decision) and len(question.options) == 1:
            (option,) = question.options
            if option in (PASS, SKIP):
                return [Hint(Move(question.seat, option), place)]
        situation = Situation(table, self.segments, place, self.servers)
        if isinstance(question, Chance):
            if guesses := chance_guesses(question, situation):
                return _as_hints(question, guesses, place)
            whose = SIDE_WORDS[question.seat or 0]
            raise self._dead_end(place, f"By the rules the {whose} draws here, and the replay shows no card that fits.")
        options = question.options
        if ("credit",) in options or question.prompt == FURTHER_ACTION:
            return self._before_an_action(table, question, situation, place)
        # A change by hand may settle what jinteki.net left undone. It may not revise what a player answered or paid,
        # or the search would find some other game in which a cheat was earned.
        by_hand = situation.segment.changed_by_hand
        if _is_a_window(question, situation):
            guesses, may_pass = window_guesses(question, situation)
            guesses += [Guess(PASS if PASS in options else SKIP)] * may_pass
            settled = by_hand and guesses[0].answer[0] in ("break", "boost")
        else:
            settled = by_hand and any(clue.seat == question.seat for clue in situation.fresh(Kind.ANSWER))
            if settled:
                situation.unused = [clue for clue in situation.unused if not clue.change.by_hand]
            guesses = choice_guesses(question, situation)
            # The order of abilities and of accesses gains nobody a credit or a card.
            settled = settled and guesses[0].answer[0] not in ("resolve", "access")
        return _as_hints(question, guesses[:1] if settled else guesses, place)

    def _deal(self, game: Game, question: Decision | Chance) -> Guess | None:
        seat = question.seat or 0
        facts, so_far = self.record.seats[seat], game.board.records[seat]
        if isinstance(question, Decision):
            return Guess(("mulligan" if facts.mulligans else "keep",)) if ("keep",) in question.options else None
        if question.kind != "draw" or so_far.opening is not None:
            return None
        first = self.segments[0]
        hands = (moment.hand(seat) for moment in (first.start, *(change.after for change in first.changes)))
        hand = facts.opening if so_far.mulligans else next(filter(None, hands), None)
        name = (hand or [])[len(game.players[seat].hand_pile) :][:1]
        return Guess((name[0],)) if name and name[0] in question.outcomes else None

    def _before_an_action(
        self, table: Table, decision: Decision, situation: Situation, place: Place
    ) -> list[Hint[Place]]:
        """The question also offers what may be done before the action. When that is done, the states must agree."""
        guesses, may_pass = window_guesses(decision, situation)
        if guesses:
            actions = usable(situation.game, situation.game.active, ACTION)
            guesses = [guess for guess in guesses if guess.answer not in actions]
        hints = _as_hints(decision, guesses, place)
        if hints and not may_pass:
            return hints
        try:
            # Where the game agrees with the replay already, an ability that only may have been used was not.
            return self._action(table, decision, place)
        except CannotFollow:
            if not hints:
                raise
        return hints

    def _action(self, table: Table, decision: Decision, place: Place) -> list[Hint[Place]]:
        game, side = game_of(table), SIDE_WORDS[decision.seat]
        if place.segment == len(self.segments) - 1:
            if found := differences(game, self.end, self.servers):
                raise self._disagreement(place, found)
            raise self._dead_end(place, f"The replay ends, but by the rules the game goes on with the {side}'s action.")
        index = place.segment + 1
        start = self.segments[index].start
        found = differences(game, start, self.servers)
        if start.active != decision.seat or (found and not self._may_be_mended(found, index)):
            raise self._disagreement(place, found or [Difference(f"by the rules the {side} has an action left")])
        self._check_clues(place, before=start.at + 1)
        place = Place(index, 0, place.stage, place.heard, place.agreed if found else index)
        guesses = action_guesses(decision, Situation(table, self.segments, place, self.servers))
        if not guesses:
            raise self._dead_end(place, f"None of the actions that the rules allow the {side} fits the replay.")
        hints = _as_hints(decision, guesses, place)
        hints[0].checkpoint = not found
        return hints

    def _hints_before_conceding(self, table: Table, place: Place) -> list[Hint[Place]]:
        """A player may concede at any question. One in mid-effect leaves cards where the engine does not have them."""
        game, question = game_of(table), table.question
        assert question is not None
        concession = Hint(Interrupt("concede", 1 - (self.record.winner or 0)), place, doubt=LIKELY)
        waiting = any(clue.required and not clue.bit & place.used for clue in self.segments[-1].clues)
        done = not waiting and isinstance(question, Decision)
        if done and not differences(game, self.end, self.servers):
            return [concession]
        hints = self._hints(table, question, place)
        in_mid_effect = self.end.prompts != (None, None) or self.end.between_turns or self.end.starting_turn
        return hints + [concession] * (done and in_mid_effect and not self._by_hand(place.agreed, place.segment))

    def _check_clues(self, place: Place, before: int) -> None:
        for clue in self.segments[place.segment].clues:
            if clue.required and not clue.bit & place.used and clue.change.at < before:
                message = f"The replay shows {clue}, and by the rules the game does not come to that."
                raise CannotFollow(clue.change.at, message, _progress(place, 900))

    def _by_hand(self, first: int, last: int) -> list[Change]:
        return [change for segment in self.segments[first : last + 1] for change in segment.changes if change.by_hand]

    def _may_be_mended(self, found: Sequence[Difference], index: int) -> bool:
        """Whether each figure that differs is changed by hand within this turn or the next."""
        turn = self.segments[index].stages[0].turn
        soon = [segment for segment in self.segments[index : index + 20] if segment.stages[0].turn <= turn + 1]
        later = self._by_hand(index, index + len(soon) - 1)
        return all(each.figure in _MENDED_LATE and any(_touches(change, each) for change in later) for each in found)

    def _disagreement(self, place: Place, found: Sequence[Difference]) -> CannotFollow:
        """It is placed at the last entry that changed what differs, or at the last that did so by hand."""
        changes = [change for segment in self.segments[place.agreed : place.segment + 1] for change in segment.changes]
        causes = [change for change in changes if any(_touches(change, each) for each in found)] or changes[-1:]
        at = max(((change.by_hand, change.at) for change in causes), default=(False, 0))[1]
        words = "; ".join(each.words for each in found[:3])
        return CannotFollow(at, f"After this, {words}.", _progress(place, 899 - len(found)))

    def _dead_end(self, place: Place, message: str) -> CannotFollow:
        segment = self.segments[place.segment]
        at = next(
            (each.at for each, stage in zip(segment.changes, segment.stages[1:], strict=True) if stage >= place.stage),
            segment.changes[-1].at if segment.changes else 0,
        )
        return CannotFollow(at, message, _progress(place, min(place.used.bit_count(), 800)))


def _touches(change: Change, difference: Difference) -> bool:
    if difference.seat is not None:
        before, after = (each.figures[difference.seat] for each in (change.before, change.after))
        return bool(getattr(before, difference.figure) != getattr(after, difference.figure))
    cards = [move.new for move in change.moves] + [new for _, new in change.altered]
    return any(card.name in difference.cards for card in cards)


def _progress(place: Place, within_segment: int) -> int:
    return 1_000 * place.segment + within_segment


def _is_a_window(decision: Decision, situation: Situation) -> bool:
    """A card's "you may", an interrupt and an access offer `use` too. jinteki.net asks those with a prompt."""
    game, options = situation.game, decision.options
    if game.accessed is not None or game.impending is not None or not (PASS in options or SKIP in options):
        return False
    offers = [option for option in options if option not in (PASS, SKIP)]
    if len(offers) == 1 and offers[0][0] == "use" and decision.prompt.startswith(f"{situation.name(offers[0][1])}:"):
        return False
    return all(option[0] in WINDOW_VERBS for option in offers)


def _as_hints(question: Decision | Chance, guesses: Sequence[Guess], place: Place) -> list[Hint[Place]]:
    return [
        Hint(
            Luck(question.kind, question.seat, guess.answer[0])
            if isinstance(question, Chance)
            else Move(question.seat, guess.answer),
            place._replace(used=place.used | guess.uses) if guess.uses else place,
            made_up=guess.made_up,
            doubt=guess.doubt,
            lasting=guess.lasting,
        )
        for guess in guesses
    ]
