import csv
import io
import json
from collections import Counter

import pytest
from django.core.management import CommandError, call_command

from tests.tournaments.seasons.store import results, rows_of, signed_in
from tournaments.accounts.models import User
from tournaments.events.models import Event
from tournaments.seasons.models import Regular, Season

pytestmark = pytest.mark.django_db


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def table(slug):
    return json.loads(run("season", slug, "--json")[0])


@pytest.fixture
def week(tmp_path):
    path = tmp_path / "week.csv"
    path.write_text(results("Ana>Bo Cy", "Ana>Cy Bo"))
    return path


def test_a_season_of_real_events_adds_up_their_published_points(shared):
    points, events = Counter(), Counter()
    tables = [shared / "events/bo3" / name for name in ("melee-0008p-04r", "melee-0017p-04r", "melee-0027p-05r")]
    files = [shared / "events/nrtm" / name for name in ("cobra-double-016p-top4.json", "aesops-single-020p-top4.json")]
    published = [
        (x["player"], x["points"])
        for at in tables
        for x in csv.DictReader((at / "standings.csv").read_text().splitlines())
    ]
    published += [(x["name"], x["matchPoints"]) for at in files for x in json.loads(at.read_text())["players"]]
    for name, earned in published:
        points[name] += int(earned)
        events[name] += 1
    paths = [*(at / "results.csv" for at in tables), *files]
    for number, path in [*enumerate(paths), (0, paths[0])]:
        run("import_event", path, "--slug", f"week-{number}", "--season", "autumn")
    rows = table("autumn")
    assert [list(row) for row in rows] == [["rank", "player", "points", "events"]] * len(points)
    assert {x["player"]: (x["points"], x["events"]) for x in rows} == {x: (points[x], events[x]) for x in points}
    assert [row["points"] for row in rows] == sorted(points.values(), reverse=True)


def test_one_file_under_two_slugs_is_two_events_with_a_warning(week):
    assert run("import_event", week, "--slug", "one", "--season", "autumn")[1] == ""
    assert "already, as one" in run("import_event", week, "--slug", "two", "--season", "autumn")[1]
    assert table("autumn")[0] == {"rank": 1, "player": "Ana", "points": 12, "events": 2}


def test_a_preview_or_a_bad_slug_stores_nothing(week):
    run("import_event", week, "--slug", "one")
    week.write_text(results("ANÁ>Di"))
    told, _ = run("import_event", week, "--slug", "two", "--season", "autumn", "--preview")
    assert "1 regular and 1 new" in told
    assert "ANÁ is taken for Ana" in told
    for slug in ("no spaces", "new", ""):
        with pytest.raises(CommandError, match="season's slug"):
            run("import_event", week, "--slug", "two", "--season", slug)
    assert (Event.objects.count(), Season.objects.count(), Regular.objects.count()) == (1, 0, 3)


def test_an_unknown_season_is_a_no_and_a_file_that_cannot_be_written_is_a_fault(week, tmp_path):
    run("import_event", week, "--slug", "one")
    run("import_event", "--slug", "one", "--season", "autumn")
    assert run("season", "autumn")[0].splitlines()[1].split() == ["1", "Ana", "6", "1"]
    run("season", "autumn", "--out", tmp_path / "table.xlsx")
    assert (tmp_path / "table.xlsx").read_bytes().startswith(b"PK")
    for arguments, status in ((["spring"], 1), (["autumn", "--out", tmp_path / "none" / "table.csv"], 2)):
        with pytest.raises(CommandError) as fault:
            run("season", *arguments)
        assert fault.value.returncode == status


def test_an_import_into_an_organizers_season_follows_their_regulars(store, week):
    season = store.season()
    store.played("ANA>Di", season=season)
    run("import_event", week, "--slug", "one", "--season", season.slug)
    assert rows_of(season)[0] == (1, "ANA", 9, 2)
    assert set(Regular.objects.values_list("player_list", flat=True)) == {season.player_list_id}


def test_an_owner_who_arrives_later_keeps_what_commands_made(week):
    run("import_event", week, "--slug", "one", "--season", "autumn")
    client = signed_in(User.objects.create_superuser("owner"))
    assert client.get("/regulars/").context["count"] == 3
    assert client.get("/seasons/autumn/settings/").status_code == 200
