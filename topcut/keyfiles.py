"""Secrets that are generated at first start and kept in the data folder."""

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def kept_secret(path: Path, generate: Callable[[], str]) -> str:
    """The secret in `path`, first generated into a file that only its owner can read if there is none."""
    with suppress(FileNotFoundError):
        if secret := path.read_text(encoding="utf-8").strip():
            return secret
        path.unlink()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(generate() + "\n")
            file.flush()
            os.fsync(file.fileno())
        # Of two processes that start together, only one can make the link, and both then read that one's secret.
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:
        # A memory stick's file system has no links.
        draft.replace(path) if draft.stat().st_size else draft.unlink()
    finally:
        draft.unlink(missing_ok=True)
    return path.read_text(encoding="utf-8").strip()
