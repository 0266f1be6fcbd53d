from collections.abc import Sequence

from django import template
from django.utils.html import format_html, format_html_join

from tournaments.events.models import Event
from tournaments.events.queries.matches.history import PlayedMatch
from tournaments.events.queries.open_decks import OpenDecks

register = template.Library()


@register.simple_tag
def open_decks(event: Event, history: Sequence[PlayedMatch] | None = None) -> OpenDecks:
    """Everyone's, or those of the opponents in a player's matches."""
    return OpenDecks(event, None if history is None else {each.pk for row in history for each in row.opponents})


@register.simple_tag
def deck_links(decks: OpenDecks, entry_id: int, round: int | None = None, side: str = "", against: str = "") -> str:
    """The names of an entry's decks, each linked to its list if it has one. Give its `side`, or its opponent's."""
    side = next((each for each in decks.event.sides if each != against), "") if against else side
    names = [
        format_html('<a href="{}">{}</a>', deck.registration.list_path(decks.event), deck.name or "Decklist")
        if deck.registration.decklist_id
        else deck.name
        for deck in decks.of(entry_id, round or None, side)
        if deck.name or deck.registration.decklist_id
    ]
    return format_html('<div class="deck-names">{}</div>', format_html_join(" · ", "{}", zip(names))) if names else ""
