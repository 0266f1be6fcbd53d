"""Logs of revision 1 still verify, with the facts and the digest that release 0.1.0 found in them.

`revision_1.json.xz` holds 20 games of each kind between that release's bots, over all of the conformance trials. None
relies on a rule that has since been corrected. Never rewrite it.
"""

import json
import lzma
from pathlib import Path

import msgspec
import pytest

import engine

GAMES = json.loads(lzma.decompress(Path(__file__).with_name("revision_1.json.xz").read_bytes()))


@pytest.mark.parametrize("key", GAMES)
def test_released_logs_verify_with_the_same_facts(key):
    for game in GAMES[key]:
        found = engine.verify(game["log"].encode())
        assert (found.verdict, found.header.revision) == ("verified", 1), f"Line {found.line}: {found.message}"
        assert found.digest == game["digest"]
        for facts, released in zip(json.loads(msgspec.json.encode(found.facts)), game["facts"], strict=True):
            impact = {name: pytest.approx(sums) for name, sums in released["impact"].items()}
            assert facts == released | {"impact": impact}
