"""Players' ratings, by openskill's Bradley-Terry model, which also takes teams and pods."""

from collections.abc import Iterable, Mapping, Sequence

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

Rating = tuple[float, float]  # the estimate and its standard deviation
Result = Sequence[tuple[Sequence[int], float]]  # for each team of one match, its players and its score

# On the scale of Elo's ratings, so that 100 points are about 64% of matches. Luck leaves card players close together.
NEWCOMER: Rating = (1500, 120)
LUCK = 123
DRIFT = 4


def rate(ratings: Mapping[int, Rating], results: Iterable[Result]) -> dict[int, Rating]:
    """The new ratings of the players in these matches, which are rated in order."""
    model = BradleyTerryFull(mu=NEWCOMER[0], sigma=NEWCOMER[1], beta=LUCK, tau=DRIFT)
    players: dict[int, BradleyTerryFullRating] = {}
    for result in results:
        if len(result) < 2:
            continue
        teams = [[players.get(one) or model.rating(*ratings.get(one, NEWCOMER)) for one in team] for team, _ in result]
        for (team, _), rated in zip(result, model.rate(teams, ranks=[-score for _, score in result]), strict=True):
            players.update(zip(team, rated, strict=True))
    return {player: (rating.mu, rating.sigma) for player, rating in players.items()}
