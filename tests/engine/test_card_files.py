"""New cards and dated ban lists, for any game."""

import json
from datetime import date, timedelta
from random import Random

import pytest

import engine
from engine import Unreadable, Verdict
from engine.cli import main
from engine.core.catalogue.card_file import read_card_file, write_card_file
from engine.core.decks.deck import all_cards
from tests.engine.logs import check, lines_of, played
from tests.engine.rulesets import every_game
from tests.engine.skirmish import SkirmishRules

LIST = "1 Duke\n3 Raid\n3 Scout\n3 Veto\n3 Pit\n"
TOML = """topcut_cards = 1
name = "Second set"

[[card]]
name = "Señor Moat"
subtitle = "Deep, Wide"
type = "Trap"
cost = 3
tags = ["Water", "Old"]
legal = true
text = "When this is sprung, sink a raider."
"""
CSV = 'name,type,cost,tags,legal,text\n"Señor Moat: Deep, Wide",trap,3,Water; Old,yes,Sink a raider.\n'
MOAT = ("Señor Moat: Deep, Wide", "trap", {"cost": 3, "legal": True, "tags": ("Water", "Old")})


@pytest.fixture
def file(tmp_path):
    def write(cards=(), ban_lists=(), **more):
        path = tmp_path / f"cards-{len(list(tmp_path.iterdir()))}.json"
        path.write_text(json.dumps({"topcut_cards": 1, "cards": cards, "ban_lists": ban_lists, **more}))
        return path

    return write


def facts_of(content):
    return [(card.name, card.type, card.facts) for card in read_card_file(content).cards]


@pytest.mark.parametrize(
    "content",
    [
        TOML.encode(),
        TOML.replace("\n", "\r\n").encode("utf-16"),
        CSV.encode(),
        CSV.encode("cp1252"),
        f"sep=;\nNew\n\nCard Name;Type;Cost;Tags;Legal\r\n{MOAT[0]};TRAP;3,0;Water, Old;TRUE\r\n;;;;".encode(),
        json.dumps([{"name": MOAT[0], "type": "trap", "cost": "3", "tags": ["Water", "Old"], "legal": True}]).encode(),
    ],
)
def test_every_form_gives_the_same_facts_and_no_printed_text(content):
    assert facts_of(content) == [MOAT]
    packed = write_card_file(read_card_file(content))
    assert facts_of(packed) == [MOAT]
    assert b"raider" not in packed


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a card file"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b'{"cards": [', "cannot be read as JSON"),
        (b'{"cards": ' + b"[" * 100_000, "nests its brackets"),
        (b"[[card]]\nname = Moat", "cannot be read as TOML"),
        (b'{"cards": []}', "no cards and no ban lists"),
        (b'{"cards": ["Moat"]}', "Card 1 is 'Moat', where fields"),
        (b'{"topcut_cards": 2}', "topcut_cards = 1, not '2'"),
        (b"name,type\nMoat,trap\nDitch,\n", "Line 3, 'Ditch': it has no type"),
        (b"name,type\nMoat, Deep,trap\n", "Line 2 has more cells"),
        (b"name,type,cost\nMoat,trap,1\nmoat,trap,2\n", "an earlier card has that name"),
        (b'[[bans]]\nbanned = ["Pit"]', "no field called 'bans'"),
        (b'[[ban_list]]\nfrom = 2027-01-01\nbaned = ["Pit"]', "Did you mean 'banned'?"),
        (b'[[ban_list]]\nfrom = "01/02/2027"', "as in 2027-01-31, not '01/02/2027'"),
        (b'[[ban_list]]\nbanned = ["Pit"]', "'from' must be the day"),
        (b'[[ban_list]]\nfrom = 2027-01-01\nlimited = ["Pit"]', "most copies allowed"),
    ],
    ids=range(16),
)
def test_a_mistake_names_its_cause(content, cause):
    with pytest.raises(Unreadable) as raised:
        read_card_file(content)
    assert cause in str(raised.value)


def test_a_spoilt_figure_matters_only_where_the_game_needs_it():
    rows = b"name,type,ram,code,cost\nOne,unit,2.00E+00,001,1\nTwo,unit,about 2,002b,X\n"
    one, two = read_card_file(rows).cards
    assert (one.number("ram"), two.number("cost")) == (2, None)
    with pytest.raises(Unreadable, match="its ram must be a whole number, not 'about 2'"):
        two.number("ram")


def test_a_null_is_kept_apart_from_a_fact_left_out():
    cards = [{"name": "Swarm", "type": "unit", "copy_limit": None}, {"name": "Loner", "type": "unit"}]
    packed = write_card_file(read_card_file(json.dumps(cards).encode()))
    assert facts_of(packed) == [("Swarm", "unit", {"copy_limit": None}), ("Loner", "unit", {})]


