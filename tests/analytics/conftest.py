import pytest

from tests.analytics.month import Month


@pytest.fixture
def month(shared, tmp_path):
    return Month(shared, tmp_path)
