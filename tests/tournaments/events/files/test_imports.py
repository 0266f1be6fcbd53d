import copy
import csv
import io
import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from tests.reference import SHARED
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, log_won_by
from tests.tournaments.events.moving import HEADER, bring_in, outcome, plan_of, take_out
from tests.tournaments.files import samples
from tournaments.accounts.models import User
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.importing import imports
from tournaments.events.models import Event, Game, Match, Member, Registration
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.services.entries import roster
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.events.services.results import reports
from tournaments.events.services.rounds import pairing
from tournaments.files import File
from tournaments.files.zips import write_zip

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


def write(tmp_path, content, name="results.csv"):
    (tmp_path / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return tmp_path / name


@pytest.mark.parametrize("path", sorted((SHARED / "events" / "nrtm").glob("*-*.json")), ids=lambda path: path.stem)
def test_an_nrtm_file_keeps_its_points_identities_and_cut(path):
    published = json.loads(path.read_text())
    event = bring_in(path.read_bytes())
    rows, places = outcome(event)
    assert (event.game, event.status) == ("netrunner", "finished")
    assert {row[:2] for row in rows} == {(each["name"], each["matchPoints"]) for each in published["players"]}
    cut = sorted(published.get("eliminationPlayers") or [], key=lambda each: each["rank"])
    assert [name for name, made_cut in places if made_cut] == [each["name"] for each in cut]
    assert not event.stages.filter(kind="recorded").exists() or len(cut) == 3
    told = sum(bool(each.get(f"{side}Identity")) for each in published["players"] for side in event.sides)
    assert Registration.objects.filter(decklist=None).exclude(archetype="").count() == told
    if len(rows) < 30:
        assert outcome(bring_in(take_out(event, "nrtm"), as_new=True)) == (rows, places)
        assert outcome(bring_in(take_out(event, "csv"), as_new=True)) == (rows, places)


def test_a_double_sided_split_is_stored_by_side_and_a_short_identity_in_full():
    seats = [{"id": number, "corpScore": 0, "runnerScore": 3} for number in (1, 2)]
    players = [{"id": 1, "name": "A", "corpIdentity": "Personal Evolution"}, {"id": 2, "name": "B"}]
    event = bring_in(json.dumps({"players": players, "rounds": [[{"player1": seats[0], "player2": seats[1]}]]}))
    games = sorted((game.side, game.score, game.archetype) for game in seat_games(event))
    assert games == [("corp", 0, ""), ("corp", 0, "Jinteki: Personal Evolution"), ("runner", 1, ""), ("runner", 1, "")]


def test_decks_of_an_engine_game_get_its_names_and_sections():
    document, deck = copy.deepcopy(samples.CACHE), DECKS[0]
    playing = {**deck["legends"], **deck["main"]}
    for key, cards in (("Mainboard", playing), ("Sideboard", deck["sideboard"])):
        document["Decks"][0][key] = [
            {"Count": n, "CardName": name.upper().replace(":", " -")} for name, n in cards.items()
        ]
    plan = plan_of(json.dumps(document), game="cyberpunk")
    assert [str(each)[:53] for each in plan.remarks] == ["Deck 2: the deck of B is kept as it is, with problems"]
    imports.import_event(user=None, plan=plan)
    registration = Registration.objects.get(member__name="A")
    assert (registration.decklist.cards, registration.archetype) == (deck, CYBERPUNK.archetype(deck))


def test_a_cut_in_progress_goes_on_here():
    event = bring_in(json.dumps(samples.TOPDECK))
    final = event.rounds.last().matches.get()
    reports.enter_score(actor=SYSTEM, match=final, score=Score((0, 2)), version=final.version)
    assert cut_is_finished(event.stages.last())
    assert outcome(event)[1][:2] == [("C", True), ("B", True)]
    assert Registration.objects.get(member__name="B").decklist.cards == {
        "main": {"Card B": 4},
        "sideboard": {"Card C": 1},
    }


ROUND_1, ROUND_2 = "1,A,B,2,0,0\n1,C,D,2,1,0\n", "2,A,C,2,0,0\n2,B,D,2,1,0\n"


def test_with_a_flag_an_event_goes_on_after_a_complete_round(tmp_path):
    call_command("import_event", write(tmp_path, HEADER + ROUND_1), slug="s", unfinished=True)
    paired = pairing.pair_round(actor=SYSTEM, event=Event.objects.get(), number=2)
    assert {line.entry.name for line in paired.matches.first().participants.all()} == {"A", "C"}


def test_importing_again_updates_the_event_and_keeps_its_links(tmp_path):
    call_command("import_event", write(tmp_path, HEADER + ROUND_1), slug="s", game="cyberpunk")
    tokens, first = set(Member.objects.values_list("token")), Match.objects.first()
    call_command("import_event", write(tmp_path, HEADER + "1,c,D,1,2,0\n1,A,B,2,0,0\n" + ROUND_2.lower()), slug="s")
    event = Event.objects.get()
    assert (event.game, set(Member.objects.values_list("token"))) == ("cyberpunk", tokens)
    assert (Match.objects.count(), Game.objects.count(), Match.objects.get(pk=first.pk).table) == (4, 10, 2)
    assert [(name.upper(), points) for name, points, *_ in outcome(event)[0]][::3] == [("A", 6), ("C", 0)]


def test_an_update_asks_before_it_loses_what_was_done_here(tmp_path):
    file = write(tmp_path, HEADER + ROUND_1)
    call_command("import_event", file, slug="s", unfinished=True)
    pairing.pair_round(actor=SYSTEM, event=Event.objects.get(), number=2)
    with pytest.raises(CommandError, match=r"replace 2 of its matches.*round 2.*--replace"):
        call_command("import_event", file, slug="s")
    with pytest.raises(CommandError, match="another event"):
        call_command("import_event", write(tmp_path, HEADER + "1,X,Y,2,0,0\n", "other.csv"), slug="s")
    assert Match.objects.count() == 4
    call_command("import_event", file, slug="s", replace=True)
    assert Event.objects.get().rounds.count() == 1


def test_a_result_entered_here_outlasts_a_file_that_has_none_yet():
    content = HEADER + "1,A,B,2,0,0\n1,C,D,,,\n"
    match = bring_in(content).rounds.get().matches.last()
    reports.enter_score(actor=SYSTEM, match=match, score=Score((0, 2)), version=match.version)
    assert outcome(bring_in(content))[0][1][:2] == ("D", 3)


def test_nobody_overwrites_somebody_elses_event():
    floor, content = Floor(), HEADER + ROUND_1
    owner = User.objects.create_superuser("owner")
    theirs = bring_in(content, user=floor.user)
    for user in (owner, None):
        for slug in (theirs.slug, floor.event.slug):
            with pytest.raises(Refused, match="which you did not import"):
                bring_in(content, user=user, slug=slug, confirmed=True)
        assert bring_in(content + ROUND_2, user=user) != theirs
    assert theirs.rounds.count() == 1


def test_many_events_come_in_at_once_and_only_once(tmp_path):
    for name, content in {
        "a.json": samples.CACHE,
        "b.json": samples.TOPDECK,
        "c.csv": samples.PODS,
        "d.txt": "Hi",
    }.items():
        write(tmp_path, content, name)
    for _ in range(2):
        with pytest.raises(CommandError, match="Some events") as refusal:
            call_command("import_event", tmp_path, slug="season")
        assert (refusal.value.returncode, Event.objects.filter(slug__startswith="season-").count()) == (2, 3)


def test_a_preview_stores_nothing_and_an_export_goes_to_standard_output(tmp_path, monkeypatch):
    monkeypatch.setattr("topcut.management.commands.export_event.open_site", lambda: None)
    file, out = write(tmp_path, HEADER + ROUND_1), io.StringIO()
    call_command("import_event", file, slug="s", preview=True, stdout=out)
    assert (out.getvalue(), Event.objects.count()) == (
        "Would import 4 players, 1 round and 0 decklists to /events/s/\n",
        0,
    )
    call_command("import_event", file, slug="s")
    call_command("export_event", "s", stdout=(out := io.StringIO()))
    assert [line.split(",")[:6] for line in out.getvalue().splitlines()] == [
        x.split(",") for x in (HEADER + ROUND_1).split()
    ]


def upload(content, name="results.csv"):
    return SimpleUploadedFile(name, content.encode() if isinstance(content, str) else content)


def test_on_the_site_a_preview_asks_about_alike_names_and_then_imports():
    floor = Floor()
    client = floor.client(floor.staff)
    page = client.post("/events/import/", {"pasted": HEADER + "1,José Player,B,2,0,0\n2,Jose Player,<b>,3,0,0\n"})
    assert "“Jose Player” is “José Player”" in page.text
    assert "Row 3: 3-0-0 is not a possible score" in page.text
    assert ("<b>" in page.text, Event.objects.count()) == (False, 1)
    answers = {"held": page.context["held"], "same": "0-0", "unfinished": "on", "name": "League", "import": ""}
    assert "expired" in Floor().client(Actor(User.objects.last())).post("/events/import/", answers).text
    for _ in range(2):
        assert client.post("/events/import/", answers).url == "/events/league/"
    event = Event.objects.get(slug="league")
    assert (event.status, outcome(event)[0][0][:2]) == ("running", ("José Player", 6))


def test_on_the_site_every_fault_is_listed_by_row():
    floor = Floor()
    page = floor.client(floor.staff).post("/events/import/", {"files": upload(HEADER + "1,A,B,x,0,0\n" * 30)})
    assert all(f"Row {number}:" in page.text for number in range(2, 32))


def add(floor, kind, file, **answers):
    client = floor.client(floor.staff)
    page = client.post(floor.url("files/"), {"kind": kind, "files": file})
    version = Event.objects.get(pk=floor.event.pk).version
    assert client.post(floor.url("files/"), {"kind": kind, "held": page.context["held"], **answers}).status_code == 302
    assert version == floor.event.version
    return page.text


def test_a_roster_adds_only_those_who_are_new():
    floor = Floor(0, "other")
    floor.add("player 3", "Jose Player")
    floor.event.refresh_from_db()
    assert "“José Player” is “Jose Player”" in add(floor, "roster", upload(samples.ROSTER), same="José Player")
    assert list(floor.event.entries.values_list("name", "group", "awarded_byes"))[2:] == [("Player 1", "North", 1)]
    assert Registration.objects.get().archetype == "Aggro"


def test_a_zip_of_decks_never_guesses_whose_a_deck_is():
    floor, text = Floor(), CYBERPUNK.write_deck(DECKS[0]).encode("utf-16")
    floor.event.refresh_from_db()
    page = add(floor, "decks", upload(write_zip([File("player_1.txt", text), File("Playr 2.txt", text)]), "decks.zip"))
    assert "Is it Player 2&#x27;s?" in page
    assert [(each.member.name, each.decklist.cards) for each in Registration.objects.all()] == [("Player 1", DECKS[0])]


def test_a_zip_of_logs_goes_to_the_games_that_their_names_give(table):
    table.enter(2, 0)
    table.floor.event.refresh_from_db()
    first, second = (log_won_by(0, table.decks, nth) for nth in (0, 1))
    files = [
        File("Round 1/Table 1/Game 1.jsonl", b"\xef\xbb\xbf" + first.replace(b"\n", b"\r\n")),
        File("r1t1g2.jsonl", second),
    ]
    page = add(table.floor, "logs", upload(write_zip([*files, File("r1t9g1.jsonl", first)]), "logs.zip"))
    assert "round 1 has no table 9" in page
    for each in table.match.uploads.all():
        check_upload(each.pk)
    assert table.match.standing == "verified"


def test_only_staff_add_files_and_only_those_who_may_see_an_event_download_it(table):
    floor = table.floor
    player, stranger = floor.client(table.first), floor.client()
    assert player.post(floor.url("files/"), {"kind": "roster", "pasted": "A"}).status_code == 403
    assert (
        "decklists.csv" in player.get(floor.url("files/")).text,
        "decklists.csv" in stranger.get(floor.url("files/")).text,
    ) == (True, False)
    assert (
        stranger.get(floor.url("files/standings.csv"))["Content-Disposition"]
        == 'attachment; filename="friday-standings.csv"'
    )
    floor.set(visibility="private")
    assert stranger.get(floor.url("files/archive/")).status_code == 404


def test_pairings_imported_before_their_results_take_them_without_a_question():
    event = bring_in(HEADER + "1,A,B,,,\n1,C,D,,,\n")
    roster.check_in(actor=SYSTEM, entry=event.entries.first(), present=False)
    with pytest.raises(Unconfirmed, match=r"^The event will be ended"):
        bring_in(HEADER + ROUND_1)
    assert bring_in(HEADER + ROUND_1, unfinished=True) == event
    assert Game.objects.count() == 5


def test_decks_that_are_nobodys_refuse_the_import(tmp_path):
    with pytest.raises(CommandError, match="None of the decklists") as refusal:
        call_command("import_event", write(tmp_path, HEADER + ROUND_1), slug="s", decks=write(tmp_path, "?", "d.json"))
    assert (refusal.value.returncode, Event.objects.count()) == (2, 0)


def test_pods_with_a_cut_of_their_own_keep_it_as_recorded(client):
    event = bring_in(samples.PODS + "Final,1,Player B,Player E,,,Player E\n")
    assert (event.mode, event.stages.last().kind) == ("pods", "recorded")
    assert outcome(event)[1][:2] == [("Player E", True), ("Player B", True)]
    assert client.get(f"{event.get_absolute_url()}cut/").status_code == 200
