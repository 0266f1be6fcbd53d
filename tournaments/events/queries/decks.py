"""Which deck a member had at some point of an event."""

from collections.abc import Iterable, Mapping, Sequence

from tournaments.events.access import Actor
from tournaments.events.models import Event, Member, Registration, SideboardSwap
from tournaments.events.models.entries import FOR_THE_CUT
from tournaments.pages import whole_number


def registration_of(member: Member, side: str = "", round_number: int | None = None) -> Registration | None:
    """The deck in force in a round, or the latest, which may still be a secret.

    Prefetch `registrations__decklist` when asking for many.
    """
    found = None
    for registration in member.registrations.all():
        if registration.side == side and (round_number is None or registration.from_round <= round_number):
            found = registration
    return found


def swap_for(swaps: Iterable[SideboardSwap], member_id: int, game_number: int) -> SideboardSwap | None:
    """The member's last swap up to this game, among the swaps of one match."""
    mine = [swap for swap in swaps if swap.member_id == member_id and swap.game_number <= game_number]
    return max(mine, key=lambda swap: swap.game_number, default=None)


def last_fixed_round(event: Event) -> int:
    """The last round whose pairings players have seen, so that no change of theirs reaches it."""
    latest = event.rounds.published().values_list("number", flat=True).last()
    return max(event.round_taken_back, latest or 0)


def present_round(event: Event) -> int:
    """The round to give `registration_of` for the deck that a member plays now, as against one handed in for later."""
    return max(last_fixed_round(event), 1) if event.deck_changes == Event.DeckChanges.ROUND else FOR_THE_CUT - 1


def next_change(event: Event) -> int:
    """The `from_round` of a change made now."""
    return FOR_THE_CUT if event.deck_changes == Event.DeckChanges.CUT else last_fixed_round(event) + 1


def lists_shown(actor: Actor, event: Event, member: Member) -> list[Registration]:
    """The member's decks that the actor may see, the earliest first."""
    if not actor.may_see_list_of(event, member):
        return []
    own = actor.is_staff or actor.member == member
    return list((member.registrations.all() if own else member.registrations.played()).select_related("decklist"))


def list_asked(event: Event, shown: Sequence[Registration], query: Mapping[str, object]) -> Registration | None:
    """Among `lists_shown`, the one of an address's `side` and `round`: by default, the first side's first list."""
    asked, number = query.get("side"), whole_number(str(query.get("round", "")))
    side = asked or next((side for side in event.deck_sides if any(each.side == side for each in shown)), "")
    own = [each for each in shown if each.side == side]
    if number is not None:
        return next((each for each in reversed(own) if each.from_round <= number), None)
    return next((each for each in own if each.decklist_id), next(iter(own), None))
