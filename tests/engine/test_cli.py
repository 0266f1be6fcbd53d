import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.cli import main
from engine.core.ruleset import Command
from engine.games import ruleset_class

ROOT = Path(__file__).resolve().parents[2]
LIST = "1 Duke\n3 Raid\n3 Scout\n3 Veto\n3 Pit\n"


@pytest.fixture
def run(fifth_game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("deck.txt").write_text(LIST)

    def run(command):
        return main(command.split()), *capsys.readouterr()

    return run


def test_a_new_folder_is_a_new_game_and_may_load_more_cards(run):
    assert "skirmish" in engine.game_keys()
    assert engine.ruleset("skirmish") is engine.ruleset("skirmish")
    Path("set.txt").write_text("Moat")
    status, out, _ = run("cards skirmish --json --cards set.txt")
    assert status == 0
    assert {"name": "Moat", "type": "trap", "scripted": True} in json.loads(out)
    assert {"name": "Rumour", "type": "tactic", "scripted": False} in json.loads(out)
    assert "Moat" not in run("cards skirmish")[1]
    Path("set.txt").write_text("Moat Ditch")
    assert "Ditch" in run("cards skirmish --cards set.txt")[1]


def test_check_deck_says_yes_or_no(run):
    status, out, _ = run("check-deck skirmish deck.txt --json")
    main_deck = {"Raid": 3, "Scout": 3, "Veto": 3, "Pit": 3}
    deck = {"captain": {"Duke": 1}, "main": main_deck, "sideboard": {}}
    assert (status, json.loads(out)) == (0, {"legal": True, "problems": [], "warnings": [], "deck": deck})
    Path("deck.txt").write_text(LIST + "1 Snaer")
    for command in ("check-deck skirmish deck.txt", "simulate skirmish --deck deck.txt --games 1 --seed 1 --out x"):
        status, out, err = run(command)
        assert status == 1
        assert "Line 6: no card is called 'Snaer'. Did you mean 'Snare'?" in out + err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("cards chess", "no game called 'chess'"),
        ("cards skirmish --cards nowhere", "nowhere"),
        ("check-deck skirmish nowhere.txt", "nowhere.txt"),
        ("check-deck skirmish empty", "empty"),
        ("check-deck skirmish picture.png", "not a text file"),
        ("check-deck skirmish deck.txt --format cube", "no format called 'cube'"),
        ("simulate skirmish --games 1 --seed 1 --out x --option goal", "key=value"),
        ("simulate skirmish --games 1 --seed 1 --out x --option goal=many", "whole number"),
        ("simulate skirmish --games 1 --seed 1 --out x --option speed=1", "no option called 'speed'"),
        ("simulate skirmish --games 1 --seed 1 --out deck.txt", "deck.txt"),
        ("verify empty", "no .jsonl files"),
    ],
)
def test_input_that_cannot_be_read_exits_2_with_its_cause(run, command, cause):
    Path("empty").mkdir()
    Path("picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\r")
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert cause in err
    assert "fault in Topcut" not in err


def test_simulate_takes_decks_options_and_seats(run):
    run("simulate skirmish --deck deck.txt --option teams=true --option goal=3 --bot greedy --games 2 --seed 1 --out a")
    run("simulate skirmish --deck deck.txt --deck deck.txt --deck deck.txt --games 1 --seed 1 --out b")
    teams, _, three = (engine.verify(path.read_bytes()).header for path in sorted(Path().glob("*/*.jsonl")))
    assert (teams.options, len(teams.seats), len(three.seats)) == ({"goal": 3, "teams": True}, 4, 3)
    assert teams.seats[0].deck["main"] == {"Raid": 3, "Scout": 3, "Veto": 3, "Pit": 3}


def test_verify_gives_a_line_a_log_and_the_worst_status(run):
    run("simulate skirmish --games 3 --seed 1 --out logs")
    first, second, _ = sorted(Path("logs").iterdir())
    status, out, _ = run("verify logs --json")
    lines = first.read_text().splitlines()
    assert status == 0
    assert json.loads(out.splitlines()[0]) | {"message": ""} == {
        "file": str(first),
        "verdict": "verified",
        "line": None,
        "message": "",
        "winner": json.loads(lines[-1])["result"]["winner"],
        "steps": len(lines) - 2,
    }
    second.write_text("\n".join([*lines[:5], '{"seat": 0, "do": ["cheat"]}']))
    status, out, _ = run("verify logs")
    assert status == 1
    assert "illegal at line 6" in out
    assert '{"seat": 0, "do": ["keep"]}' in out
    status, out, _ = run("verify nowhere.jsonl logs --json")
    assert status == 2
    assert '["keep"]' in json.loads(out.splitlines()[2])["message"]
    assert [json.loads(line)["verdict"] for line in out.splitlines()] == [
        "unreadable",
        "verified",
        "illegal",
        "verified",
    ]


def test_a_game_adds_a_command_of_its_own(run, monkeypatch):
    def count(rules, arguments):
        print(rules.title, arguments.word, arguments.json)
        return 1

    command = Command("count", "Count.", lambda parser: parser.add_argument("word"), count)
    monkeypatch.setattr(ruleset_class("skirmish"), "commands", (command,))
    assert run("count sheep --json") == (1, "Skirmish sheep True\n", "")


def python(*words, hash_seed="0"):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True).stdout


@pytest.mark.parametrize("game", engine.game_keys())
def test_one_seed_gives_the_same_logs_in_any_process_and_two_jobs_agree_with_one(game, tmp_path, capsys):
    def logs(seed, hash_seed):
        out = tmp_path / f"{seed}-{hash_seed}"
        python("-m", "engine", "simulate", game, "--games", 8, "--seed", seed, "--out", out, hash_seed=hash_seed)
        return [path.read_bytes() for path in sorted(out.iterdir())]

    first = logs(1, "1")
    assert first == logs(1, "2")
    assert len({*first, *logs(2, "1")}) == 16
    assert main(["verify", str(tmp_path), "--json"]) == 0
    assert python("-m", "engine", "verify", tmp_path, "--json", "--jobs", 2).decode() == capsys.readouterr().out


def test_a_progress_bar_shows_on_a_terminal_and_stays_out_of_the_output(run, monkeypatch):
    run("simulate skirmish --games 3 --seed 1 --out logs")
    _, plain, err = run("verify logs --json")
    assert err == ""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = run("verify logs --json")
    assert out == plain
    assert "Verifying" in err


def test_the_command_line_imports_no_django_and_no_game():
    imported = python("-c", "import sys, engine.cli; print(*sys.modules)").decode().split()
    assert [name for name in imported if name.startswith(("django", "engine.games."))] == []
