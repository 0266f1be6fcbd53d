"""What the `topcut` commands share."""

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command


class UnreadableInput(CommandError):
    """Input that cannot be read: exit status 2. A plain CommandError is a "no": exit status 1."""

    def __init__(self, message: str) -> None:
        super().__init__(message, returncode=2)


class TopcutCommand(BaseCommand):
    """A command of ours. It stores nothing unless it calls `open_site`."""

    requires_system_checks = ()


def open_site() -> None:
    """Create the data folder and migrate the database, if either is needed."""
    settings.DATA_FOLDER.mkdir(mode=0o700, parents=True, exist_ok=True)
    call_command("migrate", verbosity=0, skip_checks=True)
