"""Pairing a round, publishing it, and discarding a draft."""

from django.utils import timezone

from tournaments import rules
from tournaments.cards.games import ruleset_of
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event, Evidence, Match, Participant, Round
from tournaments.events.services.writing import Refused, Stale, writing
from tournaments.events.standings import confirmed_matches

NAMED_AT_MOST = 12


def pair_round(*, actor: Actor, event: Event, number: int) -> Round:
    """Make round `number` as a draft, wholly or not at all. Asking again gives the same round back."""
    actor.require_organizer()
    with writing(event, actor) as write:
        event = write.event
        if existing := event.rounds.filter(number=number).first():
            return existing
        if number != event.rounds.count() + 1:
            raise Stale(f"Round {number} is not the next round. Look at the rounds again.")
        if event.status == Event.Status.FINISHED:
            raise Refused("The event is over. Reopen it to pair another round.")
        require_all_confirmed(event)
        entries = event.entries.filter(status=Entry.Status.ACTIVE)
        if event.decklists == Event.Decklists.REQUIRED and (
            lacking := [entry.name for entry in entries.exclude(members__registrations__decklist__isnull=False)]
        ):
            raise Refused(f"Decklists are required, and there is none for {_listed(lacking)}.")
        stage = event.stages.get(number=1)
        ruleset = ruleset_of(event.game)
        round = Round.objects.create(event=event, stage=stage, number=number)
        try:
            pairing = rules.pair_round(
                list(entries.values_list("pk", flat=True)),
                confirmed_matches(stage),
                seed=round.seed,
                kind=rules.SwissKind(stage.kind),
                sides=(ruleset.sides[0], ruleset.sides[1]) if ruleset and ruleset.sides else None,
            )
        except rules.PairingError as error:
            raise Refused(str(error)) from error
        _store(round, pairing)
        write.audit(f"Paired round {number}.")
    return round


def publish_round(*, actor: Actor, event: Event, round_id: int) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        round = event.rounds.filter(pk=round_id).first()
        if round is None:
            raise Stale("That draft has been discarded. Look at the pairings again.")
        if round.published is None:
            round.published, write.event.status = timezone.now(), Event.Status.RUNNING
            round.save()
            write.event.save(update_fields=["status"])
            write.audit(f"Published round {round.number}.", statistics=True)


def discard_draft(*, actor: Actor, event: Event, round_id: int) -> None:
    actor.require_organizer()
    with writing(event, actor) as write:
        if round := event.rounds.filter(pk=round_id).first():
            if round.published:
                raise Stale(f"{round} has been published already.")
            round.delete()
            write.audit(f"Discarded the draft of round {round.number}.")


def require_all_confirmed(event: Event) -> None:
    waiting = Match.objects.filter(round__event=event).exclude(status=Match.Status.CONFIRMED)
    if tables := list(waiting.values_list("round__number", "table").order_by("round__number", "table")):
        first = tables[0][0]
        numbers = [str(table) for number, table in tables if number == first]
        raise Refused(f"Round {first} has no confirmed result at table{'s' * (len(numbers) > 1)} {_listed(numbers)}.")


def _store(round: Round, pairing: rules.Pairing[int]) -> None:
    matches, lines = [], []
    for table in pairing.tables:
        chooser = table.players[rules.first_chooser(f"{round.seed}:{table.number}")]
        match = Match(round=round, table=table.number, why=table.reason, chooser_id=chooser)
        matches.append(match)
        for position, entry in enumerate(table.players):
            side = table.sides[position] if table.sides else ""
            lines.append(Participant(match=match, entry_id=entry, position=position, side=side))
    scoring = round.stage.scoring
    for bye in pairing.byes:
        match = Match(round=round, why=bye.reason, status=Match.Status.CONFIRMED, evidence=Evidence.CONFIRMED)
        matches.append(match)
        (row,) = scoring.bye_for(bye.player)
        lines.append(Participant(match=match, entry_id=bye.player, position=0, wins=row.wins, points=row.points))
    Match.objects.bulk_create(matches)
    Participant.objects.bulk_create(lines)


def _listed(names: list[str]) -> str:
    more = len(names) - NAMED_AT_MOST
    return ", ".join(names[:NAMED_AT_MOST]) + (f" and {more} more" if more > 0 else "")
