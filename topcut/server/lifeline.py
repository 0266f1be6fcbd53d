"""`python -m topcut.server.lifeline PID MODULE ARGUMENT...` runs a module for as long as that other process lives.

So no child of `topcut serve` outlives it, even after `kill -9`. The parent is watched, and not a pipe from it: on
Windows, a thread that waits on standard input stalls importing numpy and starting a process.
"""

import os
import runpy
import signal
import sys
import threading
import time
from contextlib import suppress

import psutil

GRACE_SECONDS = 3
WATCH_SECONDS = 0.5


def kill_group(leader: int) -> None:
    """Kill a process that leads its own group, and whatever it started."""
    if sys.platform == "win32":
        with suppress(psutil.Error):
            process = psutil.Process(leader)
            for member in (*process.children(recursive=True), process):
                with suppress(psutil.Error):
                    member.kill()
    else:
        # macOS refuses to signal a group in which only zombies are left.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _stop_with(parent_id: int) -> None:
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(parent_id)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(WATCH_SECONDS)
    # Windows has no signal that asks a process to stop.
    if sys.platform != "win32":
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
    kill_group(os.getpid())


if __name__ == "__main__":
    # The parent names itself, since on Windows a virtual environment's launcher stands between the two.
    _, parent_id, *sys.argv[:] = sys.argv
    threading.Thread(target=_stop_with, args=(int(parent_id),), daemon=True).start()
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
