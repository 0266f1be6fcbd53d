import json
import re

import pytest

from engine import FindingKind, Unreadable
from engine.cli import main

FINISHED = ["whole", "partial", "flatline"]


def lines_of(audit, kind):
    return [finding.line for finding in audit.findings if finding.kind is kind]


def unnoticed(audit):
    return audit.consistent and not any(finding.message.startswith("Possible undo") for finding in audit.findings)


def altered(text, pattern, change):
    """A copy for each place where the pattern's number stands, with that number changed, and its line."""
    for match in re.finditer(pattern, text):
        number = str(int(match[1]) + change)
        yield text.count("\n", 0, match.start()) + 1, text[: match.start(1)] + number + text[match.end(1) :]


def one_line_each(text):
    text = re.sub(r"\n\[[\d:]+\]\n(?= )", "", text)
    return re.sub(r"\n\[[\d:]+\]", "", text)


@pytest.mark.parametrize(
    ("sample", "winner", "unchecked", "notes"),
    [
        ("whole", "corp", [], [1199, 1206, 1228]),
        ("partial", "corp", [3], [929]),
        ("flatline", "corp", [], [51, 100, 133]),
        ("older", None, [3], [26]),
    ],
)
def test_real_logs_are_consistent_and_understood_throughout(audit, samples, sample, winner, unchecked, notes):
    found = audit(samples[sample])
    assert (found.consistent, found.winner) == (True, winner)
    assert lines_of(found, FindingKind.UNCHECKED) == unchecked
    assert lines_of(found, FindingKind.NOTE) == notes


def test_names_turns_and_played_cards_are_reported(audit, samples):
    found = audit(samples["whole"])
    assert found.players == {"corp": "player one", "runner": "player_two"}
    assert (found.turns, found.complete) == ({"corp": 15, "runner": 14}, True)
    assert found.played["runner"][:3] == [("Jailbreak", 1), ("Sure Gamble", 1), ("Smartware Distributor", 1)]
    assert found.played["corp"][-2:] == [("Government Subsidy", 13), ("Send a Message", 15)]
    assert not audit(samples["partial"]).complete


@pytest.mark.parametrize("sample", [*FINISHED, "older"])
def test_any_altered_credit_total_is_caught(audit, samples, sample):
    copies = list(altered(one_line_each(samples[sample]), r"turn \d+ with (\d+)", 1))
    assert len(copies) >= 4
    assert [line for line, copy in copies if unnoticed(audit(copy))] == []


@pytest.mark.parametrize("sample", ["partial", "flatline"])
def test_an_altered_payment_or_gain_is_caught_wherever_turn_lines_bound_it(audit, samples, sample):
    text = one_line_each(samples[sample])
    copies = list(altered(text, r"(?:pays|to gain) (\d+)(?! +from)", 7))
    passed = [line for line, copy in copies if unnoticed(audit(copy))]
    last_turn_lines = [text.count("\n", 0, match.start()) + 1 for match in re.finditer(r" turn \d+ with", text)][-2:]
    undone = {50, 99} if sample == "flatline" else set()
    assert len(copies) > 60
    assert {line for line in passed if line < last_turn_lines[0]} == undone


@pytest.mark.parametrize("sample", FINISHED)
@pytest.mark.parametrize("change", [1, -1])
def test_any_altered_score_is_caught_at_its_line(audit, samples, sample, change):
    copies = list(altered(samples[sample], r"gains (\d+) agenda", change))
    assert len(copies) >= 3
    for line, copy in copies:
        assert lines_of(audit(copy), FindingKind.FAULT) == [line]


@pytest.mark.parametrize(
    ("sample", "pattern", "replacement"),
    [
        ("whole", "player one wins", "player_two wins"),
        ("partial", "player one wins", "player_two wins"),
        ("flatline", "Corp wins", "Runner wins"),
        ("flatline", "Runner is flatlined.\n", ""),
        ("whole", ".* scores Offworld.*\n", ""),
        ("partial", ".* scores Orbital.*\n", ""),
        ("whole", "started his turn 7 ", "started his turn 8 "),
        ("whole", ".* is ending their turn 4 .*\n", ""),
        ("whole", "(?s)player_two started their turn 9 .*?ending their turn 9 .*?\n", ""),
    ],
)
def test_a_changed_winner_or_a_missing_part_is_caught(audit, samples, sample, pattern, replacement):
    copy, changes = re.subn(pattern, replacement, one_line_each(samples[sample]))
    assert changes == 1
    assert not audit(copy).consistent


@pytest.mark.parametrize("sample", ["partial", "flatline"])
def test_a_sentence_that_is_not_understood_never_accuses_whichever_it_replaces(audit, samples, sample):
    lines = one_line_each(samples[sample]).splitlines()
    name = audit(samples[sample]).players["corp"]
    telling = [at for at, line in enumerate(lines) if re.search(r"turn \d|pays|gain|flatlined|undo-.* command", line)]
    for at in telling[2::3]:
        found = audit("\n".join([*lines[:at], f"{name} wibbles the flange.", *lines[at + 1 :]]))
        assert found.consistent, lines[at]
        assert at + 1 in lines_of(found, FindingKind.UNCHECKED)


