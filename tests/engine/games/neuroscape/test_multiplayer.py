"""Teams and free-for-all."""

import pytest

import engine
from engine import Illegal
from engine.core.play.questions import Outcome
from engine.games.neuroscape.rules.model.traits import ELUSIVE
from tests.engine.games.neuroscape.scene import FOE, MATE, ME, OTHER_FOE, extra, opening, rule, scene, side

DECKS = list(engine.ruleset("neuroscape").builtin_decks().values())


def teams(*sides, **rest):
    return scene(*sides, *(side() for _ in range(4 - len(sides))), mode="teams", **rest)


def turn_order(t, turns):
    return [t.until("Deploy").asked] + [t.next_turn().asked for _ in range(turns - 1)]


@rule("NS-52", "NS-53", "NS-R68")
def test_teams_add_their_rolls_pick_a_lead_and_play_in_an_hourglass():
    t = opening(DECKS[:4], dice=[20, 1, 11, 11], mode="teams")
    assert ([seat.team for seat in t.table.header.seats], t.asked) == ([0, 1, 0, 1], 1)
    assert t.do("first").choices == [FOE, OTHER_FOE]
    assert turn_order(t.do(FOE), 4) == [1, 0, 3, 2]
    assert [len(t.hand(seat)) for seat in range(4)] == [7, 6, 7, 7]
    t = opening(DECKS[:4], dice=[20, 1, 11, 11], mode="teams").do("second")
    assert (t.asked, turn_order(t.do(MATE), 5)) == (0, [2, 3, 0, 1, 2])


@rule("NS-115", "NS-116", "NS-117", "NS-07")
def test_a_team_shares_one_pair_of_totals_and_wins_or_loses_together():
    t = teams(side(hand=["Overload Mk. II"] * 5, ram=15)).play("Overload", FOE).play("Overload", OTHER_FOE)
    assert [t.health(seat) for seat in range(4)] == [(20, 20), (20, 12)] * 2
    assert t.play("Overload", FOE).play("Overload", FOE).play("Overload", FOE).table.outcome == Outcome(
        (0, 2), "mainframe"
    )
    t = teams()
    t.table.interrupt("concede", 2)
    assert t.winner == (1, 3)


@rule("NS-98", "NS-102")
def test_only_opponents_are_attacked_and_a_teammate_may_block():
    t = teams(side(extra("Brute", 4)), side(), side("Admin"), side("Riot Police")).until("Declare an attacker")
    assert [option[2] for option in t.options[:-1]] == [FOE, OTHER_FOE]
    assert t.attack(("Brute", FOE)).until("Declare a blocker").asked == 3
    assert t.block("Riot").end_turn().health(1) == (20, 20)


def test_teammates_may_join_in_blocking_an_attacker_that_needs_two():
    def blocked(answer):
        t = teams(side(extra("Elusive", 4, 9, keywords=ELUSIVE)), side("Riot Police"), side(), side("Luna"))
        t.attack(("Elusive", FOE)).until("Declare a blocker").do("block", "Riot")
        assert t.asked == 3
        return t.do(answer)

    assert blocked("block").end_turn(("assign", 0)).health(1) == (20, 20)
    assert blocked("pass").end_turn().health(1) == (16, 20)


@rule("NS-R67")
def test_teammates_share_no_synergy_ram_or_hand_and_cannot_target_each_other():
    t = teams(
        side(hand=["Overload Mk. I", "Jabberwocky", "Admin"], ram=2, strict=True),
        side(),
        side("Coder", "Alice", hand=["Delete"]),
    )
    assert (t.choices, t.seen(0, "hand", 2)) == (["Admin"], [None])
    assert t.play("Admin").play("Overload").choices == ["Admin", "Alice, Dreamwalker", "Coder", ME, FOE, OTHER_FOE]


@rule("NS-R69")
def test_an_effect_on_each_player_hits_a_team_twice():
    t = teams(side("B.O.B.")).use("B.O.B.")
    assert (t.health(0), t.health(1)) == ((12, 12), (12, 12))


@rule("NS-R70")
def test_in_a_free_for_all_the_best_roll_picks_the_starter_and_play_goes_round():
    t = opening(DECKS[:4], dice=[18, 3, 18, 9, 2, 5], mode="free-for-all")
    assert (t.asked, len(t.options)) == (2, 4)
    assert turn_order(t.do(OTHER_FOE), 5) == [3, 0, 1, 2, 3]


@rule("NS-R70", "NS-R60")
def test_in_a_free_for_all_each_attacker_picks_a_player_who_alone_may_block_it():
    t = scene(side(extra("One"), extra("Two", 2)), side("Seer"), side("Riot Police")).attack(
        ("One", FOE), ("Two", MATE)
    )
    assert t.until("Declare a blocker").options == [("block", "Seer#1", "One#1"), ("pass",)]
    assert t.do("pass").options == [("block", "Riot Police#1", "Two#1"), ("pass",)]
    assert (t.end_turn().health(1), t.health(2)) == ((19, 20), (18, 20))


@rule("NS-R71", "NS-07")
def test_an_eliminated_players_cards_and_actions_leave_and_what_they_borrowed_returns():
    doomed = side(
        "Mind Delver", planted=["System Error"], environment=["Max Gainz"], hand=["Overload Mk. II"], health=(20, 2)
    )
    t = scene(
        side("Admin", hand=["Garbage Day", "Overload Mk. I"], planted=["Growing Unrest"]), doomed, side(health=(20, 4))
    )
    t.announce("Admin", verb="activate").use("Mind Delver", "Admin")
    t.announce("Garbage Day").announce("Overload", MATE).until("Respond", 0).play("Overload", FOE)
    assert ([each.name for each in t.game.persistents], t.arena(0), t.health(2)) == (["Admin"], ["Admin"], (20, 4))
    assert (t.bank(1), "Growing Unrest" in t.purged(0), t.table.outcome) == ((0, 0), True, None)
    assert turn_order(t, 3) == [0, 2, 0]
    t.table.interrupt("concede", 2)
    assert t.table.outcome == Outcome(0, "concession")


def test_a_free_for_all_goes_on_when_the_seat_being_asked_concedes():
    t = scene(side("Seer", hand=["Delete"]), side("Admin"), side()).announce("Delete")
    t.table.interrupt("concede", 0)
    assert (t.asked, t.prompt[:4], "Admin" in t, "Seer" in t) == (1, "Draw", True, False)
    with pytest.raises(Illegal, match="already out"):
        t.table.interrupt("forfeit", 0)


def test_a_bystanders_concession_takes_their_cards_out_of_the_options_at_once():
    t = scene(side(hand=["Delete"]), side("Admin"), side())
    assert t.offers("play")
    t.table.interrupt("concede", 1)
    assert (t.asked, t.options) == (0, [("pass",)])
