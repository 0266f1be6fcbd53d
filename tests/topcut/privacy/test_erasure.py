"""Deleting an account: whose entries it covers, and what is left of the name."""

import datetime
import json
import re

import pytest
from django.apps import apps
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor
from tests.tournaments.seasons.store import Store, claim, rows_of, sign_up, signed_in
from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import actor_for
from tournaments.events.models import Entry, Member
from tournaments.events.queries.free_texts import flagged_texts
from tournaments.events.services.entries import roster
from tournaments.events.services.personal.free_texts import Names, settle_flag
from tournaments.events.services.results import judging
from tournaments.events.services.rounds import clock
from tournaments.seasons.models import Regular
from tournaments.seasons.services import finals, matching, regulars

pytestmark = pytest.mark.django_db


@pytest.fixture
def user():
    return User.objects.create_user("quux77", password="secret words")


@pytest.fixture
def store():
    return Store()


def tables_holding(pattern):
    def dump(model):
        return json.dumps(list(model._base_manager.values_list()), default=str)

    return [model.__name__ for model in apps.get_models() if re.search(pattern, dump(model), re.IGNORECASE)]


def neutral_names():
    return {
        name
        for model in (Member, Entry, Regular)
        for name in model.objects.values_list("name", flat=True)
        if "Former" in name
    }


def test_no_table_keeps_the_name_after_a_whole_event_with_a_corrected_spelling(user):
    floor = Floor(3, "other", planned_rounds=1)
    member = sign_up(floor.event, user, "Zebulonn Quuks")
    clock.announce(actor=floor.staff, event=floor.event, text="Zebulonn Quuks, come to the desk")
    roster.change_entry(actor=floor.staff, entry=member.entry, name="Zebulon Quux", group="The Quux family")
    clock.announce(actor=floor.staff, event=floor.event, text="Zebulon Quux wins a prize")
    for table in floor.start_round():
        if member.entry_id in table.sheet.entry_ids:
            mine, theirs = sorted(table.players, key=lambda player: player.entry_id != member.entry_id)
            judging.call_judge(actor=theirs, match=table.match, text="Zebulon Quux is slow")
            table.report(mine, 2, 0)
            table.report(theirs, 0, 2)
            judging.give_penalty(
                actor=floor.staff, entry=theirs.member.entry, level="warning", infraction="Rude to Zebulon Quux"
            )
        table.win(max(table.sheet.entry_ids))
    floor.cut(2)
    floor.play_round()
    floor.finish()
    assert personal_data(user)["events"][0]["earlier_names"] == ["Zebulonn Quuks"]
    name, standings = f"Former player {user.pk}", floor.standings()
    delete_account(user=user)
    assert tables_holding("zebulon|quu[xk]") == []
    assert (floor.standings(), floor.audited(f"Announced: {name}")) == (standings, 2)


@pytest.mark.parametrize(("preset", "typed"), [("other", "Zebulon Quux"), ("neuroscape-teams", "Zebulon Quux, Bo")])
def test_no_table_keeps_the_name_of_somebody_who_withdrew(user, preset, typed):
    floor = Floor(0, preset)
    entry = sign_up(floor.event, user, typed).entry
    roster.drop_entry(actor=actor_for(floor.event, user), entry=entry)
    assert [row["name"] for row in personal_data(user)["withdrawn"]] == ["Zebulon Quux"]
    delete_account(user=user)
    assert tables_holding("zebulon|quux") == []
    assert floor.audited("Removed Former player") == 1


def test_a_namesake_keeps_their_name_their_place_and_their_points(store, user):
    season = store.season()
    own = store.played("Ana>Bo", season=season)
    claim(Member.objects.get(entry__event=own, name="Ana"), user)
    store.played("Ana>Cy", season=season)
    running, left = store.event("Ana", "Bo"), store.event("Ana")
    roster.drop_entry(actor=store.staff(left), entry=left.entries.get())
    data, page = personal_data(user), signed_in(user).get("/me/delete/").context
    assert ([each["event"] for each in data["events"]], data["withdrawn"]) == ([own.name], [])
    assert (page["running"], [member.entry.event for member in page["finished"]]) == ([], [own])
    assert [member.entry.event for member in page["unconfirmed"]] == [running]
    name = f"Former player {user.pk}"
    delete_account(user=user)
    assert list(running.entries.values_list("name", "status")) == [("Ana", "active"), ("Bo", "active")]
    assert [row[1:3] for row in rows_of(season)[:2]] == [("Ana", 3), (name, 3)]
    assert (store.names(), store.who(running)["Ana"]) == (["Ana", "Bo", "Cy"], "Ana")


