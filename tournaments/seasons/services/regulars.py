"""Keeping a list of regulars. Each function acts on the user's own list, and finds no regular of another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Exists, F, OuterRef, Q

from tournaments.accounts.models import User, is_neutral
from tournaments.errors import Refused, Stale
from tournaments.events.models import Event, Participant
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.events.services.base import listed
from tournaments.files.names import tidy
from tournaments.seasons.list_owners import list_of
from tournaments.seasons.models import Appearance, LikelyDuplicate, Regular
from tournaments.seasons.regulars_index import RegularsIndex, loose_key
from tournaments.seasons.services.base import locked_list, mark_stale


@contextmanager
def _own(user: User, *regulars: int) -> Iterator[RegularsIndex]:
    with locked_list(list_of(user).pk) as people:
        if not all(map(people.has, regulars)):
            raise Stale("That player is not on your list any more.")
        yield people


def _require_not_deleted(people: RegularsIndex, *regulars: int) -> None:
    for row in (people.rows[people.person(regular)] for regular in regulars):
        if row.is_deleted:
            raise Refused(f"{row.name} deleted their account, and stays off the list under that name.")


def add_regulars(*, user: User, names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Returns the names that were added, and those that were on the list already."""
    with _own(user) as people:
        people.read_names(names)
        new, back, known = [], [], []
        for name in reversed({name.casefold(): name for name in map(_checked, reversed(names))}.values()):
            if (regular := people.named(name)) is None:
                new.append(Regular(player_list_id=people.list_id, name=name, key=loose_key(name), by_hand=True))
            elif people.rows[people.person(regular)].removed:
                back.append(people.rows[people.person(regular)])
            else:
                known.append(name)
        Regular.objects.bulk_create(new, 500)
        Regular.objects.filter(pk__in=[row.pk for row in back]).update(removed=False)
    return [*(each.name for each in new), *(row.name for row in back)], known


def rename_regular(*, user: User, regular: int, name: str) -> None:
    """The old name stays as an alias. Past events keep the names that they had."""
    name = _checked(name)
    with _own(user, regular) as people:
        _require_not_deleted(people, regular)
        row, holder = people.rows[regular], people.named(name)
        if holder and people.person(holder) != people.person(regular):
            other = people.rows[people.person(holder)].name
            raise Refused(f"“{name}” already stands for {other}. If they are one player, merge them.")
        former = [each for each in (*row.former_names, row.name) if each.casefold() != name.casefold()]
        Regular.objects.filter(pk=regular).update(name=name, key=loose_key(name), former_names=former, by_hand=True)


def forget_name(*, user: User, regular: int, name: str) -> None:
    """A name from before a renaming no longer stands for this regular."""
    with _own(user, regular) as people:
        former = [each for each in people.rows[regular].former_names if each != name]
        Regular.objects.filter(pk=regular).update(former_names=former)


def remove_regular(*, user: User, regular: int) -> None:
    """Whoever has played is only set aside, so that seasons and ratings stay as they are."""
    with _own(user, regular) as people:
        family = people.family(regular)
        if Appearance.objects.filter(regular__in=family).exists():
            Regular.objects.filter(pk=people.person(regular)).update(removed=True)
        else:
            Regular.objects.filter(pk__in=family).delete()


def restore_regular(*, user: User, regular: int) -> None:
    with _own(user, regular) as people:
        _require_not_deleted(people, regular)
        Regular.objects.filter(pk=people.person(regular)).update(removed=False)


def merge_regulars(*, user: User, kept: int, other: int) -> None:
    """`other` becomes an alias of `kept`, until `unmerge_regular`."""
    with _own(user, kept, other) as people:
        kept, other = people.person(kept), people.person(other)
        if kept == other:
            return
        _require_not_deleted(people, kept, other)
        names = f"{people.rows[kept].name} and {people.rows[other].name}"
        if both := _shared_events(people.family(kept), people.family(other)):
            raise Refused(
                f"{names} cannot be one player, since both are in {listed(both, 3)}.",
                "If one was entered there by mistake, remove that entry first.",
            )
        if len({people.account(kept), people.account(other)} - {None}) > 1:
            raise Refused(f"{names} have different accounts. Part one of them from its account first.")
        Regular.objects.filter(pk=other).update(merged_into=kept)
        LikelyDuplicate.objects.filter(Q(kept=other) | Q(other=other)).delete()
        mark_stale(people.family(other) + (people.family(kept) if people.account(other) else []))


