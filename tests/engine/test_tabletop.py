"""Bags, and who knows which card."""

import pytest

from engine import new_header
from tests.engine.skirmish import Skirmish


@pytest.fixture
def game(skirmish):
    deck = {"captain": {"Duke": 1}, "main": {"Raid": 2, "Pit": 1, "Veto": 1, "Spy": 1}}
    return Skirmish(new_header(skirmish, [deck, deck]), skirmish.faces)


def run(part, *answers):
    """Answer each chance in turn, and give what each offered, with the verb's own result."""
    offered = []
    try:
        question = next(part)
        for answer in answers:
            offered.append((question.kind, list(question.outcomes)))
            assert answer in question.outcomes
            question = part.send(answer)
    except StopIteration as stop:
        if len(offered) == len(answers):
            return offered, stop.value
    pytest.fail(f"asked {offered}, with the answers {answers}")


def draw(game, name):
    offered, _ = run(game.draw(0, game.deck[0], game.hand[0]), name)
    return offered[0][1]


def known(pile, seat):
    return sorted(card.name for card in pile if card.known_to(seat))


def test_each_draw_takes_one_copy_out_of_the_bag(game):
    assert draw(game, "Raid") == ["Pit", "Raid", "Raid", "Spy", "Veto"]
    assert draw(game, "Raid") == ["Pit", "Raid", "Spy", "Veto"]
    assert draw(game, "Pit") == ["Pit", "Spy", "Veto"]


def test_a_card_moved_unseen_stays_tied_to_its_bag(game):
    [unseen] = game.deck[0].top(1)
    game.move(unseen, game.vault[0])
    assert len(draw(game, "Pit")) == 5
    assert run(game.turn_up(unseen), "Spy")[0] == [("look", ["Raid", "Raid", "Spy", "Veto"])]
    assert draw(game, "Veto") == ["Raid", "Raid", "Veto"]


def test_nobody_can_see_a_card_before_it_is_settled(game):
    with pytest.raises(RuntimeError, match="settled"):
        game.move(game.deck[0].cards[-1], game.hand[0])


def test_cards_looked_at_are_drawn_in_that_order_and_count_for_no_impact(game):
    run(game.look(1, game.deck[0].top(2)), "Spy", "Pit")
    assert (known(game.deck[0], 1), known(game.deck[0], 0)) == (["Pit", "Spy"], [])
    assert run(game.look(0, game.deck[0].top(2)))[0] == []
    assert [draw(game, "Spy"), draw(game, "Pit")] == [["Spy"], ["Pit"]]
    assert game.records[0].facts({}, went_first=True).impact == {}


def test_a_buried_group_comes_last_and_in_an_order_that_nobody_knows(game):
    _, seen = run(game.look(0, game.deck[0].top(2)), "Spy", "Pit")
    run(game.bury(seen, game.deck[0]))
    assert known(game.deck[0], 0) == []
    offered = [draw(game, name) for name in ("Raid", "Veto", "Raid", "Spy", "Pit")]
    assert offered == [["Raid", "Raid", "Veto"], ["Raid", "Veto"], ["Raid"], ["Pit", "Spy"], ["Pit"]]


def test_shuffling_merges_every_bag_and_what_was_known(game):
    draw(game, "Spy")
    game.move(game.hand[0].cards[0], game.deck[0], at=0)
    run(game.look(1, game.deck[0].top(1)), "Pit")
    run(game.shuffle(game.deck[0]))
    assert known(game.deck[0], 0) == known(game.deck[0], 1) == []
    assert draw(game, "Spy") == ["Pit", "Raid", "Raid", "Spy", "Veto"]


def test_a_card_that_left_unseen_cannot_turn_out_to_be_one_shuffled_in_later(game):
    draw(game, "Spy")
    game.move(game.deck[0].cards[-1], game.vault[0])
    assert run(game.shuffle(game.deck[0]))[0] == []
    game.move(game.hand[0].cards[0], game.deck[0])
    assert run(game.shuffle(game.deck[0]), "Pit")[0] == [("random", ["Pit", "Raid", "Raid", "Veto"])]
    assert known(game.vault[0], 0) == []
    assert draw(game, "Spy") == ["Raid", "Raid", "Spy", "Veto"]


def test_a_search_finds_only_what_is_still_in_the_pile(game):
    game.move(game.deck[0].cards[-1], game.vault[0])
    assert run(game.search(0, game.deck[0]), "Pit")[1] == ["Raid", "Spy", "Veto"]
    game.move(game.find(0, game.deck[0], "Raid"), game.hand[0])
    assert draw(game, "Raid") == ["Raid", "Spy", "Veto"]
    with pytest.raises(LookupError):
        game.find(0, game.deck[0], "Pit")


@pytest.mark.parametrize("leaves", [0, 1])
def test_a_rival_cannot_tell_whether_the_card_set_face_down_is_the_one_that_they_saw(game, leaves):
    draw(game, "Pit"), draw(game, "Spy")
    run(game.reveal(game.hand[0].cards[:1]))
    game.move(game.hand[0].cards[leaves], game.field[0], face_up=False)
    assert known(game.hand[0], 1) == []
    assert known(game.field[0], 1) == ["Duke"]
    assert len(known(game.field[0], 0)) == 2


@pytest.mark.parametrize("copy", [0, 1])
def test_showing_or_playing_a_copy_does_not_betray_a_second_one(game, copy):
    draw(game, "Raid"), draw(game, "Raid")
    hand = game.hand[0]
    run(game.look(1, hand.cards[:1]))
    run(game.reveal([hand.cards[copy]]))
    assert known(hand, 1) == ["Raid"]
    game.move(hand.cards[0], game.trash[0])
    assert (known(hand, 1), known(hand, None), known(hand, 0)) == ([], [], ["Raid"])


def test_a_card_that_comes_back_into_play_gets_a_new_number(game):
    card = game.field[0].cards[0]
    game.move(card, game.trash[0])
    assert game.ref(card) == "Duke"
    game.move(card, game.field[1])
    assert game.ref(card) == "Duke#3"
