"""Who is in an event: adding, joining, checking in, dropping, and the private links."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event, Match, Member, RemovedMember, ReplacedLink, Stage
from tournaments.events.models.entries import NAME_LENGTH, private_token
from tournaments.events.queries.audit import Spelling, Typed
from tournaments.events.queries.next_pairing import Draw
from tournaments.events.services.base import Write, require_unchanged, writing
from tournaments.events.services.results import write_scores
from tournaments.events.services.rounds.write_tables import seat
from tournaments.events.services.setup.questions import store_answers
from tournaments.events.signals import members_entered, removing_entry

Status = Entry.Status
Missed = Literal["nothing", "losses", "byes"]
DETAILS = ("name", "group", "awarded_byes", "fixed_table")
TOO_LATE = "It is too late to enter: the event is over, or has made its cut."


def add_players(
    *, actor: Actor, event: Event, names: Sequence[str], checked_in: bool = False, missed: Missed = "nothing"
) -> list[Entry]:
    """Walk-ins, with no accounts. `missed` says what a late entry gets for each round already published."""
    actor.require_staff()
    with writing(event, actor) as write:
        first = write.event.stages.latest("number")
        if write.event.status == Event.Status.FINISHED or first.is_cut:
            raise Refused(TOO_LATE)
        if first.kind == Stage.Kind.ROUND_ROBIN and first.rounds.published().exists():
            raise Refused("A round robin is scheduled from round 1. Take that round back to add a player.")
        entries = _enter(write, names, checked_in)
        _fill_missed_rounds(write, [entry for entry in entries if entry.status == Status.ACTIVE], missed)
        Entry.objects.filter(pk__in=[each.pk for each in entries if each.status == Status.WAITING]).update(
            missed=missed
        )
        members_entered.send(
            Event, event=write.event, actor=actor, members=list(Member.objects.filter(entry__in=entries))
        )
        write.audit("Added {}.", entries, only=entries, statistics=missed != "nothing")
    return entries


def _fill_missed_rounds(write: Write, entries: Sequence[Entry], missed: str) -> None:
    for round in write.event.main_stage.rounds.published() if entries and missed != "nothing" else ():
        seat(write, round, [Draw((entry.pk,), "Entered late.") for entry in entries], lone_loss=missed == "losses")


def _with_its_tables(event: Event, entry: Entry) -> list[Entry | Match] | None:
    """Whose pages show that the entry has left or come back: its own, and its opponents' until they have a result.

    While a seating chart is up, it is everyone's.
    """
    if event.is_limited and event.status == Event.Status.SIGN_UP:
        return None
    return [entry, *Match.objects.filter(participants__entry=entry).exclude(status=Match.Status.CONFIRMED)]


def why_no_sign_up(event: Event) -> str:
    """Empty while players may join by themselves."""
    if not event.self_sign_up:
        return "Players are added by the organizer."
    late = event.sign_up_deadline and timezone.now() > event.sign_up_deadline
    begun = event.status != Event.Status.SIGN_UP or event.cut is not None
    begun = begun or (event.is_limited and event.entries.exclude(pod=None).exists())
    return "Sign-up has closed. Ask the organizer for a late entry." if late or begun else ""


def join_event(*, actor: Actor, event: Event, name: str, answers: Mapping[int, str] | None = None) -> Member:
    """For a team, `name` is "Your name, Teammate's name". `answers` go by question, and are the actor's own."""
    if actor.user is None or not actor.may_view(event):
        raise PermissionDenied("Sign in to join an event.")
    with writing(event, actor) as write:
        if member := _member_of(actor.user, event):
            return member
        if reason := why_no_sign_up(write.event):
            raise Refused(reason)
        (entry,) = _enter(write, [name], checked_in=False)
        member = entry.members.earliest("pk")
        member.user = actor.user
        member.save(update_fields=["user"])
        store_answers(write, member, answers or {}, insist=True)
        members_entered.send(Event, event=write.event, actor=actor, members=list(entry.members.all()))
        write.audit("{} signed up.", entry, only=[entry], statistics=False)
    return member


def claim_entry(*, actor: Actor, event: Event) -> None:
    """Tie the entry whose private link the actor holds to the actor's account."""
    if actor.user is None or actor.member is None:
        raise PermissionDenied("Sign in, and open your private link, to claim an entry.")
    with writing(event, actor) as write:
        member = Member.objects.get(pk=actor.member.pk)
        if member.user == actor.user:
            return
        if member.user_id:
            raise Refused("This entry belongs to another account.")
        if other := _member_of(actor.user, event):
            raise Refused(f"Your account is already in this event, as {other.name}.")
        member.user = actor.user
        if event.team_size > 1:
            # The teammate who passed the link on still has it.
            member.token = _replace_link(member)
        member.save(update_fields=["user", "token"])
        members_entered.send(Event, event=write.event, actor=actor, members=[member])
        write.audit("Claimed the entry of {}.", member, only=[member.entry])


