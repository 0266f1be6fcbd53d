"""Turning replays into the seats that statistics count."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from analytics.replays.models import SentReplay
from engine import Deck, SeatFacts
from tournaments.cards.models import Decklist
from tournaments.cards.rulebook import Rulebook
from tournaments.events.models import Evidence
from tournaments.events.queries.matches.counted_games import KnownSeat, SeatGame, known_seat, player_key
from tournaments.play.logs.records import list_of
from tournaments.play.recorded_games import RecordedGame


@dataclass(frozen=True)
class _File:
    sent: SentReplay
    record: RecordedGame

    def known(self, place: int) -> KnownSeat:
        return known_seat(msgspec.convert(self.sent.log.facts, list[SeatFacts | None]), self.record, place)


class SeatMaker:
    """It gives equal lists one `Decklist`, which is never stored."""

    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook = rulebook
        self._lists: dict[str, Decklist] = {}
        ruleset = rulebook.ruleset
        decks = ruleset.builtin_decks().values() if ruleset else ()
        self._leaders = min((len(deck.get(ruleset.sections[0], ())) for deck in decks if ruleset), default=1)

    def seats(self, copies: Sequence[tuple[SentReplay, RecordedGame]]) -> Iterator[SeatGame]:
        """One game, from every sender's file of it. A seat that no file shows counts only if it is a sender's."""
        first, record = copies[0]
        files = [_File(*copy) for copy in copies if (copy[1].winner, len(copy[1].seats)) == (record.winner, 2)]
        for place, seat in enumerate(record.seats):
            owner = next((file.sent.user_id for file in files if file.sent.seat == place), None)
            file = min(files, key=lambda file: _doubt(file, place))
            known, decklist = file.known(place), self._decklist(list_of(file.sent.log, file.record, place))
            # An opponent is a stranger in each game, so nothing that is counted says who they are.
            who = owner or -(first.pk * len(record.seats) + place)
            yield SeatGame(
                match_id=first.pk,
                game_id=first.pk,
                round=0,
                in_cut=False,
                number=None,
                evidence=Evidence.VERIFIED if file.sent.log.verdict == "verified" else Evidence.AUDITED,
                entry_id=who,
                member_id=who,
                player=player_key(0, owner) if owner else f"opponent:{-who}",
                side=seat.side,
                score=0.5 if record.winner is None else float(record.winner == place),
                went_first=known.went_first,
                archetype=decklist.archetype if decklist else self._archetype(file.record.seats[place].leaders),
                registered=decklist,
                deck=known.deck or (decklist.starting_cards if decklist else None),
                deck_is_assumed=False,
                facts=known.facts,
                recorded=known.recorded,
                counts=owner is not None or not known.is_hidden,
            )

    def _decklist(self, deck: Deck | None) -> Decklist | None:
        if not deck:
            return None
        if (key := json.dumps(deck, sort_keys=True)) not in self._lists:
            self._lists[key] = self.rulebook.new_decklist(deck)
            self._lists[key].pk = -len(self._lists)
        return self._lists[key]

    def _archetype(self, leaders: Deck) -> str:
        """A deck whose leaders were not all turned up must not pass for another."""
        shown = sum(map(len, leaders.values()))
        if not shown or self.rulebook.ruleset is None:
            return ""
        return self.rulebook.ruleset.archetype(leaders)[:190] + " / ?" * (self._leaders - shown)


def _doubt(file: _File, place: int) -> tuple[bool, ...]:
    """Lowest for the file that tells most about a seat."""
    known = file.known(place)
    return known.is_hidden, known.facts is None, file.sent.seat != place
