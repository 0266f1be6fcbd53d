"""Fuzz the readers with atheris: `python -m tests.tournaments.files.fuzz -max_total_time=60 [CORPUS_FOLDER]`.

The first byte picks a reader. Half of the inputs are taken as edits to a sound JSON document, since random bytes
seldom get past the JSON parser. Anything but a result or an `UnreadableFile` is a fault.
"""

import copy
import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tournaments.files", "engine.core.decks", "engine.core.encoding"]):
    import engine
    from tournaments.files import File, RecordedEvent, UnreadableFile, read_events
    from tournaments.files.decks.deck_files import read_deck_files
    from tournaments.files.tables.rosters import read_roster
    from tournaments.files.zips import write_zip

from tests.tournaments.files import samples
from tournaments.rules import SettingsError, standings_settings_of
from tournaments.rules.recorded import standings_of

ABOUT = {"kind": "single-sided", "best_of": 1, "sides": ["corp", "runner"], "points": {"win": 2}, "tiebreaking": {}}
SEATS = {"player1": {"id": 1, "role": "corp", "combinedScore": 2}, "player2": {"id": 2, "combinedScore": 0}}
NRTM = {"players": [{"id": 1, "name": "A"}, {"id": 2, "name": "B"}], "rounds": [[SEATS]], "topcut": ABOUT}
PAGE = {"Page": 1, "PageSize": 9, "RecordsTotal": 5, "HasMore": False, **samples.MELEE_MATCHES}
MELEE = [PAGE, samples.MELEE_TOURNAMENT, samples.MELEE_DECK, {"Rank": 1, **samples.competitor(1)}]
DECKS = {"decks": [{"player": "A", "main": [{"count": 4, "name": "Card"}], "sideboard": {"Other": 1}}]}
DOCUMENTS = [samples.CACHE, samples.TOPDECK, MELEE, NRTM, DECKS, samples.LIMITLESS, samples.ENTRIES, DECKS["decks"][0]]
VALUES = [None, True, 0, 1, -1, 3, 100, 1e308, float("nan"), 10**30, "", "-", "Draw", "Top 8", "\ud800", [], [{}], {}]
OWN_TABLE = (
    "round,player1,player2,wins1,wins2,draws,points1,rank1,rank2,seed1,kind,topcut\n"
    '1,A,B,2,0,0,4,1,2,1,,"{""kind"":""best-of"",""best_of"":3}"\nCut 1,A,B,0,0,0,,1,2,1,double loss,\n,C,,,,,,3\n'
)
TEXTS = [
    samples.PODS,
    samples.ROSTER,
    samples.DECK_TABLE,
    OWN_TABLE,
    "Round;Player;Opponent;Result\n1;A;B;2-1\n1;C;BYE",
    "round,phase,p1,p2,score,winner\n1,1,A,B,0--1,\n1,1,C,D,1-1,D\n2,2,A,D,A forfeited,\n3rd place,2,B,C,W-L,B",
    samples.tom(samples.tom_pod(2, (3, [(1, 1, 2), (5, 3)]), (1, [(2, 1, 2)]))),
    '<Deck><Cards Quantity="4" Sideboard="true" Name="A"/></Deck>',
    '<cockatrice_deck><zone name="side"><card number="4" name="A"/></zone></cockatrice_deck>',
    '<deck><section name="Main"><card qty="4">A</card></section></deck>',
    "[metadata]\nName=A\n[Main]\n4 A|SET|1",
    "NAME:A\nSB: 4 [SET:1] A",
    "4x A (set) 1 *F* [Sideboard{noDeck},B] ^C,#0^\nLeader\n1 | B #tag",
    "Pokémon: 1\n4 A SET 1\nEnergy: 1\n4 Basic {R} Energy SET 2 PH\nTotal Cards: 8",
    'Name,Qty,Board\n"A, B",4,side\nTotal,4,',
]


def read_as_event(content):
    for found in read_events([File("file", content)]):
        if isinstance(found.event, RecordedEvent):
            with suppress(SettingsError):
                standings_of(found.event, standings_settings_of(found.event))


def read_as_decks(content):
    read_deck_files([File("file.json", content)], ["corp", "runner"], [])


def read_as_one_deck(content):
    for report in (engine.read_plain_deck(content), engine.ruleset("netrunner").read_deck(content)):
        assert report.problems or any(report.deck.values())


READERS = [read_as_event, read_as_decks, read_roster, read_as_one_deck]


def edited(provider):
    document = [copy.deepcopy(provider.PickValueInList(DOCUMENTS))]
    for _ in range(provider.ConsumeIntInRange(1, 4)):
        holder, key = document, 0
        while isinstance(holder[key], dict | list) and holder[key] and provider.ConsumeIntInRange(0, 7):
            holder = holder[key]
            key = provider.PickValueInList(list(holder if isinstance(holder, dict) else range(len(holder))))
        other = provider.ConsumeUnicode(8) if provider.ConsumeBool() else provider.PickValueInList(VALUES)
        holder[key] = copy.deepcopy(other)
    return json.dumps(document[0]).encode()


def try_one(data):
    choice, rest = data[0] if data else 0, data[1:]
    content = edited(atheris.FuzzedDataProvider(rest)) if choice % 2 else rest
    with suppress(UnreadableFile):
        READERS[choice // 2 % len(READERS)](content)


def main():
    sound = [*(text.encode() for text in TEXTS), write_zip([File("a.csv", samples.PODS.encode())])]
    sound.append(write_zip([File("topcut.json", b'{"topcut_archive":1,"source":"a","settings":{},"entries":[]}')]))
    with tempfile.TemporaryDirectory() as folder:
        for number, content in enumerate([*sound, *(bytes([n] * 40) for n in range(1, 9))]):
            for choice in range(2 * len(READERS)):
                (Path(folder) / f"{number}-{choice}").write_bytes(bytes([choice]) + content)
        atheris.Setup([*sys.argv, "-len_control=0", "-max_len=1500", "-timeout=20", folder], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
