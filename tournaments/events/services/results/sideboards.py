"""Changing a deck between the games of a match."""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied

from engine import Deck
from tournaments.cards.decklists import in_play, with_rest_in_sideboard
from tournaments.cards.models import SIDEBOARD
from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Event, Match, Member, SideboardSwap
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.base import writing


def why_no_sideboarding(sheet: Scoresheet, member: Member) -> str:
    """Empty when the member may sideboard now."""
    if sheet.event.sideboarding == Event.Sideboarding.OFF:
        return "This event is played without sideboards."
    if sheet.next_game is None:
        return "The match is over. Your next one starts with your registered deck."
    if sheet.is_on_the_site:
        return f"Game {sheet.next_game} is under way."
    registered = sheet.registered_list(member, sheet.next_game)
    if registered is None:
        return "You have no registered decklist to sideboard from."
    if not registered.cards.get(SIDEBOARD):
        return "Your registered list has no sideboard."
    if not sheet.allows_sideboarding(sheet.next_game):
        return f"Game {sheet.next_game} is played with your registered deck. Record it, and then you can sideboard."
    return ""


def swap_cards(
    *, actor: Actor, match: Match, game_number: int, cards_in: Mapping[str, int], cards_out: Mapping[str, int]
) -> None:
    """`sideboard`, by the cards that differ from the registered list."""
    sheet, member = Scoresheet(match.pk), actor.member
    registered = sheet.registered_list(member, game_number) if member and member.entry_id in sheet.entry_ids else None
    deck = in_play(registered.cards) if registered else {}
    if registered:
        slots = {slot.name: slot for slot in sheet.event.rulebook.slots_of(registered)}
        for name in cards_in.keys() | cards_out.keys():
            if (slot := slots.get(name)) is None:
                raise Refused(f"“{name[:60]}” is not a card of your registered list that can be swapped.")
            copies = slot.registered + cards_in.get(name, 0) - cards_out.get(name, 0)
            if not 0 <= copies <= slot.owned:
                spare = slot.owned - slot.registered
                raise Refused(
                    f"You registered {slot.registered} of {name} in your deck, and {spare} in your sideboard."
                )
            deck.setdefault(slot.section, {})[name] = copies
    sideboard(actor=actor, match=match, game_number=game_number, deck=deck)


def sideboard(*, actor: Actor, match: Match, game_number: int, deck: Deck) -> None:
    """Set the actor's deck for the next game. Whatever `deck` leaves out of the registered list is the sideboard."""
    member = actor.member
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        if member is None or member.entry_id not in sheet.entry_ids or not sheet.match.round.published:
            raise PermissionDenied("Only a player at this table can sideboard.")
        registered, rulebook = sheet.registered_list(member, game_number), sheet.event.rulebook
        if (reason := why_no_sideboarding(sheet, member)) or registered is None:
            raise Refused(reason)
        if game_number != sheet.next_game:
            raise Stale(f"Game {game_number} is not the next one, so this swap was not saved.")
        deck = with_rest_in_sideboard(registered.cards, deck)
        if problems := rulebook.swap_problems(registered.cards, deck):
            raise Refused(*problems)
        SideboardSwap.objects.update_or_create(
            match=match, member=member, game_number=game_number, defaults={"decklist": rulebook.store_decklist(deck)}
        )
        write.audit(
            "{}: {} sideboarded for game {}.", sheet.match, member, game_number, only=[member.entry], statistics=False
        )
