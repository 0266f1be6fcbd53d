"""An idle site's memory is mostly the libraries that its processes have loaded."""

import os
import subprocess
import sys

import pytest

from tests.serving import migrated

ON_DEMAND = {"chardet", "icalendar", "numpy", "openpyxl", "pandas", "PIL", "redis", "rustworkx", "scipy"}
SERVE = "import django; django.setup(); from topcut.management.commands import serve; serve.owner_link()"


@pytest.mark.parametrize(
    ("start", "unwanted"), [("import topcut.wsgi", ON_DEMAND), (SERVE, {*ON_DEMAND, "topcut.urls"})]
)
def test_a_process_starts_without_the_libraries_that_few_requests_need(tmp_path, start, unwanted):
    environment = {name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
    environment |= {"TOPCUT_DATA": str(migrated(tmp_path / "data")), "DJANGO_SETTINGS_MODULE": "topcut.settings"}
    program = f"{start}; import sys; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], env=environment, text=True).split())
    assert "tournaments.events.models" in loaded
    assert not loaded & unwanted
