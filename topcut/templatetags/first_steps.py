"""What the front page of a site with no events tells its owner to do."""

from typing import Any

from django import template

from tournaments.accounts.links import is_on_this_computer, link_to_pass_on
from tournaments.accounts.owner import has_owner
from tournaments.cards.models import CardSet
from tournaments.events.models import Event

register = template.Library()


@register.inclusion_tag("first_steps.html", takes_context=True)
def first_steps(context: template.RequestContext, as_usual: str) -> dict[str, Any]:
    """`as_usual` is what every other site says when nothing is on its schedule."""
    request = context.request
    if Event.objects.exists():
        return {"as_usual": as_usual}
    if not getattr(request.user, "is_superuser", False):
        return {"as_usual": as_usual, "needs_owner": not has_owner()}
    address = link_to_pass_on(request, "/")
    return {
        "is_new": True,
        "name": context["site"].name,
        "address": None if is_on_this_computer(address) else address,
        "has_cards": CardSet.objects.exists(),
    }
