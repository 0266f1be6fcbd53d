"""Importing events from a file."""

from typing import Annotated, Any

from django.urls import reverse
from ninja import Query
from pydantic import BaseModel, Field

from engine.core.encoding import check_encoding
from engine.core.errors import Unreadable
from topcut.api.auth import ApiRequest
from topcut.api.idempotency import Made
from topcut.api.router import Routes
from topcut.api.schemas import Confirmed, Day, ResponseBody, Text, one_of
from tournaments.errors import Refused
from tournaments.events.access import one
from tournaments.events.importing import unattended
from tournaments.events.importing.previews import Choices
from tournaments.events.models import Event
from tournaments.files import File
from tournaments.jobs.long_jobs import name_of
from tournaments.jobs.models import LongJob

routes = Routes("Importing")


class Import(ResponseBody):
    key: str
    state: Annotated[str, one_of(LongJob.State)] = Field(description="Ask again until `done`, `failed` or `cancelled`.")
    events: list[str] = Field(description="The slugs of those that it made or updated.")
    notes: list[str] = Field(description="Warnings and the files that were left out, or why it failed.")


class ImportQuery(BaseModel):
    """Whatever is left out is as the file says."""

    file: Text = Field(default="Event", max_length=200, description="Its name, which names an event that has none.")
    game: Text = Field(default="", max_length=40)
    format: Text = Field(default="", max_length=40)
    name: Text = Field(default="", max_length=120, description="Of the event, if the file holds only one.")
    date: Day | None = None
    visibility: Annotated[str, one_of(Event.Visibility)] | None = None
    unfinished: bool | None = Field(default=None, description="True to go on with the event on this site.")
    encoding: Text = Field(default="", max_length=40, description="Of a file that is not Unicode, such as cp1252.")
    as_new: bool = Field(default=False, description="Make another event, and do not update an earlier import of it.")


@routes.read("imports/{slug:key}", token=True, errors=[403])
def get_import(request: ApiRequest, key: str) -> Import:
    """Read how an import is getting on.

    For whoever started it, for a day.
    """
    own = LongJob.objects.filter(user=request.auth.account(), function=name_of(unattended.import_file))
    job = one(own, "You have no such import.", key=key)
    made = Event.objects.filter(pk__in=unattended.events_imported_by(job), staff__user=job.user).order_by("pk")
    return Import(key=job.key, state=job.state, events=list(made.values_list("slug", flat=True)), notes=job.notes)


@routes.write(
    "POST",
    "imports",
    reply=get_import,
    status=202,
    file=True,
    errors=[404, 413],
    again="It updates the events that the first made, unless `as_new` is set.",
)
def import_events(request: ApiRequest, asked: Query[ImportQuery], confirmed: Confirmed = False) -> Made:
    """Import events from a file.

    The body is any file that the import page takes, or a zip of several. A worker reads it, and the caller becomes
    the organizer. An update of an earlier import that would change or lose results fails unless it is `confirmed`.
    """
    try:
        encoding = asked.encoding and check_encoding(asked.encoding)
    except Unreadable as error:
        raise Refused(f"encoding: {error}") from None
    choices: dict[str, Any] = asked.model_dump(exclude={"file"})
    choices |= {"visibility": asked.visibility or "", "encoding": encoding}
    job = unattended.start_import(
        user=request.auth.account(),
        file=File(asked.file or "Event", request.sent),
        choices=Choices(**choices),
        confirmed=confirmed,
        back=reverse("events:import"),
    )
    return {"key": job.key}
