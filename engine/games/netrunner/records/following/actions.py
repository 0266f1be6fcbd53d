"""Hints for a click action, from the first entries of its segment."""

from collections.abc import Iterator

from engine.core.play.questions import Decision, Option
from engine.games.netrunner.records.following.choices import fit_of_move
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions
from engine.games.netrunner.records.following.segments import BASIC_SOUNDS
from engine.games.netrunner.records.following.situation import LIKELY, UNLIKELY, Guess, Situation
from engine.games.netrunner.records.following.windows import agreement, signs_of_use
from engine.games.netrunner.records.replay.changes import INSTALLED, MOVED, PLAYED
from engine.games.netrunner.records.replay.moments import HAND, RUNNER_SEAT

_SURE, _PROBABLE, _POSSIBLE = 300, 200, 100
_VERBS = {INSTALLED: "install", PLAYED: "play", MOVED: "trash", Kind.COUNTERS: "advance", Kind.RUN: "run"}


def action_guesses(decision: Decision, situation: Situation) -> list[Guess]:
    """The situation is that of the action's own segment, with no clue used."""
    action = _Action(decision.seat, situation)
    options = [option for option in decision.options if len(option) == 1 or option[0] in action.verbs]
    scored = [(*best, option) for option in options if (best := max(action.signs(option), default=None))]
    scored.sort(key=lambda each: -each[0])
    # Another action must not be made to account for what was then changed by hand.
    most = 1 if situation.segment.changed_by_hand and not action.first.by_hand else 4
    return [Guess(option, uses, LIKELY if score >= _PROBABLE else UNLIKELY) for score, uses, option in scored[:most]]


class _Action:
    def __init__(self, seat: int, situation: Situation) -> None:
        self.seat, self.situation = seat, situation
        changes = situation.segment.changes
        self.first = changes[0]
        # It lasts until the player's next command. One that was settled by hand is made of several.
        commands = (change for change in changes[1:] if change.unprompted and not change.by_hand and change.material)
        end = next((change.at for change in commands), changes[-1].at + 1)
        self.changes = [change for change in changes if change.at < end]
        late = [each for each in self.changes[2:] if any("spends [Click]" in line for line in each.after.messages)]
        self.opening = self.changes[:2] + late[:1]
        """Where an ability would be named. That is late if paying for it triggers another card."""
        spends = (each for each in self.changes if each.after.figures[seat].clicks < each.before.figures[seat].clicks)
        self.paid_at = next((each.at for each in spends), end)
        """What comes after the click is spent is the action's effect, and not the action."""
        self.clues = [clue for clue in situation.unused if clue.change.at < end]
        self.named = {clue.card.name for clue in self.clues if clue.card}
        self.verbs = {"use", *(_VERBS.get(clue.how) or _VERBS.get(clue.kind) for clue in self.clues)}
        """Those that an option with a card or a server can have, if it is to fit."""
        self.basic = {BASIC_SOUNDS.get(sound) for sound in self.first.sounds}

    def signs(self, option: Option) -> Iterator[tuple[int, int]]:
        """Each sign that this option was taken: its score, and the clue that it would use."""
        verb, situation = option[0], self.situation
        if len(option) == 1:
            if verb in self.basic:
                yield _PROBABLE, 0
            elif self._has_its_effect(str(verb)):
                yield _POSSIBLE, 0
        elif verb == "run":
            for clue in self.clues:
                if (
                    clue.kind is Kind.RUN
                    and (run := clue.change.after.run)
                    and situation.servers.get(run.server) == option[1]
                ):
                    yield _POSSIBLE if run.source or clue.change is not self.first else _PROBABLE, 0
        elif verb == "use":
            if signs := sum(signs_of_use(option, change, situation) for change in self.opening):
                signs = max(1, signs + agreement(option, self.changes))
                line = next(iter(self.first.after.messages), "")
                yield (
                    (_PROBABLE if mentions(line, situation.name(option[1])) or not self.basic - {None} else _POSSIBLE)
                    + signs,
                    0,
                )
        elif situation.name(option[1]) in self.named:
            for clue in self.clues:
                if fit := fit_of_move(option, clue, situation):
                    yield self._weight(clue) + fit, clue.bit

    def _weight(self, clue: Clue) -> int:
        """What an ability does comes with another cause: a prompt from a card in play, or that card's own change."""
        prompt = self.first.after.prompts[self.seat]
        asking = self.first.before.cards.get(prompt.source.cid) if prompt and prompt.source else None
        if clue.change is not self.first and ((asking and asking.zone != HAND) or clue.change.before.run):
            return _POSSIBLE
        if clue.change.at > self.paid_at:
            return _POSSIBLE
        return _SURE + 50 * (clue.how == PLAYED) if clue.kind is Kind.MOVE or "advance" in self.basic else _POSSIBLE

    def _has_its_effect(self, verb: str) -> bool:
        before, after = self.first.before.figures[self.seat], self.changes[-1].after.figures[self.seat]
        return {
            "credit": after.credits > before.credits,
            "draw": after.deck < before.deck,
            "remove-tag": self.seat == RUNNER_SEAT and after.tags < before.tags,
            "purge": before.clicks - after.clicks >= 3,
        }.get(verb, False)
