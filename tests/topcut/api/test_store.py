"""A store's week through the API."""

import io
from datetime import timedelta

import pytest
from django.utils import timezone
from PIL import Image

from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import Floor, swapped
from tests.tournaments.events.moving import HEADER
from tournaments.accounts.models import User
from tournaments.accounts.tokens import issue_token
from tournaments.cards.decklists import changes
from tournaments.jobs.long_jobs import long_job
from tournaments.jobs.models import LongJob

pytestmark = pytest.mark.django_db


@pytest.fixture
def store():
    return Caller.account("store")


def test_starts_at_sets_the_day_in_the_events_zone_and_the_hour_holds_when_it_moves(store):
    asked = {"name": "Late", "preset": "pokemon", "time_zone": "America/New_York", "venue": "Upstairs", "fee": 7.1}
    event = store("POST", "/events", asked | {"starts_at": "2031-03-08T01:30:00Z"})
    assert (event["date"], event["starts_at"], event["fee"]) == ("2031-03-07", "2031-03-08T01:30:00Z", 7.1)
    assert store("PATCH", "/events/late", {"date": "2031-03-14"})["starts_at"] == "2031-03-15T00:30:00Z"
    (listed,) = store.items("/events?imported=false")
    assert (listed["starts_at"], listed["venue"]) == ("2031-03-15T00:30:00Z", "Upstairs")
    copy = store("POST", "/events/late/copy", {"name": "Next", "date": "2031-03-21"})
    assert (copy["starts_at"], copy["fee"], copy["tiebreakers"]) == ("2031-03-22T00:30:00Z", 7.1, ["owp", "oowp"])
    for wrong, told in (
        ({"starts_at": "2031-11-02T01:30:00-04:00"}, "comes twice"),
        ({"starts_at": "2031-05-01T12:00:00Z", "date": "2031-05-02"}, "Send only one"),
        ({"starts_at": "2031-05-01T12:00:00Z", "time_zone": "Mars/Olympus"}, "time_zone"),
        ({"fee": 1.005}, "2 decimal places"),
        ({"pod_size": 5}, "pod_size"),
    ):
        assert told in store.refusal(422, "PATCH", "/events/late", wrong)
    assert store("PATCH", "/events/late", {"starts_at": None})["starts_at"] is None


def test_a_series_in_a_season_with_a_keeper(store):
    keeper, soon = Caller.account("keeper"), timezone.localdate() + timedelta(days=1)
    store("POST", "/events", {"name": "Weekly", "preset": "other", "date": str(soon)})
    season = "/seasons/" + store("POST", "/seasons", {"name": "Spring"})["slug"]
    store("PUT", f"{season}/events/weekly")
    days = store("PUT", "/events/weekly/series", {"start_time": "18:30"})["days"]
    store("PUT", f"/events/weekly/series/days/{days[1]['day']}", {"skipped": True})
    assert store.get(season)["events"] == ["weekly", days[2]["event"], days[3]["event"]]
    assert store.get("/events/weekly/series")["days"][1] == days[1] | {"skipped": True, "event": None}
    store("PUT", f"{season}/keepers/keeper")
    assert keeper.items(f"{season}/keepers") == [{"username": "keeper"}]


def test_a_draft_with_fees_and_an_adjustment():
    floor = Floor(6, "draft", fee=10)
    staff, visitor, first = Caller.at(floor, floor.staff), Caller.at(floor), floor.entry(1).pk
    assert staff("PATCH", f"entries/{first}", {"paid": True})["paid"]
    assert Caller.at(floor, floor.player(first)).status("PATCH", f"entries/{first}", {"paid": False}) == 403
    assert (staff.get()["takings"], visitor.get()["takings"]) == ({"paid": 1, "unpaid": 5, "total": 10}, None)
    (pod,) = staff("PUT", "seating")["pods"]
    staff("PUT", "seating/clock", {"phase": "drafting", "running": False})
    assert visitor.get("seating")["clock"] == {"ends": None, "paused_seconds": 45 * 60}
    staff("PUT", "rounds/1")
    staff("POST", "rounds/1/publish")
    seats = {each["entry"]: each["seat"] for each in pod["seats"]}
    tables = [[seats[each["entry"]] for each in match["participants"]] for match in visitor.items("matches")]
    assert tables == [[1, 4], [2, 5], [3, 6]]
    given = staff("POST", "adjustments", {"entry": first, "points": -1, "reason": "Late"})
    assert visitor.items("standings")[-1].items() >= {"entry": first, "points": -1, "adjustments": [given]}.items()
    assert staff.items("audit")[-1]["what"] == "Adjusted the points of Player 1 by −1: Late"


def test_a_pods_places():
    floor = Floor(3, "other-pods", second_points=2)
    (table,) = floor.start_round()
    staff, result = Caller.at(floor, floor.staff), f"matches/{table.id}/result"
    assert "that is the winner" in staff.refusal(422, "PUT", result, {"wins": [1, 0, 0], "places": [2, 1, 3]})
    lines = staff("PUT", result, {"wins": [0, 1, 0], "places": [2, 1, 3]})["participants"]
    assert [(line["place"], line["points"]) for line in lines] == [(2, 2), (1, 3), (3, 0)]


