"""A compiled query gives what Django's own gives."""

import pytest
from django.db import connection
from django.db.models import Count, Q
from django.forms import model_to_dict
from django.test.utils import CaptureQueriesContext

from tests.tournaments.events.floor import Floor
from tournaments.events.models import Entry, Event, Match
from tournaments.prepared import prepared

pytestmark = pytest.mark.django_db


def matches_at(event_id, table):
    found = Match.objects.filter(table=table, round__event=event_id, status="confirmed")
    return found.select_related("round__event__card_set").annotate(played=Count("games"))


def test_models_come_with_their_values_relations_and_annotations(django_assert_num_queries):
    floor = Floor(4)
    floor.play_round((2, 1))
    floor.play_round((2, 0))
    floor.start_round()

    def described(match):
        rows = (match, match.round, match.round.event)
        return [model_to_dict(row) for row in rows], match.round.event.created, match.round.event.card_set, match.played

    compiled = prepared(lambda event_id, table: matches_at(event_id, table).order_by("pk"))
    for table in (1, 2):
        expected = [described(match) for match in matches_at(floor.event.pk, table).order_by("pk")]
        with django_assert_num_queries(1):
            assert [described(match) for match in compiled(floor.event.pk, table)] == expected
        assert [played for *_, played in expected] == [3, 2]


def test_tuples_come_in_the_order_asked_for():
    floor = Floor(2)

    def query(slug):
        return Event.objects.filter(slug=slug).values_list("date", Q(cap__isnull=True), "points", "name", "created")

    assert prepared(query)(floor.event.slug) == list(query(floor.event.slug)) != []


def test_the_query_is_built_once_and_sees_each_change():
    floor, built = Floor(2), []

    @prepared
    def called(name):
        built.append(name)
        return Entry.objects.filter(name=name).only("name")

    assert called("Newcomer") == []
    (entry,) = floor.add("Newcomer")
    assert called("Newcomer") == [entry]
    assert called("Newcomer")[0].status == "active"
    assert called("' OR 1=1 -- %s") == []
    assert len(built) == 1


@pytest.mark.parametrize("value", [2**63, -(2**70), "a\0b", "\ud800"])
def test_what_no_database_can_hold_matches_nothing(value):
    field = "pk" if isinstance(value, int) else "slug"
    with CaptureQueriesContext(connection) as queries:
        assert prepared(lambda wanted: Event.objects.filter(**{field: wanted}))(value) == []
    assert not queries
