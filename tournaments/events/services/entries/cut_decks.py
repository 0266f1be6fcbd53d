"""Decks that wait for the cut get a round's number only once it starts. Callers hold the event's lock."""

from django.db.models import Exists, OuterRef, QuerySet

from tournaments.events.models import Event, Registration, Round
from tournaments.events.models.entries import FOR_THE_CUT


def take_effect(round: Round) -> None:
    """The round is being published."""
    if _opens_the_cut(round):
        _move(Registration.objects.filter(member__entry__in=round.stage.seeds), FOR_THE_CUT, round.number)


def wait_again(round: Round) -> None:
    """The round is being taken back, and the next one with its number may not be of the cut."""
    if round.published and round.event.deck_changes == Event.DeckChanges.CUT and _opens_the_cut(round):
        _move(Registration.objects.filter(member__entry__in=round.stage.seeds), round.number, FOR_THE_CUT)


def _opens_the_cut(round: Round) -> bool:
    return round.number > 1 and round.stage.is_cut and round == round.stage.rounds.first()


def _move(decks: QuerySet[Registration], old: int, new: int) -> None:
    moving = decks.filter(from_round=old)
    decks.filter(Exists(moving.filter(member=OuterRef("member"), side=OuterRef("side"))), from_round=new).delete()
    moving.update(from_round=new)
