"""Opening a table, taking a seat at it, and dealing once it is full."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

import engine
from engine.core.play.bots import deal
from engine.core.play.setup import Trial
from tournaments.accounts.models import User
from tournaments.cards.models import Decklist
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused, Stale
from tournaments.play.live import apply_move
from tournaments.play.live.game_cache import rules_of
from tournaments.play.models import LiveGame, Seat

GUEST, BOT = "Guest", "Bot"
RANKED_MOVE_MINUTES = 5


@dataclass(frozen=True)
class Player:
    name: str
    decklist: Decklist
    user: User | None = None
    is_bot: bool = False


@transaction.atomic
def practise(
    rulebook: Rulebook, *, user: User | None, deck: engine.Deck | None = None, seats: int | None = None
) -> Seat:
    """Seat somebody against bots with built-in decks. With no `deck`, they get a built-in one too."""
    live = open_table(rulebook, LiveGame.Kind.PRACTICE)
    if deck is not None:
        check_playable(live.rulebook, deck)
    rules = rules_of(live)
    try:
        trial = Trial(live.format, live.options, seats, random_decks=not rules.builtin_decks(live.format))
        dealt = deal(rules, trial, apply_move.chance, [] if deck is None else [deck])
    except engine.EngineError as fault:
        raise Refused(str(fault)) from None
    own, *others = (live.rulebook.store_decklist(seat.deck or {}) for seat in dealt.seats)
    names = [BOT] if len(others) == 1 else [f"{BOT} {number}" for number in range(1, len(others) + 1)]
    bots = [Player(name, decklist, is_bot=True) for name, decklist in zip(names, others, strict=True)]
    return begin(live, _seat(live, [Player(user.get_username() if user else GUEST, own, user), *bots]))[0]


@transaction.atomic
def challenge(
    rulebook: Rulebook,
    *,
    user: User,
    deck: engine.Deck,
    ranked: bool = False,
    seats: int = 2,
    spectators: bool = False,
    move_minutes: int | None = None,
) -> Seat:
    """Open a table that whoever gets its link can join."""
    kind = LiveGame.Kind.RANKED if ranked else LiveGame.Kind.FRIENDLY
    move_minutes = move_minutes or (RANKED_MOVE_MINUTES if ranked else None)
    live = open_table(rulebook, kind, spectators=spectators, move_minutes=move_minutes)
    rules = rules_of(live)
    if seats not in [seating.seats for seating in rules.seatings(live.options)]:
        raise Refused(f"With these options {rules.title} is not played by {seats} players.")
    if ranked and (seats != 2 or live.options != rules.resolve_options() or rulebook.card_set):
        raise Refused("A ranked game is a duel with the standard options and the site's own cards.")
    check_playable(live.rulebook, deck)
    (seat,) = _seat(live, [Player(user.get_username(), live.rulebook.store_decklist(deck), user)])
    Seat.objects.bulk_create(Seat(live=live, number=number) for number in range(1, seats))
    return seat


@transaction.atomic
def join(live: LiveGame, *, user: User | None, deck: engine.Deck, name: str = "") -> Seat:
    """Take the next open seat. A friendly game needs no account."""
    live = LiveGame.objects.select_for_update().get(pk=live.pk)
    seats = list(live.seats.select_related("decklist"))
    if user and (held := [seat for seat in seats if seat.user_id == user.pk]):
        return held[0]
    if live.state != LiveGame.State.WAITING:
        raise Stale("This challenge is no longer open.")
    if user is None and live.kind == LiveGame.Kind.RANKED:
        raise Refused("Sign in to play a ranked game.")
    check_playable(live.rulebook, deck)
    if (sides := open_sides(live)) and rules_of(live).side_of(deck) not in sides:
        raise Refused(f"This table needs a {' or '.join(side.capitalize() for side in sides)} deck.")
    seat = next(seat for seat in seats if seat.decklist is None)
    # Marked, so that a guest cannot pass for the holder of an account.
    seat.name = user.get_username() if user else f"{name} (guest)" if name else GUEST
    seat.user, seat.decklist = user, live.rulebook.store_decklist(deck)
    seat.save()
    if all(other.decklist for other in seats):
        begin(live, seats)
    return seat


def withdraw(live: LiveGame) -> None:
    if not LiveGame.objects.filter(pk=live.pk, state=LiveGame.State.WAITING).update(state=LiveGame.State.VOID):
        raise Stale("This challenge is no longer open.")


def open_sides(live: LiveGame) -> list[str]:
    rules = rules_of(live)
    taken = {rules.side_of(seat.decklist.cards) for seat in live.seats.select_related("decklist") if seat.decklist}
    return [side for side in rules.sides if side not in taken]


def check_playable(rulebook: Rulebook, deck: engine.Deck) -> None:
    rules = rulebook.ruleset
    assert rules is not None
    if problems := rules.check_deck(deck, rulebook.format, rulebook.options, day=rulebook.date).problems:
        raise Refused(" ".join(problems))
    if unscripted := rulebook.unscripted({section: deck[section] for section in deck if section != "sideboard"}):
        raise Refused(f"The engine cannot play these cards yet: {', '.join(unscripted)}.")


def open_table(rulebook: Rulebook, kind: LiveGame.Kind, **details: Any) -> LiveGame:
    """A table with no seats yet. `details` are further fields of it."""
    if (rules := rulebook.ruleset) is None:
        raise Refused(f"There is no game called '{rulebook.game}'. Choose from: {', '.join(engine.game_keys())}.")
    try:
        format, options = rules.resolve_format(rulebook.format), rules.resolve_options(rulebook.options)
    except engine.EngineError as fault:
        raise Refused(str(fault)) from None
    return LiveGame.objects.create(
        kind=kind,
        game=rules.key,
        format=format,
        options=options,
        card_set=rulebook.card_set,
        date=rulebook.date or timezone.localdate(),
        **details,
    )


def _seat(live: LiveGame, players: Sequence[Player]) -> list[Seat]:
    return Seat.objects.bulk_create(
        Seat(live=live, number=number, name=each.name[:200], user=each.user, decklist=each.decklist, is_bot=each.is_bot)
        for number, each in enumerate(players)
    )


def begin(live: LiveGame, seats: list[Seat], chooser: int | None = None) -> list[Seat]:
    """Deal, in the transaction that gave the last seat its deck."""
    rules, decks = rules_of(live), [seat.decklist.cards for seat in seats if seat.decklist]
    try:
        header = engine.new_header(rules, decks, format=live.format, options=live.options, chooser=chooser)
        table = engine.Table(rules, header)
    except engine.EngineError as fault:
        raise Refused(str(fault)) from None
    live.state = LiveGame.State.PLAYING
    live.header = msgspec.to_builtins(table.header)
    live.opening = msgspec.to_builtins(table.narration, str_keys=True)
    live.save()
    first = apply_move.LockedGame(live, seats, table)
    first.carry_on()
    first.show()
    first.save()
    return seats
