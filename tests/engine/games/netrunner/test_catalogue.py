"""The scripted cards against the public card data, and against the scene tests."""

import json
import re
from difflib import SequenceMatcher
from importlib import import_module
from pathlib import Path

import pytest

from engine.games.netrunner.cards import CARDS, FACES
from tests.engine.games.netrunner.scene import TESTED
from tests.engine.summaries import missing_numbers
from tests.reference import SHARED, needs_shared

FIGURES = {
    "side": "side_id",
    "faction": "faction_id",
    "unique": "is_unique",
    "influence": "influence_cost",
    "deck_limit": "deck_limit",
    "agenda_points": "agenda_points",
    "minimum_size": "minimum_deck_size",
    "influence_limit": "influence_limit",
    "cost": "cost",
    "strength": "strength",
    "memory": "memory_cost",
    "trash_cost": "trash_cost",
    "requirement": "advancement_requirement",
    "link": "base_link",
}


@pytest.fixture(scope="module")
def printed():
    cards = (json.loads(path.read_bytes()) for path in (SHARED / "games/netrunner/cards/v2/cards").glob("*.json"))
    return {card["title"]: card for card in cards}


def words(text):
    return re.findall(r"\w+", text.lower())


@needs_shared
def test_the_built_in_cards_have_their_printed_facts(printed):
    assert len(FACES) == 724
    for face in FACES.values():
        card = printed[face.name]
        assert {key: getattr(face, key) for key in FIGURES} == {key: card.get(FIGURES[key]) for key in FIGURES}
        assert (face.type, face.subtypes) == (card["card_type_id"].split("_")[-1], set(card.get("subtypes", ())))


@needs_shared
def test_subroutines_and_standing_abilities_agree_with_the_text(printed):
    for name, script in CARDS.items():
        text = printed[name].get("text") or ""

        def figure(pattern, text=text):
            return int(found[1]) if (found := re.search(pattern, text)) else 0

        assert len(script.subroutines) == len(re.findall(r"^\[subroutine]", text, re.MULTILINE)), name
        assert script.recurring == figure(r"(\d)\[recurring-credit]"), name
        assert script.extra_memory == figure(r"\+(\d)\[mu]"), name
        assert script.persistent == ("Persistent" in text), name
        if script.type in ("asset", "ice"):
            assert script.advanceable == (f"{name} can be advanced" in text or "You can advance" in text), name


@needs_shared
def test_a_summary_has_every_number_of_the_printed_text(printed):
    lost = {name: missing_numbers(FACES[name].summary, printed[name].get("stripped_text") or "") for name in CARDS}
    assert {name: numbers for name, numbers in lost.items() if numbers} == {}


@needs_shared
def test_no_summary_repeats_the_printed_text(printed):
    repeats = []
    for name in CARDS:
        ours, theirs = words(FACES[name].summary), words(printed[name].get("stripped_text") or "")
        match = SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match()
        if match.size > 5:
            repeats.append((name, " ".join(ours[match.a : match.a + match.size])))
    assert repeats == []


def test_every_scripted_card_has_a_scene_test():
    here = Path(__file__).parent
    for path in (*here.glob("test_*.py"), *here.glob("sets/*/test_*.py")):
        import_module(".".join((__package__, *path.relative_to(here).with_suffix("").parts)))
    assert set(CARDS) == TESTED
