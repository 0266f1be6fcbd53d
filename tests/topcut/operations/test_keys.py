from unittest.mock import Mock

import pytest
from django.core.exceptions import ImproperlyConfigured

from topcut.operations import keys


@pytest.fixture
def start(db, settings, monkeypatch):
    monkeypatch.setattr(keys, "connection", Mock(vendor="postgresql"))

    def start_with(key, *, generated):
        settings.SECRET_KEY = key
        monkeypatch.setenv("TOPCUT_SECRET_KEY", "" if generated else key)
        keys.require_the_sites_key()

    return start_with


def test_the_first_machine_needs_no_key_and_the_second_is_told_to_use_the_same(start):
    start("first", generated=True)
    with pytest.raises(ImproperlyConfigured, match="Set TOPCUT_SECRET_KEY"):
        start("second", generated=True)
    start("first", generated=False)
    start("first", generated=True)


def test_the_owner_can_change_the_key(start, caplog):
    start("old", generated=True)
    start("new", generated=False)
    assert "Every machine needs the same one" in caplog.text
    with pytest.raises(ImproperlyConfigured):
        start("old", generated=True)
