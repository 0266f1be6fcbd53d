import io
import struct
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournaments.files import samples
from tournaments.files import File, UnreadableFile, read_events
from tournaments.files.decks.deck_files import read_deck_files
from tournaments.files.documents import Document
from tournaments.files.names import tidy
from tournaments.files.tables.rosters import read_roster
from tournaments.files.tables.spreadsheets import write_csv, write_xlsx
from tournaments.files.zips import loose_files, write_zip


@pytest.mark.parametrize(
    "text",
    [
        "Player 1\r\n\r\nJosé Player\r\nplayer  1\r\n",
        "Players\n\nFirst name;Last name;E-mail\nPlayer;1;a@example.com\nJosé;Player;\n;;\n",
        "#\tUsername\tFull Name\n1\tp1\tPlayer 1\n2\tp2\tJosé Player\n\t\tTotal\n",
    ],
)
def test_a_roster_in_its_usual_forms(text):
    assert [line.name for line in read_roster(text.encode("cp1252")).lines] == ["Player 1", "José Player"]


def test_a_roster_with_details_or_with_faults():
    first = read_roster(samples.ROSTER.encode()).lines[0]
    assert (first.group, first.archetype, first.awarded_byes) == ("North", "Aggro", 1)
    assert read_roster(b"Player 1, Jr\n").lines[0].name == "Player 1, Jr"
    with pytest.raises(UnreadableFile, match="Row 2: 'many' is not a number"):
        read_roster(samples.ROSTER.replace(",1\n", ",many\n").encode())
    with pytest.raises(UnreadableFile, match="no header says which"):
        read_roster(b"Player 1\tAggro\n")


def test_a_zip_of_decks_names_each_player_by_file_or_folder():
    names = [
        "Player 1.txt",
        "all/Player 2 - Corp.txt",
        "Player 3/runner.txt",
        "__MACOSX/._Player 1.txt",
        "all/.DS_Store",
    ]
    content = write_zip([*(File(name, b"3 Card A") for name in names), File("Player 4.png", b"\x89PNG")])
    warnings = []
    decks = read_deck_files([File("decks.zip", content)], ["corp", "runner"], warnings)
    assert [deck.player for deck in decks] == ["Player 1", "Player 2", "Player 3"]
    assert str(warnings[0]).startswith("Player 4.png: The file is a picture")


def test_a_table_of_decks_names_the_row_at_fault():
    first, _ = read_deck_files([File("d.csv", samples.DECK_TABLE.encode())], [], [])
    assert first.cards == {"main": {"Card A": 4}, "sideboard": {"Card B": 2}}
    with pytest.raises(UnreadableFile, match="Row 4"):
        read_deck_files([File("d.csv", samples.DECK_TABLE.replace(",3,", ",three,").encode())], [], [])


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.lists(
        st.text(alphabet="=+-@' \t,;\"\nA1é#", min_size=1).map(tidy).filter(lambda x: x[:1] not in "'"), min_size=1
    )
)
def test_text_comes_back_from_a_spreadsheet_as_it_was_written(names):
    rows = [["name", "n"], *([name, "1"] for name in names if not name.startswith('="'))]
    for content in (write_csv(rows), write_xlsx({"Sheet": rows})):
        (sheet,) = Document(File("", content)).sheets(lambda row: row == rows[0])
        assert [row.cells for row in sheet.rows] == rows


def zeros(size, declared=None):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.csv", "w") as part,
    ):
        for _ in range(size >> 20):
            part.write(bytes(1 << 20))
    return content.getvalue().replace(struct.pack("<I", size), struct.pack("<I", declared or size))


def test_a_zip_inside_a_zip_stays_shut():
    inner = write_zip([File("a.csv", b"x")])
    assert loose_files([File("outer.zip", write_zip([File("inner.zip", inner)]))]) == [File("inner.zip", inner)]
    with pytest.raises(UnreadableFile, match="no files"):
        read_events([File("empty.zip", write_zip([]))])


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_past_a_limit_the_refusal_needs_little_memory_or_time(tmp_path):
    files = {
        "once unpacked": (large := zeros(300 << 20)),
        "unpacked, which": write_zip(File(f"{n}.zip", inner) for inner in [zeros(20 << 20)] for n in range(20)),
        "damaged": large.replace(struct.pack("<I", 300 << 20), struct.pack("<I", 100)),
        "files in it": write_zip(File(str(n), b"") for n in range(20_001)),
        "nesting": write_zip([File("topcut.json", b"[" * 100_000)]),
        "lists and objects": b'{"Content": [' + b"{}," * 5_000_000 + b"{}]}",
        "500 events": b"[" + b'{"TID": 1},' * 501 + b"{}]",
    }
    for cause, content in files.items():
        (tmp_path / cause).write_bytes(content)
    script = """if True:
        import pathlib, resource, sys
        from tournaments.files import UnreadableFile, read_event, read_events, File
        resource.setrlimit(resource.RLIMIT_DATA, (200 << 20, 200 << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        for path in pathlib.Path(sys.argv[1]).iterdir():
            try:
                refusal = read_events([File("file", path.read_bytes())])[0].event
            except UnreadableFile as error:
                refusal = error
            assert path.name in str(refusal), (path.name, refusal)
    """
    assert subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, check=False).stderr == b""
