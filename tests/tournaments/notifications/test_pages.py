import json
import re

import pytest
from django.core.exceptions import ImproperlyConfigured, PermissionDenied

from tests.test_secrets import readable
from tests.tournaments.events.floor import Floor
from tests.tournaments.notifications.mocks import TOKEN
from tests.tournaments.notifications.test_news import hooked
from topcut.outgoing import origin
from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.models import Answer, Match, Member, Question
from tournaments.notifications import services, tasks
from tournaments.notifications.discord.hosts import allowed_address
from tournaments.notifications.models import Post, Webhook

pytestmark = pytest.mark.django_db

PATH = f"/api/webhooks/1/{TOKEN}"
CHOICES = {"pairings": "on", "reminder_hours": 24}


@pytest.mark.parametrize(
    "address",
    [
        f"https://other.invalid{PATH}",
        f"https://chat.invalid.other.invalid{PATH}",
        f"https://sub.chat.invalid{PATH}",
        f"https://chat.invalid@other.invalid{PATH}",
        f"https://other.invalid\\@chat.invalid{PATH}",
        f"https://other.invalid#@chat.invalid{PATH}",
        f"http://chat.invalid{PATH}",
        f"https://chat.invalid:8443{PATH}",
        f"https://chat.invalid{PATH}/../../../users",
        f"https://chat.invalid{PATH}?wait=false",
        f"https://chat.invalid{PATH}\nHost: other.invalid",
        f"https://chat.invalid/channels/1/{TOKEN}",
        "",
    ],
)
def test_an_address_is_refused_unless_it_is_a_webhook_on_an_allowed_host(settings, address):
    settings.WEBHOOK_ORIGINS = [origin(" Chat.invalid ")]
    assert allowed_address(f"HTTPS://CHAT.invalid:443{PATH}/") == f"https://chat.invalid{PATH}"
    with pytest.raises(Refused) as refusal:
        allowed_address(address)
    assert TOKEN not in str(refusal.value)


@pytest.mark.parametrize("entry", ["*", "*.chat.invalid", "chat.invalid/api", "ftp://chat.invalid", "chat.invalid:x"])
def test_a_senseless_entry_in_the_owners_list_is_named(entry):
    with pytest.raises(ImproperlyConfigured, match="TOPCUT_WEBHOOK_HOSTS"):
        origin(entry)


def test_by_default_no_host_is_allowed_and_the_page_says_what_to_ask_for():
    floor = Floor()
    desk = floor.client(floor.staff)
    assert "TOPCUT_WEBHOOK_HOSTS=discord.com" in desk.get(floor.url("notifications/")).text
    desk.post(floor.url("notifications/"), {"address": f"https://chat.invalid{PATH}", **CHOICES})
    assert not Webhook.objects.exists()


def test_the_organizer_saves_tests_changes_and_removes_a_webhook(discord, work):
    floor = Floor()
    desk, page = floor.client(floor.staff), floor.url("notifications/")
    assert "not a webhook" in desk.post(page, {"address": "general", **CHOICES}).text
    desk.post(page, {"address": discord.address, **CHOICES})
    assert "Waiting" in desk.post(f"{page}post/", {"kind": "test"}, follow=True).text
    work()
    assert ">Sent<" in desk.get(page).text
    desk.post(page, {"standings": "on", "reminder_hours": 48})
    kept = Webhook.objects.values_list("address", "pairings", "standings", "reminder_hours").get()
    assert kept == (discord.address, False, True, 48)
    desk.post(f"{page}remove/")
    floor.play_round()
    work()
    assert discord.titles == ["Test message"]


def test_the_address_is_in_no_page_audit_entry_or_download(discord, work):
    floor = hooked(discord)
    floor.play_round()
    work()
    desk = floor.client(floor.staff)
    for path in "notifications/", "messages/", "audit/", "settings/", "desk/", "files/archive/":
        answer = desk.get(floor.url(path))
        assert answer.status_code == 200
        assert TOKEN.encode() not in readable(answer)
    assert "Set the Discord webhook" in desk.get(floor.url("audit/")).text
    assert TOKEN not in json.dumps(personal_data(floor.user), default=str)


def test_other_staff_copy_messages_and_leave_the_webhook_alone(discord):
    floor = hooked(discord)
    floor.start_round()
    judge = floor.hire("judge")
    page = floor.client(judge).get(floor.url("messages/")).text
    assert "Round 1 pairings" in page
    assert "Post to Discord" not in page
    assert floor.client(judge).get(floor.url("notifications/")).status_code == 403
    for service, more in (
        (services.set_webhook, {}),
        (services.remove_webhook, {}),
        (services.post_now, {"kind": "test"}),
    ):
        with pytest.raises(PermissionDenied):
            service(actor=judge, event=floor.event, **more)


def test_plain_text_gives_the_deadline_in_the_events_zone_with_no_webhook():
    floor = Floor(round_days=7, time_zone="America/New_York")
    floor.start_round()
    page = floor.client(floor.staff).get(floor.url("messages/?for=text")).text
    assert len(re.findall(r"23:59 E[SD]T \(America/New.York\)", page)) == 2
    assert "http://testserver/events/friday/me/" in page


def test_no_message_holds_a_secret(discord, work, mail, later):
    floor = hooked(discord, decks=True, round_days=7)
    Member.objects.update(user=User.objects.create_user("player", "player@example.test"))
    question = Question.objects.create(event=floor.event, label="Phone")
    Answer.objects.bulk_create(Answer(question=question, member=each, text="555-0100") for each in floor.members())
    tables = floor.start_round()
    work()
    later(days=7, hours=-1)
    Match.objects.update(why="By their lots")
    for kind in "reminder", "test":
        services.post_now(actor=floor.staff, event=floor.event, kind=kind)
    for table in tables:
        table.report(table.first, 2, 0)
        work()
        table.confirm(table.second)
    floor.draft()
    work()
    copied = floor.client(floor.staff).get(floor.url("messages/")).context["found"]
    said = [*discord.posted, *(each.get_content() for each in mail.received), *(each.parts[0] for each in copied)]
    assert {"Round 1 pairings", "Round 1 reminder", "Standings after round 1"} <= set(discord.titles)
    assert (len(mail.received), sum("due soon" in message["Subject"] for message in mail.received)) == (5, 1)
    secrets = ["555-0100", "Round 2", "By their lots", "/p/", TOKEN]
    secrets += [text for each in floor.members() for text in (each.token, each.registrations.get().archetype)]
    assert [secret for secret in secrets if secret in "\n".join(said).replace("\\", "").replace("\u200b", "")] == []


def test_a_deleted_accounts_name_is_neither_kept_nor_posted(discord, work):
    floor, user = hooked(discord), User.objects.create_user("player")
    Member.objects.filter(name="Player 1").update(user=user)
    floor.start_round()
    tasks.prepare_notices(floor.event.pk)
    delete_account(user=user)
    assert "Player 1" not in Post.objects.get().content
    work()
    assert "Player 1" not in "".join(discord.posted)
