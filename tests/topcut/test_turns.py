import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import wait_for
from topcut import turns


def test_quick_requests_run_one_at_a_time_in_the_order_that_they_came(monkeypatch):
    monkeypatch.setattr(turns, "TURN_SECONDS", 600)
    steps, go = [], threading.Event()

    def serve(number, start_response):
        steps.append(("begins", number))
        go.wait(60)
        steps.append(("ends", number))

    site = turns.InTurns(serve)
    with ThreadPoolExecutor(3) as threads:
        for number in range(3):
            threads.submit(site, number, None)
            wait_for(lambda number=number: len(site._queue) > number, "the request to arrive")
        go.set()
    assert steps == [(step, number) for number in range(3) for step in ("begins", "ends")]


def test_a_slow_request_holds_up_nobody():
    begun, others_done = threading.Event(), threading.Event()

    def serve(slow, start_response):
        begun.set()
        return others_done.wait(60) if slow else "served"

    site = turns.InTurns(serve)
    with ThreadPoolExecutor(3) as threads:
        slow = threads.submit(site, True, None)
        begun.wait(60)
        assert list(threads.map(site, [False] * 50, [None] * 50)) == ["served"] * 50
        others_done.set()
    assert slow.result() is True
    assert not site._queue


def test_a_request_that_fails_gives_its_turn_up():
    site = turns.InTurns(lambda environ, start_response: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        site({}, None)
    assert not site._queue
