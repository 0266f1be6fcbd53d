"""What a dashboard is made of. Each section has a template, and a table can also be downloaded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from math import isnan
from typing import Any, Protocol, Self

import numpy as np
import pandas as pd
from django.utils.safestring import SafeString

from analytics.views.columns import Column, Estimate, Readings, Text
from tournaments.files.tables.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx

FILE_TYPES = {"csv": CSV_TYPE, "xlsx": XLSX_TYPE}
ROWS_CHARTED = 15


class Section(Protocol):
    @property
    def template(self) -> str: ...


@dataclass(frozen=True)
class Part:
    """A template of a page's own, which sees `section.values`."""

    name: str
    values: Mapping[str, Any] = field(default_factory=dict)

    @property
    def template(self) -> str:
        return f"analytics/parts/{self.name}.html"


def note(text: str, title: str = "") -> Part:
    """Why something is absent."""
    return Part("note", {"title": title, "text": text})


@dataclass(frozen=True)
class Tile:
    title: str
    value: str
    detail: str = ""
    meaning: str = ""

    @classmethod
    def of(cls, metric: Estimate, frame: pd.DataFrame) -> "Tile":
        """The first row's figure."""
        value, interval, count = next(metric.texts(metric.read(frame)))
        detail = f"{interval} · {count}" if value else count
        return cls(f"{metric.title} {metric.gloss}".strip(), value or "–", detail, metric.meaning)


def tiles(*figures: Tile) -> Part:
    return Part("tiles", {"tiles": figures})


@dataclass(frozen=True)
class Table:
    """The first column names the rows. `total` is their number, where the frame holds only the first."""

    id: str
    title: str
    frame: pd.DataFrame
    columns: Sequence[Column]
    note: str = ""
    noun: str = "row"
    order: str = ""  # the key of the column by which the rows come, highest first
    total: int = 0
    folded: bool = False  # behind a summary, for a table that repeats a chart
    leading: Sequence[Column] = ()  # the columns to show after the first, with the rest a click away
    style: str = ""  # a class of its own

    template = "analytics/parts/table.html"

    @property
    def count(self) -> int:
        return len(self.frame)

    @property
    def a_noun(self) -> str:
        return f"{'an' if self.noun[0] in 'aeiou' else 'a'} {self.noun}"

    def fold(self, summary: str) -> Self:
        """As it stands under its chart, which has its note."""
        return replace(self, title=summary, note="", folded=True)

    @property
    def on_page(self) -> list[Column]:
        return list(dict.fromkeys([self.columns[0], *self.leading, *self.columns]))

    @property
    def rows(self) -> SafeString:
        first, *others = self.on_page
        assert isinstance(first, Text)
        orders = self.frame.get(f"{first.key}_order", self.frame[first.key]).tolist()
        texts = zip(
            *(self.frame[column.key].tolist() for column in self.columns if isinstance(column, Text)), strict=True
        )
        heads = (
            f'<tr data-search="{escape(" ".join(words))}"><th scope="row" data-value="{escape(str(order))}">{name}</th>'
            for name, order, words in zip(first.contents(self.frame), orders, texts, strict=True)
        )
        cells = zip(heads, *(column.cells(self.frame) for column in others), strict=True)
        return SafeString("\n".join("".join(row) + "</tr>" for row in cells))

    @property
    def explained(self) -> list[Column]:
        return [column for column in self.on_page if column.meaning]

    @property
    def has_estimates(self) -> bool:
        return any(isinstance(column, Estimate) for column in self.columns)

    def file(self, format: str) -> bytes:
        """The table as one of `FILE_TYPES`. Rates run from 0 to 1."""
        columns = {heading: cells for column in self.columns for heading, cells in column.exported(self.frame).items()}
        rows = [list(columns), *zip(*columns.values(), strict=True)]
        return write_csv(rows) if format == "csv" else write_xlsx({self.id: rows})


