"""Games that the first release judged wrongly. Each log has the right verdict in its name."""

import json

import pytest

import engine
from tests.engine.logs import log_of
from tests.reference import SHARED, needs_shared

FOLDER = SHARED / "faults/games"

pytestmark = needs_shared


def with_revision(path, revision=None):
    header, *rest = map(json.loads, path.read_bytes().splitlines())
    return log_of(
        [header | {"revision": engine.ruleset(header["game"]).revision if revision is None else revision}, *rest]
    )


@pytest.mark.parametrize("game", engine.game_keys())
def test_each_log_gets_its_verdict_once_its_revision_is_raised(game):
    paths = list(FOLDER.glob(f"{game}-*.should-be-*.jsonl"))
    assert paths
    for path in paths:
        found = engine.verify(with_revision(path))
        assert found.verdict == path.suffixes[0].removeprefix(".should-be-"), f"{path.name}: {found.message}"


@pytest.mark.parametrize("revision", [0, 1, None])
def test_no_revision_that_the_engine_can_judge_excuses_an_illegal_log(revision):
    assert engine.verify(with_revision(FOLDER / "illegal-log-claims-revision-0.jsonl", revision)).verdict == "illegal"
