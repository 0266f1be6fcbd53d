"""Lists, standings, statistics, files and seasons."""

import io
import json
from fractions import Fraction

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics.tasks import count_event
from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import Floor, log_won_by
from tournaments.events.access import Actor
from tournaments.events.exporting.exports import export_event
from tournaments.events.services.results import judging
from tournaments.events.services.setup import questions
from tournaments.seasons.services import seasons

pytestmark = pytest.mark.django_db


def played(players=6, **settings):
    floor = Floor(players=players, decks=True, **settings)
    for table in floor.start_round():
        table.game(table.first)
        table.upload(floor.staff, 1, log_won_by(0, table.decks, nth=table.id % 8))
        table.enter(2, 1)
    floor.play_round()
    return floor


def test_next_leads_through_a_filtered_list_and_sizes_are_bounded():
    floor = Floor(players=7, cap=5)
    visitor, names = Caller.at(floor), []
    page = visitor.get("entries?status=active&limit=2")
    while names.extend(entry["name"] for entry in page["items"]) or page["next"]:
        page = visitor.client.get(page["next"]).json()
    assert (names, page["count"]) == ([f"Player {number}" for number in range(1, 6)], 5)
    assert visitor.get("entries?offset=50") == {"items": [], "count": 7, "next": None}
    for wrong in ("limit=0", "limit=1001", "offset=-1", f"offset={10**30}", "status=nonsense"):
        assert visitor.refusal(422, "GET", f"entries?{wrong}").startswith(wrong.partition("=")[0])


def test_no_list_asks_the_database_once_for_each_row():
    floor = played(open_lists="cut")
    question = questions.add_question(actor=floor.staff, event=floor.event, label="Club")
    for member in floor.members():
        judging.give_penalty(actor=floor.staff, entry=member.entry, level="warning", infraction="Late")
        questions.answer_questions(actor=floor.staff, member=member, answers={question.pk: "Ours"})
    floor.cut(4)
    floor.start_round()
    floor.hire("judge")
    Floor()
    public = ["/events", "entries", "decks", "rounds", "matches", "logs", "standings"]
    for caller, paths in (
        (Caller.at(floor), public),
        (Caller.at(floor, floor.staff), [*public, "penalties", "answers", "staff"]),
    ):
        for path in paths:
            counts = []
            for limit in (1, 100):
                with CaptureQueriesContext(connection) as queries:
                    rows = len(caller.items(f"{path}?limit={limit}"))
                counts.append(len(queries))
            assert (rows > 1, counts[0]) == (True, counts[1]), path


def test_standings_are_exact_and_can_be_read_as_of_a_round():
    floor = Floor(players=6)
    visitor = Caller.at(floor)
    assert visitor.items("standings") == []
    floor.play_round((2, 1))
    floor.play_round()
    rows = visitor.items("standings")
    assert [(row["entry"], row["points"]) for row in rows] == [(row.player, row.points) for row in floor.standings()]
    for row, own in zip(rows, floor.standings(), strict=True):
        assert {each["name"]: Fraction(each["exact"]) for each in row["tiebreakers"]} == own.tiebreakers
    first = visitor.items("standings?round=1")[0]
    assert (first["points"], first["tiebreakers"][1]) == (3, {"name": "gw", "value": 2 / 3, "exact": "2/3"})
    visitor.refusal(404, "GET", "standings?round=3")


def test_card_rates_are_the_commands_and_wait_for_the_lists_to_open():
    floor = played()
    own = f"/meta/cyberpunk/cards?event={floor.event.slug}&limit=1000"
    organizer = Caller.at(floor, floor.staff)
    assert organizer.get(own) == {"items": [], "count": 0, "next": None, "events": 0, "pending": 1, "simulated": False}
    call_command("card_stats", "--event", floor.event.slug, "--json", stdout=(printed := io.StringIO()))
    cards, expected = organizer.items(own), json.loads(printed.getvalue())
    assert [card["card"] for card in cards] == [card["card"] for card in expected] != []
    assert any(card["gih"] for card in cards)
    for card, same in zip(cards, expected, strict=True):
        for metric in ("gp", "oh", "gd", "gih", "gns"):
            figures = [same[f"{metric}_wr{end}"] for end in ("", "_low", "_high")] + [same[metric]]
            assert list(card[metric].values()) == pytest.approx(figures) if same[metric] else card[metric] is None
    Caller.at(floor, floor.player(floor.entry(1).pk)).refusal(403, "GET", own)
    assert Caller().items("meta/cyberpunk/cards") == []
    floor.finish()
    count_event(floor.event.pk)
    assert Caller().items("meta/cyberpunk/cards?limit=1000") == Caller().items(own) == cards


