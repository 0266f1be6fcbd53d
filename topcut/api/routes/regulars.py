"""The caller's own list of regular players."""

from typing import Annotated, Literal

from django.db.models import QuerySet
from ninja import Query
from pydantic import Field

from topcut.api.auth import ApiRequest
from topcut.api.idempotency import Made
from topcut.api.paging import MOST, Page, Paging, paged
from topcut.api.router import SAME, Routes
from topcut.api.schemas import Id, RequestBody, ResponseBody, Text, example, optional
from tournaments.events.access import one
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.seasons import models
from tournaments.seasons.list_owners import find_list
from tournaments.seasons.regulars_index import loose_key
from tournaments.seasons.services import regulars

routes = Routes("Regulars")

REGULAR = "regulars/{int:regular_id}"
Name = Annotated[str, Field(max_length=NAME_LENGTH)]


class Regular(ResponseBody):
    id: int
    name: str = Field(description="An entry under this name, or a former one, is this regular.")
    former_names: list[str]
    merged_into: int | None = Field(description="The regular that this one was found to be.")
    removed: bool = Field(description="No longer offered, but still one player in past events.")
    has_account: bool


class RegularFilter(Paging):
    search: Text = Field(default="", max_length=NAME_LENGTH, description="Part of a name, in any case and spelling.")
    all: bool = Field(default=False, description="Also those that were merged or removed.")


class NewRegulars(RequestBody):
    model_config = example(names=["Player 1", "Player 2"])

    names: list[Name] = Field(min_length=1, max_length=MOST)


class RegularChange(RequestBody):
    model_config = example(name="Player 9")

    name: Name = optional("The old name stays as a former one.")
    merged_into: Id | None = optional("Another regular, who is the same player. Null undoes a merge.")
    removed: Literal[False] = optional("False brings back one who was removed.")


def _regulars(request: ApiRequest) -> QuerySet[models.Regular]:
    return models.Regular.objects.filter(player_list=find_list(request.auth.account()))


def _regular_of(request: ApiRequest, regular_id: int) -> models.Regular:
    return one(_regulars(request), "You have no such regular.", pk=regular_id)


def _shown(regular: models.Regular) -> Regular:
    return Regular(
        id=regular.pk,
        name=regular.name,
        former_names=regular.former_names,
        merged_into=regular.merged_into_id,
        removed=regular.removed,
        has_account=regular.user_id is not None,
    )


@routes.read("regulars", token=True, errors=[403])
def list_regulars(request: ApiRequest, asked: Query[RegularFilter]) -> Page[Regular]:
    """List one's regulars.

    Oldest first. Whoever enters one of the caller's events joins the list.
    """
    found = _regulars(request) if asked.all else _regulars(request).filter(merged_into=None, removed=False)
    found = found.filter(key__contains=loose_key(asked.search)) if asked.search else found
    return paged(request, asked, found.order_by("pk"), _shown)


@routes.read(REGULAR, token=True, errors=[403])
def get_regular(request: ApiRequest, regular_id: int) -> Regular:
    """Read one of one's regulars."""
    return _shown(_regular_of(request, regular_id))


def _added(request: ApiRequest, regular_ids: list[int]) -> Page[Regular]:
    items = [_shown(regular) for regular in _regulars(request).filter(pk__in=regular_ids)]
    return Page[Regular](items=items, count=len(items), next=None)


@routes.write("POST", "regulars", reply=_added, again="It adds nobody, and so gives an empty list.")
def add_regulars(request: ApiRequest, asked: NewRegulars) -> Made:
    """Add regulars.

    The reply has those that were not on the list yet.
    """
    added, _ = regulars.add_regulars(user=request.auth.account(), names=asked.names)
    return {"regular_ids": list(_regulars(request).filter(name__in=added).values_list("pk", flat=True))}


@routes.write("PATCH", REGULAR, reply=get_regular, errors=[409], again=SAME)
def change_regular(request: ApiRequest, regular_id: int, asked: RegularChange) -> None:
    """Rename a regular, merge two, or undo a merge or a removal.

    Seasons and ratings follow. What is left out stays as it is.
    """
    user, given, regular = request.auth.account(), asked.given(), _regular_of(request, regular_id).pk
    if "name" in given:
        regulars.rename_regular(user=user, regular=regular, name=asked.name)
    if "merged_into" in given:
        regulars.unmerge_regular(user=user, regular=regular)
    if asked.merged_into:
        regulars.merge_regulars(user=user, kept=_regular_of(request, asked.merged_into).pk, other=regular)
    if "removed" in given:
        regulars.restore_regular(user=user, regular=regular)


@routes.write("DELETE", REGULAR, reply=None, errors=[409], again=f"{SAME} If the regular was deleted, it answers 404.")
def remove_regular(request: ApiRequest, regular_id: int) -> None:
    """Take a regular off the list.

    One who has played is only set aside, so that seasons and ratings stay as they are.
    """
    regulars.remove_regular(user=request.auth.account(), regular=_regular_of(request, regular_id).pk)
