"""Stepping a live game: hidden cards, responses, teams and interrupts."""

from collections import Counter
from random import Random

import msgspec
import pytest

from engine import Illegal, Table, View, new_header
from engine.core.play.bots import deal, greedy_bot, play_out, random_bot
from engine.core.play.questions import Chance, Luck, Outcome
from engine.core.play.setup import Trial
from tests.engine.logs import check

HAND = ["Raid", "Pit", "Veto", "Scout"]


def draw(table, *names):
    for name in names:
        table.apply(Luck(table.question.kind, table.question.seat, name))


def seated(rules, seats=2, **options):
    """Every seat has kept the same hand, and seat 0 has drawn a Hoard and is to move."""
    table = Table(rules, new_header(rules, [rules.builtin_decks()["raiders"]] * seats, options=options))
    for seat in range(seats):
        draw(table, *HAND)
        table.answer(seat, ["keep"])
    draw(table, "Hoard")
    return table


def names(table, viewer, zone, owner):
    return [card.name for card in table.view(viewer).cards(zone, owner)]


def test_only_its_owner_sees_a_hand_and_only_the_seat_asked_sees_options(skirmish):
    table = seated(skirmish)
    assert names(table, 0, "hand", 0) == ["Hoard", "Pit", "Raid", "Scout", "Veto"]
    assert names(table, 1, "hand", 0) == names(table, None, "hand", 0) == [None] * 5
    assert table.view(0).options == [("pass",), *(("play", name) for name in ("Hoard", "Pit", "Raid", "Scout"))]
    assert (table.view(1).options, table.view(1).prompt, table.view(1).waiting_for) == ([], "", 0)
    assert [table.narration[-1].told_to(seat) for seat in (0, 1, None)] == [
        "Player 1 draws Hoard.",
        *["Player 1 draws a card."] * 2,
    ]
    assert table.view(None, show_all=True).cards("hand", 1)[0].name == "Pit"
    assert msgspec.json.decode(msgspec.json.encode(table.view(0)), type=View) == table.view(0)


def test_a_face_down_card_goes_by_its_place_and_is_numbered_over_all_seats_when_it_turns_up(skirmish):
    table = seated(skirmish)
    table.answer(0, ["play", "Pit"])
    assert names(table, 0, "field", 0)[1] == "Pit"
    trap = table.view(1).cards("field", 0)[1]
    assert (trap.ref, trap.name, trap.summary, trap.numbers) == ("field:0:2", None, "", {})
    draw(table, "Raid")
    table.answer(1, ["play", "Pit"])
    draw(table, "Raid")
    table.answer(0, ["pass"])
    draw(table, "Raid")
    table.answer(1, ["spring", "field:1:2"])
    draw(table, "Raid")
    table.answer(0, ["spring", "field:0:2"])
    assert [table.view(None).cards("field", seat)[1].ref for seat in (1, 0)] == ["Pit#1", "Pit#2"]


def test_rivals_but_not_teammates_respond_on_anothers_turn(skirmish):
    table = seated(skirmish, 4, teams=True)
    table.answer(0, ["play", "Hoard"])
    table.answer(1, ["allow"])
    assert (table.view(3).active, table.view(3).options) == (0, [("allow",), ("play", "Veto")])
    table.answer(3, ["play", "Veto"])
    assert table.view(None).seats[0].counters == {"points": 0}
    assert [seat.team for seat in table.header.seats] == [0, 1, 0, 1]


def test_a_refused_step_changes_nothing(skirmish):
    table = seated(skirmish)
    table.answer(0, ["play", "Raid"])
    before = table.view(None, show_all=True), table.log()
    for seat, option in [(0, ["allow"]), (1, ["pass"]), (True, ["allow"]), (1, [["allow"]]), (1, []), (1, None)]:
        with pytest.raises(Illegal):
            table.answer(seat, option)
    for kind, seat in [("concede", 2), ("concede", None), ("concede", -1), ("time", 0), ("undo", 0)]:
        with pytest.raises(Illegal):
            table.interrupt(kind, seat)
    assert (table.view(None, show_all=True), table.log()) == before


def test_a_concession_ends_a_duel_even_while_a_die_is_in_the_air(skirmish):
    table = seated(skirmish)
    table.answer(0, ["play", "Raid"])
    table.answer(1, ["allow"])
    assert table.question.kind == "d6"
    table.interrupt("concede", 0)
    assert (table.question, table.outcome) == (None, Outcome(1, "concession"))
    assert check(skirmish, table.log()).winner == 1


