from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from tournaments.files import read_event
from tournaments.rules import SINGLE_SIDED, Cut, CutError, CutKind, Match, cut_seating, round_robin_rounds


def played_out(seeded, kind, pick_winner, **options):
    winners = {}
    while not (cut := Cut(seeded, kind, winners, **options)).finished:
        match = next(match for match in cut.matches if match.state == "ready")
        winners[match.slot.number] = pick_winner(match.players)
    return cut


def meetings(cut, round_number):
    return [match.players for match in cut.matches if match.slot.round == round_number]


def test_a_fixed_bracket_keeps_its_halves_and_a_reseeded_one_does_not():
    upset = {1: 8, 2: 4, 3: 2, 4: 3}
    fixed, reseeded = (Cut(range(1, 9), kind, upset) for kind in (CutKind.SINGLE, CutKind.RESEEDED))
    assert meetings(fixed, 1) == meetings(reseeded, 1) == [(1, 8), (4, 5), (2, 7), (3, 6)]
    assert meetings(fixed, 2) == [(8, 4), (2, 3)]
    assert meetings(reseeded, 2) == [(2, 8), (3, 4)]


@pytest.mark.parametrize(("kind", "third_place"), list(product([CutKind.SINGLE, CutKind.RESEEDED], [False, True])))
def test_single_elimination_of_any_size(kind, third_place):
    for size in range(2, 21):
        cut = played_out(range(size), kind, min, third_place=third_place)
        byes = [match.winner for match in cut.matches if match.state == "bye"]
        assert sorted(byes) == list(range(2 ** (size - 1).bit_length() - size))
        assert len(cut.matches) - len(byes) == size - 1 + (third_place and size >= 4)
        assert cut.places() == list(range(size))


def test_the_third_place_match_overrides_the_seeds_and_the_swiss_follows_the_cut():
    cut = Cut("abcd", CutKind.SINGLE, {1: "a", 2: "b", 3: "d", 4: "b"}, third_place=True)
    assert cut.places("axbcdy") == list("badcxy")


@pytest.mark.parametrize("size", [4, 8, 16])
def test_double_elimination_ends_when_all_but_one_have_lost_twice(size):
    lengths = set()
    for seed in range(12):
        cut = played_out(range(size), CutKind.DOUBLE, Random(seed).choice)
        losses = Counter(match.loser for match in cut.matches)
        champion, *rest = cut.places()
        assert [losses[player] for player in rest] == [2] * (size - 1)
        assert (champion, losses[champion]) == (cut.matches[-1].winner, len(cut.matches) - (2 * size - 2))
        lengths.add(len(cut.matches))
    assert lengths == {2 * size - 2, 2 * size - 1}


def test_a_drop_forfeits_each_remaining_slot():
    cut = played_out(range(8), CutKind.DOUBLE, min, dropped=[0, 3, 4])
    assert [match.state for match in cut.matches if 0 in match.players] == ["forfeit", "bye", "forfeit"]
    assert set(cut.places()[:2]) == {1, 2}


@pytest.mark.parametrize("kind", CutKind)
def test_both_players_of_a_double_loss_are_out_and_placed_behind_those_who_played(kind):
    winners = {}
    while not (cut := Cut(range(8), kind, winners, double_losses=[1])).finished:
        ready = next(match for match in cut.matches if match.state == "ready")
        winners[ready.slot.number] = min(ready.players)
    assert not {0, 7} & {player for match in cut.matches[1:] for player in match.players}
    assert (cut.places()[0], cut.places()[-2:]) == (1, [0, 7])


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("cobra-double-254p-top16", CutKind.DOUBLE),
        ("cobra-double-074p-top8", CutKind.DOUBLE),
        ("cobra-double-016p-top4", CutKind.DOUBLE),
        ("cobra-double-026p-top3", CutKind.RESEEDED),
        ("aesops-single-094p-top16-variant", CutKind.DOUBLE),
        ("aesops-single-072p-top8", CutKind.DOUBLE),
        ("aesops-single-020p-top4", CutKind.SINGLE),
    ],
)
def test_a_real_cut_has_the_same_matches_and_places(shared, name, kind):
    event = read_event((shared / f"events/nrtm/{name}.json").read_bytes(), name)
    in_cut = sorted((player for player in event.players if player.cut_seed), key=lambda player: player.cut_seed)
    games = [{seat.player: seat.wins for seat in table.seats} for tables in event.cut_rounds for table in tables]

    def as_recorded(players):
        game = games.pop([set(game) for game in games].index(set(players)))
        return max(game, key=game.get)

    cut = played_out([player.name for player in in_cut], kind, as_recorded)
    assert games == []
    assert cut.places() == [player.name for player in sorted(in_cut, key=lambda player: player.cut_place)]


@pytest.mark.parametrize(
    ("seeded", "kind", "winners", "message"),
    [
        ("abcdef", CutKind.DOUBLE, {}, "4, 8 or 16"),
        ("a", CutKind.SINGLE, {}, "at least two"),
        ("aab", CutKind.SINGLE, {}, "two seeds"),
        ("abcd", CutKind.SINGLE, {1: "d", 2: "b", 3: "a"}, "match 3"),
        ("abcd", CutKind.SINGLE, {1: "a", 3: "a"}, "match 3"),
    ],
)
def test_what_an_organizer_can_fix(seeded, kind, winners, message):
    with pytest.raises(CutError, match=message):
        Cut(seeded, kind, winners)


def test_sides_follow_the_bias_within_the_cut_and_then_a_lot():
    sides = ("first", "second")
    history = [Match(1, SINGLE_SIDED.duel(seats, 1, 0, sides=sides)) for seats in ("ab", "cd")]
    assert {cut_seating(("a", "d"), history, sides, seed) for seed in range(20)} == {("d", "a")}
    assert {cut_seating(("a", "c"), history, sides, seed) for seed in range(20)} == {("a", "c"), ("c", "a")}


def test_in_a_round_robin_everyone_meets_once_with_even_sides():
    for size in range(2, 13):
        rounds = round_robin_rounds(range(size), seed=size)
        pairs = [table.players for pairing in rounds for table in pairing.tables]
        assert sorted(tuple(sorted(pair)) for pair in pairs) == list(combinations(range(size), 2))
        firsts = Counter(first for first, _ in pairs)
        assert all(abs(2 * firsts[player] - (size - 1)) <= 1 for player in range(size))
        for pairing in rounds:
            present = [player for table in pairing.tables for player in table.players]
            assert sorted(present + [bye.player for bye in pairing.byes]) == list(range(size))
