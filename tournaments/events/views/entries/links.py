"""Private links and their printed codes, which stand in for an account."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache

from tournaments.events.access import LINKS_KEY, actor_of
from tournaments.events.models import Member, ReplacedLink
from tournaments.events.services.entries import roster
from tournaments.events.views.base import EventPage, action_leading_to, event_action

# Seconds for which a browser holds a league's link. The usual two weeks would end in its third round.
LEAGUE_SESSION = 200 * 24 * 3600


def private_link(request: HttpRequest, token: str) -> HttpResponse:
    """Remember the link in this browser, and leave the address that holds it."""
    if member := Member.objects.select_related("entry__event").filter(token=token).first():
        return _hold(request, member)
    if ReplacedLink.objects.filter(token=token).exists():
        return render(request, "events/link_replaced.html", status=404)
    raise Http404


@never_cache
def enter_code(request: HttpRequest) -> HttpResponse:
    """The same, for the code typed from a printed slip. `next` is the page that the player was on the way to."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    wanted = wanted if url_has_allowed_host_and_scheme(wanted, None) else ""
    if request.method == "POST":
        letters = "".join(filter(str.isalnum, request.POST.get("code", "").lower()))
        token = "-".join(letters[start : start + 4] for start in range(0, max(len(letters), 16), 4))
        if member := Member.objects.filter(token=token).first():
            return _hold(request, member, wanted)
        if ReplacedLink.objects.filter(token=token).exists():
            messages.error(request, "That code was replaced. Ask the event's staff for the new one.")
        else:
            messages.error(request, "No entry has that code. It has 16 letters and digits.")
    return render(request, "events/who_are_you.html", {"next": wanted})


def _hold(request: HttpRequest, member: Member, wanted: str = "") -> HttpResponse:
    event = member.entry.event
    present = actor_of(request, event).member
    # Otherwise a rival could send their own link, and be handed the list that is registered with it.
    if present not in (None, member) and request.method != "POST":
        return render(request, "events/switch.html", {"event": event, "present": present, "member": member})
    request.session[LINKS_KEY] = request.session.get(LINKS_KEY, {}) | {str(event.pk): member.token}
    if event.round_days and not request.user.is_authenticated:
        request.session.set_expiry(LEAGUE_SESSION)
    return redirect(wanted) if wanted.startswith(event.get_absolute_url()) else redirect("events:me", event.slug)


@event_action
def forget_link(page: EventPage) -> HttpResponse:
    links = page.request.session.get(LINKS_KEY, {})
    page.request.session[LINKS_KEY] = {key: token for key, token in links.items() if key != str(page.event.pk)}
    return page.redirect("players") if page.actor.is_staff else redirect("events:home")


@action_leading_to("me")
def claim(page: EventPage) -> None:
    roster.claim_entry(actor=page.actor, event=page.event)
    page.say("This entry now belongs to your account.")


@event_action
def revoke(page: EventPage, member_id: int) -> HttpResponse:
    member = page.member(member_id)
    roster.revoke_link(actor=page.actor, member=member, unlink_account="unlink" in page.request.POST)
    page.say("The old link no longer works. Give the player the new one.")
    return page.redirect("entry", member.entry_id)
