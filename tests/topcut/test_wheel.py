"""A wheel built from the checkout works on its own, somewhere else."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.serving import CHECKOUT

PACKAGES = ["topcut", "analytics", "tournaments", "engine"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    # A copy, since a build leaves files beside its source.
    source = tmp_path_factory.mktemp("source")
    for name in "pyproject.toml", "README.md":
        if (CHECKOUT / name).exists():
            shutil.copy(CHECKOUT / name, source)
    for package in PACKAGES:
        shutil.copytree(CHECKOUT / package, source / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    return source


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next(source.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    """The bin folder of a new environment that has the wheel, and borrows this one's libraries."""
    home = tmp_path_factory.mktemp("environment")
    venv.create(home, symlinks=True)
    python = home / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel)
    # Python does not read the .pth files of a folder named in one, so the editable install stays out of reach.
    libraries = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (libraries / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-I", "-c", "import topcut; print(topcut.__file__)").startswith(str(home))
    return home / "bin"


def test_the_wheel_holds_every_file_of_the_packages_and_nothing_else(source, wheel):
    files = {
        path.relative_to(source).as_posix()
        for name in PACKAGES
        for path in (source / name).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == files


def test_the_installed_engine_knows_its_cards(scripts, tmp_path):
    assert "Floor It" in run(scripts / "topcut-engine", "cards", "cyberpunk", cwd=tmp_path)


@pytest.mark.long
def test_the_installed_demo_serves_its_pages_and_keeps_them_for_the_next_start(scripts, serve, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    (tmp_path / "engine.py").write_text("raise SystemExit('imported from the working folder')")
    first = serve("--demo", program=[scripts / "topcut"], from_nothing=True)
    assert set(first.passwords) == {"organizer", "player"}
    assert first.owner_link is None

    events = set(re.findall(r'href="(/events/[\w-]+/)"', first.get("/").text)) - {"/events/new/", "/events/import/"}
    assert len(events) >= 2
    files = set()
    for path in "/accounts/login/", "/meta/cyberpunk/", *events:
        page = first.get(path)
        assert page.status == 200, path
        files |= set(re.findall(r'"(/static/[^"]+)"', page.text))
    assert "/static/topcut/site.css" in files
    assert {path: first.get(path).status for path in files} == dict.fromkeys(files, 200)
    first.stop()

    second = serve("--demo", program=[scripts / "topcut"])
    assert second.passwords == first.passwords
    assert (
        set(re.findall(r'href="(/events/[\w-]+/)"', second.get("/").text)) - {"/events/new/", "/events/import/"}
        == events
    )
