from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, log_won_by, swapped
from tournaments.accounts.models import User
from tournaments.cards.models import SavedDeck
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Event, Member
from tournaments.events.presets import presets
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.settings import settings_of
from tournaments.events.services.base import fingerprint
from tournaments.events.services.entries import roster
from tournaments.events.services.entries.registrations import register_deck
from tournaments.events.services.setup import events, settings
from tournaments.play.models import GameLog

pytestmark = pytest.mark.django_db

PAST = timezone.now() - timedelta(minutes=1)


def statuses(floor):
    return [entry.status for entry in floor.event.entries.all()]


def test_two_players_may_have_the_same_name():
    floor = Floor(players=0)
    assert [entry.name for entry in floor.add("Sam", "sam", "Sam")] == ["Sam", "sam (2)", "Sam (3)"]
    assert len({member.token for member in floor.members()}) == 3


def test_the_waiting_list_moves_up_in_order():
    floor = Floor(players=5, cap=2)
    assert statuses(floor) == ["active", "active", "waiting", "waiting", "waiting"]
    roster.drop_entry(actor=floor.staff, entry=floor.entry(1))
    assert statuses(floor) == ["active", "active", "waiting", "waiting"]
    floor.set(cap=3)
    assert statuses(floor) == ["active", "active", "active", "waiting"]
    floor.play_round()
    assert len(floor.standings()) == 3


def test_whoever_has_not_checked_in_is_left_out_after_a_warning():
    floor = Floor(players=3, check_in=True)
    roster.check_in(actor=floor.staff, entry=floor.entry(1))
    roster.check_in(actor=floor.player(floor.entry(2).pk), entry=floor.entry(2))
    with pytest.raises(Unconfirmed, match="will be dropped: Player 3"):
        floor.draft()
    assert floor.draft(confirmed=True).matches.count() == 1
    assert len(floor.standings()) == 2


def test_deadlines_bind_players_and_not_staff():
    floor = Floor(sign_up_deadline=PAST, decklist_deadline=PAST)
    member, text = floor.members()[0], CYBERPUNK.write_deck(DECKS[0])
    with pytest.raises(Refused, match="Sign-up has closed"):
        roster.join_event(actor=Actor(User.objects.create_user("late")), event=floor.event, name="Late")
    with pytest.raises(Refused, match="deadline"):
        register_deck(actor=Actor(member=member), member=member, text=text)
    register_deck(actor=floor.staff, member=member, text=text)
    assert member.registrations.get().decklist.cards == DECKS[0]


def test_only_staff_accept_a_list_with_problems():
    floor = Floor()
    member = floor.members()[0]
    with pytest.raises(PermissionDenied):
        register_deck(actor=Actor(member=member), member=member, text="4 Mantis Blades", accept=True)
    assert register_deck(actor=floor.staff, member=member, text="4 Mantis Blades", accept=True)
    assert member.registrations.get().decklist.cards == {"main": {"Mantis Blades": 4}}


def test_an_archetype_alone_counts_in_statistics_without_cards():
    floor = Floor(preset="other", decklists="off")
    for member in floor.members():
        with pytest.raises(Refused, match="takes no decklists"):
            register_deck(actor=Actor(member=member), member=member, text="4 Bolt")
        register_deck(actor=Actor(member=member), member=member, archetype="  Mono   Red ")
    floor.play_round()
    assert {(game.archetype, game.deck) for game in seat_games(floor.event)} == {("Mono Red", None)}


def test_a_saved_deck_or_a_file_fills_the_form():
    floor, user = Floor(), User.objects.create_user("regular")
    member = roster.join_event(actor=Actor(user), event=floor.event, name="Regular")
    text = CYBERPUNK.write_deck(DECKS[1])
    saved = SavedDeck.objects.create(user=user, name="Mine", game="cyberpunk", format="constructed", text=text)
    client, address = floor.client(Actor(user)), floor.url(f"decks/{member.pk}/")
    assert client.get(address, {"saved": saved.pk}).context["form"].initial["text"] == text
    client.post(address, {"file": SimpleUploadedFile("deck.txt", text.encode("utf-16"))})
    assert member.registrations.get().decklist.cards == DECKS[1]


def test_a_revoked_link_stops_working_in_a_browser_that_holds_it(table):
    floor, client = table.floor, table.floor.client(table.first)
    roster.revoke_link(actor=floor.staff, member=table.first.member)
    assert "Which player are you?" in client.get(floor.url("me/")).text
    assert client.get(table.first.member.private_path).status_code == 404


def test_a_printed_code_opens_the_entry_and_an_account_can_claim_it(table):
    floor, user = table.floor, User.objects.create_user("regular")
    client = floor.client(Actor(user))
    client.post("/p/", {"code": f" {table.first.member.token.upper().replace('-', ' ')} "})
    client.post(floor.url("claim/"))
    assert actor_for(floor.event, user).member == table.first.member
    with pytest.raises(Refused, match="another account"):
        roster.claim_entry(actor=Actor(floor.user, member=table.first.member), event=floor.event)