@dataclass(frozen=True)
class Dots:
    """A dot and an interval for each row of a table, for whichever of its metrics the reader chooses."""

    table: Table
    title: str
    metrics: Sequence[Estimate]  # the first is shown first
    par: float = 0.5
    order: str = "best"  # or "most", by count, or "given"
    shows_adjusted: bool = True

    template = "analytics/parts/dots.html"

    @property
    def figures(self) -> dict[str, Any]:
        frame = self.table.frame
        return {
            "names": frame[self.table.columns[0].key].tolist(),
            "shown": ROWS_CHARTED,
            "metrics": {metric.key: self._series(metric) for metric in self.metrics},
        }

    @property
    def is_adjusted(self) -> bool:
        return self.shows_adjusted and any(f"{metric.key}_shrunk" in self.table.frame for metric in self.metrics)

    def _series(self, metric: Estimate) -> dict[str, Any]:
        """Each point is the row's place, its count, value, interval and the value that ranks it."""
        readings = metric.read(self.table.frame)
        rows = np.flatnonzero(readings.shown)
        # Only the rows that some order would show are sent.
        orders = (rows, -readings.counts[rows], readings.rank[rows], -readings.rank[rows])
        charted = np.unique([rows[np.argsort(order, kind="stable")[:ROWS_CHARTED]] for order in orders])
        return {
            "title": f"{metric.title}: {metric.gloss}" if metric.gloss else metric.title,
            "meaning": metric.meaning,
            "unit": metric.unit,
            "even": 0 if metric.is_difference else self.par * 100 if metric.has_par else None,
            "isAdjusted": self.shows_adjusted and f"{metric.key}_shrunk" in self.table.frame,
            "points": [[row, *_point(readings, row)] for row in charted.tolist()],
        }


@dataclass(frozen=True)
class Lines:
    """A line over time for each name in a table, whose frame has the columns `name` and `period`."""

    table: Table
    title: str
    metrics: Sequence[Estimate]
    par: float = 0.5

    template = "analytics/parts/lines.html"

    @property
    def figures(self) -> dict[str, Any]:
        frame = self.table.frame.sort_values("period_order", kind="stable")
        periods = list(dict.fromkeys(frame["period"]))
        return {
            "periods": periods,
            "metrics": {
                metric.key: {
                    "title": f"{metric.title}: {metric.gloss}",
                    "meaning": metric.meaning,
                    "unit": metric.unit,
                    "even": self.par * 100 if metric.has_par else None,
                    "lines": _lines(frame, metric),
                }
                for metric in self.metrics
            },
        }


@dataclass(frozen=True)
class Bars:
    """A bar for each of the first rows of a table, for its column of shares or of changes."""

    table: Table
    title: str
    key: str
    most: int

    kind = "bars"
    template = "analytics/parts/chart.html"

    @property
    def figures(self) -> dict[str, Any]:
        frame = self.table.frame.head(self.most)
        values = (frame[self.key] * 100).round(2).tolist()
        return {"names": frame["name"].tolist(), "values": values, "isChange": self.key == "change"}


@dataclass(frozen=True)
class HeatMap:
    """A table of matchups as a grid. A cell is its rate, that rate pulled toward even and its count, or else None."""

    table: Table
    title: str
    rows: Sequence[str]
    columns: Sequence[str]
    cells: Sequence[Sequence[tuple[float, float, int] | None]]

    kind = "heat"
    template = "analytics/parts/chart.html"

    @property
    def figures(self) -> dict[str, Any]:
        return {"rows": self.rows, "columns": self.columns, "cells": self.cells}


def _lines(frame: pd.DataFrame, metric: Estimate) -> list[tuple[str, list[list[object]]]]:
    lines: dict[str, list[list[object]]] = {name: [] for name in frame["name"].sort_index()}
    readings = metric.read(frame)
    for row, (name, period) in enumerate(zip(frame["name"].tolist(), frame["period"].tolist(), strict=True)):
        if readings.shown[row]:
            lines[name].append([period, *_point(readings, row)])
    return list(lines.items())


def _point(readings: Readings, row: int) -> list[float | None]:
    numbers = (float(column[row]) for column in readings[:4])
    return [int(readings.counts[row]), *(None if isnan(number) else round(number, 2) for number in numbers)]
