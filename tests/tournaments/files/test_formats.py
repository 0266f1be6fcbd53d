"""The table of formats, the readers of TOM and Limitless, and what no reader knows."""

import json

import pytest

from tests.tournaments.files import samples
from tests.tournaments.files.test_platforms import as_file, read, scores
from tournaments.files import File, UnreadableFile, documents, read_event, read_events
from tournaments.files.decks.deck_files import read_deck_files
from tournaments.files.tables.rosters import read_roster
from tournaments.files.uploads import read_upload


def test_each_file_is_told_by_its_content():
    contents = {
        "A table of pods, or Topcut's own": samples.PODS,
        "A results table": "Round;Player;Opponent;Result\n1;A;B;2-1",
        "TOM's .tdf": samples.TOM,
        "Limitless' API": json.dumps(samples.LIMITLESS["details"]),
        "Melee's API": json.dumps(samples.MELEE_MATCHES),
        "Always Be Running's entries": json.dumps(samples.ENTRIES),
        "Decklists as JSON": '[{"player": "A", "main": {"A Card": 4}}]',
        "A table of decklists": samples.DECK_TABLE,
        "One decklist": "My deck\n4 A Card\n2 Another",
        "A roster or standings": samples.ROSTER,
        "A game's log": '{"topcut_log": 1}\n{"seat": 0}\n',
    }
    upload = read_upload(File(title, content.encode()) for title, content in contents.items())
    assert upload.titles == {title: title for title in contents}


@pytest.mark.parametrize(
    ("content", "as_event", "as_roster"),
    [
        (
            "<!DOCTYPE html>\n<html><body><table></table></body></html>",
            "saved web page.*paste its cells",
            "saved web page",
        ),
        ("<event>\n<name>A</name>\n<name>B</name>\n</event>", "XML that Topcut cannot read", "seems to be XML"),
        ('{\n"names": [\n"A",\n"B"\n]\n}', "JSON that Topcut cannot read", "seems to be JSON"),
        ("4 A Card\n4 Another\n20 Land", "One decklist", "a decklist"),
        ("Name,Quantity,Set\nA Card,4,ABC", "One decklist", "of cards"),
        ("Round,Player,Opponent,Notes\n1,A,B,", "no column for wins1", "table of matches"),
    ],
)
def test_what_no_reader_knows_is_named_and_not_swallowed(content, as_event, as_roster):
    with pytest.raises(UnreadableFile, match=as_event):
        read_event(content.encode(), "file")
    with pytest.raises(UnreadableFile, match=as_roster):
        read_roster(content.encode())


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("<b>A</b>\nB\n", ["<b>A</b>", "B"]),
        ("1. A\n2. B\n", ["A", "B"]),
        ("50 Cent\n", ["50 Cent"]),
        ("50 Cent\nB\n", ["50 Cent", "B"]),
    ],
)
def test_a_list_of_odd_names_is_still_a_roster(content, names):
    assert [line.name for line in read_roster(content.encode()).lines] == names


def test_results_are_not_taken_for_decklists_and_a_form_may_hold_whole_lists():
    with pytest.raises(UnreadableFile, match="holds an event's results"):
        read_deck_files([File("a.csv", samples.PODS.encode())], [], [])
    (deck,) = read_deck_files([File("a.csv", b'Time,Player,Deck,Decklist\n9:00,A,Red,"4 A Card\n2 Another"\n')], [], [])
    assert (deck.player, deck.archetype, deck.text) == ("A", "Red", "4 A Card\n2 Another")


def test_each_pod_of_a_tom_file_is_an_event():
    juniors, masters = (found.event for found in read_events([File("cup.tdf", samples.TOM.encode())]))
    assert (juniors.name, masters.name, str(masters.date), masters.game) == (
        "Cup (Juniors)",
        "Cup (Masters)",
        "2026-02-01",
        "Pokémon",
    )
    assert (scores(juniors.rounds), juniors.source != masters.source) == (
        [[[("Player 6", 0, 0), ("Player 7", 1, 0)]]],
        True,
    )
    assert [
        [[seat[1:] for seat in table] for table in tables] for tables in scores(masters.rounds + masters.cut_rounds)
    ] == [
        [[(1, 0), (0, 0)], [(0, 1), (0, 1)], [(0, 0)]],
        [[(0, 0), (0, 0)], [(0, 0), (1, 0)], [(1, 0)]],
        [[(0, 0), (1, 0)]],
    ]
    assert (masters.rounds[1][0].double_loss, len(masters.cut_rounds)) == (True, 1)
    assert [(each.published.place, each.dropped, each.disqualified) for each in masters.players] == [
        (2, False, False), (1, False, False), (None, False, False), (None, True, False), (None, False, True),
    ]  # fmt: skip


