"""Turning an event's games into its tally."""

import datetime
import json
import secrets
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from operator import attrgetter

import numpy as np
import pandas as pd
from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction

from analytics.archetypes.classify import kinds_of
from analytics.models import LAYOUT, Label, Tally
from analytics.stats.sums import sum_cards
from analytics.store.card_facts import card_facts
from analytics.store.packing import DECK, LINE, LOG_SUM, SEAT, SPLITS, SWAP, UNKNOWN, pack, pack_rows, unpack
from tournaments.cards.models import SIDEBOARD
from tournaments.cards.rulebook import Rulebook
from tournaments.events.models import Event
from tournaments.events.queries.matches.counted_games import ListedDeck, SeatGame, published_decks, seat_games
from tournaments.events.queries.published import published_of
from tournaments.events.queries.standings import Place, final_places, has_places, places_are_final
from tournaments.seasons.identities import player_keys

Cards = Mapping[str, int]
Rows = list[tuple[float, ...]]

# A game with no engine has no deck rules, so a list may claim more than a packed field holds.
MOST_COPIES = 9999
MOST_SMALL = 127


def count(event: Event) -> None:
    """Replace the event's tally with a count from nothing, so that corrections need no arithmetic of their own.

    The revision was read before the games are. A write in between leaves the tally behind, and so still pending.
    """
    games, listed = list(seat_games(event)), published_decks(event)
    finished = places_are_final(event) and (games or listed) and has_places(event)
    try:
        places = {place.entry_id: place for place in final_places(event)} if finished else {}
    except ObjectDoesNotExist:
        if Event.objects.filter(pk=event.pk).exists():
            raise
        return
    lines = {entry.pk: published_of(entry) for entry in event.entries.all()} if event.is_incomplete else {}
    records = {entry: line.record for entry, line in lines.items() if line and line.record}
    counted = Count(
        event.rulebook, games, places, player_keys(event), listed, records, is_public=event.feeds_statistics
    )
    fields = {
        "revision": event.revision,
        "layout": LAYOUT,
        "stamp": new_stamp(),
        "status": event.status,
        "mode": event.mode,
        "entries": event.entries.count(),
        **counted.packed(),
    }
    with transaction.atomic():
        # The event may be gone by now, and a slow worker must not undo a quicker one's later count.
        if not Event.objects.select_for_update(no_key=True).filter(pk=event.pk).values_list("pk"):
            return
        if not Tally.objects.filter(event=event, revision__lte=event.revision).update(**fields):
            Tally.objects.bulk_create([Tally(event_id=event.pk, **fields)], ignore_conflicts=True)


def count_day(
    game: str, day: datetime.date, format: str, revision: int, seats: Sequence[SeatGame], *, of_replays: bool
) -> None:
    """Replace the tally of a day's games outside events, unless `recount_game` has been called meanwhile."""
    key = {"game": game, "of_replays": of_replays, "day": day, "format": format}
    stamp = Tally.objects.filter(**key).values_list("stamp", flat=True).first()
    fields = Count(Rulebook(game, format), seats, is_public=True).packed() | {
        "revision": revision,
        "layout": LAYOUT,
        "stamp": new_stamp(),
        "mode": "duel",
        "entries": len({seat.player for seat in seats if seat.counts}),
    }
    if stamp is None:
        Tally.objects.bulk_create([Tally(**key, **fields)], ignore_conflicts=True)
    else:
        Tally.objects.filter(**key, stamp=stamp).update(**fields)


def new_stamp() -> int:
    return secrets.randbits(63)


