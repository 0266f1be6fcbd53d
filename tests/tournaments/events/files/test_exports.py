import csv
import io
import json
from random import Random

import openpyxl
import pytest

from tests.tournaments.events.floor import Floor, Table, log_won_by, rewritten, swapped
from tests.tournaments.events.moving import bring_in, outcome, plan_of, take_out
from tournaments.cards.loading import save_set
from tournaments.errors import Refused
from tournaments.events.access import Actor, actor_for
from tournaments.events.importing import imports
from tournaments.events.importing.additions import add_decklists
from tournaments.events.importing.previews import Preview
from tournaments.events.models import Entry, Event, Evidence, Game, Match, Member, Penalty, Registration, Upload
from tournaments.events.queries.standings import cut_is_finished
from tournaments.events.services.base import writing
from tournaments.events.services.entries import roster
from tournaments.events.services.logs import log_uploads
from tournaments.events.services.results import sideboards, write_scores
from tournaments.files import File, UnreadableFile, read_event
from tournaments.files.zips import unzip, write_zip
from tournaments.rules import standings_settings_of
from tournaments.rules.recorded import standings_of

pytestmark = pytest.mark.django_db

ODD_NAMES = [
    "=SUM(A1)",
    "+1",
    "-",
    "@home",
    "'=x",
    "BYE",
    "N/A",
    "O'Neil",
    "O’Neil",
    'A, "B"; C',
    "007",
    "#N/A",
    "山田",
]


def play(floor, rng, *, decisive=False, leave_open=0):
    tables = floor.start_round()
    for table in tables[leave_open:]:
        sheet, luck = table.sheet, 1 if decisive else rng.random()
        most, seats = sheet.scoring.games_to_win, len(sheet.lines)
        if luck < 0.15:
            with writing(floor.event, floor.staff) as write:
                write_scores.lose_all(sheet)
                write_scores.save(write, sheet, "both lose")
        elif luck < 0.3:
            draw = sheet.intentional_draw()
            table.enter(*draw.wins, draws=draw.draws, kind=draw.kind)
        elif luck < 0.45 and seats == 2:
            table.enter(*((0, 0) if most == 1 else (1, 1)), draws=int(most == 1))
        elif luck < 0.55 and most == 2:
            table.enter(0, 1, draws=1)
        else:
            table.win(rng.choice(sheet.entry_ids))


EVENTS = {
    "odd names": ({"preset": "other", "players": 0}, (8, "single", True)),
    "custom points": ({"preset": "other", "win": 5, "draw": 2, "loss": 1, "bye": 4, "floor": "0.33"}, None),
    "two days": (
        {"preset": "cyberpunk", "day_one_rounds": 2, "day_two_points": 3, "raw_gw": True},
        (4, "reseeded", False),
    ),
    "round robin": ({"preset": "other", "kind": "round-robin", "players": 5}, None),
    "teams": ({"preset": "neuroscape-teams"}, (3, "single", False)),
    "pods": ({"preset": "other-pods", "players": 14, "win": 5}, (4, "final-table", False)),
    "single-sided": ({"preset": "netrunner", "decks": True}, (4, "double", False)),
    "double-sided": ({"preset": "netrunner-double", "win": 2, "bye": 4}, (4, "single", False)),
}


@pytest.mark.long
@pytest.mark.parametrize("kind", EVENTS)
def test_every_export_that_imports_gives_the_same_standings(kind):
    rng, (settings, cut) = Random(kind), EVENTS[kind]
    floor = Floor(**{"players": 9, **settings})
    floor.add(*ODD_NAMES * (kind == "odd names"))
    formats = ["csv", "xlsx", "archive", *["nrtm"] * bool(floor.event.sides)]

    def check():
        floor.event.refresh_from_db()
        expected = outcome(floor.event)
        for format in formats:
            content = take_out(floor.event, format)
            copy = bring_in(content, as_new=True)
            assert outcome(copy) == expected, format
            assert (copy.game, copy.mode, copy.status) == (floor.event.game, floor.event.mode, floor.event.status)
            assert [*copy.entries.order_by("name").values_list("name", "status")] == statuses(floor.event)
            recorded = read_event(content, "export")
            rows = standings_of(recorded, standings_settings_of(recorded))
            assert [(row.player, row.points, row.tiebreakers) for row in rows] == [
                (x[0], x[1], x[5]) for x in expected[0]
            ]

    def statuses(event):
        return [*event.entries.order_by("name").values_list("name", "status")]

    play(floor, rng)
    if kind != "round robin":
        floor.add("Late, Comer" if kind == "teams" else "Latecomer", missed="losses")
    roster.drop_entry(actor=floor.staff, entry=floor.entry(2))
    play(floor, rng)
    Entry.objects.filter(pk=floor.standings()[0].player).update(status=Entry.Status.DISQUALIFIED)
    play(floor, rng, leave_open=1)
    check()
    for match in Match.objects.filter(round__event=floor.event, status=Match.Status.OPEN):
        Table(floor, match.pk).win(match.participants.first().entry_id)
    if cut:
        stage = floor.cut(cut[0], cut[1], third_place=cut[2])
        while not cut_is_finished(stage):
            play(floor, rng, decisive=True)
    floor.finish()
    check()


