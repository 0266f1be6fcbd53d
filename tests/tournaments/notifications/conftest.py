from datetime import datetime, timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from tests.tournaments.notifications.mocks import MockDiscord, MockMail
from topcut.outgoing import email_settings
from tournaments.jobs.sweeps import all_tasks

SITE = "http://events.test"


@pytest.fixture
def discord(settings):
    mock = MockDiscord()
    settings.WEBHOOK_ORIGINS, settings.SITE_URL = [mock.origin], SITE
    yield mock
    mock.stop()
    assert mock.breaches == mock.pinged == []


@pytest.fixture
def mail(settings):
    mock = MockMail()
    settings.SENDS_EMAIL, settings.SITE_URL = True, SITE
    for name, value in email_settings(f"smtp://127.0.0.1:{mock.port}", "", SITE).items():
        setattr(settings, name, value)
    cache.clear()
    yield mock
    mock.stop()


@pytest.fixture
def work(db):
    """Do all the sending that a sweep would find, with no message from the broker."""

    def until_idle():
        for _ in range(20):
            due = [(task, args) for task in all_tasks() if task.queue == "send" for args in task.pending()]
            if not due:
                return
            for task, args in due:
                task(*args)
        pytest.fail(f"the work never ends: {due}")

    return until_idle


@pytest.fixture
def later(monkeypatch):
    """Move the site's clock on. Otherwise it all but stands still, so that a slow machine ends no wait early."""
    clock = [timezone.now()]

    def move(**span):
        clock[0] += timedelta(**span)

    class Stopped(datetime):
        @staticmethod
        def now(tz):
            move(microseconds=10)
            return clock[0]

    # Not `timezone.now` itself, which the models' defaults have taken hold of.
    monkeypatch.setattr(timezone, "datetime", Stopped)
    return move