@pytest.mark.long
@pytest.mark.parametrize("game", engine.game_keys())
def test_a_file_with_any_value_anywhere_is_refused_or_packs_to_itself(game, file, tmp_path):
    rules, rng, packed_some = engine.ruleset(game), Random(game), 0
    odd = [
        None,
        True,
        -1,
        0,
        2.5,
        10**30,
        "",
        " ",
        "x",
        "\0",
        "\ud800",
        "red, blue",
        "7",
        [],
        [[]],
        [None],
        {},
        {"": 1},
    ]
    for _ in range(150):
        card = {"name": "Novelty", "type": rng.choice(sorted(rules.index.types)), "color": "red", "faction": "neutral"}
        card |= dict.fromkeys(("ram", "influence", "agenda_points", "copy_limit", "minimum_deck_size", "cost"), 2)
        ban = {"from": "2000-01-01", "banned": [], "limited": {"Novelty": 1}, "formats": [], "name": "List"}
        spoilt = rng.choice([card, card, ban])
        spoilt[rng.choice([*spoilt, "aliases", "subtitle", "tags", "legal"])] = rng.choice(odd)
        try:
            packed = engine.pack_cards(game, file([card], [ban]))
        except Unreadable:
            continue
        (again := tmp_path / "again").write_bytes(packed.content)
        assert engine.pack_cards(game, again).content == packed.content
        (name,) = packed.rules.added
        report = packed.rules.check_deck({packed.rules.section_for(packed.rules.faces[name]): {name: 2}})
        assert not report.legal
        assert packed.rules.archetype(report.deck)
        packed_some += 1
    assert packed_some > 30


def test_mistakes_against_the_game_are_all_named_at_once(file):
    bans = [{"from": "2027-01-01", "formats": ["modern"], "banned": ["Snaer"]}]
    with pytest.raises(Unreadable) as raised:
        SkirmishRules(file([{"name": "Earl", "type": "captian"}], bans))
    assert str(raised.value).splitlines() == [
        "Card 'Earl': there is no type called 'captian'. Did you mean 'captain'?",
        "Ban list from 2027-01-01: There is no format called 'modern'. Choose from: standard.",
        "Ban list from 2027-01-01: no card is called 'Snaer'. Did you mean 'Snare'?",
    ]
    with pytest.raises(Unreadable, match="is for 'chess', not for Skirmish"):
        SkirmishRules(file([{"name": "Moat", "type": "trap"}], game="chess"))


def test_a_new_card_goes_to_its_section_and_its_logs_are_unsupported(file, skirmish):
    rules = SkirmishRules(file([{"name": "Earl", "type": "captain"}, {"name": "PIT", "type": "captain"}]))
    report = rules.read_deck(LIST.replace("Duke", "earl"))
    assert (report.problems, report.deck["captain"]) == ([], {"Earl": 1})
    assert report.warnings == ["Line 1: 'Earl' is from a card file, and is only partly checked."]
    assert (rules.faces["Pit"].type, rules.faces["Pit"].scripted, rules.added) == ("trap", True, {"Earl"})
    lines = lines_of(played(skirmish, 1).log())
    lines[0]["seats"][0]["deck"] = report.deck
    found = check(rules, lines)
    assert found.verdict is Verdict.UNSUPPORTED
    assert "not scripted: 'Earl'" in found.message


def test_a_ban_list_holds_from_its_day_until_the_next(file):
    spring = {"name": "Spring", "from": "2027-03-01", "banned": ["pit"], "limited": {"Veto": 2, "Raid": 3}}
    rules = SkirmishRules(file(ban_lists=[{"from": "2027-06-01", "banned": ["Snare"]}, spring]))
    days = [date(2027, 2, 28), date(2027, 3, 1), date(2027, 5, 31), date(2027, 6, 1)]
    assert [rules.read_deck(LIST, day=day).legal for day in days] == [True, False, False, True]
    assert rules.read_deck(LIST, day=days[1]).problems == [
        "Line 4: there are 3 copies of 'Veto', and the limit is 2 (Spring, from 2027-03-01).",
        "Line 5: 'Pit' is banned (Spring, from 2027-03-01).",
    ]


def test_a_check_with_no_day_is_for_today(file):
    for days_ahead, legal in ((-1, False), (2, True)):
        start = date.today() + timedelta(days_ahead)
        assert SkirmishRules(file(ban_lists=[{"from": str(start), "banned": ["Pit"]}])).read_deck(LIST).legal is legal


def test_a_list_for_one_format_leaves_the_others(file):
    rules = engine.ruleset("cyberpunk")
    deck = next(iter(rules.builtin_decks().values()))
    bans = [{"from": "2000-01-01", "formats": ["core"], "banned": [min(deck["main"])]}]
    rules = engine.ruleset("cyberpunk", file(ban_lists=bans))
    assert [rules.check_deck(deck, format).legal for format in ("constructed", "core")] == [True, False]


