import os

import pytest

from tests.reference import ABSENT, SHARED


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(ABSENT)
    return SHARED
