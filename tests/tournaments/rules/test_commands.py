"""`topcut standings` and `topcut pair`."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

RESULTS = "round,player1,player2,wins1,wins2,draws\n1,Zoë,B,2,1,0\n1,C,D,2,0,0\n1,E,,2,0,0\n"


@pytest.fixture
def results(tmp_path):
    def write(text=RESULTS):
        (tmp_path / "results.csv").write_text(text, encoding="utf-8")
        return tmp_path / "results.csv"

    return write


def run(*arguments):
    out, err = io.StringIO(), io.StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def test_standings_as_json(results):
    rows = json.loads(run("standings", results(), "--json")[0])
    assert rows[-2] == {"rank": 4, "player": "D", "points": 0, "omw": 1.0, "gw": 1 / 3, "ogw": 1.0}
    rows = json.loads(run("standings", results(), "--json", "--floor", "0.33", "--raw-gw")[0])
    assert (rows[0]["omw"], rows[-1]["gw"]) == (0.33, 0)


def test_standings_for_people_with_warnings_apart(results):
    out, err = run("standings", results(RESULTS + "2,C,E,3,0,0\n"))
    assert out.splitlines()[1].split()[:4] == ["1", "C", "6", "2-0-0"]
    assert "Row 5: 3-0-0 is not a possible score" in err


def test_pair_takes_the_players_of_the_last_round(results):
    path = results(RESULTS + "2,Zoë,C,2,0,0\n2,E,B,2,0,0\n")
    pairing = json.loads(run("pair", path, "--json", "--seed", "1")[0])
    assert sorted(map(sorted, pairing["tables"])) == [["B", "C"], ["E", "Zoë"]]
    assert pairing["bye"] is None
    assert run("pair", path, "--seed", "1") == run("pair", path, "--seed", "1")


def test_pair_says_when_a_rematch_cannot_be_avoided(results):
    out, err = run("pair", results(RESULTS + "2,C,D,2,0,0\n"), "--json")
    assert json.loads(out)["tables"] == [["C", "D"]]
    assert "no pairing without a rematch exists" in err


def test_pair_lists_the_open_tables_and_answers_no(results):
    with pytest.raises(CommandError, match="Row 5: C against E") as caught:
        run("pair", results(RESULTS + "2,C,E,,,\n"))
    assert caught.value.returncode == 1


def test_with_sides_the_player_who_owes_a_corp_game_comes_first(shared):
    path = shared / "events/nrtm/aesops-single-072p-top8.json"
    balance = {player["name"]: player["sideBalance"] for player in json.loads(path.read_bytes())["players"]}
    tables = json.loads(run("pair", path, "--json", "--seed", "1")[0])["tables"]
    assert sum(balance[corp] < balance[runner] for corp, runner in tables) > 0
    assert all(balance[corp] <= 0 <= balance[runner] for corp, runner in tables)
    assert list(json.loads(run("standings", path, "--json")[0])[0]) == ["rank", "player", "points", "sos", "esos"]


@pytest.mark.parametrize("command", ["standings", "pair"])
def test_input_that_cannot_be_read_has_status_2(command, results, tmp_path):
    for path, cause in [(tmp_path / "absent.csv", "No such file"), (results(RESULTS + "2,C,c,2,0,0\n"), "Row 5")]:
        with pytest.raises(CommandError, match=cause) as caught:
            run(command, path)
        assert caught.value.returncode == 2


def test_the_real_command_stores_nothing(results, tmp_path):
    environment = {**os.environ, "TOPCUT_DATA": str(tmp_path / "data"), "PYTHONIOENCODING": "utf-8"}
    command = [sys.executable, Path(__file__).parents[3] / "manage.py", "standings", results()]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Zoë" in done.stdout
    assert not (tmp_path / "data").exists()
