import gzip
import io
import tarfile

import pandas as pd
import pytest

from analytics.stats import seventeen_lands
from analytics.stats.seventeen_lands import UnreadableGames, read_card_rates

GAMES = (
    'draft_id,won,opening_hand_Æther,drawn_Æther,tutored_Æther,deck_Æther,"opening_hand_B, C","drawn_B, C",'
    '"tutored_B, C","deck_B, C"\n'
    "d1,True,1,1,0,4,0,0,1,1\n"
    "d2,False,0,1,1,3,0,0,0,0\n"
    "d1,False,0,0,0,4,1,0,0,1\n"
)


def read(content, **options):
    return read_card_rates(io.BytesIO(content.encode() if isinstance(content, str) else content), **options)


def as_tar(content):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        member = tarfile.TarInfo("games.csv")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def test_a_searched_copy_is_neither_in_hand_nor_unseen():
    card = read(GAMES).set_index("card").loc["Æther"]
    assert list(card[["players", "gp", "oh", "gd", "gih", "gns"]]) == [2, 11, 1, 2, 3, 7]
    assert card.gns_wr == pytest.approx(2 / 7)


def test_a_draft_split_between_chunks_is_still_one_player():
    pd.testing.assert_frame_equal(read(GAMES, games_at_once=1), read(GAMES))


def test_no_more_than_a_chunk_is_worked_on_at_once_however_wide_or_full_its_rows(monkeypatch):
    names = [f"{kind}_{card}" for card in range(20) for kind in ("opening_hand", "drawn", "deck")]
    games = f"draft_id,won,{','.join(names)}\n" + "".join(f"{n % 7},{n % 3 % 2}{',1' * 60}\n" for n in range(40))
    whole, seen, sum_cards = read(games), [], seventeen_lands.sum_cards
    monkeypatch.setattr(seventeen_lands, "CHARACTERS_AT_ONCE", 1000)
    monkeypatch.setattr(seventeen_lands, "CARDS_AT_ONCE", 70)
    monkeypatch.setattr(seventeen_lands, "sum_cards", lambda *both: seen.append([*map(len, both)]) or sum_cards(*both))
    pd.testing.assert_frame_equal(read(games), whole)
    assert (max(seen), set(whole.players)) == ([9, 70], {7})


SAVED_OTHER_WAYS = {
    "gzip": gzip.compress(GAMES.encode()),
    "tar": as_tar(GAMES.encode()),
    "utf-16": GAMES.encode("utf-16"),
    "bom": GAMES.encode("utf-8-sig"),
    "windows": GAMES.replace("\n", "\r\n").encode("cp1252"),
    "semicolons": GAMES.replace(",", ";").replace("; ", ", "),
    "title and empty rows": "My games\n\n" + GAMES.replace("\nd2", "\n,,,,\n\nd2"),
    "spreadsheet values": GAMES.replace("True,1,1,0", "TRUE,1.0, 1 ,").replace("False", "0"),
    "two files joined": GAMES.replace("\nd2", "\n" + GAMES.splitlines()[0] + "\nd2"),
}


@pytest.mark.parametrize("way", SAVED_OTHER_WAYS)
def test_the_same_games_saved_another_way_read_the_same(way):
    pd.testing.assert_frame_equal(read(SAVED_OTHER_WAYS[way]), read(GAMES))


def test_older_files_without_tutoring_or_drafts_are_read():
    card = read("won,opening_hand_A,drawn_A,deck_A\nTrue,1,0,2\nFalse,0,0,2\n").iloc[0]
    assert (card.players, card.gns, card.gih_wr) == (2, 3, 1)


FAULTS = {
    "No header with a 'won' column": [b"", "round,player1\n1,A\n"],
    "not a text file": [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"],
    "no 'deck_' columns": ["won,rank\nTrue,gold\n"],
    "more than 50,000 columns": ["won" + ",x" * 50_000],
    "no games": [GAMES.splitlines()[0]],
    "Line 1: the column 'drawn_Æther' is missing": [GAMES.replace("drawn_Æther", "other")],
    "Line 1: the column 'deck_Æther' appears twice": [GAMES.replace("draft_id", "deck_Æther")],
    "Line 3: 'won' is 'maybe'": [GAMES.replace("d2,False", "d2,maybe")],
    "Line 3: 'deck_Æther' is .* whole number": [GAMES.replace(",3,", f",{n},") for n in ("x", -1, 2.5, "inf", 1e9)],
    "Line 4 has 8 cells, but the header has 10": [GAMES[:-5]],
    "Line 3: a quotation mark is never closed": [GAMES.replace("d2", '"d2')],
    "damaged or cut off": [gzip.compress(GAMES.encode())[:-20]],
    "zip archive or a workbook": [b"PK\x03\x04"],
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named_with_its_line(message):
    for content in FAULTS[message]:
        with pytest.raises(UnreadableGames, match=message):
            read(content)
