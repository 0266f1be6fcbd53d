"""Which of a file's decks differ from those registered, and registering them."""

from collections.abc import Iterable

from tournaments.cards.decklists import tidy
from tournaments.cards.models import Decklist
from tournaments.events.importing.storing.bulk_rows import BATCH
from tournaments.events.models import Event, Match, Member, Participant, Registration
from tournaments.events.services.logs.log_review import review_logs
from tournaments.files.events import archive
from tournaments.jobs.pacing import batches


class DeckChanges:
    """Working them out only reads. A bare archetype never takes the place of a list."""

    def __init__(self, event: Event, decks: Iterable[tuple[Member, archive.Registration]]) -> None:
        self.event, self.new, self.replaced = event, list[Registration](), list[int]()
        for batch in batches(decks, BATCH):
            stored = Registration.objects.filter(member__in=[member for member, _ in batch]).select_related("decklist")
            known = {(each.member_id, each.side, each.from_round): each for each in stored}
            for member, deck in batch:
                self._compare(member, deck, known.get((member.pk, deck.side, deck.from_round)))

    def _compare(self, member: Member, deck: archive.Registration, old: Registration | None) -> None:
        if old and old.decklist and (not deck.cards or tidy(old.decklist.cards) == tidy(deck.cards)):
            listed: Decklist | None = old.decklist
        else:
            listed = self.event.rulebook.new_decklist(deck.cards, deck.text) if deck.cards else None
        archetype = (listed and listed.archetype) or deck.archetype or (old.archetype if old and listed else "")
        if old is None or (old.decklist, old.archetype) != (listed, archetype):
            self.replaced += [old.pk] if old else []
            self.new.append(
                Registration(
                    member=member, side=deck.side, from_round=deck.from_round, decklist=listed, archetype=archetype
                )
            )

    def store(self) -> int:
        """Returns how many there were. The caller holds the event's lock."""
        if not self.new:
            return 0
        for ids in batches(self.replaced, BATCH):
            Registration.objects.filter(pk__in=ids).delete()
        unsaved = (each.decklist for each in self.new if each.decklist and not each.decklist.pk)
        Decklist.objects.bulk_create(unsaved, BATCH)
        Registration.objects.bulk_create(self.new, BATCH)
        changed = {each.member.entry_id for each in self.new}
        # A log that still waits will be checked against the new list.
        judged = Participant.objects.filter(match__round__event=self.event, match__uploads__log__verdict__gt="")
        for match_id in {match_id for match_id, entry in judged.values_list("match", "entry") if entry in changed}:
            review_logs(Match.objects.get(pk=match_id))
        return len(self.new)
