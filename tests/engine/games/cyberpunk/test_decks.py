"""The catalogue, the formats, the built-in decks and the greedy bot."""

import json
from random import Random

import pytest

from engine.core.logs.header import new_header
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.questions import Move
from engine.core.play.setup import Trial
from engine.core.play.table import Table
from engine.games import ruleset
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.rules.model.card import LEGEND, PROGRAM
from engine.games.cyberpunk.rules.model.traits import in_words

RULES = ruleset("cyberpunk")
GORO = "Goro Takemura: Hands Unclean"


@pytest.fixture
def published(shared):
    return json.loads((shared / "games/cyberpunk/cards.json").read_text(encoding="utf-8"))["cards"]


@pytest.fixture
def lists(shared, published):
    names = {card["slug"]: card["display_name"] for card in published}
    decks = json.loads((shared / "games/cyberpunk/decks/decks.json").read_text(encoding="utf-8"))["decks"]
    return {
        deck["id"]: {
            "legends": {names[slug]: 1 for slug in deck["legends"]},
            **{part: {names[slug]: count for slug, count in deck[part].items()} for part in ("main", "sideboard")},
        }
        for deck in decks
    }


@pytest.fixture
def arasaka():
    return RULES.builtin_decks()["starter-embracing-power"]


def test_every_card_has_its_published_name_and_numbers(published):
    assert sorted(CARDS) == sorted(card["display_name"] for card in published)
    for entry in published:
        card = CARDS[entry["display_name"]]
        fields = ("type", "color", "ram", "cost", "power", "sell_tag", "legal")
        assert {field: getattr(card, field) for field in fields} == {field: entry[field] for field in fields}
        assert (card.tags, card.names) == (set(entry["tags"]), {entry["name"]})
        # On any other type of card, Quick belongs to one effect.
        keywords = {word for word in entry["keywords"] if word != "Quick" or card.type == PROGRAM}
        assert {word for word in in_words(card.keywords) if not word.startswith("Can")} == keywords
        assert card.__doc__


@pytest.mark.parametrize("format", RULES.formats)
def test_the_built_in_decks_are_legal_without_a_warning(format):
    for deck in RULES.builtin_decks(format).values():
        report = RULES.check_deck(deck, format)
        assert (report.problems, report.warnings) == ([], [])


def test_the_starters_come_first_and_like_the_demo_decks_are_the_published_lists(lists):
    built_in = RULES.builtin_decks() | RULES.builtin_decks("demo")
    starters = sorted(RULES.builtin_decks())[:2]
    assert starters == list(built_in)[:2] == ["starter-embracing-power", "starter-the-heist"]
    for name in (*starters, "demo-arasaka", "demo-mercs"):
        assert (built_in[name]["legends"], built_in[name]["main"]) == (lists[name]["legends"], lists[name]["main"])


def test_every_published_list_is_legal_in_its_format_and_reads_from_its_file(shared, lists):
    for name, deck in lists.items():
        assert RULES.check_deck(deck, "demo" if name.startswith("demo") else "constructed").problems == []
    files = [path for path in (shared / "games/cyberpunk/decks").glob("*.txt") if path.stem in lists]
    assert len(files) == 4
    for path in files:
        deck = RULES.read_deck(path.read_bytes()).deck
        assert {section: deck.get(section, {}) for section in RULES.sections} == lists[path.stem]


def test_every_problem_is_named_at_once(arasaka):
    arasaka["main"] |= {"Mantis Blades": 9, "Floor It": 1, "Octant": 1, "V: Streetkid": 1, "Minotaur": 3, "Nobody": 1}
    arasaka["sideboard"]["Lucyna Kushinada: Fresh Beginnings"] = 1
    problems = RULES.check_deck(arasaka).problems
    expected = [
        "9 copies of 'Mantis Blades'",
        "4 copies of 'Minotaur' between deck and sideboard",
        "'Floor It' needs 1 blue RAM, and the Legends give 0",
        "'Octant' needs 4 red RAM, and the Legends give 2",
        "'V: Streetkid' is a Legend",
        "cannot be in the sideboard",
        "this one has 51",
        "this one has 8",
        "Nobody",
    ]
    assert [sum(words in problem for problem in problems) for words in expected] == [1] * len(problems)


@pytest.mark.parametrize(
    ("legends", "words"),
    [
        ({GORO: 1, "Goro Takemura: Vengeful Bodyguard": 1, "V: Streetkid": 1}, "different names, subtitles apart"),
        ({GORO: 2, "V: Streetkid": 1}, "is there 2 times"),
        ({GORO: 1, "V: Streetkid": 1}, "exactly 3 Legends"),
        ({GORO: 1, "V: Streetkid": 1, "Psycho Squad": 1}, "is not a Legend"),
        ({GORO: 1, "V: Streetkid": 1, "Rebecca: Having a Moment": 1}, "not legal for play"),
    ],
)
def test_a_deck_needs_three_legal_legends_of_different_names(arasaka, legends, words):
    assert words in " ".join(RULES.check_deck(arasaka | {"legends": legends}).problems)


