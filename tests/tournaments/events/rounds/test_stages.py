"""Cuts, a second day, round robins and the options of a Swiss, as the site runs them."""

from itertools import combinations

import pytest

from tests.tournaments.events.floor import Floor
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.models import Match, Participant
from tournaments.events.queries.standings import cut_is_finished, final_places
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import edit_tables, pairing

pytestmark = pytest.mark.django_db


def seated(round):
    return [{line.entry_id for line in match.participants.all()} for match in round.matches.all()]


def play_cut(floor, stage, pick=min):
    while not cut_is_finished(stage):
        for table in floor.start_round():
            table.win(pick(table.sheet.entry_ids, key=stage.seeds.index))


@pytest.mark.parametrize(
    ("kind", "size", "options", "matches"),
    [("single", 6, {}, 5), ("reseeded", 5, {}, 4), ("single", 4, {"third_place": True}, 4), ("double", 8, {}, 14)],
)
def test_a_cut_runs_to_its_champion_and_the_rest_are_placed_by_the_swiss(kind, size, options, matches):
    floor = Floor(players=10, preset="other")
    floor.play_round()
    swiss = [row.player for row in floor.standings()]
    stage = floor.cut(size, kind, **options)
    play_cut(floor, stage)
    assert Match.objects.filter(round__stage=stage).count() == matches
    assert [place.entry_id for place in final_places(floor.event)] == swiss
    floor.finish()
    assert floor.client().get(floor.url()).context["champion"] == floor.event.entries.get(pk=swiss[0]).name
    boxes = [
        box
        for columns in floor.client().get(floor.url("cut/")).context["parts"].values()
        for c in columns
        for box in c.boxes
    ]
    assert sum(box.match is not None for box in boxes) == matches


def test_final_places_come_from_the_cut_before_the_swiss():
    floor = Floor(players=6, preset="other")
    floor.play_round()
    stage = floor.cut(4)
    play_cut(floor, stage, pick=max)
    assert [place.entry_id for place in final_places(floor.event)][:4] == [stage.seeds[n] for n in (3, 2, 0, 1)]


def test_in_a_cut_the_higher_seed_chooses_and_a_match_needs_a_winner():
    floor = Floor(preset="other")
    stage = floor.cut(2)
    (table,) = floor.start_round()
    assert table.sheet.chooser.pk == stage.seeds[0]
    with pytest.raises(Refused, match="needs a winner"):
        table.enter(1, 1)


def test_with_sides_a_tied_game_of_the_cut_goes_to_the_higher_seed():
    floor = Floor(preset="netrunner")
    stage = floor.cut(2)
    floor.start_round()[0].enter(0, 0, draws=1)
    assert cut_is_finished(stage)
    assert final_places(floor.event)[0].entry_id == stage.seeds[0]


def test_a_score_of_the_cut_is_corrected_but_not_its_winner_once_the_next_round_hangs_on_it():
    floor = Floor(players=4, preset="other")
    floor.cut(4)
    semifinal = floor.play_round()[0]
    floor.start_round()
    semifinal.enter(2, 1)
    with pytest.raises(Refused, match="Take back the rounds after 1"):
        semifinal.enter(1, 2)
    assert semifinal.sheet.score.wins == (2, 1)


@pytest.mark.parametrize(("size", "kind", "cause"), [(8, "single", "too few"), (3, "double", "4, 8 or 16")])
def test_an_impossible_cut_is_refused(size, kind, cause):
    with pytest.raises(Refused, match=cause):
        Floor(players=6).cut(size, kind)


def test_day_two_is_for_those_on_its_line():
    floor = Floor(players=8, preset="other", day_one_rounds=2, day_two_points=3)
    for _ in range(2):
        floor.play_round()
    through = {row.player for row in floor.standings() if row.points >= 3}
    round = floor.draft()
    assert set().union(*seated(round)) == through
    assert len(through) == 6
    floor.publish(round)
    out = floor.player(floor.standings()[-1].player)
    assert "You have no match in round 3" in floor.client(out).get(floor.url("me/")).text


def test_in_a_round_robin_everyone_meets_everyone_once():
    floor = Floor(players=5, preset="other", kind="round-robin")
    met = [frozenset(table.sheet.entry_ids) for _ in range(5) for table in floor.play_round()]
    assert sorted(map(sorted, met)) == sorted(map(sorted, combinations([row.player for row in floor.standings()], 2)))
    assert floor.event.stages.get().planned_rounds == 5
    with pytest.raises(Refused, match="round robin is over"):
        floor.draft()


def test_rounds_and_cut_are_suggested_from_attendance_and_can_be_changed():
    floor = Floor(players=17)
    floor.start_round()
    assert (floor.event.stages.get().planned_rounds, floor.event.cut_size) == (5, 8)
    floor.set(planned_rounds=4, cut_size=4)
    assert floor.client(floor.staff).get(floor.url()).context["progress"].cut_size == 4


def test_groups_are_kept_apart_and_a_fixed_table_is_kept():
    floor = Floor(players=4, preset="other", apart_rounds=1)
    for number, group in enumerate(["Club", "club", "Family", "Family"], 1):
        roster.change_entry(actor=floor.staff, entry=floor.entry(number), group=group)
    roster.change_entry(actor=floor.staff, entry=floor.entry(1), fixed_table=12)
    round = floor.draft()
    for _ in range(8):
        round.refresh_from_db()
        pairing.pair_again(actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version)
        assert {floor.entry(1).pk, floor.entry(2).pk} not in seated(round)
        assert round.matches.get(participants__entry=floor.entry(1)).table == 12


