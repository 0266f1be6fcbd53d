"""What a channel hears as an event goes on."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.tournaments.events.floor import Floor
from tournaments.errors import Refused
from tournaments.events.models import Participant
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import deadlines, edit_tables, pairing
from tournaments.events.services.setup import events
from tournaments.notifications import services
from tournaments.notifications.models import Post


def hooked(discord, players=4, hook=None, **settings):
    floor = Floor(players=players, **settings)
    services.set_webhook(actor=floor.staff, event=floor.event, address=discord.address, **(hook or {}))
    return floor


def take_back(floor):
    pairing.take_back_round(actor=floor.staff, event=floor.event, round_id=floor.event.rounds.last().pk, confirmed=True)


def move_deadline(floor, **ahead):
    deadline = timezone.now() + timedelta(**ahead) if ahead else None
    deadlines.set_deadline(
        actor=floor.staff, event=floor.event, round_id=floor.event.rounds.last().pk, deadline=deadline
    )
    return deadline


def name(player):
    return player.member.name


def test_an_event_is_told_in_order_and_once(discord, work):
    floor = hooked(discord, players=3)
    draft = floor.draft()
    work()
    assert discord.posted == []
    [table] = floor.publish(draft)
    work()
    bye = Participant.objects.get(match__table=None).entry.name
    assert discord.posted[0].splitlines() == [
        "**Round 1 pairings · Friday**",
        f"Table 1: {name(table.first)} vs {name(table.second)}",
        f"Bye: {bye}",
        "Your match: <http://events.test/events/friday/me/>",
    ]
    table.report(table.first, 2, 0)
    work()
    assert len(discord.posted) == 1
    table.confirm(table.second)
    floor.play_round()
    work()
    floor.finish()
    work()
    assert discord.titles == ["Round 1 pairings", "Round 2 pairings", "Standings after round 2", "The event is over"]
    leader = floor.event.entries.get(pk=floor.standings()[0].player)
    assert f"\n1) {leader}: 6 points, 2–0–0\n" in discord.posted[2]
    assert f"**{leader}**" in discord.posted[3]


def test_standings_come_before_the_next_pairings(discord, work):
    floor = hooked(discord)
    first = floor.start_round()
    work()
    for table in first:
        table.enter(2, 0)
    floor.start_round()
    work()
    assert discord.titles == ["Round 1 pairings", "Standings after round 1", "Round 2 pairings"]


def test_a_cut_has_pairings_and_then_final_places(discord, work):
    floor = hooked(discord, hook={"pairings": False})
    floor.play_round()
    floor.cut(2)
    [final] = floor.start_round()
    work()
    final.win(final.second.entry_id)
    work()
    floor.finish()
    work()
    assert discord.titles == ["Standings after round 1", "Final standings"]
    assert f"\n1) {name(final.second)}:" in discord.posted[1]


def test_a_new_webhook_hears_no_old_round_unless_asked(discord, work):
    floor = Floor(players=4)
    floor.play_round()
    current = floor.start_round()
    services.set_webhook(actor=floor.staff, event=floor.event, address=discord.address)
    work()
    assert discord.posted == []
    for _ in range(2):
        services.post_now(actor=floor.staff, event=floor.event, kind="pairings")
    for table in current:
        table.enter(2, 0)
    work()
    assert discord.titles == ["Round 2 pairings", "Standings after round 2"]
    with pytest.raises(Refused, match="no such message"):
        services.post_now(actor=floor.staff, event=floor.event, kind="reminder")


def test_what_was_switched_off_is_not_made_up_for(discord, work):
    floor = hooked(discord, hook={"pairings": False, "standings": False})
    floor.play_round()
    work()
    services.set_webhook(actor=floor.staff, event=floor.event)
    floor.start_round()
    work()
    assert discord.titles == ["Round 2 pairings"]


@pytest.mark.parametrize("at_once", [False, True])
def test_a_round_that_is_taken_back_is_called_off_and_told_anew(discord, work, at_once):
    floor = hooked(discord)
    for _ in range(2):
        floor.play_round()
        work()
    discord.posted.clear()
    take_back(floor)
    if not at_once:
        work()
    again = floor.start_round()
    work()
    for table in again:
        table.enter(2, 0)
    work()
    assert discord.titles == ["Round 2 was taken back", "Round 2 pairings", "Standings after round 2"]


def test_a_round_that_nobody_heard_of_goes_quietly(discord, work, later):
    floor = hooked(discord)
    discord.script = [(503, None, {})]
    floor.start_round()
    work()
    take_back(floor)
    later(minutes=1)
    work()
    assert discord.posted == []
    assert Post.objects.get().status == "withdrawn"


def test_only_the_changed_tables_are_told_again(discord, work):
    floor = hooked(discord, players=6)
    one, other, untouched = floor.start_round()
    work()
    round, swap = floor.event.rounds.get(), {"one": one.first.entry_id, "other": other.first.entry_id}
    edit_tables.swap_players(
        actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version, confirmed=True, **swap
    )
    work()
    assert discord.titles == ["Round 1 pairings", "Round 1: changed tables"]
    assert f"{name(other.first)} vs {name(one.second)}" in discord.posted[1]
    assert name(untouched.first) not in discord.posted[1]


def test_a_correction_updates_the_standings_and_a_drop_does_not(discord, work):
    floor = hooked(discord, hook={"pairings": False})
    table, _ = floor.play_round()
    work()
    roster.drop_entry(actor=floor.staff, entry=table.second.member.entry)
    work()
    assert len(discord.posted) == 1
    table.enter(0, 2)
    work()
    assert discord.titles == ["Standings after round 1", "Standings after round 1, updated"]


def test_reopening_and_ending_again_says_nothing_new(discord, work):
    floor = hooked(discord)
    floor.play_round()
    floor.finish()
    work()
    events.reopen_event(actor=floor.staff, event=floor.event)
    work()
    floor.finish()
    work()
    assert discord.titles == ["Final standings"]


def test_a_reminder_names_the_unplayed_matches_once(discord, work, later):
    floor = hooked(discord, players=6, round_days=7)
    played, reported, unplayed = floor.start_round()
    work()
    deadline = floor.event.rounds.get().deadline
    assert f"Play by <t:{int(deadline.timestamp())}:F>" in discord.posted[0]
    played.enter(2, 0)
    reported.report(reported.first, 2, 1)
    later(seconds=(deadline - timezone.now()).total_seconds() - 25 * 3600)
    work()
    assert len(discord.posted) == 1
    for _ in range(2):
        later(hours=2)
        work()
        floor.add(f"Latecomer {len(floor.members())}")
    assert [title for title in discord.titles if "reminder" in title] == ["Round 1 reminder"]
    assert "1 match has no result yet" in discord.posted[1]
    assert [name(table.first) in discord.posted[1] for table in (played, reported, unplayed)] == [False, False, True]


def test_an_extended_match_is_reminded_of_its_own_deadline(discord, work, later):
    floor = hooked(discord, round_days=7, hook={"pairings": False})
    usual, extended = floor.start_round()
    deadline = floor.event.rounds.get().deadline
    deadlines.extend_deadline(actor=floor.staff, match=extended.match, deadline=deadline + timedelta(days=3))
    later(seconds=(deadline - timezone.now()).total_seconds() - 3600)
    work()
    later(days=3)
    work()
    assert [(name(usual.first) in each, name(extended.first) in each) for each in discord.posted] == [
        (True, False),
        (False, True),
    ]
    assert f"<t:{int(extended.match.due.timestamp())}:F>" in discord.posted[1]


def test_a_moved_deadline_is_told_and_earns_a_new_reminder(discord, work, later):
    floor = hooked(discord, round_days=7)
    floor.start_round()
    move_deadline(floor, hours=10)
    work()
    assert discord.titles == ["Round 1 pairings"], "a short round's reminder waits for half time"
    later(hours=6)
    work()
    deadline = move_deadline(floor, days=4)
    work()
    later(days=3, hours=1)
    work()
    assert discord.titles[1:] == ["Round 1 reminder", "Round 1 has a new deadline", "Round 1 reminder"]
    assert f"<t:{int(deadline.timestamp())}:F>" in discord.posted[2]


def test_no_reminder_comes_after_its_deadline(discord, work, later):
    floor = hooked(discord, round_days=7, hook={"pairings": False})
    floor.start_round()
    work()
    later(days=10)
    work()
    assert discord.posted == []
