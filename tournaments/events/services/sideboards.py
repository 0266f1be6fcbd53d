"""Changing a deck between the games of a match."""

from django.core.exceptions import PermissionDenied

from engine import Deck
from tournaments.cards.decklists import store_decklist, swap_problems, with_rest_in_sideboard
from tournaments.cards.models import SIDEBOARD, Decklist
from tournaments.events.access import Actor
from tournaments.events.decks import registration_of
from tournaments.events.models import Match, Member, SideboardSwap
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services.writing import Refused, Stale, writing


def registered_list(sheet: Scoresheet, member: Member) -> Decklist | None:
    registration = registration_of(member, sheet.side_of(member), sheet.match.round.number)
    return registration.decklist if registration else None


def why_no_sideboarding(sheet: Scoresheet, member: Member) -> str:
    """Empty when the member may sideboard now."""
    registered = registered_list(sheet, member)
    if registered is None:
        return "You have no registered decklist to sideboard from."
    if not registered.cards.get(SIDEBOARD):
        return "Your registered list has no sideboard."
    if sheet.next_game is None:
        return "The match is over. Your next one starts with your registered deck."
    if sheet.next_game == 1:
        return "Game 1 is played with your registered deck. Record it, and then you can sideboard."
    return ""


def sideboard(*, actor: Actor, match: Match, game_number: int, deck: Deck) -> None:
    """Set the actor's deck for the next game. Whatever `deck` leaves out of the registered list is the sideboard."""
    member = actor.member
    with writing(match.round.event, actor) as write:
        sheet = Scoresheet(match.pk)
        if member is None or member.entry_id not in sheet.entry_ids:
            raise PermissionDenied("Only a player at this table can sideboard.")
        registered = registered_list(sheet, member)
        if (reason := why_no_sideboarding(sheet, member)) or registered is None:
            raise Refused(reason)
        if game_number != sheet.next_game:
            raise Stale(f"Game {game_number} is not the next one, so this swap was not saved.")
        event = sheet.event
        deck = with_rest_in_sideboard(registered.cards, deck)
        if problems := swap_problems(event.game, event.format, event.options, registered.cards, deck):
            raise Refused(*problems)
        SideboardSwap.objects.update_or_create(
            match=match, member=member, game_number=game_number, defaults={"decklist": store_decklist(event.game, deck)}
        )
        write.audit(f"{sheet.match}: {member.name} sideboarded for game {game_number}.")
