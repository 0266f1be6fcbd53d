"""Decks as deck builders and game clients export them."""

import json
from xml.sax.saxutils import quoteattr

import pytest

import engine
from engine import read_plain_deck

RED = {"main": {"Lightning Bolt": 4, "Mountain": 16}, "sideboard": {"Pyroblast": 3}}


def main(cards):
    return {"main": cards, "sideboard": {}}


SAMPLES = {
    "archidekt": (
        {"main": {"Lightning Bolt": 4, "Goblin Guide": 4, "Mountain": 12}, "sideboard": {"Smash to Smithereens": 3}},
        "Line 5: 'Fireblast'",
    ),
    "moxfield-tags": (main({"Counterspell": 4, "Opt": 4, "Island": 12}), ""),
    "deck-csv": (main({"Lightning Bolt": 4, "Talrand, Sky Summoner": 1}), ""),
    "card-spellings": (main({"Fire // Ice": 4, "Æther Vial": 2, "Lim-Dûl's Vault": 2}), ""),
    **dict.fromkeys(("forge-dck", "mtgo-csv", "mtgo-dek", "cockatrice-cod", "xmage-dck"), (RED, "")),
    "ptcgl-printings": (
        main(
            {"Lumen Fox ex SVI 81": 2, "Lumen Fox ex PAF 29": 1, "Ember Pup PR-SV 27": 1}
            | {"Field Guide": 4, "Catch Ball": 4, "Basic {R} Energy": 8}
        ),
        "Line 16: the list says that it has 19 cards, but its lines add up to 20.",
    ),
    "ptcgo-footer": (main({"Ember Pup SSH 30": 4, "Catch Ball": 4, "Field Guide": 4, "Fire Energy": 8}), ""),
    "swu-melee": (
        {
            "leader": {"Captain Vale | Bold Pilot": 1},
            "base": {"Dust Outpost": 1},
            "main": {"Scout Walker": 3, "Captain Vale | Old Hand": 3, "Sudden Strike": 2},
            "sideboard": {"Sudden Strike": 2},
        },
        "",
    ),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_exports_that_were_misread(shared, name):
    (path,), (deck, warning) = (shared / "faults/files" / name).iterdir(), SAMPLES[name]
    for content in (path.read_bytes(), path.read_text("utf-8").replace("\n", "\r\n").encode("utf-16")):
        report = read_plain_deck(content)
        assert (report.deck, report.problems) == (deck, [])
        assert [each[: len(warning)] for each in report.warnings] == [warning] * bool(warning)


# How each format starts, writes a card, and ends, and its words for the main deck and the sideboard.
LAYOUTS = {
    "dek": ("<Deck>", '<Cards Quantity="{n}" Sideboard="{part}" Name={xml}/>', "</Deck>", "false true"),
    "cod": (
        "<cockatrice_deck>",
        '<zone name="{part}"><card number="{n}" name={xml}/></zone>',
        "</cockatrice_deck>",
        "main side",
    ),
    "csv": ("Card Name;Quantity;Set;Sideboarded", '"{csv}";{n};SET;{part}', "", "No Yes"),
    "forge": ("[metadata]\nName=Mine", "[{part}]\n{n} {name}|SET|1", "", "Main Sideboard"),
    "xmage": ("NAME:Mine", "{part}{n} [SET:1] {name}", "LAYOUT MAIN:" + "([SET:1])" * 60, " SB:"),
    "archidekt": ("", "{n}x {name} (set) 1 [{part}] ^Have,#37d67a^", "", "Ramp Sideboard"),
}


def exported(deck, format):
    start, line, end, parts = LAYOUTS[format]
    lines = (
        line.format(n=n, name=name, xml=quoteattr(name), csv=name.replace('"', '""'), part=part)
        for section, cards in deck.items()
        for part in [parts.split(" ")[section == "sideboard"]]
        for name, n in cards.items()
    )
    return "\n".join([start, *lines, end])


def moxfield_board(cards):
    return {"count": 1, "cards": {name[:3]: {"quantity": n, "card": {"name": name}} for name, n in cards.items()}}


@pytest.mark.parametrize("game", engine.game_keys())
@pytest.mark.parametrize("format", LAYOUTS)
def test_every_game_reads_each_export(game, format):
    rules = engine.ruleset(game)
    deck = next(iter(rules.builtin_decks().values()))
    report, typed = rules.read_deck(exported(deck, format)), rules.read_deck(rules.write_deck(deck))
    assert (report.deck, len(report.problems)) == (typed.deck, len(typed.problems))


@pytest.mark.parametrize(
    "text",
    [
        "4 Lightning Bolt <retro> [M10] (F)\n16 Mountain (ZNR) 275★ *E* #Land #!Mana Base\n\n3 Pyroblast $1.50",
        "4x Lightning Bolt (m10) [Burn,Maybeboard{noDeck}]\n16x Mountain\n3x Pyroblast (ice) 213 [Sideboard{noDeck}]",
        "MainDeck\n4 Lightning Bolt\n16 Mountain\n\nSideboard\n3 Pyroblast\n23 cards",
        "4 Lightning Bolt+|M10\n16 Mountain|ZNR|[275]\n\n3 Pyroblast|ICE",
        "Red\n\nBoard\tQty\tName\nmain\t4\tLightning Bolt\nmain\t16\tMountain\nside\t3\tPyroblast\n\tTotal\t\n",
        '<deck><section name="Main"><card qty="4">Lightning Bolt</card><card qty="16">Mountain</card></section>'
        '<section name="Sideboard"><card qty="3">Pyroblast</card></section></deck>',
        json.dumps(RED),
        json.dumps(
            {"boards": {"mainboard": moxfield_board(RED["main"]), "sideboard": moxfield_board(RED["sideboard"])}}
        ),
    ],
    ids=["tags and prices", "archidekt", "melee", "forge", "table", "octgn", "json", "moxfield's json"],
)
def test_one_deck_in_more_forms(text):
    report = read_plain_deck(text)
    assert (report.deck, report.problems, report.warnings) == (RED, [], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"leader": {"id": "SOR_005", "count": 1}, "deck": [{"id": "SOR_046", "count": 3}]}', "only by id"),
        ('{"players": [], "rounds": []}', "JSON, but not a deck"),
        ('{"main": {"A Card": 4', "damaged or cut short"),
        ("https://moxfield.com/decks/abc", "a link to 'moxfield.com'"),
        ("<!DOCTYPE html><html>\n4 A Card\n</html>", "a saved web page"),
        ('<?xml version="1.0"?>\n<tournament>\n4 A Card\n</tournament>', "XML, but not a deck"),
        ('<Deck>\n<Cards Quantity="4" Name="A Card"/>', "damaged or cut short"),
        ('<!DOCTYPE Deck>\n<Deck><Cards Quantity="4" Name="A Card"/></Deck>', "not a deck"),
        ("4,A Card,M10,146", "more columns than a count and a name"),
        ("4\tA Card\tM10", "more columns than a count and a name"),
        ("Count,Name,Set\n1,Talrand, Sky Summoner,M13", "Line 2: this row does not fit the header"),
        ("Player,Count,Card\nA,4,A Card\nB,4,A Card", "the decks of 2 players"),
    ],
)
def test_what_cannot_be_read_is_named_and_not_swallowed(text, cause):
    report = read_plain_deck(text)
    assert cause in report.problems[0]
    assert not any(report.deck.values())


