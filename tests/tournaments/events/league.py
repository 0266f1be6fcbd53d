"""An online league to run by hand."""

from datetime import timedelta

from django.utils import timezone

from tests.tournaments.events.floor import Floor
from tournaments.events.services.rounds import deadlines


def league(players=4, **chosen):
    return Floor(players=players, **({"online_league": True, "time_zone": "Europe/London"} | chosen))


def in_days(days):
    return (timezone.now() + timedelta(days=days)).replace(second=0, microsecond=0)


def move_deadline(floor, deadline):
    round = floor.event.rounds.last()
    deadlines.set_deadline(actor=floor.staff, event=floor.event, round_id=round.pk, deadline=deadline, confirmed=True)


def as_typed(moment):
    return {"when": f"{moment:%Y-%m-%dT%H:%M}", "zone": "UTC"}


def text_of(answer):
    return answer.content.decode()
