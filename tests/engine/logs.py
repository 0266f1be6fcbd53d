"""Logs as lists of JSON objects, for tests that edit them."""

import json
from random import Random

from engine import Table
from engine.core.logs.verifier import verify_log
from engine.core.play.bots import deal, play_out, random_bot
from engine.core.play.setup import Trial


def played(rules, seed, trial=None):
    rng = Random(seed)
    table = Table(rules, deal(rules, trial or Trial(), rng), narrate=False)
    play_out(table, [random_bot] * len(table.header.seats), rng)
    return table


def lines_of(log):
    return [json.loads(line) for line in log.splitlines()]


def log_of(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def check(rules, log, **how):
    return verify_log(log if isinstance(log, bytes) else log_of(log), lambda key: rules, **how)
