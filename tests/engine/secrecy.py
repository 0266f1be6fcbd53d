"""Two checks that no view, option or sentence tells a seat or a spectator what it may not know.

The first looks for the name of a card that the viewer was never shown. The second needs no idea of how a leak looks:
it replays the game with one hidden card changed, and requires that whoever has not been shown the difference sees
exactly the same.
"""

import re

import msgspec

from engine import Illegal, Table
from engine.core.decks.deck import all_cards
from engine.core.play.cards import eyes
from engine.core.play.questions import Chance, Luck

TWINS = 5


class Watch:
    """Records what each viewer sees of one game, step by step."""

    def __init__(self, table):
        self.table = table
        self.viewers = [*table.game.seats, None]
        self.seen = []
        self.forks = []
        self.shown = {viewer: set() for viewer in self.viewers}
        lists = [set(all_cards(deck)) for deck in table.game.decks]
        self.listed = set().union(*lists)
        self.secret = {viewer: self.listed - (set() if viewer is None else lists[viewer]) for viewer in self.viewers}
        longest_first = sorted(self.listed, key=len, reverse=True)
        self.mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
        self.news = News(table)

    def observe(self):
        """Call it before each step, and at the end. A refused interrupt is no step, and brings nothing new."""
        table, question = self.table, self.table.question
        if len(self.seen) > len(table.steps):
            return
        if isinstance(question, Chance) and len(names := sorted(set(question.outcomes) & self.listed)) > 1:
            self.forks.append((len(table.steps), names))
        self.seen.append(self.news.read(self.viewers))
        for viewer, (sighted, view, told) in self.seen[-1].items():
            self.shown[viewer].update(sighted)
            yield from (f"{who(viewer)} {fault}" for fault in self.named_secrets(viewer, view, told))

    def named_secrets(self, viewer, view, told):
        shown = self.shown[viewer]
        cards = [card for zone in view.zones for card in zone.cards]
        yield from (f"sees {card.name}, never shown" for card in cards if card.name and card.name not in shown)
        if view.options and view.waiting_for != viewer:
            yield "sees another seat's options"
        # The table's own sentence would pass for a mention of a card that is called Time.
        told = [line for line in told if line != "Time is called."]
        texts = [view.prompt, view.phase, *told, *(str(seat.counters) for seat in view.seats), str(view.counters)]
        texts += [f"{card.ref} {card.host} {card.marks} {card.counters}" for card in cards]
        # A player who names a card picks from every card of the game, and so tells nothing of a deck.
        texts = [re.sub(r" names .*", "", text) for text in texts]
        options = [option for option in view.options if option[0] != "name"]
        texts += [word for option in options for word in option if isinstance(word, str)]
        for name in self.mention.findall("\n".join(texts)):
            if name in self.secret[viewer] and name not in shown:
                yield f"reads of {name}, never shown"

    def compare_twins(self, rng):
        msgspec.json.encode(self.seen[-1][None])
        for fork, names in rng.sample(self.forks, min(TWINS, len(self.forks))):
            step = self.table.steps[fork]
            if isinstance(step, Luck):
                yield from self.compare_twin(fork, step.value, rng.choice([n for n in names if n != step.value]))

    def compare_twin(self, fork, real, other):
        twin = Table(self.table.rules, self.table.header)
        for step in self.table.steps[:fork]:
            twin.apply(step)
        news, unaware = News(twin), list(self.viewers)
        news.read([])
        for number, step in enumerate(self.table.steps[fork:], fork + 1):
            if number == fork + 1:
                step = Luck(step.chance, step.seat, other)
            elif is_gone(step, twin.question, other):
                step = Luck(step.chance, step.seat, real)
            try:
                twin.apply(step)
            except Illegal:
                return
            for viewer, seen in news.read(unaware).items():
                expected = self.seen[number][viewer]
                if seen[0] != expected[0]:
                    unaware.remove(viewer)
                elif seen != expected:
                    where = difference(msgspec.to_builtins(expected[1:]), msgspec.to_builtins(seen[1:]))
                    yield f"by step {number}, {who(viewer)} can tell {real} from {other} at step {fork + 1}: {where}"
            if not unaware:
                return


class News:
    """For each viewer: the names that it was shown, its view, and what it was told, since the last reading."""

    def __init__(self, table):
        self.table = table
        self.sightings = self.remarks = 0

    def read(self, viewers):
        table = self.table
        sightings, remarks = table.game.sightings[self.sightings :], table.narration[self.remarks :]
        self.sightings, self.remarks = len(table.game.sightings), len(table.narration)
        return {
            viewer: (
                sorted(name for mask, name in sightings if mask & eyes(viewer)),
                table.view(viewer),
                [remark.told_to(viewer) for remark in remarks],
            )
            for viewer in viewers
        }


def is_gone(step, question, name):
    """Whether the real game now takes the copy that its twin has already used."""
    return isinstance(step, Luck) and step.value == name and name not in getattr(question, "outcomes", [name])


def who(viewer):
    return "a spectator" if viewer is None else f"seat {viewer}"


def difference(one, other):
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        return next(f"{key}: {difference(one[key], other[key])}" for key in one if one[key] != other[key])
    if isinstance(one, list | tuple) and isinstance(other, list | tuple) and len(one) == len(other):
        return next(difference(a, b) for a, b in zip(one, other, strict=True) if a != b)
    return f"{one!r} against {other!r}"
