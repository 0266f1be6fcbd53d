"""Why a service said no. Every app raises these, and pages, the API and the commands each show them in one place.

Somebody who may not do a thing at all gets Django's `PermissionDenied` instead.
"""


class Refused(Exception):
    """A request that cannot be met, and changed nothing. Each argument is a sentence for the person who made it."""

    def __str__(self) -> str:
        return " ".join(self.args)


class Stale(Refused):
    """Somebody else changed the thing after the person who asks last saw it."""


class Unconfirmed(Refused):
    """The request would break something. Each argument says what; it goes through when made again as confirmed."""
