"""Giving archetypes the names that players use. Two that are given one name are merged."""

from collections.abc import Collection

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db import transaction

from analytics.archetypes.cluster_names import ClusterNames
from analytics.models import LAYOUT, NAME_LENGTH, FormerName, Label, Renaming, Tally
from analytics.store.counted_events import counted_events
from analytics.store.packing import DECK, Kind, unpack
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.models import Event, Staff


def renamable(user: User | AnonymousUser, game: str, archetypes: Collection[str]) -> set[str]:
    """The site's owner may rename any. An organizer may rename those of their public events, unless the owner has."""
    if not isinstance(user, User):
        return set()
    if user.is_superuser:
        return set(archetypes)
    events = Event.feeding_statistics().filter(game=game, staff__user=user, staff__role=Staff.Role.ORGANIZER)
    decks = unpack(Tally.objects.filter(event__in=events, layout=LAYOUT).values_list("decks", flat=True), DECK)
    played = {Kind.read(text).archetype for text in Label.texts(set(decks["kind"].tolist())).values()}
    settled = Renaming.objects.filter(game=game, user__is_superuser=True).values_list("archetype", flat=True)
    return set(map(_public_names(game).shown, played.difference(settled))).intersection(archetypes)


def _public_names(game: str) -> ClusterNames:
    return ClusterNames(game, counted_events(Event.feeding_statistics().filter(game=game, simulated=False)))


def rename(*, user: User | AnonymousUser, game: str, archetypes: Collection[str], name: str) -> None:
    """An empty name gives each archetype its own again."""
    name = " ".join(name.split())
    if not archetypes or not all(0 < len(one) <= NAME_LENGTH and "\0" not in one for one in archetypes):
        raise Refused("Choose an archetype to rename.")
    if not isinstance(user, User) or renamable(user, game, archetypes) != set(archetypes):
        raise PermissionDenied(
            "An archetype is renamed by an organizer of a public event that had it, or by the owner."
        )
    if len(name) > NAME_LENGTH or not name.isprintable():
        raise Refused(f"A name has at most {NAME_LENGTH} characters, and no control characters.")
    with transaction.atomic():
        for shown, archetype in zip(archetypes, map(_public_names(game).stored, archetypes), strict=True):
            if old := Renaming.objects.filter(game=game, archetype=archetype).first():
                FormerName.objects.update_or_create(game=game, name=old.shown_as, defaults={"archetype": archetype})
            if name in ("", shown):
                Renaming.objects.filter(game=game, archetype=archetype).delete()
            else:
                Renaming.objects.update_or_create(
                    game=game, archetype=archetype, defaults={"shown_as": name, "user": user}
                )
