"""A list of regulars: who has been merged with whom, and who a name or an account is."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from django.db.models import Q, QuerySet

from tournaments.accounts.models import is_neutral
from tournaments.files.names import name_key, tidy
from tournaments.seasons.models import RENAMED, Appearance, Regular

# Only the accents of Latin, Greek and Cyrillic. In other scripts a mark makes another letter.
ACCENTS_AND_SPACES = re.compile(r"[\u0300-\u036f\s]")
STROKES = str.maketrans("øłđħı", "oldhi")
# Leaves room in the column for a number after it.
LONGEST_NAME = 150
# To read more regulars than this, it is quicker to read the whole list.
MOST_READ_SINGLY = 2000
NUMBERED = re.compile(r" \(\d+\)$")


# Matching a name asks for its key many times, under the write lock.
@lru_cache(maxsize=10_000)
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
    """A person is a regular that has not been merged, with all that were merged into it, and goes by its id.

    It reads only the people whom it is asked about, each once, so `rows` and `families` hold just those. Before asking
    about many, name them all to `read` or `read_names`.
    """

    def __init__(self, list_id: int, regulars: Iterable[int] = ()) -> None:
        self.list_id = list_id
        self.rows: dict[int, Row] = {}
        self.families: defaultdict[int, list[Row]] = defaultdict(list)
        self._stored = Regular.objects.filter(player_list=list_id)
        self._by_key: defaultdict[str, list[Row]] = defaultdict(list)
        self._is_whole = False
        self._asked_ids, self._asked_keys = set[int](), set[str]()
        self._taken_names, self._released = set[str](), set[int]()
        self.read(regulars)

    def read(self, regulars: Iterable[int]) -> None:
        if not self._is_whole and (wanted := {pk for pk in regulars if pk not in self.rows} - self._asked_ids):
            self._asked_ids |= wanted
            self._read(Regular.objects.filter(pk__in=wanted), len(wanted))

    def read_names(self, names: Iterable[str]) -> None:
        if not self._is_whole and (wanted := set(map(loose_key, names)) - self._asked_keys):
            self._asked_keys |= wanted
            self._read(self._stored.filter(key__in=wanted), len(wanted))
            self.read(pk for pk, key in self.former_keys if key in wanted)

    def read_all(self) -> None:
        if not self._is_whole:
            self._is_whole = True
            self._keep(self._fetch(self._stored))

    def _read(self, found: QuerySet[Regular], asked: int) -> None:
        """With everybody who is merged with them, in either direction."""
        if asked > MOST_READ_SINGLY:
            return self.read_all()
        new = latest = self._fetch(found)
        while latest:
            if len(latest) > MOST_READ_SINGLY:
                return self.read_all()
            above = {row.merged_into for row in latest.values() if row.merged_into}
            related = Regular.objects.filter(Q(pk__in=above) | Q(merged_into__in=list(latest)))
            latest = {pk: row for pk, row in self._fetch(related).items() if pk not in new}
            new = new | latest
        return self._keep(new)

    def _fetch(self, found: QuerySet[Regular]) -> dict[int, Row]:
        # Told the list in the query, SQLite would go through all of it by that index.
        rows = found.order_by().values_list("player_list", *Row._fields)
        return {row[1]: Row(*row[1:]) for row in rows if row[0] == self.list_id and row[1] not in self.rows}

    def _keep(self, new: dict[int, Row]) -> None:
        self.rows |= sorted(new.items())
        for _, row in sorted(new.items()):
            self.families[self._head(row.pk)].append(row)
            for key in {row.key, *map(loose_key, row.former_names)}:
                self._by_key[key].append(row)

    @cached_property
    def former_keys(self) -> list[tuple[int, str]]:
        """Only the list's owner renames a regular, so there are few."""
        renamed = self._stored.filter(RENAMED).order_by().values_list("pk", "former_names")
        return [(pk, loose_key(name)) for pk, names in renamed for name in names]

    def has(self, regular: int) -> bool:
        self.read([regular])
        return regular in self.rows

    def person(self, regular: int) -> int:
        if regular not in self.rows:
            self.read([regular])
        return self._head(regular)

    def _head(self, regular: int) -> int:
        # A reader holds no lock, so between two of its queries a merge may have been turned round.
        passed = set()
        while (row := self.rows.get(regular)) and row.merged_into and regular not in passed:
            passed.add(regular)
            regular = row.merged_into
        return regular

    def name(self, regular: int) -> str:
        """Of the person."""
        return self.rows[self.person(regular)].name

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
        self.read_all()
        return [self.rows[person] for person in self.families if not self.rows[person].removed]

    def spelt_like(self, name: str) -> list[Row]:
        """The regulars that have or had this name, but for case, accents and spacing. Oldest first."""
        self.read_names([name])
        return sorted(row for row in self._by_key.get(loose_key(name), ()) if row.pk not in self._released)

    def named(self, name: str) -> int | None:
        """The regular that has or had just this name, in any case.

        Within one person a name can repeat. The oldest row that has it as its own name takes it.
        """
        folded, rows = tidy(name).casefold(), self.spelt_like(name)
        own = (row.pk for row in rows if row.name.casefold() == folded)
        former = (row.pk for row in reversed(rows) if folded in map(str.casefold, row.former_names))
        return next(chain(own, former), None)

    def free_name(self, name: str) -> str:
        """Two players may have the same name, and the list must still tell them apart. The name is then taken."""
        label = name = tidy(name)[:LONGEST_NAME] or "Player"
        number = 1
        while label.casefold() in self._taken_names or self.named(label):
            number += 1
            label = f"{stem(name)} ({number})"
        self._taken_names.add(label.casefold())
        return label

    def release(self, regulars: Collection[int]) -> None:
        """These are about to be deleted, so their names are free again."""
        self._released.update(regulars)

    def holding(self, users: Collection[int]) -> list[Row]:
        """The regulars that have one of these accounts."""
        if not self._is_whole:
            self._read(Regular.objects.filter(user__in=users), len(users))
        return sorted(row for row in self.rows.values() if row.user in users)

    def entered_with(self, **lookup: object) -> list[tuple[int, int]]:
        """Each regular with any account that has entered an event as that regular, in the appearances that fit."""
        entered = Appearance.objects.filter(lent=False, user__isnull=False, **lookup).order_by()
        rows = set(entered.values_list("regular", "user", "regular__player_list"))
        pairs = sorted((regular, user) for regular, user, list_id in rows if list_id == self.list_id)
        self.read(regular for regular, _ in pairs)
        return pairs

    def accounts(self, users: Collection[int]) -> list[tuple[int, int]]:
        """The regulars that have these accounts, and then those that they have entered as, each with the account."""
        return [*((row.pk, row.user) for row in self.holding(users) if row.user), *self.entered_with(user__in=users)]

    def match(self, entrants: Sequence[Entrant], present: Iterable[int] = ()) -> list[int | None]:
        """The regular that each entrant is: by account, else by name, else by a spelling that fits only one.

        No two are the same person, and none is among the regulars who are `present` in the event already.
        """
        found: list[int | None] = [None] * len(entrants)
        self.read(present := list(present))
        self.read_names(each.name for each in entrants)
        taken = {self.person(regular) for regular in present}
        regulars_of, users_of = defaultdict(list), defaultdict(set)
        for regular, user in self.accounts({each.user for each in entrants if each.user}):
            regulars_of[user].append(regular)
        alike = {
            pk for each in entrants if each.user for row in self.spelt_like(each.name) for pk in self.family(row.pk)
        }
        held = [(row.pk, row.user) for row in map(self.rows.__getitem__, alike) if row.user]
        for regular, user in (*held, *self.entered_with(regular__in=alike)):
            users_of[self.person(regular)].add(user)

        def by_account(entrant: Entrant) -> Collection[int]:
            return regulars_of[entrant.user][:1] if entrant.user else ()

        def by_name(entrant: Entrant) -> Collection[int]:
            return [regular] if (regular := self.named(entrant.name)) else ()

        def by_spelling(entrant: Entrant) -> Collection[int]:
            return [row.pk for row in self.spelt_like(entrant.name)]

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
