import subprocess
import sys

from tests.serving import CHECKOUT

DEAF = """
import time
from tournaments.jobs import deadlines

deadlines.GRACE_SECONDS = 0.2
with deadlines.deadline(0.1):
    while True:
        try:
            time.sleep(60)
        except BaseException:
            pass
"""


def test_a_job_that_cannot_be_interrupted_ends_its_process_and_shows_where_it_was():
    done = subprocess.run([sys.executable, "-c", DEAF], cwd=CHECKOUT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert 'File "<string>"' in done.stderr
