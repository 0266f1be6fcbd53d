"""Who each member of an event is across events, for ratings and head-to-head records."""

from collections.abc import Sequence

from tournaments.events.models import Event
from tournaments.events.queries.counted_games import player_key
from tournaments.seasons.list_owners import current_listings, home_listing
from tournaments.seasons.models import Appearance
from tournaments.seasons.regulars_index import RegularsIndex


def player_keys(event: Event) -> dict[int, str]:
    """By member, for those with no account who are regulars. A member's own account always says who they are."""
    listing = home_listing(event) or event.listings.first()
    if listing is None:
        return {}
    appearances = list(listing.appearances.values_list("member", "regular", "member__user"))
    people, present = (
        RegularsIndex(listing.player_list_id, listing.appearances.all()),
        {user for _, _, user in appearances},
    )
    keys: dict[int, str] = {}
    for member, regular, user in appearances:
        if user is None:
            account = people.account(regular)
            own = account and account not in present
            keys[member] = player_key(member, account) if own else f"regular:{people.person(regular)}"
    return keys


def chosen_names(members: Sequence[int]) -> dict[int, str]:
    """By member, the name that their organizer has chosen for them, for those who have one."""
    appearances = Appearance.objects.filter(member__in=members, listing__in=current_listings())
    rows = list(appearances.order_by("-listing").values_list("member", "listing__player_list", "regular"))
    lists = {pk: RegularsIndex(pk, appearances) for pk in {row[1] for row in rows}}
    # An event's first listing comes last, and so has the last word.
    names = {member: lists[pk].chosen_name(regular) for member, pk, regular in rows}
    return {member: name for member, name in names.items() if name}
