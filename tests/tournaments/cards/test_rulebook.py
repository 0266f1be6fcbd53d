from copy import deepcopy

import pytest

import engine
from tests.tournaments.cards.samples import CYBERPUNK, STAPLE, STARTER, WITH_NEW_CARD
from tournaments.cards.decklists import as_text, with_rest_in_sideboard
from tournaments.cards.rulebook import Rulebook

pytestmark = pytest.mark.django_db


def test_a_list_is_shown_by_type_and_then_by_name_with_unknown_cards_last():
    rulebook = Rulebook("cyberpunk")
    legends, *main, sideboard = rulebook.in_sections(rulebook.new_decklist(rulebook.read_deck(WITH_NEW_CARD).deck))
    assert (legends[:2], sideboard[:2], sum(group.size for group in main)) == (("legends", 3), ("sideboard", 7), 40)
    assert main.pop() == (
        "main deck of 40: unknown",
        STARTER["main"][STAPLE],
        [("Chrome Courier", STARTER["main"][STAPLE])],
    )
    for title, _, cards in main:
        assert {f"main deck of 40: {CYBERPUNK.faces[name].type}" for name, _ in cards} == {title}
        assert cards == sorted(cards, key=lambda card: card[0].casefold())


@pytest.mark.parametrize("game", engine.game_keys())
def test_a_stored_list_reads_back_from_its_text(game):
    rulebook = Rulebook(game)
    for deck in rulebook.ruleset.builtin_decks().values():
        decklist = rulebook.store_decklist(deck)
        assert rulebook.new_decklist(rulebook.read_deck(as_text(decklist)).deck).cards == decklist.cards


def test_a_list_that_staff_let_pass_can_be_sideboarded_and_gain_no_new_fault():
    rulebook = Rulebook("cyberpunk")
    registered = rulebook.read_deck(WITH_NEW_CARD).deck
    played = deepcopy(registered)
    played["main"]["Chrome Courier"] -= 1
    assert "one for one" in " ".join(rulebook.swap_problems(registered, with_rest_in_sideboard(registered, played)))
    coming = min(registered["sideboard"])
    played["main"][coming] = played["main"].get(coming, 0) + 1
    assert rulebook.swap_problems(registered, with_rest_in_sideboard(registered, played)) == []
    played["main"][coming] = 9
    assert rulebook.swap_problems(registered, played) == [f"The registered list has too few copies of {coming}."]


def test_an_identity_goes_by_its_short_name_on_its_own_side():
    rulebook, evolution = Rulebook("netrunner"), "Jinteki: Personal Evolution"
    assert rulebook.archetype_named(" personal  evolution ", "corp") == evolution
    assert rulebook.archetype_named(" personal  evolution ", "runner") == "personal evolution"
    assert [evolution in rulebook.archetype_choices(side) for side in ("corp", "runner", "")] == [True, False, True]
    assert rulebook.side_of({"identity": {evolution: 1}}) == "corp"


def test_a_decks_one_leader_names_the_archetype_that_its_list_would_get():
    rulebook = Rulebook("neuroscape")
    deck = next(iter(rulebook.ruleset.builtin_decks().values()))
    archetype = rulebook.new_decklist(deck).archetype
    assert rulebook.archetype_named(min(deck["mainframe"]).upper()) == archetype
    assert archetype in rulebook.archetype_choices()
    assert Rulebook("cyberpunk").archetype_choices() == []


def test_a_game_with_no_engine_takes_any_cards_and_one_query(django_assert_num_queries):
    rulebook = Rulebook("other")
    with django_assert_num_queries(1):
        deck = rulebook.read_deck("4 bolt\n4 Anchor\nSideboard\n1 Wall").deck
        assert (rulebook.cards, rulebook.side_of(deck), rulebook.archetype_named(" Big  Red ")) == (None, "", "Big Red")
    assert rulebook.in_sections(rulebook.new_decklist(deck))[0] == ("main", 8, [("Anchor", 4), ("bolt", 4)])
    assert rulebook.swap_problems(deck, {"main": {"bolt": 4}}) == ["The deck has 4 cards, and was registered with 8."]
