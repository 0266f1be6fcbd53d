"""Time and peak memory of `backup` and `restore`, small and large: `python -m benchmarks.backups [--rows N]`."""

import argparse
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.releases import RELEASES
from tests.serving import TOPCUT
from tests.topcut.services import running_postgresql


def measure(title: str, data: Path, command: str, file: Path, **environment: str) -> None:
    started = time.perf_counter()
    environment = {**os.environ, "TOPCUT_DATA": str(data), "DATABASE_URL": "", "REDIS_URL": "", **environment}
    process = subprocess.Popen([*TOPCUT, command, file], env=environment, stdout=subprocess.DEVNULL)
    _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    seconds, cpu = time.perf_counter() - started, used.ru_utime + used.ru_stime
    print(
        f"{command:<8}{title:<20}{seconds:6.1f} s, {cpu:5.1f} s of CPU, "
        f"{used.ru_maxrss / 1024:4.0f} MB of memory, a file of {file.stat().st_size / 2**20:.1f} MB"
    )


def repeat_first_row(database: sqlite3.Connection, table: str, times: int) -> None:
    names = [f'"{column[1]}"' for column in database.execute(f"PRAGMA table_info({table})") if column[1] != "id"]
    row = database.execute(f"SELECT {', '.join(names)} FROM {table} LIMIT 1").fetchone()
    insert = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
    database.executemany(insert, (row for _ in range(times)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=500_000, help="audit entries to add")
    parser.add_argument("--logs", type=int, default=3000, help="game logs to add, with their facts and narration")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, running_postgresql(fsync=True) as postgresql:
        first, second, third, file = (Path(scratch, name) for name in ("first", "second", "third", "site.topcut"))
        measure("small, SQLite", first, "restore", RELEASES[-1] / "site.topcut")
        measure("small, SQLite", first, "backup", file)
        with closing(sqlite3.connect(first / "topcut.sqlite3")) as database, database:
            repeat_first_row(database, "events_auditentry", options.rows)
            repeat_first_row(database, "play_gamelog", options.logs)
        print(f"The large database is {(first / 'topcut.sqlite3').stat().st_size / 2**20:.0f} MB.")
        measure("large, SQLite", first, "backup", file)
        measure("large, SQLite", second, "restore", file)
        measure("large, PostgreSQL", third, "restore", file, DATABASE_URL=postgresql.url)
        measure("large, PostgreSQL", third, "backup", file, DATABASE_URL=postgresql.url)


if __name__ == "__main__":
    main()
