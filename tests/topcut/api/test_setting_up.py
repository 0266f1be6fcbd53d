"""Events, their settings, staff, entries, questions and decks."""

import pytest

from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor
from topcut.api.routes.events.settings import OPTIONS, Settings
from tournaments.accounts.models import Policy, User
from tournaments.events.access import Actor
from tournaments.events.models import Event
from tournaments.events.presets import presets
from tournaments.events.queries.decks import lists_shown
from tournaments.events.queries.settings import settings_of

pytestmark = pytest.mark.django_db

TEXTS = [CYBERPUNK.write_deck(deck) for deck in DECKS]


@pytest.fixture
def floor():
    return Floor(players=4)


@pytest.fixture
def organizer(floor):
    return Caller.at(floor, floor.staff)


def test_every_preset_makes_an_event_whose_settings_can_be_sent_back_as_they_are():
    owner = Caller.account("owner")
    offered = Caller().items("presets")
    assert [preset["key"] for preset in offered] == list(presets())
    for preset in offered:
        event = owner("POST", "events", {"name": "Friday", "preset": preset["key"]})
        assert {name: event[name] for name in ("game", "mode", "best_of", "round_minutes")}.items() <= preset.items()
        assert (event["you"]["role"], event["next_step"]) == ("organizer", "players")
        settings = {name: event[name] for name in Settings.model_fields}
        assert owner("PATCH", f"events/{event['slug']}", settings) == event


def test_the_api_has_every_setting(floor):
    assert {OPTIONS[name].name for name in Settings.model_fields} == set(settings_of(floor.event))


def test_settings_are_read_as_they_were_set(floor, organizer):
    wanted = {
        **{"name": "Regional", "date": "2031-03-30", "time_zone": "Europe/Berlin", "visibility": "private", "cap": 8},
        **{"pairing": "round_robin", "best_of": 1, "win_points": 2, "tiebreakers": ["sos"], "floor": "0"},
        **{"round_days": 7, "deadline_weekday": "monday", "deadline_time": "20:30", "confirm_after_minutes": 0},
        **{"format": "demo", "options": {"show_legends": True}, "planned_rounds": None, "self_sign_up": False},
    }
    event = organizer("PATCH", "", wanted | {"sign_up_deadline": "2031-03-30T03:00:00+02:00"})
    assert {name: event[name] for name in wanted} == wanted
    assert event["sign_up_deadline"] == "2031-03-30T01:00:00Z"
    assert settings_of(Event.objects.get())["kind"] == "round-robin"
    assert organizer("PATCH", "", {"options": {"show_legends": False}})["options"] == {}


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"cap": 1}, "cap: Ensure this value is greater than or equal to 2"),
        ({"round_minutes": 10**30}, "round_minutes: Ensure"),
        ({"cap": "8"}, "cap: Input should be a valid integer"),
        ({"cap": float("nan")}, "cap: Input should be a valid integer"),
        ({"name": " "}, "name: This field is required"),
        ({"name": None}, "name: Input should be a valid string"),
        ({"name": "a\0"}, "name: Text cannot hold a NUL"),
        ({"options": {"\ud800": 1}}, "options"),
        ({"options": {"show_legends": "yes"}}, "true or false"),
        ({"options": {"elimination": True}}, "cannot choose “elimination”"),
        ({"date": 5}, "date: Write it like 2030-03-31"),
        ({"date": "2031-02-30"}, "date: Input should be a valid date"),
        ({"sign_up_deadline": "2031-03-30T03:00:00"}, "sign_up_deadline: Write it like"),
        ({"sign_up_deadline": "0001-01-01T00:00:00+10:00"}, "sign_up_deadline: Write it like"),
        ({"time_zone": "../etc"}, "time_zone: Select a valid choice"),
        ({"tiebreakers": ["omw", "omw"]}, "each at most once"),
        ({"card_set": 1}, "card_set: This event has no such setting"),
        ({"day_one_rounds": 3}, "A second day needs both"),
        ({"capp": 8}, "capp: Extra inputs"),
    ],
)
def test_a_wrong_setting_is_named_and_nothing_is_saved(organizer, wrong, cause):
    before = organizer.get()
    assert cause in organizer.refusal(422, "PATCH", "", {"description": "New"} | wrong)
    assert cause in organizer.refusal(422, "POST", "/events", {"name": "Other", "preset": "cyberpunk"} | wrong) or (
        "name" in wrong
    )
    assert (organizer.get(), Event.objects.count()) == (before, 1)


def test_an_outdated_change_is_refused_and_a_repeated_one_is_not(organizer):
    change = {"cap": 16, "version": organizer.get()["version"]}
    assert organizer("PATCH", "", change) == organizer("PATCH", "", change)
    organizer.refusal(409, "PATCH", "", change | {"cap": 32})


