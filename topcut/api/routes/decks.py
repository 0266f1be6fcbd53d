"""Checking, registering and reading decks."""

from typing import Annotated

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from ninja import Query
from ninja.errors import HttpError
from pydantic import Field

from topcut.api.auth import ApiRequest, EventCall, event_call
from topcut.api.paging import Page, Paging, matching, paged
from topcut.api.router import SAME, Routes
from topcut.api.routes.events.entries import MEMBER
from topcut.api.routes.games import rulebook_of
from topcut.api.schemas import Day, Id, IfUnchanged, RequestBody, ResponseBody, Text, example
from tournaments.cards import deck_links
from tournaments.cards.decklists import as_text
from tournaments.cards.games import formats_of, plain_format
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.events.access import Viewer
from tournaments.events.models import Member, Registration
from tournaments.events.models.entries import FOR_THE_CUT
from tournaments.events.queries.decks import next_change, present_round
from tournaments.events.services.base import fingerprint, listed
from tournaments.events.services.entries import registrations

routes = Routes("Decks")

Cards = Annotated[dict[str, dict[str, int]], Field(description="By section, the copies of each card.")]
Side = Annotated[Text, Query("", description="One of the event's `sides`, if it has any.")]
Typed = Annotated[
    str, Field(max_length=100_000, description='A card a line, as in "3 Card Name", or a deck builder\'s export.')
]
_SAMPLE = "3 Card Name\n2 Other Card\n\nSideboard\n1 Third Card"


class DeckReport(ResponseBody):
    legal: bool
    problems: list[str] = Field(description="Each one refuses the deck.")
    warnings: list[str]
    unscripted: list[str] = Field(description="Its cards that keep its games from being verified or played here.")
    side: str | None
    cards: Cards


class Deck(ResponseBody):
    member: int
    entry: int
    side: str | None
    from_round: int | None = Field(description="It holds until the member's next one. Null while it waits for the cut.")
    archetype: str
    cards: Cards | None = Field(description="By section, the copies of each card. Null for an archetype with no list.")
    text: str | None = Field(description="As it was handed in. For its player and staff, as is `version`.")
    version: str | None


class CheckedDeck(Deck):
    report: DeckReport | None = Field(description="The list's check under the event's rules as they are now.")


class DeckText(RequestBody):
    model_config = example(text=_SAMPLE)

    text: Typed


class DeckForGame(DeckText):
    format: str | None = Field(default=None, description="One of the game's `formats`; by default the first.")
    date: Day | None = Field(default=None, description="It decides which ban list holds; by default today.")


class _NewDeck(RequestBody):
    model_config = example(text=_SAMPLE)

    text: Typed = ""
    archetype: str = Field(default="", max_length=200, description="Enough on its own, with no list.")
    accept: bool = Field(default=False, description="For staff: register it despite its problems.")


class NewDeck(_NewDeck):
    from_now_on: bool = Field(
        default=False, description="For staff: finished rounds keep the old list. Otherwise this corrects it."
    )
    version: IfUnchanged = None


class NextDeck(_NewDeck):
    from_round: Id | None = Field(
        default=None, description="If given, the change is refused unless it is for this round. Not for a cut's deck."
    )


class DeckFilter(Paging):
    entry: Id | None = None


def _report(rulebook: Rulebook, text: str) -> DeckReport:
    found = rulebook.read_deck(text)
    return DeckReport(
        legal=found.legal,
        problems=found.problems,
        warnings=found.warnings,
        unscripted=rulebook.unscripted(found.deck),
        side=rulebook.side_of(found.deck) or None,
        cards=found.deck,
    )


def _decks(at: Viewer) -> QuerySet[Registration]:
    """`lists_shown`, for every member at once."""
    event, actor = at.event, at.actor
    found = Registration.objects.filter(member__entry__event=event)
    if not actor.is_staff:
        entries = [] if event.lists_are_open else filter(event.list_is_open, event.entries.values_list("pk", flat=True))
        played = found.played() if event.lists_are_open else found.played().filter(member__entry__in=list(entries))
        found = found.filter(Q(pk__in=played) | Q(member=actor.member.pk if actor.member else 0))
    return found.select_related("member", "decklist").order_by("member_id", "side", "from_round")


def _shown(at: Viewer, deck: Registration) -> Deck:
    own = at.actor.is_staff or at.actor.member == deck.member
    return Deck(
        member=deck.member_id,
        entry=deck.member.entry_id,
        side=deck.side or None,
        from_round=None if deck.from_round == FOR_THE_CUT else deck.from_round,
        archetype=deck.archetype,
        cards=deck.decklist.cards if deck.decklist else None,
        text=as_text(deck.decklist) if own and deck.decklist else None,
        version=fingerprint(registrations.deck_values(deck)) if own else None,
    )


