import csv
import datetime
import io

import openpyxl
import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from tests.tournaments.events.floor import Floor
from tests.tournaments.seasons.store import Store, rows_of, signed_in
from tournaments.errors import Refused, Stale
from tournaments.events.models import Entry, Event, Penalty
from tournaments.events.queries.standings import final_places
from tournaments.events.services.results import judging
from tournaments.events.services.setup import events, settings
from tournaments.seasons.models import Season
from tournaments.seasons.points import Finish, Points, rank_players, read_places, write_places
from tournaments.seasons.services import finals, regulars, seasons

pytestmark = pytest.mark.django_db

FORM = {"name": "Autumn", "for_matches": "event", "win": 3, "draw": 1, "loss": 0, "attendance": 0}


def three_weeks(store, **points):
    """Ana wins the first on 6, Bo the second on 6, and Cy the third on 3."""
    season = store.season(**points)
    store.played("Ana>Bo Cy=Di", "Ana>Cy Bo>Di", season=season)
    store.played("Bo>Ana Cy", "Bo>Cy Ana", season=season)
    store.played("Cy>Ana", season=season)
    return season


def season_of(floor, **points):
    season = seasons.create_season(user=floor.user, name="Autumn", **points)
    seasons.add_event(user=floor.user, season=season, event=floor.event)
    return season


def test_by_default_match_points_add_up_and_a_tie_goes_to_the_better_places(store):
    # Both have won once. Bo's next best is a second place, and so is Ana's, who has a third result too.
    assert [row[1:] for row in rows_of(three_weeks(store))] == [("Ana", 9, 3), ("Bo", 9, 2), ("Cy", 7, 3), ("Di", 1, 1)]


def test_points_for_matches_places_and_attending_combine(store):
    season = three_weeks(store, matches="record", win=2, draw=1, loss=0, places=[10], attendance=100)
    assert rows_of(season) == [(1, "Ana", 316, 3), (2, "Cy", 315, 3), (3, "Bo", 216, 2), (4, "Di", 101, 1)]


def test_only_the_best_events_count_and_the_page_shows_the_dropped(store):
    season = three_weeks(store, best=1)
    assert [row[1:] for row in rows_of(season)] == [("Ana", 6, 3), ("Bo", 6, 2), ("Cy", 3, 3), ("Di", 1, 1)]
    line, cells = Client().get("/seasons/autumn/").context["rows"][0]
    assert (line.player, [cell["text"] for cell in cells]) == ("Ana", [6, "(3)", "(0)"])


def test_ties_go_to_dropped_results_then_places_and_are_otherwise_shared():
    def finish(points, place):
        return Finish(place, points, 0, 0, 0)

    finishes = {
        "level": {1: finish(9, 3)},
        "also level": {2: finish(9, 3)},
        "better place": {3: finish(9, 2)},
        "dropped more": {1: finish(9, 4), 2: finish(1, 9)},
        "last": {1: finish(8, 1)},
    }
    assert [(row.rank, row.player) for row in rank_players(finishes, Points(best=1))] == [
        *[(1, "dropped more"), (2, "better place"), (3, "level"), (3, "also level"), (5, "last")]
    ]


def test_places_are_read_as_typed_and_written_back():
    assert read_places(" 10, 7;3 - 4 : 5\n5–8=2 1") == [10, 7, 5, 5, 2, 2, 2, 2, 1]
    assert write_places([10, 7, 5, 5, 1]) == "10, 7, 3-4: 5, 1"
    for typed in ("ten", "-1", "1.5", "10, 4-5: 2", "2-1: 3", "1-9999: 1", "99999", "１", "1-2"):
        with pytest.raises(ValueError, match=r"whole number|out of order|At most"):
            read_places(typed)


def test_a_running_event_counts_its_confirmed_matches_and_its_places_only_at_the_end():
    floor = Floor(players=4, preset="other")
    season = season_of(floor, places=[100], attendance=1)
    draft = floor.draft()
    assert rows_of(season) == []
    one, other = floor.publish(draft)
    one.enter(2, 0)
    other.report(other.first, 2, 0)
    assert [(rank, points) for rank, _, points, _ in rows_of(season)] == [(1, 4), (2, 1), (2, 1), (2, 1)]
    other.enter(1, 1)
    floor.finish()
    assert [points for _, _, points, _ in rows_of(season)] == [104, 2, 2, 1]


