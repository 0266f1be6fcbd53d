"""Tying an event's members to regulars, as they enter or when the event joins a list."""

from collections.abc import Collection, Sequence
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.accounts.models import User, is_neutral
from tournaments.events.access import Actor, actor_for
from tournaments.events.models import Event, Member
from tournaments.events.services.base import writing
from tournaments.seasons.list_owners import current_listings, first_list_owner, list_of, organized_by
from tournaments.seasons.models import Appearance, Listing, PlayerList, Regular
from tournaments.seasons.regulars_index import Entrant, RegularsIndex, loose_key
from tournaments.seasons.regulars_search import RECENT_EVENTS
from tournaments.seasons.services.base import locked_list, mark_stale

BATCH = 500


def on_members_entered(event: Event, actor: Actor, members: Sequence[Member], imported: bool = False, **_: Any) -> None:
    if event.simulated:
        return
    listings = list(current_listings().filter(event=event))
    if not listings:
        found, owner = first_list_owner(event, actor)
        listings = [Listing.objects.get_or_create(event=event, player_list=list_of(owner))[0]] if found else []
    home = listings[0] if listings else None
    if event.visibility == Event.Visibility.PUBLIC:
        # A season keeps its table whole, even once its owner has handed the event over.
        listings += event.listings.filter(player_list__seasons__events=event)
    # Only staff's own choice of a player brings that player's account along.
    chosen = [each.pk for each in members] if actor.is_staff and not imported else []
    for listing in sorted(set(listings), key=lambda each: each.player_list_id):
        match_members(event, actor, listing, chosen if listing == home else ())


def add_event_to_list(*, actor: Actor, event: Event, player_list: PlayerList) -> None:
    """Put the event's players on a list, which the caller has checked to be the actor's to fill."""
    actor.require_organizer()
    with writing(event, actor) as write:
        listing, is_new = Listing.objects.get_or_create(event=event, player_list=player_list)
        if match_members(event, actor, listing) or is_new:
            write.affects(only=[])


def events_not_on_list(user: User, player_list: PlayerList | None, *, quickly: bool = False) -> QuerySet[Event]:
    """Those of an organizer's events with players who are not on the list, oldest first.

    `quickly` passes over events that joined the list long ago. One of those lacks a player only if the list's owner was
    off its staff for a while.
    """
    events = organized_by(user).filter(simulated=False)
    if quickly:
        earlier = Listing.objects.filter(player_list=player_list).order_by("-pk")[RECENT_EVENTS:]
        events = events.exclude(pk__in=earlier.values("event"))
    listing = Listing.objects.filter(event=OuterRef("entry__event"), player_list=player_list)
    known = listing.filter(appearances__member=OuterRef("pk"))
    lacking = Member.objects.filter(~Exists(known), entry__event=OuterRef("pk"))
    return Event.objects.filter(Exists(lacking), pk__in=events.values("pk")).order_by("date", "pk")


def add_past_events(*, user: User) -> int:
    """Returns how many events there were. Each is a transaction of its own."""
    player_list = list_of(user)
    events = list(events_not_on_list(user, player_list))
    for event in events:
        add_event_to_list(actor=actor_for(event, user), event=event, player_list=player_list)
    return len(events)


def match_members(event: Event, actor: Actor, listing: Listing, chosen: Collection[int] = ()) -> bool:
    """Match whoever is new, or has another name or account than when matched. Returns whether there was anyone.

    The caller holds the event's lock.
    """
    with locked_list(listing.player_list_id) as people:
        # An account that another list has lent never chose to come here, so this list does not learn of it.
        lent = Appearance.objects.filter(listing__event=event, lent=True).exclude(listing=listing)
        unseen = set(lent.values_list("member", flat=True))
        stored = Member.objects.filter(entry__event=event).values_list("pk", "name", "user")
        members = [(pk, name, None if pk in unseen else user) for pk, name, user in stored]
        matched = {row[0]: row[1:] for row in listing.appearances.values_list("member", "name", "user")}
        entrants = {pk: Entrant(name, user) for pk, name, user in members if matched.get(pk) != (name, user)}
        if not entrants:
            return False
        barred = _barred_accounts(people, {each.user for each in entrants.values() if each.user})
        changed = listing.appearances.filter(member__in=entrants.keys() & matched.keys())
        people.read(each.regular_id for each in changed)
        people.read_names(each.name for each in entrants.values())
        for appearance in changed:
            if _stays(people, appearance, entrants[appearance.member_id], barred):
                del entrants[appearance.member_id]
        new = _appear(listing, RegularsIndex(listing.player_list_id) if changed else people, entrants, barred)
        if added := set(chosen) - matched.keys():
            _lend_accounts(event, actor, people, [each for each in new if each.member_id in added])
    return True


