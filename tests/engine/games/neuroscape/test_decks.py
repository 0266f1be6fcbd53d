"""Building, reading and sideboarding decks."""

import json
from copy import deepcopy
from random import Random

import pytest

import engine
from engine import Verdict
from tests.engine.games.neuroscape.scene import rule

RULES = engine.ruleset("neuroscape")


def deck(**sections):
    plain = {
        "mainframe": {"Hive Dynamics": 1},
        "main": {"Nanobot Swarm": 50},
        "ram": {"Basic RAM": 25},
        "sideboard": {},
    }
    return plain | sections


def problems(**sections):
    return " ".join(RULES.check_deck(deck(**sections)).problems)


def moved(registered, *moves):
    played = deepcopy(registered)
    for name, source, destination in moves:
        played[source][name] -= 1
        played[destination][name] = played[destination].get(name, 0) + 1
    return played


@rule("NS-09", "NS-10", "NS-11", "NS-13", "NS-19")
def test_the_sizes_of_the_four_parts():
    assert list(RULES.check_deck(deck()).deck) == ["mainframe", "main", "ram", "sideboard"]
    assert [bool(problems(main={"Nanobot Swarm": size})) for size in (49, 50, 255, 256)] == [True, False, False, True]
    assert [bool(problems(ram={"Basic RAM": size})) for size in (24, 25, 26)] == [True, False, True]
    assert "exactly one mainframe, and this one has 2" in problems(mainframe={"Coyote": 1, "Radiant": 1})
    assert "exactly one mainframe, and this one has 0" in problems(mainframe={})


@rule("NS-12")
def test_each_card_belongs_to_its_own_part():
    for name in ("Basic RAM", "Coyote"):
        assert f"'{name}' belongs in" in problems(main={"Nanobot Swarm": 50, name: 1})
    assert "'Admin' belongs in the section 'main'" in problems(ram={"Basic RAM": 24, "Admin": 1})
    assert "'Admin' belongs in" in problems(mainframe={"Admin": 1})


@rule("NS-14", "NS-15", "NS-R20")
def test_a_sideboard_holds_twelve_cards_one_mainframe_and_no_ram():
    assert not problems(sideboard={"Nanobot Swarm": 12, "Hive Dynamics": 1})
    assert "12 cards" in problems(sideboard={"Nanobot Swarm": 13})
    assert "one mainframe" in problems(sideboard={"Coyote": 1, "Radiant": 1})
    assert "may not hold RAM" in problems(sideboard={"Basic RAM": 1})


@rule("NS-18", "NS-20", "NS-R10", "NS-R21")
def test_four_copies_across_cyberdeck_and_sideboard_of_any_faction_iconic_or_not():
    main = {"Nanobot Swarm": 42, "Hex, Codemancer": 4, "Seer": 2, "Jett Thorn": 2}
    assert not problems(main=main, sideboard={"Seer": 2})
    assert "5 copies of 'Seer' between cyberdeck and sideboard" in problems(main=main, sideboard={"Seer": 3})
    assert "5 copies of 'Hex, Codemancer'" in problems(main=main | {"Hex, Codemancer": 5})


@rule("NS-16", "NS-17", "NS-R20")
def test_any_of_the_thirteen_may_move_while_the_deck_stays_legal():
    registered = deck(main={"Nanobot Swarm": 51}, sideboard={"Admin": 4, "Seer": 4, "Delete": 4, "Coyote": 1})
    everything = [(name, "sideboard", "main") for name in ("Admin", "Seer", "Delete") for _ in range(4)]
    mainframes = ("Coyote", "sideboard", "mainframe"), ("Hive Dynamics", "mainframe", "sideboard")
    out = "Nanobot Swarm", "main", "sideboard"
    for moves in (everything, mainframes, [*everything, *mainframes, *[out] * 12]):
        assert RULES.check_swap(registered, moved(registered, *moves)) == []
    for moves in ([out], mainframes[:1], [("Coyote", "sideboard", "main")], [everything[0], out, out]):
        assert RULES.check_swap(registered, moved(registered, *moves))
    assert RULES.check_swap(registered, registered | {"mainframe": {"Radiant": 1}})


