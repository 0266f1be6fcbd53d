import pytest
from django.core.cache import cache

from tournaments.play import running


@pytest.fixture(autouse=True)
def _fresh_process():
    running.forget_all()
    cache.clear()