def test_a_tom_file_may_be_under_way_or_not_begun():
    event = read_event(samples.tom(samples.tom_pod(2, (2, [(1, 1, 2), (0, 3, 4)])), stage=4).encode(), "a.tdf")
    assert (event.under_way, [table.finished for table in event.rounds[0]]) == (True, [True, False])
    event = read_event(samples.tom(stage=1).encode(), "a.tdf")
    assert (len(event.players), event.rounds) == (7, [])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (samples.tom(samples.tom_pod(2, (2, [(7, 1, 2)]))), "Round 1, match 1: the outcome '7'"),
        (samples.tom(samples.tom_pod(2, (2, [(1, 1, 99)]))), "no player has the id '99'"),
        (samples.tom(samples.tom_pod(2, (2, []), (2, [(1, 1, 2)]))), "round 1 is missing"),
        (samples.TOM[:-40], "Line 2: the XML is broken or cut short"),
        (
            '<!DOCTYPE tournament [<!ENTITY a "b">]><tournament><players>&a;</players></tournament>',
            "declares a document type",
        ),
        ("<tournament>" + "<a>" * 40 + "</a>" * 40 + "</tournament>", "32 levels"),
        ("<tournament>" + "<a/>" * 600 + "</tournament>", "500 XML tags"),
    ],
    ids=range(7),
)
def test_a_bad_tom_file_is_refused_with_its_cause(monkeypatch, content, message):
    monkeypatch.setattr(documents, "MOST_TAGS_IN_EVENT", 500)
    with pytest.raises(UnreadableFile, match=message):
        read_event(content.encode(), "a.tdf")


def test_limitless_files_make_one_event_with_its_live_bracket():
    (found,) = read_events(as_file(each, f"{name}.json") for name, each in samples.LIMITLESS.items())
    event = found.event
    assert event == read(samples.LIMITLESS)
    assert (event.name, str(event.date), event.game, event.format, event.best_of) == (
        "Weekly",
        "2026-02-01",
        "Pokémon",
        "Standard",
        1,
    )
    assert [
        [[(name[-1], wins) for name, wins, _ in table] for table in tables]
        for tables in scores(event.rounds + event.cut_rounds)
    ] == [
        [[("A", 1), ("B", 0)], [("C", 0), ("D", 0)], [("E", 1)]],
        [[("A", 1), ("E", 0)], [("C", 1), ("B", 0)], [("D", 0)]],
        [[("A", 1), ("D", 0)], [("C", 1), ("E", 0)]],
        [[("A", 0), ("C", 1)]],
    ]
    assert (len(event.cut_rounds), event.differs_from_published) == (2, False)
    assert (event.decks[0].archetype, event.decks[0].cards) == ("Foxes", {"main": {"Fox AAA 1": 2, "Ball": 4}})
    assert (event.players[0].published.place, event.players[0].published.record, event.players[-1].dropped) == (
        1,
        (3, 0, 1),
        True,
    )


def test_limitless_standings_and_details_check_the_pairings():
    event = read(
        samples.LIMITLESS
        | {"pairings": samples.LIMITLESS["pairings"][:3], "details": samples.LIMITLESS["details"] | {"players": 9}}
    )
    told = " ".join(map(str, event.warnings))
    assert "gives Player C the record 3-0-1, but their Swiss matches add up to 0-0-1, and differs for 1 more" in told
    assert ("count 9 players" in told, event.differs_from_published) == (True, True)
    with pytest.raises(UnreadableFile, match="Add the event's pairings"):
        read(samples.LIMITLESS["standings"])


def test_an_unnamed_last_phase_is_the_cut_only_if_it_is_a_knockout():
    day_one = [samples.pairing(1, 1, *each) for each in ("aba", "cdc", "efe", "ghg")]
    semifinals = [samples.pairing(2, 2, *each) for each in ("aca", "ege")]
    for later, rounds in (([samples.pairing(2, 3, *"aea")], (1, 2)), ([], (2, 0))):
        pairings = day_one + semifinals + later
        table = "\n".join(",".join(map(str, row)) for row in [pairings[0], *(each.values() for each in pairings)])
        for event in (read(pairings), read_event(table.encode(), "a.csv")):
            assert (len(event.rounds), len(event.cut_rounds)) == rounds