def test_a_short_sideboard_is_a_warning_unless_the_event_requires_seven(arasaka):
    del arasaka["sideboard"]
    report = RULES.check_deck(arasaka)
    assert (report.legal, len(report.warnings)) == (True, 1)
    assert not RULES.check_deck(arasaka, options={"full_sideboard": True}).legal


def test_a_demo_deck_is_exactly_one_of_the_two_lists():
    deck = RULES.builtin_decks("demo")["demo-mercs"]
    assert not RULES.check_deck(deck).legal
    deck["main"] |= {"Floor It": 2, "Minotaur": 1}
    deck["sideboard"] = {"Floor It": 1}
    first, second, third = RULES.check_deck(deck, "demo").problems
    assert "demo-mercs has 3 of 'Floor It'" in first
    assert "has 0 of 'Minotaur'" in second
    assert "no sideboard" in third


def test_sideboarding_is_one_for_one(arasaka):
    played = RULES.builtin_decks()["starter-embracing-power"]
    played["main"]["Minotaur"] += played["sideboard"].pop("Minotaur")
    assert "one for one" in " ".join(RULES.check_swap(arasaka, played))
    played["main"]["Mantis Blades"] -= 1
    played["sideboard"]["Mantis Blades"] = 1
    assert RULES.check_swap(arasaka, played) == []
    played["sideboard"][GORO] = played["legends"].pop(GORO)
    assert "Legends cannot be sideboarded." in RULES.check_swap(arasaka, played)


@pytest.mark.parametrize("format", ["constructed", "core", "sealed"])
def test_random_decks_are_legal_and_reach_every_card_of_the_format(format):
    decks = [RULES.random_deck(Random(seed), format, {}, None) for seed in range(150)]
    assert all(RULES.check_deck(deck, format, {"full_sideboard": True}).legal for deck in decks)
    dealt = {name for deck in decks for name in deck["legends"] | deck["main"]}
    assert dealt == {name for name, card in CARDS.items() if card.legal or format == "core"}


@pytest.mark.parametrize("format", RULES.formats)
@pytest.mark.parametrize("option", [setting.key for setting in RULES.settings])
def test_random_decks_obey_each_option(format, option):
    for seed in range(8):
        deck = RULES.random_deck(Random(seed), format, {option: True}, None)
        assert RULES.check_deck(deck, format, {option: True}).problems == []


def test_the_family_is_the_legends_colours(arasaka):
    assert [RULES.family(deck) for deck in (arasaka, {"legends": {"Nobody": 1}}, {})] == ["Green / Red", "", ""]


def test_the_archetype_names_the_legends_with_a_subtitle_only_where_it_is_needed(arasaka):
    assert RULES.archetype(arasaka) == f"{GORO} / Saburo Arasaka / Yorinobu Arasaka"


def test_the_greedy_bot_beats_the_random_one_and_every_option_has_words():
    wins = 0
    for seed in range(30):
        rng, seat = Random(seed), seed % 2
        table = Table(RULES, deal(RULES, Trial(random_decks=seed >= 15), rng), narrate=False)
        play_out(table, [random_bot, greedy_bot] if seat else [greedy_bot, random_bot], rng)
        wins += table.outcome.winner == seat
        assert not any("legends:" in RULES.words(step.do) for step in table.steps if isinstance(step, Move))
    assert wins >= 24


def test_facts_tell_searched_cards_from_drawn_ones_and_count_a_players_own_turns():
    searched = []
    for seed in range(10):
        rng = Random(seed)
        table = Table(RULES, new_header(RULES, list(RULES.builtin_decks().values())[:2]), narrate=False)
        play_out(table, [greedy_bot] * 2, rng)
        for seat, facts in enumerate(table.facts()):
            moves = [step.do for step in table.steps if isinstance(step, Move) and step.seat == seat]
            assert sum(facts.searched.values()) == sum(move[0] == "take" for move in moves)
            plays = [move[1] for move in moves if move[0] == "play" and move[1] in CARDS]
            assert [name for name, _ in facts.played if CARDS[name].type != LEGEND] == plays
            assert len(facts.played) - len(plays) == sum(move[0] == "call" for move in moves)
            assert max(turn for _, turn in facts.played) <= facts.turns <= (table.game.turn + 1) // 2
            searched += facts.searched
    assert searched
