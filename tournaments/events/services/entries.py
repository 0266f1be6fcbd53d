"""Adding players, registering their decks, and dropping them."""

from collections.abc import Sequence

from django.core.exceptions import PermissionDenied

from tournaments.accounts.models import User
from tournaments.cards.decklists import as_text, store_decklist
from tournaments.cards.games import read_deck
from tournaments.events.access import Actor
from tournaments.events.decks import registration_of
from tournaments.events.models import Entry, Event, Match, Member, Registration
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.events.services.review import review_logs
from tournaments.events.services.writing import Refused, writing


def add_players(*, actor: Actor, event: Event, names: Sequence[str]) -> list[Entry]:
    """Walk-ins, with no accounts. Two players may have the same name."""
    actor.require_staff()
    names = [_tidy_name(name) for name in names]
    with writing(event, actor) as write:
        if write.event.status == Event.Status.FINISHED:
            raise Refused("The event is over.")
        entries = Entry.objects.bulk_create(Entry(event=event, name=name) for name in names)
        Member.objects.bulk_create(Member(entry=entry, name=entry.name) for entry in entries)
        write.audit(f"Added {', '.join(names)}.")
    return entries


def join_event(*, actor: Actor, event: Event, name: str) -> Member:
    if actor.user is None or not actor.may_view(event):
        raise PermissionDenied("Sign in to join an event.")
    name = _tidy_name(name)
    with writing(event, actor) as write:
        if member := _member_of(actor.user, event):
            return member
        if write.event.status != Event.Status.SIGN_UP:
            raise Refused("Sign-up has closed. Ask the organizer for a late entry.")
        write.audit(f"{name} signed up.")
        return Member.objects.create(entry=Entry.objects.create(event=event, name=name), name=name, user=actor.user)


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
        member.save(update_fields=["user"])
        write.audit(f"Claimed the entry of {member.name}.", statistics=True)


def drop_entry(*, actor: Actor, entry: Entry) -> None:
    """Before round 1 the entry is removed. Later it stays in the standings and is no longer paired."""
    if actor.entry_id != entry.pk:
        actor.require_staff()
    with writing(entry.event, actor) as write:
        active = Entry.objects.filter(pk=entry.pk, status=Entry.Status.ACTIVE)
        if not active.exists():
            return
        if write.event.status == Event.Status.SIGN_UP and not entry.participations.exists():
            active.delete()
            write.audit(f"Removed {entry.name}.")
        else:
            active.update(status=Entry.Status.DROPPED)
            write.audit(f"Dropped {entry.name}.")


def readmit_entry(*, actor: Actor, entry: Entry) -> None:
    actor.require_staff()
    with writing(entry.event, actor) as write:
        if Entry.objects.filter(pk=entry.pk, status=Entry.Status.DROPPED).update(status=Entry.Status.ACTIVE):
            write.audit(f"Readmitted {entry.name}.")


def may_register_deck(actor: Actor, event: Event, member: Member, side: str = "") -> bool:
    """Staff always may. A player may until round 1 starts, and after that only to hand in a missing list."""
    if actor.is_staff:
        return True
    if actor.member != member or event.decklists == Event.Decklists.OFF or event.status == Event.Status.FINISHED:
        return False
    registration = registration_of(member, side)
    return event.status == Event.Status.SIGN_UP or registration is None or registration.decklist is None


def register_deck(*, actor: Actor, member: Member, text: str, side: str = "") -> list[str]:
    """Check a list against the event's format and register it. Returns the warnings; any problem refuses it."""
    event = member.entry.event
    if actor.member != member:
        actor.require_staff()
    report = read_deck(event.game, event.format, event.options, text)
    if report.problems:
        raise Refused(*report.problems)
    with writing(event, actor) as write:
        member = Member.objects.get(pk=member.pk)
        old = registration_of(member, side)
        if old and old.decklist and old.decklist.text == text:
            return list(report.warnings)
        if not may_register_deck(actor, write.event, member, side):
            raise Refused("Decklists are locked. Ask a judge to change yours.")
        decklist = store_decklist(event.game, report.deck, text)
        Registration.objects.update_or_create(
            member=member, side=side, from_round=1, defaults={"decklist": decklist, "archetype": decklist.archetype}
        )
        was = as_text(old.decklist) if old and old.decklist else ""
        write.audit(f"Registered a deck for {member.name}.", old=was, statistics=True)
        for match in Match.objects.filter(participants__entry=member.entry_id, uploads__isnull=False).distinct():
            review_logs(match)
    return list(report.warnings)


def _member_of(user: User, event: Event) -> Member | None:
    return Member.objects.filter(entry__event=event, user=user).first()


def _tidy_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not name:
        raise Refused("A player needs a name.")
    if len(name) > NAME_LENGTH:
        raise Refused(f"“{name[:30]}…” is too long for a name: at most {NAME_LENGTH} characters, and one name a line.")
    return name
