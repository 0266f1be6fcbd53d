"""Two ways to write a message: in Discord's markup, and as plain text. In both, what a user typed stays text."""

import re
from collections.abc import Iterator
from datetime import datetime

from django.urls import reverse

from tournaments.events.models import Event
from tournaments.events.times import in_words

# Discord's limit on a message. It does not say how it counts, so we count the most: UTF-16 units.
MOST_LENGTH = 2000
GAP = "\N{ZERO WIDTH SPACE}"

_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_TURNS_TEXT_AROUND = re.compile("[\u202a-\u202e\u2066-\u2069]")
# What begins a mention, a channel, a timestamp, an emoji or a link, in Discord or another chat.
_TRIGGERS = re.compile(r"[@<#:](?=\S)|\.(?=\w\w)")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#-]")
_LOOK_ALIKES = str.maketrans({"*": "∗", "~": "∼", "`": "ˋ", "|": "∣", "[": "［", "]": "］", "\\": "＼"})
_LOOSE_UNDERSCORE = re.compile(r"(?<![a-zA-Z0-9])_|_(?![a-zA-Z0-9])")


def one_line(typed: str) -> str:
    return _BREAKS.sub(" ", _TURNS_TEXT_AROUND.sub("", typed)).strip()


def _defused(typed: str) -> str:
    return _TRIGGERS.sub(rf"\g<0>{GAP}", one_line(typed))


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class PlainText:
    """For any chat. No escape is common to them all, so a mark that some chat obeys gives way to one like it."""

    def __init__(self, event: Event, origin: str, time_zone: str = "") -> None:
        """`time_zone` is the reader's, if there is only one reader."""
        self.event, self.origin, self.time_zone = event, origin, time_zone or event.time_zone

    def text(self, typed: str) -> str:
        return _LOOSE_UNDERSCORE.sub("＿", _defused(typed).translate(_LOOK_ALIKES))

    def strong(self, text: str) -> str:
        return text

    def time(self, moment: datetime) -> str:
        return in_words(moment, self.time_zone)

    def link(self, page: str, *args: object) -> str:
        return self.origin + reverse(f"events:{page}", args=[self.event.slug, *args])

    def parts(self, heading: str, lines: list[str]) -> list[str]:
        return ["\n".join([heading, *lines])]


class Discord(PlainText):
    def text(self, typed: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", _defused(typed))

    def strong(self, text: str) -> str:
        return f"**{text}**"

    def time(self, moment: datetime) -> str:
        """Discord shows it in each reader's own zone."""
        seconds = int(moment.timestamp())
        return f"<t:{seconds}:F> (<t:{seconds}:R>)"

    def link(self, page: str, *args: object) -> str:
        return f"<{super().link(page, *args)}>"

    def parts(self, heading: str, lines: list[str]) -> list[str]:
        """Split at the ends of lines. Each part has the heading and its number."""
        room = MOST_LENGTH - length(f"{self.strong(heading)} (9999/9999)")
        pages: list[list[str]] = [[]]
        left = room
        for line in (piece for whole in lines for piece in _pieces(whole, room - 1)):
            if length(line) >= left:
                pages.append([])
                left = room
            pages[-1].append(line)
            left -= length(line) + 1
        return [
            "\n".join([self.strong(heading) + f" ({number}/{len(pages)})" * (len(pages) > 1), *page])
            for number, page in enumerate(pages, 1)
        ]


def _pieces(line: str, room: int) -> Iterator[str]:
    """Only a pod of very long names needs this. An escape stays with what it escapes."""
    piece = ""
    for unit in re.findall(r"\\?.", line) if length(line) > room else [line]:
        if length(piece + unit) > room:
            yield piece
            piece = ""
        piece += unit
    yield piece
