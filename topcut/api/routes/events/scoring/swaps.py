"""Sideboarding between the games of a match."""

from typing import Annotated

from ninja import Query
from pydantic import Field

from topcut.api.auth import EventCall
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import Routes
from topcut.api.routes.events.scoring.matches import MATCH
from topcut.api.schemas import RequestBody, ResponseBody, example
from tournaments.cards.decklists import changes
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.results.sideboards import swap_cards

routes = Routes("Decks")

Copies = Annotated[
    dict[Annotated[str, Field(max_length=400)], Annotated[int, Field(ge=1, le=999)]], Field(max_length=200)
]


class Swap(ResponseBody):
    member: int
    game: int = Field(description="It holds from this game until the member's next swap or the match's end.")
    cards_in: dict[str, int] = Field(description="The copies of each card, against the registered list.")
    cards_out: dict[str, int]


class NewSwap(RequestBody):
    model_config = example(cards_in={}, cards_out={})

    cards_in: Copies = Field(description="The copies of each card that come in from the registered sideboard.")
    cards_out: Copies = Field(description="Those that leave the registered deck. With neither, it is as registered.")


@routes.read(f"{MATCH}/swaps")
def list_swaps(at: EventCall, match_id: int, asked: Query[Paging]) -> Page[Swap]:
    """List a match's sideboard swaps.

    A player gets their own. Staff who are not at the table get all, as does everyone once the match counts and its
    lists are open.
    """
    sheet, found = Scoresheet(at.match(match_id).pk, at.event), []
    sees_all = at.actor.may_see_secrets_of(sheet.match, sheet.entry_ids)
    for swap in sheet.swaps:
        registered = sheet.registered_list(swap.member, swap.game_number)
        if registered and (sees_all or swap.member == at.actor.member):
            came, went = changes(registered.cards, swap.decklist.cards)
            found.append(Swap(member=swap.member_id, game=swap.game_number, cards_in=dict(came), cards_out=dict(went)))
    return paged(at.request, asked, found)


@routes.write(
    "PUT", MATCH + "/swaps/{int:game_number}", reply=None, errors=[409], again="It stores the same swap once more."
)
def sideboard(at: EventCall, match_id: int, game_number: int, asked: NewSwap) -> None:
    """Sideboard for the next game of one's own match."""
    swap_cards(actor=at.actor, match=at.match(match_id), game_number=game_number, **asked.given())
