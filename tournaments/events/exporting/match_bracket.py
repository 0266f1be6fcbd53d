"""Finding which of our brackets, if any, a cut that was played elsewhere follows."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments import rules
from tournaments.events.models import Stage
from tournaments.files.events.archive import Match

LARGEST_BRACKET = 256
Rounds = Sequence[Sequence[Match]]


@dataclass(frozen=True)
class Fit:
    kind: str
    places: list[int]
    slots: list[int | None]  # of the matches, in order
    third_place: bool = False


def winner_of(match: Match, seeds: Sequence[int]) -> int | None:
    """A tie goes to the higher seed."""
    if match.status != "confirmed":
        return None
    return max(match.lines, key=lambda line: (line.points, line.wins, -seeds.index(line.entry))).entry


def fit_cut(seeds: list[int], rounds: Rounds, places: list[int], likely_kind: str, in_pods: bool) -> Fit:
    """`places` are the published ones, if any. A bracket fits only if it gives the same."""
    matches = [match for tables in rounds for match in tables]
    if len(matches) <= 1 and len(seeds) in (3, 4) and in_pods:
        order = final_table_places(seeds, matches)
        if all(len(match.lines) == len(seeds) for match in matches) and places in ([], order):
            return Fit(Stage.Kind.FINAL_TABLE, order, [1] * len(matches))
    for kind in () if in_pods else sorted(rules.CutKind, key=lambda kind: kind != likely_kind):
        for third_place in (False, True):
            fit = follow(seeds, matches, kind, third_place)
            if fit and places in ([], fit.places):
                return fit
    return Fit(Stage.Kind.RECORDED, places or _by_last_match(seeds, rounds), [None] * len(matches))


def final_table_places(seeds: list[int], matches: Sequence[Match]) -> list[int]:
    winners = (winner for match in matches if (winner := winner_of(match, seeds)) is not None)
    lines = (line for match in matches if match.status == "confirmed" for line in match.lines if line.place)
    placed = sorted(lines, key=lambda line: (line.place, seeds.index(line.entry)))
    return list(dict.fromkeys([*winners, *(line.entry for line in placed), *seeds]))


def follow(seeds: list[int], matches: Sequence[Match], kind: rules.CutKind, third_place: bool) -> Fit | None:
    """Play the matches into a bracket. None if one of them has no place in it."""
    if len(seeds) > LARGEST_BRACKET:
        return None
    winners: dict[int, int] = {}
    double_losses: set[int] = set()
    slots: list[int | None] = []
    last_match = {line.entry: match for match in matches for line in match.lines}
    try:
        for match in matches:
            players = {line.entry for line in match.lines}
            due = rules.Cut(seeds, kind, winners, third_place=third_place, double_losses=double_losses).matches
            ready = (each.slot.number for each in due if each.state == "ready" and set(each.players) == players)
            if (slot := next((number for number in ready if number not in slots), None)) is None:
                return None
            slots.append(slot)
            both_lost = all(line.losses and not line.wins and not line.draws for line in match.lines)
            if both_lost and all(last_match[player] is match for player in players):
                double_losses.add(slot)
            elif (winner := winner_of(match, seeds)) is not None:
                winners[slot] = winner
        cut = rules.Cut(seeds, kind, winners, third_place=third_place, double_losses=double_losses)
        return Fit(kind, cut.places(), slots, third_place)
    except rules.CutError:
        return None


def _by_last_match(seeds: list[int], rounds: Rounds) -> list[int]:
    """The later exit first, then whoever won their last match, then the better seed."""
    consolation = _third_place_match(rounds)
    last = {
        line.entry: (number, match is not consolation, line.points == max(each.points for each in match.lines))
        for number, tables in enumerate(rounds, 1)
        for match in tables
        for line in match.lines
    }
    return sorted(seeds, key=lambda entry: last.get(entry, (len(rounds) + 1, True, True)), reverse=True)


def _third_place_match(rounds: Rounds) -> Match | None:
    """One in the last round between those who lost in the round before."""
    if len(rounds) < 2:
        return None
    lost = {
        line.entry for match in rounds[-2] for line in match.lines if line.points < max(x.points for x in match.lines)
    }
    return next((match for match in rounds[-1] if lost.issuperset(line.entry for line in match.lines)), None)
