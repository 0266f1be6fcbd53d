"""The folder that holds a site's own files."""

import tempfile
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError


def open_data_folder() -> Path:
    """Create the data folder, for its owner's eyes only, and check that it can be written."""
    folder: Path = settings.DATA_FOLDER
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as fault:
        reason = "It is a file" if isinstance(fault, FileExistsError) else fault.strerror
        raise CommandError(
            f"Cannot write to the data folder {folder}: {reason}. Set TOPCUT_DATA to a folder that you can write to.",
            returncode=2,
        ) from None
    return folder
