import json
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import run_topcut
from topcut import cli
from topcut.management.base import UnreadableInput


def test_help_lists_our_commands_first_and_stores_nothing(tmp_path):
    done = run_topcut("--help", data=tmp_path / "data")
    assert done.returncode == 0
    assert done.stdout.split("Commands:")[1].split()[0] == "serve"
    assert "makemigrations" not in done.stdout
    assert not (tmp_path / "data").exists()


def test_an_unknown_command_is_unreadable_input(tmp_path):
    done = run_topcut("sreve", data=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == "topcut: There is no command 'sreve'. `topcut --help` lists them.\n"


@pytest.mark.parametrize(("name", "value"), [("DATABASE_URL", "oracle://x"), ("TOPCUT_URL", "events.example.org")])
def test_a_bad_setting_is_named(tmp_path, name, value):
    done = run_topcut("serve", "--port=0", data=tmp_path, env={name: value})
    assert done.returncode == 2
    assert done.stderr.startswith(f"topcut: {name} should")


@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [
        (cli.CommandError("No event has that slug."), 1, "No event has that slug."),
        (UnreadableInput("Line 3: no score."), 2, "Line 3: no score."),
        (FileNotFoundError(2, "No such file or directory", "a.csv"), 2, "a.csv: No such file or directory."),
        (KeyError("round"), 2, "Unexpected KeyError: 'round'. Add --traceback to see where."),
    ],
)
def test_a_commands_error_is_one_line_and_an_exit_status(monkeypatch, capsys, fault, status, message):
    def fail(*arguments, **options):
        raise fault

    monkeypatch.setattr("topcut.management.commands.serve.Command.handle", fail)
    monkeypatch.setattr("django.setup", lambda: None)
    monkeypatch.setattr("sys.argv", ["topcut", "serve"])
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
    with pytest.raises(SystemExit) as stopped:
        cli.main()
    assert stopped.value.code == status
    assert capsys.readouterr() == ("", f"topcut: {message}\n")


def test_commands_that_start_together_on_a_new_folder_share_one_database_and_key(tmp_path):
    script = "from django.conf import settings; print(User.objects.count(), settings.SECRET_KEY)"

    def start(_):
        code = f"from tournaments.accounts.models import User; {script}"
        return run_topcut("shell", "-v0", "-c", code, data=tmp_path / "data", stdin=subprocess.DEVNULL)

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(start, range(2))
    assert (first.stderr, second.stderr) == ("", "")
    assert first.stdout == second.stdout == f"0 {(tmp_path / 'data' / 'secret-key').read_text()}"
    assert stat.S_IMODE((tmp_path / "data").stat().st_mode) == 0o700


def test_the_deployment_checks_pass_behind_https(tmp_path):
    done = run_topcut(
        "check", "--deploy", "--fail-level=WARNING", data=tmp_path, env={"TOPCUT_URL": "https://events.example.org"}
    )
    assert done.returncode == 0, done.stderr


def test_no_model_has_changed_without_a_migration(tmp_path):
    done = run_topcut("makemigrations", "--check", "--dry-run", data=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ("standings", "events/bo3/melee-0209p-08r/results.csv"),
        ("pair", "events/bo3/melee-0209p-08r/results.csv"),
        ("card_stats", "--17lands", "stats/17lands-games.csv"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_command_that_reads_a_file_stores_nothing(shared, tmp_path, arguments):
    done = run_topcut(*arguments, "--json", data=tmp_path / "data", cwd=shared)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)
    assert not (tmp_path / "data").exists()


def test_a_name_that_the_output_cannot_encode_is_escaped(tmp_path):
    done = run_topcut("shell", "-v0", "-c", "print('\\u732b')", data=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stdout) == (0, "\\u732b\n")
