"""Real cards, decks and events, which are read in place from a folder beside the checkout."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"
ABSENT = f"the reference folder {SHARED} is absent"

# In CI the folder must be there, so a missing one fails instead of skipping.
needs_shared = pytest.mark.skipif(not SHARED.is_dir() and not os.environ.get("CI"), reason=ABSENT)
