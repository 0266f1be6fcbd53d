"""Registering a deck: a whole list, or only its archetype."""

from django.utils import timezone

from engine import Deck
from tournaments.cards.decklists import as_text
from tournaments.cards.games import sections_of
from tournaments.events.access import Actor
from tournaments.events.decks import registration_of
from tournaments.events.models import Event, Match, Member, Registration
from tournaments.events.services.review import review_logs
from tournaments.events.services.writing import Refused, listed, require_unchanged, writing


def why_locked(actor: Actor, event: Event, member: Member, side: str = "") -> str:
    """Empty if the actor may register this deck now. Staff always may; a player may hand in a missing one late."""
    if actor.is_staff:
        return ""
    if actor.member != member or event.status == Event.Status.FINISHED:
        return "Decklists are locked."
    if event.decklist_deadline and timezone.now() > event.decklist_deadline:
        return "The deadline for decklists has passed. Ask the staff."
    registration = registration_of(member, side)
    if event.status != Event.Status.SIGN_UP and registration and registration.decklist_id:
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
    based_on: str | None = None,
) -> list[str]:
    """Returns the warnings. Any problem with the list refuses it, unless staff `accept` it as it is.

    It corrects the present list in every round that had it, or `from_now_on` leaves finished rounds as they were.
    """
    event, archetype = member.entry.event, " ".join(archetype.split())
    if actor.member != member or accept or from_now_on:
        actor.require_staff()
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
    with writing(event, actor) as write:
        member = Member.objects.get(pk=member.pk)
        present = registration_of(member, side)
        old = deck_values(present)
        if old == {"text": text, "archetype": archetype}:
            return warnings
        require_unchanged(based_on, old)
        if reason := why_locked(actor, write.event, member, side):
            raise Refused(reason)
        decklist = rulebook.store_decklist(deck, text) if deck else None
        name = (decklist and decklist.archetype) or (archetype and rulebook.archetype_named(archetype, side))
        from_round = present.from_round if present else 1
        if from_now_on and present:
            finished = Match.objects.filter(participants__entry=member.entry_id, status=Match.Status.CONFIRMED)
            from_round = max(finished.values_list("round__number", flat=True), default=0) + 1
            from_round = max(from_round, present.from_round)
        Registration.objects.update_or_create(
            member=member, side=side, from_round=from_round, defaults={"decklist": decklist, "archetype": name[:200]}
        )
        verb = "Accepted, with its problems," if accept else "Registered"
        write.audit(f"{verb} a deck for {member.name}.", old=old["text"] or old["archetype"], statistics=True)
        for match in Match.objects.filter(participants__entry=member.entry_id, uploads__isnull=False).distinct():
            review_logs(match)
    return warnings
