"""Naming decks by rules, before any are clustered."""

import csv
import io
import json
from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from analytics.archetypes.rule_files import read_rules
from analytics.archetypes.rules import held_by
from analytics.models import NamedPeriod
from tests.analytics.events import league, shown
from tests.analytics.month import CHALLENGE, MODERN, PAUPER, deck_counts
from tournaments.files.zips import unzip

BURN = '[[archetype]]\nname = "Burn"\nhas = ["bolt"]\nlacks = ["Wave"]\n'


def expected(month):
    with (month.source / "expected-archetypes.csv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["archetype"]]


def load(game, path):
    call_command("import_archetypes", game, str(path), stdout=io.StringIO())


def test_the_communitys_rules_name_a_month_of_decks(month):
    rules = read_rules(list(unzip((month.source / "archetype-rules.zip").read_bytes())), []).community
    names = set()
    for format, archive in ("Modern", MODERN), ("Pauper", PAUPER):
        for file, document in month.documents(archive).items():
            for deck in document["Decks"]:
                parts = {"main": deck["Mainboard"], "sideboard": deck["Sideboard"]}
                cards = {part: {card["CardName"]: card["Count"] for card in its or ()} for part, its in parts.items()}
                names.add((file, deck["Player"], rules[format].name_of(held_by(cards))))
    rows = expected(month)
    wrong = Counter(row["archetype"] for row in rows if (row["file"], row["player"], row["archetype"]) not in names)
    assert len(rows) > 7000
    assert wrong.total() <= len(rows) / 100, wrong


@pytest.mark.django_db
def test_loading_rules_renames_the_decks_that_are_there(client, month):
    month.store(month.document(CHALLENGE), "challenge", "--game", "magic")
    load("magic", month.source / "archetype-rules.zip")
    wanted, counts = (
        Counter(row["archetype"] for row in expected(month) if CHALLENGE in row["file"]),
        deck_counts(client, "magic"),
    )
    assert {name: counts.get(name) for name in wanted} == wanted
    assert sum(counts.values()) == 32
    assert NamedPeriod.objects.get(format="modern", starts="2024-12-16").name == "Ring Ban"


@pytest.mark.django_db
def test_a_fallback_names_only_what_nothing_else_does(client, tmp_path):
    files = {
        "Archetypes/Burn": {"Name": "Burn", "Conditions": [{"Type": "InMainboard", "Cards": ["Bolt"]}]},
        "Fallbacks/Wide": {"Name": "GenericMidrange", "CommonCards": ["Wave", "Elk", "Axe"]},
        "Fallbacks/Narrow": {"Name": "GenericControl", "CommonCards": ["Wave"]},
    }
    for name, content in files.items():
        (path := tmp_path / f"Modern/{name}.json").parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content))
    lists = [{"Bolt": 1, "Wave": 4}, {"Wave": 4}, {"Wave": 4, "Elk": 1}, {"Wave": 1} | dict.fromkeys("abcdefghi", 2)]
    decks = {f"P{n}": ("", {"main": cards}) for n, cards in enumerate(lists)} | {"T": ("Typed", {"main": {"Wave": 4}})}
    league("night", decks, [("T", name, (0,)) for name in list(decks)[:-1]], game="magic", format="Modern")
    load("magic", tmp_path)
    assert deck_counts(client, "magic").keys() == {"Burn", "Control", "Midrange", "a + b", "Typed"}


@pytest.mark.django_db
def test_loaded_cards_join_aliases_and_keep_lands_out_of_names(client, tmp_path):
    lists = [{"main": {"Arch": 4, "Bolt": 4, "Elk": 3}}, {"main": {"Arch": 4, "Zap": 4, "Elk": 3}}]
    decks = {"A": ("", lists[0]), "B": ("Typed", lists[1]), "C": ("", {"commander": {"Sage": 1}, "main": {"Arch": 1}})}
    league("night", decks, [("A", "B", (0,)), ("A", "C", (0,))], game="magic")
    assert deck_counts(client, "magic").keys() == {"Arch + Bolt", "Typed", "Sage"}
    (tmp_path / "cards.csv").write_text("name,type,aliases\nArch,Land,\nBolt,Instant,Zap")
    call_command("import_cards", "magic", str(tmp_path / "cards.csv"), stdout=io.StringIO())
    assert deck_counts(client, "magic").keys() == {"Bolt + Elk", "Typed", "Sage"}
    assert {name: row["Play"][-1] for name, row in shown(client.get("/meta/magic/")).items()} == {
        "Bolt": "2",
        "Elk": "2",
        "Sage": "1",
    }


@pytest.mark.django_db
@pytest.mark.parametrize("game", ["other", "cyberpunk"])
def test_own_rules_come_first_and_can_be_taken_away(client, tmp_path, game):
    decks = {
        "A": ("Red", {"main": {"Bolt": 4}, "sideboard": {"Wave": 1}}),
        "B": ("Two", {"main": {"Bolt": 4, "Wave": 1}}),
    }
    league("night", decks, [("A", "B", (0, 0))], game=game)
    for text, names in (BURN, {"Burn", "Two"}), ("# none", {"Red", "Two"}), (f'format = "x"\n{BURN}', {"Red", "Two"}):
        (tmp_path / "rules.toml").write_text(text)
        load(game, tmp_path / "rules.toml")
        assert deck_counts(client, game).keys() == names


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("rules.toml", BURN.replace("lacks", "lack"), "unknown field `lack`"),
        ("rules.toml", '[[archetype]]\nname = "All"', "All needs a card"),
        ("rules.toml", "name = ", "rules.toml"),
        ("notes.txt", "Burn", "no rules here"),
        ("Modern/Archetypes/Burn.json", '{"Name": "Burn", "Conditions": [{"Type": "Near"}]}', "Burn.json.*Near"),
        ("Modern/Archetypes/Burn.json", '{"Name": ', "Burn.json: this is not JSON"),
    ],
)
def test_a_fault_is_named(tmp_path, name, text, fault):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text(text)
    with pytest.raises(CommandError, match=fault):
        load("magic", tmp_path)
