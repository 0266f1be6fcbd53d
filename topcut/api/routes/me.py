"""Whose token this is."""

from pydantic import Field

from topcut.api.auth import ApiRequest
from topcut.api.router import Routes
from topcut.api.schemas import ResponseBody
from tournaments.accounts.policy import may_create_events

routes = Routes("Me")


class Me(ResponseBody):
    username: str | None = Field(description="For an account's token.")
    may_create_events: bool
    event: str | None = Field(description="For a player's token, the one event that it is for.")
    entry: int | None = Field(description="For a player's token.")
    member: int | None = Field(description="For a player's token.")


@routes.read("me", token=True)
def get_me(request: ApiRequest) -> Me:
    """Tell whose token this is.

    An account finds its events with `GET /events?mine=true`, and its entry in each event's `you`.
    """
    user, member = request.auth.user, request.auth.member
    return Me(
        username=user.get_username() if user else None,
        may_create_events=user is not None and may_create_events(user),
        event=member.entry.event.slug if member else None,
        entry=member.entry_id if member else None,
        member=member.pk if member else None,
    )
