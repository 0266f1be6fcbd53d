"""Registering a deck: a whole list, or only its archetype; for now, or for a round to come."""

from collections.abc import Mapping
from difflib import get_close_matches

from django.utils import timezone

from engine import Deck
from tournaments.cards.decklists import as_text
from tournaments.cards.games import sections_of
from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event, Match, Member, Registration
from tournaments.events.queries.audit import Typed
from tournaments.events.queries.decks import last_fixed_round, next_change, present_round, registration_of
from tournaments.events.services.base import Write, listed, require_unchanged, writing
from tournaments.events.services.logs.log_review import review_logs


def why_locked(actor: Actor, event: Event, member: Member, side: str = "") -> str:
    """Empty if the actor may register this deck now. Staff always may; a player may hand in a missing one late."""
    if actor.is_staff:
        return ""
    if actor.member != member or event.status == Event.Status.FINISHED:
        return "Decklists are locked."
    if event.decklist_deadline and timezone.now() > event.decklist_deadline:
        return "The deadline for decklists has passed. Ask the staff."
    registration = registration_of(member, side, present_round(event))
    complete = registration and (registration.decklist_id or event.decklists == Event.Decklists.OFF)
    if event.status != Event.Status.SIGN_UP and complete:
        if event.deck_changes != Event.DeckChanges.NEVER:
            return "The deck for a round is locked once that round is published. Ask a judge to correct yours."
        return "Decklists are locked. Ask a judge to change yours."
    return ""


def deck_values(registration: Registration | None) -> dict[str, str]:
    """What the form shows of a registration."""
    if registration is None:
        return {"text": "", "archetype": ""}
    decklist = registration.decklist
    own_name = "" if decklist and decklist.archetype else registration.archetype
    return {"text": as_text(decklist) if decklist else "", "archetype": own_name}


def lacks_leader(event: Event, deck: Deck) -> bool:
    """Whether the list leaves out the card that leads it, as some exports do with an identity."""
    return not deck.get(sections_of(event.game)[0])


def register_deck(
    *,
    actor: Actor,
    member: Member,
    text: str = "",
    archetype: str = "",
    side: str = "",
    accept: bool = False,
    from_now_on: bool = False,
    in_round: int | None = None,
    based_on: str | None = None,
) -> list[str]:
    """Returns the warnings. Any problem with the list refuses it, unless staff `accept` it as it is.

    It corrects the present list, or the one `in_round`, in every round that had it. `from_now_on` leaves finished
    rounds as they were.
    """
    event, archetype = member.entry.event, " ".join(archetype.split())
    if actor.member != member or accept or from_now_on or in_round:
        actor.require_staff()
    deck, text, warnings = _read(actor, event, text, archetype, side, accept)
    with writing(event, actor) as write:
        member, now = Member.objects.get(pk=member.pk), present_round(write.event)
        present = registration_of(member, side, in_round or now)
        old = deck_values(present)
        if old == {"text": text, "archetype": archetype}:
            return warnings
        require_unchanged(based_on, old)
        if reason := why_locked(actor, write.event, member, side):
            raise Refused(reason)
        if present and not actor.is_staff and write.event.status != Event.Status.SIGN_UP:
            archetype = archetype or present.archetype
            _require_list_of(present, event, deck, archetype)
        from_round = present.from_round if present else 1
        if from_now_on and present:
            finished = Match.objects.filter(participants__entry=member.entry_id, status=Match.Status.CONFIRMED)
            from_round = max(finished.values_list("round__number", flat=True), default=0) + 1
            from_round = max(from_round, present.from_round)
        elif not actor.is_staff and write.event.deck_changes == Event.DeckChanges.ROUND:
            # A list handed in late says nothing of earlier rounds, which may have had another deck.
            from_round = now
        _store(event, member, side, from_round, deck, text, archetype)
        verb = "Accepted, with its problems," if accept else "Registered"
        write.audit("{} a deck for {}.", verb, member, old=_as_typed(old, member), only=[member.entry])
        for match in Match.objects.filter(participants__entry=member.entry_id, uploads__isnull=False).distinct():
            review_logs(match)
    return warnings


