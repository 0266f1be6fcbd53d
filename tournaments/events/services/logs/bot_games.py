"""Letting bots play the games of a simulated event."""

from django.core.exceptions import PermissionDenied

import engine
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Match
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.base import locked
from tournaments.events.services.logs.log_uploads import may_upload, upload_log
from tournaments.events.services.results.reports import record_game
from tournaments.play.models import GameLog


def may_simulate(actor: Actor, sheet: Scoresheet) -> bool:
    return sheet.event.simulated and sheet.next_game is not None and may_upload(actor, sheet)


def simulate_game(*, actor: Actor, match: Match, number: int, seed: str) -> None:
    """Bots play game `number` with the players' decks. Its log is attached, and checked like any other."""
    sheet = Scoresheet(match.pk)
    if number != sheet.next_game:
        return
    if not may_simulate(actor, sheet):
        raise PermissionDenied("Bots play only in simulated events.")
    event, chooser = sheet.event, sheet.chooser
    decks = [sheet.deck_for(member, number) for member in sheet.members]
    if not all(decks):
        raise Refused("The bots need a registered decklist for each player.")
    try:
        content = engine.simulate(
            event.game,
            seed=seed,
            decks=decks,
            format=event.format,
            options=sheet.options,
            cards=event.rulebook.cards,
            bot="greedy",
            chooser=sheet.position(chooser.pk) if chooser else None,
        )
    except engine.EngineError as error:
        raise Refused("The bots cannot play these decks: one has a card that is not scripted.") from error
    found = engine.verify(content, cards=event.rulebook.cards)
    seat = found.winner[0] if isinstance(found.winner, list) else found.winner
    winner = None if seat is None else sheet.members[seat].entry_id
    with locked(event):
        if Scoresheet(match.pk).next_game != number:
            return
        upload_log(
            actor=actor,
            match=match,
            game_number=number,
            content=content,
            seating=[member.pk for member in sheet.members],
            source=GameLog.Source.SIMULATION,
        )
        record_game(actor=actor, match=match, number=number, winner=winner)
