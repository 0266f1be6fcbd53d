"""The cards against their source, and what has no test."""

import importlib
import json
import pkgutil
import re
from pathlib import Path

import pytest

import engine
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.traits import (
    AI,
    CHARACTER,
    ENVIRONMENT,
    GEAR,
    MAINFRAME,
    PROGRAM,
    PROTOCOL,
    RAM,
    SCRIPT,
)
from tests.engine.games.neuroscape.scene import CARDS_TESTED, RULES_TESTED, rule
from tests.engine.summaries import missing_numbers, shared_phrases

UNOBSERVABLE = {
    "NS-138": "It says which document defines the keywords; each keyword has its own rule.",
    "NS-174": "It ranks the sources, and no game can show that.",
}


@pytest.fixture(scope="module", autouse=True)
def _all_tests_loaded():
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        importlib.import_module(f"{__package__}.{module.name}")


@pytest.fixture
def source(shared):
    cards = json.loads((shared / "games/neuroscape/cards.json").read_text("utf-8"))["cards"]
    ours = {name.upper(): each for name, each in CARDS.items()}
    assert sorted(ours) == sorted(each["name"] for each in cards)
    return [(ours[each["name"]], each) for each in cards if each["type"] != "ram"]


def test_every_observable_rule_and_ruling_has_a_test(shared):
    numbers = set(re.findall(r"^- \*\*(NS-R?\d+)\*\*", (shared / "games/neuroscape/rules.md").read_text("utf-8"), re.M))
    assert len(numbers) == 174 + 71
    assert sorted(numbers - RULES_TESTED) == sorted(UNOBSERVABLE)
    assert numbers >= RULES_TESTED


def test_every_card_with_text_or_numbers_has_a_scene():
    assert set(CARDS) - CARDS_TESTED == {"Basic RAM"}
    assert all(face.scripted for face in engine.ruleset("neuroscape").cards())


@rule("NS-21", "NS-22", "NS-28")
def test_types_and_numbers_are_as_printed(source):
    assert {each.type for each in CARDS.values()} == {CHARACTER, GEAR, PROGRAM, MAINFRAME, RAM}
    assert {each.kind for each in CARDS.values() if each.type == PROGRAM} == {SCRIPT, PROTOCOL, ENVIRONMENT}
    for ours, theirs in source:
        words = {theirs["type"], theirs["program_kind"], theirs["subtype"], *map(str.lower, theirs["factions"])}
        words |= {tag if tag == AI else tag.lower() for tag in theirs["tags"]}
        assert ours.kinds == words - {None}, ours.name
        figures = (theirs[key] or 0 for key in ("ram_cost", "attack", "defense"))
        assert (ours.cost, ours.attack, ours.defense, ours.iconic, ours.copies) == (
            *figures,
            theirs["iconic"],
            theirs["copy_limit"],
        ), ours.name
        assert ours.channel == (theirs["attack_type"] or ours.channel), ours.name
        assert ours.needs == {faction.lower(): count for faction, count in theirs["requirements"].items()}, ours.name


def test_keywords_costs_ports_and_thresholds_are_as_printed(source):
    for ours, theirs in source:
        text, ports = theirs["rules_text"], theirs["ports_as_listed"]
        reversible = any(effect.key == "reversed" for effect in ours.effects)
        assert (ours.swift, ours.malicious, reversible) == ("SWIFT" in text, "MALICIOUS" in text, "REVERSED" in text), (
            ours.name
        )
        costs = [(each["ram_cost"] or 0, each["runs_character"]) for each in theirs["activated_abilities"]]
        assert [(each.ram, each.runs) for each in ours.abilities] == costs, ours.name
        assert ports.get("left_arm") == ports.get("right_arm"), ours.name
        if ours.type == GEAR:
            assert ports[("body", "left_arm", "head")[ours.port]] == ours.level, ours.name
        else:
            assert ours.ports == tuple(ports.get(port, 0) for port in ("head", "left_arm", "body")), ours.name
        tiers = [(each["board_requirement"], each["synergy"]) for each in theirs.get("mainframe", {}).get("tiers", [])]
        assert [(cards, dict.fromkeys(theirs["factions"], synergy)) for cards, synergy in ours.thresholds] == tiers, (
            ours.name
        )


def test_no_summary_repeats_six_words_of_the_printed_text(source):
    same = {ours.name: shared_phrases(ours.__doc__, theirs["rules_text"], 6) for ours, theirs in source}
    assert {name: phrases for name, phrases in same.items() if phrases} == {}


def test_each_printed_number_and_ability_cost_is_in_the_summary(source):
    lost = {}
    for ours, theirs in source:
        summary, mainframe = " ".join(ours.__doc__.split()), theirs.get("mainframe", {})
        texts = [
            theirs["rules_text"],
            mainframe.get("lead", ""),
            *(tier.get("text", "") for tier in mainframe.get("tiers", [])),
        ]
        costs = {f"{each['ram_cost']} RAM" for each in theirs.get("activated_abilities", []) if each["ram_cost"]}
        lost[ours.name] = missing_numbers(summary, " ".join(texts)) | {cost for cost in costs if cost not in summary}
    assert {name: numbers for name, numbers in lost.items() if numbers} == {}
