"""Card win rates from an uploaded 17Lands file. A worker reads all but the smallest."""

import io
from collections.abc import Callable
from typing import IO, Any, cast

import pandas as pd
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import capfirst
from django.views.decorators.http import require_http_methods

from analytics.stats.seventeen_lands import Limits, UnreadableGames, is_within, read_card_rates
from analytics.views.layout import table_download
from analytics.views.rates_table import rates_table
from analytics.views.sections import FILE_TYPES
from tournaments.errors import Refused
from tournaments.jobs import long_jobs, progress
from tournaments.jobs.models import LongJob
from tournaments.jobs.views import result_of

# Several times the largest sets.
LIMITS = Limits(lines=5_000_000, characters=20_000_000_000, draft_cards=50_000_000)
# What a request reads itself, once unpacked.
SMALL_BYTES, SMALL_LINES = 200_000, 2_000
NAME = "17lands-cards"


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def seventeen_lands(request: HttpRequest) -> HttpResponse:
    rates, fault, format = None, "", request.POST.get("download", "")
    try:
        if request.method == "POST":
            if (upload := request.FILES.get("games")) is None or upload.file is None:
                raise Refused("Choose a file.")
            if not is_within(upload.file, SMALL_BYTES, SMALL_LINES):
                return redirect(_start(request, upload, format if format in FILE_TYPES else ""))
            rates = _read(upload.file, lambda text: messages.warning(request, capfirst(text)))
        elif made := result_of(request, count_games, format=""):
            rates = pd.read_parquet(io.BytesIO(made))
            format = {"cards": "csv", "cards.xlsx": "xlsx"}.get(request.GET.get("download", ""), "")
    except Refused as refusal:
        fault = str(refusal)
    table = None if rates is None else rates_table(rates)
    if table and format in FILE_TYPES:
        return table_download(table, NAME, format)
    context = {"section": table, "fault": fault, "is_from_a_file": request.method == "POST"}
    return render(request, "analytics/seventeen_lands.html", context, status=400 if fault else 200)


def _start(request: HttpRequest, upload: "UploadedFile[bytes]", format: str) -> LongJob:
    title = f"Counting {upload.name}"
    return long_jobs.start(
        count_games, user=request.user, title=title, back=request.path, file=upload.file, format=format
    )


def _read(file: IO[bytes], warn: Callable[[str], object]) -> pd.DataFrame:
    try:
        return read_card_rates(file, warn=warn, limits=LIMITS)
    except UnreadableGames as error:
        raise Refused(str(error)) from None


def count_games(job: LongJob, *, format: str) -> long_jobs.Outcome:
    warnings: list[str] = []
    with long_jobs.sent_file(job) as file:
        rates = _read(cast(IO[bytes], _Reported(file)), lambda text: warnings.append(capfirst(text)))
    if format:
        content, name = rates_table(rates).file(format), f"{NAME}.{format}"
        return long_jobs.Outcome(f"{name} is ready.", notes=warnings, content=content, file_name=name)
    url = reverse("analytics:seventeen_lands", query={"job": job.key})
    return long_jobs.Outcome("The rates are ready." * bool(warnings), url, warnings, rates.to_parquet())


class _Reported(io.RawIOBase):
    """A file that reports how much of it has been read."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file, self.size = file, file.seek(0, io.SEEK_END)
        file.seek(0)

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self.file.seek(offset, whence)

    def readinto(self, buffer: Any) -> int:
        progress.report("Reading the games", self.file.tell(), self.size)
        piece = self.file.read(len(buffer))
        buffer[: len(piece)] = piece
        return len(piece)
