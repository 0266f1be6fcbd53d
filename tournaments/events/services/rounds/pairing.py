"""Pairing a round, publishing it, and taking it back."""

from django.db.models import QuerySet
from django.utils import timezone

from tournaments import rules
from tournaments.errors import Refused, Stale, Unconfirmed
from tournaments.events.access import Actor
from tournaments.events.models import Entry, Event, Match, Member, Round, Stage, Upload
from tournaments.events.models.events import random_number
from tournaments.events.queries import next_pairing
from tournaments.events.queries.audit import Phrase, joined
from tournaments.events.queries.outdated import points_digest, seating_faults
from tournaments.events.queries.progress import extended_matches, suggestion, usual_deadline
from tournaments.events.services.base import Write, listed, writing
from tournaments.events.services.entries import cut_decks
from tournaments.events.services.entries.absent import absentees, drop_absent
from tournaments.events.services.entries.seating import seat_the_rest
from tournaments.events.services.results.judging import apply_pending_penalties
from tournaments.events.services.results.write_scores import forfeit_leavers
from tournaments.events.services.rounds.write_tables import seat
from tournaments.events.signals import round_published


def pair_round(*, actor: Actor, event: Event, number: int, confirmed: bool = False) -> Round:
    """Make round `number` as a draft, wholly or not at all. Asking again gives the same round back."""
    actor.require_runner()
    with writing(event, actor) as write:
        event = write.event
        if existing := event.rounds.filter(number=number).first():
            return existing
        if number != event.rounds.count() + 1:
            raise Stale(f"Round {number} is not the next round. Look at the rounds again.")
        if event.status == Event.Status.FINISHED:
            raise Refused("The event is over. Reopen it to pair another round.")
        stage = event.stages.latest("number")
        require_all_confirmed(event, but=extended_matches(stage, number))
        if number == 1:
            _close_sign_up(write, confirmed)
        round = Round.objects.create(event=event, stage=stage, number=number)
        _draw(write, round)
        write.audit("Paired round {}.", number, only=[], statistics=False)
    return round


def pair_again(*, actor: Actor, event: Event, round_id: int, version: int, confirmed: bool = False) -> None:
    """Draw a draft afresh, with the players as they are now. Tables paired by hand stay."""
    actor.require_runner()
    with writing(event, actor) as write:
        round = current_round(write, round_id, version)
        if round.published:
            raise Stale(f"{round} is published. Take it back to pair it again.")
        kept = [
            tuple(line.entry_id for line in match.participants.all()) for match in round.matches.filter(by_hand=True)
        ]
        round.matches.all().delete()
        if round.number == 1:
            _close_sign_up(write, confirmed)
        round.seed = random_number()
        round.save(update_fields=["seed"])
        _draw(write, round, kept)
        write.audit("Paired round {} again.", round.number, only=[], statistics=False)


def publish_round(
    *, actor: Actor, event: Event, round_id: int, version: int | None = None, confirmed: bool = False
) -> None:
    """It asks first if somebody has left or joined since the draft was drawn. `pair_again` mends that."""
    actor.require_runner()
    with writing(event, actor) as write:
        if event.rounds.filter(pk=round_id).published().exists():
            return
        round = current_round(write, round_id, version)
        if not confirmed and (faults := seating_faults(round)):
            raise Unconfirmed(*faults)
        if round.number == 1:
            _plan(write, round.stage)
        round.published, write.event.status = timezone.now(), Event.Status.RUNNING
        round.deadline = round.deadline or usual_deadline(write.event)
        if round.deadline and round.deadline <= round.published:
            raise Refused(f"The deadline that was set for round {round.number} has passed. Move it first.")
        round.save(update_fields=["published", "deadline"])
        cut_decks.take_effect(round)
        write.event.phase, write.event.clock_ends, write.event.clock_left = "", None, None
        write.event.save(update_fields=["status", "phase", "clock_ends", "clock_left"])
        write.audit("Published round {}.", round.number)
        forfeit_leavers(write)
        apply_pending_penalties(write, round)
        round_published.send(Event, event_id=event.pk, round_id=round.pk)


