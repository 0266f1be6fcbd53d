from collections import Counter
from random import Random

import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor
from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Match, Participant
from tournaments.events.queries.standings import swiss_standings
from tournaments.events.services.entries import roster as entries
from tournaments.events.services.rounds import pairing
from tournaments.events.services.setup import events

pytestmark = pytest.mark.django_db


def points(floor):
    entries = floor.event.entries.in_bulk()
    return {entries[row.player].name: row.points for row in swiss_standings(floor.event, list(entries.values())).rows}


def test_a_whole_event_has_no_rematch_and_no_second_bye():
    floor, rng = Floor(players=9), Random(1)
    for _ in range(5):
        for table in floor.start_round():
            table.enter(*rng.choice([(2, 0), (1, 2), (1, 1)]))
    meetings = Counter(frozenset(line.entry_id for line in match.participants.all()) for match in Match.objects.all())
    assert Counter(map(len, meetings)) == {2: 20, 1: 5}
    assert set(meetings.values()) == {1}


def test_a_bye_is_a_clean_win_once_it_is_published():
    floor = Floor(players=3, best_of=5)
    round = floor.draft()
    assert set(points(floor).values()) == {0}
    pairing.publish_round(actor=floor.staff, event=floor.event, round_id=round.pk)
    bye = Participant.objects.get(match__table=None)
    assert bye.wins == 3
    assert points(floor)[bye.entry.name] == 3


def test_only_confirmed_results_count(table):
    table.report(table.first, 2, 0)
    assert set(points(table.floor).values()) == {0}
    table.confirm(table.second)
    assert points(table.floor)[table.first.name] == 3


def test_the_next_round_waits_for_open_tables_and_names_them():
    floor = Floor(players=6)
    tables = floor.start_round()
    tables[1].enter(2, 0)
    tables[2].report(tables[2].first, 2, 0)
    for step in (floor.draft, floor.finish):
        with pytest.raises(Refused, match="Round 1 has no confirmed result at tables 1, 3"):
            step()
    assert floor.event.rounds.count() == 1


def test_asking_for_a_round_twice_pairs_it_once():
    floor = Floor(players=4)
    twice = [pairing.pair_round(actor=floor.staff, event=floor.event, number=1) for _ in range(2)]
    assert twice[0] == twice[1]
    assert Match.objects.count() == 2


def test_a_round_that_cannot_be_paired_leaves_nothing_behind():
    floor = Floor(players=1)
    with pytest.raises(Refused, match="at least two players"):
        floor.draft()
    assert not floor.event.rounds.exists()


def test_a_discarded_draft_cannot_be_published():
    floor = Floor(players=4)
    round = floor.draft()
    pairing.take_back_round(actor=floor.staff, event=floor.event, round_id=round.pk)
    with pytest.raises(Stale):
        pairing.publish_round(actor=floor.staff, event=floor.event, round_id=round.pk)


def test_a_dropped_player_stays_in_the_standings_and_is_not_paired():
    floor = Floor(players=4)
    leaver = floor.play_round()[0].first
    entries.drop_entry(actor=leaver, entry=leaver.member.entry)
    assert not floor.draft().matches.filter(participants__entry=leaver.entry_id).exists()
    assert points(floor)[leaver.name] == 3


def test_required_decklists_are_asked_for_by_name():
    floor = Floor(players=2, decks=True, decklists="required")
    floor.add("Latecomer")
    with pytest.raises(Refused, match=r"without one: Latecomer\.$"):
        floor.draft()
    assert floor.draft(confirmed=True).number == 1


def test_a_player_cannot_run_the_event():
    floor = Floor(players=2)
    player = Actor(member=floor.members()[0])
    with pytest.raises(PermissionDenied):
        pairing.pair_round(actor=player, event=floor.event, number=1)
    with pytest.raises(PermissionDenied):
        events.finish_event(actor=player, event=floor.event)
    with pytest.raises(PermissionDenied):
        entries.drop_entry(actor=player, entry=floor.members()[1].entry)


def test_events_of_one_name_get_different_addresses():
    assert [Floor().event.slug for _ in range(3)] == ["friday", "friday-2", "friday-3"]
