"""What starting the site costs: `python -m benchmarks.startup [--against CHECKOUT]`.

It prints the CPU time that all of `topcut serve`'s processes have used by the time that it prints its address, and
their resident memory a few seconds later. That sum counts shared pages once for each process. With `--against`,
another checkout is measured in turns with this one, and the ratios are printed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

CHECKOUT = Path(__file__).resolve().parents[1]
SETTLING_SECONDS = 5


@dataclass(frozen=True)
class Start:
    seconds: float
    megabytes: float
    processes: int


def start(checkout: Path, data: Path, *arguments: str) -> Start:
    command = [sys.executable, str(checkout / "manage.py"), "serve", "--port=0", *arguments]
    environment = {**os.environ, "TOPCUT_DATA": str(data), "PYTHONPATH": str(checkout)}
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as serve:
        try:
            if not any("Press Ctrl-C" in line for line in serve.stdout):
                raise SystemExit(f"The site in {checkout} did not start.")
            seconds = sum(sum(each.cpu_times()[:4]) for each in (serve, *serve.children(recursive=True)))
            time.sleep(SETTLING_SECONDS)
            processes = [serve, *serve.children(recursive=True)]
            return Start(seconds, sum(each.memory_info().rss for each in processes) / 1e6, len(processes))
        finally:
            serve.terminate()
            serve.communicate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout, whose libraries are installed here too")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    checkouts = [CHECKOUT, *filter(None, [options.against])]
    runs: dict[str, dict[Path, list[Start]]] = {}
    for _ in range(options.runs):
        for checkout in checkouts:
            with tempfile.TemporaryDirectory() as folder:
                site, demo = Path(folder, "site"), Path(folder, "demo")
                for name, arguments in (
                    ("first start", [site]),
                    ("later start", [site]),
                    ("first demo", [demo, "--demo"]),
                ):
                    runs.setdefault(name, {}).setdefault(checkout, []).append(start(checkout, *arguments))
    for name, by_checkout in runs.items():
        seconds = [median(run.seconds for run in each) for each in by_checkout.values()]
        print(
            f"{name}: {seconds[0]:.1f} s of CPU",
            *(f"({seconds[0] / other:.2f} of {other:.1f} s)" for other in seconds[1:]),
        )
    for checkout, each in runs["later start"].items():
        print(
            f"idle: {median(run.megabytes for run in each):.0f} MB in {each[0].processes} processes ({checkout.name})"
        )


if __name__ == "__main__":
    main()
