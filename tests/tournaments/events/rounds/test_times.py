from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from tournaments.events.times import UnclearTime, in_words, moment_of, next_deadline, time_left

LONDON, SUNDAY = "Europe/London", 6


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize("zone", [LONDON, "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata", "Pacific/Apia"])
@pytest.mark.parametrize("late", [timedelta(minutes=5), timedelta(days=2), -timedelta(days=1)])
def test_sundays_at_eight_hold_all_year_when_rounds_are_paired_late_or_early(zone, late):
    deadline = datetime(2027, 1, 3, 20, tzinfo=ZoneInfo(zone))
    for _ in range(52):
        following = next_deadline(deadline + late, zone, 7, time(20), SUNDAY).astimezone(ZoneInfo(zone))
        assert following.replace(tzinfo=None) == deadline.replace(tzinfo=None) + timedelta(days=7)
        deadline = following


def test_days_are_counted_from_the_date_in_the_events_zone():
    assert next_deadline(utc("2027-06-01 23:30"), LONDON, 3, time(12)) == utc("2027-06-05 11:00")


def test_a_short_round_with_a_weekday_still_ends_in_the_future():
    assert next_deadline(utc("2027-01-03 21:00"), LONDON, 1, time(20), SUNDAY) == utc("2027-01-10 20:00")


def test_an_hour_that_is_skipped_or_repeated_takes_its_later_reading():
    assert next_deadline(utc("2027-03-21 12:00"), LONDON, 7, time(1, 30)) == utc("2027-03-28 01:30")
    assert next_deadline(utc("2027-10-24 12:00"), LONDON, 7, time(1, 30)) == utc("2027-10-31 01:30")


def test_a_typed_time_is_read_and_told_in_its_zone():
    moment = moment_of("2027-03-20T15:00", "America/New_York")
    assert moment == utc("2027-03-20 19:00")
    assert in_words(moment, LONDON) == "Sat 20 Mar 2027, 19:00 GMT (Europe/London)"
    assert in_words(moment, "UTC") == "Sat 20 Mar 2027, 19:00 UTC"


@pytest.mark.parametrize(
    ("typed", "zone", "cause"),
    [
        ("2027-03-28T01:30", LONDON, "does not exist"),
        ("2027-10-31T01:30", LONDON, "comes twice"),
        ("2027-02-30T10:00", LONDON, "Give a date"),
        ("0001-01-01T00:00", "Asia/Tokyo", "Check the year"),
        ("2027-01-01T10:00", "Mars/Olympus", "time zone"),
        ("2027-01-01T10:00", "Europe", "time zone"),
        ("2027-01-01T10:00", "../UTC", "time zone"),
    ],
)
def test_an_unclear_time_is_refused_with_its_cause(typed, zone, cause):
    with pytest.raises(UnclearTime, match=cause):
        moment_of(typed, zone)


@pytest.mark.parametrize("seconds", [3_600, 7_199, 7_200, 172_799, 172_800, 500_000])
def test_the_time_left_says_exactly_how_long_its_words_hold(seconds):
    words, true_for = time_left(timedelta(seconds=seconds))
    assert time_left(timedelta(seconds=seconds - true_for + 1))[0] == words
    assert time_left(timedelta(seconds=seconds - true_for))[0] != words
