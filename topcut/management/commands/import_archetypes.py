from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from analytics.archetypes.editing import store_loaded
from analytics.archetypes.rule_files import read_rules
from analytics.tasks import count_game_now
from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.event_files import WARNINGS_SHOWN, add_encoding, load_files, warn
from tournaments.cards.games import game_choices, is_game
from tournaments.files import Remark, UnreadableFile
from tournaments.files.zips import loose_files


class Command(TopcutCommand):
    help = "Load the rules that name a game's decks, and count its events again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help="the game's key, such as magic")
        parser.add_argument(
            "path", metavar="PATH", type=Path, help="a folder or zip in MTGOFormatData's layout, or a .toml file"
        )
        add_encoding(parser)

    def handle(self, *, game: str, path: Path, encoding: str, **options: Any) -> None:
        open_site()
        if not is_game(game):
            raise UnreadableInput(f"There is no game called “{game}”. Choose from: {', '.join(dict(game_choices()))}.")
        warnings: list[Remark] = []
        try:
            found = read_rules(loose_files(load_files([Path(path).resolve()])), warnings, encoding)
        except UnreadableFile as error:
            raise UnreadableInput(f"{path}: {error}") from None
        warn(warnings, self.stderr, WARNINGS_SHOWN)
        store_loaded(game, found)
        count_game_now(game)
        self.stdout.write(str(found))
