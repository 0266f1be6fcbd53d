"""A quick dose of the soak."""

import pytest

from tests.engine.games.netrunner import soak
from tests.engine.games.netrunner.scene import meet


@pytest.mark.long
def test_a_short_soak_breaches_nothing_and_fails_for_what_it_has_not_seen(capsys):
    assert soak.main(["--games", "4", "--seed", "10", "--encores", "0"]) == 1
    out, errors = capsys.readouterr()
    assert ("breach" in out.splitlines()[0], errors) == (False, "")
    assert "Never played: " in out
    assert "Never came into play: " in out


def test_an_ability_counts_once_it_has_done_something():
    with soak.watching() as unseen:
        before = set(unseen)
        assert meet("Ice Wall").strength("Ice Wall") == 1
        meet("Enigma").finish()
    assert {"Enigma (A click is lost)", "Enigma (The run ends)"} <= before - unseen
    assert "Ice Wall (own_strength)" in unseen
