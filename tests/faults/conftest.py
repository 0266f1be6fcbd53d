import pytest
from django.db import connection

from tests.faults.machines import Site
from tests.topcut.services import running_postgresql, running_redis

pytest.register_assert_rewrite("tests.faults.any_set_up", "tests.faults.room")


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory, django_db_blocker):
    with django_db_blocker.unblock(), Site(tmp_path_factory.mktemp("site")).running() as site:
        yield site


@pytest.fixture(scope="module")
def on_services(tmp_path_factory, django_db_blocker):
    with (
        running_postgresql() as postgresql,
        running_redis() as redis,
        django_db_blocker.unblock(),
        Site(tmp_path_factory.mktemp("site"), postgresql, redis).running(webs=2) as site,
    ):
        yield site


@pytest.fixture
def borrow():
    """A module's tests share a site. Each finds it well, and one that fails shows what the processes said."""
    borrowed = []

    def well(site):
        borrowed.append(site)
        connection.close()
        site.wait_until_well()
        return site

    yield well
    for site in borrowed:
        for machine in site.machines:
            print(f"--- {machine.role}\n{machine.output}")
            machine.lines.clear()
        for service in site.postgresql, site.redis:
            if service and not service.is_running:
                service.start()
        for machine in *site.webs, site.verifier, site.counter:
            if not machine.running:
                machine.restart()
