"""The page of one registered list, to read, share, export, save and practise with."""

from typing import NamedTuple

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from tournaments.cards.decklists import in_play
from tournaments.cards.display.deck_sheet import DeckSheet
from tournaments.cards.models import SavedDeck
from tournaments.cards.saved_decks import save_deck
from tournaments.events.models import Registration
from tournaments.events.queries.decks import list_asked, lists_shown
from tournaments.events.queries.finish import finish_of
from tournaments.events.views.base import EventPage, with_event
from tournaments.events.views.rounds.room import origin_of
from tournaments.pages import attachment
from tournaments.play.views.lobby import practise_with


class ShownDecklist(NamedTuple):
    registration: Registration
    others: list[Registration]  # all of the member's that the viewer may see
    sheet: DeckSheet


@require_safe
@with_event
def decklist(page: EventPage, member_id: int) -> HttpResponse:
    event, (registration, others, sheet) = page.event, _shown(page, member_id)
    member, rulebook = registration.member, event.rulebook
    if "download" in page.request.GET and registration.decklist:
        name = f"{slugify(f'{member.name} {registration.side}', allow_unicode=True) or 'deck'}.txt"
        return attachment(name, "text/plain; charset=utf-8", sheet.text)
    is_open = event.list_is_open(member.entry_id) and member.registrations.played().filter(pk=registration.pk).exists()
    return page.render(
        "decklist",
        tab="players",
        registration=registration,
        member=member,
        others=others,
        sheet=sheet,
        result=finish_of(event, member.entry_id),
        is_open=is_open,
        address=origin_of(page) + registration.list_path(event),
        is_playable=rulebook.ruleset and not rulebook.unscripted(in_play(sheet.deck)),
    )


@require_POST
@with_event
def take(page: EventPage, member_id: int) -> HttpResponse:
    """Save a copy among the visitor's own decks, or sit down with it against the bot."""
    event, (registration, _, sheet) = page.event, _shown(page, member_id)
    back = registration.list_path(event)
    if registration.decklist is None:
        raise Http404
    with page.attempt():
        if "practise" in page.request.POST:
            # The event's own day decides what is legal, so that a list stays playable after a ban.
            return practise_with(page.request, event.rulebook, sheet.deck, back)
        if page.actor.user is None:
            return redirect_to_login(back)
        copy = SavedDeck(user=page.actor.user, game=event.game, format=event.format, card_set=event.card_set)
        copy.text = sheet.text
        saved = save_deck(copy, registration.archetype)
        page.say(f"Saved as {saved.name}.")
        return redirect(saved)
    return redirect(back)


def _shown(page: EventPage, member_id: int) -> ShownDecklist:
    """A secret list has no page, and nothing tells whether there is one."""
    member = page.member(member_id)
    others = lists_shown(page.actor, page.event, member)
    if (registration := list_asked(page.event, others, page.request.GET)) is None:
        raise Http404("This list is secret, or was never registered.")
    deck = registration.decklist.cards if registration.decklist else {}
    return ShownDecklist(registration, others, DeckSheet(page.event.rulebook, deck))
