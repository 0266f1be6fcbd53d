"""Reminders of deadlines, and word of changed ones, by e-mail."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from tests.tournaments.events.floor import Floor
from tests.tournaments.notifications.mocks import link_in
from tests.tournaments.notifications.test_match_mail import address, with_addresses
from tournaments.accounts.emails import signed_path
from tournaments.accounts.models import User
from tournaments.events.services.rounds import deadlines
from tournaments.events.times import in_words
from tournaments.notifications import tasks
from tournaments.notifications.mail.outbox import prepare_emails


def league(mail, work, players=2):
    floor = with_addresses(Floor(players, "other", round_days=7, time_zone="Europe/Berlin"))
    tables = floor.start_round()
    work()
    mail.received.clear()
    return floor, *tables


def move(floor, table, deadline):
    deadlines.set_deadline(actor=floor.staff, event=floor.event, round_id=table.match.round_id, deadline=deadline)


def until(later, moment):
    later(seconds=(moment - timezone.now()).total_seconds())


def subjects(mail):
    return [message["Subject"].removeprefix("Round 1: ").removesuffix(" · Friday") for message in mail.received]


def test_an_unplayed_match_is_reminded_of_once_in_each_readers_zone(mail, work, later):
    floor, waiting, played = league(mail, work, players=4)
    User.objects.filter(email=address(waiting.first)).update(time_zone="Asia/Tokyo")
    played.enter(2, 0)
    due = waiting.match.due
    until(later, due - timedelta(hours=25))
    work()
    assert mail.received == []
    for _ in range(2):
        later(hours=2)
        work()
        tasks.prepare_notices(floor.event.pk)
    assert subjects(mail) == ["your match is due soon"] * 2
    for player, zone in (waiting.first, "Asia/Tokyo"), (waiting.second, "Europe/Berlin"):
        assert f"Play by {in_words(due, zone)}." in mail.to(address(player))[0].get_content()


def test_every_change_is_told_and_of_several_that_wait_only_the_last(mail, work, later):
    floor, table = league(mail, work)
    first = table.match.due
    for days in 1, 2:
        move(floor, table, first + timedelta(days=days))
        floor.event.refresh_from_db()
        prepare_emails(floor.event)
    work()
    for deadline in first, first + timedelta(days=2), None:
        move(floor, table, deadline)
        work()
    told = [message.get_content() for message in mail.to(address(table.first))]
    times = [in_words(first + timedelta(days=days), "Europe/Berlin") for days in (2, 0, 2)]
    assert all(words in message for words, message in zip([*times, "no longer has a deadline"], told, strict=True))


def test_an_extension_is_told_to_its_table_alone_and_stands_for_a_reminder_that_is_due(mail, work, later):
    floor, extended, other = league(mail, work, players=4)
    due = extended.match.due
    until(later, due - timedelta(hours=2))
    deadlines.extend_deadline(actor=floor.staff, match=extended.match, deadline=due + timedelta(hours=1))
    work()
    tasks.prepare_notices(floor.event.pk)
    work()
    assert sorted(subjects(mail)) == ["your deadline has changed"] * 2 + ["your match is due soon"] * 2
    assert "due soon" in mail.to(address(other.first))[0]["Subject"]


def test_the_link_at_the_foot_stops_them(mail, work, later):
    floor, table = league(mail, work)
    for days in 1, 2:
        move(floor, table, table.match.due + timedelta(days=days))
        work()
        Client().post(link_in(mail.to(address(table.first))[0], "stop"))
    assert [len(mail.to(address(player))) for player in table.players] == [1, 2]


def test_confirming_an_address_takes_the_browsers_zone_unless_one_is_chosen(db):
    user = User.objects.create_user("player")
    for sent, stored in ("Nowhere/Known", ""), ("Asia/Tokyo", "Asia/Tokyo"), ("Europe/Paris", "Asia/Tokyo"):
        user.unconfirmed_email = "player@example.test"
        user.save()
        Client().post(signed_path(user, "confirm_address"), {"time_zone": sent})
        user.refresh_from_db()
        assert user.time_zone == stored