def test_a_swap_a_judge_call_and_an_announcement():
    floor = Floor(decks=True)
    (table,) = floor.start_round()
    first, second, staff = (Caller.at(floor, actor) for actor in (*table.players, floor.staff))
    match, (came, went) = f"matches/{table.id}", changes(table.decks[0], swapped(table.decks[0]))
    swap = {"cards_in": dict(came), "cards_out": dict(went)}
    assert "registered deck" in first.refusal(422, "PUT", f"{match}/swaps/1", swap)
    table.game(table.first)
    assert "not a card of your" in first.refusal(422, "PUT", f"{match}/swaps/2", swap | {"cards_in": {"Nope": 1}})
    assert "in your sideboard" in first.refusal(422, "PUT", f"{match}/swaps/2", swap | {"cards_in": {came[0][0]: 9}})
    first("PUT", f"{match}/swaps/2", swap)
    assert staff.items(f"{match}/swaps") == [swap | {"member": table.first.member.pk, "game": 2}]
    assert second.items(f"{match}/swaps") == []

    call = first("POST", f"{match}/call-judge", {"text": "A question"})
    assert [case["text"] for case in staff.items("cases?open=true")] == ["A question"]
    staff("PUT", f"cases/{call['id']}/ruling", {"ruling": "Play on."})
    assert [(bool(case["closed"]), case["ruling"]) for case in second.items("cases")] == [(True, None)]

    made = staff("POST", "announcements", {"text": "Lunch"})
    assert second.items("announcements") == [made]
    staff("DELETE", f"announcements/{made['id']}")
    assert second.items("announcements") == []


def test_regulars_are_added_merged_and_removed_by_their_keeper_alone(store):
    zoe, twin = store("POST", "/regulars", {"names": ["Zoë", "Zed"]})["items"]
    assert store.items("/regulars?search=zoe") == [zoe]
    assert store("PATCH", f"/regulars/{twin['id']}", {"merged_into": zoe["id"]})["merged_into"] == zoe["id"]
    assert store("PATCH", f"/regulars/{zoe['id']}", {"name": "Zoë K"})["former_names"] == ["Zoë"]
    assert [each["name"] for each in store.items("/regulars")] == ["Zoë K"]
    stranger = Caller.account("stranger")
    assert (stranger.items("/regulars"), stranger.status("DELETE", f"/regulars/{zoe['id']}")) == ([], 404)
    store("PATCH", f"/regulars/{twin['id']}", {"merged_into": None})
    store("DELETE", f"/regulars/{zoe['id']}")
    assert store.items("/regulars") == [twin]


def test_the_owner_names_the_site(store):
    owner = Caller(issue_token(User.objects.create_superuser("owner"), "Tests"))
    Image.new("RGB", (8, 8)).save(picture := io.BytesIO(), "PNG")
    owner("PUT", "/site/logo", picture.getvalue())
    owner("PATCH", "/site", {"name": "The Den", "links": [{"url": "example.com"}]})
    assert "not a picture" in owner.refusal(422, "PUT", "/site/logo", b"text")
    assert store.status("PATCH", "/site", {"name": "Mine"}) == 403
    site = Caller().get("/site")
    assert (site["name"], site["links"]) == ("The Den", [{"label": "example.com", "url": "https://example.com"}])
    assert store.client.get(site["logo"])["Content-Type"] == "image/webp"


def test_a_file_is_imported_by_a_worker_and_an_update_that_loses_results_needs_a_yes(store):
    def imported(rows, query=""):
        started = store("POST", f"/imports?file=Week+1.csv&game=magic&date=2027-03-05{query}", (HEADER + rows).encode())
        assert (started["state"], started["events"]) == ("waiting", [])
        long_job(LongJob.objects.get(key=started["key"]).pk)
        assert Caller.account(started["key"]).status("GET", f"/imports/{started['key']}") == 404
        return store.get(f"/imports/{started['key']}")

    assert imported("1,A,B,2,0,0\n1,C,D,2,0,0\n")["events"] == ["week-1"]
    assert store.get("/events/week-1").items() >= {"game": "magic", "date": "2027-03-05", "imported": True}.items()
    corrected = "1,A,B,0,2,0\n1,C,D,2,0,0\n"
    assert imported(corrected)["notes"][0] == "The file changes 1 confirmed result in round 1."
    assert imported(corrected, "&confirmed=true")["events"] == ["week-1"]
    assert {row["name"] for row in store.items("/events/week-1/standings")[:2]} == {"B", "C"}
    for failed, told in ((imported("1,A,B,x,y,0\n"), "Row 2"), (imported(corrected, "&game=chess"), "chess")):
        assert (failed["state"], told in failed["notes"][0]) == ("failed", True), failed
    assert "encoding" in store.refusal(422, "POST", "/imports?encoding=nonsense", b"text")
