import importlib
import json
import secrets
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from topcut.management.base import TopcutCommand, UnreadableInput
from topcut.management.event_files import FILE_HELP, add_encoding, in_columns, load_event
from tournaments.rules import PairingError, PairingOptions, SettingsError, SwissKind, matches_of, pair_pods, pair_round
from tournaments.rules.pairing.swiss import LARGEST_FULL_GRAPH
from tournaments.rules.recorded import players_to_pair


class Command(TopcutCommand):
    help = "Pair the next Swiss round for the players of a file's last one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help=FILE_HELP)
        parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same round")
        parser.add_argument(
            "--rounds", metavar="N", type=int, help="the Swiss rounds planned in all; by default, one after this one"
        )
        add_encoding(parser)
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        event = load_event(options["file"], self.stderr, options["encoding"])
        seed = secrets.randbelow(10**9) if options["seed"] is None else options["seed"]
        # Loading the solver for large fields is no part of the time that a pairing takes.
        if len(event.players) > LARGEST_FULL_GRAPH:
            importlib.import_module("tournaments.rules.pairing.by_classes")
        try:
            players, history = players_to_pair(event), matches_of(event)
            started = time.perf_counter()
            if event.kind == "pods":
                pairing = pair_pods(players, history, seed=seed)
            else:
                later = 1 if options["rounds"] is None else options["rounds"] - len(event.rounds) - 1
                asked: PairingOptions[str] = PairingOptions(rounds_after=later)
                kind = SwissKind(event.kind)
                pairing = pair_round(players, history, seed=seed, kind=kind, sides=event.sides, options=asked)
            seconds = time.perf_counter() - started
        except SettingsError as error:
            raise UnreadableInput(str(error)) from None
        except PairingError as error:
            raise CommandError(str(error)) from None

        if pairing.rematches:
            meetings = "; ".join(" and ".join(table.players) for table in pairing.rematches)
            self.stderr.write(f"Warning: no pairing without a rematch exists. This one has the fewest: {meetings}.")
        bye = pairing.byes[0] if pairing.byes else None
        if options["json"]:
            tables = [table.players for table in pairing.tables]
            self.stdout.write(json.dumps({"tables": tables, "bye": bye and bye.player, "seconds": seconds}))
            return
        seats = [side.title() for side in pairing.tables[0].sides or ("player", "opponent")]
        lines = [["Table", *seats, "Why"]]
        lines += [[str(t.number), t.players[0], ", ".join(t.players[1:]), t.reason] for t in pairing.tables]
        if bye:
            lines.append(["Bye", bye.player, "", bye.reason])
        self.stdout.write(f"Round {len(event.rounds) + 1}, with seed {seed}\n\n{in_columns(lines, left={1, 2, 3})}")
