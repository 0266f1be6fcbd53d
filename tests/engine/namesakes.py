"""A check that two things which an option's words could mean lead to the same game.

It replays a game with the other copy wherever several share an option, and requires the same questions and narration.
"""

import re
import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from engine import Illegal, Table
from engine.core.play.choices import name_options
from engine.core.play.tabletop import Tabletop


def namesake_faults(table):
    for swapping in (last_of_each_name, copies_change_places):
        try:
            with swapping():
                twin = Table(table.rules, table.header)
                for step in table.steps:
                    twin.apply(step)
        except Illegal as fault:
            yield f"with another copy of the same name, step {len(twin.steps) + 1} is illegal: {fault}"
        for (*ours, text), (*theirs, other) in zip(told(table), told(twin), strict=False):
            if ours != theirs:
                yield f"with another copy of the same name, '{text}' becomes '{other}'"
        if seen(twin) != seen(table):
            yield "with another copy of the same name, the game ends in another state"


def told(table):
    """A sentence, or a step's sentences, may go through a hand's cards in the order in which they lie."""
    return sorted((each.step, sorted(re.findall(r"\w+", each.text)), each.text) for each in table.narration)


def seen(table):
    view = table.view(None, show_all=True)
    zones = [(zone.key, zone.count, sorted(repr(card.ref) for card in zone.cards)) for zone in view.zones]
    return view.seats, view.counters, view.result, zones


@contextmanager
def last_of_each_name():
    """Wherever `name_options` merges things, the last stands for them in place of the first."""

    def merged_otherwise(things, words, tell_apart=None):
        def kind(thing):
            return words(thing), tell_apart(thing) if tell_apart else None

        things = list(things)
        last = {kind(thing): thing for thing in things}
        return {option: last[kind(thing)] for option, thing in name_options(things, words, tell_apart).items()}

    users = [module for name, module in sys.modules.items() if name.startswith("engine.")]
    with ExitStack() as patches:
        for module in users:
            if getattr(module, "name_options", None) is name_options:
                patches.enter_context(patch.object(module, "name_options", merged_otherwise))
        yield


def copies_change_places():
    """For menus that are built by hand: a card that joins a hand or a discard pile trades places with a copy."""
    place = Tabletop._place

    def place_and_swap(game, card, pile, face_up, at):
        place(game, card, pile, face_up, at)
        zone, cards = pile.zone, pile.cards
        if card.name and (zone.shape == "hand" or (zone.shape == "stack" and zone.seen_by != "nobody")):
            first = next(each for each in cards if (each.name, each.face_up) == (card.name, card.face_up))
            here, there = cards.index(card), cards.index(first)
            cards[here], cards[there] = first, card

    return patch.object(Tabletop, "_place", place_and_swap)
