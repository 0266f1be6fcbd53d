"""Repeating events."""

from datetime import UTC, date, datetime, time

import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import Floor
from tournaments.accounts.models import Policy, User
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import actor_for
from tournaments.events.models import Event, Series
from tournaments.events.services.entries import roster
from tournaments.events.services.setup import events, series, settings
from tournaments.seasons.services import seasons

pytestmark = pytest.mark.django_db


class Weekly:
    """Every Friday at 18:30 in Berlin, from 19 March 2027. The clocks go forward on the 28th."""

    def __init__(self, monkeypatch):
        self.monkeypatch = monkeypatch
        self.turn_to(3, 17)
        when = {"date": date(2027, 3, 19), "start_time": time(18, 30), "time_zone": "Europe/Berlin"}
        self.floor = Floor(0, "other", venue="Back room", planned_rounds=3, **when)
        self.first, self.staff = self.floor.event, {"actor": self.floor.staff, "event": self.floor.event}
        series.repeat_event(**self.staff)

    def turn_to(self, month, day):
        self.monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2027, month, day, 12, tzinfo=UTC))
        series.make_coming_events()

    def days(self):
        return " ".join(
            f"{day.day}.{day.month}" for day in Event.objects.order_by("date").values_list("date", flat=True)
        )

    def on(self, month, day):
        return Event.objects.get(date=date(2027, month, day))

    def change(self, event, **wanted):
        settings.change_settings(actor=self.floor.staff, event=event, **wanted)


@pytest.fixture
def weekly(monkeypatch):
    return Weekly(monkeypatch)


def test_the_coming_ones_are_made_by_themselves_and_keep_their_hour_across_summer_time(weekly):
    assert weekly.days() == "19.3 26.3 2.4 9.4"
    assert [event.starts_at.hour for event in Event.objects.order_by("date")] == [17, 17, 16, 16]
    for _ in range(2):
        weekly.turn_to(3, 20)
    made = weekly.on(4, 16)
    assert (made.name, made.venue, made.main_stage.planned_rounds) == ("Friday, 16 Apr 2027", "Back room", 3)
    assert actor_for(made, weekly.floor.user).is_organizer
    weekly.turn_to(5, 10)
    assert weekly.days() == "19.3 26.3 2.4 9.4 16.4 14.5 21.5 28.5 4.6"


def test_one_is_moved_or_skipped_and_the_others_stay(weekly):
    weekly.change(weekly.on(4, 9), date=date(2027, 4, 10), start_time=time(14))
    weekly.change(weekly.first, start_time=time(20))
    roster.add_players(actor=weekly.floor.staff, event=weekly.on(3, 26), names=["Ana"])
    with pytest.raises(Unconfirmed, match="with its 1 entry"):
        series.skip_day(**weekly.staff, day=date(2027, 3, 26))
    for day in (date(2027, 3, 26), date(2027, 4, 23)):
        series.skip_day(**weekly.staff, day=day, confirmed=True)
    with pytest.raises(Refused, match="not one of the coming days"):
        series.skip_day(**weekly.staff, day=date(2027, 4, 24))
    assert weekly.days() == "19.3 2.4 10.4"
    series.skip_day(**weekly.staff, day=date(2027, 3, 26), skipped=False)
    weekly.turn_to(4, 3)
    assert weekly.days() == "19.3 26.3 2.4 10.4 16.4 30.4"
    assert (weekly.on(4, 10).name, weekly.on(4, 16).start_time) == ("Friday, 10 Apr 2027", time(18, 30))


def test_each_is_in_the_season_of_the_one_before(weekly):
    user = weekly.floor.user
    spring, summer = (seasons.create_season(user=user, name=name) for name in ("Spring", "Summer"))
    seasons.add_event(user=user, season=spring, event=weekly.first)
    seasons.remove_event(user=user, season=spring, event=weekly.on(4, 9))
    seasons.add_event(user=user, season=summer, event=weekly.on(4, 9))
    weekly.turn_to(3, 20)
    assert [[event.date.day for event in each.public_events()] for each in (spring, summer)] == [[19, 26, 2], [9, 16]]