def test_the_last_round_can_go_down_the_standings():
    floor = Floor(players=8, preset="other", planned_rounds=2, last_round_down=True)
    floor.play_round()
    order = [row.player for row in floor.standings()]
    assert sorted(map(sorted, seated(floor.draft()))) == sorted(sorted(order[n : n + 2]) for n in range(0, 8, 2))


def test_a_draft_says_which_rematches_it_could_not_avoid():
    floor = Floor(players=2, preset="other")
    floor.play_round()
    floor.draft()
    assert "met in round 1" in floor.client(floor.staff).get(floor.url("rounds/")).text


def change(service, floor, round, one, other, **options):
    round.refresh_from_db()
    service(
        actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version, one=one, other=other, **options
    )


def test_players_are_swapped_or_paired_by_hand_and_a_new_draw_keeps_that():
    floor = Floor(players=7, preset="other")
    round = floor.draft()
    (a, b), (c, d), _, (rester,) = map(sorted, seated(round))
    change(edit_tables.swap_players, floor, round, b, rester)
    assert {a, rester} in seated(round)
    assert {b} in seated(round)
    change(edit_tables.pair_by_hand, floor, round, a, c)
    assert {rester, d} in seated(round)
    round.refresh_from_db()
    pairing.pair_again(actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version)
    assert {a, c} in seated(round)
    assert Participant.objects.count() == 7


def test_a_change_by_hand_first_says_what_it_would_break():
    floor = Floor(players=4, preset="other")
    old = floor.play_round()[0].sheet.entry_ids
    round = floor.draft()
    floor.publish(round)[0].enter(2, 0)
    before = seated(round)
    with pytest.raises(Unconfirmed, match=r"recorded at table 1 will be deleted.*met in round 1"):
        change(edit_tables.pair_by_hand, floor, round, *old)
    assert seated(round) == before
    change(edit_tables.pair_by_hand, floor, round, *old, confirmed=True)
    assert set(old) in seated(round)


def test_a_draft_changed_by_somebody_else_is_not_published_unseen():
    floor = Floor(players=4, preset="other")
    round = floor.draft()
    round.refresh_from_db()
    pairing.pair_again(actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version)
    with pytest.raises(Stale):
        pairing.publish_round(actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version)


def test_a_published_round_is_taken_back_after_a_warning(table):
    floor, address = table.floor, table.floor.url(f"rounds/id/{table.match.round_id}/take-back/")
    table.enter(2, 1)
    client = floor.client(floor.staff)
    assert "The results at these tables will be deleted: 1" in client.post(address).text
    assert table.match.counts
    client.post(address, {"confirmed": ""})
    assert not floor.event.rounds.exists()
    assert f"{table.first.name} 2, {table.second.name} 1" in floor.trail()[0].old


@pytest.mark.parametrize(("missed", "record"), [("nothing", (0, 0)), ("losses", (0, 1)), ("byes", (3, 0))])
def test_a_late_entry_gets_what_staff_choose_for_the_rounds_missed(missed, record):
    floor = Floor(players=3, preset="other")
    floor.play_round()
    (late,) = floor.add("Latecomer", missed=missed)
    row = next(row for row in floor.standings() if row.player == late.pk)
    assert (row.points, row.losses) == record
    assert late.pk in set().union(*seated(floor.draft()))


def test_a_late_entry_can_play_whoever_has_the_bye():
    floor = Floor(players=3, preset="other")
    round = floor.draft()
    floor.publish(round)
    (late,), (rester,) = floor.add("Latecomer"), seated(round)[-1]
    change(edit_tables.pair_by_hand, floor, round, late.pk, rester, confirmed=True)
    assert [len(table) for table in seated(round)] == [2, 2]


def test_a_champion_who_drops_is_still_the_champion():
    floor = Floor(players=4, preset="other")
    stage = floor.cut(4)
    play_cut(floor, stage)
    roster.drop_entry(actor=floor.staff, entry=floor.event.entries.get(pk=stage.seeds[0]))
    assert [place.entry_id for place in final_places(floor.event)] == stage.seeds


def test_a_final_won_by_forfeit_is_stored_so_that_nothing_later_changes_it():
    floor = Floor(preset="other")
    stage = floor.cut(2)
    leaver, champion = (floor.event.entries.get(pk=seed) for seed in stage.seeds)
    round = floor.draft()
    roster.drop_entry(actor=floor.staff, entry=leaver)
    assert not cut_is_finished(stage)
    floor.publish(round)
    floor.finish()
    with pytest.raises(Refused, match="event is over"):
        roster.drop_entry(actor=floor.staff, entry=champion)
    assert final_places(floor.event)[0].entry_id == champion.pk


def test_the_round_that_seeded_a_cut_is_not_taken_back_under_it():
    floor = Floor(players=4, preset="other")
    round_id = floor.play_round()[0].match.round_id
    floor.cut(2)
    with pytest.raises(Refused, match="Discard the cut first"):
        pairing.take_back_round(actor=floor.staff, event=floor.event, round_id=round_id, confirmed=True)
