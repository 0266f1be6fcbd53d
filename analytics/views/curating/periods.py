"""A game's named periods."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from analytics.archetypes import editing
from analytics.models import NamedPeriod
from analytics.views.curating.access import for_editors, formats_offered, show
from analytics.views.curating.forms import PeriodForm
from tournaments.pages import attempt, posted


@for_editors
def periods(request: HttpRequest, game: str) -> HttpResponse:
    formats, stored = formats_offered(game), list(NamedPeriod.objects.filter(game=game).order_by("-starts", "format"))
    if "delete" in request.POST:
        for period in (period for period in stored if str(period.pk) == request.POST["delete"]):
            editing.delete_period(user=request.user, period=period)
            messages.success(request, f"Deleted {period}.")
        return redirect("analytics:periods", game)
    form = PeriodForm(posted(request), list(formats.items()))
    if form.is_valid():
        with attempt(request, form):
            editing.save_period(user=request.user, game=game, **form.cleaned_data)
            messages.success(request, f"Saved {form.cleaned_data['name']}. Pages offer it once it has an event.")
            return redirect("analytics:periods", game)
    rows = [(period, formats[period.format], editing.may_change(request.user, period)) for period in stored]
    return show(request, game, "periods", form=form, periods=rows)
