"""A Redis cache that is merely empty while Redis is down, so that people can still sign in and report."""

import time
from collections.abc import Callable
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError

from tournaments.jobs import REST_SECONDS

# Shared by the threads, each of which has a cache object of its own.
_resting_until = 0.0


def _or_else(method: Callable[..., Any], as_if_empty: Callable[..., Any]) -> Any:
    def forgiving(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        global _resting_until
        if time.monotonic() >= _resting_until:
            try:
                return method(self, *args, **kwargs)
            except RedisError:
                # A server that hangs costs each call its timeout, and signing in makes several.
                _resting_until = time.monotonic() + REST_SECONDS
        return as_if_empty(*args, **kwargs)

    return forgiving


def _no_such_key(key: str, *args: Any, **kwargs: Any) -> int:
    raise ValueError(f"Key '{key}' not found.")


class ForgivingRedisCache(RedisCache):
    get = _or_else(RedisCache.get, lambda key, default=None, version=None: default)
    get_many = _or_else(RedisCache.get_many, lambda *args, **kwargs: {})
    has_key = _or_else(RedisCache.has_key, lambda *args, **kwargs: False)
    set = _or_else(RedisCache.set, lambda *args, **kwargs: None)
    set_many = _or_else(RedisCache.set_many, lambda *args, **kwargs: [])
    add = _or_else(RedisCache.add, lambda *args, **kwargs: True)
    incr = _or_else(RedisCache.incr, _no_such_key)
    touch = _or_else(RedisCache.touch, lambda *args, **kwargs: False)
    delete = _or_else(RedisCache.delete, lambda *args, **kwargs: False)
    delete_many = _or_else(RedisCache.delete_many, lambda *args, **kwargs: None)
