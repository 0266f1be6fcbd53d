"""The walk for secrets, for those that a league keeps even while its decklists are open."""

import pytest
from django.db.models import F

from analytics.tasks import count_event
from tests.routes import OPEN
from tests.test_secrets import Scene
from tests.tournaments.events.floor import CYBERPUNK, Table
from tests.tournaments.events.league import in_days
from tournaments.events.access import Actor
from tournaments.events.models import Answer, Event, Match
from tournaments.events.services.entries.registrations import change_deck

pytestmark = pytest.mark.django_db


@pytest.mark.long
def test_open_lists_show_no_waiting_deck_and_other_tables_learn_no_answer_or_agreed_time(monkeypatch):
    monkeypatch.setattr("tournaments.events.templatetags.times.time_left", lambda span: ("A week left", 60))
    scene = Scene()
    floor, holder = scene.floor, scene.holder
    floor.set(open_lists="start", round_days=7, deck_changes="round")
    floor.publish(scene.draft)
    own = Match.objects.get(round=scene.draft, participants__entry=holder.entry_id)
    outsider = Table(floor, scene.draft.matches.exclude(pk=own.pk).get().pk).first
    scene.parts["match_id"] = [own.pk]

    def walk():
        Event.objects.update(revision=F("revision") + 1)
        count_event(floor.event.pk)
        return scene.walk(outsider, OPEN)

    before = walk()
    another = CYBERPUNK.write_deck(list(CYBERPUNK.builtin_decks().values())[-1])
    change_deck(actor=Actor(member=holder), member=holder, text=another)
    assert holder.registrations.filter(from_round=3).exists()
    assert Answer.objects.update(text="Another answer") == 2
    Match.objects.filter(pk=own.pk).update(agreed_time=in_days(1), agreed_by=holder.entry_id)
    after = walk()
    assert [page for page in before if before[page] != after[page]] == []