def test_a_cut_decides_the_places_and_adds_no_match_points():
    floor = Floor(players=4, preset="other")
    season = season_of(floor, places=[100])
    floor.play_round()
    second = floor.cut(2).seeds[1]
    floor.start_round()[0].win(second)
    floor.finish()
    assert rows_of(season)[0] == (1, Entry.objects.get(pk=second).name, 103, 1)


def test_each_member_of_a_team_gets_its_points():
    floor = Floor(players=2, preset="neuroscape-teams")
    season = season_of(floor)
    table = floor.start_round()[0]
    table.win(floor.entry(2).pk)
    assert [row[:3] for row in rows_of(season)][:3] == [(1, "Partner 2", 3), (1, "Player 2", 3), (3, "Partner 1", 0)]


def test_a_disqualified_player_earns_nothing():
    floor = Floor(players=2, preset="other")
    season = season_of(floor, attendance=1)
    floor.start_round()[0].win(floor.entry(1).pk)
    judging.give_penalty(
        actor=floor.staff, entry=floor.entry(1), level=Penalty.Level.DISQUALIFICATION, infraction="Cheating"
    )
    assert rows_of(season) == [(1, "Player 2", 1, 1), (2, "Player 1", 0, 1)]


@pytest.mark.parametrize("visibility", ["private", "unlisted"])
def test_an_event_that_is_not_public_leaves_no_trace(store, visibility):
    season = store.season()
    store.played("Ana>Bo", season=season)
    pages = ["/seasons/", "/seasons/autumn/", "/seasons/autumn/table.csv"]
    before = [Client().get(page).content for page in pages]
    hidden = store.played("Bo>Guest", season=season)
    settings.change_settings(actor=store.staff(hidden), event=hidden, visibility=visibility)
    assert [Client().get(page).content for page in pages] == before
    assert b"until it is public" in store.client.get("/seasons/autumn/").content


def test_exports_hold_the_table_and_no_formula(store):
    season = three_weeks(store, best=2)
    regulars.rename_regular(user=store.user, regular=store.id("Ana"), name="=1+1")
    rows = list(csv.reader(io.StringIO(Client().get("/seasons/autumn/table.csv").content.decode("utf-8-sig"))))
    assert rows[0][:6] == ["rank", "player", "points", "events", "dropped", "2026-01-08 Week 1"]
    assert rows[1] == ["1", "'=1+1", "9", "3", "0", "6", "3", "0"]
    assert rows[3][1:] == ["Cy", "6", "3", "1", "1", "3", "3"]
    book = openpyxl.load_workbook(io.BytesIO(Client().get("/seasons/autumn/table.xlsx").content))
    assert (book["Table"]["B2"].value, book["Table"]["B2"].data_type) == ("=1+1", "s")
    assert book["Results"].max_row == 1 + sum(row[3] for row in rows_of(season))


def test_a_copy_joins_the_season_and_the_list_even_when_a_co_organizer_makes_it(store):
    season, partner = store.season(), Store("partner")
    first = store.played("Ana>Bo", season=season)
    store.hire(first, partner.user)
    copy = events.copy_event(user=partner.user, source=first, name="Next")
    partner.add(copy, "ana", "Cy")
    assert set(season.events.all()) == {first, copy}
    assert (store.who(copy), partner.names()) == ({"ana": "Ana", "Cy": "Cy"}, [])
    partner.client.post(f"/events/{copy.slug}/seasons/", {"remove": season.pk})
    assert list(season.events.all()) == [first]


def test_only_its_organizer_changes_a_season_and_only_with_their_own_events(store):
    season, rival = three_weeks(store), Store("rival")
    ours, theirs = season.events.first(), rival.played("Xi>Yu")
    for refused in (
        lambda: seasons.add_event(user=rival.user, season=season, event=theirs),
        lambda: seasons.add_event(user=store.user, season=season, event=theirs),
        lambda: seasons.remove_event(user=rival.user, season=season, event=ours),
        lambda: seasons.change_season(user=rival.user, season=season, attendance=5),
        lambda: seasons.delete_season(user=rival.user, season=season),
        lambda: final_of(rival, season),
    ):
        with pytest.raises(PermissionDenied):
            refused()
    store.client.post("/seasons/autumn/events/", {"event": theirs.pk})
    assert season.events.count() == 3