def test_a_copy_has_the_settings_and_staff_but_no_players():
    floor = Floor(preset="other", best_of=5, cap=30, floor="0.33", win=4, sign_up_deadline=PAST)
    floor.hire("judge")
    floor.play_round((3, 0))
    copy = events.copy_event(user=floor.user, source=floor.event, name="Next Friday")
    old, new = settings_of(floor.event), settings_of(copy)
    assert {name for name in old if old[name] != new[name]} == {
        "name",
        "sign_up_deadline",
        "planned_rounds",
        "cut_size",
    }
    assert (copy.staff.count(), copy.entries.count()) == (2, 0)


def test_points_and_tiebreakers_are_settings():
    floor = Floor(preset="other", win=2, tiebreakers=("sos",))
    floor.play_round()
    assert [(row.points, row.tiebreakers) for row in floor.standings()] == [(2, {"sos": 0}), (0, {"sos": 2})]
    with pytest.raises(Refused, match="once a round is paired: points for a win"):
        floor.set(win=3)
    with pytest.raises(Refused, match="at most once"):
        floor.set(tiebreakers=("gw", "gw"))


def test_a_form_made_before_somebody_elses_change_does_not_overwrite_it():
    floor = Floor()
    seen = fingerprint(settings_of(floor.event))
    floor.set(cap=10)
    with pytest.raises(Stale):
        floor.set(based_on=seen, cap=None, name="Renamed")
    assert (floor.event.cap, floor.event.name) == (10, "Friday")


@pytest.mark.parametrize("preset", list(presets()))
def test_the_settings_form_saves_what_it_shows(preset):
    floor = Floor(players=0, preset=preset)
    client, before = floor.client(floor.staff), settings_of(floor.event)
    form = client.get(floor.url("settings/")).context["form"]
    shown = {field.name: field.value() for field in form if field.value() not in (None, False) or field.value() == 0}
    typed = {"time_zone": "Europe/Berlin", "sign_up_deadline": "2030-07-01T18:00"}
    assert (
        client.post(floor.url("settings/"), {k: v for k, v in shown.items() if v is not False} | typed).status_code
        == 302
    )
    after = settings_of(Event.objects.get())
    assert {name for name in before if before[name] != after[name]} == typed.keys()
    assert after["sign_up_deadline"].isoformat() == "2030-07-01T16:00:00+00:00"


def test_each_role_does_its_own_work():
    floor = Floor(players=4)
    judge, scorekeeper = floor.hire("judge"), floor.hire("scorekeeper")
    allowed = {"desk/": (True, True), "judge/": (True, False), "settings/": (False, False)}
    for path, expected in allowed.items():
        assert (
            tuple(floor.client(each).get(floor.url(path)).status_code == 200 for each in (judge, scorekeeper))
            == expected
        )
    pair = [floor.client(each).post(floor.url("rounds/pair/"), {"number": 1}) for each in (judge, scorekeeper)]
    assert [answer.status_code for answer in pair] == [403, 302]
    with pytest.raises(Refused, match="needs an organizer"):
        settings.set_role(actor=floor.staff, event=floor.event, username=floor.user.username, role="judge")


def test_a_form_that_is_sent_twice_takes_effect_once():
    floor, client = Floor(players=0), Client(enforce_csrf_checks=True)
    client.force_login(floor.user)

    def form():
        return {"names": "Sam", "csrfmiddlewaretoken": str(client.get(floor.url("players/")).context["csrf_token"])}

    first = form()
    for sent in (first, first, form()):
        assert client.post(floor.url("players/"), sent).status_code == 302
    assert [entry.name for entry in floor.event.entries.all()] == ["Sam", "Sam (2)"]


def test_a_change_of_deck_leaves_finished_rounds_as_they_were(table):
    old, new = table.decks[0], swapped(table.decks[0])
    table.enter(1, 0)
    table.upload(table.floor.staff, 1, log_won_by(0, table.decks))
    register_deck(actor=table.floor.staff, member=table.first.member, text=CYBERPUNK.write_deck(new), from_now_on=True)
    assert table.match.standing == "verified"
    (following,) = table.floor.start_round()
    assert [each.sheet.deck_for(Member.objects.get(pk=table.first.member.pk), 1) for each in (table, following)] == [
        old,
        new,
    ]


def test_another_players_link_asks_before_it_takes_over(table):
    client, link = table.floor.client(table.first), table.second.member.private_path

    def acting_as():
        return client.get(table.floor.url()).context["actor"].member

    assert f"Switch to {table.second.name}" in client.get(link).text
    assert acting_as() == table.first.member
    client.post(link)
    assert acting_as() == table.second.member
    client.post(table.floor.url("forget-link/"))
    assert acting_as() is None


def test_a_deleted_event_takes_its_logs_with_it(table):
    table.enter(1, 0)
    table.upload(table.floor.staff, 1, log_won_by(0, table.decks))
    with pytest.raises(Unconfirmed):
        events.delete_event(actor=table.floor.staff, event=table.floor.event)
    events.delete_event(actor=table.floor.staff, event=table.floor.event, confirmed=True)
    assert (Event.objects.count(), GameLog.objects.count()) == (0, 0)
