"""Swiss standings, in exact fractions."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from math import lcm
from typing import Generic, Literal, get_args

from tournaments.rules.errors import SettingsError
from tournaments.rules.settings import Settings
from tournaments.rules.standings.matches import Match, Participant, Player
from tournaments.rules.standings.scoring import Scoring

Tiebreaker = Literal["omw", "gw", "ogw", "sos", "esos", "owp", "oowp"]
Floor = Literal["1/3", "0.33", "0.25", "0"]
# The tiebreakers, and the figures of a player's own that others' tiebreakers are means of.
Figure = Tiebreaker | Literal["mw", "floored_gw", "average", "wp"]

TIEBREAKER_NAMES: dict[Tiebreaker, tuple[str, str]] = {
    "omw": ("OMW", "Opponents' match-win rate"),
    "gw": ("GW", "Game-win rate"),
    "ogw": ("OGW", "Opponents' game-win rate"),
    "sos": ("SoS", "Strength of schedule"),
    "esos": ("eSoS", "Extended strength of schedule"),
    "owp": ("OWP", "Opponents' win percentage"),
    "oowp": ("OOWP", "Opponents' opponents' win percentage"),
}
MEAN_OF: dict[Figure, Figure] = {
    "omw": "mw",
    "ogw": "floored_gw",
    "sos": "average",
    "esos": "sos",
    "owp": "wp",
    "oowp": "owp",
}
# The most that a win percentage counts as, for somebody who dropped before the last round.
CEILING_IF_DROPPED = Fraction(3, 4)


class StandingsSettings(Settings, frozen=True):
    tiebreakers: tuple[Tiebreaker, ...] = ("omw", "gw", "ogw")
    floor: Floor = "1/3"
    raw_gw: bool = False  # a player's own GW is not floored; opponents still see it floored
    freeze_after: int | None = None  # whoever plays no later round keeps the tiebreakers of this one
    head_to_head: bool = False  # of exactly two who are still tied, whoever beat the other ranks higher

    def __post_init__(self) -> None:
        if len(TIEBREAKER_NAMES.keys() & self.tiebreakers) != len(self.tiebreakers):
            raise SettingsError(f"Tiebreakers are chosen from {', '.join(TIEBREAKER_NAMES)}, each at most once.")
        if self.floor not in get_args(Floor):
            raise SettingsError(f"The floor is one of {', '.join(get_args(Floor))}.")
        if self.freeze_after is not None and self.freeze_after < 1:
            raise SettingsError("Tiebreakers can be frozen after round 1 at the earliest.")


STANDINGS_PRESETS = {
    "omw": StandingsSettings(),
    "omw-0.33": StandingsSettings(floor="0.33"),
    "sos": StandingsSettings(tiebreakers=("sos", "esos")),
    "owp": StandingsSettings(tiebreakers=("owp", "oowp"), floor="0.25", head_to_head=True),
}


@dataclass(frozen=True, slots=True)
class Standing(Generic[Player]):
    rank: int
    player: Player
    points: int
    wins: int  # matches, with byes
    losses: int
    draws: int
    tiebreakers: dict[Tiebreaker, Fraction]  # in the order of the settings


@dataclass(frozen=True, slots=True)
class Share(Generic[Player]):
    """One figure of one player: `earned / out_of` is `raw`, and `counted` is that after the floor or ceiling.

    It is points out of the most possible for OMW; games won, a draw as a third, out of games played for GW and OGW;
    points over rounds for SoS; matches won, a draw as a half, out of rounds without a bye for OWP; and the opponents'
    own figures over their number for extended SoS and OOWP.
    """

    player: Player
    round: int | None  # when they were met; None for a player's own GW
    earned: Fraction
    out_of: int
    raw: Fraction
    counted: Fraction


@dataclass(frozen=True, slots=True)
class Breakdown(Generic[Player]):
    """`value` is the mean of the shares as counted; with no opponent yet, it is the floor (0 for SoS)."""

    tiebreaker: Tiebreaker
    value: Fraction
    shares: list[Share[Player]]
    frozen_after: int | None


@dataclass(slots=True)
class _Tally(Generic[Player]):
    points: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    byes: int = 0  # among the wins
    games: int = 0
    game_thirds: int = 0
    last_round: int = 0
    opponents: list[tuple[int, Player]] = field(default_factory=list)
    figures: dict[Figure, Fraction] = field(default_factory=dict)

    @property
    def rounds(self) -> int:
        return self.wins + self.losses + self.draws


class _Scoresheet(Generic[Player]):
    """Everyone's totals over some matches. Each figure is worked out once, when first asked for."""

    def __init__(
        self, matches: list[Match[Player]], scoring: Scoring, settings: StandingsSettings, dropped: Collection[Player]
    ) -> None:
        self.matches = matches
        self.scoring = scoring
        self.settings = settings
        self.floor = Fraction(settings.floor)
        self.tallies: dict[Player, _Tally[Player]] = {}
        for match in matches:
            for row in match.participants:
                self._count(row, [other for other in match.participants if other is not row], match.round)
        last = max((match.round for match in matches), default=0)
        self.left_early = {player for player in dropped if self.tally(player).last_round < last}

    def tally(self, player: Player) -> _Tally[Player]:
        return self.tallies.get(player) or self.tallies.setdefault(player, _Tally())

    def _count(self, row: Participant[Player], others: list[Participant[Player]], round_number: int) -> None:
        tally = self.tally(row.player)
        tally.points += row.points
        tally.last_round = max(tally.last_round, round_number)
        tally.opponents += [(round_number, other.player) for other in others]
        tally.game_thirds += 3 * row.wins + row.draws
        games = row.wins + sum(other.wins for other in others) + max(each.draws for each in (row, *others))
        # An assigned or a double loss has nobody to hold the games lost. It differs from a 0-0-0 draw by its points.
        if not games and row.points <= self.scoring.points(0, self.scoring.games_to_win, 0):
            tally.games += self.scoring.games_to_win
            tally.losses += 1
            return
        tally.games += games
        mine = row.points, row.wins, row.draws
        best = max(((other.points, other.wins, other.draws) for other in others), default=None)
        if mine == best or (best is None and row.draws and not row.wins):
            tally.draws += 1
        elif best is None or mine > best:
            tally.wins += 1
            tally.byes += best is None
        else:
            tally.losses += 1

    def _ratio(self, figure: Figure, player: Player) -> tuple[int, int, int]:
        """What was earned, as a numerator and a denominator, and what it is out of."""
        tally = self.tally(player)
        if figure == "mw":
            return tally.points, 1, tally.rounds * self.scoring.most_points
        if figure == "average":
            return tally.points, 1, tally.rounds
        if figure == "wp":
            return 2 * (tally.wins - tally.byes) + tally.draws, 2, tally.rounds - tally.byes
        if figure in ("gw", "floored_gw"):
            return tally.game_thirds, 3, tally.games
        # Adding over one denominator is several times faster than adding fractions.
        parts = [self.figure(MEAN_OF[figure], opponent).as_integer_ratio() for _, opponent in tally.opponents]
        common = lcm(*(below for _, below in parts))
        return sum(above * (common // below) for above, below in parts), common, len(parts)

    def figure(self, figure: Figure, player: Player) -> Fraction:
        figures = self.tally(player).figures
        if figure not in figures:
            above, below, out_of = self._ratio(figure, player)
            raw = Fraction(above, below * out_of) if out_of else Fraction(0)
            if figure == "wp" and player in self.left_early:
                raw = min(raw, CEILING_IF_DROPPED)
            unfloored = figure in ("average", "sos", "esos") or (figure == "gw" and self.settings.raw_gw)
            figures[figure] = raw if unfloored else max(raw, self.floor)
        return figures[figure]

    def share(self, figure: Figure, player: Player, round_number: int | None) -> Share[Player]:
        above, below, out_of = self._ratio(figure, player)
        earned = Fraction(above, below)
        raw = earned / out_of if out_of else Fraction(0)
        return Share(player, round_number, earned, out_of, raw, self.figure(figure, player))

    def lead(self, player: Player, other: Player) -> int:
        """The points that a player took from their meetings with another, less those that the other took."""
        rounds = {number for number, opponent in self.tally(player).opponents if opponent == other}
        rows = (row for match in self.matches if match.round in rounds for row in match.participants) if rounds else ()
        return sum(row.points * ((row.player == player) - (row.player == other)) for row in rows)


class Standings(Generic[Player]):
    """The standings of the players in `lots`, from confirmed matches.

    `lots` holds each player's stored random number: in a full tie, the lower one ranks higher. `adjustments` are
    points that staff gave or took away, which move no tiebreaker. `dropped` matters only to win percentages.
    """

    def __init__(
        self,
        lots: Mapping[Player, float],
        matches: Iterable[Match[Player]],
        scoring: Scoring,
        settings: StandingsSettings,
        *,
        through_round: int | None = None,
        adjustments: Mapping[Player, int] | None = None,
        dropped: Collection[Player] = (),
    ) -> None:
        counted = [match for match in matches if through_round is None or match.round <= through_round]
        self._settings = settings
        self._whole: _Scoresheet[Player] = _Scoresheet(counted, scoring, settings, dropped)
        self._frozen: _Scoresheet[Player] = self._whole
        if (freeze := settings.freeze_after) and any(match.round > freeze for match in counted):
            self._frozen = _Scoresheet([each for each in counted if each.round <= freeze], scoring, settings, dropped)

        tiebreakers = {
            player: {name: self._sheet_of(player).figure(name, player) for name in settings.tiebreakers}
            for player in lots
        }

        points = {player: self._whole.tally(player).points + (adjustments or {}).get(player, 0) for player in lots}

        def merit(player: Player) -> tuple[object, ...]:
            # Floats never disagree with the exact order and compare far faster; the fraction settles equal floats.
            return points[player], [(float(value), value) for value in tiebreakers[player].values()]

        order = sorted(lots, key=lambda player: (*merit(player), -lots[player], player), reverse=True)
        if settings.head_to_head:
            order = [player for _, tied in groupby(order, merit) for player in self._by_their_meeting(list(tied))]
        self.rows: list[Standing[Player]] = []
        for rank, player in enumerate(order, 1):
            tally = self._whole.tally(player)
            self.rows.append(
                Standing(rank, player, points[player], tally.wins, tally.losses, tally.draws, tiebreakers[player])
            )

    def _by_their_meeting(self, tied: list[Player]) -> list[Player]:
        return tied[::-1] if len(tied) == 2 and self._whole.lead(tied[0], tied[1]) < 0 else tied

    def _sheet_of(self, player: Player) -> _Scoresheet[Player]:
        went_on = self._whole.tally(player).last_round > (self._settings.freeze_after or 0)
        return self._whole if went_on else self._frozen

    def breakdown(self, player: Player) -> list[Breakdown[Player]]:
        """How each of a player's tiebreakers is made up."""
        sheet = self._sheet_of(player)
        frozen_after = None if sheet is self._whole else self._settings.freeze_after
        opponents = sorted(sheet.tally(player).opponents)
        return [
            Breakdown(
                name,
                sheet.figure(name, player),
                [sheet.share(MEAN_OF[name], opponent, met) for met, opponent in opponents]
                if name in MEAN_OF
                else [sheet.share(name, player, None)],
                frozen_after,
            )
            for name in self._settings.tiebreakers
        ]
