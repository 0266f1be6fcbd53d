from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import engine
from analytics.tasks import count_game_now
from engine.core.errors import no_such
from topcut.management.base import TopcutCommand, UnreadableInput, open_site
from topcut.management.event_files import add_encoding
from tournaments.cards import downloads, loading
from tournaments.cards.coverage import told
from tournaments.cards.games import built_in_games, game_choices, is_game


class Command(TopcutCommand):
    help = "Load or update a game's cards: a catalogue, a card set, or a card file with new cards and ban lists."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(dict(built_in_games())))
        parser.add_argument("source", metavar="PATH_OR_URL", help="a file, a folder, an archive, or an http(s) address")
        add_encoding(parser)

    def handle(self, *, game: str, source: str, encoding: str, **options: Any) -> None:
        open_site()
        try:
            if not is_game(game):
                raise no_such("game", game, dict(game_choices()))
            if downloads.is_address(source):
                loaded = loading.load_from_address(user=None, game=game, address=source, encoding=encoding)
            else:
                loaded = loading.load_for_site(
                    user=None, game=game, source=Path(source).expanduser(), encoding=encoding
                )
        except engine.EngineError as error:
            raise UnreadableInput(str(error)) from None
        count_game_now(game)
        self.stdout.write(told(loaded))
        if loaded.card_set.notice:
            self.stdout.write(loaded.card_set.notice)
