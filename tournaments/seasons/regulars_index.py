"""A list of regulars, read whole: who has been merged with whom, and who a name or an account is."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet

from tournaments.accounts.models import is_neutral
from tournaments.files.names import name_key, tidy
from tournaments.seasons.models import Appearance, Regular

# Only the accents of Latin, Greek and Cyrillic. In other scripts a mark makes another letter.
ACCENTS_AND_SPACES = re.compile(r"[\u0300-\u036f\s]")
STROKES = str.maketrans("øłđħı", "oldhi")
# Leaves room in the column for a number after it.
LONGEST_NAME = 150
NUMBERED = re.compile(r" \(\d+\)$")


def loose_key(name: str) -> str:
    """Equal for spellings that differ only in case, accents or spacing."""
    return ACCENTS_AND_SPACES.sub("", unicodedata.normalize("NFD", name_key(name))).translate(STROKES)


def stem(name: str) -> str:
    """Without the number that tells two players of one name apart."""
    return NUMBERED.sub("", name)


class Row(NamedTuple):
    pk: int
    name: str
    key: str
    former_names: list[str]
    by_hand: bool
    user: int | None
    merged_into: int | None
    removed: bool

    @property
    def is_deleted(self) -> bool:
        """Whether this is what is left of a deleted account. It stays off the list for good."""
        return is_neutral(self.name)


class Entrant(NamedTuple):
    name: str
    user: int | None = None


class RegularsIndex:
    """A person is a regular that has not been merged, with all that were merged into it, and goes by its id."""

    def __init__(self, list_id: int, among: QuerySet[Appearance] | None = None) -> None:
        """With `among`, only enough of the list to say who these appearances are, and too little to match names."""
        self.list_id = list_id
        stored = Regular.objects.filter(player_list=list_id)
        if among is not None:
            merged = stored.exclude(merged_into=None)
            ids = among.order_by().values("regular"), merged.values("pk"), merged.values("merged_into")
            stored = stored.filter(Q(pk__in=ids[0]) | Q(pk__in=ids[1]) | Q(pk__in=ids[2]))
        self.rows = {row[0]: Row(*row) for row in stored.values_list(*Row._fields)}
        self.families: defaultdict[int, list[Row]] = defaultdict(list)
        for row in self.rows.values():
            self.families[self.person(row.pk)].append(row)

    def person(self, regular: int) -> int:
        # A reader holds no lock, so it may meet a regular that is newer than these rows.
        while (row := self.rows.get(regular)) and row.merged_into:
            regular = row.merged_into
        return regular

    def family(self, regular: int) -> list[int]:
        return [row.pk for row in self.families.get(self.person(regular), ())]

    def account(self, regular: int) -> int | None:
        return next((row.user for row in self.families.get(self.person(regular), ()) if row.user), None)

    def aliases(self, person: int) -> list[str]:
        return [name for row in self.families[person] for name in _names(row) if name != self.rows[person].name]

    def chosen_name(self, regular: int) -> str | None:
        """The name that the list's owner gave this person or kept in a merge. Any other came from some event."""
        row = self.rows.get(self.person(regular))
        return row.name if row and (row.by_hand or len(self.families[row.pk]) > 1) else None

    def current(self) -> list[Row]:
        """A row for each person who is still on the list."""
        return [self.rows[person] for person in self.families if not self.rows[person].removed]

    def named(self, name: str) -> int | None:
        """The regular that has or had just this name, in any case."""
        return self._by_name.get(tidy(name).casefold())

    def free_name(self, name: str) -> str:
        """Two players may have the same name, and the list must still tell them apart. The name is then taken."""
        label = name = tidy(name)[:LONGEST_NAME] or "Player"
        number = 1
        while label.casefold() in self._by_name:
            number += 1
            label = f"{stem(name)} ({number})"
        self._by_name[label.casefold()] = None
        return label

    def release(self, regulars: Collection[int]) -> None:
        """These are about to be deleted, so their names are free again."""
        self._by_name = {name: pk for name, pk in self._by_name.items() if pk not in regulars}

    @cached_property
    def _by_name(self) -> dict[str, int | None]:
        # Within one person a name can repeat. The oldest row that has it as its own name takes it.
        former = {name.casefold(): row.pk for row in self.rows.values() for name in row.former_names}
        return {**former, **{row.name.casefold(): row.pk for row in reversed(self.rows.values())}}

    @cached_property
    def _by_key(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for row in self.rows.values():
            for key in (row.key, *map(loose_key, row.former_names)):
                found[key].append(row.pk)
        return found

    @cached_property
    def accounts(self) -> list[tuple[int, int]]:
        """Each regular with its account, and then with any other that has entered an event as that regular."""
        entered = Appearance.objects.filter(listing__player_list=self.list_id, lent=False).exclude(user=None)
        seen = entered.order_by("regular").values_list("regular", "user").distinct()
        return [*((row.pk, row.user) for row in self.rows.values() if row.user), *seen]

    def match(self, entrants: Sequence[Entrant], present: Iterable[int] = ()) -> list[int | None]:
        """The regular that each entrant is: by account, else by name, else by a spelling that fits only one.

        No two are the same person, and none is among the regulars who are `present` in the event already.
        """
        found: list[int | None] = [None] * len(entrants)
        taken = {self.person(regular) for regular in present}
        regulars_of, users_of = defaultdict(list), defaultdict(set)
        for regular, user in self.accounts if any(each.user for each in entrants) else ():
            regulars_of[user].append(regular)
            users_of[self.person(regular)].add(user)

        def by_account(entrant: Entrant) -> Collection[int]:
            return regulars_of[entrant.user][:1] if entrant.user else ()

        def by_name(entrant: Entrant) -> Collection[int]:
            return [regular] if (regular := self.named(entrant.name)) else ()

        def by_spelling(entrant: Entrant) -> Collection[int]:
            return self._by_key.get(loose_key(entrant.name), ())

        def sole(way: Callable[[Entrant], Collection[int]]) -> Iterator[tuple[int, int]]:
            for index, entrant in enumerate(entrants):
                regulars = () if found[index] else way(entrant)
                if len(people := set(map(self.person, regulars))) == 1 and people.isdisjoint(taken):
                    others = entrant.user and users_of[people.pop()] - {entrant.user}
                    if way is by_account or not others:
                        yield index, min(regulars)

        for way in (by_account, by_name, by_spelling):
            wanted = list(sole(way))
            claims = Counter(self.person(regular) for _, regular in wanted)
            for index, regular in wanted:
                # Of two who fit one person, only the one with that person's own name is taken for them.
                person = self.person(regular)
                if person not in taken and (claims[person] == 1 or self.rows[person].name == entrants[index].name):
                    found[index] = regular
                    taken.add(person)
        return found


def _names(row: Row) -> list[str]:
    return [row.name, *row.former_names]
