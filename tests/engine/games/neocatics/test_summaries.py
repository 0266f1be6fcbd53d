"""No card list is public, so a set's file is the printed text: each number written on a card is in its summary."""

import re
import tomllib

import pytest

from engine.games.neocatics.sets.reader import SAMPLE, read_set
from engine.games.neocatics.sets.summary import summary
from tests.engine.games.neocatics.random_sets import RandomSet
from tests.engine.summaries import numbers_in

# HP stands beside the summary, and the others are names.
NOT_TEXT = ("hp", "name", "tags", "type")


def written(value):
    """Every number in a card's fields, also inside a condition such as "your hand at least 3"."""
    if isinstance(value, dict):
        return {number for key, each in value.items() if key not in NOT_TEXT for number in written(each)}
    if isinstance(value, list):
        return set().union(*map(written, value))
    return set() if isinstance(value, bool) else set(re.findall(r"\b\d+\b", str(value)))


@pytest.mark.parametrize("seed", [None, *range(20)])
def test_each_number_written_on_a_card_is_in_its_summary(seed):
    text = SAMPLE.read_text("utf-8") if seed is None else RandomSet(seed).text()
    told = {card.name: summary(card) for card in read_set(text.encode()).cards if card.scripted and card.type != "boss"}
    cards = [card for card in tomllib.loads(text)["card"] if card["name"] in told]
    assert any(map(written, cards))
    assert {card["name"]: lost for card in cards if (lost := written(card) - numbers_in(told[card["name"]]))} == {}


def test_a_move_says_what_it_costs():
    told = {card.name: summary(card) for card in read_set(SAMPLE.read_bytes()).cards}
    assert "Swipe (base move, 1 charge): " in told["Pixel Tabby"]
    assert told["Laser Claw"].startswith("Base move, 1 charge, 2 uses")
    assert told["Hot Start"].startswith("Hyper move, 2 charges, attached with 1 on it: ")
