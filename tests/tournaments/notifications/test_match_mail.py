"""E-mail about matches, through a real SMTP server."""

import pytest
from django.test import Client

from tests.tournaments.events.floor import Floor
from tests.tournaments.notifications.mocks import link_in
from tests.tournaments.notifications.test_news import name, take_back
from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.events.services.results import reports
from tournaments.notifications import services, tasks
from tournaments.notifications.models import OutgoingEmail


def with_addresses(floor):
    for member in floor.members():
        member.user = User.objects.create_user(f"player{member.pk}", f"player{member.pk}@example.test")
        member.save()
    return floor


def address(player):
    return player.member.user.email


def test_each_player_hears_of_their_own_pairing_once(mail, work):
    floor = with_addresses(Floor(players=3, preset="netrunner", round_days=7, time_zone="Europe/Berlin"))
    draft = floor.draft()
    work()
    assert mail.received == []
    [table] = floor.publish(draft)
    for _ in range(2):
        tasks.prepare_notices(floor.event.pk)
        work()
    assert len(mail.received) == 3
    [message] = mail.to(address(table.first))
    assert message["Subject"] == f"Round 1: you play {name(table.second)} · Friday"
    assert message["From"] == "Topcut <topcut@events.test>"
    assert f"You play {name(table.second)} at table 1, as Corp." in message.get_content()
    assert "(Europe/Berlin)" in message.get_content()
    assert link_in(message, "matches") == f"http://events.test{table.url()}"
    assert sum("you have a bye" in message["Subject"] for message in mail.received) == 1


def test_only_a_confirmed_address_that_wants_them_gets_pairings(mail, work):
    floor = with_addresses(Floor(players=4))
    unconfirmed, unwilling, closed, willing = (User.objects.filter(pk=each.user_id) for each in floor.members())
    unconfirmed.update(email="", unconfirmed_email="new@example.test")
    unwilling.update(mail_pairings=False)
    closed.update(is_active=False)
    floor.add("No account")
    floor.start_round()
    work()
    assert [message["To"] for message in mail.received] == [willing.get().email]


def test_teammates_hear_each_for_themselves(mail, work):
    floor = with_addresses(Floor(preset="neuroscape-teams"))
    User.objects.filter(pk=floor.members()[0].user_id).update(mail_pairings=False)
    floor.start_round()
    work()
    assert {message["To"] for message in mail.received} == {each.user.email for each in floor.members()[1:]}


def test_turning_email_on_does_not_mail_an_old_round(mail, work, later):
    with_addresses(Floor()).start_round()
    later(days=2)
    work()
    assert mail.received == []


def test_a_new_pairing_says_that_it_replaces_the_old(mail, work):
    floor = with_addresses(Floor())
    floor.start_round()
    work()
    take_back(floor)
    floor.start_round()
    work()
    assert ["replaces" in message.get_content() for message in mail.received] == [False, False, True, True]


def test_a_report_is_mailed_to_the_opponent_while_it_waits(mail, work, later):
    floor = with_addresses(Floor(players=4, confirm_after=60))
    User.objects.update(mail_pairings=False)
    slow, quick = floor.start_round()
    for table in slow, quick:
        table.report(table.first, 2, 1)
    work()
    quick.confirm(quick.second)
    later(minutes=2)
    work()
    [message] = mail.received
    assert (message["To"], message["Subject"]) == (address(slow.second), "Round 1: a result waits for you · Friday")
    assert f"You lost 1–2 to {name(slow.first)}" in message.get_content()
    assert "If you do neither" in message.get_content()

    reports.take_back(actor=slow.first, match=slow.match, version=slow.match.version)
    slow.report(slow.first, 2, 0)
    later(minutes=2)
    work()
    assert "You lost 0–2" in mail.received[1].get_content()


def test_one_click_stops_the_mail(mail, work, settings):
    settings.SITE_URL = "http://a-rather-long-name-for-the-events-of.a-store.events.test"
    floor = with_addresses(Floor())
    [table] = floor.start_round()
    work()
    [message] = mail.to(address(table.first))
    link = link_in(message, "/stop/")
    assert f"<{link}>".encode() in b"".join(mail.raw), "the header is neither encoded nor broken"
    assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    provider, user = Client(enforce_csrf_checks=True), table.first.member.user
    assert "Stop these e-mails" in provider.get(link).text
    assert provider.post(link.replace(f"/{user.pk}.", f"/{table.second.member.user_id}.")).status_code == 404
    assert User.objects.filter(mail_pairings=False).count() == 0
    assert provider.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    table.enter(2, 0)
    floor.start_round()
    work()
    assert [len(mail.to(address(player))) for player in table.players] == [1, 2]


def test_a_name_cannot_add_a_header(mail, work):
    floor = with_addresses(Floor())
    floor.event.entries.filter(name="Player 1").update(name="Zoë <b>\r\nBcc: other@example.test")
    floor.start_round()
    work()
    assert [message["Bcc"] for message in mail.received] == [None, None]
    assert any("Zoë" in message["Subject"] and "&lt;" not in message.get_content() for message in mail.received)


def test_mail_waits_for_a_server_that_is_down(mail, work, later, monkeypatch):
    floor = with_addresses(Floor(players=4))

    def refuse(*arguments, **options):
        raise ConnectionRefusedError

    with monkeypatch.context() as down:
        down.setattr("smtplib.SMTP.connect", refuse)
        floor.start_round()
        work()
    assert sorted(OutgoingEmail.objects.values_list("tries", flat=True)) == [0, 0, 0, 1]
    assert "takes no e-mail" in floor.client(floor.staff).get(floor.url("notifications/")).text
    later(minutes=1)
    work()
    assert len(mail.received) == 4


@pytest.mark.parametrize("for_now", ["452 The mailbox is full", "421 Too busy", None])
def test_a_refused_address_holds_up_nobody_else(mail, work, later, for_now):
    floor = with_addresses(Floor(players=4))
    unknown, full = (each.user.email for each in floor.members()[:2])
    mail.refusals = {unknown: f"550 {unknown} is unknown", full: for_now}
    floor.start_round()
    work()
    assert len(mail.received) == 2
    page = floor.client(floor.staff).get(floor.url("notifications/")).text
    assert "2 sent, 1 waiting, 1 failed" in page
    assert "example.test" not in page
    mail.refusals = {}
    later(minutes=1)
    work()
    assert (len(mail.to(full)), mail.to(unknown)) == (1, [])


def test_a_large_round_goes_out_in_turns_behind_a_password_link(mail, work, client):
    floor = with_addresses(Floor(players=60))
    floor.start_round()
    tasks.prepare_notices(floor.event.pk)
    client.post("/accounts/password/reset/", {"email": floor.members()[-1].user.email})
    work()
    assert len(mail.received) == 61
    assert "password" in mail.received[0]["Subject"]


def test_emails_are_in_a_persons_data_and_go_with_the_account(mail, work):
    floor = with_addresses(Floor())
    floor.start_round()
    work()
    user = floor.members()[0].user
    assert [(each["kind"], each["status"]) for each in personal_data(user)["email"]["letters"]] == [("pairing", "sent")]
    delete_account(user=user)
    assert OutgoingEmail.objects.count() == 1


@pytest.mark.parametrize("prepared", [False, True])
def test_a_restored_site_mails_nothing_of_the_past(mail, work, prepared):
    floor = with_addresses(Floor())
    floor.start_round()
    if prepared:
        tasks.prepare_notices(floor.event.pk)
    assert services.abandon_pending() == 2
    work()
    assert mail.received == []
