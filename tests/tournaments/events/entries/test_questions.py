import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor, poll
from tests.tournaments.events.league import league, text_of
from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Answer
from tournaments.events.services.base import fingerprint
from tournaments.events.services.entries import roster
from tournaments.events.services.setup import events, questions

pytestmark = pytest.mark.django_db


@pytest.fixture
def floor():
    floor = league(preset="other")
    floor.discord = floor.event.questions.get()
    floor.address = questions.add_question(actor=floor.staff, event=floor.event, label="Address <i>")
    return floor


def answer_all(floor):
    for member in floor.members():
        answers = {floor.discord.pk: f"<b>chat{member.pk}.", floor.address.pk: f"=street{member.pk}."}
        questions.answer_questions(actor=Actor(member=member), member=member, answers=answers)


def test_a_league_asks_where_its_game_is_played():
    assert [str(each) for each in league(preset="netrunner").event.questions.all()] == [
        "Discord name",
        "jinteki.net name",
    ]
    assert not Floor(preset="netrunner").event.questions.exists()


def test_sign_up_asks_and_insists_on_what_is_required(floor):
    user = User.objects.create_user("newcomer")
    client = floor.client(Actor(user))
    assert "Address &lt;i&gt;" in text_of(client.get(floor.url()))
    assert "required" in text_of(client.post(floor.url(), {"name": "New"}))
    with pytest.raises(Refused, match="needs an answer to “Discord name”"):
        roster.join_event(actor=Actor(user), event=floor.event, name="New")
    assert not user.members.exists()
    client.post(
        floor.url(), {"name": "New", f"answer{floor.discord.pk}": " new  one ", f"answer{floor.address.pk}": ""}
    )
    assert [each.text for each in user.members.get().answers.all()] == ["new one"]


def test_a_typed_in_player_is_asked_on_their_page(floor):
    member = floor.members()[0]
    client, url = floor.client(Actor(member=member)), floor.url(f"answers/{member.pk}/")
    assert "The organizer asks" in text_of(client.get(floor.url("me/")))
    page = client.post(url, {"based_on": fingerprint({}), f"answer{floor.discord.pk}": "me"}, follow=True)
    assert "The organizer asks" not in text_of(page)
    assert 'value="me"' in text_of(client.get(url))


def test_staff_may_answer_in_part_and_nobody_else_at_all(floor):
    member, other = floor.members()[:2]
    questions.answer_questions(actor=floor.hire("judge"), member=member, answers={floor.address.pk: "Here"})
    with pytest.raises(PermissionDenied):
        questions.answer_questions(actor=Actor(member=other), member=member, answers={floor.address.pk: "There"})
    with pytest.raises(Stale):
        questions.answer_questions(
            actor=floor.staff, member=member, answers={floor.address.pk: "Old"}, based_on=fingerprint({})
        )
    with pytest.raises(Stale, match="does not ask"):
        questions.answer_questions(actor=floor.staff, member=member, answers={floor.address.pk + 99: "Lost"})
    with pytest.raises(Refused, match="at most 200"):
        questions.answer_questions(actor=floor.staff, member=member, answers={floor.address.pk: "x" * 201})
    assert member.answers.get().text == "Here"


def test_an_opponent_sees_what_is_meant_for_them_while_their_published_match_is_open(floor):
    answer_all(floor)
    draft = floor.draft()
    assert "chat" not in text_of(floor.client(Actor(member=floor.members()[0])).get(floor.url("me/")))
    table, other = floor.publish(draft)
    client, theirs = floor.client(table.first), table.second.member
    page = client.get(floor.url("me/"))
    assert f"&lt;b&gt;chat{theirs.pk}." in text_of(page)
    assert "street" not in text_of(page)
    assert "chat" not in text_of(client.get(other.url()))
    questions.answer_questions(actor=table.second, member=theirs, answers={floor.discord.pk: "renamed"})
    assert "renamed" in text_of(poll(client, page))
    table.enter(2, 0)
    assert "renamed" not in text_of(client.get(table.url()))


def test_what_was_told_to_staff_alone_is_deleted_before_opponents_could_see_it(floor):
    answer_all(floor)
    change = {"question_id": floor.address.pk, "label": "Address", "required": False, "shown_to": "opponents"}
    with pytest.raises(Unconfirmed, match="4 answers"):
        questions.change_question(actor=floor.staff, event=floor.event, **change)
    questions.change_question(actor=floor.staff, event=floor.event, confirmed=True, **change)
    assert set(Answer.objects.values_list("question", flat=True)) == {floor.discord.pk}


def test_the_organizer_adds_changes_and_removes_questions_on_one_page(floor):
    answer_all(floor)
    client, url = floor.client(floor.staff), floor.url("questions/")
    assert "already" in text_of(client.post(url, {"label": "discord NAME", "shown_to": "staff"}))
    client.post(url, {"label": "Pronouns", "shown_to": "opponents"})
    client.post(url, {"question": floor.discord.pk, "label": "Chat name", "shown_to": "opponents"})
    assert "4 answers" in text_of(client.post(url, {"question": floor.address.pk, "remove": ""}))
    client.post(url, {"question": floor.address.pk, "remove": "", "confirmed": ""})
    assert [(str(each), each.answers.count()) for each in floor.event.questions.all()] == [
        ("Chat name", 4),
        ("Pronouns", 0),
    ]


def test_staff_list_and_export_answers_as_text(floor):
    answer_all(floor)
    client, pk = floor.client(floor.hire("scorekeeper")), floor.members()[0].pk
    assert f"&lt;b&gt;chat{pk}." in text_of(client.get(floor.url("answers/")))
    lines = client.get(floor.url("answers.csv")).content.decode("utf-8-sig").splitlines()
    assert lines[:2] == ["player,status,Discord name,Address <i>", f"Player 1,active,<b>chat{pk}.,'=street{pk}."]


def test_a_copy_asks_the_same_and_has_no_answers(floor):
    answer_all(floor)
    copy = events.copy_event(user=floor.user, source=floor.event, name="Next season")
    asked = list(copy.questions.values_list("label", "required", "shown_to", "answers"))
    assert asked == [("Discord name", True, "opponents", None), ("Address <i>", False, "staff", None)]
    assert (copy.round_days, copy.deadline_weekday, copy.deck_changes) == (7, 6, "round")


def test_answers_are_in_the_download_and_go_with_the_account(floor):
    user = User.objects.create_user("leaver")
    member = roster.join_event(
        actor=Actor(user), event=floor.event, name="Leaver", answers={floor.discord.pk: "first!"}
    )
    questions.answer_questions(actor=actor_for(floor.event, user), member=member, answers={floor.discord.pk: "second!"})
    assert personal_data(user)["events"][0]["answers"] == {"Discord name": "second!"}
    delete_account(user=user)
    assert not Answer.objects.exists()
    assert "!" not in str(list(floor.event.audit.values_list("action", "details", "before")))
