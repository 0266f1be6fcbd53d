"""`python -m topcut.server.lifeline MODULE ARGUMENT...` runs a module for as long as its standard input stays open.

The system closes the pipe however the parent ends, so no child of `topcut serve` outlives it, even after `kill -9`.
"""

import os
import runpy
import signal
import sys
import threading
import time
from contextlib import suppress

GRACE_SECONDS = 3


def kill_group(leader: int) -> None:
    """Kill a process that leads its own group, and whatever it started."""
    if sys.platform == "win32":
        import psutil

        with suppress(psutil.Error):
            process = psutil.Process(leader)
            for member in (*process.children(recursive=True), process):
                member.kill()
    else:
        # macOS refuses to signal a group in which only zombies are left.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _stop_at_end_of_input() -> None:
    os.read(0, 1)
    # Windows has no signal that asks a process to stop.
    if sys.platform != "win32":
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
    kill_group(os.getpid())


if __name__ == "__main__":
    threading.Thread(target=_stop_at_end_of_input, daemon=True).start()
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
