"""Which e-mails an event calls for, and what each e-mail says."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q, QuerySet
from django.template.loader import render_to_string
from django.utils import timezone

from tournaments.accounts.emails import password_path, signed_path
from tournaments.events.models import Entry, Event, Match, Participant
from tournaments.events.queries.matches.scoresheet import describe
from tournaments.events.services.base import locked
from tournaments.jobs.pacing import batches
from tournaments.notifications.formatting import PlainText
from tournaments.notifications.mail.deadlines import Deadlines
from tournaments.notifications.messages import latest_round
from tournaments.notifications.models import OutgoingEmail

Kind = OutgoingEmail.Kind

# Older than this, a report or the pairing of a round with no deadline is no news.
FRESH = timedelta(hours=12)
# At a table, the opponent most often confirms at once.
TIME_TO_CONFIRM = timedelta(minutes=1)
# Few enough that a result hardly waits for the lock.
BATCH = 100
# The account's setting that turns each kind of e-mail off.
CHOICES: dict[str, str] = {
    Kind.PAIRING: "mail_pairings",
    Kind.REPORT: "mail_reports",
    Kind.REMINDER: "mail_deadlines",
    Kind.DEADLINE: "mail_deadlines",
}


@dataclass(frozen=True)
class Draft:
    address: str
    subject: str
    body: str
    stop_link: str = ""


def prepare_emails(event: Event) -> datetime | None:
    """Put the event's news in the outbox, and return when the next reminder is due."""
    round, now = latest_round(event), timezone.now()
    if round is None or round.published is None or event.status != Event.Status.RUNNING:
        return None
    lines = Participant.objects.filter(match__round__event=event)
    deadlines = Deadlines(event)
    wanted = deadlines.emails(lines.filter(_to_hear(Kind.REMINDER)))
    if round.published > now - FRESH or (round.deadline and round.deadline > now):
        paired = lines.filter(_to_hear(Kind.PAIRING), match__round=round)
        for match, user in paired.values_list("match", "entry__members__user"):
            wanted.append(OutgoingEmail(kind=Kind.PAIRING, match_id=match, user_id=user, key=str(round.number)))
    reports = lines.filter(_to_hear(Kind.REPORT), match__reported__gt=now - FRESH)
    fields = ("match", "entry__members__user", "entry", "match__reporter", "match__reported")
    for match, user, entry, reporter, when in reports.values_list(*fields):
        if entry != reporter:
            due = now if round.deadline else when + TIME_TO_CONFIRM
            wanted.append(
                OutgoingEmail(kind=Kind.REPORT, match_id=match, user_id=user, key=when.isoformat(), next_try=due)
            )
    known = set(event.outgoing_emails.values_list("kind", "match", "user", "key")) if wanted else set()
    new = [each for each in wanted if (each.kind, each.match_id, each.user_id, each.key) not in known]
    for batch in batches(new, BATCH):
        _store(event, batch)
    deadlines.remember()
    return deadlines.next_reminder


def _store(event: Event, emails: list[OutgoingEmail]) -> None:
    """Under the event's lock, so that a round that is being taken back neither gains an e-mail nor trips over one."""
    for email in emails:
        email.event = event
    named = [each.match_id for each in emails if each.match_id]
    with locked(event):
        matches = set(Match.objects.filter(pk__in=named).values_list("pk", flat=True))
        OutgoingEmail.objects.bulk_create([each for each in emails if each.match_id in matches], ignore_conflicts=True)


def _to_hear(kind: str, **user: int) -> Q:
    """Of a match's participants, those with a member who should have this kind of e-mail now."""
    wanted = {"is_active": True, "email__gt": "", CHOICES[kind]: True, **user}
    reader = Q(**{f"entry__members__user__{name}": value for name, value in wanted.items()})
    reader &= Q(match__round__event__status=Event.Status.RUNNING)
    if kind == Kind.REPORT:
        return reader & Q(match__status=Match.Status.REPORTED, match__round__event__self_reporting=True)
    to_play = Q(match__status=Match.Status.OPEN)
    if kind == Kind.PAIRING:
        to_play |= Q(match__table=None, wins__gt=0)
    return reader & to_play & Q(entry__status=Entry.Status.ACTIVE)


def write_email(email: OutgoingEmail) -> Draft | None:
    """None if it is no longer true, or no longer wanted."""
    user = email.user
    if email.kind == Kind.CONFIRMATION and user.unconfirmed_email == email.key:
        link = settings.SITE_URL + signed_path(user, "confirm_address")
        return Draft(email.key, "Confirm your address for Topcut", _body(email, link=link))
    if email.kind == Kind.PASSWORD and user.email == email.key and user.is_active:
        link = settings.SITE_URL + password_path(user)
        return Draft(email.key, "Choose a new password for Topcut", _body(email, link=link))
    return _about_match(email, email.match) if email.match else None


def _about_match(email: OutgoingEmail, match: Match) -> Draft | None:
    mine = match.participants.filter(_to_hear(email.kind, pk=email.user_id)).first()
    if mine is None or _is_outdated(email, match):
        return None
    round, lines = match.round, list(match.participants.select_related("entry"))
    style = PlainText(round.event, settings.SITE_URL, email.user.time_zone)
    event, stop_link = style.text(round.event.name), settings.SITE_URL + signed_path(email.user, "unsubscribe")
    facts: dict[str, Any] = {"event": event, "match": match, "link": style.link("match", match.pk)}
    if email.kind == Kind.REPORT:
        subject = f"{round}: a result waits for you"
        reporter = next((line.entry.name for line in lines if line.entry_id == match.reporter_id), "Your opponent")
        facts |= {"reporter": style.text(reporter), "result": style.text(describe(lines, mine.entry_id))}
        if match.reported and round.event.confirm_after is not None:
            facts["counts_at"] = style.time(match.reported + timedelta(minutes=round.event.confirm_after))
    else:
        opponents = ", ".join(style.text(line.entry.name) for line in lines if line != mine)
        subject = f"{round}: you play {opponents}" if opponents else f"{round}: you have a bye"
        if email.kind == Kind.REMINDER:
            subject = f"{round}: your match is due soon"
        elif email.kind == Kind.DEADLINE:
            subject = f"{round}: your deadline has changed"
        facts |= {"opponents": opponents, "side": mine.side, "due": match.due and style.time(match.due)}
        facts["replaces"] = _earlier(email).exists()
    return Draft(email.user.email, f"{subject} · {event}", _body(email, stop_link=stop_link, **facts), stop_link)


def _is_outdated(email: OutgoingEmail, match: Match) -> bool:
    if email.kind == Kind.REPORT:
        return not (match.reported and match.reported.isoformat() == email.key)
    if email.kind == Kind.REMINDER:
        return not (match.due and match.due.isoformat() == email.key and match.due > timezone.now())
    # Of several changes that wait, the last tells the present deadline.
    newer = email.user.outgoing_emails.filter(kind=Kind.DEADLINE, match=match, pk__gt=email.pk)
    return email.kind == Kind.DEADLINE and newer.exists()


def _earlier(email: OutgoingEmail) -> QuerySet[OutgoingEmail]:
    same = {"event": email.event_id, "kind": email.kind, "key": email.key}
    return email.user.outgoing_emails.filter(status=OutgoingEmail.Status.SENT, **same)


def _body(email: OutgoingEmail, **facts: Any) -> str:
    context = {"username": email.user.get_username(), "site": settings.SITE_URL, **facts}
    return render_to_string(f"notifications/emails/{email.kind}.txt", context).strip() + "\n"
