"""The `topcut` command, which is also `python manage.py`."""

import io
import os
import sys
from contextlib import AbstractContextManager, nullcontext
from importlib import metadata
from typing import NoReturn

import django
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, ManagementUtility, get_commands, load_command_class
from django.db import DatabaseError

from topcut.management.base import UnreadableInput, migrating, open_site
from topcut.operations.data_folder import open_data_folder

OUR_PACKAGES = ("topcut", "analytics", "tournaments")
# Django's own commands that expect a migrated database, and those that only need somewhere to put one.
NEED_SITE = {"changepassword", "clearsessions", "createsuperuser", "dbshell", "dumpdata", "loaddata", "shell"}
NEED_FOLDER = {"makemigrations", "migrate", "showmigrations", "sqlmigrate"}


def main() -> None:
    # Another Django project's variable may be left in the shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = "topcut.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may not fit the output's encoding, as in a pipe on Windows.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(sys.argv[1:] or ["help"])
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except Exception as fault:
        if "--traceback" in sys.argv:
            raise
        _fail(fault)


def _run(arguments: list[str]) -> None:
    name, *rest = arguments
    if name in {"--version", "version"}:
        print(metadata.version("topcut"))
        return
    django.setup()
    if name in {"help", "--help", "-h"}:
        if not rest or rest[0].startswith("-"):
            print(_help())
            return
        name, rest = rest[0], ["--help"]
    if name not in get_commands():
        raise UnreadableInput(f"There is no command '{name}'. `topcut --help` lists them.")
    if name == "migrate" and not rest:
        # As `serve` does it, in one transaction. Django's own would leave a failed upgrade half done.
        open_site()
        print("The database is up to date.")
        return
    with _prepared(name, rest):
        # With --traceback, Django leaves a command's error to us, and does not print its class's name.
        ManagementUtility(["topcut", name, "--traceback", *rest]).execute()


def _prepared(name: str, arguments: list[str]) -> AbstractContextManager[None]:
    """Give one of Django's commands what it expects."""
    if {"--help", "-h"} & set(arguments):
        return nullcontext()
    if name == "migrate" and not {"--check", "--plan"} & set(arguments):
        # Given an app, it may go backwards.
        return migrating(even_if_current=bool(apps.app_configs.keys() & set(arguments)))
    if name in NEED_SITE:
        open_site()
    elif name in NEED_FOLDER:
        open_data_folder()
    return nullcontext()


def _help() -> str:
    ours = {name: app for name, app in get_commands().items() if app.partition(".")[0] in OUR_PACKAGES}
    lines = [
        "usage: topcut COMMAND [ARGUMENT]...",
        "",
        "Tournaments and match analytics for card games.",
        "",
        "Commands:",
    ]
    for name in sorted(ours, key=lambda name: (name != "serve", name)):
        summary = load_command_class(ours[name], name).help.partition("\n")[0]
        lines.append(f"  {name:<16}{summary}")
    lines += [
        f"  {'changepassword':<16}Set a new password for an account.",
        "",
        "`topcut COMMAND --help` explains one. Django's other commands, such as migrate and shell, work too.",
    ]
    return "\n".join(lines)


def _fail(fault: Exception) -> NoReturn:
    # Status 1 means "no", so a command that could not answer never gives it by accident.
    status = fault.returncode if isinstance(fault, CommandError) else 2
    match fault:
        case CommandError() | ImproperlyConfigured():
            message = str(fault)
        case OSError(filename=str(filename), strerror=reason):
            message = f"{filename}: {reason}."
        case DatabaseError():
            message = f"The database failed: {fault}"
        case _:
            message = f"Unexpected {type(fault).__name__}: {fault}. Add --traceback to see where."
    print(f"topcut: {message}", file=sys.stderr)
    sys.exit(status)
