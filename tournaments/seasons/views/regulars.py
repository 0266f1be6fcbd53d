"""An organizer's list of regulars, and one regular's page."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.db.models import F, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.forms.players import NamesField
from tournaments.events.models import Event
from tournaments.events.services.base import listed
from tournaments.seasons.duplicates import events_of, likely_duplicates
from tournaments.seasons.list_owners import current_listings, find_list
from tournaments.seasons.models import Appearance, PlayerList
from tournaments.seasons.regulars_index import RegularsIndex, loose_key
from tournaments.seasons.services import matching, personal
from tournaments.seasons.services import regulars as services
from tournaments.seasons.views.base import attempt, number, user_of

REGULARS_A_PAGE = 200
DUPLICATES_SHOWN = 20


class AddForm(forms.Form):
    names = NamesField()
    names.help_text = "One a line. They need no account."


def _people(user: User) -> RegularsIndex:
    own = find_list(user)
    return RegularsIndex(own.pk if own else 0)


@never_cache
@login_required
def regulars(request: HttpRequest) -> HttpResponse:
    user, adding = user_of(request), "names" in request.POST
    form = AddForm(request.POST if adding else None)
    if form.is_valid():
        with attempt(request, form):
            added, known = services.add_regulars(user=user, names=form.cleaned_data["names"])
            if added:
                messages.success(request, f"Added {listed(added)}.")
            if known:
                messages.info(request, f"On the list already: {listed(known)}.")
            return redirect("seasons:regulars")
    elif request.method == "POST" and not adding:
        with attempt(request):
            _change_list(request, user)
        return redirect("seasons:regulars")

    people, search = _people(user), request.GET.get("search", "").strip()
    events, removed = events_of(people), "removed" in request.GET
    dates = dict(Event.objects.filter(listings__player_list=people.list_id).values_list("pk", "date"))
    rows = [people.rows[person] for person in people.families if search or people.rows[person].removed == removed]
    if key := loose_key(search):
        rows = [row for row in rows if any(key in loose_key(name) for name in (row.name, *people.aliases(row.pk)))]
    page = Paginator(sorted(rows, key=lambda row: row.key), REGULARS_A_PAGE).get_page(request.GET.get("page"))
    duplicates = likely_duplicates(people, events)
    context = {
        "form": form,
        "search": search,
        "removed": removed,
        "count": len(people.current()),
        "removed_count": len(people.families) - len(people.current()),
        "page": page,
        "rows": [
            {
                "regular": row,
                "aliases": people.aliases(row.pk),
                "has_account": people.account(row.pk) is not None,
                "events": len(events[row.pk]),
                "latest": max((dates[event] for event in events[row.pk] if event in dates), default=None),
            }
            for row in page
        ],
        "duplicates": duplicates[:DUPLICATES_SHOWN],
        "duplicate_count": len(duplicates),
        "unconfirmed": _unconfirmed(people)[:DUPLICATES_SHOWN],
        "to_take_in": matching.events_not_on_list(user, find_list(user)),
        "holding": PlayerList.objects.filter(regulars__user=user).exclude(pk=people.list_id).distinct(),
        "declined": user.declined_lists.all(),
    }
    return render(request, "seasons/regulars.html", context)


def _unconfirmed(people: RegularsIndex) -> list[tuple[str, Appearance]]:
    """The latest entry of each regular with no account that somebody made with one."""
    entered = Appearance.objects.filter(listing__in=current_listings().filter(player_list=people.list_id), lent=False)
    known = {row.user for row in people.rows.values()}
    latest = {
        people.person(each.regular_id): each
        for each in entered.filter(regular__user=None, user=F("member__user"))
        .exclude(user__declined_lists=people.list_id)
        .select_related("listing__event")
        if each.user_id not in known and not people.account(each.regular_id)
    }
    return [(people.rows[person].name, each) for person, each in latest.items() if person in people.rows]


def _change_list(request: HttpRequest, user: User) -> None:
    match request.POST.get("do"):
        case "take-in":
            count = matching.add_past_events(user=user)
            messages.success(request, f"Took in the players of {count} event{'s' * (count != 1)}.")
        case "merge":
            kept, other = number(request, "kept"), number(request, "other")
            _merge(request, user, kept, other)
        case "merge-back":
            _merge(request, user, number(request, "other"), number(request, "kept"))
        case "tell-apart":
            services.mark_as_different(user=user, one=number(request, "kept"), other=number(request, "other"))
        case "confirm":
            services.confirm_account(user=user, appearance=number(request, "appearance"))
        case "decline" | "allow" as choice:
            lists = PlayerList.objects.filter(Q(regulars__user=user) | Q(declined=user)).distinct()
            found = get_object_or_404(lists, pk=number(request, "list"))
            personal.decline_list(user=user, player_list=found, declined=choice == "decline")
        case _:
            raise BadRequest("The form does not say what to do.")


def _merge(request: HttpRequest, user: User, kept: int, other: int) -> None:
    services.merge_regulars(user=user, kept=kept, other=other)
    people = _people(user)
    messages.success(request, f"Merged into {people.rows[people.person(kept)].name}. Their page has the way back.")


@never_cache
def regular(request: HttpRequest, regular_id: int) -> HttpResponse:
    if not isinstance(user := request.user, User):
        raise PermissionDenied("Sign in to see your regulars.")
    people = _people(user)
    if regular_id not in people.rows:
        raise Http404
    person = people.person(regular_id)
    if request.method == "POST":
        with attempt(request):
            _change_regular(request, user, people, person)
        removed = request.POST.get("do") == "remove"
        return redirect("seasons:regulars") if removed else redirect("seasons:regular", person)
    if person != regular_id:
        return redirect("seasons:regular", person)
    appearances = Appearance.objects.filter(regular__in=people.family(person)).select_related(
        "listing__event", "member"
    )
    live = set(current_listings().filter(player_list=people.list_id).values_list("pk", flat=True))
    context = {
        "regular": people.rows[person],
        "has_account": people.account(person) is not None,
        "merged": [(row, people.rows[row.merged_into]) for row in people.families[person] if row.merged_into],
        "former": [(row, name) for row in people.families[person] for name in row.former_names],
        "appearances": [
            (each, each.listing_id in live or each.listing.event.visibility == Event.Visibility.PUBLIC)
            for each in appearances.order_by("-listing__event__date", "-pk")
        ],
        "others": sorted(row.name for row in people.current() if row.pk != person),
    }
    return render(request, "seasons/regular.html", context)


def _change_regular(request: HttpRequest, user: User, people: RegularsIndex, person: int) -> None:
    name = request.POST.get("name", "")
    plain: dict[str, tuple[Callable[..., Any], str]] = {
        "remove": (services.remove_regular, "is off the list. Past results are as they were."),
        "restore": (services.restore_regular, "is back on the list."),
        "part": (services.unlink_account, "has no account on your list now."),
    }
    match request.POST.get("do", ""):
        case "rename":
            services.rename_regular(user=user, regular=person, name=name)
        case "merge":
            if (other := people.named(name)) is None:
                raise Refused(f"Nobody on your list is called “{name[:120]}”.")
            _merge(request, user, person, other)
        case "unmerge":
            services.unmerge_regular(user=user, regular=number(request, "regular"))
            messages.success(request, "The merge is undone.")
        case "forget":
            services.forget_name(user=user, regular=number(request, "regular"), name=name)
        case "move":
            moved = services.move_appearance(user=user, appearance=number(request, "appearance"), name=name)
            messages.success(request, f"That event now counts for {moved.name}.")
        case action if action in plain:
            service, outcome = plain[action]
            service(user=user, regular=person)
            messages.success(request, f"{people.rows[person].name} {outcome}")
        case _:
            raise BadRequest("The form does not say what to do.")
