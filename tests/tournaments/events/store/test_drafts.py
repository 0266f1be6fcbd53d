"""Draft and sealed: seats, clocks, and rounds inside the pod."""

from collections import Counter

import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import bring_in, take_out
from tests.tournaments.events.test_freshness import Room
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.queries.seating import pods_of
from tournaments.events.services.entries import roster, seating
from tournaments.events.services.rounds import clock, edit_tables
from tournaments.events.services.setup.events import copy_event

pytestmark = pytest.mark.django_db


def seat(floor, **options):
    seating.seat_pods(actor=floor.staff, event=floor.event, **options)
    return [len(pod.entries) for pod in pods_of(floor.event)]


def seats_at(table):
    return [(line.entry.pod, line.entry.seat) for line in table.sheet.lines]


def test_pairing_seats_the_pods_and_every_round_stays_inside_them():
    floor, met = Floor(14, "draft"), Counter()
    for number in (1, 2, 3):
        for table in floor.play_round():
            (pod, one), (other_pod, other) = seats_at(table)
            assert pod == other_pod
            assert number > 1 or other - one == {1: 4, 2: 3}[pod]
            met[frozenset(table.sheet.entry_ids)] += 1
    assert list(met.values()) == [1] * 21
    assert (floor.event.main_stage.planned_rounds, floor.event.cut_size) == (3, 0)


def test_a_drop_leaves_a_bye_in_its_own_pod_and_a_late_entry_fills_that():
    floor = Floor(12, "draft")
    floor.play_round()
    gone = floor.entry(1)
    roster.drop_entry(actor=floor.staff, entry=gone)
    floor.play_round()
    assert floor.event.rounds.last().matches.get(table=None).participants.get().entry.pod == gone.pod
    floor.add("Late")
    assert (len(floor.start_round()), floor.entry(13).pod, floor.entry(13).seat) == (6, gone.pod, 7)


def test_seating_drops_the_absent_closes_sign_up_and_asks_before_it_is_drawn_again():
    floor = Floor(1, "draft", check_in=True)
    floor.add(*"ABCDEFGH", checked_in=True)
    with pytest.raises(Unconfirmed, match="will be dropped: Player 1"):
        seat(floor)
    assert seat(floor, confirmed=True) == [8]
    assert "closed" in roster.why_no_sign_up(floor.event)
    floor.add(*"IJKL", checked_in=True)
    assert seat(floor) == [12]
    with pytest.raises(Unconfirmed, match="have seen their seats"):
        seat(floor, again=True)
    assert seat(floor, again=True, confirmed=True) == [6, 6]
    floor.draft()
    with pytest.raises(Refused, match="Round 1 is paired"):
        seat(floor, again=True, confirmed=True)


def test_a_latecomer_takes_the_seat_of_somebody_who_left_before_the_draft():
    floor = Floor(8, "draft")
    seat(floor)
    roster.drop_entry(actor=floor.staff, entry=floor.event.entries.get(seat=3))
    floor.add("Late")
    assert (seat(floor), floor.entry(8).seat) == ([8], 3)


def test_staff_are_warned_of_a_table_across_pods():
    floor = Floor(12, "draft")
    round, (one, other) = floor.draft(), (pod.entries[0].pk for pod in pods_of(floor.event))
    round.refresh_from_db()
    with pytest.raises(Unconfirmed, match="drafted in different pods"):
        edit_tables.swap_players(
            actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version, one=one, other=other
        )


def test_each_phone_follows_the_seats_and_both_clocks_until_round_1():
    floor = Floor(3, "draft", draft_minutes=40)
    room, staff = Room(floor), {"actor": floor.staff, "event": floor.event}
    for step, shown in (
        (lambda: seat(floor), "Pod 1, seat"),
        (lambda: seating.swap_seats(**staff, one=floor.entry(1).pk, other=floor.entry(2).pk), "on your left"),
        (lambda: clock.set_limited_clock(**staff, phase="drafting", running=False), "40:00"),
        (lambda: clock.set_limited_clock(**staff, phase="building", running=False), "25:00"),
        (lambda: roster.drop_entry(actor=floor.staff, entry=room.phones.pop() and floor.entry(3)), "Building decks"),
    ):
        step()
        del room.pages[len(room.phones) :]
        assert room.check() == len(room.phones)
        assert shown in room.pages[0].text
    assert all(words in floor.client().get(floor.url("projector/")).text for words in ("Pod 1", "Player 2", "25:00"))
    floor.start_round()
    assert "Building decks" not in floor.client().get(floor.url("projector/")).text
    with pytest.raises(Refused, match="Round 1 has begun"):
        clock.set_limited_clock(**staff, phase="building", running=True)


def test_sealed_has_seats_and_one_clock_and_is_paired_across_the_room():
    floor = Floor(24, "cyberpunk-sealed")
    assert seat(floor) == [8, 8, 8]
    with pytest.raises(Refused, match="no such clock"):
        clock.set_limited_clock(actor=floor.staff, event=floor.event, phase="drafting", running=True)
    clock.set_limited_clock(actor=floor.staff, event=floor.event, phase="building", running=True)
    assert any(len({pod for pod, _ in seats_at(table)}) == 2 for table in floor.start_round())


def test_an_impossible_pod_size_is_refused_and_the_form_keeps_what_was_typed():
    floor = Floor(0, "draft")
    client = floor.client(floor.staff)
    shown = {field.name: field.value() for field in client.get(floor.url("settings/")).context["form"]}
    typed = {name: value for name, value in shown.items() if value is not None} | {"pod_size": 3, "venue": "Attic"}
    page = client.post(floor.url("settings/"), typed | {"time_zone": "Mars/Olympus"})
    assert all(words in page.text for words in ("equal to 6", "know the time zone “Mars/Olympus”", 'value="Attic"'))
    with pytest.raises(Refused, match="Swiss inside each pod"):
        floor.set(kind="round-robin")
    with pytest.raises(PermissionDenied):
        seating.seat_pods(actor=floor.hire("judge"), event=floor.event)


def test_a_format_called_draft_is_drafted_and_a_copy_keeps_what_its_source_chose():
    floor = Floor(0, "lorcana")
    floor.set(format="Draft")
    assert floor.event.limited == "draft"
    floor.set(limited="no")
    assert copy_event(user=floor.user, source=floor.event, name="Next").limited == "no"


def test_an_archive_keeps_the_seats_and_goes_on_inside_the_pods():
    floor = Floor(12, "draft")
    floor.play_round()
    moved = bring_in(take_out(floor.event, "archive"))
    seats = [list(event.entries.values_list("name", "pod", "seat")) for event in (floor.event, moved)]
    assert (seats[1], moved.limited) == (seats[0], "draft")