def _as_typed(deck: Mapping[str, str], member: Member) -> Typed:
    """For the audit trail. A list may be titled with its owner's name."""
    return Typed(deck["text"] or deck["archetype"], about=member)


def _require_list_of(present: Registration, event: Event, deck: Deck | None, archetype: str) -> None:
    """An archetype or identity is locked from round 1, like a list. Its list may still be handed in."""
    rulebook, side = event.rulebook, present.side
    if deck and (named := rulebook.new_decklist(deck).archetype):
        # A player's own name for a deck cannot be compared with the one that its cards give.
        fits = named == present.archetype or present.archetype not in rulebook.archetype_choices(side)
    else:
        fits = bool(deck) and rulebook.archetype_named(archetype, side) == present.archetype
    if not fits:
        raise Refused(f"Your deck is locked as {present.archetype}. You can add its list, or ask a judge to change it.")


def why_no_change(event: Event, member: Member) -> str:
    """Empty if the member may hand in a deck for the next round, or for the cut, now."""
    if event.deck_changes == Event.DeckChanges.NEVER:
        return "This event is played with one deck throughout."
    if event.status == Event.Status.SIGN_UP:
        return "The event has not begun, so change the deck that you registered."
    if event.status == Event.Status.FINISHED or member.entry.status != Entry.Status.ACTIVE:
        return "There is no further round to play."
    stage, fixed = event.stages.latest("number"), last_fixed_round(event)
    if stage.is_cut and member.entry_id not in stage.seeds:
        return "Only those who made the cut play on."
    if event.deck_changes == Event.DeckChanges.CUT:
        if stage.is_cut and fixed > event.main_stage.rounds.count():
            return "The cut has begun, so its decks are fixed."
        return "" if stage.is_cut or event.cut_size != 0 else "This event has no cut."
    last = not stage.is_cut and event.cut_size == 0 and 0 < (stage.planned_rounds or 0) <= fixed
    return "There is no further round to play." if last else ""


def waiting_deck(member: Member, side: str, from_round: int) -> Registration | None:
    """The deck handed in for that round, which is `next_change(event)`."""
    found = registration_of(member, side, from_round)
    return found if found and found.from_round == from_round else None


def change_deck(
    *,
    actor: Actor,
    member: Member,
    text: str = "",
    archetype: str = "",
    side: str = "",
    accept: bool = False,
    from_round: int | None = None,
) -> list[str]:
    """Hand in a deck for the first round whose pairings nobody has seen, or for the cut. Returns the warnings.

    So no change reaches a match under way, or an opponent who is known. `from_round` is the round that was meant.
    """
    event, archetype = member.entry.event, " ".join(archetype.split())
    if actor.member != member or accept:
        actor.require_staff()
    deck, text, warnings = _read(actor, event, text, archetype, side, accept)
    with writing(event, actor) as write:
        member, start = _changing(write, member, from_round)
        present, waiting = registration_of(member, side, start - 1), waiting_deck(member, side, start)
        if not deck and (write.event.decklists == Event.Decklists.REQUIRED or (present and present.decklist_id)):
            # A missing list may be handed in late, by which time the opponent is known.
            raise Refused("Give the new deck's whole list.")
        typed = {"text": text, "archetype": archetype}
        if typed == deck_values(present):
            keep_deck(actor=actor, member=member, side=side)
        elif typed != (old := deck_values(waiting)):
            stored = _store(event, member, side, start, deck, text, archetype)
            write.audit(
                "Registered a deck for {}, {}.",
                member,
                stored.since,
                old=_as_typed(old, member),
                only=[member.entry],
                statistics=False,
            )
    return warnings