def revoke_link(*, actor: Actor, member: Member, unlink_account: bool = False) -> None:
    """Give a member a new private link. Every browser that holds the old one loses its access."""
    actor.require_staff()
    with writing(member.entry.event, actor) as write:
        stored = Member.objects.filter(pk=member.pk)
        stored.update(token=_replace_link(stored.get()))
        if unlink_account:
            stored.update(user=None)
            members_entered.send(Event, event=write.event, actor=actor, members=list(stored))
        write.audit("Replaced the private link of {}.", member, only=[member.entry], statistics=unlink_account)


def _replace_link(member: Member) -> str:
    """Returns the new token, for the caller to store."""
    ReplacedLink.objects.create(member=member, token=member.token)
    return private_token()


def check_in(*, actor: Actor, entry: Entry, present: bool = True) -> None:
    if actor.entry_id != entry.pk:
        actor.require_staff()
    with writing(entry.event, actor) as write:
        if Entry.objects.filter(pk=entry.pk).exclude(checked_in=present).update(checked_in=present):
            write.audit(
                "{} is {}.", entry, "checked in" if present else "no longer checked in", only=[entry], statistics=False
            )


def change_entry(*, actor: Actor, entry: Entry, based_on: str | None = None, **details: str | int | None) -> None:
    """Set any of `DETAILS`."""
    actor.require_staff()
    with writing(entry.event, actor) as write:
        entry = Entry.objects.get(pk=entry.pk)
        changed = {name: details[name] for name in DETAILS if name in details and details[name] != getattr(entry, name)}
        if changed:
            require_unchanged(based_on, {name: getattr(entry, name) for name in DETAILS})
        for name, value in changed.items():
            told = {"name": Spelling, "group": Typed}.get(name)
            new, old = (str(value), str(getattr(entry, name) or ""))
            write.audit(
                "{}: set {} to {}.",
                entry,
                name.replace("_", " "),
                told(new, about=entry) if told else new,
                old=told(old, about=entry) if told else old,
                only=[entry],
                statistics=False,
            )
        if "name" in changed:
            typed = _tidy(str(changed["name"]))
            changed["name"] = _unique_name(typed, _names_in(write.event, but=entry))
            if write.event.team_size == 1:
                entry.members.update(name=changed["name"])
            write.affects()
        Entry.objects.filter(pk=entry.pk).update(**changed)
        if "name" in changed:
            members_entered.send(Event, event=write.event, actor=actor, members=list(entry.members.all()))


def rename_member(*, actor: Actor, member: Member, name: str) -> None:
    """Correct one person's name. A team that is named after its members follows."""
    actor.require_staff()
    with writing(member.entry.event, actor) as write:
        member = Member.objects.select_related("entry").get(pk=member.pk)
        entry, name = member.entry, _tidy(name)
        if write.event.team_size == 1:
            change_entry(actor=actor, entry=entry, name=_unique_name(name, _names_in(write.event, but=entry)))
            return
        others = Member.objects.filter(entry__event=write.event).exclude(pk=member.pk).values_list("name", flat=True)
        if (name := _unique_name(name, {other.casefold() for other in others})) == member.name:
            return
        team = list(entry.members.all())
        # A name that was taken has a number, which the team's own name lacks.
        if _unnumbered(entry.name) == _unnumbered(" & ".join(each.name for each in team)):
            title = " & ".join(name if each == member else each.name for each in team)
            Entry.objects.filter(pk=entry.pk).update(name=_unique_name(title, _names_in(write.event, but=entry)))
        old, member.name = member.name, name
        member.save(update_fields=["name"])
        write.audit("Renamed a member of {}: {}.", entry, Spelling(name, about=member), old=Spelling(old, about=member))
        members_entered.send(Event, event=write.event, actor=actor, members=[member])


def _unnumbered(name: str) -> str:
    return re.sub(r" \(\d+\)", "", name)


def drop_entry(*, actor: Actor, entry: Entry) -> None:
    """Before round 1 the entry is removed. Later it keeps its results; in the cut it forfeits what is left."""
    if actor.entry_id != entry.pk:
        actor.require_staff()
    with writing(entry.event, actor) as write:
        _require_not_over(write.event)
        present = Entry.objects.filter(pk=entry.pk, status__in=[Status.ACTIVE, Status.WAITING])
        if not present.exists():
            return
        seeded = any(entry.pk in stage.seeds for stage in write.event.stages.all() if stage.is_cut)
        if write.event.status == Event.Status.SIGN_UP and not seeded and not entry.participations.exists():
            _remove(entry)
            # The seating chart is on everyone's page.
            write.audit("Removed {}.", entry, only=None if write.event.is_limited else [], statistics=False)
        else:
            present.update(status=Status.DROPPED)
            write.audit("Dropped {}.", entry, only=_with_its_tables(write.event, entry), statistics=False)
        write_scores.forfeit_leavers(write)
        fill_places(write)


