import pytest

from tournaments.rules import PairingError, draft_pod_sizes, pair_across, seat_draft


@pytest.mark.parametrize("size", [6, 7, 8])
def test_pods_are_of_6_to_8_unless_the_field_cannot_be_split_so(size):
    larger = {9: [9], 10: [10], 11: [11], 17: [8, 9]}
    for players in range(6, 300):
        sizes = draft_pod_sizes(players, size)
        assert sum(sizes) == players
        assert sum(each % 2 for each in sizes) == players % 2
        assert sizes == larger[players] if players in larger else set(sizes) <= {6, 7, 8}


def test_the_size_decides_between_splits_that_both_fit():
    assert (draft_pod_sizes(24), draft_pod_sizes(24, 6)) == ([8, 8, 8], [6, 6, 6, 6])
    assert (draft_pod_sizes(14), draft_pod_sizes(4)) == ([8, 6], [4])
    with pytest.raises(PairingError, match="6 to 8 players, and not 3"):
        draft_pod_sizes(24, 3)


def test_seats_follow_the_seed_and_not_the_order_of_the_players():
    pods = seat_draft(range(14), seed=1)
    assert pods == seat_draft(range(13, -1, -1), seed=1) != seat_draft(range(14), seed=2)
    assert sorted(player for pod in pods for player in pod) == list(range(14))


@pytest.mark.parametrize(
    ("seats", "size", "tables", "byes"),
    [
        ([1, 2, 3, 4, 5, 6, 7, 8], 8, [(1, 5), (2, 6), (3, 7), (4, 8)], []),
        ([1, 2, 3, 4, 5, 6, 7], 7, [(1, 5), (2, 6), (3, 7)], [4]),
        ([1, 2, 4, 5, 6, 7, 8], 8, [(1, 5), (2, 6), (4, 8)], [7]),
        ([2, 3, 4, 5, 7, 8], 8, [(3, 7), (4, 8), (2, 5)], []),
    ],
)
def test_round_1_is_across_the_table_whoever_has_left(seats, size, tables, byes):
    pairing = pair_across({seat: seat for seat in seats}, size)
    assert ([table.players for table in pairing.tables], [bye.player for bye in pairing.byes]) == (tables, byes)
