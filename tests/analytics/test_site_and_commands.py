"""The statistics' files are the same from a page as from a command."""

import csv
import gzip
import io

import openpyxl
import pandas as pd
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from analytics.stats.seventeen_lands import Limits
from analytics.views import seventeen_lands
from tests.analytics.events import TableRows, card_stats, duel, printed
from tournaments.accounts.models import User
from tournaments.jobs.long_jobs import long_job
from tournaments.jobs.models import FilePiece, LongJob

pytestmark = pytest.mark.django_db
PAGE = "/meta/17lands/"
GAMES = b"won,opening_hand_=<i>Axe,drawn_=<i>Axe,deck_=<i>Axe\nTrue,1,0,2\n"


@pytest.fixture
def upload(client):
    client.force_login(User.objects.create_user("reader"))
    return lambda content, **fields: client.post(PAGE, {"games": SimpleUploadedFile("games", content), **fields})


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("bytes_in_memory", [0, 10**7])
def test_a_17lands_file_gives_the_same_rates_everywhere(upload, shared, tmp_path, settings, pack, bytes_in_memory):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = bytes_in_memory
    games, out = shared / "stats/17lands-games.csv", tmp_path / "cards.csv"
    printed("--17lands", games, "--out", out)
    assert upload(pack(games.read_bytes()), download="csv").content == out.read_bytes()
    rows = csv.DictReader(io.StringIO(out.read_text(encoding="utf-8-sig")))
    expected = {name: card["gp_wr"] for name, card in card_stats("--17lands", games).items() if card["gp"]}
    assert {row["Card"]: float(row["GP (in the deck)"]) for row in rows} == pytest.approx(expected, abs=1e-4)


def test_a_cards_name_stays_text(upload):
    assert TableRows(upload(GAMES), "cards").rows[1][0] == "=<i>Axe"
    cell = openpyxl.load_workbook(io.BytesIO(upload(GAMES, download="xlsx").content)).active["A2"]
    assert (cell.value, cell.data_type) == ("=<i>Axe", "s")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "No header"),
        (GAMES + b"Maybe,1,0,2\n", "Line 3"),
        (gzip.compress(GAMES, mtime=0)[:-12], "damaged or cut off"),
    ],
    ids=["empty", "a bad row", "cut off"],
)
def test_a_bad_17lands_file_is_refused_with_its_cause(upload, content, cause):
    answer = upload(content)
    assert answer.status_code == 400
    assert cause in answer.text


def by_worker(client, answer):
    long_job(LongJob.objects.latest("pk").pk)
    return client.get(answer.url, follow=True)


def test_a_worker_counts_a_larger_file_and_its_rates_can_be_seen_and_downloaded(client, upload, shared, monkeypatch):
    games = gzip.compress((shared / "stats/17lands-games.csv").read_bytes())
    rows, download = TableRows(upload(games), "cards").rows, upload(games, download="csv").content
    monkeypatch.setattr(seventeen_lands, "SMALL_BYTES", 0)
    page = by_worker(client, upload(games))
    assert TableRows(page, "cards").rows == rows
    assert client.get(f"{page.redirect_chain[-1][0]}&download=cards").content == download
    by_worker(client, answer := upload(games, download="csv"))
    assert client.get(f"{answer.url}file/").getvalue() == download
    assert client.get(f"{PAGE}?job={LongJob.objects.latest('pk').key}").status_code == 404
    assert not FilePiece.objects.filter(owner__startswith="for").exists()


@pytest.mark.parametrize("limits", [Limits(lines=3_000), Limits(characters=9_000), Limits(draft_cards=100)], ids=str)
def test_a_17lands_file_past_a_limit_is_sent_to_the_command(client, upload, monkeypatch, limits):
    monkeypatch.setattr(seventeen_lands, "LIMITS", limits)
    assert "reads any size" in by_worker(client, upload(gzip.compress(GAMES + b"True,1,0,2\n" * 3_000))).text


def test_the_17lands_page_needs_an_account_and_a_file(client):
    assert "login" in client.post(PAGE, {"games": SimpleUploadedFile("games", GAMES)})["Location"]
    client.force_login(User.objects.create_user("reader"))
    assert "Choose a file" in client.post(PAGE).text


def test_an_events_card_rates_go_to_a_workbook(tmp_path):
    printed("--event", duel().slug, "--out", tmp_path / "cards.XLSX")
    rates = pd.read_excel(tmp_path / "cards.XLSX", index_col="Card")["GP (in the deck)"]
    expected = {name: card["gp_wr"] for name, card in card_stats("--event", "duel").items() if card["gp"]}
    assert rates.to_dict() == pytest.approx(expected, abs=1e-4)


def test_an_event_with_no_games_gives_a_header_alone(tmp_path):
    printed("--event", duel(result="reported").slug, "--out", tmp_path / "cards.csv")
    assert pd.read_csv(tmp_path / "cards.csv").empty


@pytest.mark.parametrize("format", ["csv", "parquet"])
def test_export_games_writes_what_the_page_downloads(client, tmp_path, format):
    out = tmp_path / f"games.{format}"
    call_command("export_games", duel().slug, "--out", out)
    assert out.read_bytes() == client.get(f"/meta/other/events/duel/games.{format}").content
    assert "Axe" in set(getattr(pd, f"read_{format}")(out)["card"])


@pytest.mark.parametrize("command", [("export_games", "duel"), ("card_stats", "--event", "duel")])
def test_an_unknown_kind_of_file_is_refused(tmp_path, command):
    with pytest.raises(CommandError, match=r"must end in \.csv or"):
        call_command(*command, "--out", tmp_path / "games.txt")
    assert not list(tmp_path.iterdir())
