"""The kinds of column in a table. Cells are formatted here, because a template is five times slower at it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from math import isnan
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from analytics.stats.intervals import Floats, Numbers

NO_DATA = '<td data-value=""><small>no data</small></td>'
TOO_FEW = '<td data-value=""><small>too few games</small></td>'


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    gloss: str = ""
    meaning: str = ""
    in_files: str = field(default="", kw_only=True)  # its heading in a download, if that is not as on the page

    is_number = True

    def cells(self, frame: pd.DataFrame) -> Iterator[str]:
        raise NotImplementedError

    def exported(self, frame: pd.DataFrame) -> dict[str, list[Any]]:
        """The column as a download has it, by heading."""
        return {self.heading: frame[self.key].tolist()}

    @property
    def heading(self) -> str:
        return self.in_files or (f"{self.title} ({self.gloss})" if self.gloss else self.title)


@dataclass(frozen=True)
class Text(Column):
    """The frame may also have its `_link`, a `_detail` to stand under it, and an `_order` to sort by."""

    is_number = False

    def contents(self, frame: pd.DataFrame) -> list[str]:
        texts = [escape(text) for text in frame[self.key].tolist()]
        if f"{self.key}_link" in frame:
            pairs = zip(texts, frame[f"{self.key}_link"].tolist(), strict=True)
            # With `data-card`, a link shows its card on hover.
            mark = ' data-card="{}"' if self.key == "card" else ""
            texts = [
                f'<a href="{escape(link)}"{mark.format(text)}>{text}</a>' if link else text for text, link in pairs
            ]
        if f"{self.key}_detail" in frame:
            pairs = zip(texts, frame[f"{self.key}_detail"].tolist(), strict=True)
            texts = [f"{text}<small>{escape(detail)}</small>" if detail else text for text, detail in pairs]
        return texts

    def cells(self, frame: pd.DataFrame) -> Iterator[str]:
        if f"{self.key}_order" not in frame:
            return (f'<td class="text">{text}</td>' for text in self.contents(frame))
        pairs = zip(self.contents(frame), frame[f"{self.key}_order"].tolist(), strict=True)
        return (f'<td class="text short" data-value="{order}">{text}</td>' for text, order in pairs)


@dataclass(frozen=True)
class Number(Column):
    style: str = ",.0f"
    missing: str = NO_DATA

    def cells(self, frame: pd.DataFrame) -> Iterator[str]:
        for value in frame[self.key].tolist():
            text = format(value, self.style).replace("-", "−")
            yield self.missing if isnan(value) else f'<td data-value="{value:.8g}">{text}</td>'

    def exported(self, frame: pd.DataFrame) -> dict[str, list[Any]]:
        return {self.heading: [int(value) if value % 1 == 0 else value for value in frame[self.key].tolist()]}


class Readings(NamedTuple):
    value: Floats
    low: Floats
    high: Floats
    rank: Floats  # the adjusted value if there is one; NaN for a sample too small to rank
    counts: Numbers
    shown: Numbers


@dataclass(frozen=True)
class Estimate(Column):
    """A figure with its `_low` and `_high`, and its count. With a `_shrunk` that is NaN, it is marked as thin."""

    count: str = ""  # the count's column, if it is not `_count`
    unit: str = "%"  # or "points" for a difference of rates, "copies" for one of copies, or "rating"
    needs_log: bool = False
    has_par: bool = True  # a win rate, which is good or bad; not a share

    @property
    def count_key(self) -> str:
        return self.count or f"{self.key}_count"

    @property
    def is_difference(self) -> bool:
        return self.unit in ("points", "copies")

    @property
    def scale(self) -> int:
        return 100 if self.unit in ("%", "points") else 1

    def read(self, frame: pd.DataFrame) -> Readings:
        """In the units that people read: percent, points, copies or rating."""
        ranking = f"{self.key}_shrunk" if f"{self.key}_shrunk" in frame else self.key
        keys = (self.key, f"{self.key}_low", f"{self.key}_high", ranking)
        value, low, high, rank = (frame[key].to_numpy(np.float64) * self.scale for key in keys)
        # An impact from a handful of draws could be anything.
        shown = (np.abs(value) <= 100) & (high - low <= 200) if self.unit == "points" else ~np.isnan(value)
        return Readings(value, low, high, rank, np.nan_to_num(frame[self.count_key].to_numpy()).astype(np.int64), shown)

    def texts(self, readings: Readings) -> Iterator[tuple[str, str, str]]:
        """Each row's value, interval and count; the first two are empty where there is nothing to show."""
        signed = "+z" if self.is_difference else ""
        between = " to " if self.is_difference else "–"
        figure = {"%": "{:.1f}%", "rating": "{:.0f}"}.get(self.unit, "{:+z.1f}").format
        rough, fine = (f"{{:{signed}.{digits}f}}{between}{{:{signed}.{digits}f}}".format for digits in (0, 1))
        value, low, high, _, count, shown = readings
        narrow = (high - low < 5) | (self.unit == "copies")
        columns = (column.tolist() for column in (value, low, high, count, shown, narrow))
        for one, least, most, games, is_shown, is_narrow in zip(*columns, strict=True):
            if is_shown:
                interval = (fine if is_narrow else rough)(least, most)
                yield figure(one).replace("-", "−"), interval.replace("-", "−"), f"{games:,}"
            else:
                yield "", "", "no data" if isnan(one) else "too few draws"

    def cells(self, frame: pd.DataFrame) -> Iterator[str]:
        readings = self.read(frame)
        # Sorting is ranking, so it goes by the adjusted value, and a thin sample comes last either way.
        ranks = np.nan_to_num(readings.rank * 1000).astype(np.int64).tolist()
        rows = zip(self.texts(readings), ranks, np.isnan(readings.rank).tolist(), strict=True)
        for (value, interval, count), rank, is_thin in rows:
            if not value:
                yield f'<td data-value=""><small>{count}</small></td>'
            elif is_thin:
                yield f'<td data-value=""><i>{value}</i> <small>{interval} · {count}</small></td>'
            else:
                yield f'<td data-value="{rank}"><b>{value}</b> <small>{interval} · {count}</small></td>'

    def exported(self, frame: pd.DataFrame) -> dict[str, list[Any]]:
        figures = {
            self.heading + end.replace("_", " "): frame[self.key + end].tolist() for end in ("", "_low", "_high")
        }
        return figures | {f"{self.heading} count": self.read(frame).counts.tolist()}


