"""Sides, teams, pods, cuts, partial records and ranked games, run through the events' own services."""

import datetime

import pytest

import engine
from analytics.store import ranked
from analytics.tasks import count_event, count_ranked_games
from tests.analytics.events import downloaded, league, name_by_rule, shown
from tests.analytics.test_dashboards import PAGES, rate
from tests.tournaments.events.floor import Floor
from tournaments.cards.rulebook import Rulebook
from tournaments.events.models import Event, Game, Member, Registration, Seat
from tournaments.play.ladder.ranked_games import RankedGame, RankedSeat
from tournaments.play.models import GameLog

pytestmark = pytest.mark.django_db


def finished(floor):
    floor.finish()
    count_event(floor.event.pk)
    return f"/meta/{floor.event.game}/"


def assert_every_page_stands(client, meta, query=""):
    for page in [*PAGES, f"players/{Member.objects.first().pk}/"]:
        assert client.get(f"{meta}{page}{'&' if '?' in page else '?'}{query}", follow=True).status_code == 200


def test_conversion_is_the_share_of_decks_that_made_the_cut(client):
    floor = Floor(4, decks=True)
    floor.play_round()
    cut = floor.cut(2)
    floor.play_round()
    page = finished(floor) + "overview/"
    made_it = [Registration.objects.get(member__entry=entry).archetype for entry in cut.seeds]
    for name, row in shown(client.get(page, {"by": "archetype"}), "archetypes").items():
        assert rate(row["Conversion"]) == (f"{made_it.count(name) / 2:.1%}", 2)
    assert "grouped by colours or faction" not in client.get(page, {"by": "archetype"}).text


def test_pods_are_kept_apart_from_duels_and_judged_against_one_in_n(client):
    duels = Floor(2, preset="neuroscape", decks=True)
    duels.play_round()
    pods = Floor(4, preset="neuroscape-pods", decks=True)
    pods.play_round((1, 0, 0, 0))
    meta = finished(duels) and finished(pods)
    assert "<b>2</b> games" in client.get(meta).text
    response = client.get(meta + "overview/", {"mode": "pods", "by": "archetype"})
    assert "an average deck wins 25% of its games" in response.text
    rows = shown(response, "archetypes").values()
    assert sorted((rate(row["Win"]), row["Par"]) for row in rows) == [(("0.0%", 2), "25.0%"), (("50.0%", 2), "25.0%")]
    assert_every_page_stands(client, meta, "mode=pods")


def test_teammates_share_their_result(client):
    floor = Floor(2, preset="neuroscape-teams", decks=True)
    floor.play_round((1, 0))
    meta = finished(floor)
    players = downloaded(client, meta + "players/", "players")
    assert (
        sorted((row["Matches"], float(row["Rating"]) > 1500) for row in players)
        == [("0–1", False)] * 2 + [("1–0", True)] * 2
    )
    assert_every_page_stands(client, meta)


@pytest.fixture
def sided():
    """Two games between identities with no lists. The first has a partial record; a third has no known sides."""
    rules = engine.ruleset("netrunner")
    decks = {"Player 1": ("", None), "Player 2": ("", None)}
    event = league("sided", decks, [("Player 1", "Player 2", (0, 1, 0))], game="netrunner", sides=list(rules.sides))
    Registration.objects.all().delete()
    for number, member in enumerate(Member.objects.all()):
        for side in rules.sides:
            Registration.objects.create(member=member, side=side, archetype=rules.identities(side)[number])
    for game, sides in ((1, rules.sides), (2, rules.sides[::-1])):
        for number, side in enumerate(sides):
            Seat.objects.filter(game__number=game, number=number).update(side=side)
    played = {"corp": [["Hedge Fund", 3], ["Hedge Fund", 1]], "runner": [["Sure Gamble", 2]]}
    seats = [{"side": side, "played": cards} for side, cards in played.items()]
    recorded = {"game": "netrunner", "title": "text log", "place": "line", "seats": seats}
    Game.objects.filter(number=1).update(record=GameLog.objects.create(kind="text", recorded=recorded))
    Event.objects.update(revision=4)
    count_event(event.pk)
    return rules


def test_sides_are_counted_by_side_and_identity(client, sided):
    meta, corps = "/meta/netrunner/", sided.identities("corp")[:2]
    response = client.get(meta + "overview/", {"by": "archetype"})
    assert rate(shown(response, "advantage")["Playing Corp"]["Win"]) == ("100.0%", 2)
    assert [rate(row["Share"]) for row in shown(response, "archetypes").values()] == [("50.0%", 1)] * 4
    assert "1 game came from split matches" in response.text
    assert set(shown(client.get(meta + "matchups/", {"by": "archetype"}), "heat-map")) == set(corps)
    factions = {sided.family({"identity": {name: 1}}) for name in corps}
    by_family = shown(client.get(meta + "overview/", {"by": "family", "side": "corp"}), "archetypes")
    assert {name.removesuffix(" (Corp)") for name in by_family} == factions
    for query in ("", "side=runner"):
        assert_every_page_stands(client, meta, query)


def test_a_partial_record_gives_plays_but_no_draws(client, sided):
    response = client.get("/meta/netrunner/")
    fund = shown(response)["Hedge Fund"]
    assert (fund["Side"], rate(fund["Played"]), fund["Turn"]) == ("Corp", ("100.0%", 1), "1.0")
    assert "show plays but no draws" in response.text
    assert list(shown(client.get("/meta/netrunner/", {"side": "runner"}))) == ["Sure Gamble"]
    assert "Turn first played" in client.get("/meta/netrunner/card/", {"name": "Hedge Fund"}).text


def test_a_sample_card_set_is_named_on_its_pages(client):
    notice = engine.ruleset("neocatics").cards_notice
    assert notice
    assert all(notice[:20] in client.get(f"/meta/neocatics/{page}").text for page in PAGES)


def test_ranked_games_count_under_a_filter_of_their_own(client, monkeypatch):
    floor = Floor(2, decks=True)
    floor.play_round()
    meta, games = finished(floor), []
    lists = [Rulebook("cyberpunk").store_decklist(row.decklist.cards) for row in Registration.objects.all()]

    def add(day):
        found = engine.verify(engine.simulate("cyberpunk", seed=len(games), decks=[one.cards for one in lists]))
        seats = [RankedSeat(None, lists[n], "", found.winner == n, found.facts[n], None) for n in (0, 1)]
        games.append(
            RankedGame(len(games) + 1, datetime.datetime(2026, 5, day, tzinfo=datetime.UTC), "demo", "", seats)
        )
        count_ranked_games("cyberpunk")
        assert f"<b>{len(games)}</b> with a log" in client.get(meta, {"ranked": 1}).text

    def since(game, start):
        return sorted((one for one in games if not start or one.finished >= start), key=lambda one: one.finished)

    monkeypatch.setattr(ranked, "ranked_games", since)
    monkeypatch.setattr("analytics.store.pending.ranked_revision", lambda game: len(games))
    # The last was verified long after it was played.
    for day in (10, 10, 20, 1):
        add(day)
    assert "<b>0</b> with a log" in client.get(meta).text
    assert_every_page_stands(client, meta, "ranked=1")
    name_by_rule("cyberpunk", "By rule", next(iter(lists[0].starting_cards)), format="demo")
    count_ranked_games("cyberpunk")
    rows = shown(client.get(f"{meta}decks/?ranked=1"), "top-decks")
    assert next(row["Share"] for name, row in rows.items() if name.startswith("By rule")).endswith(
        ("4 decks", "8 decks")
    )
