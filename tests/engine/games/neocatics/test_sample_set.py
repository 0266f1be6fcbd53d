"""The set that ships, and the guide to making another."""

import re
import tomllib
from pathlib import Path

import pytest

import engine
from engine.games.neocatics.sets import vocabulary as words
from engine.games.neocatics.sets.printed import every_effect
from engine.games.neocatics.sets.reader import CARD_FIELDS, SAMPLE, load_set, read_set
from engine.games.neocatics.sets.summary import summary

RULES = engine.ruleset("neocatics")
HERE = Path(__file__).parent
GUIDE = HERE.parents[3] / "docs/reference/games/neocatics-sets.md"

VOCABULARY = {
    "type": words.TYPES,
    "target": words.TARGETS,
    "to": (*words.BATTLERS, *words.PLAYERS),
    "when": words.MOMENTS,
    "who": (*words.GROUPS, *words.PLAYERS),
    "until": words.DURATIONS,
    "comparison": words.COMPARISONS,
    "subject": (*words.ROLES, "opponent"),
    "fact": (
        *words.BATTLER_STATES,
        words.HAS_TAG,
        *words.BATTLER_COUNTS,
        *words.PLAYER_COUNTS,
        *words.TABLE_STATES,
        *words.TABLE_COUNTS,
    ),
    **{name: verb.words for name, verb in words.VERBS.items()},
    **words.SOURCES,
    "field": (
        *words.VERBS,
        *(field for verb in words.VERBS.values() for field in verb.fields),
        *(field for fields in CARD_FIELDS.values() for field in fields),
        *("notice", "tags", "scripted", "to", "tag", "when", "who", "once_per_turn"),
    ),
}


def words_used(printed):
    yield "type", printed.type
    for ability in printed.abilities():
        effects = list(every_effect(ability.effects))
        conditions = [condition for each in (ability, *effects) for condition in each.conditions]
        readings = [condition.reading for condition in conditions] + [effect.per for effect in effects if effect.per]
        yield from (("when", ability.when), ("who", ability.who), ("target", ability.target and ability.target.word))
        yield from (("comparison", condition.comparison) for condition in conditions)
        for effect in effects:
            yield from ((effect.verb, effect.word), ("to", effect.to and effect.to.word), ("until", effect.until))
        for reading in readings:
            yield from (("subject", reading.subject), ("fact", reading.fact))


def test_the_sample_set_uses_every_word_of_the_vocabulary():
    used = {pair for printed in load_set(SAMPLE).cards for pair in words_used(printed)}
    used |= {("field", field) for field in re.findall(r"(\w+)(?: =|\]\])", SAMPLE.read_text("utf-8"))}
    assert [(kind, word) for kind, known in VOCABULARY.items() for word in known if (kind, word) not in used] == []


def test_the_sample_set_has_four_decks_that_hold_all_its_scripted_cards():
    decks, scripted = RULES.builtin_decks(), {face.name for face in RULES.cards() if face.scripted}
    assert (len(decks), len(scripted) >= 40) == (4, True)
    assert {name for deck in decks.values() for section in deck.values() for name in section} == scripted


def test_the_sample_set_says_that_its_cards_are_not_the_publishers():
    assert "not the publisher's cards" in RULES.set_name
    assert "not the publisher's cards" in RULES.cards_notice
    table = engine.Table(RULES, engine.new_header(RULES, list(RULES.builtin_decks().values())[:2]))
    assert table.view(None).counters["Cards"] == RULES.set_name
    assert all(name.startswith("sample-") for name in RULES.builtin_decks())


def test_the_sample_set_keeps_its_hash_so_that_old_logs_keep_verifying():
    assert RULES.cards_hash == "8dc143c77f6d6cf34eca2dec49faec79685e2284bec1aba25568a65b1798e56a"


@pytest.mark.parametrize("name", ["rush-virus", "fortress-tricks"])
def test_a_log_from_the_first_release_verifies(name):
    found = engine.verify((HERE / "logs" / f"{name}.jsonl").read_bytes())
    assert (found.verdict, found.reason) == ("verified", "points")


def examples():
    return re.findall(r"```toml\n(.*?)```", GUIDE.read_text("utf-8"), re.S)


def test_the_guides_examples_make_one_set_that_plays(tmp_path):
    path = tmp_path / "guide.toml"
    path.write_text("\n".join(examples()), "utf-8")
    assert engine.verify(engine.simulate("neocatics", seed=0, cards=path), cards=path).verdict == "verified"
    assert {printed.type for printed in load_set(path).cards} >= set(words.TYPES[:-1])


def test_the_guide_tells_its_examples_back_as_the_engine_does():
    cards = {printed.name: printed for printed in read_set("\n".join(examples()).encode()).cards}
    told = re.findall(r"```toml\n((?:(?!```).)*)```\n\n((?:> [^\n]*\n)+)", GUIDE.read_text("utf-8"), re.S)
    assert len(told) >= 6
    for example, quotation in told:
        name = tomllib.loads(example)["card"][-1]["name"]
        assert " ".join(line[2:] for line in quotation.splitlines()) == " ".join(summary(cards[name]).split())


def test_the_guide_explains_every_word():
    code = re.findall(r"`([^`\n]+)`", GUIDE.read_text("utf-8"))
    mentioned = {word for text in code for word in (text, *re.findall(r'"(.*?)"|$', text), re.split(r" =", text)[0])}
    mentioned |= {text.removeprefix("your ").removesuffix(" T").strip("[]").removeprefix("card.") for text in code}
    assert [word for known in VOCABULARY.values() for word in known if word not in mentioned] == []
