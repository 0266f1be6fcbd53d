"""Who is asking, and which seats are theirs. A guest's seats are kept in their session."""

from django.http import HttpRequest

from tournaments.accounts.visitors import user_of
from tournaments.play.models import LiveGame, Seat

GUEST_SEATS = "guest_seats"
MOST_GUEST_SEATS = 50


def guest_tokens(request: HttpRequest) -> list[str]:
    return list(request.session.get(GUEST_SEATS, ()))


def remember(request: HttpRequest, seat: Seat) -> None:
    if seat.user_id is None:
        request.session[GUEST_SEATS] = [*guest_tokens(request), seat.token][-MOST_GUEST_SEATS:]


def own_seat(request: HttpRequest, live: LiveGame) -> Seat | None:
    user, tokens = user_of(request), guest_tokens(request)
    return next((seat for seat in live.seats.all() if (user and seat.user_id == user.pk) or seat.token in tokens), None)
