"""What a move costs: late in a long game against early, after a restart, and with many games at once.

python benchmarks/live_play.py [--games 100] [--pause 2] [--seconds 30]
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import threading
import time
from collections import defaultdict
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

LONG_GAMES = 3
MOST_MOVES = 400
SAMPLE = 30
POLL_SECONDS = {"waiting": 0.5, "asked": 1.5}
MOST_LATE_TO_EARLY = 3
MOST_MILLISECONDS = 250

Seats = list[tuple[str, str]]


def open_duel(game: str) -> Seats:
    """The address and token of each seat at a new table for two people."""
    import engine
    from engine.core.play.bots import deal
    from engine.core.play.setup import Trial
    from tournaments.accounts.models import User
    from tournaments.cards.rulebook import Rulebook
    from tournaments.play.live import create_game

    first, second = (seat.deck or {} for seat in deal(engine.ruleset(game), Trial(), Random()).seats)
    host = create_game.challenge(Rulebook(game), user=User.objects.get_or_create(username="host")[0], deck=first)
    guest = create_game.join(host.live, user=None, deck=second)
    return [(f"/play/tables/{host.live.key}/", seat.token) for seat in (host, guest)]


def dawdle(options: list[list[Any]], rng: Random) -> list[Any]:
    """Options that draw a game out: passing and taking credits, where there are any."""
    slow = [option for option in options if option in (["pass"], ["credit"])]
    return rng.choice(slow if slow and rng.random() < 0.7 else options)


def cost_of_moves(game: str) -> tuple[int, float, float, float]:
    """A long game's steps, and the CPU time of an early move, a late one, and a late one after a restart."""
    from django.test import Client

    from tournaments.play.live import game_cache

    client, rng = Client(headers={"Host": "localhost"}), Random(1)
    games = []
    for _ in range(LONG_GAMES):
        seats, warm, cold = open_duel(game), [], []
        url, seat = seats[0][0], 0
        while len(warm) + len(cold) < MOST_MOVES:
            bearer = {"Authorization": f"Bearer {seats[seat][1]}"}
            table = client.get(f"{url}poll", headers=bearer).json()
            view = table["frame"]["view"]
            if view["result"]:
                break
            if view["options"]:
                if restarted := (len(warm) + len(cold)) % 10 == 9:
                    game_cache.forget_all()
                move = json.dumps({"act": "move", "step": table["step"], "do": dawdle(view["options"], rng)})
                started = time.process_time()
                client.post(f"{url}act?since={view['step']}", move, "application/json", headers=bearer)
                (cold if restarted else warm).append(time.process_time() - started)
            seat = view["waiting_for"]
        games.append((table["step"], warm, cold))
        if len(warm) + len(cold) == MOST_MOVES:
            break
    steps, warm, cold = max(games)
    return steps, statistics.median(warm[:SAMPLE]), statistics.median(warm[-SAMPLE:]), cold[-1]


class Crowd:
    """Pages that poll and move as the board's script does, each in a thread with a connection of its own."""

    def __init__(self, port: int, pause: float, seconds: float) -> None:
        self.port, self.pause, self.until = port, pause, time.monotonic() + seconds
        self.times: dict[str, list[float]] = defaultdict(list)
        self.failures: list[int] = []
        self.server_seconds = 0.0

    def call(self, line: HTTPConnection, kind: str, path: str, token: str = "", body: object = None) -> Any:
        started = time.perf_counter()
        headers = {"Authorization": f"Bearer {token}"}
        line.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
        response = line.getresponse()
        content = response.read()
        self.times[kind].append(time.perf_counter() - started)
        if response.status >= 400:
            self.failures.append(response.status)
        return json.loads(content) if response.status == 200 and token else None

    def sit(self, url: str, token: str) -> None:
        line, rng = HTTPConnection("127.0.0.1", self.port, timeout=120), Random(token)
        time.sleep(rng.uniform(0, self.pause))
        table = self.call(line, "poll", f"{url}poll", token)
        while time.monotonic() < self.until and table["state"] == "playing":
            known, options = f"since={table['step']}", table["frame"]["view"]["options"]
            thinking = rng.uniform(0, 2 * self.pause) if options else POLL_SECONDS["waiting"]
            while thinking > POLL_SECONDS["asked"]:
                time.sleep(POLL_SECONDS["asked"])
                thinking -= POLL_SECONDS["asked"]
                self.call(line, "poll", f"{url}poll?{known}&version={table['version']}", token)
            time.sleep(thinking)
            if options:
                move = {"act": "move", "step": table["step"], "do": rng.choice(options)}
                table = self.call(line, "move", f"{url}act?{known}", token, move) or table
            else:
                table = self.call(line, "poll", f"{url}poll?{known}&version={table['version']}", token) or table

    def ask_for_nothing(self) -> None:
        """A Django view with no query and no template, which answers that it takes only POST."""
        line = HTTPConnection("127.0.0.1", self.port, timeout=120)
        while time.monotonic() < self.until:
            started = time.perf_counter()
            line.request("GET", "/play/tables/none/act")
            line.getresponse().read()
            self.times["bare view"].append(time.perf_counter() - started)
            time.sleep(0.1)


def under_load(folder: Path, games: int, pause: float, seconds: float) -> Crowd:
    import engine
    from tests.serving import Server

    keys = engine.game_keys()
    seats = [seat for number in range(games) for seat in open_duel(keys[number % len(keys)])]
    server = Server(folder)

    def cpu_seconds() -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in server.descendants()))

    try:
        # The first seconds load each game's rules into each process, which is no part of a move.
        for duration in (5.0, seconds):
            crowd, before = Crowd(server.port, pause, duration), cpu_seconds()
            threads = [threading.Thread(target=crowd.sit, args=seat) for seat in seats]
            threads.append(threading.Thread(target=crowd.ask_for_nothing))
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
            crowd.server_seconds = cpu_seconds() - before
    finally:
        server.stop()
    return crowd


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="how many games run at once; 0 skips that part")
    parser.add_argument("--pause", type=float, default=2, help="the mean seconds that a player thinks for")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--only-load", action="store_true", help="skip the long games")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"TOPCUT_DATA": f"{folder}/data", "DJANGO_SETTINGS_MODULE": "topcut.settings"}
        import django

        django.setup()
        import engine
        from topcut.management.base import open_site

        open_site()
        met = True
        for game in [] if given.only_load else engine.game_keys():
            steps, early, late, cold = cost_of_moves(game)
            met &= late <= MOST_LATE_TO_EARLY * early
            print(
                f"{game}, {steps} steps: an early move {early * 1000:.1f} ms of CPU, a late one {late * 1000:.1f} "
                f"({late / early:.2f} times), and the first after a restart {cold * 1000:.1f}",
                flush=True,
            )
        if given.games:
            crowd = under_load(Path(folder), given.games, given.pause, given.seconds)
            print(f"{given.games} games at once on {os.cpu_count()} cores, {len(crowd.failures)} failed requests:")
            print(f"  the server used {crowd.server_seconds / given.seconds:.2f} cores; other work spoils these times")
            for kind, times in sorted(crowd.times.items()):
                cuts = [cut * 1000 for cut in statistics.quantiles(times, n=100)]
                print(f"  {kind}: {len(times) / given.seconds:.0f}/s, median {cuts[49]:.1f} ms, 95th {cuts[94]:.1f}")
                met &= kind != "move" or (cuts[94] < MOST_MILLISECONDS and not crowd.failures)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
