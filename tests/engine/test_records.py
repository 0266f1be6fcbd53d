"""What is the same for every kind of record: unpacking, the search, and the audit command."""

import gzip
import io
import json
import zipfile

import pytest

import engine
from engine import Unreadable
from engine.cli import main
from engine.core.play.questions import Decision, Interrupt
from engine.core.records import packing
from engine.core.records.following import CannotFollow, Guide, Hint, follow
from tests.engine.games.netrunner.records.replay.samples import edited, sample


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture
def game(shared):
    return sample(shared, "human-014")


@pytest.mark.parametrize(
    "pack",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
        lambda text: json.dumps(json.loads(text), indent=1, sort_keys=True).replace("\n", "\r\n").encode(),
        lambda text: zipped({"games/": "", "games/a.txt": text, "__MACOSX/games/._a.txt": "x", ".DS_Store": "x"}),
        lambda text: zipped({"a.json.gz": gzip.compress(text.encode())}),
    ],
)
def test_a_record_is_the_same_however_it_is_saved(game, pack):
    assert engine.read_record(pack(gzip.decompress(game.content).decode())) == engine.read_record(game.content)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b" \n", "empty"),
        (b'{"metadata": {"winner": "co', "cut short"),
        (b'{"name": "a deck"}', "none of the records that Topcut reads"),
        (b"\x89PNG\r\n\x1a\n\0\0", "none of the records"),
        (b"[" * 100_000, "none of the records"),
        (b'{"topcut_log": 1}\n{"seat": 0}', "Topcut log"),
        (gzip.compress(b"{}" * 1000)[:-12], "gzip file is damaged"),
        (gzip.compress(bytes(engine.MAX_RECORD_BYTES + 1), 1), r"more than a record may \(16 MB\)"),
        (zipped({"a": "x"})[:-8], "zip is damaged"),
        (zipped({}), "holds no files"),
        (zipped({"a": "x", "b": "x"}), "holds 2 files"),
        (zipped({"a.zip": zipped({"a": "x"})}), "zip inside a zip"),
        (zipped({"a": "x"}, zipfile.ZIP_BZIP2), "unusual method"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_one_record_is_refused_with_the_cause(content, words):
    for read in (engine.record_kind, engine.read_record, engine.redact_record):
        with pytest.raises(Unreadable, match=words):
            read(content)


def test_one_bad_file_does_not_stop_the_rest_of_a_zip():
    files = engine.unpack_records(zipped({"bad.gz": b"\x1f\x8bx", "good.gz": gzip.compress(b"text")}))
    assert [(file.name, file.content, bool(file.error)) for file in files] == [
        ("bad.gz", b"", True),
        ("good.gz", b"text", False),
    ]


def test_a_zip_past_a_limit_is_refused_before_any_of_it_is_unpacked(monkeypatch):
    with pytest.raises(Unreadable, match="2,000 at most"):
        engine.unpack_records(zipped(dict.fromkeys(map(str, range(2_001)), "")))
    monkeypatch.setattr(packing, "MAX_ZIP_UNPACKED_BYTES", 1_000)
    with pytest.raises(Unreadable, match="unpacks to more"):
        engine.unpack_records(zipped({"a": bytes(1_001)}))


def test_gzip_files_in_a_zip_count_at_their_unpacked_size(monkeypatch):
    monkeypatch.setattr(packing, "MAX_ZIP_UNPACKED_BYTES", 1_000)
    files = engine.unpack_records(zipped(dict.fromkeys("abc", gzip.compress(bytes(600)))))
    assert [bool(file.error) for file in files] == [False, False, True]


class Mulligans(Guide):
    """Tries keeping first. Its record, at place 7, shows which seats took a mulligan."""

    start = None

    def __init__(self, shown, **marks):
        self.shown, self.marks = shown, marks

    def hints(self, table, place):
        steps = table.legal_steps()
        if not table.game.turn:
            if isinstance(table.question, Decision):
                return [Hint(step, place, **self.marks) for step in steps]
            return [Hint(steps[0], place, made_up=len(table.steps) > 10)]
        if [facts.mulligans for facts in table.facts()] != self.shown:
            raise CannotFollow(7, "Other mulligans.")
        return [Hint(Interrupt("concede", 0), place)]

    def finish(self, table, place):
        pass


def search(guide, **arguments):
    return follow(
        engine.ruleset("netrunner"), engine.read_header(engine.simulate("netrunner", seed=1)), guide, **arguments
    )


def test_the_search_goes_back_and_marks_only_the_made_up_cards_of_the_game_that_it_finds():
    table, made_up = search(Mulligans([1, 0]))
    assert [facts.mulligans for facts in table.facts()] == [1, 0]
    assert made_up == [11, 12, 13, 14, 15]


def test_the_search_goes_back_past_a_checkpoint_only_to_a_lasting_hint():
    with pytest.raises(CannotFollow, match="Other mulligans"):
        search(Mulligans([1, 0], checkpoint=True))
    assert search(Mulligans([1, 0], checkpoint=True, lasting=True)).table.outcome


def test_the_search_gives_up_a_line_of_play_that_is_too_doubtful():
    guide = Mulligans([1, 1], doubt=1)
    guide.most_doubt = 1
    with pytest.raises(CannotFollow):
        search(guide)
    guide.most_doubt = 2
    assert search(guide).table.outcome


def test_past_its_budget_the_search_says_so_at_the_furthest_place():
    with pytest.raises(CannotFollow, match=r"Other mulligans\. The search .* reached its limit") as stop:
        search(Mulligans([1, 1]), budget=30)
    assert stop.value.at == 7


def audit(capsys, *words):
    status = main(["audit", "--json", *map(str, words)])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_command_follows_a_replay_with_the_lists_given_and_writes_its_log(shared, tmp_path, capsys):
    game, words = sample(shared, "human-013"), []
    (path := tmp_path / "game.json.gz").write_bytes(game.content)
    for number, deck in enumerate(game.decks):
        (tmp_path / f"{number}.txt").write_text(engine.ruleset("netrunner").write_deck(deck))
        words += ["--deck", tmp_path / f"{number}.txt"]
    status, (line,) = audit(capsys, path, *words, "--out", tmp_path / "logs")
    corp = game.row["corp"]
    assert status == 0
    assert line | {"seats": line["seats"][0]} == {
        "file": str(path),
        "game": "netrunner",
        "evidence": "verified",
        "winner": 0,
        "findings": [],
        "seats": {
            "player": corp["user"],
            "side": "corp",
            "mulligans": int(corp["mulligan"]),
            "opening": corp["opening_hand"],
            "drawn": corp["drawn"],
            "played": corp["played"],
        },
    }
    assert engine.verify((tmp_path / "logs/game.jsonl").read_bytes()).verdict == "verified"


def test_the_command_gives_a_line_for_each_record_and_the_worst_status(game, tmp_path, capsys):
    forged = json.dumps(edited(game.load(), ["metadata", "winner"], "corp"))
    (path := tmp_path / "all.zip").write_bytes(zipped({"a/g.gz": game.content, "../g.gz": game.content, "f": forged}))
    status, lines = audit(capsys, path, "--out", tmp_path / "logs")
    assert (status, [line["evidence"] for line in lines]) == (1, ["verified", "verified", "inconsistent"])
    assert sorted(log.name for log in (tmp_path / "logs").iterdir()) == ["g-2.jsonl", "g.jsonl"]
    status, lines = audit(capsys, tmp_path / "missing", path)
    assert (status, len(lines), lines[0]["evidence"], lines[0]["seats"]) == (2, 4, "unreadable", [])


def test_the_command_takes_records_of_several_games_with_one_games_cards(shared, game, tmp_path, capsys):
    (path := tmp_path / "game").write_bytes(game.content)
    others = [shared / "games/cyberpunk/replays/replay.json", shared / "games/netrunner/logs/older_wording_excerpt.txt"]
    status, lines = audit(capsys, path, *others, "--cards", shared / "games/netrunner/cards")
    assert (status, [line["game"] for line in lines]) == (0, ["netrunner", "cyberpunk", "netrunner"])
    assert [line["seats"][0]["drawn"] is None for line in lines] == [False, True, True]


def test_the_command_says_in_words_who_won_and_where_it_stopped(shared, capsys):
    assert main(["audit", str(shared / "games/netrunner/replays/cheats/cheats-002.json.gz")]) == 0
    headline, *findings = capsys.readouterr().out.splitlines()
    assert "audited. This jinteki.net replay gives the win to Player" in headline
    assert findings[0] == "  Entry 15 (manual): Manual change with '/credit 12': the Corp's credits went from 9 to 12."