@pytest.mark.parametrize("sample", ["whole", "flatline"])
def test_a_copy_may_start_or_stop_anywhere(audit, samples, sample):
    lines = samples[sample].splitlines()
    for cut in range(60, len(lines) - 100, 13):
        assert audit("\n".join(lines[:cut])).consistent, cut
        assert audit("\n".join(lines[cut:])).consistent, cut


@pytest.mark.parametrize(
    "recopy",
    [
        one_line_each,
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: "\n".join(line.strip() for line in text.splitlines()),
        lambda text: re.sub(" +", " ", text),
        lambda text: text.replace("  ", "\xa0 "),
        lambda text: re.sub(r"\[(\d+):(\d+):(\d+)\]", r"[\1.\2.\3 p.m.]", text),
        lambda text: re.sub(r"\n(\[[\d:]+\])\n(?= )", r"\1", text),
        lambda text: re.sub(r"\n(\[[\d:]+\])\n", r"\1\n", text),
        lambda text: re.sub(r"(?m)^(.*)\n\1\n", r"\1\n", text),
        lambda text: re.sub(r"(?m)^(player.{4})\n\1\n", r"\1\n", one_line_each(text)),
        lambda text: re.sub(r"(?m)^(.*)\n\1\n\[.*\n.*\n", "", text),
        lambda text: text.replace("nice turn", "player_two wins the game.").replace("ok, go ahead", ""),
        lambda text: re.sub(r"(\d) (?= |\.)", r"\1 [Credits]", text).replace("spends ", "spends [Click]"),
        lambda text: text.replace("player_two", "player").replace(" his ", " xyr "),
        lambda text: text.replace("player_two", "A. Player Jr."),
        lambda text: one_line_each(text).replace("player_two", "A. Player Jr."),
    ],
)
def test_layout_chat_and_names_change_nothing(audit, samples, recopy):
    original, copy = audit(samples["whole"]), audit(recopy(samples["whole"]))
    assert [finding.message for finding in copy.findings] == [finding.message for finding in original.findings]
    assert (copy.digest, copy.played, copy.winner) == (original.digest, original.played, "corp")


def test_the_digest_is_the_same_from_either_seat_and_differs_between_games(audit, samples):
    runners_view = re.sub(r"facedown .*? (protecting|in the root|in Server)", r"a card \1", samples["flatline"])
    assert audit(runners_view).digest == audit(samples["flatline"]).digest
    assert len({audit(text).digest for text in samples.values()}) == 4


def test_two_games_in_one_paste_are_refused_not_accused(audit, samples):
    for second in (samples["whole"], samples["whole"].split("keeps their hand.")[1]):
        with pytest.raises(Unreadable, match="A second game starts at line"):
            audit(samples["whole"] + "\n" + second)


class TestTheCommand:
    @pytest.fixture
    def run(self, tmp_path, capsys):
        def run(content, *flags):
            (tmp_path / "log.txt").write_bytes(content.encode() if isinstance(content, str) else content)
            return main(["audit-jinteki", str(tmp_path / "log.txt"), *flags]), *capsys.readouterr()

        return run

    def test_prints_json(self, run, samples):
        status, out, _ = run(samples["flatline"], "--json")
        report = json.loads(out)
        assert (status, report["consistent"], report["winner"]) == (0, True, "corp")
        assert report.keys() == {"consistent", "winner", "findings"}
        assert report["findings"][0] == {"line": 51, "message": "Undo: the Runner uses '/undo-click'."}

    def test_says_no_to_an_altered_log(self, run, samples):
        status, out, _ = run(samples["flatline"].replace("turn 5 with 14", "turn 5 with 15"))
        assert status == 1
        assert out.startswith("Not consistent.")
        assert "Line 86 (fault): The Corp has 15 credits at the end of the Corp's turn 5" in out

    @pytest.mark.parametrize("content", [b"", b"3 Sure Gamble\n", b"\x89PNG\r\n\x00\x01", b"a\n" * 200_000], ids=len)
    def test_cannot_read_what_is_not_a_log(self, run, content):
        status, out, error = run(content, "--json")
        assert (status, out) == (2, "")
        assert "log.txt: This is " in error


def test_undos_are_read_in_the_layout_with_times_and_under_other_names(audit, samples):
    names = {"Corp": "Player 1", "Runner": "Player 2"}
    text = re.sub(r"(?m)^(!?)(Corp|Runner)\b", lambda m: m[1] + names[m[2]], samples["flatline"])
    text = re.sub(r"(?m)^(Player \d)\n\1\n", r"\1\n\1\n[20:15:00]\n", text)
    text = re.sub(r"(?m)^(Player \d) ", r"\1\n[20:15:00]\n ", re.sub(r"(?m)^!", "!\n", text))
    original, copy = audit(samples["flatline"]), audit(text)
    assert [finding.message for finding in copy.findings] == [finding.message for finding in original.findings]
    assert (copy.digest, copy.players) == (original.digest, {"corp": "Player 1", "runner": "Player 2"})
