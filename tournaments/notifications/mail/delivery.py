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

from tournaments.notifications.mail.outbox import Draft, write_letter
from tournaments.notifications.models import Letter

logger = logging.getLogger(__name__)

Status = Letter.Status

TURN_SECONDS = 10
# Mail servers close a connection that has carried many messages.
MOST_IN_A_TURN = 50


def due_letters() -> QuerySet[Letter]:
    """Somebody who waits for a link goes before a large round's pairings."""
    return Letter.objects.filter(Letter.due()).order_by(F("event").asc(nulls_first=True), "pk")


def send_letters() -> bool:
    """Send what is due, for one turn. True if the turn ended with more to send."""
    ends, server = time.monotonic() + TURN_SECONDS, get_connection()
    try:
        for _ in range(MOST_IN_A_TURN):
            letter = due_letters().select_related("user", "match__round__event").first()
            if letter is None or (letter.claim() and not _send(server, letter)):
                return False
            if time.monotonic() > ends:
                break
    finally:
        _hang_up(server)
    return True


def _send(server: BaseEmailBackend, letter: Letter) -> bool:
    """False if the mail server takes no letter at all."""
    if letter.is_too_old:
        letter.settle(Status.FAILED, f"Given up after a day. {letter.remark}"[:200].strip())
    elif (draft := write_letter(letter)) is None:
        letter.settle(Status.WITHDRAWN, "It was no longer needed.")
    else:
        try:
            server.open()
            _hand_over(server, letter, draft)
        except OSError as fault:
            _server_failed(letter, fault)
            return False
    return True


def _hand_over(server: BaseEmailBackend, letter: Letter, draft: Draft) -> None:
    """Deals with the faults that may be this letter's own, so that it holds up no other."""
    try:
        server.send_messages([_message(letter, draft)])
    except smtplib.SMTPRecipientsRefused as refusal:
        _refused(server, letter, next(iter(refusal.recipients.values()))[0])
    except smtplib.SMTPDataError as refusal:
        _refused(server, letter, refusal.smtp_code)
    except smtplib.SMTPServerDisconnected:
        _hang_up(server)
        logger.warning("The mail server broke off an e-mail for the account %s.", letter.user_id)
        letter.postpone("The mail server broke off.")
    except ValueError:
        letter.settle(Status.FAILED, "The address cannot be written in an e-mail.")
    else:
        letter.settle(Status.SENT)


def _hang_up(server: BaseEmailBackend) -> None:
    with suppress(OSError):
        server.close()


class _Message(EmailMessage):
    def message(self, **options: Any) -> Any:
        """Django 6 passes a policy that encodes a header of over 78 characters, which spoils `List-Unsubscribe`."""
        if policy := options.get("policy"):
            options["policy"] = policy.clone(max_line_length=998)
        return super().message(**options)


def _message(letter: Letter, draft: Draft) -> EmailMessage:
    # A letter that is sent again after a crash has the same id, by which most mail programs show it once.
    identity = f"<{letter.pk}.{letter.created:%Y%m%d%H%M%S%f}@{urlsplit(settings.SITE_URL).hostname}>"
    headers = {"Message-ID": identity, "Auto-Submitted": "auto-generated"}
    if draft.stop_link:
        headers |= {"List-Unsubscribe": f"<{draft.stop_link}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return _Message(draft.subject, draft.body, to=[draft.address], headers=headers)


def _refused(server: BaseEmailBackend, letter: Letter, code: int) -> None:
    """The server's own words may repeat the address, which the organizer is not to see."""
    remark = f"The mail server refused it ({code})."
    logger.warning("An e-mail for the account %s was not sent. %s", letter.user_id, remark)
    if code >= 500:
        letter.settle(Status.FAILED, remark)
    else:
        # With some of these, such as 421, the server has closed the connection.
        _hang_up(server)
        letter.postpone(remark)


def _server_failed(letter: Letter, fault: OSError) -> None:
    """The other letters wait too, rather than each for its own timeout."""
    logger.warning("The mail server took no e-mail, and will be tried again: %s: %s", type(fault).__name__, fault)
    remark = f"The mail server takes no e-mail ({type(fault).__name__}). The site's log says more."
    until = letter.postpone(remark)
    Letter.objects.filter(Letter.due()).update(next_try=until, remark=remark)
