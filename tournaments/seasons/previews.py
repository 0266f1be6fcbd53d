"""Which regulars the players of a file would be taken for. It asks the same question that storing them will."""

from collections.abc import Iterable, Sequence
from typing import Any

from tournaments.accounts.models import User
from tournaments.events.access import SYSTEM, Actor
from tournaments.events.importing.previews import Preview
from tournaments.events.models import Event
from tournaments.seasons.list_owners import find_list, home_listing, list_offered
from tournaments.seasons.models import Appearance, PlayerList, Season
from tournaments.seasons.regulars_index import Entrant, RegularsIndex


def matches_of_event(user: User, preview: Preview, as_new: bool) -> dict[str, Any]:
    assert preview.plan
    names = [member.name for member in preview.plan.archive.members]
    if preview.earlier and not as_new:
        return matches_of_roster(Actor(user), preview.earlier, names, replacing=True)
    return {} if preview.plan.event.simulated else _matches(find_list(user), names, {})


def matches_of_roster(actor: Actor, event: Event, names: Sequence[str], replacing: bool = False) -> dict[str, Any]:
    """With `replacing`, whoever is in the event but not among the names is about to leave it."""
    offered = list_offered(event, actor)
    here = Appearance.objects.filter(listing__event=event, listing__player_list=offered)
    known = dict(here.values_list("member__name", "regular"))
    return _matches(offered, names, known, () if replacing else known.values())


def matches_made(event: Event, since: int) -> tuple[int, int, list[tuple[str, str]]]:
    """How many of a stored event's players are regulars with ids up to `since`, how many are new, and respellings."""
    if (listing := home_listing(event)) is None:
        return 0, 0, []
    rows = list(listing.appearances.values_list("name", "regular"))
    people = RegularsIndex(listing.player_list_id, (regular for _, regular in rows if regular <= since))
    known = [(name, people.name(regular)) for name, regular in rows if regular <= since]
    return len(known), len(rows) - len(known), [pair for pair in known if pair[0] != pair[1]]


def matches_to_come(event: Event | None, season: str | None, names: Sequence[str]) -> tuple[int, int, list[Any]]:
    """What `matches_made` would say once a command had stored these players, in that event or a new one."""
    offered = list_offered(event, SYSTEM) if event else find_list(None)
    if found := Season.objects.filter(slug=season or "").first():
        offered = found.player_list
    here = Appearance.objects.filter(listing__event=event, listing__player_list=offered)
    matches = _matches(offered, names, dict(here.values_list("member__name", "regular")) if event else {})
    return matches.get("matched", 0), len(matches.get("new", names)), matches.get("respelt", [])


def _matches(
    player_list: PlayerList | None, names: Sequence[str], known: dict[str, int], present: Iterable[int] = ()
) -> dict[str, Any]:
    if player_list is None or not player_list.regulars.exists():
        return {}
    people = RegularsIndex(player_list.pk)
    kept = {name: known[name] for name in names if name in known}
    fresh = [name for name in names if name not in kept]
    found = people.match([*map(Entrant, fresh)], [*kept.values(), *present])
    regulars = kept | dict(zip(fresh, found, strict=True))
    taken_for = {name: people.name(pk) for name, pk in regulars.items() if pk and people.has(pk)}
    return {
        "same": [name for name, regular in taken_for.items() if name == regular],
        "respelt": [(name, regular) for name, regular in taken_for.items() if name != regular],
        "new": [name for name in names if name not in taken_for],
        "matched": len(taken_for),
    }
