from argparse import ArgumentParser
from typing import Any

from topcut.management.base import TopcutCommand, open_site
from tournaments.cards.added_games import save_game
from tournaments.rules import TIEBREAKER_NAMES

FIELDS = ("title", "formats", "extra_sections", "best_of", "minutes", "tiebreakers")
LIMITS = {
    "least_cards": "the fewest cards in the main deck",
    "most_cards": "the most cards in the main deck",
    "most_copies": "the most copies of one card, in deck and sideboard together",
    "most_in_sideboard": "the most cards in the sideboard; 0 for a game with no sideboard",
}


class Command(TopcutCommand):
    help = "Add a game that has no engine, with a meta and ratings of its own, or change one that was added."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("key", metavar="KEY", help="its name in addresses and commands, such as one-piece")
        parser.add_argument("--title", help="its name on pages")
        parser.add_argument("--formats", nargs="+", metavar="NAME", help="its formats, the usual one first")
        parser.add_argument(
            "--sections",
            nargs="+",
            metavar="NAME",
            dest="extra_sections",
            help="a deck's parts besides main and sideboard",
        )
        parser.add_argument("--best-of", type=int, choices=(1, 3, 5), help="the games in a match (default: 3)")
        parser.add_argument("--minutes", type=int, help="the length of a round (default: 50)")
        parser.add_argument(
            "--tiebreakers", nargs="+", choices=list(TIEBREAKER_NAMES), help="in order (default: omw gw ogw)"
        )
        for name, meaning in LIMITS.items():
            parser.add_argument(f"--{name.replace('_', '-')}", type=int, metavar="N", help=meaning)

    def handle(self, *, key: str, **options: Any) -> None:
        open_site()
        game = save_game(key=key, **{name: options[name] for name in (*FIELDS, *LIMITS) if options[name] is not None})
        self.stdout.write(f"{game.title} is on the site. Its key is {game.key}.")
