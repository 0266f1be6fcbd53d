"""A person's own data at the tables: a copy of it, and forgetting them."""

from typing import Any

from tournaments.accounts.models import User, neutral_name
from tournaments.play.models import LadderEntry, LiveGame, Seat, new_token


def play_data(user: User) -> dict[str, Any]:
    seats = Seat.objects.filter(user=user).exclude(live__kind=LiveGame.Kind.EVENT).order_by("pk")
    fields = ("live__game", "live__format", "live__kind", "live__created", "number", "live__log__winners")
    return {
        "games": list(seats.values(*fields, "decklist__cards")),
        "ladders": list(
            LadderEntry.objects.filter(user=user).values("game", "format", "points", "wins", "losses", "draws")
        ),
    }


def forget_account(user: User) -> None:
    """Games stay when an account goes, under a neutral name, since they are the opponents' games too."""
    seats = Seat.objects.filter(user=user)
    LiveGame.objects.filter(seats__in=seats, state=LiveGame.State.WAITING).update(state=LiveGame.State.VOID)
    # A seat in an event has its entry's name, which the event replaces if the entry is the account's own.
    seats.exclude(live__kind=LiveGame.Kind.EVENT).update(name=neutral_name(user.pk))
    for seat_id in list(seats.values_list("pk", flat=True)):
        Seat.objects.filter(pk=seat_id).update(token=new_token())
