"""The reader of card sets: what it accepts, what it says about the rest, and its limits."""

import re
from random import Random

import pytest

import engine
from engine import Unreadable
from engine.games.neocatics.sets.reader import SAMPLE, read_set
from engine.games.neocatics.sets.summary import summary
from tests.engine.conformance import check_game
from tests.engine.games.neocatics.random_sets import RandomSet
from tests.engine.games.neocatics.scene import battler, card, command, rules_of

TITLE = 'name = "Test"\n'
SMALL = TITLE + battler("Café's Cat", '{ change = "damage taken", by = -10, until = "end of opponent\'s next turn" }')


def mistakes(content):
    with pytest.raises(Unreadable) as caught:
        read_set(content if isinstance(content, bytes) else content.encode())
    return str(caught.value).splitlines()


def tool(static):
    return card("X", "tool", f"[[card.static]]\n{static}")


def move(effects, more=""):
    return battler("X", effects, more)


def test_every_mistake_is_reported_at_once_with_its_card_its_field_and_the_nearest_word():
    text = """name = "Test"
[[card]]
name = "Zap"
type = "comand"
target = "enemy"
efects = [{ damge = 20 }, { inflict = "stuned" }]
[[card]]
name = "Tom"
type = "battler"
hp = "120"
[[card.move]]
name = "Bite"
effects = [{ flip = 1, heads = [{ damage = 10, to = "al enemies", if = "target is infectd" }] }]
[[deck]]
name = "Starter"
battlers = ["Tomm", "Tom"]
main = { Zapp = 62 }
"""
    zap, bite = "Card 'Zap' (line 2)", "Card 'Tom' (line 7), move 'Bite', effect 1, 'heads' effect 1"
    assert mistakes(text) == [
        f"{zap}, field 'type': 'comand' is not a valid word here. Did you mean 'command'?",
        f"{zap}, field 'efects': a command has no such field. Did you mean 'effects'?",
        f"{zap}, effect 1, field 'damge': there is no such field. Did you mean 'damage'?",
        f"{zap}, effect 2, field 'inflict': 'stuned' is not a valid word here. Did you mean 'stunned'?",
        "Card 'Tom' (line 7), field 'hp': it must be a whole number from 1 to 9,999, not '120'. "
        "Leave out the quotation marks.",
        f"{bite}, field 'to': 'al enemies' is not a valid word here. Did you mean 'all enemies'?",
        f"{bite}, field 'if': 'target is infectd' is not a condition. Did you mean 'target is infected'?",
        "Deck 'Starter' (line 14), field 'battlers': 'Tomm' is not a card of this set. Did you mean 'Tom'?",
        "Deck 'Starter' (line 14), field 'main': 'Zapp' is not a card of this set. Did you mean 'Zap'?",
    ]


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        (card("X", "command"), "scripted = false"),
        (card("X", "tool"), "scripted = false"),
        (card("X", "battler", "hp = 10"), "field 'move': it is missing"),
        (command("X", "{ draw = 1 }", "scripted = false"), "has no effects"),
        (command("X", ""), "it is empty"),
        (command("X", "{ damage = 1 }"), "field 'target': it is missing"),
        (command("X", '{ heal = 1, to = "self" }'), "'self' means nothing"),
        (command("X", '{ cancel = "move" }'), "'elevate' cost"),
        (command("X", '{ remove = "this card" }'), "for tools"),
        (command("X", '{ search = "tol" }'), "Did you mean 'tool'?"),
        (command("X", '"draw 2"'), "a group of fields"),
        (command("X#1", "{ draw = 1 }"), "cannot hold '#'"),
        (command("[b] Side", "{ draw = 1 }"), "forum markup"),
        (command("...", "{ draw = 1 }"), "needs a letter"),
        (command("X\\u0007", "{ draw = 1 }"), "cannot be shown"),
        (command("X" * 61, "{ draw = 1 }"), "60 letters at most"),
        (command("Hot Fix", "{ draw = 1 }") + command("hotfix", "{ draw = 2 }"), "earlier card 'Hot Fix'"),
        (move("{ damage = 1 }", "cost = 2"), "always costs 1"),
        (move("{ damage = 1 }", "damage = 2"), "Put it in a list of effects"),
        (move("{ damage = 1 }", '[[card.move]]\nname = "Hit"\neffects = { draw = 1 }'), "two of them"),
        (move("{ damage = true }"), "whole number"),
        (move("{ damage = 1.5 }"), "whole number"),
        (move("{ damage = 10000 }"), "from 0 to 9,999"),
        (move("{ damage = 1, Damage = 2 }"), "given twice"),
        (move("{ damage = 1, heal = 1 }"), "a { } of its own"),
        (move("{ damage = 1, plus = 1 }"), "field 'per': it is missing"),
        (move('{ damage = 1, to = "opponent" }'), "The nearest is"),
        (move('{ damage = 1, to = "enemy 0" }'), "Did you mean 'enemy 1'?"),
        (move('{ damage = 1, tag = "robot" }'), "not a tag of any card"),
        (move('{ damage = 1, if = "self hp <= 50" }'), "Did you mean 'self hp at most 50'?"),
        (move('{ damage = 1, if = "self hp at most -5" }'), "not a condition"),
        (move('{ damage = 1, if = "attacker is stunned" }'), "'attacker' means nothing"),
        (move('{ exec = "import os" }'), "no such effect"),
        (move('{ to = "self" }'), "does not say what happens"),
        (move("{ flip = 1 }"), "field 'heads': it is missing"),
        (move("{ then = [{ draw = 1 }] }"), "field 'if': it is missing"),
        (move('{ change = "damage dealt", by = 10 }'), "field 'until': it is missing"),
        (move('{ change = "base cost", by = 1, until = "end of turn", to = "self" }'), "not a valid word"),
        (tool('when = "attacked"\neffects = [{ damage = 10 }]'), "'target' cannot be assumed"),
        (tool('when = "you choose"\neffects = [{ draw = 1 }]'), "field 'name': it is missing"),
        (tool('wen = "attacked"\neffects = [{ draw = 1 }]'), "Did you mean 'when'?"),
        (tool('change = "damage dealt"\nby = 0'), "would do nothing"),
        (tool('change = "max hp"\nby = 1\nper = "self hp"'), "takes no"),
        (tool('prevent = "stun"\nuntil = "end of turn"'), "as long as its card is in play"),
        (card("X", "background task", '[[card.static]]\nprevent = "stun"\nto = "all enemies"'), "not a valid word"),
        (move("{ draw = 1 }") + '[[deck]]\nname = "D"\nbattlers = ["X", "X"]', "[deck.main]"),
        (SMALL[len(TITLE) :] + "[[cards]]\nname = 1", "Did you mean 'card'?"),
    ],
)
def test_one_slip_is_one_mistake_that_says_the_way_out(cards, told):
    (mistake,) = mistakes(TITLE + cards)
    assert told in mistake


