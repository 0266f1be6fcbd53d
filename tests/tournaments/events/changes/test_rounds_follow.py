"""Drafts, the plan and the cut, after something that they were worked out from has changed."""

import pytest

from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import Floor
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.models import Event, Participant
from tournaments.events.queries.standings import cut_is_finished, final_places
from tournaments.events.services.entries import roster
from tournaments.events.services.results import desk, judging, reports
from tournaments.events.services.rounds import cuts, pairing

pytestmark = pytest.mark.django_db


def drop(floor, *entry_ids):
    for entry_id in entry_ids:
        roster.drop_entry(actor=floor.staff, entry=floor.event.entries.get(pk=entry_id))


def seated(floor, number):
    return set(Participant.objects.filter(match__round__number=number).values_list("entry__name", flat=True))


def take_back(floor):
    pairing.take_back_round(actor=floor.staff, event=floor.event, round_id=floor.event.rounds.last().pk, confirmed=True)


def plan(floor):
    floor.event.refresh_from_db()
    return floor.event.main_stage.planned_rounds, floor.event.cut_size


@pytest.fixture
def outdated_draft():
    floor = Floor(4, "other")
    floor.draft()
    drop(floor, floor.entry(1).pk)
    floor.add("Late")
    return floor


def test_publishing_asks_after_a_drop_or_a_late_entry_and_offers_to_pair_again(outdated_draft):
    floor, round = outdated_draft, outdated_draft.event.rounds.get()
    client, form = floor.client(floor.staff), {"version": round.version}
    for tab in ("desk/", "players/", "rounds/"):
        assert "Late has no table." in client.get(floor.url(tab)).text
    asked = client.post(floor.url(f"rounds/id/{round.pk}/publish/"), form).text
    assert "Player 1 is paired, but is no longer playing." in asked
    again = floor.url(f"rounds/id/{round.pk}/again/")
    assert again in asked
    assert floor.event.rounds.get().published is None
    client.post(again, form)
    floor.publish(round)
    assert seated(floor, 1) == {"Player 2", "Player 3", "Player 4", "Late"}


@pytest.mark.parametrize(
    ("query", "body", "fourth"), [("", {"mend": True}, "Late"), ("?confirmed=true", None, "Player 1")]
)
def test_the_api_asks_too_and_then_mends_or_goes_ahead(outdated_draft, query, body, fourth):
    staff = Caller.at(outdated_draft, outdated_draft.staff)
    assert "Late has no table." in staff.get()["warnings"]
    assert "Late has no table." in staff.refusal(428, "POST", "rounds/1/publish")
    assert staff("POST", f"rounds/1/publish{query}", body)["published"]
    assert seated(outdated_draft, 1) == {"Player 2", "Player 3", "Player 4", fourth}


def test_a_rematch_or_a_corrected_result_is_told_and_stops_no_program_from_publishing():
    floor = Floor(2, "other")
    (table,) = floor.play_round()
    floor.draft()
    table.enter(0, 2)
    staff = Caller.at(floor, floor.staff)
    rematch, points = staff.get("rounds/2")["warnings"]
    assert ("met in round 1" in rematch, "Points or awarded byes have changed" in points) == (True, True)
    assert staff("POST", "rounds/2/publish")["published"]


@pytest.fixture
def corrected_cut():
    """A top 2 of four players, one of whom turns out to have lost."""
    floor = Floor(4, "other")
    table = floor.play_round()[0]
    floor.cut(2)
    assert Caller.at(floor, floor.staff).get()["warnings"] == []
    table.enter(0, 2)
    floor.winner, floor.loser = table.second.member.entry, table.first.member.entry
    return floor


def test_a_correction_that_changes_the_cut_is_told_everywhere_and_the_cut_can_be_reseeded(corrected_cut):
    floor = corrected_cut
    floor.draft()
    client, staff = floor.client(floor.staff), Caller.at(floor, floor.staff)
    told = f"{floor.winner} would be in, {floor.loser} would be out"
    for tab in ("", "rounds/", "players/", "desk/", "cut/"):
        assert told in client.get(floor.url(tab)).text
    assert told in staff.get()["warnings"][0]
    offered = staff.get("cut")["seeds_by_standings"]
    client.post(floor.url("cut/reseed/"), {"by_standings": ""})
    assert floor.event.cut.seeds == offered
    assert floor.winner.pk in offered
    assert (staff.get()["warnings"], staff.get()["next_step"]) == ([], "pair")


def test_a_cut_that_has_begun_can_only_be_kept(corrected_cut):
    floor, staff = corrected_cut, Caller.at(corrected_cut, corrected_cut.staff)
    floor.start_round()
    assert staff.get()["warnings"]
    with pytest.raises(Refused, match="Take its rounds back"):
        cuts.reseed_by_standings(actor=floor.staff, event=floor.event)
    staff("PUT", "cut/seeds", {"seeds": floor.event.cut.seeds})
    assert staff.get()["warnings"] == []


def test_a_disqualification_in_the_cut_moves_no_seed():
    floor = Floor(4, "other")
    seeds = floor.cut(4).seeds
    floor.start_round()
    entry = floor.event.entries.get(pk=seeds[0])
    judging.give_penalty(actor=floor.staff, entry=entry, level="disqualification", infraction="Cheating")
    page = floor.client(floor.staff).get(floor.url())
    assert {row.entry.pk: row.seed for row in page.context["rows"]} == dict(zip(seeds, (1, 2, 3, 4), strict=True))
    assert "since the cut was seeded" not in page.text