def _in_force(at: Viewer, member: Member, side: str, round_number: int) -> CheckedDeck:
    if not at.actor.may_see_list_of(at.event, member):
        raise PermissionDenied("Only the player and the staff see this deck until the event's lists open.")
    if side not in at.event.deck_sides:
        raise Refused(
            f"side: Choose one of {listed(at.event.sides)}." if at.event.sides else "This event has no sides."
        )
    if (deck := _decks(at).filter(member=member, side=side, from_round__lte=round_number).last()) is None:
        raise HttpError(404, "That player has registered no such deck.")
    shown = _shown(at, deck)
    return CheckedDeck(**dict(shown), report=_report(at.event.rulebook, shown.text) if shown.text else None)


@routes.read("games/{slug:game}/deck-check", method="POST", limited=True)
def check_deck(request: ApiRequest, game: str, asked: DeckForGame) -> DeckReport:
    """Check a deck for a game.

    It stores nothing.
    """
    ruleset = rulebook_of(game).ruleset
    formats = formats_of(game) if ruleset is None else ruleset.formats
    format = plain_format(game, asked.format or "") if ruleset is None else asked.format
    if format not in (None, *(formats or ("",))):
        raise Refused(f"format: Choose one of {listed(formats)}." if formats else "This game has no formats.")
    rulebook = Rulebook(game, format or next(iter(formats), ""), date=asked.date)
    return _report(rulebook, deck_links.list_behind(rulebook, asked.text))


@routes.read("events/{slug:slug}/deck-check", method="POST", limited=True)
def check_deck_for_event(at: EventCall, asked: DeckText) -> DeckReport:
    """Check a deck under an event's rules.

    It stores nothing.
    """
    rulebook = at.event.rulebook
    return _report(rulebook, deck_links.list_behind(rulebook, asked.text))


@routes.read("events/{slug:slug}/decks")
def list_decks(at: EventCall, asked: Query[DeckFilter]) -> Page[Deck]:
    """List decks.

    By member, side and round. Staff get all of them. Others get their own, and those that are open and were played.
    """
    found = matching(_decks(at), member__entry=asked.entry)
    return paged(at.request, asked, found, lambda deck: _shown(at, deck))


@routes.read(f"{MEMBER}/deck", errors=[403])
def get_deck(at: EventCall, member_id: int, side: Side = "") -> CheckedDeck:
    """Read the deck that a player has now."""
    return _in_force(at, at.member(member_id), side, present_round(at.event))


def _latest(at: EventCall, member_id: int, side: str, from_round: int) -> CheckedDeck:
    return _in_force(at, at.member(member_id), side, from_round)


def _follow_link(request: ApiRequest, slug: str, asked: NewDeck | NextDeck, **others: object) -> None:
    if asked.text and deck_links.address_of(asked.text):
        asked.text = deck_links.list_behind(event_call(request, slug).event.rulebook, asked.text)


@routes.write("PUT", f"{MEMBER}/deck", reply=_latest, errors=[409], again=SAME, prepare=_follow_link)
def register_deck(at: EventCall, member_id: int, asked: NewDeck, side: Side = "") -> dict[str, int]:
    """Register a deck.

    For the player, until their list is locked, and for staff at any time. A list with a problem is refused with 422.
    """
    member, values = at.member(member_id), asked.given("version")
    registrations.register_deck(actor=at.actor, member=member, side=side, based_on=asked.version, **values)
    return {"from_round": FOR_THE_CUT - 1 if asked.from_now_on else present_round(at.event)}


@routes.write(
    "PUT",
    f"{MEMBER}/next-deck",
    reply=_latest,
    errors=[409],
    again=f"{SAME} If the round was published meanwhile, `from_round` makes it 409.",
    prepare=_follow_link,
)
def change_deck(at: EventCall, member_id: int, asked: NextDeck, side: Side = "") -> dict[str, int]:
    """Hand in a deck for the next round, or for the cut.

    For the player and staff, as the event's `deck_changes` allows. It is secret until it has been played.
    """
    registrations.change_deck(actor=at.actor, member=at.member(member_id), side=side, **asked.given())
    at.event.refresh_from_db()
    return {"from_round": next_change(at.event)}


@routes.write("DELETE", f"{MEMBER}/next-deck", reply=None, again=SAME)
def keep_deck(at: EventCall, member_id: int, side: Side = "") -> None:
    """Withdraw a change of deck that has not taken effect.

    For the player and staff.
    """
    registrations.keep_deck(actor=at.actor, member=at.member(member_id), side=side)
