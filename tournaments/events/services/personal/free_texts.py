"""A deleted person's name in text that others typed.

Their whole name is replaced. Anything less is a guess, such as a first name alone, so the organizer is asked.
"""

import re
import unicodedata
from collections.abc import Collection

from tournaments.events.access import Actor
from tournaments.events.models import Announcement, Event, FlaggedText
from tournaments.events.queries.free_texts import PLACES
from tournaments.events.services.base import writing

ERASED = "(erased)"


def _words(text: str) -> set[str]:
    """Of two letters or more, without case or accents."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return set(re.findall(r"[^\W\d_]{2,}", plain))


class Names:
    """One person's names in an event, beside those of its `others`."""

    def __init__(self, own: Collection[str], others: Collection[str], neutral: str, username: str) -> None:
        # A "name" with no letter could pass for a score.
        self.own, self.neutral = {name for name in own if any(map(str.isalpha, name))}, neutral
        self._words = _words(" ".join(self.own))
        self._username = re.compile(rf"(?<!\w){re.escape(username)}(?!\w)", re.IGNORECASE)
        # The longest comes first, so that another player's name stays whole when it holds one of these.
        alike = {name for name in others if _words(name) & self._words and not _words(name) < self._words}
        alike |= {name for name in others if any(own in name for own in self.own)}
        longest_first = sorted({*self.own, *alike, neutral}, key=len, reverse=True)
        self._any_name = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")

    def replaced_in(self, text: str) -> str:
        return self._any_name.sub(lambda found: self.neutral if found[0] in self.own else found[0], text)

    def may_be_in(self, text: str) -> bool:
        rest = self._any_name.sub(" ", text)
        # Chinese and Japanese put no space around a name.
        run_together = any(name in rest for name in self.own if not name.isascii())
        return bool(run_together or _words(rest) & self._words or self._username.search(rest))

    def may_be_in_title(self, title: str) -> bool:
        return self.replaced_in(title) != title or self.may_be_in(title)


def clear_texts(event: Event, names: Names) -> int:
    """Flags each text that was changed or is in doubt, and returns how many. The caller holds the event's lock."""
    flags = []
    for key, place in PLACES.items():
        for row in place.rows(event):
            old = place.texts(row)
            if (new := [names.replaced_in(text) for text in old]) != old:
                place.store(row, new)
            if new != old or any(map(names.may_be_in, new)):
                flags.append(FlaggedText(event=event, place=key, row=row.pk))
    FlaggedText.objects.bulk_create(flags, ignore_conflicts=True)
    return len(flags)


def settle_flag(*, actor: Actor, event: Event, flag_id: int, erase: bool) -> None:
    """Erase a flagged text, or keep it as it is."""
    actor.require_organizer()
    with writing(event, actor) as write:
        for flag in event.flagged_texts.filter(pk=flag_id):
            place = PLACES[flag.place]
            for row in place.rows(event).filter(pk=flag.row) if erase else ():
                if isinstance(row, Announcement):
                    row.delete()
                else:
                    place.store(row, [text and ERASED for text in place.texts(row)])
                write.audit("Erased a text that named a former player: {}.", place.title.lower(), statistics=False)
            flag.delete()
