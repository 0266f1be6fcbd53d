"""A ladder for each game and format, rated by OpenSkill's Plackett-Luce model."""

from collections.abc import Sequence

from django.db.models import QuerySet

from tournaments.play.models import LadderEntry, LiveGame

SKILL, DOUBT = 25.0, 25.0 / 3
FIRST_POINTS = 1000
POINTS_A_SKILL = 20


def points_for(skill: float, doubt: float) -> int:
    """A cautious estimate, so that one lucky game does not top the ladder."""
    return round(FIRST_POINTS + POINTS_A_SKILL * ((skill - doubt) - (SKILL - DOUBT)))


def ladder_entries(game: str, format: str) -> QuerySet[LadderEntry]:
    return (
        LadderEntry.objects.filter(game=game, format=format).select_related("user").order_by("-points", "-wins", "pk")
    )


def rate(live: LiveGame, winners: Sequence[int]) -> None:
    """Count one game. Call it once, in a transaction."""
    from openskill.models import PlackettLuce  # Imported late, since only the worker needs it.

    # In one order for every game, so that two workers cannot each hold the entry that the other waits for.
    seats = list(live.seats.order_by("user_id"))
    users = [seat.user_id for seat in seats if seat.user_id]
    if len(users) < len(seats):
        return
    start = {"skill": SKILL, "doubt": DOUBT, "points": FIRST_POINTS}
    locked = LadderEntry.objects.select_for_update()
    held = [locked.get_or_create(start, game=live.game, format=live.format, user_id=user)[0] for user in users]
    model = PlackettLuce(mu=SKILL, sigma=DOUBT)
    ranks = [1.0 if seat.number in winners else 2.0 for seat in seats]
    rated = model.rate([[model.rating(entry.skill, entry.doubt)] for entry in held], ranks=ranks)
    for seat, entry, (rating,) in zip(seats, held, rated, strict=True):
        seat.rating = entry.skill
        seat.save(update_fields=["rating"])
        entry.skill, entry.doubt, entry.points = rating.mu, rating.sigma, points_for(rating.mu, rating.sigma)
        entry.wins += seat.number in winners
        entry.losses += bool(winners) and seat.number not in winners
        entry.draws += not winners
        entry.save()
