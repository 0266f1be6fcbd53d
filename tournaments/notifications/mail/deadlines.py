"""Which e-mails an event's deadlines call for: a reminder before each, and word of one that has changed."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.events.models import Event, Match, Participant
from tournaments.notifications.messages import reminder_time
from tournaments.notifications.models import USUAL_REMINDER_HOURS, NoticeProgress, OutgoingEmail, Webhook

Kind = OutgoingEmail.Kind


class Deadlines:
    """The deadlines of the matches that do not count yet, beside those that were last seen."""

    def __init__(self, event: Event) -> None:
        self.event = event
        published = Match.objects.filter(round__event=event, round__published__isnull=False)
        self.matches = published.exclude(status=Match.Status.CONFIRMED).select_related("round").in_bulk()
        self.present = {str(pk): match.due.isoformat() if match.due else "" for pk, match in self.matches.items()}
        self.seen = NoticeProgress.objects.filter(event=event).values_list("deadlines", flat=True).first() or {}
        hours = Webhook.objects.filter(event=event).values_list("reminder_hours", flat=True).first()
        self.hours = hours or USUAL_REMINDER_HOURS
        self.next_reminder: datetime | None = None

    def emails(self, readers: QuerySet[Participant]) -> list[OutgoingEmail]:
        """Unsaved, and with those that were written before."""
        now, emails = timezone.now(), []
        for pk, user in readers.values_list("match", "entry__members__user"):
            if (match := self.matches.get(pk)) is None:
                continue
            due = self.present[str(pk)]
            if changed := self.seen.get(str(pk), due) != due:
                emails.append(OutgoingEmail(kind=Kind.DEADLINE, match_id=pk, user_id=user, key=str(self.event.version)))
            if not (match.round.published and match.due and match.due > now):
                continue
            if (when := reminder_time(match.round.published, match.due, self.hours)) > now:
                self.next_reminder = min(when, self.next_reminder or when)
            else:
                # Word of a change is reminder enough. The row keeps one from being written later.
                status = OutgoingEmail.Status.WITHDRAWN if changed else OutgoingEmail.Status.WAITING
                emails.append(OutgoingEmail(kind=Kind.REMINDER, match_id=pk, user_id=user, key=due, status=status))
        return emails

    def remember(self) -> None:
        """Call this once the e-mails are stored."""
        if self.present != self.seen:
            kept = {"deadlines": self.present}
            NoticeProgress.objects.update_or_create(
                event=self.event, defaults=kept, create_defaults={"version": 0, **kept}
            )
