import csv
import datetime
import io
from random import Random

import openpyxl
import pytest

from tournaments.files import UnreadableFile, read_event
from tournaments.files.tables import sheets

HEADER = "round,player1,player2,wins1,wins2,draws\n"
PLAIN = HEADER + "1,A,B,2,1,0\n1,C,,2,0,0\n2,C,A,1,1,1\n2,B,,0,2,0\n"
EXPECTED = [[[("A", 2, 0), ("B", 1, 0)], [("C", 2, 0)]], [[("C", 1, 1), ("A", 1, 1)], [("B", 0, 0)]]]


def read(content):
    return read_event(content.encode() if isinstance(content, str) else content, "Friday league.csv")


def seats_of(event):
    return [[[(s.player, s.wins, s.draws) for s in table.seats] for table in tables] for tables in event.rounds]


def warnings_of(event):
    return "\n".join(map(str, event.warnings))


def workbook(**rows_by_title):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in rows_by_title.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_the_plain_form():
    event = read(PLAIN)
    assert (event.name, event.kind, event.best_of, event.warnings) == ("Friday league", "best-of", 3, [])
    assert seats_of(event) == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + PLAIN.replace(",", ";").replace("\n", "\r\n"),
        PLAIN.replace(",", "\t").replace("\n", "\r"),
        PLAIN.replace(",", " , ").replace(" 2 ", " 2.0 "),
        "[Friday] league, week 2\n,,,\n\n" + PLAIN.replace("\n2,C", "\n,,,,,\n" + HEADER + "2,C") + "Total,,,5,4,1\n",
        "".join(
            f"| {line.replace(',', ' | ')} |\n" for line in PLAIN.replace("draws\n", "draws\n-,-,-,-,-,-\n").split()
        ),
        "Ties,Notes,OPPONENT,Losses,Player Name,Wins,Round #\n,x,B,1,A,2,R1\n,,,0,C,2,R1\n1,,A,1,C,1,R2\n,,,2,B,0,R2",
        "Rd,Player,Wins,Player,Wins,Draws\n1,A,2,B,1\n,C,2,BYE\n2,C,1,A,1,1\n,B,0,,2",
        "Round 1\nPlayer A,Player B,Result\nA,B,2–1\nC,BYE\n\nRound 2\nC,A,1-1-1\nB,,0:2\nPrinted on Friday",
        'Runde;Spieler 1;Spieler 2;Ergebnis\n1;A;B;\'2-1\n1;Freilos;C;\n2;C;A;="1-1-1"\n2;B;-;0-2',
    ],
)
def test_the_same_event_as_people_save_it(text):
    assert seats_of(read(text)) == EXPECTED


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((name, ("José Müller", "田中")) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        ("cp1252", ("José O’Neil", "Søren Müller")),
        ("mac_roman", ("José Pérez", "Zoë Müller")),
        ("cp1250", ("Łukasz Wałęsa", "Michał Żak")),
        ("cp1251", ("Первый игрок", "Второй игрок")),
        ("cp932", ("さくらのプレイヤー", "田中のチーム")),
    ],
)
def test_encodings(encoding, names):
    content = f"{HEADER}1,{names[0]},{names[1]},2,0,0\n".encode(encoding)
    assert ("not UTF-8, so it was read as" in warnings_of(read(content))) != encoding.startswith("utf")
    named = read_event(content, "results.csv", encoding)
    assert (tuple(player.name for player in named.players), named.warnings) == (names, [])


def test_a_workbook_with_a_cover_sheet_or_a_sheet_for_each_round():
    rows = [[int(cell) if cell.isdigit() else cell or None for cell in line.split(",")] for line in PLAIN.split()]
    assert seats_of(read(workbook(Cover=[["Friday"]], Results=[["Title"], [], *rows]))) == EXPECTED
    header, *matches = (row[1:] for row in rows)
    assert seats_of(read(workbook(Round1=[header, *matches[:2]], Round2=[header, *matches[2:]]))) == EXPECTED


@pytest.mark.parametrize("bye", ["BYE", "bye", "(Bye)", "** BYE **", "B.Y.E.", "-", "—", "", "N/A", "No opponent"])
def test_a_bye_however_it_is_spelt(bye):
    assert seats_of(read(f"{HEADER}1,A,{bye},,,\n1,B,{bye},2,0,0\n")) == [[[("A", 2, 0)], [("B", 2, 0)]]]


