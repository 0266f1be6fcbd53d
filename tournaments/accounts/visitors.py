"""The account behind a request."""

from django.http import HttpRequest

from tournaments.accounts.models import User


class SignedInRequest(HttpRequest):
    """What a view gets behind `login_required`, or once it has checked a permission."""

    user: User


def user_of(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None