def test_the_pages_make_change_and_delete_a_season(store):
    one, other = store.played("Ana>Bo"), store.played("Bo>Cy")
    for _ in "a double click"[:2]:
        assert store.client.post("/seasons/new/", FORM | {"event": one.pk}).url == "/seasons/autumn/"
    season = Season.objects.get()
    store.client.post("/seasons/autumn/events/", {"event": other.pk, "remove": one.pk})
    based_on = store.client.get("/seasons/autumn/settings/").context["form"]["based_on"].value()
    store.client.post("/seasons/autumn/settings/", FORM | {"places": "1-2: 4", "based_on": based_on})
    assert rows_of(season) == [(1, "Bo", 7, 1), (2, "Cy", 4, 1)]
    with pytest.raises(Stale):
        seasons.change_season(user=store.user, season=season, based_on=based_on, best=2)
    for wrong, told in (({"for_matches": "none"}, "Nothing would earn"), ({"places": "x"}, "not a whole number")):
        assert told in store.client.post("/seasons/autumn/settings/", FORM | wrong).text
    store.client.post("/seasons/autumn/delete/")
    assert (Season.objects.count(), Event.objects.count()) == (0, 2)


def final_of(store, season, **chosen):
    chosen = {"name": "Final", "size": 2, "like": season.events.first(), "date": datetime.date(2026, 6, 1)} | chosen
    return finals.seed_final(user=store.user, season=season, **chosen)


def test_a_final_is_seeded_from_the_table_but_for_those_who_cannot_come(store):
    season = three_weeks(store)
    before = rows_of(season)
    sent = {"name": "Final", "date": "2026-06-01", "size": 3, "bracket": "single", "skip": store.id("Bo")}
    answers = [store.client.post("/seasons/autumn/final/", sent).url for _ in range(2)]
    assert answers == ["/events/final/cut/"] * 2
    final = Event.objects.get(name="Final")
    names = dict(final.entries.values_list("pk", "name"))
    assert [names[pk] for pk in final.cut.seeds] == ["Ana", "Cy", "Di"]
    assert store.who(final) == {name: name for name in names.values()}
    assert (rows_of(season), season.final, final.seasons.count()) == (before, final, 0)
    assert store.client.post("/events/final/rounds/pair/", {"number": 1}).status_code == 302
    assert {line.entry.name for line in final.rounds.get().matches.get(table=1).participants.all()} == {"Cy", "Di"}


def test_a_final_with_no_bracket_starts_in_seed_order(store):
    season = three_weeks(store, attendance=5)
    final = final_of(store, season, size=4)
    assert final.cut is None
    assert [Entry.objects.get(pk=x.entry_id).name for x in final_places(final)] == ["Ana", "Cy", "Bo", "Di"]


def test_a_final_that_cannot_be_made_leaves_nothing(store):
    season = three_weeks(store)
    for wrong in ({"size": 5}, {"size": 3, "bracket": "double"}, {"bracket": "final-table"}):
        with pytest.raises(Refused):
            final_of(store, season, **wrong)
    assert Event.objects.count() == 3


def test_a_final_of_teams_keeps_partners_together():
    floor = Floor(players=3, preset="neuroscape-teams")
    season = season_of(floor)
    floor.play_round((1, 0))
    skipped = season.player_list.regulars.filter(name__in=["Partner 1", "Partner 2"]).values_list("pk", flat=True)
    final = final_of(floor, season, size=4, skipped=set(skipped))
    teams = {frozenset(entry.members.values_list("name", flat=True)) for entry in final.entries.all()}
    assert teams == {frozenset({"Player 3", "Partner 3"}), frozenset({"Player 1", "Player 2"})}


def test_every_page_of_a_season_opens_for_its_organizer_empty_or_full(store):
    store.season("Empty")
    event = three_weeks(store, best=2, places=[5, 3, 3]).events.first()
    pages = [
        f"/seasons/{slug}/{page}" for slug in ("empty", "autumn") for page in ("", "events/", "final/", "settings/")
    ]
    for page in [*pages, "/seasons/", f"/seasons/new/?event={event.slug}", f"/events/{event.slug}/seasons/"]:
        assert signed_in(store.user).get(page).status_code == 200, page
    assert "5 for 1st, 3 for 2nd to 3rd." in " ".join(Client().get("/seasons/autumn/").text.split())
    assert [line.player for line in Client().get("/seasons/autumn/?search=%00DÍ").context["page"]] == ["Di"]
