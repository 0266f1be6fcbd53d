"""Who each member of an event is across events, for ratings and head-to-head records."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q

from tournaments.events.models import Event
from tournaments.events.queries.matches.counted_games import player_key
from tournaments.seasons.list_owners import current_listings, home_listing
from tournaments.seasons.models import Appearance, Regular
from tournaments.seasons.regulars_index import RegularsIndex


def player_keys(event: Event) -> dict[int, str]:
    """By member, for those with no account who are regulars. A member's own account always says who they are."""
    listing = home_listing(event) or event.listings.first()
    if listing is None:
        return {}
    appearances = list(listing.appearances.values_list("member", "regular", "member__user"))
    people = RegularsIndex(listing.player_list_id, (regular for _, regular, _ in appearances))
    present = {user for _, _, user in appearances}
    keys: dict[int, str] = {}
    for member, regular, user in appearances:
        if user is None:
            account = people.account(regular)
            own = account and account not in present
            keys[member] = player_key(member, account) if own else f"regular:{people.person(regular)}"
    return keys


def chosen_names(members: Sequence[int]) -> dict[int, str]:
    """By member, the name that their organizer has chosen for them, for those who have one."""
    is_current = Exists(current_listings().filter(pk=OuterRef("listing")))
    # Most regulars are neither named by hand nor merged, and need not be read.
    is_kept = Exists(Regular.objects.filter(merged_into=OuterRef("regular")))
    chosen = Q(is_kept) | Q(regular__by_hand=True) | Q(regular__merged_into__isnull=False)
    found = Appearance.objects.filter(is_current, member__in=members).annotate(may_be_chosen=chosen)
    rows = list(found.order_by("-listing").values_list("member", "listing__player_list", "regular", "may_be_chosen"))
    wanted = defaultdict(list)
    for _, list_id, regular, may_be_chosen in rows:
        if may_be_chosen:
            wanted[list_id].append(regular)
    lists = {pk: RegularsIndex(pk, regulars) for pk, regulars in wanted.items()}
    # An event's first listing comes last, and so has the last word.
    names = {member: lists[pk].chosen_name(regular) if may_be else None for member, pk, regular, may_be in rows}
    return {member: name for member, name in names.items() if name}
