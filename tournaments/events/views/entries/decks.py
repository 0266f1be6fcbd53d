"""The pages on which a player registers a deck and sideboards."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournaments.cards import deck_links
from tournaments.cards.display.as_typed import DeckText, check_page
from tournaments.cards.games import sections_of
from tournaments.cards.models import SavedDeck
from tournaments.events.forms.matches import SideboardForm
from tournaments.events.forms.players import DeckForm
from tournaments.events.models import Event, Member
from tournaments.events.queries.decks import next_change, present_round, registration_of
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.base import fingerprint
from tournaments.events.services.entries import registrations
from tournaments.events.services.results import sideboards
from tournaments.events.views.base import EventPage, event_page, with_event
from tournaments.events.views.results.matches import back_to
from tournaments.files import Remark, UnreadableFile
from tournaments.files.text import text_of
from tournaments.pages import whole_number

LARGEST_FILE = 1_000_000


@event_page
def deck(page: EventPage, member_id: int) -> HttpResponse:
    event, actor = page.event, page.actor
    member, side = _whose(page, member_id)
    changing = "next" in page.request.GET
    # Staff may correct the deck of any round.
    number = whole_number(page.request.GET.get("round", "")) if actor.is_staff else None
    start = next_change(event) if changing else None
    present = registration_of(member, side, start or number or present_round(event))
    values = registrations.deck_values(present)
    if start and "keep" in page.request.POST:
        with page.attempt():
            registrations.keep_deck(actor=actor, member=member, side=side, from_round=page.optional_number("version"))
            page.say("The change is withdrawn.")
        return page.redirect("me" if actor.member == member else "players")
    saved = list(SavedDeck.objects.filter(user=actor.user, game=event.game)) if actor.user else []
    chosen = next(({"text": each.text} for each in saved if str(each.pk) == page.request.GET.get("saved")), {})
    form = DeckForm(_typed(page), initial=values | chosen | {"based_on": fingerprint(values), "version": start})
    checker = reverse("events:check_deck", args=[event.slug, member.pk], query={"side": side})
    form.fields["text"].widget = DeckText(event.rulebook, checker, side=side)
    if event.decklists == Event.Decklists.OFF and not actor.is_staff:
        del form.fields["text"], form.fields["file"]
    if changing or number or not (actor.is_staff and values["text"] and event.status == Event.Status.RUNNING):
        del form.fields["from_now_on"]
    if changing:
        del form.fields["based_on"]
        form.fields["archetype"].help_text = "Enough on its own only if your present deck has no list."
        form.fields["version"] = forms.IntegerField(widget=forms.HiddenInput)
    if form.is_valid():
        typed = {name: value for name, value in form.cleaned_data.items() if name != "file"}
        with page.attempt(form, "text" if "text" in typed else None):
            if "text" in typed:
                typed["text"] = deck_links.list_behind(event.rulebook, typed["text"])
            accept = "accept" in page.request.POST
            typed |= {"from_round": typed.pop("version")} if changing else {"in_round": number}
            service = registrations.change_deck if changing else registrations.register_deck
            for warning in service(actor=actor, member=member, side=side, accept=accept, **typed):
                messages.warning(page.request, warning)
            page.say(_registered(event, typed.get("text", "")))
            return page.redirect("me" if actor.member == member else "players")
    rulebook = event.rulebook
    archetypes, sent = rulebook.archetype_choices(side), form.data.get("text", "").strip()
    leaderless = archetypes and sent and registrations.lacks_leader(event, rulebook.read_deck(sent).deck)
    no_change = registrations.why_no_change(event, member)
    return page.render(
        "deck",
        member=member,
        side=side,
        form=form,
        saved=saved,
        archetypes=archetypes,
        asks_leader=sections_of(event.game)[0] if leaderless else "",
        locked=no_change if changing else registrations.why_locked(actor, event, member, side),
        start=start,
        corrects=present if number else None,
        waiting=start and registrations.waiting_deck(member, side, start),
        may_change=not no_change,
    )


@require_POST
@with_event
def check(page: EventPage, member_id: int) -> HttpResponse:
    return check_page(page.request, page.event.rulebook, _whose(page, member_id)[1])


def _whose(page: EventPage, member_id: int) -> tuple[Member, str]:
    """The member and the side that the address names."""
    member = page.member(member_id)
    side = page.request.GET.get("side", page.event.deck_sides[0])
    if side not in page.event.deck_sides:
        raise Http404
    if page.actor.member != member and not page.actor.is_staff:
        raise PermissionDenied("Only the player and the staff can open this decklist. Open your private link first.")
    return member, side


def _typed(page: EventPage) -> dict[str, str] | None:
    """A file's text takes the place of the typed one, so that its problems can be mended in the form."""
    if page.posted is None:
        return None
    typed: dict[str, str] = page.posted.dict()
    if file := page.request.FILES.get("file"):
        guesses: list[Remark] = []
        try:
            typed["text"] = text_of(file.read(LARGEST_FILE), guesses)
        except UnreadableFile as error:
            messages.error(page.request, f"{file.name}: {error}")
            typed |= {"text": "", "archetype": ""}
        for guess in guesses:
            messages.warning(page.request, str(guess))
    return typed


def _registered(event: Event, text: str) -> str:
    rulebook = event.rulebook
    playable = text.strip() and rulebook.ruleset and not rulebook.unscripted(rulebook.read_deck(text).deck)
    return "The deck is registered." + (" Its games can be verified and played here." if playable else "")


@event_page
def sideboard(page: EventPage, match_id: int) -> HttpResponse:
    match, member = page.match(match_id), page.actor.member
    sheet = Scoresheet(match.pk)
    if member is None or member.entry_id not in sheet.entry_ids:
        raise PermissionDenied("Only a player at this table can sideboard. Open your private link first.")
    number = sheet.next_game or 1
    registered, current = sheet.registered_list(member, number), sheet.list_for(member, number)
    if (reason := sideboards.why_no_sideboarding(sheet, member)) or registered is None or current is None:
        messages.info(page.request, reason)
        return back_to(page, match)
    form = SideboardForm(page.event.rulebook, registered, current, page.posted, initial={"game_number": number})
    if form.is_valid():
        with page.attempt(form):
            sideboards.sideboard(
                actor=page.actor, match=match, game_number=form.cleaned_data["game_number"], deck=form.deck
            )
            page.say(f"Your deck for game {number} is saved. Your opponent cannot see it.")
            return page.redirect("play", match.pk) if page.event.online_play else back_to(page, match)
    shown = page.event.sideboarding == Event.Sideboarding.BEFORE
    rivals = [
        sheet.registered_list(each, number) for each in sheet.members if shown and each.entry_id != member.entry_id
    ]
    leaders = [decklist.archetype for decklist in rivals if decklist and decklist.archetype]
    return page.render("sideboard", tab="me", match=match, number=number, form=form, leaders=leaders)
