"""The import as an organizer meets it: what it asks, what it says that it will do, and what it then stores."""

import datetime
import gzip
import html
import io
import json

import pytest
from django.core.management import CommandError, call_command
from django.utils.html import strip_tags

from tests.tournaments.events.files.test_imports import ROUND_1, ROUND_2, site_is_open, upload, write  # noqa: F401
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, log_won_by
from tests.tournaments.events.moving import HEADER, bring_in, outcome, plan_of, take_out
from tests.tournaments.files import samples
from tournaments.events.importing import pending_uploads
from tournaments.events.models import Event, Registration, Upload
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.files import File
from tournaments.files.zips import loose_files

pytestmark = pytest.mark.django_db

EIGHT = HEADER + ROUND_1 + "1,E,F,2,0,0\n1,G,H,2,0,0\n"
HALF_TYPED = EIGHT + ROUND_2
DECKS_JSON = json.dumps({"decks": [{"player": "A", "main": [{"count": 4, "name": "Secret Card"}]}]})


class Importer:
    def __init__(self):
        self.floor = Floor(0, "other")
        self.client = self.floor.client(self.floor.staff)

    def send(self, **files):
        sent = [upload(content, name.replace("_", ".")) for name, content in files.items()]
        return self._seen(self.client.post("/events/import/", {"files": sent}))

    def answer(self, **answers):
        return self._seen(self.client.post("/events/import/", {"held": self.page.context["held"], **answers}))

    def confirm(self, **answers):
        self.answer(**answers, **{"import": ""})
        return Event.objects.exclude(source="").order_by("pk").last()

    def _seen(self, page):
        if page.status_code == 200:
            self.page = page
        return " ".join(html.unescape(page.text).split())


@pytest.fixture
def importer():
    return Importer()


def statuses(event):
    return (
        "".join(event.entries.order_by("name").values_list("status", flat=True))
        .replace("active", ".")
        .replace("dropped", "x")
    )


def test_a_half_typed_round_goes_on_and_drops_nobody(importer):
    page = importer.send(results_csv=HALF_TYPED, decks_json=DECKS_JSON)
    assert "These have no match in round 2: E, F, G and H. They stay in the event" in page
    assert "public and in progress. Decklists stay closed until you end the event" in page
    event = importer.confirm()
    assert (event.status, event.lists_are_open, statuses(event)) == ("running", False, "........")
    assert Registration.objects.get().decklist.cards == {"main": {"Secret Card": 4}}


def test_once_it_is_said_to_be_over_the_preview_names_the_dropped_and_says_that_lists_open(importer):
    importer.send(results_csv=HALF_TYPED)
    page = importer.answer(unfinished="no")
    assert '4 will be listed as dropped</summary> <p class="small">E, F, G, H' in page
    assert "Decklists will be open at once, to everyone." in page
    assert "closed unless the event is made public" in importer.answer(unfinished="no", visibility="private")
    assert statuses(importer.confirm(unfinished="no")) == "....xxxx"


def test_too_few_rounds_open_no_lists_unasked_and_an_ended_event_stays_ended(importer):
    assert "Decklists stay closed" in importer.send(results_csv=EIGHT, decks_json=DECKS_JSON)
    importer.confirm(unfinished="no")
    assert "public and finished" in importer.send(results_csv=EIGHT, decks_json=DECKS_JSON)


def test_events_from_tom_and_limitless_have_their_pages(importer):
    bracket = {"pairings": samples.LIMITLESS["pairings"][6:]}
    for content in (samples.TOM, json.dumps(samples.LIMITLESS), json.dumps(bracket)):
        assert "will not be imported" not in importer.send(file=content)
        event = importer.confirm()
        for path in ("", "rounds/", "cut/", "settings/", "files/results.csv"):
            assert importer.client.get(event.get_absolute_url() + path).status_code == 200
        assert outcome(event)[1][0][0] in ("Player 2", "Player C", "c")
    assert Event.objects.exclude(source="").count() == 4


