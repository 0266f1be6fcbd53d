"""From games to match points, and the course of a match between its games."""

from collections.abc import Collection, Sequence

from tournaments.files.events.scores import why_impossible
from tournaments.rules.errors import ImpossibleScore, SettingsError
from tournaments.rules.settings import Settings
from tournaments.rules.standings.matches import Participant, Player

# The winning seat (0 or 1) of each game so far, with None for a drawn game.
Winners = Sequence[int | None]


class Scoring(Settings, frozen=True):
    """Points for a match. With `by_game`, all `best_of` games are played and each earns points of its own."""

    best_of: int = 3
    win: int = 3
    draw: int = 1
    loss: int = 0
    bye: int = 3
    by_game: bool = False
    second: int | None = None  # for that place in a pod, as is `third`; None for as much as a loss
    third: int | None = None

    def __post_init__(self) -> None:
        if self.best_of < 1 or (self.best_of % 2 == 0 and not self.by_game):
            raise SettingsError(f"A match is the best of an odd number of games, not of {self.best_of}.")
        if not self.win >= self.draw >= self.loss >= 0 or self.win == self.loss:
            raise SettingsError("A win must be worth more than a loss, a draw between the two, and none below 0.")
        if self.bye < 0:
            raise SettingsError("A bye cannot be worth less than 0.")
        if not self.win >= self.for_place(2) >= self.for_place(3) >= self.loss:
            raise SettingsError("No place in a pod can be worth more than the one above it, or less than a loss.")

    @property
    def pays_places(self) -> bool:
        return self.for_place(2) > self.loss

    def for_place(self, place: int) -> int:
        """The points for a place in a pod, from 1."""
        points = {1: self.win, 2: self.second, 3: self.third}.get(place)
        return self.loss if points is None else points

    @property
    def games_to_win(self) -> int:
        """The games of a clean win, which a bye gives and an assigned loss takes."""
        return self.best_of if self.by_game else self.best_of // 2 + 1

    @property
    def most_points(self) -> int:
        """What a clean win is worth."""
        return self.points(self.games_to_win, 0, 0)

    def points(self, wins: int, losses: int, draws: int) -> int:
        if self.by_game:
            return wins * self.win + draws * self.draw + losses * self.loss
        return self.win if wins > losses else self.draw if wins == losses else self.loss

    def check_score(self, wins1: int, wins2: int, draws: int = 0) -> None:
        """Raise `ImpossibleScore`, with the reason, unless the match can have ended so."""
        reason = None
        if not self.by_game or min(wins1, wins2, draws) < 0:
            reason = why_impossible(self.best_of, wins1, wins2, draws)
        elif wins1 + wins2 + draws > self.best_of:
            reason = f"the match has only {self.best_of} game{'s' * (self.best_of > 1)}"
        if reason:
            raise ImpossibleScore(f"{wins1}-{wins2}-{draws} is not a possible score: {reason}.")

    def is_decided(self, winners: Winners) -> bool:
        """Whether these games end the match, so that no other may follow."""
        if self.by_game:
            return len(winners) >= self.best_of
        return max(winners.count(0), winners.count(1)) >= self.games_to_win

    def duel(
        self,
        players: tuple[Player, Player],
        wins1: int,
        wins2: int,
        draws: int = 0,
        sides: tuple[str | None, str | None] = (None, None),
    ) -> tuple[Participant[Player], ...]:
        """The rows for a score as given: `check_score` is for typed ones, since files hold impossible scores."""
        return (
            Participant(players[0], wins1, draws, self.points(wins1, wins2, draws), sides[0]),
            Participant(players[1], wins2, draws, self.points(wins2, wins1, draws), sides[1]),
        )

    def bye_for(self, player: Player) -> tuple[Participant[Player], ...]:
        return (Participant(player, self.games_to_win, 0, self.bye),)

    def loss_for(self, *players: Player) -> tuple[Participant[Player], ...]:
        """An assigned loss for one player, or a double loss for two."""
        return tuple(Participant(player, 0, 0, self.points(0, self.games_to_win, 0)) for player in players)

    def pod(
        self, players: Sequence[Player], winner: Player | None, drawn: Collection[Player] | None = None
    ) -> tuple[Participant[Player], ...]:
        """One game among several. With no winner, those in `drawn` (by default everyone) draw and the rest lose."""
        if winner is not None and winner not in players:
            raise ImpossibleScore("The winner of a pod must be one of its players.")
        drawing = () if winner is not None else players if drawn is None else drawn
        return tuple(
            Participant(player, 1, 0, self.win)
            if player == winner
            else Participant(player, 0, 1, self.draw)
            if player in drawing
            else Participant(player, 0, 0, self.loss)
            for player in players
        )


DOUBLE_SIDED = Scoring(best_of=2, bye=6, by_game=True)
SINGLE_SIDED = Scoring(best_of=1, by_game=True)


def next_chooser(first: int, winners: Winners) -> int:
    """The seat that chooses who starts the next game: the last game's loser, or the same seat again after a draw."""
    return next((1 - winner for winner in reversed(winners) if winner is not None), first)