def test_a_player_may_be_called_none_or_start_with_bye():
    event = read(f"{HEADER}1,Byers,None,2,0,0\n2,None,Byers,2,0,0\n")
    assert [player.name for player in event.players] == ["Byers", "None"]


@pytest.mark.parametrize(
    ("cell", "score"),
    [
        ("2–1–0", (2, 1, 0)),
        ("0 - 2", (0, 2, 0)),
        ("２－１", (2, 1, 0)),
        ("ID", (0, 0, 3)),
        ("L 2-1", (1, 2, 0)),
        ("Player 2 won 2-0-1", (0, 2, 1)),
        ("1-1-0 Draw", (1, 1, 0)),
    ],
)
def test_a_score_in_one_cell(cell, score):
    first, second = read(f"round,player,opponent,score\n1,Player 1,Player 2,{cell}").rounds[0][0].seats
    assert (first.wins, second.wins, first.draws) == score


def test_a_winner_column_tells_whose_games_come_first():
    assert seats_of(read("round,p1,p2,winner,score\n1,A,B,b,2-1")) == [[[("A", 1, 0), ("B", 2, 0)]]]
    assert seats_of(read("round,winner,loser,score\n1,B,A,2-1")) == [[[("B", 2, 0), ("A", 1, 0)]]]


@pytest.mark.parametrize(
    "cell", ["01-Feb", "2-Jan", "Feb-00", "2/1/2026", "2026-02-01", "02.01.2000", "02. Jan", "46054", "2:01", "2-1-00"]
)
def test_a_score_that_became_a_date(cell):
    with pytest.raises(UnreadableFile, match=r"Row 2: .* turned into a date"):
        read(f"round,player,opponent,score\n1,A,B,{cell}")


def test_a_date_cell_in_a_workbook():
    with pytest.raises(UnreadableFile, match=r"Row 2: .* turned into a date"):
        read(workbook(Results=[["Round", "Player", "Opponent", "Score"], [1, "A", "B", datetime.date(2026, 2, 1)]]))


def test_names_match_across_spacing_case_and_unicode_form():
    spellings = ["ZOË  O'NEIL", "Zoë O'Neil", " zoe\u0308\xa0o’neil\u200b", "Zoë O'Neil"]
    event = read(HEADER + "".join(f"{n},{name},B,2,0,0\n" for n, name in enumerate(spellings, 1)))
    assert [player.name for player in event.players] == ["Zoë O'Neil", "B"]


@pytest.mark.parametrize("other", ["Playér One", "One Player", "Plyaer One", "PlayerOne", "Player Ones"])
def test_alike_names_get_a_question_and_stay_apart(other):
    event = read(f"{HEADER}1,Player One,Player 2,2,0,0\n2,{other},Player 3,2,0,0\n")
    assert event.alike_names == [("Player One", other)]
    assert f"Row 3: is {other} the same player as Player One?" in warnings_of(event)
    assert read(f"{HEADER}1,Player One,{other},2,0,0\n").warnings == []


def test_oddities_are_kept_with_a_warning():
    event = read(PLAIN + "3,A,B,3,0,0\n3,C,D,,,\n3,E,,2,1,0\n")
    impossible, unfinished, _ = event.rounds[2]
    assert (impossible.seats[0].wins, unfinished.finished) == (3, False)
    assert sorted(warning.place for warning in event.warnings) == ["Row 6", "Row 7", "Row 8"]


@pytest.mark.parametrize(("score", "best_of", "bye_wins"), [("1,0", 1, 1), ("2,1", 3, 2), ("3,2", 5, 3)])
def test_the_length_of_a_match_follows_from_the_scores(score, best_of, bye_wins):
    event = read(f"{HEADER}1,A,B,{score},0\n1,C,BYE\n")
    assert (event.best_of, event.rounds[0][1].seats[0].wins, event.warnings) == (best_of, bye_wins, [])