def test_the_answers_are_stored_and_a_missing_date_is_pointed_out(importer):
    assert "today's is assumed" in importer.send(results_csv=EIGHT)
    answers = {"date": "2026-03-01", "game": "cyberpunk", "visibility": "unlisted"}
    assert "today's is assumed" not in importer.answer(**answers)
    assert importer.confirm(**answers, format="Modern") is None
    assert "has no format called “Modern”" in html.unescape(importer.page.text)
    assert importer.confirm(date="soon") is None
    event = importer.confirm(**answers, format=CYBERPUNK.formats[-1].upper())
    assert (str(event.date), event.game, event.format) == ("2026-03-01", "cyberpunk", CYBERPUNK.formats[-1])
    # An update keeps them.
    assert "will be unlisted" in importer.send(results_csv=HALF_TYPED)
    assert (importer.confirm().pk, importer.confirm().date, importer.confirm().visibility) == (
        event.pk,
        event.date,
        "unlisted",
    )


def test_another_event_with_the_same_first_round_replaces_nothing_without_a_yes(importer):
    importer.send(results_csv=HEADER + ROUND_1 + ROUND_2)
    first = importer.confirm()
    before = outcome(first)
    assert "changes 1 confirmed result in round 1" in importer.send(
        results_csv=HEADER + "1,A,B,0,2,0\n1,C,D,2,1,0\n" + ROUND_2
    )
    assert (importer.confirm(), importer.confirm(replace="on"), outcome(first)) == (first, first, before)
    assert "Nothing was imported yet" in importer.page.text
    assert importer.confirm(replace=importer.page.context["needs_yes"]) == first
    assert outcome(first) != before

    assert "lacks 2 confirmed results in round 2" in importer.send(
        results_csv=HEADER + ROUND_1 + "2,A,D,2,0,0\n2,B,C,2,0,0\n"
    )
    assert importer.confirm(as_new="on") != first


def test_one_box_takes_results_decks_standings_and_logs(importer):
    page = importer.send(
        B_txt=CYBERPUNK.write_deck(DECKS[1]),
        A_txt=CYBERPUNK.write_deck(DECKS[0]),
        r1t1g1_jsonl=log_won_by(0, DECKS[:2]),
        standings_csv="Rank,Player,Points,Deck\n1,A,3,\n2,C,6,Tempo\n3,Z,0,\n",
        notes_pdf=b"%PDF-1.7",
        results_csv=HEADER + ROUND_1,
    )
    assert "gives C 6 points, but their matches add up to 3" in page
    assert "these are not in the results, and were left out: Z." in page
    assert "The file is a PDF" in page
    event = importer.confirm(game="cyberpunk")
    decks = {
        each.member.name: each.decklist.cards if each.decklist else each.archetype
        for each in Registration.objects.all()
    }
    assert decks == {"A": DECKS[0], "B": DECKS[1], "C": "Tempo"}
    assert Upload.objects.get().match.round.event == event
    assert "seems to be “Decklists as JSON”" in importer.send(decks_json=DECKS_JSON)


def test_a_replay_waits_without_its_chat(importer, shared):
    replay = json.loads(gzip.decompress(min((shared / "games/netrunner/replays/cheats").glob("*.gz")).read_bytes()))
    replay["history"][0]["log"].append({"user": {"username": "someone"}, "text": "A private remark"})
    page = importer.send(results_csv=HEADER + ROUND_1, replay_json=json.dumps(replay))
    assert "replay.json: A game's replay" in page
    held = pending_uploads.held(importer.floor.user, importer.page.context["held"], "import")
    assert [file.name for file in loose_files(held.files)] == ["results.csv"]
    assert b"A private remark" not in gzip.decompress(held.records[0].content)
    assert "replay.json: A game's replay" in importer.answer()


def test_the_preview_names_a_guessed_encoding_and_takes_another(importer):
    assert "encoding" not in importer.send(results_csv=EIGHT).lower()
    assert "so it was read as" in importer.send(results_csv=f"{HEADER}1,Les Élémens,B,2,0,0\n".encode("mac-roman"))
    assert "so it was read as" not in importer.answer(encoding="mac-roman")
    assert outcome(importer.confirm(encoding="mac-roman"))[0][0][0] == "Les Élémens"


def test_a_rosters_preview_takes_another_encoding_too():
    floor = Floor(0, "other")
    client, url = floor.client(floor.staff), floor.url("files/")
    page = client.post(url, {"kind": "roster", "files": upload("Hélène\n".encode("mac-roman"))})
    page = client.post(url, {"kind": "roster", "held": page.context["held"], "encoding": "mac-roman", "again": ""})
    assert ("Hélène" in page.text, floor.event.entries.count()) == (True, 0)
    client.post(url, {"kind": "roster", "held": page.context["held"], "encoding": "mac-roman"})
    assert floor.event.entries.get().name == "Hélène"


