"""What every change to a list does around itself: the list's lock, and telling the events that it bears on.

Whoever enters an event holds the event's lock and then waits for the list's. So a holder of the list's lock never
waits for an event's: it marks the listing stale, and an event that is busy hears of the change from the next sweep.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from tournaments.events.access import SYSTEM
from tournaments.events.models import Event, Member
from tournaments.events.services.base import writing
from tournaments.seasons.models import Appearance, Listing, PlayerList
from tournaments.seasons.regulars_index import RegularsIndex


@contextmanager
def locked_list(player_list: int) -> Iterator[RegularsIndex]:
    """Changes to one list take turns. It yields the list as it stands under the lock."""
    with transaction.atomic():
        PlayerList.objects.filter(pk=player_list).update(changed=timezone.now())
        yield RegularsIndex(player_list)
        update_stale_events(player_list)


def mark_stale(regulars: Iterable[int]) -> None:
    """Who these regulars are has changed, so each of their events must be counted again."""
    played = Appearance.objects.filter(regular__in=list(regulars)).values("listing")
    Listing.objects.filter(pk__in=played).update(stale=True)


def update_stale_events(player_list: int) -> None:
    """Callers hold the list's lock."""
    stale = Listing.objects.filter(player_list=player_list, stale=True)
    free = Event.objects.filter(pk__in=stale.values("event")).select_for_update(no_key=True, skip_locked=True)
    if not (events := list(free)):
        return
    people = RegularsIndex(player_list)
    for event in events:
        with writing(event, SYSTEM) as write:
            lent = Appearance.objects.filter(listing__player_list=player_list, listing__event=event, lent=True)
            people.read(each.regular_id for each in lent)
            for each in lent:
                if each.user_id != people.account(each.regular_id):
                    Member.objects.filter(pk=each.member_id, user=each.user_id).update(user=None)
                    lent.filter(pk=each.pk).update(user=None, lent=False)
                    write.audit("{} no longer plays with the account from the list of regulars.", each.member)
            # With no line in the audit trail, where an import would take it for work that an update could undo.
            write.affects(only=[])
    stale.filter(event__in=events).update(stale=False)


def update_busy_events() -> None:
    for player_list in set(Listing.objects.filter(stale=True).values_list("player_list", flat=True)):
        with locked_list(player_list):
            pass
