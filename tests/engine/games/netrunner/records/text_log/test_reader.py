import gzip
import re

import pytest

import engine
from engine import Evidence, FindingKind, Unreadable


def kinds(record):
    return [(finding.line, finding.kind) for finding in record.findings]


@pytest.fixture
def unexplained(shared):
    return (shared / "faults/games/jinteki-text-log-one-credit-mismatch.txt").read_text()


def test_a_text_log_is_a_record_that_hides_both_hands(samples):
    record = engine.read_record(samples["flatline"].encode())
    assert (record.kind.key, record.evidence) == ("jinteki-text-log", Evidence.AUDITED)
    assert (record.winner, record.reason) == (0, "flatline")
    for seat in record.seats:
        assert (seat.hidden, seat.mulligans, seat.opening, seat.drawn, seat.deck) == (True, 1, None, None, None)
        assert seat.played


def test_what_a_log_without_its_start_does_not_show_is_unknown(samples):
    assert [seat.mulligans for seat in engine.read_record(samples["partial"].encode()).seats] == [None, None]


@pytest.mark.parametrize("sample", ["whole", "partial", "flatline", "older"])
def test_a_stored_log_has_no_chat_and_reads_the_same(samples, sample):
    content = f"{samples[sample].rstrip()}\nsomebody\nsomebody\n[9:59:59]\nmy address is 12 Elm Road\n".encode()
    stored = engine.redact_record(content)
    assert b"Elm" not in gzip.decompress(stored)
    assert engine.read_record(stored) == engine.read_record(content)
    assert engine.redact_record(stored) == stored


def test_a_gap_that_one_undone_ability_explains_is_a_remark(unexplained):
    record = engine.read_record(unexplained.encode())
    assert (record.evidence, kinds(record)) == (Evidence.AUDITED, [(587, FindingKind.MANUAL)])
    assert "Undoing line 568" in record.findings[0].message


def test_a_gap_that_one_undone_action_explains_is_a_remark(audit, samples):
    text, cuts = re.subn("! Runner uses the undo-click command\n.*\n", "", samples["flatline"], count=1)
    assert cuts
    found = audit(text)
    assert found.consistent
    assert "Possible undo" in found.findings[0].message


def test_a_gap_that_no_single_undo_explains_is_a_fault(unexplained):
    record = engine.read_record(unexplained.replace("pays 3  to trash Measured", "pays 40  to trash Measured").encode())
    assert (record.evidence, kinds(record)) == (Evidence.INCONSISTENT, [(587, FindingKind.FAULT)])


@pytest.mark.parametrize("turn_lines_too", [True, False])
def test_a_log_in_another_language_is_told_to_come_as_a_replay(samples, turn_lines_too):
    lines = [
        re.sub(r"(?<= )[a-z]+", lambda word: word[0][::-1] + "é", line)
        if turn_lines_too or " with " not in line
        else line
        for line in samples["flatline"].splitlines()
    ]
    with pytest.raises(Unreadable, match="another language, send the game's replay"):
        engine.read_record("\n".join(lines).encode())
