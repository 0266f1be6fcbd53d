"""A command's progress bar."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.core.management.base import BaseCommand, OutputWrapper

from tournaments.jobs import progress


@contextmanager
def progress_bar(command: BaseCommand | None = None) -> Iterator[None]:
    """Show what the work inside reports, on standard error and only if that is a terminal. Print results after it.

    The warnings of `command` appear above the bar.
    """
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        line = bar.add_task("Starting", total=None)

        def show(step: progress.Step) -> None:
            bar.update(line, description=step.text, completed=step.done, total=step.total or 1)

        with progress.watched_by(show), ExitStack() as restoring:
            if command:
                restoring.callback(setattr, command, "stderr", command.stderr)
                # By now this is rich's stand-in for standard error.
                command.stderr = OutputWrapper(sys.stderr)
            yield