@every_game
def test_a_ban_binds_deck_checks_and_never_changes_a_verdict(rules, file):
    table = played(rules, 0)
    deck = table.header.seats[0].deck
    banning = type(rules)(file(ban_lists=[{"from": "2000-01-01", "banned": [min(deck["main"])]}]))
    assert "is banned" in " ".join(banning.check_deck(deck).problems)
    assert check(banning, table.log()) == check(rules, table.log())
    assert played(banning, 0).log() == table.log()


@every_game
def test_an_unknown_card_may_be_accepted_with_a_warning(rules):
    deck = next(iter(rules.builtin_decks().values()))
    for name in sorted(deck["main"]):
        text = rules.write_deck(deck).replace(f" {name}\n", " Zzyzx Overdrive\n")
        assert "Zzyzx Overdrive" in " ".join(rules.read_deck(text).problems)
        report = rules.read_deck(text, accept_unknown=True)
        assert report.problems == [], name
        assert "Zzyzx Overdrive" in " ".join(report.warnings)
        assert not rules.read_deck("1 Zzyzx Overdrive", accept_unknown=True).legal


@pytest.mark.parametrize("game", ["cyberpunk", "neuroscape"])
def test_a_next_set_in_the_layout_of_the_first_is_read(shared, tmp_path, game):
    """Every card again under another name, so that a deck of the new cards must be judged like the old one."""
    source = json.loads((shared / "games" / game / "cards.json").read_text("utf-8"))
    path = tmp_path / "cards.json"
    path.write_text(json.dumps(source))
    assert engine.pack_cards(game, path).rules.added == set()
    for card in source["cards"]:
        card.pop("aliases", None)
        card.update({key: f"Neo {card[key]}" for key in ("name", "display_name") if key in card})
    path.write_text(json.dumps(source))
    packed, old = engine.pack_cards(game, path), engine.ruleset(game)
    assert len(packed.rules.added) == len(source["cards"])
    assert not any(packed.rules.faces[name].scripted for name in packed.rules.added)
    texts = [card.get("text") or card.get("rules_text") for card in source["cards"]]
    assert [text for text in texts if text and text[:30] in packed.content.decode()] == []
    for deck in old.builtin_decks().values():
        text = "\n".join(f"{count} Neo {name}" for name, count in all_cards(deck | {"sideboard": {}}).items())
        report = packed.rules.read_deck(text)
        assert report.problems == []
        assert not any("partly checked" in warning for warning in report.warnings)
        assert sum(report.deck[old.sections[0]].values()) == sum(deck[old.sections[0]].values())
        assert "copies" in " ".join(packed.rules.read_deck(f"{text}\n4 Neo {min(deck['main'])}").problems)


def test_a_game_with_files_of_its_own_knows_a_card_file_by_its_mark_or_its_headings(tmp_path):
    (path := tmp_path / "cards").write_text('[[ban_list]]\nfrom = 2027-01-01\nbanned = ["Sure Gamble"]')
    with pytest.raises(Unreadable, match="add topcut_cards = 1"):
        engine.pack_cards("netrunner", path)
    path.write_text(f"topcut_cards = 1\n{path.read_text()}")
    assert engine.pack_cards("netrunner", path).rules.ban_lists
    path.write_text("Name;Type;Faction;Influence\nLong Shot;Event;Shaper;2")
    assert engine.pack_cards("netrunner", path).rules.added == {"Long Shot"}


def test_a_stack_has_the_games_own_cards_and_each_card_file_in_order(tmp_path, file):
    first = file([{"name": "Earl", "type": "trap"}], [{"from": "2000-01-01", "banned": ["Pit"]}])
    second = file([{"name": "EARL", "type": "captain"}], [{"from": "2000-01-01", "banned": ["Moat", "Long Gone"]}])
    (stack := tmp_path / "stack").mkdir()
    engine.stack_cards(stack, b"Moat", [first.read_bytes(), second.read_bytes()])
    rules = SkirmishRules(stack)
    assert (rules.faces["Earl"].type, rules.faces["Moat"].scripted) == ("captain", True)
    assert rules.ban_list("standard", date.today()).limits == {"Moat": 0}


def test_the_command_line_takes_a_card_file_a_day_and_unknown_cards(fifth_game, tmp_path, file, capsys):
    cards = file([{"name": "Moat", "type": "trap"}], [{"from": "2027-03-01", "banned": ["Moat"]}])
    (deck := tmp_path / "deck.txt").write_text(LIST.replace("Pit", "Moat"))
    command = ["check-deck", "skirmish", str(deck)]
    assert [main(command), main([*command, "--accept-unknown"])] == [1, 0]
    assert [main([*command, f"--cards={cards}", f"--date={day}"]) for day in ("2027-02-28", "2027-03-01")] == [0, 1]
    assert "'Moat' is banned" in capsys.readouterr().out


def test_the_command_line_says_a_sets_notice_but_keeps_json_clean(capsys):
    notice = engine.ruleset("neocatics").cards_notice
    assert main(["cards", "neocatics"]) == 0
    assert capsys.readouterr().out.splitlines()[0] == notice
    assert main(["cards", "neocatics", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)
