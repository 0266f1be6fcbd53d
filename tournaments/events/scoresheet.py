"""One match as it stands: its players, its games, and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tournaments import rules
from tournaments.events.models import Entry, Event, Match, Member, Participant

MOST_GAMES = 9


@dataclass(frozen=True)
class Score:
    """Games won by each position at the table, and games drawn."""

    wins: tuple[int, ...]
    draws: int = 0

    @property
    def is_intentional_draw(self) -> bool:
        """An unplayed draw is written 0-0-3 by custom."""
        return not any(self.wins) and self.draws == 3

    def in_some_order(self) -> list[int | None]:
        """The winning position of each game, in an order that ends with the match's winner."""
        by_wins = sorted(range(len(self.wins)), key=self.wins.__getitem__)
        drawn: list[int | None] = [None] * self.draws
        return drawn + [position for position in by_wins for _ in range(self.wins[position])]


def describe(lines: Sequence[Participant], reader: int | None = None) -> str:
    """A result in words that name the winner. `reader` is the entry that reads it, whose games come first."""
    best = max(lines, key=lambda line: (line.points, line.wins))
    if len(lines) == 1:
        return "Bye" if best.wins else "Assigned draw" if best.draws else "Assigned loss"
    leaders = [line for line in lines if (line.points, line.wins) == (best.points, best.wins)]
    if len(leaders) > 1:
        return "Double loss" if best.losses and not best.wins else f"Drawn {_games(best)}"
    mine = next((line for line in lines if line.entry_id == reader), None)
    if mine is None:
        return f"{best.entry.name} won {_games(best)}"
    return f"You won {_games(mine)}" if mine is best else f"You lost {_games(mine)} to {best.entry.name}"


def _games(line: Participant) -> str:
    return f"{line.wins}–{line.losses}" + (f"–{line.draws}" if line.draws else "")


class Scoresheet:
    """Read fresh from the database. Make a new one after changing the match."""

    def __init__(self, match_id: int) -> None:
        self.match = Match.objects.select_related("round__event", "round__stage__event").get(pk=match_id)
        self.event: Event = self.match.round.event
        self.scoring = self.match.round.stage.scoring
        self.lines = list(self.match.participants.select_related("entry"))
        self.games = list(self.match.games.all())

    @cached_property
    def members(self) -> list[Member]:
        """In the table's order."""
        found = Member.objects.filter(entry__in=self.entry_ids).prefetch_related("registrations__decklist")
        return sorted(found, key=lambda member: self.entry_ids.index(member.entry_id))

    @cached_property
    def entry_ids(self) -> list[int]:
        return [line.entry_id for line in self.lines]

    def position(self, entry_id: int | None) -> int | None:
        return self.entry_ids.index(entry_id) if entry_id in self.entry_ids else None

    def entry(self, entry_id: int | None) -> Entry | None:
        return next((line.entry for line in self.lines if line.entry_id == entry_id), None)

    def side_of(self, member: Member) -> str:
        return self.lines[self.entry_ids.index(member.entry_id)].side

    @property
    def winners(self) -> list[int | None]:
        return [self.position(game.winner_id) for game in self.games]

    @property
    def score(self) -> Score:
        return Score(tuple(line.wins for line in self.lines), self.lines[0].draws)

    @property
    def next_game(self) -> int | None:
        """The number of the game being played, until there is a result."""
        under_way = self.match.status == Match.Status.OPEN and len(self.lines) > 1
        return len(self.games) + 1 if under_way and len(self.games) < MOST_GAMES else None

    @property
    def chooser(self) -> Entry | None:
        """Who chooses the starter of the next game."""
        first = self.position(self.match.chooser_id)
        return None if first is None else self.lines[rules.next_chooser(first, self.winners)].entry

    def describe(self, reader: int | None = None) -> str:
        if self.match.status != Match.Status.OPEN:
            return describe(self.lines, reader)
        return f"In progress, {_games(self.lines[0])}" if self.games else "No result"
