"""The rules that name a game's decks: their list, and the form that previews and saves one."""

from functools import partial

import numpy as np
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from analytics.archetypes import editing
from analytics.archetypes.naming import in_order
from analytics.archetypes.preview import preview
from analytics.archetypes.resources import resources_of
from analytics.models import CommunityRules, NamingRule
from analytics.queries.metagame import Metagame
from analytics.stats.clusters import CARDS_IN_NAME, key_cards
from analytics.store.ledger import Ledger
from analytics.views.curating.access import for_editors, formats_offered, show
from analytics.views.curating.forms import RuleFileForm, RuleForm
from analytics.views.finishes import finishes_of
from tournaments.events.access import actor_of
from tournaments.pages import attempt, posted
from tournaments.suggestions import closest, suggestions, typed_text

CLUSTERS_OFFERED = 12
EXAMPLES = 6
RECOUNTED = "The figures will follow in a moment, as the events are counted again."


def _public_lists(request: HttpRequest, game: str) -> tuple[Metagame, Ledger]:
    meta = Metagame(game, [], {"simulated": "0"}, partial(actor_of, request), ["lines"])
    return meta, meta.ledger_of(meta.events, gathered=False)


@for_editors
def rules(request: HttpRequest, game: str) -> HttpResponse:
    form = RuleFileForm()
    if request.method == "POST":
        if not request.user.is_superuser:
            raise PermissionDenied("Only the site's owner loads and removes files of rules.")
        if "remove" in request.POST:
            editing.remove_community_rules(game, request.POST["remove"].replace("\0", ""))
            messages.success(request, f"Removed. {RECOUNTED}")
            return redirect("analytics:rules", game)
        if (form := RuleFileForm(request.POST, request.FILES)).is_valid():
            editing.store_loaded(game, form.cleaned_data["file"])
            messages.success(request, f"{form.cleaned_data['file']} {RECOUNTED}")
            for warning in form.warnings[:5]:
                messages.warning(request, str(warning))
            return redirect("analytics:rules", game)
    formats, stored = formats_offered(game), in_order(NamingRule.objects.filter(game=game).select_related("user"))
    loaded = CommunityRules.objects.filter(game=game).order_by("format").values_list("format", "count")
    return show(
        request,
        game,
        "rules",
        rules=[(rule, formats[rule.format], editing.may_change(request.user, rule)) for rule in stored],
        community=[(format, formats.get(format, format.title()), count) for format, count in loaded],
        clusters=_largest_clusters(*_public_lists(request, game)),
        form=form,
    )


def _largest_clusters(meta: Metagame, ledger: Ledger) -> list[tuple[str, int, str]]:
    """Each with its number of lists, and the address of a new rule that starts from its cards."""
    grouping, clusters = ledger.grouping(by_family=False), set(meta.clusters.present.values())
    sizes = grouping.total(listed := ledger.decks["lines"] > 0)
    groups = [group for group in np.argsort(-sizes, kind="stable").tolist() if grouping.names[group] in clusters]
    groups, resources = groups[:CLUSTERS_OFFERED], resources_of(meta.game)
    cores = key_cards(
        ledger.lists, np.where(listed, grouping.of_deck, -1), groups, ledger.cards, resources.among(ledger)
    )
    found = []
    for group, cards in zip(groups, cores, strict=True):
        latest = ledger.events[ledger.decks["event"][grouping.of_deck == group][-1]]
        query = {"format": latest.format.casefold(), "has": cards[:CARDS_IN_NAME]}
        found.append(
            (grouping.names[group], int(sizes[group]), reverse("analytics:new_rule", args=[meta.game], query=query))
        )
    return found


@for_editors
def rule(request: HttpRequest, game: str, pk: int | None = None) -> HttpResponse:
    if pk is None:
        row = NamingRule(game=game, format=request.GET.get("format", "").casefold(), has=request.GET.getlist("has"))
    else:
        row = get_object_or_404(NamingRule, game=game, pk=pk)
    if not editing.may_change(request.user, row):
        raise PermissionDenied("Only the organizer who made this rule, or the site's owner, can change it.")
    if "delete" in request.POST and pk is not None:
        editing.delete_rule(user=request.user, rule=row)
        messages.success(request, f"Deleted the rule for {row.name}. {RECOUNTED}")
        return redirect("analytics:rules", game)
    sent = posted(request)
    form = RuleForm(row, sent, list(formats_offered(game).items()), reverse("analytics:card_names", args=[game]))
    if form.is_valid():
        row = form.draft()
        if "save" in request.POST:
            with attempt(request, form):
                editing.save_rule(user=request.user, rule=row)
                messages.success(request, f"Saved the rule for {row.name}. {RECOUNTED}")
                return redirect("analytics:rules", game)
    if form.errors or not (row.has or row.has_one_of):
        return show(request, game, "rule", form=form, rule=row)
    row.by_owner = request.user.is_superuser
    meta, ledger = _public_lists(request, game)
    found = preview(row, ledger, meta.rulebook)
    examples = finishes_of(ledger, ledger.grouping(by_family=False), np.flatnonzero(found.taken)[::-1][:EXAMPLES])
    return show(request, game, "rule", form=form, rule=row, preview=found, examples=examples)


@require_safe
@for_editors
def card_names(request: HttpRequest, game: str) -> HttpResponse:
    """The cards of the public lists, most played first, or else any that the site has loaded."""
    (meta, ledger), typed = _public_lists(request, game), typed_text(request)
    return suggestions(closest(typed, ledger.cards) or closest(typed, meta.rulebook.faces))
