"""The page on which a player sideboards."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse

from tournaments.events.decks import swap_for
from tournaments.events.forms import SideboardForm
from tournaments.events.scoresheet import Scoresheet
from tournaments.events.services import sideboards
from tournaments.events.views.matches import back_to, match_of
from tournaments.events.views.visit import Visit, event_page


@event_page
def sideboard(visit: Visit, match_id: int) -> HttpResponse:
    match, member = match_of(visit, match_id), visit.actor.member
    sheet = Scoresheet(match.pk)
    if member is None or member.entry_id not in sheet.entry_ids:
        raise PermissionDenied("Only a player at this table can sideboard. Open your private link first.")
    registered, number = sideboards.registered_list(sheet, member), sheet.next_game
    if (reason := sideboards.why_no_sideboarding(sheet, member)) or registered is None or number is None:
        messages.info(visit.request, reason)
        return back_to(visit, match)
    swap = swap_for(match.swaps.all(), member.pk, number)
    form = SideboardForm(
        registered, swap.decklist if swap else registered, visit.posted, initial={"game_number": number}
    )
    if form.is_valid():
        with visit.attempt(form):
            sideboards.sideboard(
                actor=visit.actor, match=match, game_number=form.cleaned_data["game_number"], deck=form.deck
            )
            visit.say(f"Your deck for game {number} is saved. Your opponent cannot see it.")
            return back_to(visit, match)
    return visit.render("sideboard", tab="me", match=match, number=number, form=form)
