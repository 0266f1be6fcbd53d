"""What follows the call of time, and the set-up of a best-of-one or a sealed game."""

from random import Random

import pytest

import engine
from engine.core.play.bots import play_out, random_bot
from tests.engine.games.cyberpunk.scene import dice, extra, scene, side

RULES = engine.ruleset("cyberpunk")


def timed_out(mine, theirs, *, elimination):
    """Time is called in seat 0's turn, and the last turn, which is theirs too, has begun."""
    table = scene(mine, theirs, options={"elimination": elimination})
    table.table.interrupt("time")
    table.do("pass")
    if table.offers("roll"):
        table.do(*table.options[0])
    table.do("pass")
    assert table.outcome is None
    return table


def starters(format=None, **options):
    return engine.new_header(RULES, list(RULES.builtin_decks().values())[:2], format=format, options=options, chooser=0)


@pytest.mark.parametrize(("elimination", "winner"), [(False, None), (True, 1)])
def test_a_lead_short_of_seven_gigs_is_a_draw_in_swiss_and_wins_in_elimination(elimination, winner):
    table = timed_out(side(gigs=dice(20)), side(gigs=dice(1, 1)), elimination=elimination)
    table.do("pass")
    assert table.outcome == (winner, "time")


def test_a_level_elimination_game_goes_on_until_a_steal_gives_a_lead():
    table = timed_out(side(gigs=dice(1), field=[extra("Thief")]), side(gigs=[(4, 1)]), elimination=True)
    table.then("pass", "pass", "attack Thief to gigs", "pass")
    assert (table.outcome, table.table.view(None).counters["Last turn"]) == (None, "The next lead in Gigs wins")
    table.then("steal d4")
    assert table.outcome == (0, "time")


def test_a_gig_rolled_in_gives_the_lead_too():
    table = timed_out(side(gigs=dice(1)), side(fixer=[4, 6]), elimination=True)
    table.then("pass", "roll d6")
    assert table.outcome == (1, "time")


def test_overtime_still_wins_at_once_during_the_last_turns():
    table = scene(side(gigs=[(4, 1)]), side(field=[extra("Thief")], gigs=dice(*[1] * 6)))
    table.then("pass", "pass", "pass")
    table.table.interrupt("time")
    table.attack("Thief", "gigs", "pass", "steal d4")
    assert table.outcome == (1, "overtime")


def test_the_round_end_is_logged_and_verifies_only_under_the_option_that_was_played():
    for seed in range(12):
        rng, table = Random(seed), engine.Table(RULES, starters(elimination=True))
        table.interrupt("time")
        play_out(table, [random_bot] * 2, rng)
        found = engine.verify(table.log())
        assert (found.verdict, found.reason, found.winner is None) == ("verified", "time", False)
        as_swiss = table.log().replace(b'"elimination": true', b'"elimination": false')
        assert engine.verify(as_swiss).verdict == "illegal"


@pytest.mark.parametrize("shown", [True, False])
def test_a_competitive_best_of_one_shows_the_legends_but_not_their_places(shown):
    table = engine.Table(RULES, starters(show_legends=shown))
    view = table.view(0)
    told = " ".join(remark.told_to(0) for remark in table.narration)
    assert ("V: Corporate Exile" in view.seats[1].counters.get("Legends", ""), "V: Corporate Exile" in told) == (
        shown,
        shown,
    )
    assert [legend.name for legend in view.cards("legends", 1)] == [None] * 3


@pytest.mark.parametrize("legends", [0, 1, 2, 3])
def test_in_sealed_each_missing_legend_is_an_eddie_in_the_first_turn_and_the_first_player_has_one_to_spend(legends):
    deck = RULES.builtin_decks("sealed")["starter-the-heist"]
    deck["legends"] = dict(list(deck["legends"].items())[:legends])
    table = engine.Table(RULES, engine.new_header(RULES, [deck, deck], format="sealed", chooser=0))

    def step(seat, *option):
        table.answer(seat, option)
        table.settle_chances(Random(0))

    def resources(seat):
        view = table.view(seat)
        eddies = next(zone.count for zone in view.zones if (zone.key, zone.seat) == ("eddies", seat))
        assert view.cards("eddies", seat) == []
        return eddies, view.seats[seat].counters["€$ to spend"]

    step(0, "go", "first")
    step(0, "keep")
    step(1, "keep")
    assert (resources(0), resources(1)) == ((3 - legends, 1), (0, legends))
    for seat in (0, 1):
        step(seat, "roll", "d4")
        step(seat, "pass")
    assert resources(0) == resources(1) == (3 - legends, 3)