@dataclass(frozen=True)
class Share(Estimate):
    """A share of decks, over a bar that is full for the largest."""

    def cells(self, frame: pd.DataFrame) -> Iterator[str]:
        readings = self.read(frame)
        fullest = np.nanmax(readings.value, initial=1e-9)
        for share, (value, interval, count) in zip(readings.value.tolist(), self.texts(readings), strict=True):
            yield (
                f'<td class="bar" style="--fill:{share / fullest:.3f}" data-value="{share:.4f}" title="{interval}">'
                f"<b>{value}</b> <small>{count} deck{'s' * (count != '1')}</small></td>"
            )


@dataclass(frozen=True)
class Change(Estimate):
    """A difference from the frame's `before`, with an arrow. It is bold if its interval is clear of 0."""

    def cells(self, frame: pd.DataFrame) -> Iterator[str]:
        readings = self.read(frame)
        columns = (column.tolist() for column in (*readings[:3], frame["before"]))
        for change, low, high, before, (_, interval, _) in zip(*columns, self.texts(readings), strict=True):
            if isnan(change):
                yield NO_DATA
                continue
            text = f"{'▲' if change > 0 else '▼'} {abs(change):.1f}" if abs(change) >= 0.05 else "0.0"
            tag, style = ("b", "up") if low > 0 else ("b", "down") if high < 0 else ("span", "muted")
            yield (
                f'<td data-value="{change:.3f}" title="{interval}"><{tag} class="{style}">{text}</{tag}> '
                f"<small>{f'from {before:.1%}' if before else 'new'}</small></td>"
            )