def test_settings_are_passed_on_only_when_asked_and_outlive_the_pattern(weekly):
    second = weekly.on(3, 26)
    weekly.change(second, cap=16)
    weekly.turn_to(3, 20)
    assert weekly.on(4, 16).cap is None
    series.use_as_pattern(actor=weekly.floor.staff, event=second)
    events.delete_event(actor=weekly.floor.staff, event=second, confirmed=True)
    weekly.turn_to(3, 27)
    assert list(Event.objects.order_by("date").values_list("cap", flat=True)) == [None, 16, 16, 16, 16]


def test_a_new_time_and_end_reach_the_coming_ones_and_stopping_keeps_those_with_players(weekly):
    weekly.change(weekly.on(3, 26), start_time=time(14))
    series.repeat_event(**weekly.staff, name="Late", start_time=time(19), until=date(2027, 4, 2))
    told = [(event.name, event.start_time.hour) for event in Event.objects.order_by("date")]
    assert told == [("Friday", 19), ("Late, 26 Mar 2027", 14), ("Late, 2 Apr 2027", 19)]
    series.repeat_event(**weekly.staff)
    roster.add_players(actor=weekly.floor.staff, event=weekly.on(4, 9), names=["Ana"])
    with pytest.raises(Unconfirmed, match="events of 26 Mar, 2 Apr,"):
        series.stop_repeating(**weekly.staff)
    series.stop_repeating(**weekly.staff, confirmed=True)
    weekly.turn_to(4, 1)
    assert (weekly.days(), Series.objects.count()) == ("19.3 9.4", 0)


def test_the_organizer_of_one_night_cannot_change_the_series_and_nothing_is_made_for_one_who_may_not(weekly):
    guest, night = User.objects.create_user("guest"), weekly.on(3, 26)
    settings.set_role(actor=weekly.floor.staff, event=night, username="guest", role="organizer")
    with pytest.raises(PermissionDenied):
        series.stop_repeating(actor=actor_for(night, guest), event=night, confirmed=True)
    Policy.objects.create(pk=1, anyone_creates_events=False)
    weekly.turn_to(3, 20)
    assert weekly.days() == "19.3 26.3 2.4 9.4"


def test_from_the_pages(weekly):
    client = weekly.floor.client(weekly.floor.staff)
    typed = {"name": "Draft", "preset": "draft", "date": "2027-03-18", "visibility": "public", "time_zone": "UTC"}
    refused = client.post("/events/new/", typed | {"every_weeks": 2})
    assert all(words in refused.text for words in ("at what time it starts", 'value="Draft"'))
    client.post("/events/new/", typed | {"every_weeks": 2, "start_time": "19:00"})
    page = client.post("/events/draft/repeat/skip/", {"skip": "2027-03-18"}, follow=True)
    assert all(words in page.text for words in ("Every 2 weeks on Thursday at 19:00", "Put back 18 Mar", "Skip 15 Apr"))
    client.post("/events/draft-1-apr-2027/repeat/", {"date": "2027-03-31", "start_time": "19:00"})
    assert list(Event.objects.filter(preset="draft").values_list("name", "venue")) == [
        ("Draft, 31 Mar 2027", "Back room")
    ]


def test_a_day_that_cannot_be_made_is_skipped_and_the_organizer_can_read_why(weekly):
    Event.objects.filter(pk=weekly.first.pk).update(pod_size=2)
    weekly.turn_to(3, 20)
    assert weekly.floor.audited("Could not be repeated on 2027-04-16: Players in a pod") == 1
    assert (weekly.days(), Series.objects.get().next_day) == ("19.3 26.3 2.4 9.4", date(2027, 4, 23))
