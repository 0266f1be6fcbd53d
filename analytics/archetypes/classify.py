"""Which archetype a deck belongs to: a rule's name for it, the game's or its player's, or else its cluster's."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from analytics.archetypes.naming import Namer
from analytics.models import ClusteredList, ListCluster, in_batches
from analytics.stats.clusters import Cluster, sort_lists
from analytics.store.packing import Kind
from tournaments.cards.rulebook import Rulebook
from tournaments.events.queries.matches.counted_games import ListedDeck, SeatGame
from tournaments.jobs.pacing import batches

# Clustering compares every pair, so a huge event goes in parts, and later parts join the clusters of earlier ones.
LISTS_AT_ONCE = 1500


def kinds_of(rulebook: Rulebook, decks: Sequence[SeatGame | ListedDeck], *, is_public: bool) -> tuple[list[Kind], bool]:
    """Each deck's kind, and whether some were clustered in secret and so must be sorted again when lists open."""
    namer = Namer(rulebook)
    names = [
        namer.name_of(deck.registered.cards if deck.registered else None, deck.archetype, deck.side) for deck in decks
    ]
    if (ruleset := rulebook.ruleset) is not None:
        families: dict[str, str] = {}
        for deck, name in zip(decks, names, strict=True):
            if name and not families.get(name):
                # An archetype with no list may be the name of a leader, such as an identity.
                cards = deck.registered.cards if deck.registered else {ruleset.sections[0]: {name: 1}}
                families[name] = ruleset.family(cards) if deck.registered or name in ruleset.faces else ""
        return [Kind(name, families.get(name, ""), deck.side) for deck, name in zip(decks, names, strict=True)], False
    unnamed = {
        deck.registered.pk: deck.registered
        for deck, name in zip(decks, names, strict=True)
        if deck.registered and not name
    }
    lists = {pk: cards for pk, decklist in sorted(unnamed.items()) if any((cards := decklist.starting_cards).values())}
    clusters = _cluster_names(rulebook.game, lists, is_public=is_public) if lists else {}
    kinds = [
        Kind(name or (clusters.get(deck.registered.pk, "") if deck.registered else ""), "", deck.side)
        for deck, name in zip(decks, names, strict=True)
    ]
    return kinds, bool(lists) and not is_public


def _cluster_names(game: str, lists: Mapping[int, Mapping[str, int]], *, is_public: bool) -> dict[int, str]:
    """Only open lists found lasting clusters: a cluster's name and centre tell what its founders played."""
    kept = ClusteredList.objects.filter(cluster__game=game).values_list("decklist", "cluster__name")
    names = dict(in_batches(kept, "decklist", lists))
    if not (new := [pk for pk in lists if pk not in names]):
        return names
    stored = ListCluster.objects.filter(game=game).order_by("pk")
    known = {name: Cluster(name, centre) for name, centre in stored.values_list("name", "centre")}
    founded: dict[str, Cluster] = {}
    for part in batches(new, LISTS_AT_ONCE):
        clusters = sort_lists([lists[pk] for pk in part], [*known.values(), *founded.values()])
        founded |= {cluster.name: cluster for cluster in clusters if cluster.name not in known}
        names |= {pk: cluster.name for pk, cluster in zip(part, clusters, strict=True)}
    if not is_public:
        return names
    # Another worker may have been quicker, and then its rows stand.
    with transaction.atomic():
        rows = [ListCluster(game=game, name=name, centre=founded[name].centre) for name in sorted(founded)]
        ListCluster.objects.bulk_create(rows, ignore_conflicts=True)
        ids = dict(in_batches(stored.values_list("name", "pk"), "name", set(names.values())))
        # An event that has moved to another game leaves its old clusters.
        moved = ClusteredList.objects.exclude(cluster__game=game).filter(decklist__game=game)
        moved.delete()
        joined = [ClusteredList(decklist_id=pk, cluster_id=ids[names[pk]]) for pk in new]
        ClusteredList.objects.bulk_create(joined, ignore_conflicts=True)
    return dict(in_batches(kept, "decklist", lists))
