import io
import json
import subprocess
import sys
import tarfile
import zipfile
from datetime import date

import pytest

import engine
from engine import Unreadable
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.decks import source
from engine.games.netrunner.decks.catalogue import built_in_catalogue, read_catalogue
from engine.games.netrunner.decks.trim import trimmed
from engine.games.netrunner.records.text_log.agendas import AGENDA_POINTS

CARD = {"id": "spark", "title": "Spark", "side_id": "runner", "faction_id": "anarch", "card_type_id": "event"}
SMALL = {
    "card_sets.json": [{"id": "first", "name": "First"}],
    "cards/spark.json": CARD | {"text": "Words that are not ours.", "influence_cost": 1},
    "printings/first.json": [{"id": "99001", "card_id": "spark", "card_set_id": "first"}],
    "card_pools/small.json": [{"id": "pool", "card_set_ids": ["first"]}],
    "restrictions/other/ban.json": {"id": "ban", "name": "Ban", "banned": ["spark"]},
    "formats/small.json": {
        "id": "small",
        "name": "Small",
        "snapshots": [{"id": "s", "date_start": "2020-01-01", "card_pool_id": "pool", "restriction_id": "ban"}],
    },
}


def write(path, files, prefix=""):
    contents = {prefix + name: c if isinstance(c, bytes) else json.dumps(c).encode() for name, c in files.items()}
    if path.suffix == ".zip":
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in contents.items():
                archive.writestr(name, content)
    elif path.suffix:
        with tarfile.open(path, "w:" + path.suffix[1:].removeprefix("tar")) as archive:
            for name, content in contents.items():
                member = tarfile.TarInfo(name)
                member.size = len(content)
                archive.addfile(member, io.BytesIO(content))
    else:
        for name, content in contents.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(content)
    return path


def test_the_public_data_loads_from_its_root_or_from_v2(loaded, reference):
    assert len(loaded.faces) == 2054
    assert sum(face.scripted for face in loaded.cards()) == len(CARDS)
    assert read_catalogue(reference / "cards/v2") == read_catalogue(reference / "cards")


def test_what_is_built_in_agrees_with_the_public_data(built_in, reference):
    catalogue = read_catalogue(reference / "cards")
    facts = ("side", "faction", "type", "subtypes", "influence", "deck_limit", "agenda_points", "minimum_size")
    public = {card.title: card.face() for card in catalogue.cards}
    for name, face in built_in.faces.items():
        for fact in (*facts, "influence_limit"):
            assert getattr(face, fact) == getattr(public[name], fact), (name, fact)
    assert trimmed(catalogue) == built_in_catalogue()
    published = {each.id for each in catalogue.restrictions}
    assert {each.id for each in built_in_catalogue().restrictions} - published == {"startup_balance_update_26_09"}
    assert {name: face.agenda_points for name, face in public.items() if face.type == "agenda"} == AGENDA_POINTS


def test_the_packed_file_has_every_fact_and_no_printed_text(loaded, reference, tmp_path):
    packed = loaded.packed_cards()
    (tmp_path / "cards").write_bytes(packed)
    assert read_catalogue(tmp_path / "cards") == read_catalogue(reference / "cards")
    assert engine.ruleset("netrunner", tmp_path / "cards").formats == loaded.formats
    assert b"[credit]" not in packed
    assert b'text"' not in packed


@pytest.mark.parametrize("name", ["folder", "cards.zip", "cards.tar", "cards.tar.gz", "cards.tar.bz2", "cards.tar.xz"])
@pytest.mark.parametrize("prefix", ["", "v2/", "netrunner-cards-json-main/v2/"])
def test_a_folder_or_an_archive_may_hold_the_data_at_any_usual_depth(tmp_path, name, prefix):
    strays = {"translations/de/cards/spark.json": b"no", "cards/._spark.json": b"no", "rulings/spark.json": b"no"}
    rules = engine.ruleset("netrunner", write(tmp_path / name, SMALL | strays, prefix))
    assert len(rules.faces) == len(built_in_catalogue().cards) + 1
    assert "'Spark' is banned in Small (Ban)." in rules.check_deck({"main": {"Spark": 1}}, "small").problems


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cards/spark.json": b"{"}, "'cards/spark.json' cannot be read"),
        ({"cards/spark.json": CARD | {"deck_limit": "three"}}, "deck_limit"),
        ({"cards/spark.json": CARD | {"id": "other"}}, "a printing of 'spark', but not that card"),
        ({"restrictions/other/ban.json": {"id": "other", "name": "Other"}}, "needs the list 'ban'"),
        ({"card_pools/small.json": []}, "needs the card pool 'pool'"),
        ({"card_sets.json": []}, "lacks the set 'first'"),
    ],
)
def test_data_that_is_damaged_or_not_whole_is_refused_with_the_cause(tmp_path, change, cause):
    with pytest.raises(Unreadable, match=cause):
        read_catalogue(write(tmp_path / "cards.zip", SMALL | change))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not an archive"),
        (b"3 Sure Gamble\n", "not an archive"),
        (b'{"name": "A deck"}', "not a Netrunner catalogue"),
        (b'{"topcut_netrunner_cards": 2}', "a later Topcut"),
        (b'{"topcut_netrunner_cards": 1}', "it has no cards"),
    ],
)
def test_another_kind_of_file_is_refused(tmp_path, content, cause):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(Unreadable, match=cause):
        read_catalogue(tmp_path / "file")


@pytest.mark.parametrize("name", ["cards.zip", "cards.tar.gz"])
def test_a_download_that_was_cut_short_is_refused(tmp_path, name):
    path = write(tmp_path / name, SMALL)
    path.write_bytes(path.read_bytes()[:200])
    with pytest.raises(Unreadable, match="not an archive that can be read"):
        read_catalogue(path)


def test_an_empty_folder_says_what_to_give(tmp_path):
    with pytest.raises(Unreadable, match="netrunner-cards-json"):
        read_catalogue(tmp_path)


@pytest.mark.parametrize(
    ("limit", "name", "extra"),
    [
        ("MAX_FILE_BYTES", "cards.zip", {"cards/large.json": b" " * 30_000}),
        ("MAX_WANTED_BYTES", "cards.zip", {f"cards/{n}.json": b" " * 10_000 for n in range(3)}),
        ("MAX_ARCHIVE_BYTES", "cards.tar.gz", {"skipped.bin": b" " * 30_000}),
    ],
)
def test_an_archive_that_unpacks_too_far_is_refused(tmp_path, monkeypatch, limit, name, extra):
    monkeypatch.setattr(source, limit, 25_000)
    assert read_catalogue(write(tmp_path / name, SMALL)).cards
    with pytest.raises(Unreadable, match="than"):
        read_catalogue(write(tmp_path / name, SMALL | extra))


@pytest.mark.parametrize(("day", "banned"), [(date(2026, 9, 20), True), (date(2026, 9, 21), False)])
def test_a_built_in_list_holds_from_its_day_even_over_an_older_catalogue(built_in, loaded, day, banned):
    for rules in (built_in, loaded):
        faults = rules.deck_faults_on({"identity": {"NBN: Reality Plus": 1}, "main": {}}, "startup", {}, day)
        assert any("is banned" in str(fault) for fault in faults) == banned


def test_checking_a_deck_imports_no_script():
    check = (
        "import engine, sys; rules = engine.ruleset('netrunner'); "
        "assert rules.check_deck({'main': {'Shred': 3}}, 'standard').problems; "
        "assert not [name for name in sys.modules if '.netrunner.cards.' in name]"
    )
    subprocess.run([sys.executable, "-c", check], check=True)