def _barred_accounts(people: RegularsIndex, users: set[int]) -> set[int]:
    """Those of them that may not become a regular's: they have declined this list, or are somebody's on it."""
    declined = User.objects.filter(pk__in=users, declined_lists=people.list_id).values_list("pk", flat=True)
    return {*declined, *(row.user for row in people.holding(users) if row.user)}


def _stays(people: RegularsIndex, appearance: Appearance, now: Entrant, barred: set[int]) -> bool:
    """Settle a member who was renamed, or gained or lost an account. If they do not stay, they are matched anew."""
    regular, family = appearance.regular_id, people.family(appearance.regular_id)
    others = Appearance.objects.filter(regular__in=family).exclude(pk=appearance.pk)
    if appearance.user_id and appearance.user_id != now.user:
        # Staff took the entry from an account, which no longer speaks for this regular unless another entry says so.
        if not others.filter(user=appearance.user_id, lent=False).exists() and not appearance.lent:
            Regular.objects.filter(pk__in=family, user=appearance.user_id).update(user=None)
            mark_stale(family)
        appearance.lent = False
    if now.user and now.user != appearance.user_id:
        known = {people.person(pk) for pk, _ in people.accounts({now.user})}
        stays = people.person(regular) in known or not (known or people.account(regular))
        if stays and not people.account(regular) and now.user not in barred:
            # Staff handed over the private link, so this is the regular's own account.
            Regular.objects.filter(pk=regular).update(user=now.user)
            mark_stale(family)
    else:
        spellings = {loose_key(appearance.name), *(people.rows[pk].key for pk in family)}
        # A closed account's appearances have no name.
        stays = bool(now.user) or not appearance.name or loose_key(now.name) in spellings
    row = people.rows[regular]
    is_only_this = len(family) == 1 and not row.by_hand and not others.exists()
    if stays:
        if is_only_this and now.name != appearance.name and people.named(now.name) in (None, regular):
            Regular.objects.filter(pk=regular).update(name=now.name, key=loose_key(now.name))
        appearance.name, appearance.user_id = now
        appearance.save()
    elif is_only_this:
        Regular.objects.filter(pk=regular).delete()
    else:
        appearance.delete()
    return stays


def _appear(
    listing: Listing, people: RegularsIndex, entrants: dict[int, Entrant], barred: set[int]
) -> list[Appearance]:
    """A sign-up under a regular's name counts for that regular, but the account stays apart until it is confirmed."""
    found = people.match(list(entrants.values()), listing.appearances.values_list("regular", flat=True))
    new = {}
    for (member, entrant), regular in zip(entrants.items(), found, strict=True):
        if regular is None:
            name = people.free_name(entrant.name)
            user = None if entrant.user in barred else entrant.user
            new[member] = Regular(
                player_list_id=people.list_id, name=name, key=loose_key(name), user_id=user, removed=is_neutral(name)
            )
    Regular.objects.bulk_create(new.values(), BATCH)
    persons = [people.rows[people.person(pk)] for pk in found if pk]
    if back := [row.pk for row in persons if row.removed and not row.is_deleted]:
        Regular.objects.filter(pk__in=back).update(removed=False)
    appearances = (
        Appearance(listing=listing, member_id=member, regular_id=regular or new[member].pk, name=name, user_id=user)
        for (member, (name, user)), regular in zip(entrants.items(), found, strict=True)
    )
    return Appearance.objects.bulk_create(appearances, BATCH)


def _lend_accounts(event: Event, actor: Actor, people: RegularsIndex, appearances: Sequence[Appearance]) -> None:
    """A regular who is added by their very name plays with their account. A looser match could be somebody else."""
    named = [each for each in appearances if not each.user_id and people.named(each.name) == each.regular_id]
    if not (wanted := {user: each for each in named if (user := people.account(each.regular_id))}):
        return
    unfit = User.objects.filter(Q(members__entry__event=event) | Q(is_active=False), pk__in=wanted)
    # Otherwise anyone could sign up under a name, withdraw unseen, and be handed its next entry.
    fit = {user for _, user in people.entered_with(user__in=wanted)} - set(unfit.values_list("pk", flat=True))
    wanted = {user: each for user, each in wanted.items() if user in fit}
    if not wanted:
        return
    with writing(event, actor) as write:
        for user, each in wanted.items():
            Member.objects.filter(pk=each.member_id).update(user=user)
            Appearance.objects.filter(pk=each.pk).update(user=user, lent=True)
        members = [Member(pk=each.member_id) for each in wanted.values()]
        write.audit("Tied to their accounts from the list of regulars: {}.", members)