def test_an_entry_that_the_account_confirms_is_listed_downloaded_and_erased(store, user):
    sign_up(store.event(), user, "Ana")
    event, client = store.event("Ana"), signed_in(user)
    member = Member.objects.get(entry__event=event)
    signed_in(User.objects.create_user("stranger")).post("/me/entries/confirm/", {"member": member.pk})
    assert len(personal_data(user)["events"]) == 1
    page = client.post("/me/entries/confirm/", {"member": member.pk, "deleting": ""}, follow=True).text
    assert (page.count("You will be dropped"), "Is this you?" in page) == (2, False)
    assert len(personal_data(user)["events"]) == 2
    client.post("/me/delete/", {"password": "secret words"})
    assert list(event.entries.values_list("name", "status")) == [(f"Former player {user.pk}", "dropped")]


def test_a_deleted_player_has_one_name_and_is_neither_seeded_nor_put_back(store, user):
    season = store.season()
    for opponent in "Bo", "Cy":
        last = store.played(f"Ana>{opponent}", season=season)
        claim(Member.objects.get(entry__event=last, name="Ana"), user)
    name = f"Former player {user.pk}"
    delete_account(user=user)
    assert (neutral_names(), rows_of(season)[0]) == ({name}, (1, name, 6, 2))
    final = finals.seed_final(
        user=store.user, season=season, name="Final", size=2, like=last, date=datetime.date(2026, 6, 1)
    )
    assert sorted(final.entries.values_list("name", flat=True)) == ["Bo", "Cy"]
    former = store.id(name)
    for attempt in (
        lambda: regulars.restore_regular(user=store.user, regular=former),
        lambda: regulars.rename_regular(user=store.user, regular=former, name="Ana"),
        lambda: regulars.add_regulars(user=store.user, names=[name]),
        lambda: store.merge("Bo", name),
    ):
        with pytest.raises(Refused, match="deleted"):
            attempt()
    store.event(name)
    partner = Store("partner")
    store.hire(last, partner.user)
    matching.add_past_events(user=partner.user)
    assert (store.names(), partner.names()) == (["Bo", "Cy"], ["Cy"])


def test_the_organizer_is_shown_the_texts_that_may_name_the_person(user):
    floor = Floor(1, "other")
    sign_up(floor.event, user, "Zebulon Quux")
    for text in "Lunch at one", "zebulon left a bag", "Zebulon Quux to the desk":
        clock.announce(actor=floor.staff, event=floor.event, text=text)
    name = f"Former player {user.pk}"
    delete_account(user=user)
    flagged, desk = list(flagged_texts(floor.event)), floor.client(floor.staff)
    assert sorted(each.texts[0] for each in flagged) == [f"{name} to the desk"] * 2 + ["zebulon left a bag"] * 2
    assert all(floor.url("audit/texts/") in desk.get(page).text for page in (floor.url("desk/"), "/me/"))
    with pytest.raises(PermissionDenied):
        settle_flag(actor=floor.hire("scorekeeper"), event=floor.event, flag_id=flagged[0].flag.pk, erase=True)
    for each in flagged * 2:
        desk.post(floor.url("audit/texts/"), {"flag": each.flag.pk} | ({"erase": ""} if "bag" in each.texts[0] else {}))
    assert [each.text for each in floor.event.announcements.all()] == [f"{name} to the desk", "Lunch at one"]
    assert (tables_holding("zebulon"), floor.url("audit/texts/") in desk.get(floor.url("desk/")).text) == ([], False)


@pytest.mark.parametrize(
    ("text", "replaced", "in_doubt"),
    [
        ("José Li won", "X won", False),
        ("José Li (2) and José Lima won", "José Li (2) and José Lima won", False),
        ("JOSE, come here", "JOSE, come here", True),
        ("José has left", "José has left", True),
        ("Ask quux77", "Ask quux77", True),
        ("山田太郎さん", "山田太郎さん", True),
        ("Lists are due", "Lists are due", False),
    ],
)
def test_only_a_whole_name_is_replaced_and_a_part_of_one_is_in_doubt(text, replaced, in_doubt):
    names = Names({"José Li", "山田太郎"}, {"José Li (2)", "José Lima", "José"}, "X", "quux77")
    assert (names.replaced_in(text), names.may_be_in(replaced)) == (replaced, in_doubt)


def test_the_only_owner_stays_until_there_is_another():
    owner = User.objects.create_superuser("owner", password="secret words")
    other, client = User.objects.create_superuser("other", is_active=False), signed_in(owner)
    page = client.post("/me/delete/", {"password": "secret words"}, follow=True).text
    assert ("only owner" in page, "Delete for good" in page, User.objects.count()) == (True, False, 2)
    User.objects.update(is_active=True)
    delete_account(user=owner)
    assert list(User.objects.all()) == [other]
