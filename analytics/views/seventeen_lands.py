"""Card win rates from an uploaded 17Lands file, which is not kept."""

from collections.abc import Callable
from typing import IO

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.text import capfirst
from django.views.decorators.http import require_http_methods

from analytics.stats.seventeen_lands import UnreadableGames, is_within, read_card_rates
from analytics.views.layout import table_download
from analytics.views.rates_table import rates_table
from analytics.views.sections import FILE_TYPES, Table

MOST_MEBIBYTES = 64
MOST_LINES = 50_000


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def seventeen_lands(request: HttpRequest) -> HttpResponse:
    table, fault, upload = None, "", request.FILES.get("games")
    if request.method == "POST":
        try:
            table = _table_of(upload.file if upload else None, lambda text: messages.warning(request, capfirst(text)))
        except UnreadableGames as error:
            fault = str(error)
    if table and (format := request.POST.get("download", "")) in FILE_TYPES:
        return table_download(table, "17lands-cards", format)
    context = {"section": table, "fault": fault, "most_mebibytes": MOST_MEBIBYTES, "most_lines": MOST_LINES}
    return render(request, "analytics/seventeen_lands.html", context, status=400 if fault else 200)


def _table_of(file: IO[bytes] | None, warn: Callable[[str], None]) -> Table:
    if file is None:
        raise UnreadableGames("Choose a file.")
    if not is_within(file, MOST_MEBIBYTES * 2**20, MOST_LINES):
        raise UnreadableGames(
            f"This page takes up to {MOST_MEBIBYTES} MiB unpacked and {MOST_LINES:,} lines, and the file has more. "
            "The command topcut card_stats --17lands reads any size."
        )
    return rates_table(read_card_rates(file, warn=warn))