def keep_deck(*, actor: Actor, member: Member, side: str = "", from_round: int | None = None) -> None:
    """Withdraw a change that has not taken effect."""
    if actor.member != member:
        actor.require_staff()
    with writing(member.entry.event, actor) as write:
        member, start = _changing(write, member, from_round)
        if waiting := waiting_deck(member, side, start):
            old = deck_values(waiting)
            write.audit(
                "Withdrew the deck of {} {}.",
                member,
                waiting.since,
                old=_as_typed(old, member),
                only=[member.entry],
                statistics=False,
            )
            waiting.delete()


def _changing(write: Write, member: Member, meant: int | None) -> tuple[Member, int]:
    member = Member.objects.select_related("entry").get(pk=member.pk)
    if reason := why_no_change(write.event, member):
        raise Refused(reason)
    if meant not in (None, start := next_change(write.event)):
        raise Stale(
            "Nothing was saved: that round was published meanwhile, so its decks are fixed.",
            "Send the form again to make the change for the round after it.",
        )
    return member, start


def _read(
    actor: Actor, event: Event, text: str, archetype: str, side: str, accept: bool
) -> tuple[Deck | None, str, list[str]]:
    """The deck, its text with any leader that the archetype supplied, and the warnings."""
    if side not in event.deck_sides:
        raise Refused(f"Choose a side: {listed(event.sides)}.")
    rulebook, deck, warnings = event.rulebook, None, []
    if text.strip():
        if event.decklists == Event.Decklists.OFF and not actor.is_staff:
            raise Refused("This event takes no decklists. Give your archetype, if you like.")
        report = rulebook.read_deck(text)
        leader = rulebook.archetype_named(archetype, side) if archetype else ""
        if rulebook.ruleset and leader in rulebook.archetype_choices(side) and lacks_leader(event, report.deck):
            text = rulebook.ruleset.write_deck({**report.deck, sections_of(event.game)[0]: {leader: 1}})
            report = rulebook.read_deck(text)
        problems = list(report.problems)
        if side and rulebook.side_of(report.deck) not in ("", side):
            problems.append(f"This is not a {side.capitalize()} deck.")
        if problems and not accept:
            raise Refused(*problems)
        deck, warnings = report.deck, [*problems, *report.warnings]
        if unscripted := rulebook.unscripted(deck):
            warnings.append(
                f"Its games count, but cannot be verified or played here. Not scripted: {listed(unscripted)}."
            )
    elif not archetype:
        raise Refused("Paste a decklist, or give the deck's archetype.")
    elif side:
        warnings = _check_identity(event, archetype, side, accept)
    return deck, text, warnings


def _check_identity(event: Event, typed: str, side: str, accept: bool) -> list[str]:
    """In a game with sides, an identity that stands in for a list must be one of that side. Returns the warnings."""
    rulebook = event.rulebook
    identities = rulebook.archetype_choices(side)
    if not identities or rulebook.archetype_named(typed, side) in identities:
        return []
    for other in event.sides:
        if (named := rulebook.archetype_named(typed, other)) in rulebook.archetype_choices(other):
            raise Refused(f"{named} is a {other.capitalize()} identity, and this is the {side.capitalize()} deck.")
    spellings = {part.casefold(): name for name in identities for part in (name, *name.split(": "))}
    problem = f"“{typed}” does not name one {side.capitalize()} identity."
    for close in get_close_matches(typed.casefold(), spellings, n=1):
        problem += f" Did you mean {spellings[close]}?"
    if not (accept or event.accept_unknown_cards):
        raise Refused(problem)
    return [problem]


def _store(
    event: Event, member: Member, side: str, from_round: int, deck: Deck | None, text: str, archetype: str
) -> Registration:
    decklist = event.rulebook.store_decklist(deck, text) if deck else None
    name = (decklist and decklist.archetype) or (archetype and event.rulebook.archetype_named(archetype, side))
    values = {"decklist": decklist, "archetype": name[:200]}
    return Registration.objects.update_or_create(values, member=member, side=side, from_round=from_round)[0]