@pytest.mark.parametrize(
    ("chosen", "expected"), [({}, (6, 8)), ({"planned_rounds": 2}, (2, 8)), ({"cut_size": 2}, (6, 2))]
)
def test_the_plan_follows_attendance_unless_it_was_set(chosen, expected):
    floor = Floor(4, "other")
    floor.start_round()
    assert plan(floor) == (3, 0)
    floor.set(**chosen)
    floor.add(*(f"Late {number}" for number in range(60)))
    assert bool(Caller.at(floor, floor.staff).get()["warnings"]) == ("planned_rounds" not in chosen)
    take_back(floor)
    floor.publish(floor.draft())
    assert plan(floor) == expected


def test_a_late_entry_over_the_cap_gets_its_losses_when_admitted():
    floor = Floor(2, "other", cap=2)
    floor.play_round()
    (late,) = floor.add("Late", missed="losses")
    floor.play_round()
    staff = Caller.at(floor, floor.staff)
    for _ in range(2):
        staff("POST", f"entries/{late.pk}/admit")
        drop(floor, late.pk)
    row = next(row for row in floor.standings() if row.player == late.pk)
    assert (row.wins, row.losses, row.draws) == (0, 2, 0)
    lines = [match["participants"][0] for match in staff.items(f"matches?entry={late.pk}")]
    assert [(line["wins"], line["losses"]) for line in lines] == [(0, 2)] * 2


def no_show(table, entry_id):
    desk.record_no_show(actor=table.floor.staff, match=table.match, absent=entry_id, version=table.match.version)


@pytest.mark.parametrize("how", ["no-shows", "drops", "drops before the round", "double loss"])
def test_two_absent_semifinalists_both_lose(how):
    floor = Floor(4, "other")
    first, second, third, fourth = floor.cut(4).seeds
    if how == "drops before the round":
        drop(floor, first, fourth)
    absent, present = floor.start_round()
    for entry_id in {"no-shows": [first, fourth], "double loss": [None]}.get(how, ()):
        no_show(absent, entry_id)
    if how == "drops":
        drop(floor, first, fourth)
    present.win(third)
    assert absent.sheet.describe() == "Double loss"
    assert cut_is_finished(floor.event.cut)
    floor.finish()
    assert [place.entry_id for place in final_places(floor.event)] == [third, second, first, fourth]
    assert floor.client().get(floor.url("cut/")).text.count(">Bye<") == 1


def test_a_double_loss_is_refused_once_its_winner_has_played_on():
    floor = Floor(4, "other")
    floor.cut(4)
    semifinal = floor.play_round()[0]
    floor.start_round()
    with pytest.raises(Refused, match="later in the cut"):
        no_show(semifinal, None)


def test_there_is_no_champion_while_the_final_has_no_winner():
    floor = Floor(2, "other")
    floor.cut(2)
    (final,) = floor.play_round((0, 2))
    floor.finish()
    reports.take_back(actor=floor.staff, match=final.match, version=final.match.version)
    page = floor.client().get(floor.url())
    assert page.context["champion"] is None
    assert "The places are not final" in page.text
    no_show(final, None)
    assert floor.client().get(floor.url()).context["champion"] is None
    final.enter(1, 2)
    assert floor.client().get(floor.url()).context["champion"] == final.second.name


def test_a_round_robin_that_everyone_has_left_is_not_paired():
    floor = Floor(4, "other", kind="round-robin", cap=4)
    (waiting,) = floor.add("Waiting")
    floor.play_round()
    with pytest.raises(Refused, match="scheduled from round 1"):
        roster.readmit_entry(actor=floor.staff, entry=waiting)
    drop(floor, *floor.event.main_stage.seeds)
    with pytest.raises(Refused, match="at least two players"):
        floor.draft()
    assert Caller.at(floor, floor.staff).get()["next_step"] == "finish"


def test_a_round_robin_asks_before_it_leaves_out_a_newcomer():
    floor = Floor(3, "other", kind="round-robin")
    round = floor.draft()
    floor.add("Late")
    with pytest.raises(Unconfirmed, match="Late has no table"):
        floor.publish(round)


def test_six_players_play_five_rounds_with_no_rematch():
    floor = Floor(6, "other", planned_rounds=5)
    assert len({frozenset(table.sheet.entry_ids) for _ in range(5) for table in floor.play_round()}) == 15


@pytest.mark.parametrize(
    ("preset", "players", "size"), [("other-pods", 8, 4), ("other-pods", 3, 3), ("netrunner", 6, 6)]
)
def test_the_cut_form_can_be_sent_as_it_is_offered(preset, players, size):
    floor = Floor(players, preset)
    for table in floor.start_round():
        table.win(table.first.entry_id)
    client = floor.client(floor.staff)
    client.post(floor.url("cut/"), client.get(floor.url("cut/")).context["form"].initial)
    assert len(floor.event.cut.seeds) == size


def test_a_final_table_marks_its_winner():
    floor = Floor(4, "other-pods")
    floor.cut(4, "final-table")
    (table,) = floor.start_round()
    table.win(table.second.entry_id)
    assert f'{table.second.name} <span class="badge success">✓ Winner' in floor.client().get(floor.url("cut/")).text


def test_two_events_of_one_name_are_two_events_and_one_form_sent_twice_is_one():
    floor = Floor(0, "other")
    client, form = floor.client(floor.staff), {"name": "Twin", "preset": "other", "date": "2030-01-01"}
    form |= {"visibility": "public", "time_zone": "UTC"}
    for token in ("first page", "first page", "second page"):
        client.post("/events/new/", form | {"csrfmiddlewaretoken": token})
    assert Event.objects.filter(name="Twin").count() == 2