def test_a_games_archetypes_and_matchups():
    floor, visitor = played(), Caller()
    floor.finish()
    count_event(floor.event.pk)
    decks = visitor.items("meta/cyberpunk/archetypes")
    assert [(deck["share"]["value"], deck["share"]["count"]) for deck in decks] == [(0.5, 3)] * 2
    one, other = visitor.items("meta/cyberpunk/matchups")
    assert (one["name"], one["against"]) == (other["against"], other["name"])
    assert one["win_rate"]["value"] + other["win_rate"]["value"] == pytest.approx(1)
    assert {deck["name"]: deck["win_rate"]["value"] for deck in decks}[one["name"]] == pytest.approx(
        one["win_rate"]["value"]
    )
    everything = visitor.get("meta/cyberpunk/cards")["count"]
    assert 0 < visitor.get(f"meta/cyberpunk/cards?archetype={one['name']}")["count"] < everything
    for nothing in ("simulated=true", "until=2001-01-01", "stage=cut", "mode=pods", "archetype=Unknown", "format=demo"):
        assert visitor.items(f"meta/cyberpunk/cards?{nothing}") == [], nothing
    assert "side" in visitor.refusal(422, "GET", "meta/cyberpunk/cards?side=corp")
    visitor.refusal(404, "GET", "meta/chess/cards")


@pytest.mark.parametrize(("preset", "wins"), [("netrunner", (1, 0)), ("neuroscape-pods", (1, 0, 0, 0))])
def test_statistics_with_sides_and_in_pods(preset, wins):
    floor = Floor(players=4, preset=preset, decks=True, open_lists="start")
    floor.play_round(wins)
    count_event(floor.event.pk)
    cards, decks, matchups = (
        Caller().items(f"meta/{floor.event.game}/{kind}?limit=1000") for kind in ("cards", "archetypes", "matchups")
    )
    assert {card["side"] for card in cards} == {deck["side"] for deck in decks} == set(floor.event.sides or [None])
    assert bool(matchups) == (preset == "netrunner")


def test_an_export_is_the_pages_own():
    floor = played(players=2)
    response = Caller.at(floor).send("GET", "export?table=standings")
    assert response.content == export_event(actor=Actor(), event=floor.event, format="csv", table="standings").content
    assert "no decklists that you may see" in Caller.at(floor).refusal(422, "GET", "export?format=decks")
    for format in ("xlsx", "archive", "decks"):
        assert Caller.at(floor, floor.staff).send("GET", f"export?format={format}").content.startswith(b"PK")


def test_a_season_counts_its_public_events():
    floor, visitor = Floor(players=2), Caller()
    floor.play_round()
    floor.finish()
    season = seasons.create_season(user=floor.user, name="Autumn")
    assert visitor.items("seasons") == []
    seasons.add_event(user=floor.user, season=season, event=floor.event)
    assert [each["slug"] for each in visitor.items("seasons")] == ["autumn"]
    assert visitor.get("seasons/autumn")["events"] == [floor.event.slug]
    winner = visitor.items("seasons/autumn/standings")[0]
    result = {"event": floor.event.slug, "entry": floor.standings()[0].player, "place": 1, "points": 3, "counts": True}
    assert (winner["rank"], winner["points"], winner["results"]) == (1, 3, [result])
    floor.set(visibility="unlisted")
    assert visitor.get("seasons/autumn")["events"] == visitor.items("seasons/autumn/standings") == []
