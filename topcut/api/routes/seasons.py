"""Seasons, their keepers, and their points tables, which are the same for every reader."""

from typing import Annotated, Any

from ninja import Query
from pydantic import Field

from topcut.api.auth import ApiRequest, event_call
from topcut.api.idempotency import Made
from topcut.api.paging import Page, Paging, paged
from topcut.api.router import SAME, Routes
from topcut.api.schemas import RequestBody, ResponseBody, Text, example, one_of
from tournaments.events.access import one
from tournaments.events.models import Event
from tournaments.seasons import models
from tournaments.seasons.season_index import has_public_event
from tournaments.seasons.services import seasons
from tournaments.seasons.table import Line, table_of

routes = Routes("Seasons")


class ListedSeason(ResponseBody):
    slug: str
    name: str
    page: str = Field(description="The path of its page on this site.")


class Season(ListedSeason):
    description: str
    events: list[str] = Field(description="The slugs of those that count, which are its public ones. Oldest first.")
    final: str | None = Field(description="The event that it seeded, if that is public.")
    match_points: Annotated[str, one_of(models.Season.Matches)] = Field(
        description="Each `event`'s own, by `record` with the three below, or `none`."
    )
    win_points: int
    draw_points: int
    loss_points: int
    place_points: list[int] = Field(description="For each place in an event, from first.")
    attendance_points: int
    best: int | None = Field(description="How many of a player's events count. Null for all.")


class SeasonResult(ResponseBody):
    event: str
    entry: int
    place: int | None = Field(description="Null until the event ends.")
    points: int
    counts: bool = Field(description="It is among the player's `best`.")


class SeasonStanding(ResponseBody):
    rank: int = Field(description="Players can share one.")
    player: str
    points: int
    events: int
    results: list[SeasonResult]


class NewSeason(RequestBody):
    model_config = example(name="Spring League")

    name: str = Field(max_length=120)
    description: str = Field(default="", max_length=5000)
    place_points: list[int] = Field(default=[], description="For each place in an event, from first.")
    attendance_points: int = 0
    best: int | None = Field(default=None, description="How many of a player's events count. Null for all.")


class Keeper(ResponseBody):
    username: str


def _season_of(slug: str) -> models.Season:
    return one(models.Season.objects.select_related("final"), "There is no such season.", slug=slug)


def _listed(season: models.Season) -> ListedSeason:
    return ListedSeason(slug=season.slug, name=season.name, page=season.get_absolute_url())


@routes.read("seasons")
def list_seasons(request: ApiRequest, asked: Query[Paging]) -> Page[ListedSeason]:
    """List seasons.

    Those with a public event, newest first.
    """
    found = models.Season.objects.filter(has_public_event()).order_by("-pk")
    return paged(request, asked, found, _listed)


@routes.read("seasons/{slug:season_slug}")
def get_season(request: ApiRequest, season_slug: str) -> Season:
    """Read a season: its events, and how it gives points."""
    season = _season_of(season_slug)
    return Season(
        **dict(_listed(season)),
        description=season.description,
        events=list(season.public_events().values_list("slug", flat=True)),
        final=season.final.slug if season.final and season.final.visibility == Event.Visibility.PUBLIC else None,
        match_points=season.matches,
        win_points=season.win,
        draw_points=season.draw,
        loss_points=season.loss,
        place_points=season.places,
        attendance_points=season.attendance,
        best=season.best,
    )


@routes.read("seasons/{slug:season_slug}/standings")
def list_season_standings(request: ApiRequest, season_slug: str, asked: Query[Paging]) -> Page[SeasonStanding]:
    """List a season's points table.

    By rank, and then by name.
    """
    table = table_of(_season_of(season_slug))
    slugs = {event.pk: event.slug for event in table.events}

    def shown(line: Line) -> SeasonStanding:
        results = [
            SeasonResult(
                event=slug,
                entry=line.entries[pk],
                place=result.finish.place,
                points=result.points,
                counts=result.counts,
            )
            for pk, slug in slugs.items()
            if (result := line.results.get(pk))
        ]
        return SeasonStanding(**line.as_json(), results=results)

    return paged(request, asked, table.lines, shown)


def _created_season(request: ApiRequest, season_id: int) -> Season:
    return get_season(request, models.Season.objects.get(pk=season_id).slug)


@routes.write("POST", "seasons", reply=_created_season, status=201, errors=[404], again="It starts another season.")
def create_season(request: ApiRequest, asked: NewSeason) -> Made:
    """Start a season.

    It adds up each event's own match points, and any for places and for attending.
    """
    points: dict[str, Any] = {"places": asked.place_points, "attendance": asked.attendance_points, "best": asked.best}
    made = seasons.create_season(user=request.auth.account(), name=asked.name, description=asked.description, **points)
    return {"season_id": made.pk}


@routes.write("PUT", "seasons/{slug:season_slug}/events/{slug:slug}", reply=get_season, again=SAME)
def add_to_season(request: ApiRequest, season_slug: str, slug: str) -> None:
    """Add an event to a season.

    For a keeper who organizes the event. A repeating event that is not over takes the later ones along.
    """
    seasons.add_event(
        user=request.auth.account(), season=_season_of(season_slug), event=event_call(request, slug).event
    )


@routes.write("DELETE", "seasons/{slug:season_slug}/events/{slug:slug}", reply=None, again=SAME)
def remove_from_season(request: ApiRequest, season_slug: str, slug: str) -> None:
    """Take an event out of a season.

    For a keeper, or the event's organizer. A repeating event that is not over takes the later ones along.
    """
    seasons.remove_event(
        user=request.auth.account(), season=_season_of(season_slug), event=event_call(request, slug).event
    )


@routes.read("seasons/{slug:season_slug}/keepers", token=True, errors=[403])
def list_keepers(request: ApiRequest, season_slug: str, asked: Query[Paging]) -> Page[Keeper]:
    """List who keeps a season, beside the one who started it.

    For them. By username.
    """
    seasons.require_season_organizer(request.auth.account(), season := _season_of(season_slug))
    names = season.keepers.order_by("username").values_list("username", flat=True)
    return paged(request, asked, names, lambda name: Keeper(username=name))


@routes.write("PUT", "seasons/{slug:season_slug}/keepers/{username}", reply=None, again=SAME)
def add_keeper(request: ApiRequest, season_slug: str, username: Text) -> None:
    """Make an account a keeper of a season.

    For its keepers.
    """
    seasons.set_keeper(user=request.auth.account(), season=_season_of(season_slug), username=username)


@routes.write("DELETE", "seasons/{slug:season_slug}/keepers/{username}", reply=None, again=SAME)
def remove_keeper(request: ApiRequest, season_slug: str, username: Text) -> None:
    """Take a keeper off a season.

    For its keepers. Their events stay in it.
    """
    seasons.set_keeper(user=request.auth.account(), season=_season_of(season_slug), username=username, keeps=False)
