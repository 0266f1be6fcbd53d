"""A card can be played from its summary, which is in our own words."""

import json
import re

import pytest

import engine
from tests.engine.summaries import missing_numbers, shared_phrases


@pytest.fixture
def printed(shared):
    cards = json.loads((shared / "games/cyberpunk/cards.json").read_text(encoding="utf-8"))["cards"]
    index = engine.ruleset("cyberpunk").index
    return [(index.find(card["display_name"]), card) for card in cards]


def test_each_printed_number_is_in_the_summary(printed):
    assert {face.name: lost for face, card in printed if (lost := missing_numbers(face.summary, card["text"]))} == {}


def test_each_keyword_and_each_tag_that_the_text_names_is_in_the_summary(printed):
    tags = {tag for _, card in printed for tag in card["tags"]}
    for face, card in printed:
        named = [tag for tag in tags if re.search(rf"\b{tag.upper()}\b", card["text"])]
        assert [word for word in [*named, *card["keywords"]] if word not in face.summary] == [], face.name


def test_no_summary_repeats_seven_words_of_the_printed_text(printed):
    assert {face.name: same for face, card in printed if (same := shared_phrases(face.summary, card["text"], 7))} == {}


def test_a_card_shows_its_printed_tags_and_sell_tag(printed):
    for face, card in printed:
        shown = face.details()
        assert shown.get("tags", "") == ", ".join(sorted(card["tags"])), face.name
        assert shown.get("Sell Tag", False) == bool(card["sell_tag"]), face.name
