"""One match as it stands: its players, its games, and what comes next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from django.db.models import Exists, OuterRef

from engine import Deck
from tournaments import rules
from tournaments.cards.models import Decklist
from tournaments.events.models import Case, Entry, Event, Game, Match, Member, Participant, Round, SideboardSwap, Upload
from tournaments.events.queries.audit import Phrase, joined
from tournaments.events.queries.decks import registration_of, swap_for
from tournaments.play.models import LiveGame

MOST_GAMES = 9

# One query reads a match with its lines, and says which of the things that most matches lack are worth another.
_LINES = Participant.objects.select_related("entry", "match").annotate(
    games=Exists(Game.objects.filter(match=OuterRef("match"))),
    swaps=Exists(SideboardSwap.objects.filter(match=OuterRef("match"))),
    uploads=Exists(Upload.objects.filter(match=OuterRef("match"))),
    open_cases=Exists(Case.objects.filter(match=OuterRef("match"), closed=None)),
)
_LINES_WITH_ROUND = _LINES.select_related("match__round__stage")


@dataclass(frozen=True)
class Score:
    """Games won by each position at the table, and games drawn."""

    wins: tuple[int, ...]
    draws: int = 0
    kind: str = field(default="", compare=False)  # of its games, if told
    order: tuple[int | None, ...] = field(default=(), compare=False)  # each game's winning position, if known
    places: tuple[int, ...] = ()  # of each position in a pod, if more than the winner is told; some may be shared

    @classmethod
    def by_places(cls, places: Sequence[int]) -> "Score":
        return cls(tuple(int(place == 1) for place in places), places=tuple(places))

    @property
    def kind_of_games(self) -> str:
        """An unplayed draw is written 0-0-3 by custom."""
        return Game.Kind.INTENTIONAL_DRAW if not any(self.wins) and self.draws == 3 else self.kind or Game.Kind.PLAYED

    def winners(self) -> list[int | None]:
        """The winning position of each game: as they came, or else in some order that ends with the match's winner."""
        by_wins = sorted(range(len(self.wins)), key=self.wins.__getitem__)
        drawn: list[int | None] = [None] * self.draws
        return list(self.order) or drawn + [position for position in by_wins for _ in range(self.wins[position])]


class NamedEntry(NamedTuple):
    pk: int
    name: str


class Line(NamedTuple):
    """As much of a participant as it takes to describe a result."""

    entry_id: int
    entry: NamedEntry
    wins: int
    losses: int
    draws: int
    points: int


AnyLine = TypeVar("AnyLine", Participant, Line)


def leader(lines: Sequence[AnyLine]) -> AnyLine | None:
    best = max((line.points, line.wins) for line in lines)
    leaders = [line for line in lines if (line.points, line.wins) == best]
    return leaders[0] if len(leaders) == 1 else None


def is_loss_for_all(lines: Sequence[AnyLine]) -> bool:
    return all(line.losses and not line.wins and not line.draws for line in lines)


def describe(lines: Sequence[AnyLine], reader: int | None = None, winner: str = "") -> str:
    """A result in words that name the winner, or call them `winner`. The entry `reader` has its games first."""
    if len(lines) == 1:
        return "Bye" if lines[0].wins else "Assigned draw" if lines[0].draws else "Assigned loss"
    best = leader(lines)
    if is_loss_for_all(lines):
        return "Double loss" if len(lines) == 2 else "A loss for all"
    games = "" if len(lines) > 2 else f" {_games(best or lines[0])}"
    if best is None:
        return f"Drawn{games}"
    mine = next((line for line in lines if line.entry_id == reader), None)
    if mine is None:
        return f"{winner or best.entry.name} won{games}"
    return f"You won{games}" if mine is best else f"You lost{games and f' {_games(mine)}'} to {best.entry.name}"


def _games(line: Participant | Line) -> str:
    return f"{line.wins}–{line.losses}" + (f"–{line.draws}" if line.draws else "")


