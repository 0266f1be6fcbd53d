"""A quick dose of the soak."""

import pytest

from tests.engine.games.cyberpunk import soak
from tests.engine.games.cyberpunk.scene import extra, scene, side


@pytest.mark.long
def test_a_short_soak_breaches_nothing_and_fails_for_what_it_has_not_seen(capsys):
    assert soak.main(["--games", "21", "--seed", "700"]) == 1
    out, errors = capsys.readouterr()
    assert ("breach" in out.splitlines()[0], errors) == (False, "")
    assert "Never played: " in out
    assert "Never came into play: " in out


def test_an_ability_counts_once_it_has_done_something():
    with soak.watching() as unseen:
        before = set(unseen)
        table = scene(side(field=["Johnny Silverhand: Never"]), side(field=[extra("Mark", spent=True)]))
        table.fight("Johnny", "Mark")
    assert before - unseen == {"Johnny Silverhand: Never Stop Fighting (keep_going, win)"}
    assert "Johnny Silverhand: Never Stop Fighting (declares_winner)" in unseen