def test_an_id_is_read_where_the_loaded_cards_have_it(skirmish):
    assert skirmish.read_deck('{"deck": [{"id": "Runner", "count": 2}]}').deck["main"] == {"Courier: Café Run": 2}


def test_spellings_add_up_but_different_cards_stay_apart():
    names = ["Nidoran♀", "Nidoran♂", "Unown !", "Unown ?", "ガス", "カス"]
    assert list(read_plain_deck("\n".join(f"1 {name}" for name in names)).deck["main"]) == names
    report = read_plain_deck("1 Day\n2 Day // Night\n3 Basic {R} Energy\n4 Fire Energy\n1,Talrand, Sky Summoner")
    assert report.deck["main"] == {"Day // Night": 3, "Basic {R} Energy": 7, "Talrand, Sky Summoner": 1}


def test_a_leaders_section_ends_without_a_heading():
    report = read_plain_deck("Leader\n1 A\nBase\n1 B\n3 C\n1 D")
    assert report.deck == {"leader": {"A": 1}, "base": {"B": 1}, "main": {"C": 3, "D": 1}, "sideboard": {}}


def test_the_rest_of_a_line_is_no_part_of_a_name():
    report = read_plain_deck("4 Opt (XLN) 65 from the binder\n1x\xa0Duress\xa0(m21)  96 [Sideboard]")
    assert report.deck == {"main": {"Opt": 4}, "sideboard": {"Duress": 1}}
    assert report.warnings == ["Line 1: '(XLN) 65 from the binder' is left out of the card's name."]
    assert "Line 2: " in read_plain_deck("Pokémon: 1\nFox SVI 81\nEnergy: 1\n4 Fire Energy SVE 2").problems[0]
