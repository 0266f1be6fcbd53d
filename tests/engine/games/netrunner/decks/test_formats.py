import json
from datetime import date
from random import Random

import pytest

import engine
from engine import Unsupported, Verdict
from engine.games.netrunner.decks.catalogue import read_catalogue
from engine.games.netrunner.decks.formats import Formats
from tests.engine.games.netrunner.decks.lists import EVOLUTION, KATE

SUMMER = date(2026, 8, 1)


@pytest.fixture(scope="module")
def formats(reference):
    return Formats(read_catalogue(reference / "cards"))


@pytest.fixture
def objections(loaded):
    """What a format says about a few cards, beyond what it would take to make them a deck."""

    def objections(identity, main, format, day):
        deck = {"identity": {identity: 1}, "main": main}
        anyway = loaded.check_deck(deck, day=day).problems
        return [each for each in loaded.check_deck(deck, format, day=day).problems if each not in anyway]

    return objections


def test_open_comes_first_and_the_older_formats_need_the_catalogue(built_in, loaded):
    assert loaded.formats == ("open", "standard", "startup", "eternal", "system_gateway", "ram", "snapshot")
    assert built_in.formats == ("open", "standard", "startup", "system_gateway")
    with pytest.raises(Unsupported, match="--cards PATH"):
        built_in.resolve_format("eternal")


@pytest.mark.parametrize(("format", "pool", "allowed"), [("startup", 225, 219), ("standard", 613, 581)])
def test_the_newest_list_is_chosen_by_its_date_and_not_by_the_lagging_flag(loaded, formats, format, pool, allowed):
    terms = formats.on(format, SUMMER)
    assert len(terms.pool) == pool
    assert sum(not terms.objection(face) for face in loaded.cards()) == allowed


def test_a_list_starts_on_its_day(formats):
    assert "26.03" in formats.on("startup", date(2026, 4, 30)).list_name
    assert formats.on("startup", date(2026, 5, 1)).list_name == "Startup Balance Update 26.05"


def test_the_sunset_list_was_never_standards(formats):
    assert formats.on("standard", date(2023, 9, 21)).list_name == "Standard Ban List 23.08"


def test_bans_and_the_pool_apply_to_identities_too(objections):
    assert objections("NBN: Reality Plus", {"Hedge Fund": 3, "Ice Wall": 1}, "startup", SUMMER) == [
        "'NBN: Reality Plus' is banned in Startup (Startup Balance Update 26.05).",
        "'Ice Wall' is not in the card pool of Startup.",
    ]


def test_a_card_is_not_in_the_pool_before_its_set_comes_out(objections):
    assert objections(KATE, {"Clone Chip": 1}, "standard", date(2014, 1, 1)) == []
    [early] = objections(KATE, {"Clone Chip": 1}, "standard", date(2013, 1, 1))
    assert "before its release on 2013" in early


def test_a_format_has_no_list_before_it_began(objections):
    assert objections(KATE, {"Diesel": 1}, "startup", date(2015, 1, 1)) == [
        "Startup began on 2019-03-18, after 2015-01-01."
    ]


def test_a_whole_subtype_can_be_banned(loaded, formats):
    terms = formats.on("standard", date(2021, 1, 1))
    assert "like every current" in terms.objection(loaded.faces["Interdiction"])


def test_one_restricted_card_may_be_used_in_any_number(objections):
    hayley, day = "Hayley Kaplan: Universal Scholar", date(2017, 11, 1)
    assert objections(hayley, {"Clone Chip": 3}, "standard", day) == []
    [problem] = objections(hayley, {"Clone Chip": 1, "Magnum Opus": 1}, "standard", day)
    assert "one restricted card" in problem


def test_eternals_points_are_paid_once_for_each_card(objections):
    seven = {"Account Siphon": 3, "Rumor Mill": 1}
    assert objections(KATE, seven, "eternal", SUMMER) == []
    [problem] = objections(KATE, {**seven, "Film Critic": 1}, "eternal", SUMMER)
    assert problem.startswith("The deck uses 8 points, and Eternal Points List 26.03 allows 7")


def test_startup_counts_copies_of_large_agendas(objections):
    identity, four = "Jinteki: Restoring Humanity", {"Send a Message": 3, "Next Big Thing": 1}
    assert objections(identity, four, "startup", SUMMER) == []
    [problem] = objections(identity, {**four, "Next Big Thing": 2}, "startup", SUMMER)
    assert "5 agendas worth 3 or more points, and Startup allows 4" in problem


def test_the_first_most_wanted_list_lowers_the_limit_but_not_below_one(objections):
    day = date(2016, 3, 1)
    assert objections(KATE, {"Account Siphon": 3, "Clone Chip": 3}, "standard", day) == []
    [problem] = objections(KATE, {"Account Siphon": 3, "Stimhack": 1, "Clone Chip": 3}, "standard", day)
    assert "spends 13 influence, and its limit is 12" in problem
    assert objections("The Professor: Keeper of Knowledge", {"Stimhack": 1, "Clone Chip": 3}, "standard", day) == []


def test_the_later_most_wanted_list_charges_influence_in_any_faction(objections):
    [problem] = objections("Noise: Hacker Extraordinaire", {"Faust": 3, "Blackmail": 3}, "standard", date(2017, 5, 1))
    assert "spends 18 influence" in problem


def test_with_no_format_nothing_is_banned(loaded):
    deck = loaded.builtin_decks()["core-jinteki"]
    assert loaded.check_deck(deck).legal
    assert not loaded.check_deck(deck, "standard", day=SUMMER).legal
    assert loaded.archetype(deck) == EVOLUTION


@pytest.mark.parametrize("format", ["standard", "startup", "eternal", "system_gateway"])
def test_random_decks_keep_to_a_formats_newest_list(loaded, format):
    for seed in range(10):
        assert loaded.check_deck(
            loaded.random_deck(Random(seed), format, {}, None), format, day=date(2026, 10, 1)
        ).legal


class TestALogOfACatalogueFormat:
    @pytest.fixture
    def log_in(self, built_in):
        def log_in(format):
            decks = built_in.builtin_decks()
            table = engine.Table(built_in, engine.new_header(built_in, [decks["core-jinteki"], decks["core-shaper"]]))
            header = json.loads(table.log().splitlines()[0]) | {"format": format}
            end = [{"interrupt": "concede", "seat": 1}, {"result": {"winner": 0, "reason": "concession"}}]
            return "".join(json.dumps(line) + "\n" for line in (header, *end)).encode()

        return log_in

    def test_stays_verified_after_its_cards_rotate(self, log_in, reference):
        assert engine.verify(log_in("standard"), cards=reference / "cards").verdict is Verdict.VERIFIED

    def test_is_illegal_if_no_list_ever_allowed_its_decks(self, log_in, reference):
        assert engine.verify(log_in("startup"), cards=reference / "cards").verdict is Verdict.ILLEGAL

    def test_is_unsupported_with_no_catalogue(self, log_in):
        found = engine.verify(log_in("eternal"))
        assert found.verdict is Verdict.UNSUPPORTED
        assert "--cards" in found.message
