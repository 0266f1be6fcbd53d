"""Which deck a member had at some point of an event."""

from collections.abc import Iterable

from tournaments.events.models import Member, Registration, SideboardSwap


def registration_of(member: Member, side: str = "", round_number: int | None = None) -> Registration | None:
    """The deck in force in a round, or the latest. Prefetch `registrations__decklist` when asking for many."""
    found = None
    for registration in member.registrations.all():
        if registration.side == side and (round_number is None or registration.from_round <= round_number):
            found = registration
    return found


def swap_for(swaps: Iterable[SideboardSwap], member_id: int, game_number: int) -> SideboardSwap | None:
    """The member's last swap up to this game, among the swaps of one match."""
    mine = [swap for swap in swaps if swap.member_id == member_id and swap.game_number <= game_number]
    return max(mine, key=lambda swap: swap.game_number, default=None)
