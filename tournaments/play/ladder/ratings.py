"""A ladder for each game and format, rated by OpenSkill's Plackett-Luce model."""

from collections.abc import Sequence

from django.db.models import QuerySet

from tournaments.play.models import LiveGame, Rung

SKILL, DOUBT = 25.0, 25.0 / 3
FIRST_POINTS = 1000
POINTS_A_SKILL = 20


def points_for(skill: float, doubt: float) -> int:
    """A cautious estimate, so that one lucky game does not top the ladder."""
    return round(FIRST_POINTS + POINTS_A_SKILL * ((skill - doubt) - (SKILL - DOUBT)))


def rungs(game: str, format: str) -> QuerySet[Rung]:
    return Rung.objects.filter(game=game, format=format).select_related("user").order_by("-points", "-wins", "pk")


def rate(live: LiveGame, winners: Sequence[int]) -> None:
    """Count one game. Call it once, in a transaction."""
    from openskill.models import PlackettLuce  # Imported late, since only the worker needs it.

    # In one order for every game, so that two workers cannot each hold the rung that the other waits for.
    seats = list(live.seats.order_by("user_id"))
    users = [seat.user_id for seat in seats if seat.user_id]
    if len(users) < len(seats):
        return
    start = {"skill": SKILL, "doubt": DOUBT, "points": FIRST_POINTS}
    locked = Rung.objects.select_for_update()
    held = [locked.get_or_create(start, game=live.game, format=live.format, user_id=user)[0] for user in users]
    model = PlackettLuce(mu=SKILL, sigma=DOUBT)
    ranks = [1.0 if seat.number in winners else 2.0 for seat in seats]
    rated = model.rate([[model.rating(rung.skill, rung.doubt)] for rung in held], ranks=ranks)
    for seat, rung, (rating,) in zip(seats, held, rated, strict=True):
        seat.rating = rung.skill
        seat.save(update_fields=["rating"])
        rung.skill, rung.doubt, rung.points = rating.mu, rating.sigma, points_for(rating.mu, rating.sigma)
        rung.wins += seat.number in winners
        rung.losses += bool(winners) and seat.number not in winners
        rung.draws += not winners
        rung.save()