def test_an_event_that_has_not_begun_travels_with_its_players():
    floor = Floor(3)
    for format in ("csv", "archive"):
        copy = bring_in(take_out(floor.event, format), as_new=True)
        assert (copy.status, copy.entries.filter(status="active").count()) == ("sign_up", 3)


@pytest.mark.parametrize("table", ["results", "standings", "pairings"])
def test_a_name_never_becomes_a_formula(table):
    floor = Floor(0, "other")
    floor.add(*ODD_NAMES[:4])
    floor.play_round()
    cells = {cell for row in csv.reader(io.StringIO(take_out(floor.event, "csv", table).decode())) for cell in row}
    assert {f"'{name}" for name in ODD_NAMES[:4]} <= cells
    sheet = openpyxl.load_workbook(io.BytesIO(take_out(floor.event, "xlsx", table))).active
    assert {cell.value: cell.data_type for row in sheet for cell in row if cell.value in ODD_NAMES} == dict.fromkeys(
        ODD_NAMES[:4], "s"
    )


def test_a_result_corrected_in_the_exported_table_counts():
    floor = Floor(2, "other")
    (table,) = floor.play_round()
    edited = take_out(floor.event, "csv").replace(b",2,0,0,", b",1,2,0,")
    assert outcome(bring_in(edited))[0][0][:2] == (table.second.member.name, 3)


@pytest.mark.parametrize("preset", ["cyberpunk", "netrunner", "neuroscape", "neocatics"])
@pytest.mark.parametrize(("format", "name"), [("csv", "decks.csv"), ("decks", "decks.zip")])
def test_exported_decklists_import_as_they_were(preset, format, name):
    def lists(event):
        rows = Registration.objects.filter(member__entry__event=event).order_by("member__name", "side")
        return list(rows.values_list("member__name", "side", "decklist__cards", "archetype"))

    source, target = Floor(preset=preset, decks=True), Floor(preset=preset)
    files = [File(name, take_out(source.event, format, "decklists"))]
    assert add_decklists(actor=target.staff, event=target.event, files=files, store=True).remarks == []
    assert lists(target.event) == lists(source.event) != []


def test_nrtm_has_what_always_be_running_reads():
    floor = Floor(5, "netrunner", decks=True)
    play(floor, Random(1), decisive=True)
    stage = floor.cut(4)
    while not cut_is_finished(stage):
        play(floor, Random(1), decisive=True)
    floor.finish()
    written = json.loads(take_out(floor.event, "nrtm"))
    assert [player["rank"] for player in written["players"]] == [1, 2, 3, 4, 5]
    assert all(
        player[key] and player[key].isprintable()
        for player in written["players"]
        for key in ("corpIdentity", "runnerIdentity")
    )
    names = {player["id"]: player["name"] for player in written["players"]}
    placed = [
        (names[each["id"]], True) for each in sorted(written["eliminationPlayers"], key=lambda each: each["rank"])
    ]
    assert (written["cutToTop"], written["preliminaryRounds"], placed) == (4, 1, outcome(floor.event)[1][:4])
    with pytest.raises(Refused, match="sides"):
        take_out(Floor().event, "nrtm")


@pytest.fixture
def secrets(table):
    """A match with a log, a swap and a judge's note behind it, and the next round as a draft."""
    floor = table.floor
    table.game(table.first)
    table.upload(table.first, 1, log_won_by(0, table.decks))
    sideboards.sideboard(actor=table.second, match=table.match, game_number=2, deck=swapped(table.decks[1]))
    table.enter(2, 0)
    Penalty.objects.create(entry=floor.entry(1), level="note", note="Watch closely", round_number=1, judge="Judge")
    floor.draft()
    return table


def everything_for(actor, event):
    """The text of every export."""
    texts = [take_out(event, "csv", table, actor) for table in ("results", "standings", "pairings", "decklists")]
    return b"\n".join([*texts, *(file.content for file in unzip(take_out(event, "archive", actor=actor)))]).decode()


