"""Core and sealed, an event's deck options, and real decklist files."""

import json

import pytest

import engine

RULES = engine.ruleset("cyberpunk")
TWO_VS = {"V: Corporate Exile": 1, "V: Streetkid": 1, "Viktor Vektor: Sit Down and Relax": 1}
SEALED = {"main": {"Mantis Blades": 10, "Adam Smasher: Metal Over Meat": 10, "Floor It": 10}}


@pytest.fixture
def heist():
    return RULES.builtin_decks()["starter-the-heist"]


@pytest.fixture
def files(shared):
    return shared / "games/cyberpunk/decks"


def said(texts, *words):
    """Whether each text has its words, in order, and there is no other."""
    return len(texts) == len(words) and all(word in text for word, text in zip(words, texts, strict=True))


def test_core_tells_legends_apart_by_their_full_names(heist):
    assert RULES.check_deck(heist | {"legends": TWO_VS}, "core").legal
    assert "subtitles apart" in " ".join(RULES.check_deck(heist | {"legends": TWO_VS}).problems)
    twice = {"V: Corporate Exile": 2, "Viktor Vektor: Sit Down and Relax": 1}
    assert said(RULES.check_deck(heist | {"legends": twice}, "core").problems, "is there 2 times")


def test_core_warns_of_ram_card_by_card_unless_the_event_makes_it_an_error(heist):
    heist["main"]["Gorilla Arms"] = 1
    lenient, strict = (RULES.check_deck(heist, "core", {"strict_ram": strict}) for strict in (False, True))
    assert lenient.problems == strict.warnings == []
    assert lenient.warnings == strict.problems == ["'Gorilla Arms' needs 3 yellow RAM, and the Legends give 2."]


def test_core_keeps_the_size_and_copy_limits_and_asks_for_no_sideboard(heist):
    del heist["sideboard"]
    assert RULES.check_deck(heist, "core").warnings == []
    heist["main"]["Floor It"] = 14
    assert said(RULES.check_deck(heist, "core").problems, "this one has 51", "14 copies")


def test_core_is_the_whole_set_so_rebecca_is_only_a_warning(heist):
    heist["legends"] = {"Rebecca: Having a Moment": 1, "V: Corporate Exile": 1, "V: Streetkid": 1}
    report = RULES.check_deck(heist, "core")
    assert (report.legal, "official events" in report.warnings[0]) == (True, True)


def test_sealed_has_no_ram_copy_or_sideboard_limit_and_its_legends_may_be_of_any_colour():
    deck = SEALED | {"legends": {"Padre: Man of the Cross": 1}, "sideboard": {"Corpo Security": 40}}
    report = RULES.check_deck(deck, "sealed")
    assert (report.problems, report.warnings) == ([], [])


@pytest.mark.parametrize(
    ("change", "options", "words"),
    [
        ({"main": {"Floor It": 29}}, {}, "at least 30"),
        ({"main": SEALED["main"] | {"Corpo Security": 1}}, {}, "3 colours at most"),
        ({"legends": {"V: Streetkid": 4}}, {}, "3 Legends at most"),
        ({"legends": {"V: Streetkid": 1}}, {"pre_release": True}, "exactly 3 Legends"),
        ({"legends": {"Rebecca: Having a Moment": 1}}, {}, "not legal"),
        ({"sideboard": {"V: Streetkid": 1}}, {}, "is a Legend"),
        ({"sideboard": {"Floor It": 1}}, {"no_sideboard": True}, "no sideboard"),
    ],
)
def test_what_sealed_refuses(change, options, words):
    assert said(RULES.check_deck(SEALED | change, "sealed", options).problems, words)


def test_sealed_only_warns_of_legends_that_share_a_name():
    report = RULES.check_deck(SEALED | {"legends": TWO_VS}, "sealed", {"pre_release": True})
    assert (report.problems, said(report.warnings, "different names")) == ([], True)


def test_a_quick_event_has_no_sideboard(heist):
    assert said(RULES.check_deck(heist, options={"no_sideboard": True}).problems, "no sideboard")
    report = RULES.check_deck(heist | {"sideboard": {}}, options={"no_sideboard": True})
    assert (report.problems, report.warnings) == ([], [])


