import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from math import isnan
from pathlib import Path
from typing import IO, Any

import pandas as pd
import rich.progress
from rich.console import Console

from analytics.queries.card_figures import CARD_ARRAYS, card_figures
from analytics.queries.selection import Selection
from analytics.stats.seventeen_lands import UnreadableGames, read_card_rates
from analytics.stats.sums import METRICS
from analytics.store.counted_events import counted_events
from analytics.store.ledger import Ledger
from analytics.tasks import count_event
from analytics.views.columns import Estimate
from analytics.views.rates_table import rates_table
from analytics.views.sections import FILE_TYPES
from topcut.management.arguments import event_at, format_of
from topcut.management.base import TopcutCommand, UnreadableInput
from topcut.management.event_files import add_encoding, warn
from tournaments.events.models import Event

ENDS = ("", "_low", "_high")
JSON_KEYS = (
    "card",
    *(key for metric in METRICS for key in (metric, *(f"{metric}_wr{end}" for end in ENDS))),
    *(name + end for name in ("iih", "impact") for end in ENDS),
)


class Command(TopcutCommand):
    help = "Print card win rates with their 95 percent intervals, for an event or a 17Lands game data file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        source = parser.add_mutually_exclusive_group(required=True)
        source.add_argument("--event", metavar="SLUG", help="an event on this site; give this or --17lands")
        source.add_argument("--17lands", dest="file", metavar="FILE", help="a game_data file, .csv or .csv.gz")
        add_encoding(parser)
        form = parser.add_mutually_exclusive_group()
        form.add_argument("--json", action="store_true", help="print JSON, with rates from 0 to 1")
        form.add_argument("--out", metavar="FILE", type=Path, help="write a .csv or .xlsx file instead")

    def handle(self, *args: Any, **options: Any) -> None:
        slug, out = options["event"], options["out"]
        format = out and format_of(out, FILE_TYPES)
        read = partial(read_card_rates, encoding=options["encoding"], warn=lambda text: warn([text], self.stderr))
        rates = _rates_of_file(Path(options["file"]), read) if slug is None else _rates_of_event(slug)
        if out:
            out.write_bytes(rates_table(rates).file(format))
        else:
            self.stdout.write(_as_json(rates) if options["json"] else _as_text(rates))


def _rates_of_event(slug: str) -> pd.DataFrame:
    event = event_at(slug)
    count_event(event.pk)
    ledger = Ledger(counted_events(Event.objects.filter(pk=event.pk)), CARD_ARRAYS)
    return card_figures(Selection(ledger, ledger.seats))


def _rates_of_file(path: Path, read: Callable[[IO[bytes]], pd.DataFrame]) -> pd.DataFrame:
    try:
        with path.open("rb") as file:
            if not (sys.stderr.isatty() and path.is_file()):
                return read(file)
            size, console = path.stat().st_size, Console(stderr=True)
            with rich.progress.wrap_file(
                file, size, description="Reading games", console=console, transient=True
            ) as shown:
                return read(shown)
    except OSError as error:
        raise UnreadableInput(f"Cannot read {path}: {error.strerror or error}.") from error
    except UnreadableGames as error:
        raise UnreadableInput(f"{path}: {error}") from error


def _as_json(rates: pd.DataFrame) -> str:
    def known(value: object) -> object:
        return None if isinstance(value, float) and isnan(value) else value

    cards = rates.to_dict("records")
    return json.dumps([{key: known(card[key]) for key in JSON_KEYS} for card in cards], indent=2, allow_nan=False)


def _as_text(rates: pd.DataFrame) -> str:
    table = rates_table(rates)
    if (played := table.frame).empty:
        return "No card has a game yet. A game counts once its result is confirmed and its player has a decklist."
    columns = [["Card", *map(_printable, played["card"])]]
    for metric in table.columns:
        if isinstance(metric, Estimate):
            columns.append([metric.title, *(_cell(*texts) for texts in metric.texts(metric.read(played)))])
    widths = [max(map(len, column)) for column in columns]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in zip(*columns, strict=True)]
    lines += ["", "Best first, allowing for sample size. In brackets: the 95% interval, then the count."]
    if not (played["gih"].any() or played["gns"].any()):
        lines.append("No game has a log or a replay, so there are no figures for cards drawn.")
    return "\n".join(lines)


def _cell(value: str, interval: str, count: str) -> str:
    text = f"{value:>6} ({interval}; {count})" if value else "-".rjust(6)
    # Not every terminal's encoding has typographic dashes.
    return text.replace("–", "-").replace("−", "-")


def _printable(name: str) -> str:
    """Players type card names, and a control character would be a command to the terminal."""
    return "".join(character if character.isprintable() else " " for character in name)
