"""The manual lists what the code has."""

import re

import pytest

from tests.docs import lists
from tests.serving import CHECKOUT


@pytest.mark.parametrize("page", lists.pages(), ids=lambda page: page.name)
def test_no_list_is_stale(page):
    assert page.read_text("utf-8") == lists.rewritten(page), "Run `python -m tests.docs.lists`."


def test_each_list_has_one_place():
    places = [name for page in lists.pages() for _, name, _ in lists.PLACE.findall(page.read_text("utf-8"))]
    assert sorted(places) == sorted(lists.LISTS)


def test_every_argument_of_a_command_is_explained():
    assert re.findall(r"\| `(.+?)` \|  \|", lists.site_commands() + lists.engine_commands()) == []


def test_the_manual_has_the_environment_variables_that_the_settings_read_and_no_others():
    source = (CHECKOUT / "topcut/settings.py").read_text("utf-8")
    read = set(re.findall(r'\b(?:_text|_items|env[.\w]*|getenv|environ[.\w]*)[(\[]"([A-Z_]+)"', source))
    assert "DATABASE_URL" in read
    assert set(re.findall(r"`([A-Z]+_[A-Z_]+)`", (lists.REFERENCE / "settings.md").read_text("utf-8"))) == read
