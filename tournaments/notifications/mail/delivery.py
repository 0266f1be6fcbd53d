"""Handing the outbox's e-mails to the mail server."""

import logging
import smtplib
import time
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.db.models import F, QuerySet

from tournaments.notifications.mail.outbox import Draft, write_email
from tournaments.notifications.models import OutgoingEmail

logger = logging.getLogger(__name__)

Status = OutgoingEmail.Status

TURN_SECONDS = 10
# Mail servers close a connection that has carried many messages.
MOST_IN_A_TURN = 50


def due_emails() -> QuerySet[OutgoingEmail]:
    """Somebody who waits for a link goes before a large round's pairings."""
    return OutgoingEmail.objects.filter(OutgoingEmail.due()).order_by(F("event").asc(nulls_first=True), "pk")


def send_emails() -> bool:
    """Send what is due, for one turn. True if the turn ended with more to send."""
    ends, server = time.monotonic() + TURN_SECONDS, get_connection()
    try:
        for _ in range(MOST_IN_A_TURN):
            email = due_emails().select_related("user", "match__round__event").first()
            if email is None or (email.claim() and not _send(server, email)):
                return False
            if time.monotonic() > ends:
                break
    finally:
        _hang_up(server)
    return True


def _send(server: BaseEmailBackend, email: OutgoingEmail) -> bool:
    """False if the mail server takes no e-mail at all."""
    if email.is_too_old:
        email.settle(Status.FAILED, f"Given up after a day. {email.remark}"[:200].strip())
    elif (draft := write_email(email)) is None:
        email.settle(Status.WITHDRAWN, "It was no longer needed.")
    else:
        try:
            server.open()
            _hand_over(server, email, draft)
        except OSError as fault:
            _server_failed(email, fault)
            return False
    return True


def _hand_over(server: BaseEmailBackend, email: OutgoingEmail, draft: Draft) -> None:
    """Deals with the faults that may be this e-mail's own, so that it holds up no other."""
    try:
        server.send_messages([_message(email, draft)])
    except smtplib.SMTPRecipientsRefused as refusal:
        _refused(server, email, next(iter(refusal.recipients.values()))[0])
    except smtplib.SMTPDataError as refusal:
        _refused(server, email, refusal.smtp_code)
    except smtplib.SMTPServerDisconnected:
        _hang_up(server)
        logger.warning("The mail server broke off an e-mail for the account %s.", email.user_id)
        email.postpone("The mail server broke off.")
    except ValueError:
        email.settle(Status.FAILED, "The address cannot be written in an e-mail.")
    else:
        email.settle(Status.SENT)


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()


class _Message(EmailMessage):
    def message(self, **options: Any) -> Any:
        """Django 6 passes a policy that encodes a header of over 78 characters, which spoils `List-Unsubscribe`."""
        if policy := options.get("policy"):
            options["policy"] = policy.clone(max_line_length=998)
        return super().message(**options)


def _message(email: OutgoingEmail, draft: Draft) -> EmailMessage:
    # An e-mail that is sent again after a crash has the same id, by which most mail programs show it once.
    identity = f"<{email.pk}.{email.created:%Y%m%d%H%M%S%f}@{urlsplit(settings.SITE_URL).hostname}>"
    headers = {"Message-ID": identity, "Auto-Submitted": "auto-generated"}
    if draft.stop_link:
        headers |= {"List-Unsubscribe": f"<{draft.stop_link}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return _Message(draft.subject, draft.body, to=[draft.address], headers=headers)


def _refused(server: BaseEmailBackend, email: OutgoingEmail, code: int) -> None:
    """The server's own words may repeat the address, which the organizer is not to see."""
    remark = f"The mail server refused it ({code})."
    logger.warning("An e-mail for the account %s was not sent. %s", email.user_id, remark)
    if code >= 500:
        email.settle(Status.FAILED, remark)
    else:
        # With some of these, such as 421, the server has closed the connection.
        _hang_up(server)
        email.postpone(remark)


def _server_failed(email: OutgoingEmail, fault: OSError) -> None:
    """The other e-mails wait too, rather than each for its own timeout."""
    logger.warning("The mail server took no e-mail, and will be tried again: %s: %s", type(fault).__name__, fault)
    remark = f"The mail server takes no e-mail ({type(fault).__name__}). The site's log says more."
    until = email.postpone(remark)
    OutgoingEmail.objects.filter(OutgoingEmail.due()).update(next_try=until, remark=remark)
