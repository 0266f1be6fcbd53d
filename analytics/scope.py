"""Which events a request may count. It is decided from the events as they are now, however far the worker is behind."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from tournaments.events.access import actor_of
from tournaments.events.models import Event


class SecretLists(Exception):
    """The visitor may see the event, but not yet what is played in it."""

    def __init__(self, event: Event) -> None:
        super().__init__(event.name)
        self.event = event


@dataclass(frozen=True)
class Scope:
    events: QuerySet[Event]
    simulated: bool
    event: Event | None = None
    has_real: bool = False
    has_simulated: bool = False


def scope_of(request: HttpRequest, game: str) -> Scope:
    if slug := request.GET.get("event"):
        return _one_event(request, game, slug)
    public = Event.feeding_statistics().filter(game=game)
    kinds = set(public.order_by().values_list("simulated", flat=True).distinct())
    simulated = {"1": True, "0": False}.get(request.GET.get("simulated", ""), kinds == {True})
    return Scope(public.filter(simulated=simulated), simulated, has_real=False in kinds, has_simulated=True in kinds)


def _one_event(request: HttpRequest, game: str, slug: str) -> Scope:
    event = Event.objects.filter(game=game, slug=slug).first() if slug.isprintable() else None
    if event is None or not (actor := actor_of(request, event)).may_view(event):
        raise Http404("No such event.")
    if not actor.may_see_lists(event):
        raise SecretLists(event)
    return Scope(Event.objects.filter(pk=event.pk), event.simulated, event)
