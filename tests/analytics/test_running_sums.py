"""Whatever happens to events, and whenever the worker gets to it, the figures are those of a count from nothing."""

from collections import Counter
from random import Random

import pandas as pd
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics import tasks
from analytics.models import Label, Month, Ratings, Tally
from analytics.queries.card_figures import CARD_ARRAYS, card_figures
from analytics.queries.selection import Selection
from analytics.store import ratings
from analytics.store.counted_events import counted_events
from analytics.store.ledger import Ledger
from analytics.store.pending import settled_events
from tests.analytics.events import league, revise, seat_facts
from tournaments.events.models import Event, Game, Match
from tournaments.events.queries.matches.counted_games import seat_games

pytestmark = pytest.mark.django_db

CARDS = ("Axe", "Bow", "Club", "Dart")


def random_event(random, slug):
    def deck():
        return {card: random.randint(1, 4) for card in random.sample(CARDS, 3)}

    def facts():
        cards = deck()
        seen = random.choice(list(cards))
        impact = {card: (random.uniform(-1, 1), random.random()) for card in cards}
        return seat_facts(cards, drawn={seen: 1}, played=[(seen, random.randint(1, 5))], impact=impact)

    decks = {f"Player {n}": (random.choice(("Red", "Blue")), {"main": deck()}) for n in range(4)}
    matches = [(*random.sample(list(decks), 2), random.choices((0, 1, None), k=2)) for _ in range(3)]
    logs = {(match, game): (facts(), facts()) for match in range(3) for game in range(2) if random.random() < 0.6}
    return league(slug, decks, matches, logs=logs, date=f"2026-0{random.randint(1, 2)}-1{random.randint(0, 9)}")


def change(random, slug):
    event = random.choice(list(Event.objects.order_by("pk")))
    game = random.choice(list(Game.objects.filter(match__round__event=event).order_by("pk")))
    events = Event.objects.filter(pk=event.pk)
    match random.choice(("new", "correct", "unconfirm", "penalty", "hide", "move", "delete")):
        case "new":
            random_event(random, slug)
        case "correct":
            Game.objects.filter(pk=game.pk).update(winner=random.choice([None, game.seats.first().member.entry]))
            revise(event)
        case "unconfirm":
            Match.objects.filter(pk=game.match_id).update(status=random.choice(("open", "confirmed")))
            revise(event)
        case "penalty":
            Game.objects.filter(pk=game.pk).update(kind="penalty")
            revise(event)
        case "hide":
            events.update(visibility="private" if event.visibility == "public" else "public")
        case "move":
            events.update(date=f"2026-0{random.randint(1, 2)}-01")
        case "delete" if Event.objects.count() > 2:
            events.delete()


def count_all():
    for event in Event.objects.order_by("pk"):
        tasks.count_event(event.pk)


def settle():
    tasks.roll_up_months("other")
    tasks.rate_players("other")


def figures():
    ledger = Ledger(counted_events(Event.feeding_statistics()), CARD_ARRAYS)
    everything = Selection(ledger, ledger.seats)
    red = everything.of_kinds([number for number, kind in ledger.kinds.items() if kind.archetype == "Red"])
    frames = [
        card_figures(one).set_index("card").sort_index() for one in (everything, everything.split("game_one", [1]), red)
    ]
    rated = ratings.ratings_after(settled_events("other"))
    return [*frames, rated.rename(index=Label.texts(rated.index.tolist())).sort_index()]


def by_plain_loops():
    counts = Counter()
    for game in (game for event in Event.feeding_statistics() for game in seat_games(event)):
        for card, copies in game.deck.items():
            counts["gp", card] += copies
            counts["gih", card] += game.facts.drawn.get(card, 0) if game.facts else 0
    return +counts


@pytest.mark.parametrize("seed", range(4))
def test_running_sums_equal_a_rebuild_from_nothing(seed):
    random = Random(seed)
    for number in range(4):
        random_event(random, f"start-{number}")
    settle()
    for step in range(8):
        change(random, f"later-{step}")
        count_all()
        if random.random() < 0.4:
            settle()
    running = figures()
    assert {(name, card): n for name in ("gp", "gih") for card, n in running[0][name].items() if n} == by_plain_loops()

    for model in (Tally, Month, Ratings, Label):
        model.objects.all().delete()
    count_all()
    for _ in ("without roll-ups", "with them"):
        for kept, rebuilt in zip(running, figures(), strict=True):
            pd.testing.assert_frame_equal(kept, rebuilt, rtol=1e-6)
        settle()


def test_pages_read_a_roll_up_in_place_of_its_events():
    random = Random(0)
    for number in range(3):
        random_event(random, f"event-{number}")
    settle()
    before = figures()[0]
    Tally.objects.update(log_sums=b"")
    assert before["gih"].any()
    pd.testing.assert_frame_equal(figures()[0], before)


def test_the_sweep_wakes_the_roll_ups_only_while_they_are_behind(monkeypatch):
    random_event(Random(0), "event")
    woken = []
    for _ in range(2):
        for task in tasks.count_ranked_games, tasks.roll_up_months, tasks.rate_players:
            woken += [task(*args) for args in task.pending()]
    assert (len(woken), Month.objects.count(), Ratings.objects.count()) == (2, 1, 1)


def test_ratings_never_rest_on_an_event_that_has_been_hidden(monkeypatch):
    monkeypatch.setattr(ratings, "ENTRIES_A_PAGE_RATES", 0)
    hidden, _ = (random_event(Random(number), f"event-{number}") for number in range(2))
    settle()
    assert len(ratings.ratings_after(settled_events("other"))) > 4
    Event.objects.filter(pk=hidden.pk).update(visibility="private")
    assert ratings.ratings_after(settled_events("other")) is None


def test_a_new_result_reads_nothing_of_other_events():
    random = Random(0)
    event, queries = random_event(random, "first"), []
    for others in (0, 5):
        for number in range(others):
            random_event(random, f"other-{number}")
        settle()
        revise(event)
        with CaptureQueriesContext(connection) as captured:
            tasks.count_event(event.pk)
        queries.append(len(captured))
        assert not any("analytics_month" in query["sql"] for query in captured)
    assert queries[0] == queries[1]
