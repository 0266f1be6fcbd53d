"""A person's own pages, across events."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from topcut.privacy.erase import delete_account, require_deletable
from topcut.privacy.export import personal_data
from tournaments.accounts.models import User, neutral_name
from tournaments.accounts.visitors import SignedInRequest
from tournaments.errors import Refused
from tournaments.events.models import Event, Member, Staff
from tournaments.events.queries.matches.history import history_of
from tournaments.events.services.personal.erase import will_drop
from tournaments.pages import attempt
from tournaments.seasons.services.personal import confirm_entry, own_members, unconfirmed_members

EVENTS_SHOWN = 30


@never_cache
@login_required
def account(request: SignedInRequest) -> HttpResponse:
    members = Member.objects.filter(user=request.user).select_related("entry__event")
    latest = members.order_by("-entry__event__date", "-pk")[:EVENTS_SHOWN]
    played = [(member.entry, history_of(member.entry, reader=member.entry_id)) for member in latest]
    organized = Event.objects.filter(staff__user=request.user, staff__role=Staff.Role.ORGANIZER)
    context = {
        "played": played,
        "unconfirmed": unconfirmed_members(request.user),
        "with_flagged_texts": organized.exclude(flagged_texts=None),
    }
    return render(request, "privacy/account.html", context)


@never_cache
@login_required
def download(request: SignedInRequest) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="topcut-my-data.json"'}
    return JsonResponse(personal_data(request.user), json_dumps_params={"indent": 1}, headers=headers)


@require_POST
@login_required
def confirm(request: SignedInRequest) -> HttpResponse:
    for member in unconfirmed_members(request.user):
        if str(member.pk) == request.POST.get("member"):
            confirm_entry(user=request.user, member=member)
            messages.success(request, f"The entry in {member.entry.event.name} is yours.")
    return redirect("privacy:delete_account" if "deleting" in request.POST else "privacy:account")


@never_cache
@login_required
def delete(request: SignedInRequest) -> HttpResponse:
    user = request.user
    if request.method != "POST":
        return render(request, "privacy/delete.html", _what_will_change(user))
    with attempt(request):
        if not user.check_password(request.POST.get("password", "")):
            raise Refused("That is not your password, so nothing was deleted.")
        delete_account(user=user)
        auth.logout(request)
        messages.success(request, "Your account is deleted. Your results stay, under a neutral name.")
        return redirect("events:home")
    return redirect("privacy:delete_account")


def _what_will_change(user: User) -> dict[str, object]:
    obstacle = ""
    try:
        require_deletable(user)
    except Refused as refusal:
        obstacle = str(refusal)
    members = own_members(user).order_by("-entry__event__date", "-pk")
    over = Q(entry__event__status=Event.Status.FINISHED)
    return {
        "deleting": True,
        "obstacle": obstacle,
        "neutral": neutral_name(user.pk),
        "running": [(member, will_drop(member.entry)) for member in members.exclude(over)],
        "finished": members.filter(over),
        "withdrawn": user.removed_members.select_related("event"),
        "unconfirmed": unconfirmed_members(user),
        "staffing": user.staffing.exclude(event__status=Event.Status.FINISHED).select_related("event"),
    }
