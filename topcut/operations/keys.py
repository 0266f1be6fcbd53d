"""Machines that share a database must share the secret key, or each signs the others' people out."""

import logging
import os

from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, connection
from django.utils.crypto import salted_hmac

from tournaments.jobs.models import KeyFingerprint

logger = logging.getLogger(__name__)


def require_the_sites_key() -> None:
    """Refuse to start with a generated key that is not the one in use. A key that the owner has set always holds."""
    if connection.vendor == "sqlite":
        return
    digest = salted_hmac("key print", "", algorithm="sha256").hexdigest()
    try:
        in_use, _ = KeyFingerprint.objects.get_or_create(pk=1, defaults={"digest": digest})
        if in_use.digest == digest:
            return
        if not os.environ.get("TOPCUT_SECRET_KEY"):
            raise ImproperlyConfigured(
                "This database is used with another secret key than this machine has generated. Set TOPCUT_SECRET_KEY "
                "to one value on every machine: the file secret-key in the first machine's data folder, or any new "
                "one, which signs everybody out once."
            )
        logger.warning("TOPCUT_SECRET_KEY is not the key that was last in use. Every machine needs the same one.")
        KeyFingerprint.objects.update(digest=digest)
    except DatabaseError as fault:
        # A process may well start before its database does, and must be there when it comes up.
        logger.warning("Could not compare this machine's secret key with the others': %s", fault)
    finally:
        connection.close()
