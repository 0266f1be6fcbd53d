from concurrent.futures import ThreadPoolExecutor

import pytest
from kombu import Connection


@pytest.fixture
def connect(tmp_path):
    return lambda: Connection(transport="topcut.server.broker:Transport", transport_options={"folder": str(tmp_path)})


def test_messages_from_many_writers_arrive_whole_once_and_in_each_writers_order(connect):
    def write(writer):
        with connect() as connection:
            queue = connection.SimpleQueue("verify")
            for number in range(50):
                queue.put([writer, number, "x" * 20_000])

    with ThreadPoolExecutor() as pool, connect() as connection:
        queue = connection.SimpleQueue("verify", no_ack=True)
        writers = pool.map(write, range(4))
        received = [queue.get(timeout=30).payload for _ in range(200)]
        list(writers)
        assert queue.qsize() == 0
    for writer in range(4):
        assert [number for sender, number, _ in received if sender == writer] == list(range(50))


def test_a_message_torn_by_a_power_cut_does_not_block_the_queue(connect, tmp_path):
    with connect() as connection:
        queue = connection.SimpleQueue("verify", no_ack=True)
        queue.put("whole")
        (tmp_path / "verify" / "0-torn.json").write_text('{"body": "')
        assert queue.get_nowait().payload == "whole"
    assert list((tmp_path / "verify").iterdir()) == []
