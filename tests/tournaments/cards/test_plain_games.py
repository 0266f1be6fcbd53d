"""Deck rules, card files and Scryfall's bulk files, for games without an engine."""

import gzip
import json
import tracemalloc
from datetime import date

import pytest

from engine import Unreadable
from tests.tournaments.cards.samples import text_of, upload
from tournaments.cards.added_games import save_game
from tournaments.cards.loading import load_for_site
from tournaments.cards.models import CardContent, CardSet
from tournaments.cards.plain.scryfall import read_bulk_file
from tournaments.cards.rulebook import Rulebook
from tournaments.jobs.long_jobs import long_job
from tournaments.jobs.models import LongJob

pytestmark = pytest.mark.django_db


def printing(name, type_line, modern="legal", **fields):
    legalities = {"modern": modern, "vintage": "restricted" if modern == "banned" else "legal"}
    return {"object": "card", "name": name, "type_line": type_line, "legalities": legalities, **fields}


def faces(*pairs):
    return [{"name": name, "type_line": type_line} for name, type_line in pairs]


BULK = [
    printing("Spark", "Token Creature — Elemental", "not_legal", layout="token"),
    printing("Spark", "Instant", "not_legal", cmc=1.0, color_identity=["R"]),
    printing(
        "Spark", "Instant", cmc=1.0, color_identity=["R"], flavor_name="Zap!", oracle_text="Words that are not facts."
    ),
    printing("Tor", "Basic Land — Tor", color_identity=[]),
    printing("Gear Fort", "Artifact Land"),
    printing("Mob", "Artifact Creature — Rat", oracle_text="A deck can have up to seven cards named Mob."),
    printing("Old Power", "Sorcery", "banned", set_type="core", set_name="First", released_at="1999-01-02"),
    printing("Sage", "Legendary Creature — Elf", "not_legal", color_identity=["G"]),
    printing(
        "Up // Down", "Instant // Sorcery", layout="split", card_faces=faces(("Up", "Instant"), ("Down", "Sorcery"))
    ),
    printing(
        "Dawn // Tor", "Sorcery // Land", layout="modal_dfc", card_faces=faces(("Dawn", "Sorcery"), ("Tor", "Land"))
    ),
]
AS_LINES = "\n".join(map(json.dumps, BULK)).encode()


@pytest.fixture
def load(tmp_path):
    def load(content, game="magic"):
        (tmp_path / "cards").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_for_site(user=None, game=game, source=tmp_path / "cards")

    return load


@pytest.mark.parametrize(
    ("game", "format", "text", "problems"),
    [
        ("magic", "Modern", "4 Opt\n56 Island\nSideboard\n15 Snow-Covered Swamp", []),
        ("magic", "modern", "4 Opt\n55 Island", ["The deck has 59 cards, and Modern takes at least 60."]),
        (
            "magic",
            "",
            "4 Opt\n56 Island\nSideboard\n1 opt",
            ["Line 1: there are 5 copies of 'Opt', and the limit is 4."],
        ),
        ("magic", "Draft", "9 Opt\n31 Island", []),
        ("magic", "Cube", "9 Opt", []),
        ("magic", "Commander", "Commander\n1 Sage\n\n1 Opt\n98 Island", []),
        ("magic", "Commander", "1 Opt\n99 Island\n\n1 Sage", []),
        ("magic", "Commander", "1 Opt\n100 Island", ["The deck has 101 cards, and Commander takes exactly 100."]),
        ("pokemon", "", "Pokémon: 5\n3 Fox SVI 81\n2 Fox PAL 7\nEnergy: 55\n55 Basic {R} Energy SVE 2", ["5 copies"]),
        ("lorcana", "Core", "60 Microbots\nSideboard\n1 Hat", ["The sideboard has 1 card, and Core has no sideboard."]),
        ("star-wars-unlimited", "Sealed", "Leader\n1 A\nBase\n1 Thermal Oscillator\nDeck\n25 B", []),
        ("star-wars-unlimited", "Sealed", "Leader\n1 A\n1 C\nBase\n1 D\nDeck\n30 B", ["'Leader' has 2 cards"]),
        ("other", "", "99 Anything", []),
    ],
)
def test_each_format_has_its_deck_rules(game, format, text, problems):
    found = Rulebook(game, format).read_deck(text).problems
    assert len(found) == len(problems)
    assert all(words in problem for words, problem in zip(problems, found, strict=True))


def test_a_commander_in_the_sideboards_place_is_the_commander():
    deck = Rulebook("magic", "Commander").read_deck("1 Opt\n98 Island\n\n1 Sage").deck
    assert deck == {"commander": {"Sage": 1}, "main": {"Opt": 1, "Island": 98}, "sideboard": {}}


def test_an_added_game_has_its_own_sections_and_rules():
    save_game(
        key="dice", title="Dice", formats=["Open", "Sealed"], extra_sections=["extra"], least_cards=3, most_copies=2
    )
    report = Rulebook("dice").read_deck("2 A\nExtra\n3 B")
    assert report.deck["extra"] == {"B": 3}
    assert [problem[:22] for problem in report.problems] == ["Line 3: there are 3 co", "The deck has 2 cards, "]
    assert Rulebook("dice", "Sealed").read_deck("9 A").legal


