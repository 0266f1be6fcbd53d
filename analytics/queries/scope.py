"""Which events a request may count. It is decided from the events as they are now, however far the worker is behind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404

from analytics.models import Tally
from tournaments.events.access import Actor
from tournaments.events.models import Event

MOST_EVENTS_NAMED = 100
# Who the person that asks is in an event.
ActorIn = Callable[[Event], Actor]


class SecretLists(PermissionDenied):
    """The visitor may see the event, but not yet what is played in it."""

    def __init__(self, event: Event) -> None:
        super().__init__("Until an event's decklists open, only its staff see its statistics.")
        self.event = event


@dataclass(frozen=True)
class Scope:
    public: QuerySet[Event]  # those that feed public figures, real or simulated but never both
    simulated: bool
    named: Sequence[Event] = ()  # counted in their place, if the address names any
    has_real: bool = False
    has_simulated: bool = False
    left_out: Sequence[Event] = ()  # simulated events that were named beside real ones
    ranked: bool = False  # ranked games are counted, and no events
    has_ranked: bool = False
    replays: bool = False  # the replays that players share are counted, and no events
    has_replays: bool = False

    @property
    def is_outside_events(self) -> bool:
        return self.ranked or self.replays

    @property
    def events(self) -> QuerySet[Event]:
        return Event.objects.filter(pk__in=[event.pk for event in self.named]) if self.named else self.public

    @property
    def event(self) -> Event | None:
        return self.named[0] if len(self.named) == 1 else None

    @property
    def is_secret(self) -> bool:
        return not all(event.lists_are_open for event in self.named)


def scope_of(game: str, slugs: Sequence[str], query: Mapping[str, str], actor_in: ActorIn) -> Scope:
    public = Event.feeding_statistics().filter(game=game)
    if len(slugs) > MOST_EVENTS_NAMED:
        raise Http404(f"An address can name {MOST_EVENTS_NAMED} events at most.")
    if named := [_named_event(game, slug, actor_in) for slug in dict.fromkeys(slugs)]:
        simulated = all(event.simulated for event in named)
        counted, left_out = (
            [event for event in named if (event.simulated == simulated) is same] for same in (True, False)
        )
        return Scope(public.filter(simulated=simulated), simulated, counted, left_out=left_out)
    kinds = set(public.order_by().values_list("simulated", flat=True).distinct())
    has = {"has_real": False in kinds, "has_simulated": True in kinds}
    days = set(Tally.objects.filter(game=game).values_list("of_replays", flat=True).distinct())
    has |= {"has_ranked": False in days, "has_replays": True in days}
    if outside := next((key for key in ("ranked", "replays") if query.get(key) == "1"), None):
        return Scope(public.none(), simulated=False, named=(), left_out=(), **{outside: True}, **has)
    simulated = {"1": True, "0": False}.get(query.get("simulated", ""), kinds == {True})
    return Scope(public.filter(simulated=simulated), simulated, named=(), left_out=(), **has)


def _named_event(game: str, slug: str, actor_in: ActorIn) -> Event:
    event = Event.objects.filter(game=game, slug=slug).first() if slug.isprintable() else None
    if event is not None and event.feeds_statistics:
        return event
    if event is None or not (actor := actor_in(event)).may_view(event):
        raise Http404("No such event.")
    if not actor.may_see_lists(event):
        raise SecretLists(event)
    return event
