import io

import openpyxl
import pandas as pd
import pytest

from analytics.tasks import count_event
from tests.analytics.events import LOGGED, duel
from tournaments.events.models import Member, Staff

pytestmark = pytest.mark.django_db

GAMES = "/meta/other/events/duel/games."


@pytest.mark.parametrize(("format", "read"), [("csv", pd.read_csv), ("parquet", pd.read_parquet)])
def test_games_come_with_their_card_facts(client, format, read):
    duel(winners=(0, 1), facts=[LOGGED], decks=[{"main": {"Axe": 3}}, None])
    rows = read(io.BytesIO(client.get(GAMES + format).content))
    logged, paper = (row for _, row in rows[rows["card"].fillna("") == "Axe"].iterrows())
    facts = ["won", "deck", "opening", "drawn", "searched", "first_played", "impact_m"]
    assert list(logged[facts]) == [1, 4, 1, 1, 1, 2, 0.9]
    assert (list(paper[facts[:2]]), paper[facts[2:]].isna().all()) == ([0, 3], True)
    assert rows.loc[rows["card"].isna(), "player"].tolist() == ["Player 2"]


def test_secret_games_are_only_for_staff_who_do_not_play(client, django_user_model):
    event, user = duel(status="running"), django_user_model.objects.create_user("judge")
    assert client.get(GAMES + "csv").status_code == 403
    Staff.objects.create(event=event, user=user, role="judge")
    client.force_login(user)
    assert client.get(GAMES + "csv").status_code == 200
    Member.objects.filter(name="Player 1").update(user=user)
    assert client.get(GAMES + "csv").status_code == 403


def test_a_table_comes_as_a_workbook_in_which_text_stays_text(client):
    count_event(duel(decks=[{"main": {"=1+1": 2}}, None]).pk)
    sheet = openpyxl.load_workbook(io.BytesIO(client.get("/meta/other/", {"download": "cards.xlsx"}).content)).active
    assert (sheet["A2"].value, sheet["A2"].data_type) == ("=1+1", "s")
    assert (sheet["C1"].value, sheet["C2"].value) == ("GP (in the deck)", pytest.approx(2 / 3))