@pytest.mark.parametrize(
    "content",
    [
        gzip.compress(AS_LINES),
        json.dumps(BULK).encode(),
        json.dumps(BULK, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps({"object": "list", "data": BULK}).encode(),
    ],
    ids=["gzipped lines", "one line", "saved by Notepad", "a search"],
)
def test_every_form_of_a_bulk_file_gives_the_same_cards(load, content):
    load(AS_LINES)
    assert not load(content).is_new
    assert b"not kept" not in bytes(CardContent.objects.get().content)


def test_loaded_cards_respell_check_and_sort_a_deck(load):
    load(AS_LINES)
    rulebook = Rulebook("magic", "Modern")
    report = rulebook.read_deck("2 spark\n2 Zap!\n4 Up/Down\n4 Dawn // Tor\n7 Mob\n4 Gear Fort\n37 Tor")
    assert report.legal
    ((_, _, groups),) = rulebook.by_type({"main": report.deck["main"]})
    assert [(group.title, group.cards) for group in groups] == [
        ("creature", [("Mob", 7)]),
        ("instant", [("Spark", 4), ("Up // Down", 4)]),
        ("sorcery", [("Dawn", 4)]),
        ("land", [("Gear Fort", 4), ("Tor", 37)]),
    ]
    assert rulebook.read_deck("1 Sparkk\n1 Old Power\n1 Sage\n8 Mob\n49 Tor").problems == [
        "Line 1: no card is called 'Sparkk'. Did you mean 'Spark'?",
        "Line 2: 'Old Power' is banned in Modern.",
        "Line 3: 'Sage' is not legal in Modern.",
        "Line 4: there are 8 copies of 'Mob', and the limit is 7.",
    ]
    assert rulebook.milestones("Modern") == {date(1999, 1, 2): "First"}
    assert "restricted" in Rulebook("magic", "Vintage").read_deck("2 Old Power\n58 Tor").problems[0]
    assert Rulebook("magic", accept_unknown=True).read_deck("1 New\n59 Tor").legal
    assert "is red" in Rulebook("magic", "Commander").read_deck("Commander\n1 Sage\n\n1 Spark\n98 Tor").warnings[0]


def test_todays_bans_only_warn_an_earlier_event_and_a_dated_list_replaces_them(load):
    load(AS_LINES)
    text = "1 Old Power\n1 Spark\n58 Tor"
    earlier = Rulebook("magic", "Modern", date=date(2020, 1, 1)).read_deck(text)
    assert earlier.legal
    assert "after this event" in earlier.warnings[0]
    load('[[ban_list]]\nfrom = 2021-01-01\nformats = ["Modern"]\nbanned = ["zap!"]')
    assert Rulebook("magic", "Modern").read_deck(text).problems == [
        "Line 2: 'Spark' is banned (ban list, from 2021-01-01)."
    ]
    assert Rulebook("magic", "Legacy").read_deck(text).legal


def test_a_ban_list_needs_no_cards(load):
    load('[[ban_list]]\nfrom = 2021-01-01\nbanned = ["Crème"]', "other")
    assert [Rulebook("other").read_deck(f"1 {name}").legal for name in ("creme", "Milk")] == [False, True]


@pytest.mark.parametrize(
    ("game", "content", "fault"),
    [
        ("magic", AS_LINES[:-40], "cut short after card 9"),
        ("magic", gzip.compress(AS_LINES * 99)[:-30], "cut short"),
        ("magic", '{"object": "bulk_data"}', "Oracle Cards"),
        ("magic", '[{"object": "card", "name": 3}]', "Card 1 is not as Scryfall writes"),
        ("lorcana", AS_LINES, "not those of Disney Lorcana"),
        ("magic", '[[ban_list]]\nfrom = 2021-01-01\nformats = ["Moden"]', "Did you mean 'Modern'"),
        (
            "magic",
            '[[card]]\nname = "Spark"\ntype = "x"\n[[ban_list]]\nfrom = 2021-01-01\nbanned = ["Sprak"]',
            "'Spark'",
        ),
    ],
    ids=range(7),
)
def test_a_file_with_a_fault_loads_nothing(load, game, content, fault):
    with pytest.raises(Unreadable, match=fault):
        load(content, game)
    assert not CardSet.objects.exists()


def test_a_bulk_file_is_never_all_in_memory(tmp_path):
    (path := tmp_path / "cards.json").write_text(json.dumps([BULK[2] | {"artist": "x" * 5000}] * 2000))
    tracemalloc.start()
    try:
        assert len(read_bulk_file(path)[0].cards) == 1
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 10
    finally:
        tracemalloc.stop()


def test_a_bulk_file_sent_to_the_page_is_read_by_a_worker(owner):
    page = owner.post("/cards/magic/load/", {"file": upload((AS_LINES + b"\n") * 200)})
    assert not CardSet.objects.exists()
    long_job(LongJob.objects.get().pk)
    assert "has 8 cards" in text_of(owner.get(page.url, follow=True))


def test_the_owner_loads_a_spreadsheet_on_the_page(owner):
    assert "/cards/pokemon/load/" in owner.get("/cards/").text
    sheet = upload(b"name,type,aliases\nFox,Pokemon,Renard\nFire Energy,Basic Energy,")
    assert "Pokémon TCG has 2 cards." in text_of(owner.post("/cards/pokemon/load/", {"file": sheet}, follow=True))
    rulebook = Rulebook("pokemon")
    assert [rulebook.face(name).type for name in ("renard", "Fox SVI 81", "Basic Fire Energy")] == [
        *["pokémon"] * 2,
        "energy",
    ]