def unmerge_regular(*, user: User, regular: int) -> None:
    """It leaves with its own events and aliases, and with the later events that were entered under its names."""
    with _own(user, regular) as people:
        if people.rows[regular].merged_into:
            Regular.objects.filter(pk=regular).update(merged_into=None)
            mark_stale(people.family(regular))


def mark_as_different(*, user: User, one: int, other: int) -> None:
    """They are no longer suggested as duplicates."""
    with _own(user, one, other):
        Regular.objects.get(pk=one).unlike.add(other)
        LikelyDuplicate.objects.filter(kept__in=(one, other), other__in=(one, other)).delete()


def move_appearance(*, user: User, appearance: int, name: str) -> Regular:
    """One event's player was somebody else: the regular with this name, who is added if there is none."""
    name = _checked(name)
    with _own(user) as people:
        found = Appearance.objects.filter(pk=appearance, listing__player_list=people.list_id).first()
        if found is None:
            raise Stale("That entry is not on your list any more.")
        regular = people.named(name)
        if regular is None:
            regular = Regular.objects.create(
                player_list_id=people.list_id, name=name, key=loose_key(name), by_hand=True
            ).pk
        elif found.listing.appearances.filter(regular__in=people.family(regular)).exclude(pk=found.pk).exists():
            raise Refused(f"{name} is in {found.listing.event} already, as another player.")
        Appearance.objects.filter(pk=found.pk).update(regular=regular)
        found.listing.stale = True
        found.listing.save(update_fields=["stale"])
        return Regular.objects.get(pk=people.person(regular))


def confirm_account(*, user: User, appearance: int) -> None:
    """The account that entered this event under a regular's name is that regular's own."""
    with _own(user) as people:
        entered = Appearance.objects.filter(listing__player_list=people.list_id, lent=False, user=F("member__user"))
        if (found := entered.filter(pk=appearance).first()) is None:
            raise Stale("That entry has no account any more.")
        account, person = found.user_id, people.person(found.regular_id)
        if people.account(person) == account:
            return
        if people.account(person):
            raise Refused(f"{people.rows[person].name} has another account.")
        if holders := people.holding({account or 0}):
            raise Refused(f"That is the account of {people.name(holders[0].pk)}. Merge the two.")
        if User.objects.filter(pk=account or 0, declined_lists=people.list_id).exists():
            raise Refused("This player has chosen to keep their account off your list.")
        Regular.objects.filter(pk=found.regular_id).update(user=account)
        mark_stale(people.family(person))


def unlink_account(*, user: User, regular: int) -> None:
    """The entries that the list tied to the account lose it. Those that its owner made or claimed keep it."""
    with _own(user, regular) as people:
        Regular.objects.filter(pk__in=people.family(regular)).update(user=None)
        mark_stale(people.family(regular))


def _shared_events(ours: Sequence[int], theirs: Sequence[int]) -> list[Event]:
    """A second entry that never sat down in an event that is over was a slip, and is no bar."""
    seated = Exists(Participant.objects.filter(entry=OuterRef("member__entry")))
    real = Appearance.objects.filter(seated | ~Q(listing__event__status=Event.Status.FINISHED))
    sides = Counter(
        event for side in (ours, theirs) for event in set(real.filter(regular__in=side).values_list("listing__event"))
    )
    return list(Event.objects.filter(pk__in=[event for (event,), count in sides.items() if count > 1]))


def _checked(typed: str) -> str:
    if not (name := tidy(typed)):
        raise Refused("A player needs a name.")
    if is_neutral(name):
        raise Refused(f"“{name}” stands for a deleted account, and cannot be a regular.")
    if len(name) > NAME_LENGTH:
        raise Refused(f"“{name[:30]}…” is too long for a name: at most {NAME_LENGTH} characters, and one name a line.")
    return name
