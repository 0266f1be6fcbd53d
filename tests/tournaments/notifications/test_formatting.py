"""Names stay text."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournaments.notifications.mocks import MENTION
from tests.tournaments.notifications.test_news import hooked
from tournaments.events.models import Event
from tournaments.notifications.formatting import GAP, Discord, PlainText, length, one_line

NAMES = [
    "@everyone",
    "@here",
    "<@123>",
    "<@&45> <#6> <t:1:R> </x:7> :smile:",
    "**bold** __under__ ~~gone~~ ||spoiler|| ```code",
    "[prize](https://prize.invalid/a)",
    "discord.gg/invite",
    "ends in \\",
]
LIVE = re.compile(r"@\w|<[@#t/:]|:\w+:|prize\.invalid|https://prize|discord\.gg")
EVENT = Event(name="Friday", slug="friday", time_zone="America/New_York")

names = st.lists(st.sampled_from([*"@<>#:./\\*_~`|[]() \n-aé1🃏\u202e", "everyone", "https://"]), max_size=30).map(
    "".join
)


def unescaped_marks(text):
    return set(re.sub(r"\\.", "", text)) & set("\\*_~`|<>[]#")


def test_awkward_names_ping_nobody_in_the_webhook_or_in_copied_text(discord, work):
    floor = hooked(discord, players=0)
    floor.set(name="@everyone **Cup")
    floor.add(*NAMES)
    floor.play_round()
    work()
    desk = floor.client(floor.staff)
    copied = [
        part
        for query in ("", "?for=text")
        for message in desk.get(floor.url(f"messages/{query}")).context["found"]
        for part in message.parts
    ]
    assert (len(discord.posted), len(copied)) == (2, 4)
    for text in discord.posted + copied:
        assert f"@{GAP}everyone" in text
        assert not LIVE.search(text)
    for text in discord.posted:
        assert not unescaped_marks("\n".join(text.splitlines()[1:-1]))


@settings(derandomize=True, deadline=None)
@given(names)
def test_discord_shows_a_name_as_it_was_typed(name):
    written = Discord(EVENT, "").text(name)
    assert re.sub(r"\\(.)", r"\1", written).replace(GAP, "") == one_line(name)
    assert not unescaped_marks(written)
    assert not MENTION.search(written.replace("\\", ""))
    assert not re.search("://|[\n\u202e]", written)


@settings(derandomize=True, deadline=None)
@given(names)
def test_plain_text_has_no_mark_that_a_chat_obeys(name):
    written = PlainText(EVENT, "").text(name)
    assert not re.search(r"[*~`|\[\]\\\n]|[@<#][^\s\u200b]|://|\b_|_\b", written)


@pytest.mark.parametrize("name", ["Ana María O'Neil-Ruiz", "cool_guy_99", "J. R. Smith (2)", "山田 太郎"])
def test_plain_text_leaves_an_ordinary_name_alone(name):
    assert PlainText(EVENT, "").text(name) == name


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["a", "🃏", "\\*"]), st.integers(1, 1500)), max_size=8), st.integers(1, 400))
def test_parts_fit_and_lose_nothing(runs, heading):
    lines = [unit * count for unit, count in runs]
    parts = Discord(EVENT, "").parts("h" * heading, lines)
    assert all(length(part) <= 2000 for part in parts)
    pieces = [line for part in parts for line in part.split("\n")[1:]]
    assert "".join(pieces) == "".join(lines)
    assert not any(map(unescaped_marks, pieces))
    assert all(line in pieces for line in lines if length(line) < 1500)
