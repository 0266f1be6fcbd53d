"""Writing a file that appears whole or not at all, and that only its owner can read."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    draft = path.with_name(f".topcut-{secrets.token_hex(8)}.draft")
    try:
        nameless = _nameless_file(path.parent)
        with nameless or open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
            if nameless:
                # Python follows the link only when it is given a folder's descriptor, which a whole path then ignores.
                os.link(f"/proc/self/fd/{file.fileno()}", draft, src_dir_fd=file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    # The new name must outlast a power cut too. Windows and some file systems cannot be asked.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _nameless_file(folder: Path) -> IO[bytes] | None:
    """Where the system has such files, not even `kill -9` leaves a part behind."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o600), "wb")
    return None
