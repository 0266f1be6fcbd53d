import os

import pytest

from tests.reference import ABSENT, SHARED


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(ABSENT)
    return SHARED


@pytest.fixture
def inline_jobs(transactional_db, monkeypatch):
    """Run each woken task in this process as soon as its transaction commits. A task's exception fails the test."""
    monkeypatch.setattr("tournaments.jobs._send", lambda task, args: task(*args))
