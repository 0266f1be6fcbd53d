import json
import re
from xml.etree import ElementTree

import pytest

from tests.engine.games.netrunner.decks.lists import EVOLUTION, KATE

AU = "AU Co.: The Gold Standard in Clones"
CARDS = "3 Diesel\n2 Modded\n"
SMALL = {"identity": {KATE: 1}, "main": {"Diesel": 3, "Modded": 2}}


def test_every_download_is_legal_and_the_same_as_text_and_as_octgn(loaded, reference):
    files = sorted((reference / "decks/nrdb_downloads").glob("*.txt"))
    assert len(files) == 19
    for file in files:
        report = loaded.read_deck(file.read_bytes())
        assert (report.problems, report.warnings) == ([], []), file.name
        assert sum(report.deck["main"].values()) == int(re.search(r"(\d+) cards \(min", file.read_text())[1])
        assert loaded.read_deck(file.with_suffix(".o8d").read_bytes()).deck == report.deck


def test_every_octgn_deck_is_read_by_its_codes(loaded, reference):
    files = list((reference / "decks/octgn").iterdir())
    assert len(files) == 19
    for file in files:
        report = loaded.read_deck(file.read_bytes())
        assert report.problems == [], file.name
        copies = sum(int(card.get("qty")) for card in ElementTree.parse(file).iter("card"))
        assert sum(report.deck["main"].values()) == copies - 1


def test_lists_of_scripted_cards_need_no_catalogue_in_any_form(built_in, loaded, reference):
    files = [
        *reference.glob("decks/*/[!n]*coreset*"),
        *reference.glob("decks/*/Core-*"),
        *reference.glob("decks/*/system-*"),
    ]
    public = json.loads((reference / "decks/nrdb_api_2014/core_only.json").read_text())
    for content in [*(file.read_bytes() for file in files), *map(json.dumps, public)]:
        report = built_in.read_deck(content)
        assert report.legal
        assert report.deck == loaded.read_deck(content).deck


@pytest.mark.parametrize("form", ["text", "plain_text", "markdown", "bbcode"])
def test_each_export_gives_the_same_deck(built_in, loaded, reference, form):
    cards = loaded.read_deck((reference / "decks/nrdb_exports/auco.jinteki.txt").read_bytes()).deck["main"]
    content = (reference / f"decks/nrdb_exports/auco.{form}.txt").read_bytes()
    report = loaded.read_deck(content)
    assert (report.deck, report.problems, report.warnings) == ({"identity": {AU: 1}, "main": cards}, [], [])
    without = built_in.read_deck(content)
    assert (without.deck, without.problems) == (report.deck, [])


def test_a_card_that_is_not_built_in_comes_with_the_way_to_load_it(built_in):
    problems = " ".join(built_in.read_deck(f"{KATE}\n3 Clone Chip".encode()).problems)
    for words in ("no built-in card is called 'Clone Chip'", "--cards PATH", "import_cards netrunner"):
        assert words in problems


@pytest.mark.parametrize("name", ["auco", "knickknack"])
def test_a_jinteki_export_lacks_only_its_identity(loaded, reference, name):
    [problem] = loaded.read_deck((reference / f"decks/nrdb_exports/{name}.jinteki.txt").read_bytes()).problems
    assert problem.startswith("The list has no identity.")


@pytest.mark.parametrize(
    "text",
    [
        f";; identity: {KATE}\n{CARDS}",
        f";; identity-code: 01033\n{CARDS}",
        f";; title: 3 Diesel\n;; identity: {KATE}\n;; identity-code: 01033\n{CARDS};; notes: 2 Modded",
        f";; identity: {KATE}\n1 {KATE}\n{CARDS}",
        f"Identity: Kate\n{CARDS}",
        f"Identity:\n{KATE}\n{CARDS}",
        f"Identity (1)\n1x {KATE}\n\n{CARDS}",
        f"{CARDS}1 Kate McCaffrey",
        f"{CARDS}Kate “Mac” McCaffrey: Digital Tinker",
        f"{KATE} (Core Set)\n3x Diesel (Core Set) ♘\n2x Modded (Core Set) 🚫 ••",
        f"stimhack\n{KATE} (Core Set)\nWarning: this deck is illegal.\n\nEvent (5)\n{CARDS}",
        f"3 Diesel\n\n{KATE}\n\nEvent (5)\n{CARDS}0 influence spent (max infinite, available 0)",
        f"{KATE}\n\n{KATE}\n\nEvent (5)\n{CARDS}",
        f"Noise: Hacker Extraordinaire\n\n{KATE}\n\nEvent (5)\n{CARDS}",
        f"3 Diesel\n{KATE}\n2 Modded",
        f"{KATE}\n* 3x [Gasoil](https://netrunnerdb.com/fr/card/01034) _(Base)_\n2 Modded",
        json.dumps({"data": [{"id": 1, "cards": {"01033": 1, "01034": 2, "20038": 1, "01035": 2}}], "total": 1}),
        json.dumps({"data": {"attributes": {"identity_card_id": KATE, "card_slots": {"diesel": 3, "modded": 2}}}}),
        json.dumps({"deck": SMALL}),
        f"```json\n{json.dumps(SMALL)}\n```\n",
    ],
)
def test_ways_to_give_an_identity_and_to_head_a_list(built_in, text):
    report = built_in.read_deck(text)
    assert report.deck == SMALL
    assert report.problems == [f"The deck has 5 cards, and '{KATE}' needs at least 45."]


