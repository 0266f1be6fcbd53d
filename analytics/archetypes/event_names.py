"""What an event's own pages call its open decks. Rules are tried afresh, so no page waits for a count."""

from collections.abc import Mapping

from analytics.archetypes.naming import Namer
from analytics.models import ClusteredList, Renaming, in_batches
from analytics.store.counted_events import counted_events
from analytics.store.spellings import spelling_key
from tournaments.cards.models import Decklist
from tournaments.events.models import Event
from tournaments.events.queries.open_decks import OpenDecks


def name_open_decks(decks: OpenDecks) -> None:
    if not (found := decks.all):
        return
    event, namer = decks.event, Namer(decks.event.rulebook)
    # With no rules, only a deck that has no name needs its list.
    has_rules = namer.own or namer.community
    wanted = {deck.registration.decklist_id for deck in found if has_rules or not deck.name} - {None}
    lists = dict(in_batches(Decklist.objects.values_list("pk", "cards"), "pk", wanted))
    for deck in found:
        its = deck.registration
        deck.name = namer.name_of(lists.get(its.decklist_id or 0), its.archetype, its.side)
    unnamed = {deck.registration.decklist_id for deck in found if not deck.name} - {None}
    stored = ClusteredList.objects.filter(cluster__game=event.game).values_list("decklist", "cluster__name")
    clusters = dict(in_batches(stored, "decklist", unnamed)) if event.feeds_statistics else {}
    present = _present_names(event, set(clusters.values())) if clusters else {}
    renamings = Renaming.objects.filter(game=event.game).order_by("pk").values_list("archetype", "shown_as")
    renamed = {spelling_key(archetype): name for archetype, name in renamings}
    for deck in found:
        name = deck.name or clusters.get(deck.registration.decklist_id or 0, "")
        deck.name = renamed.get(spelling_key(name)) or (deck.name or present.get(name, ""))


def _present_names(event: Event, clusters: set[str]) -> Mapping[str, str]:
    """Running events are left out, or each of their results would have every cluster's name worked out again."""
    from analytics.archetypes.cluster_names import ClusterNames

    public = Event.feeding_statistics().filter(game=event.game, simulated=event.simulated)
    present = ClusterNames(event.game, counted_events(public.filter(status=Event.Status.FINISHED))).present
    if clusters <= present.keys():
        return present
    return {**ClusterNames(event.game, counted_events(public.filter(pk=event.pk))).present, **present}