def test_only_those_whom_the_owner_picks_create_events(floor):
    player, body = Caller(floor.members()[0].token), {"name": "Mine", "preset": "other"}
    assert "account's token" in player.refusal(403, "POST", "events", body)
    Caller().refusal(401, "POST", "events", body)
    Policy.objects.update_or_create(pk=1, defaults={"anyone_creates_events": False})
    account = Caller.account("new")
    assert account.get("me") == {
        "username": "new",
        "may_create_events": False,
        "event": None,
        "entry": None,
        "member": None,
    }
    account.refusal(403, "POST", "events", body)


def test_events_are_listed_for_whom_they_are_meant(floor):
    unlisted, private = Floor(visibility="unlisted"), Floor(preset="other", visibility="private")
    player = Caller(private.members()[0].token)

    def listed(caller, query=""):
        return [event["slug"] for event in caller.items(f"/events?{query}")]

    assert listed(Caller()) == ["friday"]
    assert (
        listed(Caller(), "mine=true")
        == listed(Caller(), "status=finished")
        == listed(Caller(), "until=2001-01-01")
        == []
    )
    assert listed(Caller.at(unlisted, unlisted.staff)) == ["friday-2", "friday"]
    assert listed(player, "mine=true") == listed(player, "game=other") == [player.get("me")["event"]] == ["friday-3"]
    assert [event["entries"] for event in player.items("events")] == [2, 4]
    assert [Caller().status("GET", f"events/{slug}") for slug in ("friday-2", "friday-3")] == [200, 404]
    assert player.get("events/friday")["you"] == {"role": None, "entry": None, "member": None}


def test_deleting_needs_confirming(organizer):
    assert "deleted for good" in organizer.refusal(428, "DELETE")
    organizer("DELETE", "?confirmed=true")
    organizer.refusal(404, "GET")


def test_staff_are_hired_and_let_go(floor, organizer):
    judge = Caller.account("Judge.1@shop")
    judge.under = organizer.under
    organizer("PUT", "staff/judge.1@shop", {"role": "judge"})
    assert {"username": "Judge.1@shop", "role": "judge"} in organizer.items("staff")
    assert judge.get()["you"]["role"] == "judge"
    judge.refusal(403, "PUT", "rounds/1")
    organizer("DELETE", "staff/judge.1@shop")
    organizer.refusal(404, "DELETE", "staff/judge.1@shop")
    assert "needs an organizer" in organizer.refusal(422, "DELETE", f"staff/{floor.user.username}")
    assert "Nobody" in organizer.refusal(422, "PUT", "staff/nobody", {"role": "judge"})
    organizer.refusal(422, "PUT", "staff/a%00", {"role": "judge"})


def test_a_player_with_no_account_acts_for_their_own_entry_until_the_link_is_replaced(floor, organizer):
    floor.set(cap=5)
    added, waiting = organizer("POST", "entries", {"names": ["Player 1", "Late"]})["items"]
    assert (added["name"], added["status"], waiting["status"]) == ("Player 1 (2)", "active", "waiting")
    (member,), own = added["members"], f"entries/{added['id']}"
    player = Caller(member["token"], organizer.under)
    assert player("PATCH", own, {"checked_in": True})["checked_in"] is True
    assert player.get(own)["members"][0]["token"] is None
    player.refusal(403, "PATCH", own, {"awarded_byes": 3})
    player.refusal(403, "PATCH", f"entries/{waiting['id']}", {"checked_in": True})
    player.refusal(403, "POST", f"entries/{waiting['id']}/drop")
    renamed = organizer("PATCH", own, {"name": "Ace", "fixed_table": 1, "version": added["version"]})
    assert (renamed["members"][0]["name"], renamed["fixed_table"]) == ("Ace", 1)
    organizer.refusal(409, "PATCH", own, {"name": "Deuce", "version": added["version"]})
    token = organizer("POST", f"members/{member['id']}/revoke")["members"][0]["token"]
    player.refusal(401, "GET", own)
    Caller(token, organizer.under)("POST", f"{own}/drop")
    assert organizer.get(f"entries/{waiting['id']}")["status"] == "active"


