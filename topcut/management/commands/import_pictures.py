from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from engine.core.errors import no_such
from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.terminal import progress_bar
from tournaments.cards.games import game_choices, is_game
from tournaments.cards.printed import fetching, pictures
from tournaments.errors import Refused


class Command(TopcutCommand):
    help = "Load a game's card pictures from a zip or a folder, or fetch those that its loaded cards point to."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the game's key, such as netrunner")
        source = parser.add_mutually_exclusive_group()
        source.add_argument("path", metavar="PATH", nargs="?", help="a zip or folder of pictures named after the cards")
        source.add_argument(
            "--from",
            dest="hosts",
            metavar="HOST",
            action="append",
            help="allow fetching from this host; may be repeated",
        )

    def handle(self, *, game: str, path: str | None, hosts: list[str] | None, **options: Any) -> None:
        open_site()
        if not is_game(game):
            raise UnreadableInput(str(no_such("game", game, dict(game_choices()))))
        try:
            with progress_bar():
                tally = _load(game, Path(path).expanduser()) if path else _fetch(game, hosts or [])
        except Refused as refusal:
            raise UnreadableInput("\n".join(refusal.args)) from None
        for fault in tally.faults:
            self.stderr.write(fault)
        self.stdout.write(str(tally))
        if tally.faults and not tally.kept:
            raise SystemExit(1)


def _load(game: str, path: Path) -> pictures.Tally:
    try:
        if path.is_dir():
            return pictures.load_folder(game, path)
        with path.open("rb") as file:
            return pictures.load_zip(game, file)
    except OSError as error:
        raise Refused(f"Cannot read the pictures at {path}: {error.strerror or error}.") from None


def _fetch(game: str, hosts: list[str]) -> pictures.Tally:
    allowed, wanted = [host.lower() for host in hosts], fetching.hosts_wanted(game)
    if wanted and wanted.keys().isdisjoint(allowed):
        lacking = (f"--from {host} ({count:,} pictures)" for host, count in wanted.items())
        raise Refused("Give a zip or a folder, or allow a host that the loaded cards point to:", *lacking)
    if not allowed:
        raise Refused("Give a zip or a folder. No loaded card points to a picture that the site lacks.")
    return fetching.fetch_pictures(game, allowed)