def test_named_playoff_rounds_are_the_cut():
    event = read(PLAIN + "Finals,A,C,2,0,0\nSemi-final,C,B,2,1,0\n")
    assert (seats_of(event), event.cut_size) == (EXPECTED, 3)
    assert [tables[0].seats[0].player for tables in event.cut_rounds] == ["C", "A"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (PLAIN + "2,D,a,2,0,0\n", "Row 6: A plays twice in round 2; see also row 4"),
        (PLAIN + "3,D,d,2,0,0\n", "Row 6: D is paired against themself"),
        (PLAIN + "4,A,B,2,0,0\n", "Row 6: this is round 4, but round 3 is missing"),
        (PLAIN + "3,A,B,two,0,0\n#REF!,C,D,2,0,0\n", "Row 6: 'two' is not a number.*\nRow 7: '#REF!' is not a round"),
        (PLAIN + "3,A,B,-1,0,0\n", "Row 6: '-1' is not a number of games"),
        (PLAIN + "1.5,A,B,2,0,0\n", "Row 6: '1.5' is not a round"),
        (PLAIN + "3,,,2,0,0\n", "Row 6: there is a score, but no player"),
        (PLAIN + "3,One, Player,B,2,0,0\n", "Row 6: .*more cells than the header"),
        (PLAIN + "3,Player, 1,2,2,0,0\n", "Row 6: .*more cells than the header"),
        (PLAIN + '3,"A,B,2,0,0\n3,C,D,2,0,0\n', "Row 6: a quotation mark"),
        (PLAIN + f"3,{'A' * 201},B,2,0,0\n", "Row 6: a name is longer"),
        ("round,p1,p2,w1,w2,winner\n1,A,B,2,0,B", "Row 2: the winner is given as 'B'"),
        ("player1,player2,score\nA,B,2-0", "Row 2: the round is not given"),
        ("round,player1,wins1,wins2\n1,A,2,0", "Row 1: the header has no column for player2"),
        (HEADER, "no results below the header"),
        ("Dear organizer,", "neither a results table nor NRTM JSON"),
        (" \n", "empty"),
        (b"\x89PNG\r\n", "a picture"),
        (b"\xd0\xcf\x11\xe0\xa1", "Excel 97"),
        (b"PK\x03\x04 cut short", "damaged"),
    ],
)
def test_bad_input_is_refused_with_its_row(content, message):
    with pytest.raises(UnreadableFile, match=message):
        read(content)


@pytest.mark.parametrize(
    ("limit", "packed", "message"),
    [
        ("MOST_ROWS", False, "4 rows"),
        ("MOST_CELLS", False, "4 cells"),
        ("LONGEST_LINE", False, "4 characters on one line"),
        ("MOST_ROWS", True, "4 rows"),
        ("MOST_UNPACKED_BYTES", True, "4 bytes once unpacked"),
        ("MOST_XML_TAGS", True, "4 XML tags"),
    ],
)
def test_a_file_past_a_limit_is_told_which(monkeypatch, limit, packed, message):
    monkeypatch.setattr(sheets, limit, 4)
    with pytest.raises(UnreadableFile, match=f"more than {message}"):
        read(workbook(Results=[line.split(",") for line in PLAIN.split()]) if packed else PLAIN)


def test_a_file_that_is_too_large():
    with pytest.raises(UnreadableFile, match="33,554,432 bytes"):
        read(b" " * (sheets.MOST_BYTES + 1))


def test_any_names_survive_any_separator_and_order_of_columns():
    for seed in range(100):
        rng = Random(seed)
        names = [f"P{n}{''.join(rng.choices(',;|' + chr(34) + 'é#=田🙂', k=4))}" for n in range(6)]
        matches = [(names[at], names[at + 1], rng.randrange(3), rng.randrange(2), rng.randrange(2)) for at in (0, 2, 4)]
        order = rng.sample(range(6), 6)
        writer = csv.writer(text := io.StringIO(), delimiter=rng.choice(",;\t|"), quoting=rng.randrange(3))
        for row in [HEADER.strip().split(","), *((1, *match) for match in matches)]:
            writer.writerow([row[place] for place in order])
        expected = [[(one, wins1, draws), (other, wins2, draws)] for one, other, wins1, wins2, draws in matches]
        assert seats_of(read(text.getvalue().encode(rng.choice(["utf-8", "utf-16"])))) == [expected], seed


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    rng, refused = Random(0), 0
    for _ in range(600):
        content = bytearray(PLAIN.encode())
        for _ in range(rng.randrange(1, 4)):
            content[rng.randrange(len(content))] = rng.choice(b'\0\n\r",;-.9\xff\xb2 ')
        try:
            read(bytes(content))
        except UnreadableFile:
            refused += 1
    assert 100 < refused < 600