def test_exports_keep_the_events_secrets_from_whoever_asks(secrets):
    floor, mine, theirs = secrets.floor, *(next(iter(deck["legends"])) for deck in secrets.decks)
    marks = {"mine": mine, "theirs": theirs, "log": "topcut_log", "swap": '"swaps"', "note": "Watch closely"}
    marks |= {"draft": '"published":false'}

    def seen_by(actor):
        text = everything_for(actor, floor.event)
        assert not any(member.token in text for member in floor.members())
        return {secret for secret, mark in marks.items() if mark in text}

    assert seen_by(Actor()) == set()
    assert seen_by(secrets.first) == {"mine"}
    assert seen_by(floor.hire("scorekeeper")) == marks.keys() - {"note"}
    assert seen_by(floor.staff) == marks.keys()
    playing_organizer = Actor(floor.user, "organizer", secrets.first.member)
    assert seen_by(playing_organizer) == marks.keys() - {"log", "swap"}
    floor.event.rounds.last().delete()
    floor.finish()
    assert seen_by(Actor()) == {"mine", "theirs", "log", "swap"}


def moved(floor, change=lambda files: files):
    """The event on a site that has never seen it."""
    content = write_zip(File(*each) for each in change(dict(unzip(take_out(floor.event, "archive")))).items())
    floor.event.delete()
    return bring_in(content, user=floor.user)


def check_logs():
    for upload in Upload.objects.all():
        log_uploads.check_upload(upload.pk)


def test_an_archive_brings_everything_but_links_and_verdicts(secrets):
    floor = secrets.floor
    floor.set(visibility="private", move_minutes=7)
    tokens, swap = {member.token for member in floor.members()}, secrets.match.swaps.get().decklist.cards
    copy = moved(floor)
    assert (copy.visibility, copy.move_minutes, copy.status) == ("private", 7, "running")
    assert actor_for(copy, floor.user).is_organizer
    assert tokens.isdisjoint(Member.objects.values_list("token", flat=True))
    assert [bool(each.published) for each in copy.rounds.all()] == [True, False]
    match = copy.rounds.first().matches.get()
    assert (match.swaps.get().decklist.cards, Penalty.objects.get().note) == (swap, "Watch closely")
    assert (match.uploads.get().finding, match.games.first().log) == ("waiting", None)
    check_logs()
    assert (match.uploads.get().finding, match.games.first().evidence) == ("sound", Evidence.VERIFIED)

    before = [model.objects.count() for model in (Event, Entry, Match, Game, Upload, Penalty, Registration)]
    assert bring_in(take_out(copy, "archive"), user=floor.user) == copy
    assert [model.objects.count() for model in (Event, Entry, Match, Game, Upload, Penalty, Registration)] == before


def test_a_log_doctored_in_an_archive_is_found_out(secrets):
    def doctor(files):
        name = "logs/round1-table1-game1.jsonl"
        return files | {name: rewritten(files[name], 5, lambda step: {"seat": 0, "do": ["win"]})}

    moved(secrets.floor, doctor)
    check_logs()
    assert Upload.objects.get().finding == "illegal"
    assert not Game.objects.exclude(log=None).exists()


def test_an_events_own_card_set_travels_with_it():
    floor = Floor(preset="neocatics")
    content = floor.event.rulebook.ruleset.sample_cards.read_bytes()
    floor.set(card_set=save_set(user=floor.user, game="neocatics", content=content).card_set)
    other = Floor().user
    copy = bring_in(take_out(floor.event, "archive"), user=other)
    assert (copy.card_set.owner, copy.card_set.cards_hash) == (other, floor.event.card_set.cards_hash)


def paths_in(value, path=()):
    yield path
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        if key != "cards":
            yield from paths_in(inner, (*path, key))


def test_an_archive_with_any_value_spoilt_is_refused_or_gives_an_event_that_works(secrets):
    floor, rng = secrets.floor, Random(3)
    floor.event.rounds.last().delete()
    floor.cut(2)
    floor.play_round()
    files = dict(unzip(take_out(floor.event, "archive")))
    paths, client, refused = list(paths_in(json.loads(files["topcut.json"])))[1:], floor.client(floor.staff), 0
    for path in paths:
        holder = document = json.loads(files["topcut.json"])
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = rng.choice([None, 0, 7, -1, 10**12, "", "x" * 300, "\0", [], [0, 0], {}, {"a": 1}, True])
        content = write_zip(File(*each) for each in (files | {"topcut.json": json.dumps(document).encode()}).items())
        try:
            leaders = Preview("", plan := plan_of(content)).leaders
            copy = imports.import_event(user=floor.user, plan=plan, as_new=True)
        except (Refused, UnreadableFile):
            refused += 1
        else:
            assert client.get(copy.get_absolute_url()).status_code == 200, path
            assert [leader[1] for leader in leaders] == [name for name, _ in outcome(copy)[1]], path
            assert take_out(copy, "csv")
    assert len(paths) / 2 < refused < len(paths)


def test_an_archive_that_was_unpacked_and_zipped_again_still_imports():
    floor = Floor()
    floor.play_round()
    content = write_zip(File(f"Friday/{name}", content) for name, content in unzip(take_out(floor.event, "archive")))
    assert plan_of(content).summary == "2 players, 1 round and 0 decklists"
