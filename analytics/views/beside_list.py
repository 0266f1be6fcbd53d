"""The part of a list's page that names its archetype, and tells how it differs from the typical list."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from analytics.archetypes.cluster_names import GATHERED
from analytics.queries.metagame import Metagame
from analytics.views.dashboards.archetype import LIST_ARRAYS
from analytics.views.dashboards.compare import beside_typical, nearest_group
from engine import Deck
from tournaments.events.access import actor_of
from tournaments.events.models import Event, Member, Registration
from tournaments.events.queries.decks import list_asked, lists_shown

LEAST_LISTS = 3


@require_safe
@never_cache
def beside_list(request: HttpRequest, game: str, slug: str, member: int) -> HttpResponse:
    event = get_object_or_404(Event, game=game, slug=slug)
    actor, whose = actor_of(request, event), get_object_or_404(Member, pk=member, entry__event=event)
    registration = list_asked(event, lists_shown(actor, event, whose), request.GET)
    if registration is None or registration.decklist is None:
        raise Http404("This list is secret, or was never registered.")
    # An event that the public figures leave out is compared within itself, if all of its lists may be seen.
    slugs = [slug] if actor.may_see_lists(event) and not event.feeds_statistics else []
    query = {"by": "archetype", "format": event.format, "mode": event.mode, "simulated": str(int(event.simulated))}
    meta = Metagame(game, slugs, query, partial(actor_of, request), LIST_ARRAYS)
    context = _comparison(meta, registration, registration.decklist.cards) if meta.events else {}
    if context:
        asked = query | {"event": "".join(slugs), "archetype": context["archetype"]}
        context["link"] = reverse("analytics:archetype", args=[game], query={k: v for k, v in asked.items() if v})
    return render(request, "analytics/beside_list.html", context)


def _comparison(meta: Metagame, registration: Registration, deck: Deck) -> dict[str, Any]:
    decks, grouping = meta.ledger.decks, meta.grouping
    listed = meta.decks & (decks["lines"] > 0)
    own = listed & (decks["member"] == registration.member_id)
    if registration.side:
        own &= meta.ledger.on_side(registration.side)
    # A player who changed decks has several, and the list itself must then say which archetype it is nearest.
    is_own = np.count_nonzero(own) == 1 == registration.member.registrations.filter(side=registration.side).count()
    group = int(grouping.of_deck[own][0]) if is_own else nearest_group(meta, deck, listed)
    if group is None or not grouping.known[group] or grouping.names[group] == GATHERED:
        return {}
    listed = listed & (grouping.of_deck == group)
    main, side = (beside_typical(meta, deck, listed, sideboard=sideboard) for sideboard in (False, True))
    changes = [(title, _changes(frame)) for title, frame in (("In the deck", main), ("In the sideboard", side))]
    return {
        "archetype": grouping.names[group],
        "is_own": is_own,
        "lists": int(listed.sum()),
        "least_lists": LEAST_LISTS,
        "shared": int(np.minimum(main["yours"], main["typical"]).sum()),
        "size": int(main["typical"].sum()),
        "changes": [(title, cards) for title, cards in changes if cards],
    }


def _changes(frame: pd.DataFrame) -> list[dict[Any, Any]]:
    """The cards that the list adds, and then those that it cuts."""
    changed = frame[frame["difference"] != 0].fillna({"play": 0})
    changed = changed.sort_values("difference", ascending=False, kind="stable")
    return changed.assign(signed=[f"{gap:+.0f}".replace("-", "−") for gap in changed["difference"]]).to_dict("records")
