"""Taking a person's name out of events. Their results stay, since other players' standings rest on them."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.accounts.models import User, neutral_name
from tournaments.cards.models import Decklist
from tournaments.errors import Refused
from tournaments.events.access import SYSTEM
from tournaments.events.models import (
    AuditEntry,
    Case,
    Entry,
    Event,
    FlaggedText,
    Member,
    Penalty,
    RemovedMember,
    SideboardSwap,
    Staff,
)
from tournaments.events.models.entries import private_token
from tournaments.events.queries.audit import references, spellings_of, typed_in
from tournaments.events.queries.free_texts import PLACES
from tournaments.events.services.base import Write, listed, writing
from tournaments.events.services.entries.roster import fill_places
from tournaments.events.services.personal.free_texts import ERASED, Names, clear_texts
from tournaments.events.services.results.write_scores import forfeit_leavers
from tournaments.play.models import Seat


class RenamedEntry(NamedTuple):
    """An entry that has a new name, with every name that it has had."""

    event: Event
    old: set[str]
    new: str


def require_other_organizers(user: User) -> None:
    alone = [
        staff.event
        for staff in user.staffing.filter(role=Staff.Role.ORGANIZER).exclude(event__status=Event.Status.FINISHED)
        if staff.event.staff.filter(role=Staff.Role.ORGANIZER).count() == 1
    ]
    if alone:
        raise Refused(f"You are the only organizer of {listed(alone)}. End it, delete it or hand it over first.")


def will_drop(entry: Entry) -> bool:
    """Whether the entry leaves its event when its player deletes their account. A team plays on."""
    playing = entry.status in (Entry.Status.ACTIVE, Entry.Status.WAITING)
    return playing and entry.event.team_size == 1 and entry.event.status != Event.Status.FINISHED


def forget_account(user: User, members: Iterable[Member]) -> list[RenamedEntry]:
    """`members` are the account's own. Call this in a transaction."""
    renamed = [_forget_member(user, member) for member in members]
    for removed in user.removed_members.select_related("event"):
        _forget_removed(user, removed)
    for event in events_with_contact_of(user):
        _forget_contact(user, event)
    worked_in = Event.objects.filter(audit__user=user)
    for records in (
        Case.objects.filter(match__round__event__in=worked_in),
        Penalty.objects.filter(entry__event__in=worked_in),
    ):
        records.filter(judge=user.get_username()).update(judge=neutral_name(user.pk))
    return renamed


def events_with_contact_of(user: User) -> QuerySet[Event]:
    """Those that the account organizes and that have, or once had, a contact."""
    once_had = Exists(AuditEntry.objects.filter(event=OuterRef("pk"), details__0="contact"))
    return Event.objects.filter(~Q(contact="") | once_had, staff__user=user, staff__role=Staff.Role.ORGANIZER)


def _forget_contact(user: User, event: Event) -> None:
    """An event's contact is its only organizer's, so it goes with them. If there are others, they are asked."""
    with writing(event, SYSTEM) as write:
        if event.staff.filter(role=Staff.Role.ORGANIZER).exclude(user=user).exists():
            if event.contact:
                FlaggedText.objects.get_or_create(event=event, place="contact", row=event.pk)
            return
        for line in event.audit.filter(details__0="contact"):
            PLACES["audit"].store(line, [ERASED] * len(typed_in(line)))
        Event.objects.filter(pk=event.pk).update(contact="")
        write.affects(only=[], statistics=False)


def _forget_member(user: User, member: Member) -> RenamedEntry:
    entry = member.entry
    with writing(entry.event, SYSTEM) as write:
        names = _forget_name(write, user, member.pk, entry.pk, member.name)
        old = {entry.name, *spellings_of(write.event, member.pk, entry.pk, of_team=True)}
        Member.objects.filter(pk=member.pk).update(name=names.neutral, user=None, token=private_token())
        member.replaced_links.all().delete()
        Seat.objects.filter(member_id=member.pk).update(name=names.neutral)
        if write.event.team_size == 1 or names.may_be_in_title(entry.name):
            entry.name = " & ".join(entry.members.values_list("name", flat=True))
        status = Entry.Status.DROPPED if will_drop(entry) else entry.status
        Entry.objects.filter(pk=entry.pk).update(name=entry.name, group="", status=status)
        # The list as typed may be titled with its owner's name. Its cards stay.
        swaps = SideboardSwap.objects.filter(member=member)
        theirs = Q(pk__in=member.registrations.values("decklist")) | Q(pk__in=swaps.values("decklist"))
        Decklist.objects.filter(theirs).update(text="")
        entry.penalties.update(note="")
        member.answers.all().delete()
        _tell_staff(write, member, clear_texts(write.event, names))
        forfeit_leavers(write)
        fill_places(write)
    return RenamedEntry(write.event, old, entry.name)


def _forget_removed(user: User, removed: RemovedMember) -> None:
    with writing(removed.event, SYSTEM) as write:
        names = _forget_name(write, user, removed.member_id, removed.entry_id, removed.name)
        RemovedMember.objects.filter(pk=removed.pk).update(name=names.neutral)
        team = write.event.removed_members.filter(entry_id=removed.entry_id)
        team.update(entry_name=" & ".join(team.values_list("name", flat=True)))
        _tell_staff(write, Member(pk=removed.member_id), clear_texts(write.event, names))


def _forget_name(write: Write, user: User, member_id: int, entry_id: int, name: str) -> Names:
    """Erase what the audit trail holds about the person alone, and return the names to look for in other texts."""
    event = write.event
    others = set(Member.objects.filter(entry__event=event).exclude(pk=member_id).values_list("name", flat=True))
    neutral = neutral_name(user.pk)
    # Accounts that were deleted under release 0.1.0 were numbered in another way.
    neutral += " (2)" * (neutral in others)
    names = Names({name, *spellings_of(event, member_id, entry_id)} - others, others, neutral, user.get_username())
    own = references(event, member_id, entry_id)
    for line in event.audit.all():
        if theirs := [text for text in typed_in(line) if text["about"] in own]:
            for text in theirs:
                text["typed"] = neutral if text["spelling"] else ERASED
            line.save()
    # A player who accepts a disputed result closes the case.
    Case.objects.filter(match__round__event=event, judge__in=names.own).update(judge=neutral)
    return names


def _tell_staff(write: Write, member: Member, flagged: int) -> None:
    if flagged:
        write.audit(
            "{} deleted their account. Texts that may name them, for the organizer to check: {}.", member, flagged
        )
    else:
        write.audit("{} deleted their account.", member)