def test_a_sets_deck_must_be_legal_and_scripted():
    cards = TITLE + battler("X") + card("Y", "tool", "scripted = false")
    found = mistakes(cards + '[[deck]]\nname = "D"\nbattlers = ["X", "X"]\nmain = { Y = 60 }')
    assert ["exactly 62" in found[0], "'Y' is not scripted" in found[1]] == [True, True]


@pytest.mark.parametrize(
    "content",
    [
        *(SMALL.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        *(SMALL.replace("\n", ending).encode() for ending in ("\r\n", "\r", "\r\r\n", "  # remark\n\n")),
        re.sub(r'"(.*?)"', r"“\1”", SMALL).replace("'", "’").replace("-10", "−10").encode(),
        SMALL.replace("'", "’").replace(" = ", "\u00a0=\u00a0").replace("é", "e\u0301").encode(),
        f"```toml\n{SMALL}```".replace("battler", "ｂａｔｔｌｅｒ").encode(),
        SMALL.replace("hp", "HP").replace("[card", "[Card").replace("damage taken", "Damage_Taken").encode(),
        SMALL.replace("[{", "{").replace("}]", "}").replace("by =", 'to = "self", by =').encode(),
    ],
)
def test_the_same_set_saved_another_way_has_the_same_hash(content):
    assert read_set(content).hash() == read_set(SMALL.encode()).hash()


def test_the_hash_ignores_the_order_of_cards_and_follows_every_change_of_meaning():
    one, two = battler("A"), command("B", "{ draw = 1 }")
    assert read_set((TITLE + one + two).encode()).hash() == read_set((TITLE + two + one).encode()).hash()
    edits = [("", ""), ("100", "101"), ("-10", "10"), ("taken", "dealt"), ("opponent's", "your"), ("Hit", "Hat")]
    assert len({read_set(SMALL.replace(*edit).encode()).hash() for edit in edits}) == len(edits)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"", "it has no cards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a plain text file"),
        (b"PK\x03\x04word/document.xml", "not a plain text file"),
        (b"{\\rtf1\\ansi name}", "not a plain text file"),
        (SMALL.replace('"battler"', "battler"), "Line 5, after the name of card 'Café's Cat'"),
        (SMALL.replace('"battler"', "battler"), "Words need quotation marks"),
        (SMALL.replace(", by", ",\nby"), "must close on the line where it opens"),
        (SMALL.replace("}]", "}"), "close it with ]"),
        (SMALL + "#" * 600_000, "512 kB"),
        (SMALL + "#" * 1_001, "1,000 letters"),
        ("a = " + "[\n" * 5_000, "far deeper"),
        ("a" + ".a" * 400 + " = 1", "far deeper"),
        ("name = " + ("[{a" + ".a" * 400 + " = [\n") * 60 + "]}]\n" * 60, "far deeper"),
        (TITLE + "".join(card(f"C{n}", "boss") for n in range(1_001)), "1,000 at most"),
        (TITLE + "".join(card(f"C{n}", "boss", f'tags = "t{n}"') for n in range(201)), "200 different tags"),
        (TITLE + "[[card]]\n" * 500, "Reading stopped after 200 mistakes."),
        (TITLE + move("{ draw = 1 }, " * 13), "12 at most"),
        (TITLE + move("{ may = [" * 4 + "{ draw = 1 }" + "] }" * 4), "nested 4 deep at most"),
        (TITLE + move("{ repeat = 10, then = [{ flip = 10, heads = [{ draw = 1 }] }] }"), "100 is the limit"),
        (TITLE + tool('when = "damaged"\neffects = [{ damage = 1, to = "all allies" }]'), "again and again"),
        (TITLE + tool('when = "healed"\nwho = "all enemies"\neffects = { heal = 1, to = "that battler" }'), "again"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_file_that_is_no_set_or_is_past_a_limit_says_which(content, told):
    assert told in mistakes(content)[-1]


def test_a_folder_or_a_missing_file_is_unreadable(tmp_path):
    for path in (tmp_path, tmp_path / "missing.toml"):
        with pytest.raises(Unreadable):
            engine.ruleset("neocatics", path)


@pytest.mark.parametrize(
    "name", ["Deck", "Sideboard", "3 Mice", "Bolt x2", "404", "ねこ", "{0}", "Cat 🐈\u200d⬛", "A, 2", "SB: 1"]
)
def test_any_name_that_loads_can_be_listed_and_played(name):
    rules = rules_of(TITLE + battler(name) + command(f"{name} too", "{ draw = 1 }"))
    deck = rules.random_deck(Random(0), "standard", {}, None)
    assert rules.read_deck(rules.write_deck(deck)).deck == deck
    check_game(rules, rules.trials()[0], 0, secrecy=False)


TEXTS = re.findall(r'"[^"\n]*"', SAMPLE.read_text("utf-8"))
FIELDS = sorted(set(re.findall(r"(\w+) =", SAMPLE.read_text("utf-8"))))


def mutated(text, rng):
    pieces = re.findall(r'"[^"\n]*"|\w+|\s+|.', text)
    spots = [index for index, piece in enumerate(pieces) if not piece.isspace()]
    oddities = ["0", "-1", "1e9", "true", '""', "[]", "{}", "[[1]]", "2020-01-01", "nan", '"\\u0000"', "\n", "“", "\0"]
    for index in rng.sample(spots, rng.randint(1, 3)):
        piece = pieces[index]
        alike = TEXTS if piece.startswith('"') else FIELDS
        pieces[index] = rng.choice([rng.choice(oddities), rng.choice(alike), rng.choice(alike), piece[:-1], ""])
    return "".join(pieces)


@pytest.mark.long
def test_a_mutated_set_loads_or_is_unreadable_and_never_crashes():
    rng, endings = Random(0), set()
    cards = [*SAMPLE.read_text("utf-8").split("\n\n"), *("[[card]]" + c for c in RandomSet(0).text().split("[[card]]"))]
    cards = [each for each in cards if each.startswith("[[")]
    for _ in range(3_000):
        text = TITLE + mutated(rng.choice(cards), rng) + card("Tagged", "boss", 'tags = ["wild", "robot", "red"]')
        try:
            endings.add(all(map(summary, read_set(text.encode()).cards)))
        except Unreadable as error:
            endings.add("TOML" if "as TOML" in str(error) else "mistake")
    assert endings == {True, "TOML", "mistake"}