class Count:
    """A tally's arrays. `games` are in the order played, `places` are by entry, and `regulars` by member.

    The `listed` decks count even if they have no game. `records` are the published ones, by entry.
    """

    def __init__(
        self,
        rulebook: Rulebook,
        games: Sequence[SeatGame],
        places: Mapping[int, Place] | None = None,
        regulars: Mapping[int, str] | None = None,
        listed: Sequence[ListedDeck] = (),
        records: Mapping[int, tuple[int, int, int]] | None = None,
        *,
        is_public: bool,
    ) -> None:
        self.games, self.places, self.records = games, places or {}, records or {}
        self.counted = [game for game in games if game.counts]
        numbers: dict[tuple[object, ...], int] = {}
        registered = [
            numbers.setdefault(
                (game.member_id, game.side, game.archetype, game.registered and game.registered.pk), len(numbers)
            )
            for game in games
        ]
        self.deck_of = _without_repeats(registered, games)
        # Any one of a deck's games can speak for it.
        self.decks: list[SeatGame | ListedDeck] = list(dict(zip(self.deck_of, games, strict=True)).values())
        played = {(deck.member_id, deck.side) for deck in self.decks}
        self.decks += [deck for deck in listed if (deck.member_id, deck.side) not in played]
        self.players = [(regulars or {}).get(deck.member_id, deck.player) for deck in self.decks]
        self.lists = [_held(deck.registered.starting_cards) if deck.registered else {} for deck in self.decks]
        self.sideboards = [
            _held(deck.registered.cards.get(SIDEBOARD, {})) if deck.registered else {} for deck in self.decks
        ]
        self.swaps = [
            _swaps(self.lists[deck], game.deck) if game.counts else {}
            for deck, game in zip(self.deck_of, games, strict=True)
        ]
        self.kinds, self.provisional = kinds_of(rulebook, self.decks, is_public=is_public)
        spellings = self._spellings(rulebook)
        others = (kind.text for kind in set(self.kinds)), self.players, (deck.side for deck in self.decks)
        self.numbers = Label.numbers(chain(spellings.values(), *others))
        self.card_numbers = {name: self.numbers[spelling] for name, spelling in spellings.items()}

    def _spellings(self, rulebook: Rulebook) -> dict[str, str]:
        """Each card's own name, since lists may be older than the loaded cards. A log's names are right already."""
        names = set[str]().union(*self.lists, *self.sideboards, *filter(None, self.swaps))
        names.update(name for game in self.games if game.deck is None for name in game.cards_shown)
        is_logged = any(game.facts or game.recorded for game in self.games)
        return {name: name if is_logged else rulebook.spelling(name) for name in names}

    def packed(self) -> dict[str, object]:
        decks, seats = pack_rows(self._decks(), DECK), pack_rows(list(self._seats()), SEAT)
        swaps: Rows = [(self.card_numbers[name], *swap) for swaps in self.swaps for name, swap in swaps.items()]
        return {
            "provisional": self.provisional,
            "decks": decks,
            "seats": seats,
            "lines": self._lines(self.lists),
            "sideboards": self._lines(self.sideboards),
            "swaps": pack_rows(swaps, SWAP),
            "log_sums": self._log_sums(decks, seats),
        }

    def _decks(self) -> Rows:
        # Among lists that were chosen for winning, the share that made the cut would mean nothing.
        has_cut = bool(self.games) and any(place.made_cut for place in self.places.values())
        kinds = {kind: self.numbers[kind.text] for kind in set(self.kinds)}
        # A deck that was taken up for the cut did nothing to reach it, so it has no say in conversion.
        before_cut = {deck for deck, game in zip(self.deck_of, self.games, strict=True) if not game.in_cut}
        qualifiers = {(self.decks[deck].member_id, self.decks[deck].side) for deck in before_cut}
        rows: Rows = []
        parts = zip(self.decks, self.players, self.kinds, self.lists, self.sideboards, strict=True)
        for deck, player, kind, cards, sideboard in parts:
            found = self.places.get(deck.entry_id)
            place, made_cut = found.place if found else UNKNOWN, found.made_cut if found and has_cut else UNKNOWN
            if len(rows) not in before_cut and (deck.member_id, deck.side) in qualifiers:
                made_cut = UNKNOWN
            who = deck.entry_id, deck.member_id, self.numbers[player]
            published = isinstance(deck, ListedDeck), *self.records.get(deck.entry_id, (0, 0, 0))
            rows.append((*who, kinds[kind], place, len(cards), len(sideboard), made_cut, *published))
        return rows

    def _lines(self, lists: Sequence[Cards]) -> bytes:
        lines = np.zeros(sum(map(len, lists)), LINE)
        lines["card"] = list(map(self.card_numbers.__getitem__, chain.from_iterable(lists)))
        lines["copies"] = list(chain.from_iterable(cards.values() for cards in lists))
        return lines.tobytes()

    def _seats(self) -> Iterator[tuple[float, ...]]:
        games, deck_of = self.games, self.deck_of
        played = Counter(zip(map(attrgetter("match_id"), games), deck_of, strict=True))
        # A match is its player's, since in a double-sided one each game has another deck.
        lengths = Counter(map(attrgetter("match_id", "member_id"), games))
        scores = dict.fromkeys(lengths, 0.0)
        for game in games:
            scores[game.match_id, game.member_id] += game.score
        for _, neighbours in groupby(range(len(games)), lambda seat: games[seat].game_id):
            table = list(neighbours)
            entries = len({games[seat].entry_id for seat in table})
            counted = [seat for seat in table if games[seat].counts]
            for seat in counted:
                game, deck = games[seat], deck_of[seat]
                match = game.match_id, game.member_id
                total, score = lengths[match], scores.pop(match, None)
                lead = None if score is None else round(score - total / entries, 6)
                yield (
                    deck,
                    deck_of[table[seat == table[0]]] if len(table) == 2 else UNKNOWN,
                    game.score,
                    len(self.swaps[seat]),
                    seat == counted[0],
                    entries,
                    game.in_cut,
                    game.evidence,
                    UNKNOWN if game.number is None else game.number == 1,
                    UNKNOWN if game.went_first is None else game.went_first,
                    game.deck_is_assumed,
                    UNKNOWN if game.mulligans is None else min(game.mulligans, MOST_SMALL),
                    game.shows_draws,
                    UNKNOWN if lead is None else (lead >= 0) + (lead > 0),
                    min(played[game.match_id, deck] - 1, MOST_SMALL),
                )

    def _log_sums(self, packed_decks: bytes, packed_seats: bytes) -> bytes:
        if not (logged := [seat for seat, game in enumerate(self.counted) if game.facts or game.recorded]):
            return b""
        cards = card_facts([self.counted[seat] for seat in logged], self.card_numbers)
        decks, seats = unpack([packed_decks], DECK), unpack([packed_seats], SEAT)[logged]
        sides = np.array([self.numbers[deck.side] for deck in self.decks])
        columns = {"kind": decks["kind"][seats["deck"]], "side": sides[seats["deck"]], "par": 1 / seats["entries"]}
        columns |= {name: seats[name] for name in ("won", *SPLITS) if name not in columns}
        sums = sum_cards(pd.DataFrame(columns), cards, by=list(SPLITS))
        return pack(sums[(sums["oh"] + sums["gd"] + sums["gns"] + sums["chance"] + sums["played"]) > 0], LOG_SUM)


