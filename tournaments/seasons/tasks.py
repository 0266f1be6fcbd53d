"""Celery finds an app's tasks in this module."""

from tournaments.seasons.duplicates import compare_regulars
from tournaments.seasons.finishes import store_finishes

__all__ = ["compare_regulars", "store_finishes"]
