"""An organizer's list of regulars, and one regular's page."""

from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Count, F, Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.accounts.models import User
from tournaments.accounts.visitors import SignedInRequest
from tournaments.errors import Refused
from tournaments.events.forms.players import NamesField
from tournaments.events.models import Event
from tournaments.events.services.base import listed
from tournaments.events.views.base import EventPage, event_page
from tournaments.pages import attempt, number
from tournaments.seasons.duplicates import suggested
from tournaments.seasons.list_owners import current_listings, find_list, list_offered
from tournaments.seasons.models import Appearance, PlayerList
from tournaments.seasons.regulars_index import RegularsIndex
from tournaments.seasons.regulars_search import (
    offered_names,
    people_on,
    picker_options,
    recent_listings,
    with_name_like,
)
from tournaments.seasons.services import matching, personal
from tournaments.seasons.services import regulars as services
from tournaments.suggestions import suggestions, typed_text

REGULARS_A_PAGE = 200
EVENTS_A_PAGE = 50
DUPLICATES_SHOWN = 20


class AddForm(forms.Form):
    names = NamesField()
    names.help_text = "One a line. They need no account."


def _people(user: User) -> RegularsIndex:
    own = find_list(user)
    return RegularsIndex(own.pk if own else 0)


@never_cache
@login_required
def regulars(request: SignedInRequest) -> HttpResponse:
    user, adding = request.user, "names" in request.POST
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

    people, search, removed = _people(user), typed_text(request, "search"), "removed" in request.GET
    everyone = people_on(people.list_id)
    counts = everyone.aggregate(all=Count("pk"), removed=Count("pk", Q(removed=True)))
    found = with_name_like(people, search) if search else everyone.filter(removed=removed)
    page = Paginator(found.values_list("pk", flat=True), REGULARS_A_PAGE).get_page(request.GET.get("page"))
    duplicates = suggested(people.list_id)
    shown = duplicates[:DUPLICATES_SHOWN]
    people.read(pk for kept, other, _ in shown for pk in (kept, other))
    to_take_in = matching.events_not_on_list(user, find_list(user), quickly=True)
    context = {
        "form": form,
        "search": search,
        "removed": removed,
        "count": counts["all"] - counts["removed"],
        "removed_count": counts["removed"],
        "page": page,
        "rows": _rows(people, list(page)),
        "duplicates": [
            (people.rows[one], people.rows[two], why) for one, two, why in shown if {one, two} <= people.rows.keys()
        ],
        "duplicate_count": len(duplicates),
        "unconfirmed": _unconfirmed(people)[:DUPLICATES_SHOWN],
        "to_take_in": Paginator(to_take_in, 4).page(1),
        "holding": PlayerList.objects.filter(regulars__user=user).exclude(pk=people.list_id).distinct(),
        "declined": user.declined_lists.all(),
    }
    return render(request, "seasons/regulars.html", context)


def _rows(people: RegularsIndex, persons: list[int]) -> list[dict[str, Any]]:
    people.read(persons)
    played = Appearance.objects.filter(regular__in=[pk for person in persons for pk in people.family(person)])
    dates: defaultdict[int, dict[int, date]] = defaultdict(dict)
    for regular, event, day in played.order_by().values_list("regular", "listing__event", "listing__event__date"):
        dates[people.person(regular)][event] = day
    return [
        {
            "regular": people.rows[person],
            "aliases": people.aliases(person),
            "has_account": people.account(person) is not None,
            "events": len(dates[person]),
            "latest": max(dates[person].values(), default=None),
        }
        for person in persons
        if person in people.rows
    ]


def _unconfirmed(people: RegularsIndex) -> list[tuple[str, Appearance]]:
    """The latest entry of each regular with no account that somebody made with one, in the list's recent events."""
    listings = current_listings().filter(pk__in=recent_listings(people.list_id))
    entered = Appearance.objects.filter(listing__in=listings, lent=False, user=F("member__user"), regular__user=None)
    found = list(entered.exclude(user__declined_lists=people.list_id).select_related("listing__event"))
    people.read(each.regular_id for each in found)
    known = {row.user for row in people.holding({each.user_id for each in found if each.user_id})}
    latest = {
        people.person(each.regular_id): each
        for each in found
        if each.user_id not in known and not people.account(each.regular_id)
    }
    return [(people.rows[person].name, each) for person, each in latest.items() if person in people.rows]


@never_cache
@require_safe
@login_required
def pick(request: SignedInRequest) -> HttpResponse:
    """For the picker of a new event's players."""
    return JsonResponse(picker_options(_people(request.user).list_id, None, typed_text(request)))


@require_safe
@event_page
def pick_for_event(page: EventPage) -> HttpResponse:
    page.actor.require_staff()
    offered = list_offered(page.event, page.actor)
    return JsonResponse(picker_options(offered.pk if offered else 0, page.event, typed_text(page.request)))


@never_cache
@require_safe
def others(request: HttpRequest, regular_id: int) -> HttpResponse:
    """Names for the fields of a regular's page."""
    _, people = _list_with(request, regular_id)
    return suggestions(offered_names(people, typed_text(request), but=[people.person(regular_id)]))


def _list_with(request: HttpRequest, regular_id: int) -> tuple[User, RegularsIndex]:
    if not isinstance(user := request.user, User):
        raise PermissionDenied("Sign in to see your regulars.")
    if regular_id >= 2**62 or not (people := _people(user)).has(regular_id):
        raise Http404
    return user, people


def _change_list(request: SignedInRequest, user: User) -> None:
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
    messages.success(request, f"Merged into {people.name(kept)}. Their page has the way back.")


@never_cache
def regular(request: HttpRequest, regular_id: int) -> HttpResponse:
    user, people = _list_with(request, regular_id)
    person = people.person(regular_id)
    if request.method == "POST":
        with attempt(request):
            _change_regular(request, user, people, person)
        removed = request.POST.get("do") == "remove"
        return redirect("seasons:regulars") if removed else redirect("seasons:regular", person)
    if person != regular_id:
        return redirect("seasons:regular", person)
    played = Appearance.objects.filter(regular__in=people.family(person)).select_related("listing__event", "member")
    page = Paginator(played.order_by("-listing__event__date", "-pk"), EVENTS_A_PAGE).get_page(request.GET.get("page"))
    live = set(current_listings().filter(pk__in=[each.listing_id for each in page]).values_list("pk", flat=True))
    context = {
        "regular": people.rows[person],
        "has_account": people.account(person) is not None,
        "merged": [(row, people.rows[row.merged_into]) for row in people.families[person] if row.merged_into],
        "former": [(row, name) for row in people.families[person] for name in row.former_names],
        "appearances": [
            (each, each.listing_id in live or each.listing.event.visibility == Event.Visibility.PUBLIC) for each in page
        ],
        "page": page,
        "has_others": people_on(people.list_id).filter(removed=False).exclude(pk=person).exists(),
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
