"""The decks that anyone who can see an event may see, as its tables show them beside the players."""

from collections.abc import Collection
from dataclasses import dataclass

from tournaments.events.models import Event, Registration


@dataclass
class OpenDeck:
    registration: Registration
    name: str  # as registered, until an app above gives a better one


class OpenDecks:
    """Of these entries, or of all. While the lists are secret there are none, and no query is made."""

    def __init__(self, event: Event, entries: Collection[int] | None = None) -> None:
        self.event, self._by_entry = event, dict[int, list[OpenDeck]]()
        if event.lists_are_open or event.open_lists == Event.OpenLists.CUT:
            played = Registration.objects.filter(member__entry__event=event).played().select_related("member")
            played = played if entries is None else played.filter(member__entry__in=entries)
            for each in played.order_by("member", "side", "from_round"):
                if event.list_is_open(each.member.entry_id):
                    self._by_entry.setdefault(each.member.entry_id, []).append(OpenDeck(each, each.archetype))

    @property
    def all(self) -> list[OpenDeck]:
        return [deck for decks in self._by_entry.values() for deck in decks]

    def of(self, entry_id: int, round: int | None = None, side: str = "") -> list[OpenDeck]:
        """Each member's deck in that round, or their latest, for one side or for each."""
        in_force = {}
        for deck in self._by_entry.get(entry_id, ()):
            its = deck.registration
            if side in ("", its.side) and (round is None or its.from_round <= round):
                in_force[its.member_id, its.side] = deck
        return list(in_force.values())
