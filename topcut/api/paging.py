"""The one shape of every list."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from django.db.models import Model, QuerySet
from django.http import HttpRequest
from pydantic import BaseModel, Field

from topcut.api.schemas import ResponseBody

Item = TypeVar("Item")
M = TypeVar("M", bound=Model)
MOST = 1000


class Paging(BaseModel):
    limit: int = Field(default=100, ge=1, le=MOST, description="The most items to give.")
    offset: int = Field(default=0, ge=0, le=10**9, description="How many to skip.")


class Page(ResponseBody, Generic[Item]):
    items: list[Item]
    count: int = Field(description="Of the whole list.")
    next: str | None = Field(description="The path and query of the next page, or null on the last.")

    @classmethod
    def model_parametrized_name(cls, params: tuple[Any, ...]) -> str:
        return f"{params[0].__name__}Page"


def paged(
    request: HttpRequest,
    paging: Paging,
    rows: Sequence[Any] | QuerySet[Any],
    show: Callable[[Any], Item] = lambda row: row,
) -> Page[Item]:
    """Only the page's own rows are fetched and shown."""
    count, end = rows.count() if isinstance(rows, QuerySet) else len(rows), paging.offset + paging.limit
    query = request.GET.copy()
    query["offset"] = str(end)
    following = f"{request.path}?{query.urlencode()}" if end < count else None
    return Page(items=[show(row) for row in rows[paging.offset : end]], count=count, next=following)


def matching(rows: QuerySet[M], **filters: object) -> QuerySet[M]:
    """A filter that the caller left out is None, and is passed over."""
    return rows.filter(**{name: value for name, value in filters.items() if value is not None})