def test_version_3_of_the_api_has_the_identity_twice(loaded, reference):
    deck = loaded.read_deck((reference / "decks/nrdb_api_v3/decklist.json").read_bytes()).deck
    assert deck["identity"] == {"Hoshiko Shiro: Untold Protagonist": 1}
    assert deck["main"] == {"Archives Interface": 2, "Black Orchestra": 1, "Boomerang": 3, "Sure Gamble": 3}
    assert not loaded.read_deck((reference / "decks/nrdb_api_v3/decklist-empty-slots.json").read_bytes()).legal


@pytest.mark.parametrize("line", ["2 {title}", "2x {stripped_title} (Some Set) ••"])
def test_every_card_is_read_by_its_title_and_by_its_plain_spelling(loaded, reference, line):
    cards = [json.loads(file.read_text()) for file in (reference / "cards/v2/cards").iterdir()]
    listing = loaded.read_listing("\n".join(line.format(**card) for card in cards))
    assert {**listing.cards["identity"], **listing.cards["main"]} == {card["title"]: 2 for card in cards}


def test_every_identity_can_head_a_download(loaded):
    for identity in (*loaded.identities("corp"), *loaded.identities("runner")):
        deck = loaded.read_deck(f"my-deck\n{identity} (Some Set)\n\nEvent (3)\n3x Diesel (Core Set)").deck
        assert deck == {"identity": {identity: 1}, "main": {"Diesel": 3}}


def test_a_misspelt_identity_is_one_problem(loaded):
    text = loaded.write_deck(loaded.builtin_decks()["core-jinteki"]).replace("Personal Evolution", "Private Evolution")
    [problem] = loaded.read_deck(text).problems
    assert f"Did you mean '{EVOLUTION}'?" in problem


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?>\n<deck><section>', "Line 2: this deck's XML is damaged"),
        ('<deck game="a6c8d2e8-7cd8-11dd-8f94-e62b56d89593"/>', "for another game"),
        ('<!DOCTYPE deck [<!ENTITY a "b">]><deck>&a;</deck>', "not a deck from Magic Online, Cockatrice or OCTGN"),
        ('<deck><section><card qty="many" id="01034">Diesel</card></section></deck>', "'many' is not a number"),
        ('{"cards": {"01034": 3', "damaged or cut short"),
        ('{"cards": {"01034": -1}}', "'-1' is not a number of copies of 'Diesel'"),
        ('{"cards": {"99999": 1}}', "has the code '99999'"),
        ('[{"cards": {"01034": 3}}, {"cards": {"01035": 3}}]', "holds 2 decklists"),
        ('{"name": "A deck"}', "holds no decklist"),
        ('{"data":' * 20_000 + "0" + "}" * 20_000, "not a decklist"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_a_problem_that_names_the_cause(built_in, text, cause):
    assert cause in built_in.read_deck(text).problems[0]


@pytest.mark.parametrize(
    ("typed", "side", "identity"),
    [
        ("Personal Evolution", None, EVOLUTION),
        ("PE", "corp", EVOLUTION),
        ("CtM", None, "NBN: Controlling the Message"),
        ("NEH", None, "Near-Earth Hub: Broadcast Center"),
        ("HB: Precision Design", None, "Haas-Bioroid: Precision Design"),
        ("Kate McCaffrey", None, KATE),
        ("Tao", "runner", "Tāo Salonga: Telepresence Magician"),
        ("419", None, "419: Amoral Scammer"),
        ("Jinteki: Personal Evolutoin", None, EVOLUTION),
        ("Jinteki", None, None),
        ("McCaffrey", None, None),
        ("Personal Evolution", "runner", None),
        ("Hedge Fund", None, None),
        ("", None, None),
    ],
)
def test_a_short_name_means_one_identity_or_none(loaded, typed, side, identity):
    assert loaded.identity_named(typed, side) == identity


def test_every_identity_in_the_real_events_is_recognised(loaded, shared):
    named = {
        (side, json.loads(name))
        for file in (shared / "events").rglob("*.json")
        for side, name in re.findall(r'"(corp|runner)Identity": *("(?:[^"\\]|\\.)+")', file.read_text())
    }
    assert len(named) > 80
    assert [name for side, name in named if not loaded.identity_named(name, side)] == []
