"""Who is calling. Only the bearer token tells: a browser's cookies count for nothing here."""

from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from ninja.errors import HttpError
from ninja.security import HttpBearer

from tournaments.accounts.models import User
from tournaments.accounts.tokens import holder_of
from tournaments.events.access import Actor, Viewer, actor_for
from tournaments.events.models import Event, Member
from tournaments.play.models import GameLog


@dataclass(frozen=True)
class Caller:
    """An account, the holder of a private link, or nobody."""

    user: User | None = None
    member: Member | None = None

    @property
    def identity(self) -> str:
        return f"user {self.user.pk}" if self.user else f"member {self.member.pk}" if self.member else ""

    def actor_in(self, event: Event) -> Actor:
        return actor_for(event, self.user, self.member.token if self.member else "")

    def account(self) -> User:
        if self.user is None:
            raise PermissionDenied("This call needs an account's token. A private link's is for its own entry.")
        return self.user


class ApiRequest(HttpRequest):
    """What a request has by the time that it reaches a call."""

    auth: Caller
    sent: bytes  # the body of a write
    log: GameLog  # the same, once a public check has read it


class Token(HttpBearer):
    openapi_description = "An account's token, or the code in a player's private link."

    def authenticate(self, request: HttpRequest, token: str) -> Caller:
        token = token.strip()
        if user := holder_of(token):
            return Caller(user=user)
        if token.isprintable() and (member := Member.objects.select_related("entry").filter(token=token).first()):
            return Caller(member=member)
        raise HttpError(401, "That token is wrong, or was revoked. An account makes one at /accounts/tokens/.")


def nobody(request: HttpRequest) -> Caller | None:
    """A token that is sent the wrong way must not pass for none. Basic is for a proxy in front of the site."""
    scheme = request.headers.get("Authorization", "").partition(" ")[0].lower()
    return Caller() if scheme in ("", "basic") else None


@dataclass
class EventCall(Viewer):
    """One request to an event, as `EventPage` is for a page."""

    request: ApiRequest


def event_call(request: ApiRequest, slug: str) -> EventCall:
    """A private event looks to outsiders like no event at all."""
    event = Event.objects.filter(slug=slug).first()
    if event is None or not (actor := request.auth.actor_in(event)).may_view(event):
        raise HttpError(404, "There is no such event, or it is private.")
    return EventCall(event, actor, request)
