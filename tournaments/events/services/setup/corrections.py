"""Putting events under the right game, format and date, however far they have come."""

import datetime
from collections.abc import Sequence

from django.db import transaction

from tournaments.cards.games import game_title, is_game, plain_format, ruleset_of
from tournaments.cards.models import Decklist
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Event, Registration, SideboardSwap, Upload
from tournaments.events.options import YEARS
from tournaments.events.services.base import writing


def correct_events(
    *, events: Sequence[tuple[Actor, Event]], game: str = "", format: str = "", date: datetime.date | None = None
) -> int:
    """All of them or none. Whatever is left empty stays as it is. Returns how many changed."""
    if not (game or format.strip() or date):
        raise Refused("Give a game, a format or a date.")
    if game and not is_game(game):
        raise Refused(f"There is no game called “{game}”.")
    if not format.isprintable():
        raise Refused("A format's name has no control characters.")
    if date and date.year not in YEARS:
        raise Refused(f"No event can be in the year {date.year}.")
    with transaction.atomic():
        # In one order, so that two corrections cannot wait for each other's locks.
        ordered = sorted(events, key=lambda each: each[1].pk)
        return sum(_correct(actor, event, game, format.strip(), date) for actor, event in ordered)


def _correct(actor: Actor, event: Event, game: str, format: str, date: datetime.date | None) -> bool:
    actor.require_organizer()
    with writing(event, actor) as write:
        event = write.event
        game, date = game or event.game, date or event.date
        if game != event.game and (ruled := ruleset_of(game) or ruleset_of(event.game)):
            raise Refused(
                f"{event.name} cannot move to or from {ruled.title}, whose engine reads its decks and logs. "
                "Import it again as the right game."
            )
        format = _format_for(event, game, format)
        if (game, format, date) == (event.game, event.format, event.date):
            return False
        old = f"{game_title(event.game)}, {event.format or 'no format'}, {event.date}"
        if game != event.game:
            registered = Registration.objects.filter(member__entry__event=event)
            swaps = SideboardSwap.objects.filter(match__round__event=event)
            Decklist.objects.filter(pk__in=registered.values("decklist")).update(game=game)
            Decklist.objects.filter(pk__in=swaps.values("decklist")).update(game=game)
        event.game, event.format, event.date = game, format, date
        event.save(update_fields=["game", "format", "date"])
        write.audit("Corrected the event to {}, {}, {}.", game_title(game), format or "no format", str(date), old=old)
    return True


def _format_for(event: Event, game: str, name: str) -> str:
    if (ruleset := Rulebook(game, card_set=event.card_set).ruleset) is None:
        return plain_format(game, name or event.format)
    if not name or name.casefold() == event.format.casefold():
        return event.format
    if not (format := next((each for each in ruleset.formats if each.casefold() == name.casefold()), "")):
        raise Refused(f"{ruleset.title} has no format called “{name}”. Choose from: {', '.join(ruleset.formats)}.")
    if Upload.objects.filter(match__round__event=event).exists():
        raise Refused(f"{event.name} has logs that were checked as {event.format}, so its format stays.")
    return format