def take_back_round(*, actor: Actor, event: Event, round_id: int, confirmed: bool = False) -> None:
    """Delete the latest round. A published one needs confirming."""
    actor.require_runner()
    with writing(event, actor) as write:
        round = event.rounds.filter(pk=round_id).first()
        if round is None:
            return
        if round != event.rounds.last() or write.event.status == Event.Status.FINISHED:
            raise Refused("Only the latest round of an event in progress can be taken back.")
        if round.stage != event.stages.latest("number"):
            raise Refused("The cut was seeded from this round. Discard the cut first.")
        played = round.matches.exclude(table=None).exclude(status=Match.Status.OPEN, games=None).distinct()
        if round.published and not confirmed:
            losses = [f"Players have seen the pairings of round {round.number}, and may have sat down."]
            if tables := [match.table for match in played]:
                losses.append(f"The results at these tables will be deleted: {listed(tables)}.")
            if logs := Upload.objects.filter(match__round=round).count():
                losses.append(f"{logs} uploaded log{'s' * (logs > 1)} will no longer count.")
            if write.event.deck_changes != Event.DeckChanges.NEVER and round.number > 1:
                losses.append("Having seen an opponent, players can no longer change their decks for this round.")
            raise Unconfirmed(*losses)
        results = (
            [Phrase("{} {}", line.entry, line.wins) for line in match.participants.all()]
            for match in played.prefetch_related("participants__entry")
        )
        old = joined(results, "\n")
        cut_decks.wait_again(round)
        round.delete()
        seen = round.published is not None
        if round.number == 1:
            Event.objects.filter(pk=event.pk).update(status=Event.Status.SIGN_UP, round_taken_back=0)
            if not round.stage.is_cut:
                unplan(write)
        elif seen:
            Event.objects.filter(pk=event.pk, round_taken_back__lt=round.number).update(round_taken_back=round.number)
        write.audit("Took back round {}.", round.number, old=old, only=None if seen else [], statistics=seen)


def current_round(write: Write, round_id: int, version: int | None) -> Round:
    round = write.event.rounds.filter(pk=round_id).first()
    if round is None or version not in (None, round.version):
        raise Stale("Nothing was changed, because the pairings changed meanwhile. Look at them again.")
    return round


def require_all_confirmed(event: Event, but: QuerySet[Match] | None = None) -> None:
    if draft := event.rounds.filter(published=None).first():
        raise Refused(f"{draft} is still a draft. Publish it or discard it first.")
    waiting = Match.objects.filter(round__event=event).exclude(status=Match.Status.CONFIRMED)
    if but is not None:
        waiting = waiting.exclude(pk__in=but)
    if tables := list(waiting.values_list("round__number", "table").order_by("round__number", "table")):
        first = tables[0][0]
        numbers = [table for number, table in tables if number == first]
        raise Refused(f"Round {first} has no confirmed result at table{'s' * (len(numbers) > 1)} {listed(numbers)}.")


def _draw(write: Write, round: Round, by_hand: list[tuple[int, ...]] | None = None) -> None:
    stage = round.stage
    if stage.kind == Stage.Kind.ROUND_ROBIN and round.number == 1:
        stage.seeds = [entry.pk for entry in next_pairing.eligible(round)]
        stage.save(update_fields=["seeds"])
    if next_pairing.plays_in_draft_pods(stage):
        seat_the_rest(write)
    round.drawn_from = points_digest(round)
    round.save(update_fields=["drawn_from"])
    try:
        seat(write, round, next_pairing.draw(round, by_hand or ()))
    except rules.FixableError as error:
        raise Refused(str(error)) from error


def _close_sign_up(write: Write, confirmed: bool) -> None:
    """Before round 1: leave out whoever has not checked in, and point out missing decklists."""
    event, (absent, warnings) = write.event, absentees(write.event)
    active = event.entries.filter(status=Entry.Status.ACTIVE)
    if event.decklists == Event.Decklists.REQUIRED:
        present = Member.objects.filter(entry__in=active).exclude(entry__in=absent).prefetch_related("registrations")
        lacking = [
            member
            for member in present
            if {each.side for each in member.registrations.all() if each.decklist_id} < set(event.deck_sides)
        ]
        if lacking:
            warnings.append(f"Decklists are required, and these will be paired without one: {listed(lacking)}.")
    if warnings and not confirmed:
        raise Unconfirmed(*warnings)
    drop_absent(write, absent)


def _plan(write: Write, stage: Stage) -> None:
    """Fix whatever the organizer left to attendance, so that players know it from round 1."""
    if stage.is_cut:
        return
    event, suggested = write.event, suggestion(write.event, stage)
    if stage.planned_rounds is None:
        stage.planned_rounds = suggested.rounds
        stage.save(update_fields=["planned_rounds"])
        event.set_by_attendance.append("planned_rounds")
    if event.cut_size is None:
        event.cut_size = suggested.cut
        event.set_by_attendance.append("cut_size")
    event.save(update_fields=["cut_size", "set_by_attendance"])


def unplan(write: Write) -> None:
    """The event has not begun after all, so what attendance decided is open again."""
    event = write.event
    if "planned_rounds" in event.set_by_attendance:
        event.stages.update(planned_rounds=None)
    if "cut_size" in event.set_by_attendance:
        event.cut_size = None
    event.set_by_attendance = []
    event.save(update_fields=["cut_size", "set_by_attendance"])
