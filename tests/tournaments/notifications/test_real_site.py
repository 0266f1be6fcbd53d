"""With real processes, and the settings given as an owner gives them."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.serving import run_topcut, wait_for
from tests.tournaments.notifications.mocks import TOKEN, MockDiscord, MockMail, link_in

START = """
from tournaments.accounts.models import User
from tournaments.events.access import actor_for
from tournaments.events.models import Member
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import pairing
from tournaments.events.services.setup import events
from tournaments.notifications.services import set_webhook

user = User.objects.create_user("organizer", "organizer@example.test")
event = events.create_event(user=user, name="League", preset="other", round_days=7)
staff = dict(actor=actor_for(event, user), event=event)
roster.add_players(names=["@everyone", "Player 2"], **staff)
Member.objects.filter(name="Player 2").update(user=user)
set_webhook(address="{address}", **staff)
pairing.publish_round(round_id=pairing.pair_round(number=1, **staff).pk, **staff)
"""


@pytest.mark.long
def test_messages_survive_a_restart_and_the_organizer_takes_it_from_there(serve, request, new_page):
    discord, mail = MockDiscord(), MockMail()
    request.addfinalizer(discord.stop)
    request.addfinalizer(mail.stop)
    env = {
        "TOPCUT_WEBHOOK_HOSTS": discord.origin,
        "EMAIL_URL": f"smtp://127.0.0.1:{mail.port}",
        "TOPCUT_URL": "http://events.test",
    }
    first = serve(env=env)
    worker = first.worker("send")
    worker.suspend()
    first.run("shell", "-c", START.format(address=discord.address))
    first.process.terminate()
    worker.kill()
    first.stop()
    shutil.rmtree(first.data / "queues")
    assert (discord.calls, mail.received) == ([], [])

    second = serve(env=env)
    wait_for(lambda: discord.posted and mail.received, "the pairings")

    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{second.url}/accounts/login/")
    page.get_by_role("link", name="Forgot your password?").click()
    page.get_by_label("E-mail address").fill("organizer@example.test")
    page.get_by_role("button", name="Send the link").click()
    wait_for(lambda: len(mail.received) > 1, "the password link")
    link = link_in(mail.received[1], "/password/")
    page.goto(second.url + link.removeprefix("http://events.test"))
    for label in "New password", "The same password again":
        page.get_by_label(label).fill("seven-spare-sleeves")
    page.get_by_role("button", name="Set the password").click()
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()

    page.goto(f"{second.url}/events/league/notifications/")
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_role("row", name="Test message")).to_contain_text("Sent", timeout=90_000)
    page.get_by_role("link", name="Copy a message").click()
    page.wait_for_url("**/messages/")
    page.locator("#pairings").get_by_role("button", name="Copy").click()
    wait_for(lambda: page.evaluate("navigator.clipboard.readText()") == discord.posted[0], "the copied pairings")

    assert (discord.titles, len(mail.received)) == (["Round 1 pairings", "Test message"], 2)
    assert discord.pinged == discord.breaches == []
    for secret in TOKEN, link.split("/")[-2]:
        assert secret not in first.output + second.output


@pytest.mark.long
def test_the_owner_replaces_a_password_by_a_command(tmp_path):
    made = run_topcut("createsuperuser", "--no-input", "--username=owner", "--email=o@example.test", data=tmp_path)
    assert made.returncode == 0, made.stderr
    # In a session of its own it has no terminal, and reads the password from its input.
    typed = {"input": "seven-spare-sleeves\n" * 2, "start_new_session": True}
    assert "Password changed successfully" in run_topcut("changepassword", "owner", data=tmp_path, **typed).stdout