def test_in_a_free_for_all_a_concession_leaves_or_withdraws_the_pending_question(skirmish):
    table = seated(skirmish, 4)
    table.answer(0, ["play", "Raid"])
    table.interrupt("concede", 2)
    assert table.question.seat == 1
    table.interrupt("forfeit", 1)
    assert table.view(3).options == [("allow",), ("play", "Veto")]
    with pytest.raises(Illegal, match="already left"):
        table.interrupt("concede", 1)
    table.interrupt("concede", 0)
    found = check(skirmish, table.log())
    assert (found.verdict, found.winner, found.reason) == ("verified", 3, "concession")


def test_a_team_plays_on_until_its_last_member_concedes(skirmish):
    table = seated(skirmish, 4, teams=True)
    table.interrupt("concede", 0)
    assert isinstance(table.question, Chance)
    table.interrupt("concede", 2)
    assert table.outcome == Outcome((1, 3), "concession")


def test_the_last_turn_goes_on_after_time(skirmish):
    table = seated(skirmish)
    table.interrupt("time")
    assert b'{"interrupt": "time", "seat": null}' in table.log()
    table.answer(0, ["pass"])
    found = check(skirmish, table.log())
    assert (found.verdict, found.winner, found.reason) == ("verified", None, "time")


def test_facts_tell_the_kept_hand_from_draws_and_searches(skirmish):
    table = Table(skirmish, new_header(skirmish, [skirmish.builtin_decks()["raiders"]] * 2, chooser=1))
    draw(table, *HAND)
    table.answer(0, ["keep"])
    draw(table, "Raid", "Raid", "Raid", "Pit")
    table.answer(1, ["mulligan"])
    draw(table, "Scout", "Scout", "Veto", "Raid", "Hoard")
    table.answer(1, ["play", "Scout"])
    table.answer(0, ["allow"])
    draw(table, "Snare", "Pit", "Pit")
    table.answer(1, ["take", "Snare"])
    table.interrupt("concede", 0)
    second, first = table.facts()
    assert (first.opening, first.drawn, first.searched) == (
        {"Raid": 1, "Scout": 2, "Veto": 1},
        {"Hoard": 1},
        {"Snare": 1},
    )
    assert (first.played, first.mulligans, first.went_first, first.turns) == ([("Scout", 1)], 1, True, 1)
    assert (second.drawn, second.mulligans, second.went_first) == ({}, 0, False)
    assert (first.deck["Ace: Night's Edge"], sum(first.deck.values())) == (1, 15)
    # The hand sent back counts: Raid came three times in four draws, and then once in five.
    chances = [3 / 14, 2 / 13, 1 / 12, 0, 3 / 14, 3 / 13, 3 / 12, 3 / 11, 2 / 10]
    assert first.impact["Raid"] == pytest.approx((4 - sum(chances), sum(p * (1 - p) for p in chances)))


def test_m_averages_nothing_and_varies_by_v_even_when_seats_mulligan_for_a_card(skirmish):
    def wants_a_raid(table, decision, rng):
        if ("keep",) in decision.options:
            return ("keep",) if "Raid" in names(table, decision.seat, "hand", decision.seat) else ("mulligan",)
        return random_bot(table, decision, rng)

    rng, sums = Random(1), []
    for _ in range(600):
        table = Table(skirmish, new_header(skirmish, [skirmish.builtin_decks()["raiders"]] * 2), narrate=False)
        play_out(table, [wants_a_raid] * 2, rng)
        sums += [facts.impact["Raid"] for facts in table.facts()]
    variance = sum(v for _, v in sums)
    assert abs(sum(m for m, _ in sums)) < 3 * variance**0.5
    assert sum(m * m for m, _ in sums) == pytest.approx(variance, rel=0.15)


def test_the_greedy_bot_follows_its_games_scores_and_wins(skirmish):
    rng, winners = Random(1), Counter()
    for _ in range(60):
        table = Table(skirmish, deal(skirmish, Trial(), rng), narrate=False)
        play_out(table, [random_bot, greedy_bot], rng)
        winners[table.outcome.winner] += 1
    assert winners[1] > 1.5 * winners[0]