@pytest.mark.parametrize(
    ("name", "problems"),
    [
        (
            "alpha-kit_arasaka",
            ["Line 19: 'Armored Minotaur' is an Alpha Kit card, and is not in the released set", "has 27"],
        ),
        ("alpha-kit_merc", ["has 27"]),
        (
            "limitless_alpha-arasaka",
            ["not in the released set", "Did you mean 'Saburo Arasaka: Stubborn Patriarch'", "has 27"],
        ),
    ],
)
def test_an_alpha_kit_list_is_read_and_told_which_cards_were_not_released(files, name, problems):
    report = RULES.read_deck((files / f"{name}.txt").read_bytes())
    assert said(report.problems, *problems), report.problems
    assert sum(report.deck["legends"].values()) + sum(report.deck["main"].values()) == 30
    assert any("Alpha Kit numbers" in warning for warning in report.warnings) == name.startswith("limitless")


def test_a_collection_of_decks_is_named_as_one_and_each_of_its_decks_reads_alone(files):
    content = (files / "decks.json").read_bytes()
    assert said(RULES.read_deck(content).problems, "holds 8 decks ('demo-arasaka', ")
    for deck in json.loads(content)["decks"]:
        report = RULES.read_deck(json.dumps(deck), deck["pool"])
        assert report.problems == []
        assert RULES.read_deck(json.dumps({"decks": [deck]}, indent=1)).deck == report.deck


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"main": {"Floor It": 3}', "not a deck"),
        ('{"main": {"Floor It": "three"}}', "not a deck"),
        ('{"decks":[' * 5000, "not a deck"),
        ('{"main": {"Floor It": -1, "octant": 1}}', "not a number of copies"),
        ('{"main": {"flor-it": 1}}', "Did you mean 'Floor It'"),
        ('{"main": {"Floor It": 99999999999999999999}}', "at most"),
        ('{"name": "Empty"}', "no cards"),
    ],
    ids=range(7),
)
def test_bad_json_gets_a_problem_that_names_the_cause(text, words):
    assert words in " ".join(RULES.read_deck(text).problems)


def test_a_legend_of_a_newer_set_gives_ram_and_a_newer_card_needs_it_but_neither_is_played(heist, tmp_path):
    new = [
        {"name": "Newcomer: First Day", "type": "legend", "color": "Red", "ram": 2},
        {"name": "New Blade", "type": "gear", "color": "red", "ram": 3},
    ]
    (path := tmp_path / "set.json").write_text(json.dumps({"cards": new}))
    rules = engine.ruleset("cyberpunk", path)
    heist["legends"] = {"Newcomer: First Day": 1, "V: Corporate Exile": 1, "Viktor Vektor: Sit Down and Relax": 1}
    heist["main"] |= {"Mantis Blades": 1, "New Blade": 1}
    warnings = rules.check_deck(heist, "core").warnings
    assert [text for text in warnings if " red " in text] == ["'New Blade' needs 3 red RAM, and the Legends give 2."]
    assert rules.family(heist) == "Blue / Red / Yellow"
    with pytest.raises(engine.Unsupported, match="not scripted"):
        engine.Table(rules, engine.new_header(rules, [heist, heist], format="core"))


def test_a_newer_card_must_give_its_colour_and_ram(tmp_path):
    (path := tmp_path / "set.json").write_text(json.dumps({"cards": [{"name": "New Blade", "type": "gear"}]}))
    with pytest.raises(engine.Unreadable, match="needs a color and a ram"):
        engine.ruleset("cyberpunk", path)


def test_a_textless_promo_needs_neither_and_is_not_legal(heist, tmp_path):
    promo = {"name": "Newcomer: Blank", "type": "legend", "ram": None, "legal": False}
    (path := tmp_path / "set.json").write_text(json.dumps({"cards": [promo]}))
    heist["legends"] = {"Newcomer: Blank": 1, "V: Corporate Exile": 1, "Viktor Vektor: Sit Down and Relax": 1}
    assert "'Newcomer: Blank' is not legal" in engine.ruleset("cyberpunk", path).check_deck(heist).problems[0]
