"""Whatever a write changes on an open page or in the statistics, the counters that those watch must tell of it."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, log_won_by, poll, swapped
from tournaments.errors import Refused
from tournaments.events.models import Announcement, Case, Entry, Event, Match
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.services.base import locked, writing
from tournaments.events.services.entries import registrations, roster
from tournaments.events.services.logs import log_uploads
from tournaments.events.services.results import judging, reports, sideboards
from tournaments.events.services.rounds import clock, deadlines
from tournaments.events.services.setup import questions

pytestmark = pytest.mark.django_db

# What differs between two renderings of the same page.
NOISE = re.compile(r'csrfmiddlewaretoken" value="\w+"|If-None-Match[^}]+|data-true-for="\d+">[^<]+')


class Room:
    """Every player has their own page open. `check` fails if a poll or the statistics would miss the last write."""

    def __init__(self, floor):
        self.floor = floor
        self.phones = [floor.client(floor.player(entry.pk)) for entry in floor.event.entries.all()]
        self.pages, self.statistics = self.look(), self.count()

    def look(self):
        return [phone.get(self.floor.url("me/")) for phone in self.phones]

    def count(self):
        event = Event.objects.get(pk=self.floor.event.pk)
        return event.revision, list(seat_games(event))

    def check(self):
        """Returns how many phones load their page again."""
        polls = [poll(phone, page).status_code for phone, page in zip(self.phones, self.pages, strict=True)]
        pages, statistics = self.look(), self.count()
        for status, old, new in zip(polls, self.pages, pages, strict=True):
            assert status == 200 or NOISE.sub("", old.text) == NOISE.sub("", new.text), "a page is stale"
        assert statistics[0] > self.statistics[0] or statistics == self.statistics, "the statistics are stale"
        self.pages, self.statistics = pages, statistics
        return polls.count(200)


def counters(floor):
    return Event.objects.values_list("version", "bulletin", "revision").get(pk=floor.event.pk)


def test_a_write_that_says_nothing_of_itself_raises_every_counter_of_the_event():
    floor = Floor(2)
    before, room = counters(floor), Room(floor)
    with writing(floor.event, floor.staff):
        Announcement.objects.create(event=floor.event, text="Lunch")
    assert counters(floor) == tuple(each + 1 for each in before)
    assert room.check() == 2


def test_a_write_that_changes_nothing_or_is_refused_raises_none():
    floor = Floor(2)
    before = counters(floor)
    with writing(floor.event, floor.staff):
        Entry.objects.filter(name="Nobody").update(checked_in=True)
    with locked(floor.event), pytest.raises(Refused):
        roster.add_players(actor=floor.staff, event=floor.event, names=[""])
    assert counters(floor) == before


def test_a_second_write_under_one_lock_sees_what_the_first_did():
    floor = Floor(2)
    with locked(floor.event):
        with writing(floor.event, floor.staff):
            Event.objects.update(name="Saturday")
        with writing(floor.event, floor.staff) as write:
            assert write.event.name == "Saturday"


def test_any_update_of_a_match_raises_its_stamp_and_a_result_its_version(table):
    Match.objects.update(extension=5)
    assert (table.match.stamp, table.match.version) == (2, 1)
    table.match.round.matches.update(status="confirmed")
    assert (table.match.stamp, table.match.version) == (3, 2)


@pytest.mark.parametrize(("narrowing", "stale"), [({"only": []}, "a page"), ({"statistics": False}, "the statistics")])
def test_these_tests_catch_a_write_that_narrows_too_far(table, narrowing, stale):
    table.enter(2, 0)
    room = Room(table.floor)
    with writing(table.floor.event, table.floor.staff) as write:
        table.first.member.registrations.update(archetype="Another", decklist=None)
        write.audit("Changed a deck.", **narrowing)
    with pytest.raises(AssertionError, match=stale):
        room.check()


def test_before_round_one_a_change_to_an_entry_refreshes_its_page_alone():
    floor = Floor(3, check_in=True, cap=2)
    staff, entry, waiting = floor.staff, floor.entry(1), floor.entry(3)
    member, room = entry.members.get(), Room(floor)
    question = questions.add_question(actor=staff, event=floor.event, label="Chat name", required=True)
    assert room.check() == 3
    for step in (
        lambda: roster.check_in(actor=staff, entry=entry),
        lambda: registrations.register_deck(actor=staff, member=member, text=CYBERPUNK.write_deck(DECKS[0])),
        lambda: questions.answer_questions(actor=staff, member=member, answers={question.pk: "one"}),
        lambda: roster.readmit_entry(actor=staff, entry=waiting),
        lambda: roster.drop_entry(actor=staff, entry=waiting),
    ):
        step()
        assert room.check() == 1


def test_in_a_round_a_change_at_one_table_refreshes_no_other():
    floor = Floor(4, decks=True, deck_changes="round", round_days=7)
    table, _ = floor.start_round()
    staff, first, second, room = floor.staff, table.first, table.second, Room(floor)
    entry, deck, soon = first.member.entry, table.decks[0], timezone.now() + timedelta(days=1)
    other_deck = CYBERPUNK.write_deck(next(each for each in DECKS if each != deck))
    for phones, step in (
        (2, lambda: deadlines.agree_time(actor=first, match=table.match, time=soon)),
        (2, lambda: deadlines.extend_deadline(actor=staff, match=table.match, deadline=soon + timedelta(days=9))),
        (
            4,
            lambda: deadlines.set_deadline(
                actor=staff, event=floor.event, round_id=table.match.round_id, deadline=soon
            ),
        ),
        (2, lambda: clock.extend_time(actor=staff, match=table.match, minutes=5)),
        (2, lambda: judging.call_judge(actor=first, match=table.match)),
        (2, lambda: judging.rule_on(actor=staff, case=Case.objects.get(), ruling="Play on.")),
        (0, lambda: judging.give_penalty(actor=staff, entry=entry, level="note", note="Slow")),
        (1, lambda: judging.give_penalty(actor=staff, entry=entry, level="warning", infraction="Slow")),
        (1, lambda: judging.withdraw_penalty(actor=staff, penalty=entry.penalties.last())),
        (2, lambda: table.game(first)),
        (1, lambda: sideboards.sideboard(actor=first, match=table.match, game_number=2, deck=swapped(deck))),
        (2, lambda: table.report(first, 2, 0)),
        (2, lambda: reports.dispute_result(actor=second, match=table.match, version=table.match.version)),
        (2, lambda: table.confirm(staff)),
        (2, lambda: table.upload(first, 1, log_won_by(0, table.decks))),
        (2, lambda: log_uploads.accept_log(actor=second, upload=table.match.uploads.get())),
        (2, lambda: table.enter(1, 2)),
        (1, lambda: registrations.change_deck(actor=first, member=first.member, text=other_deck)),
        (1, lambda: registrations.keep_deck(actor=first, member=first.member)),
        (2, lambda: registrations.register_deck(actor=staff, member=first.member, text=other_deck)),
        (4, lambda: roster.change_entry(actor=staff, entry=entry, name="Renamed")),
        (1, lambda: judging.give_penalty(actor=staff, entry=entry, level="disqualification", infraction="Cheating")),
    ):
        step()
        assert room.check() == phones
