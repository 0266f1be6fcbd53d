import pytest

import engine
from analytics import tasks
from analytics.models import Tally, uncounted
from analytics.store import counting
from analytics.tasks import count_event
from tests.analytics.events import LOGGED, card_stats, duel, revise
from tournaments.cards.models import Decklist
from tournaments.events.models import Event, Seat

pytestmark = pytest.mark.django_db


def counts(event, count="gp"):
    return {name: (card[count], card[f"{count}_wr"]) for name, card in card_stats("--event", event.slug).items()}


def test_each_game_counts_each_copy_of_the_starting_deck():
    assert counts(duel(winners=(0, None, 0))) == {"Axe": (12, 2.5 / 3), "Bow": (9, 3.5 / 9), "Club": (9, 0.5 / 3)}


def test_a_sideboarded_game_counts_the_deck_as_played():
    event = duel()
    swapped = Decklist.objects.create(game="other", cards={"main": {"Axe": 3, "Net": 2}, "sideboard": {"Axe": 1}})
    Seat.objects.filter(game__number=2, number=0).update(decklist=swapped)
    assert counts(event).items() >= {"Axe": (11, 8 / 11), "Net": (2, 0)}.items()


@pytest.mark.parametrize("match", [{"result": "reported"}, {"kind": "intentional_draw"}, {"kind": "no_show"}])
def test_unconfirmed_and_unplayed_games_do_not_count(match):
    assert counts(duel(**match)) == {}


def test_only_logged_games_feed_the_log_metrics():
    cards = card_stats("--event", duel(facts=[LOGGED]).slug)
    assert [cards["Axe"][count] for count in ("gp", "oh", "gd", "gih", "gns")] == [12, 1, 1, 2, 1]
    assert (cards["Bow"]["gns"], cards["Bow"]["gns_wr"], cards["Bow"]["iih"]) == (2, 0.5, -0.5)
    assert cards["Bow"]["impact"] == pytest.approx((0.5 * -0.3 - 0.5 * 0.5) / 0.7)
    assert "Stolen" not in cards


def test_a_card_that_is_never_shuffled_in_has_no_figures_for_drawing():
    leader = card_stats("--event", duel(facts=[LOGGED]).slug)["Leader"]
    assert (leader["gp"], leader["gns"], leader["gns_wr"], leader["impact"]) == (1, 0, None, None)


def test_a_card_typed_with_other_capitals_is_the_same_card():
    event = duel(winners=(0,), decks=[{"main": {"Axe": 1}}, {"main": {"AXE": 1}}, {"main": {"Axe": 2}}])
    assert counts(event) == {"Axe": (4, 0.25)}


def test_a_log_from_a_player_with_no_list_counts_the_deck_that_it_shows():
    event = duel(winners=(0, 0), decks=[None, None], facts=[LOGGED])
    assert counts(event) == {"Axe": (4, 1), "Bow": (3, 1 / 3), "Leader": (1, 1), "Club": (3, 0)}


def test_a_list_with_absurd_numbers_is_still_counted():
    assert counts(duel(winners=(0,), decks=[{"main": {"Axe": 10**6, "Bow": 0}}, None])) == {"Axe": (9999, 1)}


def test_an_event_that_ends_is_counted_again_for_its_places():
    event = duel(status="running")
    count_event(event.pk)
    assert not uncounted(Event.objects.all())
    Event.objects.update(status="finished")
    assert uncounted(Event.objects.all()).get() == event


def test_counting_again_changes_nothing():
    event = duel()
    count_event(event.pk)
    before = Tally.objects.values_list("stamp", "revision").get()
    count_event(event.pk)
    assert Tally.objects.values_list("stamp", "revision").get() == before


def test_a_slow_worker_does_not_undo_a_later_count():
    stale = duel()
    revise(stale)
    count_event(stale.pk)
    counting.count(stale)
    assert Tally.objects.get().revision == stale.revision + 1


@pytest.mark.parametrize("write", [revise, lambda event: Event.objects.filter(pk=event.pk).delete()])
def test_a_write_during_the_count_leaves_no_tally_that_claims_to_be_current(write, monkeypatch):
    event, read = duel(), counting.seat_games

    def read_then_write(event):
        games = list(read(event))
        write(event)
        return games

    monkeypatch.setattr(counting, "seat_games", read_then_write)
    count_event(event.pk)
    assert Tally.objects.count() == uncounted(Event.objects.all()).count() == Event.objects.count()


def test_a_raised_revision_wakes_the_task(inline_jobs):
    event = duel()
    revise(event)
    assert Tally.objects.get().revision == event.revision + 1


def test_the_sweep_queues_exactly_what_is_behind(monkeypatch):
    current, revised, older_layout, never = (duel(slug) for slug in "abcd")
    for event in (current, revised, older_layout):
        count_event(event.pk)
    revise(revised)
    Tally.objects.filter(event=older_layout).update(layout=0)
    assert sorted(tasks.count_event.pending()) == [(revised.pk,), (older_layout.pk,), (never.pk,)]


def test_games_that_bots_really_played_give_the_defined_figures():
    games = [engine.verify(engine.simulate("cyberpunk", seed=seed)) for seed in range(4)]
    event = duel(game="cyberpunk", winners=[game.winner for game in games], facts=[game.facts for game in games])
    cards = card_stats("--event", event.slug)
    seats = [(facts, number == game.winner) for game in games for number, facts in enumerate(game.facts)]
    legends = {name for deck in engine.ruleset("cyberpunk").builtin_decks().values() for name in deck["legends"]}
    assert {name for name, card in cards.items() if card["impact"] is None} == legends & cards.keys() != set()
    for name in cards.keys() - legends:
        in_hand = [(facts.opening.get(name, 0) + facts.drawn.get(name, 0), won) for facts, won in seats]
        luck = [(*facts.impact[name], won) for facts, won in seats if name in facts.impact]
        assert cards[name]["gih"] == sum(copies for copies, _ in in_hand)
        assert (cards[name]["gih_wr"] or 0) * cards[name]["gih"] == pytest.approx(sum(n * won for n, won in in_hand))
        assert cards[name]["impact"] == pytest.approx(
            sum((won - 0.5) * m for m, _, won in luck) / sum(v for _, v, _ in luck)
        )