def _without_repeats(deck_of: list[int], games: Sequence[SeatGame]) -> list[int]:
    """A player who goes back to an earlier list hands it in anew, and it is still one deck."""
    decks = dict(zip(deck_of, games, strict=True))
    owners = Counter((deck.member_id, deck.side) for deck in decks.values())
    if len(owners) == len(decks):
        return deck_of
    numbers: dict[tuple[object, ...], int] = {}
    anew = []
    for deck in decks.values():
        cards = deck.registered and json.dumps(deck.registered.cards, sort_keys=True)
        anew.append(numbers.setdefault((deck.member_id, deck.side, deck.archetype, cards), len(numbers)))
    return [anew[number] for number in deck_of]


def _held(cards: Cards) -> Cards:
    if min(cards.values(), default=1) > 0 and max(cards.values(), default=0) <= MOST_COPIES:
        return cards
    return {name: min(copies, MOST_COPIES) for name, copies in cards.items() if copies > 0}


def _swaps(registered: Cards, played: Cards | None) -> dict[str, tuple[int, int]]:
    """The copies now and before of each card whose number differs."""
    if played is None or played == registered:
        return {}
    played = _held(played)
    changed = sorted(dict(registered.items() ^ played.items()))
    return {name: (played.get(name, 0), registered.get(name, 0)) for name in changed}
