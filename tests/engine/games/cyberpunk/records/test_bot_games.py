from collections import Counter

import pytest

import engine
from tests.engine.games.cyberpunk.records.exporting import Export


@pytest.mark.parametrize(
    ("seed", "bot", "concede_at"),
    [(1, "greedy", None), (2, "greedy", 41), (4, "greedy", 1), *((seed, "random", None) for seed in (117, 140, 217))],
)
def test_either_players_file_follows_to_the_same_game(seed, bot, concede_at):
    game = Export(seed, bot, concede_at)
    records = [engine.read_record(game.saved_by(seat), decks=game.decks) for seat in (0, 1)]
    assert records[0].digest == records[1].digest
    for seat, (record, facts) in enumerate(zip(records, game.table.facts(), strict=True)):
        assert (record.evidence, record.findings) == ("verified", [])
        assert (record.winner, record.reason) == (game.table.outcome.winner, game.table.outcome.reason)
        assert [each.hidden for each in record.seats] == [seat != 0, seat != 1]
        assert Counter(record.seats[seat].drawn or ()) == Counter(facts.drawn)
        followed = engine.verify(record.log).facts
        assert [each.played for each in followed] == [each.played for each in game.table.facts()]
        assert (followed[seat].opening, followed[seat].drawn) == (facts.opening, facts.drawn)
