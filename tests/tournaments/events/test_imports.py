import csv

import pytest
from django.core.management import CommandError, call_command

from tournaments.events.models import Event

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def site_is_open(monkeypatch):
    monkeypatch.setattr("topcut.management.commands.import_event.open_site", lambda: None)


@pytest.mark.parametrize("name", ["melee-0209p-08r", "melee-0017p-04r"])
def test_an_imported_event_shows_the_published_standings(shared, client, name):
    folder = shared / "events" / "bo3" / name
    call_command("import_event", folder / "results.csv", slug="s")
    page = client.get("/events/s/")
    shown = {row.entry.name: (row.swiss, row.figures) for row in page.context["rows"]}
    published = list(csv.DictReader((folder / "standings.csv").read_text().splitlines()))
    assert len(shown) == len(published)
    for line in published:
        row, figures = shown[line["player"]]
        assert row.points == int(line["points"])
        for tiebreaker in ("omw", "ogw"):
            assert row.tiebreakers[tiebreaker] == pytest.approx(float(line[tiebreaker]), abs=1e-4)
        assert all(f">{figure}<" in page.text for figure in figures)


def test_an_unfinished_file_gives_an_event_that_goes_on(tmp_path):
    file = tmp_path / "league.csv"
    file.write_text("round,player1,player2,wins1,wins2,draws\n1,A,B,2,0,0\n1,C,D,,,\n")
    call_command("import_event", file, slug="league")
    event = Event.objects.get()
    assert event.status == "running"
    assert [match.status for match in event.rounds.get().matches.all()] == ["confirmed", "open"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"slug": "a b"}, "only letters"), ({"slug": "new"}, "reserved"), ({"slug": "s", "game": "chess"}, "no game")],
)
def test_a_refused_import_stores_nothing(tmp_path, options, cause):
    file = tmp_path / "results.csv"
    file.write_text("round,player1,player2,wins1,wins2,draws\n1,A,B,2,0,0\n")
    with pytest.raises(CommandError, match=cause):
        call_command("import_event", file, **options)
    assert not Event.objects.exists()
