"""What an account's owner can see and undo of the lists that hold them, and what is left when they close it."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q, QuerySet

from tournaments.accounts.models import User, neutral_name
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event, Member, RemovedMember
from tournaments.events.services.base import writing
from tournaments.events.services.personal.erase import events_with_contact_of
from tournaments.seasons.models import Appearance, PlayerList, Regular, Season
from tournaments.seasons.regulars_index import RegularsIndex, loose_key
from tournaments.seasons.services.base import locked_list, mark_stale
from tournaments.seasons.services.seasons import settings_of


def own_members(user: User) -> QuerySet[Member]:
    """The entries that the account made, claimed or confirmed. Its download and its deletion cover just these."""
    return user.members.exclude(appearances__lent=True).select_related("entry__event").order_by("entry__event")


def unconfirmed_members(user: User) -> QuerySet[Member]:
    """Those that have the account only because staff typed its regular's name, which a namesake has too."""
    return user.members.filter(appearances__lent=True).select_related("entry__event").distinct()


def confirm_entry(*, user: User, member: Member) -> None:
    with writing(member.entry.event, Actor(user)) as write:
        if Appearance.objects.filter(member=member, member__user=user, lent=True).update(lent=False):
            write.audit("Confirmed that the entry of {} is their own.", member, only=[], statistics=False)


def on_removing_entry(entry: Entry, **_: Any) -> None:
    """An entry that was never confirmed does not become the account's own by being removed."""
    lent = Appearance.objects.filter(member__entry=entry, lent=True)
    RemovedMember.objects.filter(event=entry.event_id, member_id__in=lent.values("member")).update(user=None)


def decline_list(*, user: User, player_list: PlayerList, declined: bool = True) -> None:
    """The list's owner can no longer enter this account in events, and the entries so made lose it."""
    with locked_list(player_list.pk) as people:
        if not declined:
            player_list.declined.remove(user)
            return
        player_list.declined.add(user)
        for row in people.holding({user.pk}):
            Regular.objects.filter(pk=row.pk).update(user=None)
            mark_stale(people.family(row.pk))


def season_data(user: User) -> dict[str, Any]:
    on_lists = []
    for regular in user.regulars.select_related("player_list__owner"):
        people = RegularsIndex(regular.player_list_id)
        person = people.person(regular.pk)
        names = [people.rows[person].name, *people.aliases(person)]
        on_lists.append({"list": str(regular.player_list), "names": names})
    kept = [RegularsIndex(pk) for pk in PlayerList.objects.filter(owner=user).values_list("pk", flat=True)]
    return {
        "regular_of": on_lists,
        "keeper_of": list(user.kept_seasons.values_list("slug", flat=True)),
        "regulars": [{"name": row.name, "aliases": own.aliases(row.pk)} for own in kept for row in own.current()],
        "seasons": [
            {"slug": season.slug, **settings_of(season), "events": list(season.events.values_list("slug", flat=True))}
            for season in Season.objects.filter(player_list__owner=user)
        ],
    }


def lock_events(user: User) -> None:
    """Every event that deleting the account may change, in one order, and before any list."""
    lists = [RegularsIndex(pk) for pk in _lists_holding(user)]
    regulars = [pk for people in lists for pk in _regulars_of(people, user)]
    events = Q(pk__in=Appearance.objects.filter(regular__in=regulars).values("listing__event"))
    events |= Q(pk__in=user.members.values("entry__event")) | Q(pk__in=user.removed_members.values("event"))
    events |= Q(pk__in=events_with_contact_of(user).values("pk"))
    list(Event.objects.filter(events).order_by("pk").select_for_update(no_key=True))


def forget_account(user: User, members: Sequence[Member]) -> None:
    """On each list, the account's own entries become one former player. Its seasons stay, for their players."""
    for each in _lists_holding(user):
        with locked_list(each) as people:
            _forget_on_list(people, user, members)
    Regular.objects.filter(player_list__owner=user, appearances=None, merged=None, merged_into=None).delete()
    PlayerList.objects.filter(owner=user, listings=None, seasons=None).delete()


def _lists_holding(user: User) -> list[int]:
    theirs = Regular.objects.filter(Q(user=user) | Q(appearances__member__user=user))
    return sorted(set(theirs.values_list("player_list", flat=True)))


def _regulars_of(people: RegularsIndex, user: User) -> set[int]:
    return {pk for row in people.holding({user.pk}) for pk in people.family(row.pk)}


def _forget_on_list(people: RegularsIndex, user: User, members: Sequence[Member]) -> None:
    appearances = Appearance.objects.filter(listing__player_list=people.list_id)
    own, others = appearances.filter(member__in=members), appearances.exclude(member__in=members)
    going = _regulars_of(people, user)
    for regular in set(own.values_list("regular", flat=True)):
        # A regular that only this account has played as got its name from the account. Any other keeps its name.
        family = people.family(regular)
        if not others.filter(regular__in=family).exists() and not people.rows[people.person(regular)].by_hand:
            going.update(family)
    mark_stale({*going, *own.values_list("regular", flat=True)})
    if own.exists():
        former = _new_regular(people, neutral_name(user.pk), by_hand=True, removed=True)
        own.update(regular=former, name="", user=None, lent=False)
    # Entries that were matched by name alone may be a namesake's. They stay together, under the name that they have.
    by_name = others.filter(regular__in=going)
    if latest := by_name.select_related("member").last():
        people.release(going)
        by_name.update(regular=_new_regular(people, people.free_name(latest.member.name)))
    Regular.objects.filter(pk__in=going).delete()


def _new_regular(people: RegularsIndex, name: str, **fields: bool) -> Regular:
    return Regular.objects.create(player_list_id=people.list_id, name=name, key=loose_key(name), **fields)