@pytest.mark.parametrize(
    ("file", "archetype", "sizes", "warned"),
    [
        ("deckplanet-radiant-mystic.txt", "Radiant (Mystic)", [1, 50, 25, 12], False),
        ("deckscape-firestarter.txt", "Firestarter (Hacker)", [1, 50, 25, 0], False),
        ("neuroscaping-wndrtech-v1.txt", "WNDRTECH (Wonderland)", [1, 50, 25, 2], True),
    ],
)
def test_the_builders_exports_are_read_as_they_are_and_play(shared, file, archetype, sizes, warned):
    report = RULES.read_deck((shared / "games/neuroscape/decks" / file).read_bytes())
    assert (report.problems, RULES.archetype(report.deck)) == ([], archetype)
    assert [sum(cards.values()) for cards in report.deck.values()] == sizes
    assert report.warnings == ["The list has no RAM deck, so 25 Basic RAM are added."] * warned
    assert engine.verify(engine.simulate("neuroscape", seed=1, decks=[report.deck] * 2)).verdict is Verdict.VERIFIED


@pytest.mark.parametrize(
    "ram",
    [
        "RAM\n25 Basic RAM",
        "RAM (25)\r\n25x Basic Ram",
        "RAM:\n25 RAM",
        "RAM Deck\nBasic RAM x25",
        "25 RAM",
        "RAM: 25",
        "RAM x25",
    ],
)
def test_a_ram_heading_is_not_a_ram_card(ram):
    report = RULES.read_deck(f"Mainframe\nCoyote\n\nCyberdeck\n50 Nanobot Swarm\n\n{ram}\n")
    assert (report.problems, report.deck["ram"]) == ([], {"Basic RAM": 25})


def test_a_wrong_amount_of_ram_is_not_mended():
    assert "this one has 20" in RULES.read_deck("1 Coyote\n50 Nanobot Swarm\n20 Basic RAM").problems[0]


def test_a_deck_goes_by_its_mainframe_and_that_ones_factions():
    assert RULES.archetype({"mainframe": {"Meltdown": 1}}) == "Meltdown (Dustrunner / Hacker)"
    assert RULES.family({"mainframe": {"Meltdown": 1}}) == "Dustrunner / Hacker"
    assert (RULES.archetype({}), RULES.family({}), RULES.archetype({"mainframe": {"Mystery": 1}})) == (
        "Unknown",
        "",
        "Mystery",
    )


def test_built_in_decks_have_full_sideboards_and_random_ones_are_legal():
    assert [sum(each["sideboard"].values()) for each in RULES.builtin_decks().values()] == [13] * 6
    rng = Random(1)
    assert [
        problem
        for _ in range(300)
        for problem in RULES.check_deck(RULES.random_deck(rng, "constructed", {}, None)).problems
    ] == []


def test_a_log_may_spell_names_in_capitals():
    header, *steps = engine.simulate("neuroscape", seed=2).decode().splitlines()
    shouted = json.loads(header)
    for seat in shouted["seats"]:
        seat["deck"] = {
            part: {name.upper(): count for name, count in cards.items()} for part, cards in seat["deck"].items()
        }
    assert engine.verify("\n".join([json.dumps(shouted), *steps]).encode()).verdict is Verdict.VERIFIED


def test_a_newer_sets_cards_are_judged_by_their_own_limits_and_factions(tmp_path):
    cards = [
        {"name": "Gnat", "type": "character", "copy_limit": None},
        {"name": "Wasp", "type": "character"},
        {"name": "Apiary", "type": "mainframe", "factions": ["Nanobot"]},
    ]
    (path := tmp_path / "set.json").write_text(json.dumps({"cards": cards}))
    rules = engine.ruleset("neuroscape", path)
    report = rules.read_deck("1 Apiary\n45 Gnat\n5 Wasp\n25 Basic RAM")
    assert report.problems == ["Line 3: there are 5 copies of 'Wasp', and 4 is the most allowed."]
    assert rules.archetype(report.deck) == "Apiary (Nanobot)"