class Scoresheet:
    """Read fresh from the database. Make a new one after changing the match in any way but `write_scores`."""

    def __init__(self, match_id: int, event: Event | None = None, round: Round | None = None) -> None:
        """A caller that has just read the event, or the match's round and its stage, passes them."""
        lines = _LINES if round else _LINES_WITH_ROUND
        rows = sorted(lines.filter(match=match_id).order_by(), key=lambda line: line.position)
        if not rows:
            raise Match.DoesNotExist
        self.match, self._has = rows[0].match, rows[0]
        self.match.round = round or self.match.round
        self.counted = self.match.counts  # as it is stored
        self.stage = self.match.round.stage
        self.event = self.stage.event = self.match.round.event = event or self.match.round.event
        self.scoring = self.stage.scoring
        self.lines: list[Participant] = list(rows)
        self.entry_ids = [line.entry_id for line in self.lines]
        self.games = list(self.match.games.all()) if self._has.games else []
        self.may_have_seats = bool(self.games)
        for line in self.lines:
            line.match = self.match

    @cached_property
    def uploads(self) -> list[Upload]:
        """With their logs, but for the long parts of those."""
        if not self._has.uploads:
            return []
        found = self.match.uploads.select_related("log", "sender")
        return list(found.defer("log__content", "log__followed", "log__narration", "log__facts"))

    @cached_property
    def open_cases(self) -> list[Case]:
        return list(self.match.cases.filter(closed=None)) if self._has.open_cases else []

    # The players and their decks.

    @cached_property
    def members(self) -> list[Member]:
        """In the order that they sit round the table, so two teams alternate."""
        found = list(Member.objects.filter(entry__in=self.entry_ids))
        teams = [[member for member in found if member.entry_id == entry_id] for entry_id in self.entry_ids]
        return [member for row in zip(*teams, strict=True) for member in row]

    @cached_property
    def swaps(self) -> list[SideboardSwap]:
        return list(self.match.swaps.select_related("decklist", "member")) if self._has.swaps else []

    def position(self, entry_id: int | None) -> int | None:
        return self.entry_ids.index(entry_id) if entry_id in self.entry_ids else None

    def entry(self, entry_id: int | None) -> Entry | None:
        return next((line.entry for line in self.lines if line.entry_id == entry_id), None)

    @property
    def is_double_sided(self) -> bool:
        return bool(self.event.sides) and self.scoring.best_of == 2

    def side_of(self, entry_id: int, game_number: int) -> str:
        position = self.entry_ids.index(entry_id)
        if self.is_double_sided:
            return str(self.event.sides[(position + game_number - 1) % 2])
        return self.lines[position].side

    def registered_list(self, member: Member, game_number: int) -> Decklist | None:
        registration = registration_of(member, self.side_of(member.entry_id, game_number), self.match.round.number)
        return registration.decklist if registration else None

    def list_for(self, member: Member, game_number: int) -> Decklist | None:
        """What the site knows of a member's deck in one game."""
        swap = swap_for(self.swaps, member.pk, game_number)
        return swap.decklist if swap else self.registered_list(member, game_number)

    def deck_for(self, member: Member, game_number: int) -> Deck:
        decklist = self.list_for(member, game_number)
        deck: Deck = decklist.cards if decklist else {}
        return deck

    def allows_sideboarding(self, game_number: int) -> bool:
        """As a rule, only once a game has really been played: one lost to a penalty opens no sideboard."""
        if self.event.sideboarding != Event.Sideboarding.BETWEEN:
            return self.event.sideboarding == Event.Sideboarding.BEFORE
        unplayed = {game.number for game in self.games if game.kind != Game.Kind.PLAYED}
        return any(number not in unplayed for number in range(1, game_number))

    @property
    def options(self) -> dict[str, Any]:
        """The game's options for this match."""
        ruleset = self.event.rulebook.ruleset
        return {**self.event.options, **(ruleset.cut_options if ruleset and self.stage.is_cut else {})}

    # The games.

    @property
    def winners(self) -> list[int | None]:
        return [self.position(game.winner_id) for game in self.games]

    @property
    def score(self) -> Score:
        places = tuple(line.place for line in self.lines if line.place)
        return Score(tuple(line.wins for line in self.lines), max(line.draws for line in self.lines), places=places)

    @property
    def asks_places(self) -> bool:
        return len(self.lines) > 2 and self.scoring.pays_places

    def shows(self, score: Score) -> bool:
        """Whether the games stored bear out all that the score tells."""
        kinds = {game.kind for game in self.games} - {Game.Kind.PENALTY}
        same_order = not (score.order and self.match.in_order) or list(score.order) == self.winners
        return score == self.score and same_order and (not score.kind or kinds <= {score.kind})

    @property
    def game_numbers(self) -> range:
        """The games that the match has had or may still have."""
        return range(1, max(self.scoring.best_of, len(self.games), self.next_game or 0) + 1)

    @property
    def next_game(self) -> int | None:
        """The number of the game being played, until there is a result."""
        under_way = self.match.status == Match.Status.OPEN and len(self.lines) > 1
        return len(self.games) + 1 if under_way and len(self.games) < MOST_GAMES else None

    @cached_property
    def is_on_the_site(self) -> bool:
        """Whether a game of it is being played here right now."""
        return self.event.online_play and LiveGame.objects.filter(match_id=self.match.pk, state="playing").exists()

    @property
    def chooser(self) -> Entry | None:
        """Who chooses the starter of the next game."""
        opener = self.position(self.match.chooser_id)
        if opener is None or len(self.lines) != 2:
            return self.entry(self.match.chooser_id)
        return self.lines[rules.next_chooser(opener, self.winners)].entry

    def intentional_draw(self) -> Score | None:
        """What a draw agreed before play is written as; None in a cut, which needs a winner."""
        if self.stage.is_cut:
            return None
        if self.is_double_sided:
            return Score((1, 1), kind=Game.Kind.INTENTIONAL_DRAW)
        return Score((0,) * len(self.lines), min(self.scoring.best_of, 3), kind=Game.Kind.INTENTIONAL_DRAW)

    @property
    def result(self) -> Phrase:
        """As `describe` gives it now, for the audit trail."""
        best = leader(self.lines)
        if best and best.place:
            _, *others = sorted(self.lines, key=lambda line: line.place or 0)
            return Phrase("{} won, then {}", best.entry, joined(Phrase("{} ({})", x.entry, x.place) for x in others))
        if best and len(self.lines) > 1 and self.match.status != Match.Status.OPEN:
            return Phrase(describe(self.lines, winner="{}"), best.entry)
        return Phrase(self.describe())

    def describe(self, reader: int | None = None) -> str:
        if self.match.status != Match.Status.OPEN:
            return describe(self.lines, reader)
        return f"In progress, {_games(self.lines[0])}" if self.games else "No result"
