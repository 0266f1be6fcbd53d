"""A person's own pages, across events."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from topcut.privacy.erase import delete_account
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.models import Member
from tournaments.events.queries.history import history_of

EVENTS_SHOWN = 30


def _user(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    members = Member.objects.filter(user=_user(request)).select_related("entry__event")
    latest = members.order_by("-entry__event__date", "-pk")[:EVENTS_SHOWN]
    played = [(member.entry, history_of(member.entry, reader=member.entry_id)) for member in latest]
    return render(request, "privacy/account.html", {"played": played})


@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="topcut-my-data.json"'}
    return JsonResponse(personal_data(_user(request)), json_dumps_params={"indent": 1}, headers=headers)


@require_POST
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    try:
        if not user.check_password(request.POST.get("password", "")):
            raise Refused("That is not your password, so nothing was deleted.")
        delete_account(user=user)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect("privacy:account")
    auth.logout(request)
    messages.success(request, "Your account is deleted. Your results stay, under a neutral name.")
    return redirect("events:home")
