"""Telling a fault of the machine, which passes, from a fault of the work at hand, which does not."""

import errno
import sqlite3
from collections.abc import Iterator

import django.db

_FULL = {errno.ENOSPC, errno.EFBIG, errno.EDQUOT}
_UNUSABLE = {errno.EROFS, errno.EIO, errno.EMFILE, errno.ENFILE}
_SQLITE_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL}
_SQLITE = {*_SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN}
# A lost connection, a read-only standby, a deadlock, a lack of resources, a lock not had, a shutdown, a failing disk.
_POSTGRESQL = ("08", "25006", "40", "53", "55P03", "57", "58")
# A deadlock, a lock not had, too many connections.
_POSTGRESQL_BUSY = ("40", "55P03", "53300")


class Busy(django.db.OperationalError):
    """A writer was turned away without waiting for the lock."""


def is_outage(fault: BaseException) -> bool:
    """Whether the database is down, locked or full, or the disk cannot be written."""
    return any(map(_is_outage, _causes(fault)))


def is_busy(fault: BaseException) -> bool:
    """Whether the outage is only that other writers held the database for too long."""
    return any(
        isinstance(each, Busy)
        or getattr(each, "sqlite_errorcode", 0) & 0xFF in _SQLITE_BUSY
        or (getattr(each, "sqlstate", None) or "").startswith(_POSTGRESQL_BUSY)
        for each in _causes(fault)
    )


def _causes(fault: BaseException | None) -> Iterator[BaseException]:
    while fault is not None:
        yield fault
        fault = fault.__cause__


def _is_outage(fault: BaseException) -> bool:
    if isinstance(fault, OSError):
        return fault.errno in _FULL | _UNUSABLE
    if not isinstance(fault, django.db.Error):
        return False
    if code := getattr(fault.__cause__, "sqlite_errorcode", None):
        return code & 0xFF in _SQLITE
    if state := getattr(fault.__cause__, "sqlstate", None):
        # A server that cannot write its log stops altogether, under any code.
        severity = getattr(getattr(fault.__cause__, "diag", None), "severity_nonlocalized", None)
        return bool(state.startswith(_POSTGRESQL)) or severity in ("FATAL", "PANIC")
    # With no code, no server answered.
    return isinstance(fault, django.db.OperationalError | django.db.InterfaceError)
