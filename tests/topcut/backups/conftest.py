import shutil
from itertools import count

import psycopg
import pytest

from tests.topcut.backups.sites import SAMPLE, Site
from tests.topcut.services import running_postgresql

_numbers = count()


@pytest.fixture(scope="module")
def postgresql():
    with running_postgresql() as service:
        yield service


@pytest.fixture
def on_postgresql(postgresql, tmp_path):
    """A site with an empty database."""
    name = f"site{next(_numbers)}"
    with psycopg.connect(postgresql.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return Site(tmp_path / name, DATABASE_URL=f"{postgresql.url.rpartition('/')[0]}/{name}")


@pytest.fixture
def empty(tmp_path):
    return Site(tmp_path / "empty")


@pytest.fixture(scope="session")
def sample_folder(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("sample"))
    site.run("restore", SAMPLE)
    return site.data


@pytest.fixture
def site(sample_folder, tmp_path):
    """The sample site on SQLite, in the folder that the `serve` fixture uses."""
    return Site(shutil.copytree(sample_folder, tmp_path / "data"))