def _remove(entry: Entry) -> None:
    """The audit trail still needs its names, and deleting an account must still find them."""
    RemovedMember.objects.bulk_create(
        RemovedMember(
            event_id=entry.event_id,
            user_id=member.user_id,
            member_id=member.pk,
            name=member.name,
            entry_id=entry.pk,
            entry_name=member.entry.name,
        )
        for member in Member.objects.filter(entry=entry).select_related("entry")
    )
    removing_entry.send(Event, entry=entry)
    Entry.objects.filter(pk=entry.pk).delete()


def readmit_entry(*, actor: Actor, entry: Entry) -> None:
    """Bring back somebody who is out, or admit somebody from the waiting list, even above the cap."""
    actor.require_staff()
    with writing(entry.event, actor) as write:
        entry = Entry.objects.get(pk=entry.pk)
        if entry.status == Status.DISQUALIFIED:
            actor.require_judge()
        else:
            _require_not_over(write.event)
        if entry.status == Status.ACTIVE:
            return
        stage = write.event.main_stage
        begun = stage.kind == Stage.Kind.ROUND_ROBIN and stage.rounds.published().exists()
        if begun and entry.pk not in stage.seeds:
            raise Refused("A round robin is scheduled from round 1. Take that round back to add a player.")
        write.audit("Admitted {}.", entry, old=entry.get_status_display(), only=_with_its_tables(write.event, entry))
        Entry.objects.filter(pk=entry.pk).update(status=Status.ACTIVE, checked_in=True, missed="nothing")
        if not entry.participations.exists():
            _fill_missed_rounds(write, [entry], entry.missed)


def fill_places(write: Write) -> None:
    """Before round 1, give any free places to those who have waited longest."""
    if write.event.status == Event.Status.SIGN_UP:
        for entry in write.event.entries.filter(status=Status.WAITING)[: _free_places(write.event)]:
            Entry.objects.filter(pk=entry.pk).update(status=Status.ACTIVE)
            write.audit("{} moved up from the waiting list.", entry, only=[entry], statistics=False)


def _require_not_over(event: Event) -> None:
    if event.status == Event.Status.FINISHED:
        raise Refused("The event is over, so who is in it no longer changes.")


def _free_places(event: Event) -> int | None:
    return None if event.cap is None else max(event.cap - event.entries.filter(status=Status.ACTIVE).count(), 0)


def _enter(write: Write, lines: Sequence[str], checked_in: bool) -> list[Entry]:
    event = write.event
    taken, free = _names_in(event), _free_places(event)
    people = {name.casefold() for name in Member.objects.filter(entry__event=event).values_list("name", flat=True)}
    entries, members = [], []
    for number, line in enumerate(lines):
        title, names = _team(line) if event.team_size > 1 else (_tidy(line), [_tidy(line)])
        status = Status.ACTIVE if free is None or number < free else Status.WAITING
        entries.append(Entry(event=event, name=_unique_name(title, taken), status=status, checked_in=checked_in))
        names = [_unique_name(name, people) for name in names]
        members += [Member(entry=entries[-1], name=name) for name in names]
    Entry.objects.bulk_create(entries)
    Member.objects.bulk_create(members)
    return entries


def _team(line: str) -> tuple[str, list[str]]:
    title, _, rest = line.rpartition(":")
    names = [_tidy(name) for name in re.split(r"[,&+/\t]", rest) if name.strip()]
    if len(names) != 2:
        raise Refused(f"“{line[:60]}” is not a team of two. Write “First, Second”, or “Team name: First, Second”.")
    return _tidy(title) if title.strip() else " & ".join(names), names


def _names_in(event: Event, but: Entry | None = None) -> set[str]:
    return {name.casefold() for pk, name in event.entries.values_list("pk", "name") if not but or pk != but.pk}


def _unique_name(name: str, taken: set[str]) -> str:
    """Two players may have the same name, and the pairings must still tell them apart."""
    label, number = name, 1
    while label.casefold() in taken:
        number += 1
        label = f"{name} ({number})"
    taken.add(label.casefold())
    return label


def _member_of(user: User, event: Event) -> Member | None:
    return Member.objects.filter(entry__event=event, user=user).first()


def _tidy(typed: str) -> str:
    name = " ".join(typed.replace("\0", "").split())
    if not name:
        raise Refused("A player needs a name.")
    if len(name) > NAME_LENGTH:
        raise Refused(f"“{name[:30]}…” is too long for a name: at most {NAME_LENGTH} characters, and one name a line.")
    return name
