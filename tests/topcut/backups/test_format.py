import gzip
import stat
import subprocess
from pathlib import Path
from random import Random

import pytest

from tests.topcut.backups.sites import SAMPLE, edited, rows_in
from topcut.operations.backups import atomic_file, load_rows
from topcut.operations.backups.format import UnreadableBackup, open_backup

WHOLE = SAMPLE.read_bytes()
TEXT = gzip.decompress(WHOLE)


def refusal(path):
    with pytest.raises(UnreadableBackup) as refused, open_backup(path) as backup:
        load_rows.check(backup)
    assert refused.value.returncode == 2
    return str(refused.value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"round,player1,player2\n", "is not a Topcut backup"),
        (gzip.compress(b'{"topcut_log": 1}\n'), "is not a Topcut backup"),
        (gzip.compress(b""), "is not a Topcut backup"),
        (b"PK\3\4", "import_event"),
        (b"SQLite format 3\0", "is a SQLite database"),
        (TEXT, "Compress it again"),
        (WHOLE[:5], "is cut off"),
        (WHOLE[: len(WHOLE) // 2], "is cut off"),
        (WHOLE + b"more", "is damaged"),
        (WHOLE + WHOLE, "comes after its end"),
        (gzip.compress(b'{"topcut_backup": 2, "shape": "unknown"}\n'), "newer release (format 2)"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_whole_backup_is_refused_with_the_cause(tmp_path, content, cause):
    (path := tmp_path / "file").write_bytes(content)
    assert cause in refusal(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda lines: lines.pop(), "its last line is missing"),
        (lambda lines: lines.remove(next(line for line in lines if isinstance(line, list))), "its last line says"),
        (lambda lines: lines[0]["migrations"]["events"].append("9999_later"), "events.9999_later. Upgrade Topcut"),
        (lambda lines: lines[0]["files"].update({"../elsewhere": ""}), "no backup holds a file called"),
        (lambda lines: lines[0].pop("made"), "line 1 cannot be read"),
        (lambda lines: lines[1]["columns"].append("more"), "is not as its migrations made it"),
        (lambda lines: lines[1].update(table="django_migrations"), "is not as its migrations made it"),
        (lambda lines: lines.pop(1), "lacks the table"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_backup_that_does_not_add_up_is_refused(tmp_path, change, cause):
    assert cause in refusal(edited(tmp_path / "file", change))


def test_a_changed_bit_is_refused_unless_it_changes_no_content(tmp_path):
    rng, path, refused = Random(1), tmp_path / "file", 0
    for _ in range(40):
        content = bytearray(WHOLE)
        content[rng.randrange(len(content))] ^= 1 << rng.randrange(8)
        path.write_bytes(content)
        try:
            with open_backup(path):
                assert gzip.decompress(content) == TEXT
        except UnreadableBackup:
            refused += 1
    assert refused > 30


def test_a_backup_that_was_saved_again_by_an_editor_on_windows_opens(tmp_path):
    (path := tmp_path / "file").write_bytes(gzip.compress(b"\xef\xbb\xbf" + TEXT.replace(b"\n", b"\r\n") + b"\r\n"))
    with open_backup(path) as backup:
        load_rows.check(backup)
        assert backup.rows == sum(map(len, rows_in(SAMPLE).values()))


def test_a_backup_may_come_through_a_pipe():
    with (
        subprocess.Popen(["cat", SAMPLE], stdout=subprocess.PIPE) as sender,
        open_backup(Path(f"/dev/fd/{sender.stdout.fileno()}")) as backup,
    ):
        assert backup.rows == sum(map(len, rows_in(SAMPLE).values()))


@pytest.mark.parametrize("has_nameless_files", [True, False])
def test_a_file_is_replaced_whole_or_not_at_all(tmp_path, monkeypatch, has_nameless_files):
    if not has_nameless_files:
        monkeypatch.setattr(atomic_file, "_nameless_file", lambda folder: None)
    with atomic_file.replacing(path := tmp_path / "file") as file:
        file.write(b"first")
    with pytest.raises(KeyboardInterrupt), atomic_file.replacing(path) as file:  # noqa: PT012
        file.write(b"second")
        raise KeyboardInterrupt
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"first"]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