def test_joining_takes_the_required_answers_which_reach_opponents_only_if_meant_to(floor, organizer):
    asked = [
        organizer("POST", "questions", {"label": label, "required": True, "shown_to": shown_to})["id"]
        for label, shown_to in (("Discord name", "opponents"), ("Address", "staff"))
    ]
    account = Caller.account("sam")
    account.under = organizer.under
    assert "needs an answer" in account.refusal(422, "POST", "join", {"name": "Sam"})
    body = {"name": "Sam", "answers": [{"question": each, "text": f"Answer {each}"} for each in asked]}
    entry = account("POST", "join", body)
    assert account("POST", "join", body) == entry
    assert account.get()["you"]["entry"] == entry["id"]
    account(
        "PATCH", f"members/{entry['members'][0]['id']}/answers", {"answers": [{"question": asked[0], "text": "sam"}]}
    )
    assert len(account.items("answers")) == len(organizer.items("answers")) == 2
    floor.add("Sixth")
    floor.start_round()
    (match,) = account.items(f"matches?entry={entry['id']}")
    (rival,) = (line["entry"] for line in match["participants"] if line["entry"] != entry["id"])
    opponent, contacts = Caller.at(floor, floor.player(rival)), f"matches/{match['id']}/contacts"
    assert [answer["text"] for answer in opponent.items(contacts)] == ["sam"]
    assert opponent.items("answers") == Caller.at(floor, Actor(User.objects.create_user("other"))).items(contacts) == []
    opened = {"label": "Address", "shown_to": "opponents"}
    organizer.refusal(428, "PUT", f"questions/{asked[1]}", opened)
    organizer("PUT", f"questions/{asked[1]}?confirmed=true", opened)
    organizer("DELETE", f"questions/{asked[0]}?confirmed=true")
    assert opponent.items(contacts) == []


def test_decks_are_checked_registered_and_locked(floor, organizer):
    member = floor.members()[0]
    player, own, short = Caller.at(floor, Actor(member=member)), f"members/{member.pk}/deck", "3 Floor It"
    assert Caller()("POST", "games/cyberpunk/deck-check", {"text": TEXTS[0]})["cards"] == DECKS[0]
    problems = Caller.at(floor)("POST", "deck-check", {"text": short})["problems"]
    assert player.refusal(422, "PUT", own, {"text": short}) == " ".join(problems) != ""
    player.refusal(403, "PUT", own, {"text": short, "accept": True})
    player.refusal(404, "GET", own)
    deck = player("PUT", own, {"text": TEXTS[0]})
    assert (deck["cards"], deck["report"]["legal"], player.get(own)) == (DECKS[0], True, deck)
    Caller.at(floor).refusal(401, "GET", own)
    floor.play_round()
    assert "locked" in player.refusal(422, "PUT", own, {"text": TEXTS[1]})
    changed = organizer("PUT", own, {"text": short, "accept": True, "from_now_on": True, "version": deck["version"]})
    assert (changed["from_round"], changed["report"]["problems"]) == (2, problems)
    organizer.refusal(409, "PUT", own, {"text": TEXTS[1], "version": deck["version"]})


def test_a_game_with_sides_takes_a_deck_for_each():
    floor = Floor(preset="netrunner")
    organizer, own = Caller.at(floor, floor.staff), f"members/{floor.members()[0].pk}/deck"
    decks = {deck["side"]: deck["text"] for deck in Caller().get("games/netrunner")["decks"]}
    assert "Choose a side" in organizer.refusal(422, "PUT", own, {"text": decks["corp"]})
    assert "not a Runner deck" in organizer.refusal(422, "PUT", f"{own}?side=runner", {"text": decks["corp"]})
    for side, text in decks.items():
        assert organizer("PUT", f"{own}?side={side}", {"text": text})["side"] == side
    assert [deck["side"] for deck in organizer.items("decks")] == ["corp", "runner"]


@pytest.mark.parametrize("open_lists", ["start", "cut", "end"])
def test_the_list_of_decks_is_what_the_pages_show_and_hides_a_deck_for_the_next_round(open_lists):
    floor = Floor(players=4, decks=True, deck_changes="round", open_lists=open_lists)
    floor.play_round()
    first, second = floor.members()[:2]
    player, coming = Caller.at(floor, Actor(member=first)), f"members/{first.pk}/next-deck"
    player.refusal(409, "PUT", coming, {"text": TEXTS[1], "from_round": 1})
    assert player("PUT", coming, {"text": TEXTS[1], "from_round": 2})["cards"] == DECKS[1]
    assert player.get(f"members/{first.pk}/deck")["cards"] == DECKS[0]

    def agrees():
        floor.event.refresh_from_db()
        for actor in (None, Actor(member=first), Actor(member=second), floor.staff):
            shown = [each for member in floor.members() for each in lists_shown(actor or Actor(), floor.event, member)]
            listed = Caller.at(floor, actor).items("decks")
            assert [(each["member"], each["cards"]) for each in listed] == [
                (e.member_id, e.decklist.cards) for e in shown
            ]

    agrees()
    assert {deck["from_round"] for deck in Caller.at(floor).items("decks")} <= {1}
    floor.cut(2)
    floor.start_round()
    agrees()


def test_a_change_of_deck_can_be_withdrawn():
    floor = Floor(decks=True, deck_changes="cut", cut_size=2)
    floor.start_round()
    member = floor.members()[0]
    player, coming = Caller.at(floor, Actor(member=member)), f"members/{member.pk}/next-deck"
    assert player("PUT", coming, {"text": TEXTS[1]})["from_round"] is None
    player("DELETE", coming)
    assert [deck["cards"] for deck in player.items("decks")] == [DECKS[0]]
