from django import template

from analytics.archetypes.event_names import name_open_decks
from tournaments.events.queries.open_decks import OpenDecks

register = template.Library()


@register.simple_tag
def name_decks(decks: OpenDecks) -> str:
    name_open_decks(decks)
    return ""
