"""One declaration serves the settings page, the API, copying and the archive."""

import pytest

from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import Floor
from tests.tournaments.events.moving import bring_in, take_out
from tournaments.errors import Refused
from tournaments.events.forms.settings import SettingsForm
from tournaments.events.models import Event, Stage
from tournaments.events.options import OPTIONS
from tournaments.events.queries.settings import settings_of
from tournaments.events.services.setup.events import copy_event

pytestmark = pytest.mark.django_db

LARGEST = {
    **{"cap": 100_000, "round_days": 90, "win": 3_000, "bye": 3_000, "minutes": 30_000, "planned_rounds": 30_000},
    **{"cut_size": 30_000, "apart_rounds": 30_000, "confirm_after": 30_000, "move_minutes": 30_000},
}


def form_with(floor, **typed):
    floor.event.refresh_from_db()
    shown = {field.name: field.value() for field in SettingsForm(floor.event, floor.user)}
    return SettingsForm(floor.event, floor.user, shown | typed)


def in_json(values):
    return {OPTIONS[name].api_name or name: value for name, value in values.items()}


def test_the_largest_values_pass_the_page_the_api_and_the_archive():
    floor = Floor()
    assert form_with(floor, **LARGEST).errors == {}
    Caller.at(floor, floor.staff)("PATCH", "", in_json(LARGEST))
    floor.event.refresh_from_db()
    assert settings_of(bring_in(take_out(floor.event, "archive"))).items() >= LARGEST.items()


def test_one_more_is_refused_by_the_page_the_api_and_the_service():
    floor, over = Floor(), {name: value + 1 for name, value in LARGEST.items()}
    assert form_with(floor, **over).errors.keys() == over.keys()
    refusal = Caller.at(floor, floor.staff).refusal(422, "PATCH", "", in_json(over))
    assert all(f"{name}: Ensure this value is less" in refusal for name in in_json(over))
    with pytest.raises(Refused, match="Cap: Ensure this value is less than or equal to 100000"):
        floor.set(cap=over["cap"])


def test_an_archive_is_held_to_the_same_limits():
    floor = Floor()
    Event.objects.update(cap=100_001)
    floor.event.refresh_from_db()
    with pytest.raises(Refused, match="its setting “cap”"):
        bring_in(take_out(floor.event, "archive"))


def test_an_imported_event_with_longer_matches_than_the_page_offers_can_still_save_its_settings():
    floor = Floor()
    Stage.objects.update(best_of=7)
    floor.start_round()
    form = form_with(floor, description="Room 2")
    assert form.errors == {}
    floor.set(**form.settings)
    assert settings_of(Event.objects.get()).items() >= {"description": "Room 2", "best_of": 7}.items()


def test_a_copy_leaves_out_what_belongs_to_one_day():
    floor = Floor(cap=8, planned_rounds=5)
    copied = settings_of(copy_event(user=floor.user, source=floor.event, name="Next week"))
    assert (copied["cap"], copied["planned_rounds"]) == (8, None)


def test_a_settings_page_opened_before_somebody_elses_change_replaces_it_only_when_sent_again():
    floor = Floor()
    client = floor.client(floor.staff)

    def send(page, **typed):
        shown = {field.name: field.value() for field in page.context["form"]}
        filled = {name: value for name, value in shown.items() if value is not None and value is not False}
        return client.post(floor.url("settings/"), filled | typed)

    opened = client.get(floor.url("settings/"))
    floor.set(cap=10)
    refused = send(opened, name="Renamed")
    assert Event.objects.values_list("cap", "name").get() == (10, "Friday")
    assert "somebody changed this after you opened it" in refused.text
    assert send(refused).status_code == 302
    assert Event.objects.values_list("cap", "name").get() == (None, "Renamed")
