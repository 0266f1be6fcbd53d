"""What an account's owner can see and undo of the lists that hold them, and what is left when they close it."""

from typing import Any

from django.db.models import Q

from tournaments.accounts.models import User
from tournaments.events.models import Event, Member
from tournaments.events.services.personal import NEUTRAL
from tournaments.seasons.list_owners import current_listings
from tournaments.seasons.models import Appearance, PlayerList, Regular, Season
from tournaments.seasons.regulars_index import RegularsIndex, loose_key
from tournaments.seasons.services.base import locked_list, mark_stale
from tournaments.seasons.services.seasons import settings_of


def decline_list(*, user: User, player_list: PlayerList, declined: bool = True) -> None:
    """The list's owner can no longer enter this account in events, and the entries so made lose it."""
    with locked_list(player_list.pk) as people:
        if not declined:
            player_list.declined.remove(user)
            return
        player_list.declined.add(user)
        for row in people.rows.values():
            if row.user == user.pk:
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
        "regulars": [{"name": row.name, "aliases": own.aliases(row.pk)} for own in kept for row in own.current()],
        "seasons": [
            {"slug": season.slug, **settings_of(season), "events": list(season.events.values_list("slug", flat=True))}
            for season in Season.objects.filter(player_list__owner=user)
        ],
    }


def forget_account(user: User) -> None:
    """The account's regulars lose their names, as its entries are about to. Its seasons stay, for their players."""
    theirs = Regular.objects.filter(Q(user=user) | Q(appearances__member__user=user))
    lists = sorted(set(theirs.values_list("player_list", flat=True)))
    families = [pk for each in lists for family in _families(RegularsIndex(each), user) for pk in family]
    played = Appearance.objects.filter(Q(regular__in=families) | Q(member__user=user)).values("listing__event")
    # The events' locks come before the lists'.
    list(Event.objects.filter(pk__in=played).order_by("pk").select_for_update(no_key=True))
    for each in lists:
        with locked_list(each) as people:
            for family in _families(people, user):
                _forget_person(family, user)
            # An entry under the name of a regular that was never confirmed to be this account's.
            for appearance in Appearance.objects.filter(listing__player_list=each, member__user=user):
                if people.account(appearance.regular_id) != user.pk:
                    _forget_appearance(people, appearance)
    Regular.objects.filter(player_list__owner=user, appearances=None, merged=None, merged_into=None).delete()
    PlayerList.objects.filter(owner=user, listings=None, seasons=None).delete()


def _families(people: RegularsIndex, user: User) -> list[list[int]]:
    return [people.family(row.pk) for row in people.rows.values() if row.user == user.pk]


def _forget_person(family: list[int], user: User) -> None:
    appearances = Appearance.objects.filter(regular__in=family)
    # Entries that were made by name are theirs too. Tied to the account, they lose their names with the rest.
    by_name = appearances.filter(member__user=None, listing__in=current_listings())
    Member.objects.filter(pk__in=by_name.values("member")).update(user=user)
    appearances.update(name="", user=None, lent=False)
    for pk in family:
        _rename(pk)
    mark_stale(family)


def _forget_appearance(people: RegularsIndex, appearance: Appearance) -> None:
    """A regular that only this account has played as was named by it. Any other keeps its name, but not this entry."""
    family = people.family(appearance.regular_id)
    others = Appearance.objects.filter(regular__in=family).exclude(member__user=appearance.member.user_id)
    if others.exists() or people.rows[people.person(appearance.regular_id)].by_hand:
        appearance.regular = Regular.objects.create(player_list_id=people.list_id)
        family = [appearance.regular_id]
    for pk in family:
        _rename(pk)
    appearance.name, appearance.user, appearance.lent = "", None, False
    appearance.save()


def _rename(regular: int) -> None:
    name = f"{NEUTRAL} R{regular}"
    Regular.objects.filter(pk=regular).update(
        name=name, key=loose_key(name), former_names=[], user=None, by_hand=True, removed=True
    )
