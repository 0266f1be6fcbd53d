import pytest

import engine


@pytest.fixture(scope="session")
def reference(shared):
    return shared / "games" / "netrunner"


@pytest.fixture(scope="session")
def built_in():
    return engine.ruleset("netrunner")


@pytest.fixture(scope="session")
def loaded(reference):
    return engine.ruleset("netrunner", reference / "cards")