def test_importing_is_linked_from_the_home_page_and_an_empty_dashboard(importer):
    for url in ("/", "/meta/other/"):
        assert 'href="/events/import/"' in importer.client.get(url).text


def run(*words):
    call_command("import_event", *map(str, words), stdout=io.StringIO(), stderr=(told := io.StringIO()))
    return told.getvalue()


def test_the_command_takes_a_format_a_date_and_a_visibility_and_keeps_its_defaults(tmp_path):
    file = write(tmp_path, samples.CACHE, "event.json")
    run(file, "--slug", "a")
    run(file, "--slug", "b", "--format", "Pauper", "--date", "2026-02-03", "--visibility", "private")
    run(file, "--slug", "b")
    assert list(Event.objects.order_by("slug").values_list("format", "date", "visibility", "status")) == [
        ("Standard", datetime.date(2026, 1, 11), "public", "finished"),
        ("Pauper", datetime.date(2026, 2, 3), "private", "finished"),
    ]
    run(file, "--slug", "b", "--visibility", "public")
    assert Event.objects.get(slug="b").visibility == "public"
    with pytest.raises(CommandError, match="not a day"):
        run(file, "--slug", "c", "--date", "3 Feb")


def test_the_command_says_whom_it_drops_and_which_results_it_changes(tmp_path):
    assert "count as dropped: E, F, G and H" in run(
        write(tmp_path, HALF_TYPED), write(tmp_path, DECKS_JSON, "d.json"), "--slug", "s"
    )
    assert Registration.objects.count() == 1
    assert "changes 1 confirmed result" in run(
        write(tmp_path, HALF_TYPED.replace("1,G,H,2,0", "1,G,H,2,1")), "--slug", "s"
    )
    with pytest.raises(CommandError, match="lacks 2 confirmed results in round 2"):
        run(write(tmp_path, EIGHT), "--slug", "s")


def test_a_round_that_aesops_has_half_written_drops_nobody(shared):
    told = run(shared / "faults/files/aesops-mid-round/event.json", "--slug", "s", "--unfinished")
    assert (statuses(Event.objects.get()), told.count("Player 0")) == ("." * 20, 8)


def test_a_forfeit_gives_points_and_no_games_even_after_an_export(shared):
    event = bring_in((shared / "faults/files/melee-forfeit-stats/matches.json").read_bytes())
    for each in (event, bring_in(take_out(event, "csv"), as_new=True)):
        assert {row[:2] for row in outcome(each)[0] if row[1]} == {("Player 01", 3), ("Player 04", 3)}
        assert len({seat.game_id for seat in seat_games(each)}) == 3


def test_a_named_winner_gets_the_win_and_no_game(shared, client):
    event = bring_in((shared / "faults/files/winner-level-score/results.csv").read_bytes())
    for each in (event, bring_in(take_out(event, "csv"), as_new=True)):
        assert ("Player 04", 3, 1, 0, 0) in [row[:5] for row in outcome(each)[0]]
        assert len({seat.game_id for seat in seat_games(each)}) == 3
    assert "Player 04 won" in strip_tags(client.get(f"{event.get_absolute_url()}rounds/").text)


def test_a_third_place_match_decides_third_place_in_any_bracket(shared):
    content = (shared / "faults/files/third-place/results.csv").read_text()
    event = bring_in(content)
    assert (event.cut.third_place, [name[-1] for name, _ in outcome(event)[1]]) == (True, list("3142"))
    unseeded = content.replace("l,Player 01,Player 04", "l,Player 01,Player 02").replace(
        "l,Player 03,Player 02", "l,Player 03,Player 04"
    )
    event = bring_in(unseeded, as_new=True)
    assert (event.cut.kind, [name[-1] for name, _ in outcome(event)[1]]) == ("recorded", list("3142"))


def test_one_card_has_one_spelling_in_an_events_lists():
    lists = [File("A.txt", b"4 Fire // Ice"), File("B.txt", b"3 Fire/Ice"), File("C.txt", b"2 Fire // Ice")]
    members = plan_of(HEADER + ROUND_1, decks=lists).archive.members
    assert [deck.cards["main"] for each in members for deck in each.decks] == [{"Fire // Ice": n} for n in (4, 3, 2)]
