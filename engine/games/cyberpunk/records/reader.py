"""Reading a replay of the Cyberpunk simulator: its facts, and whether it agrees with itself."""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.decks.deck import Deck
from engine.core.errors import Unreadable
from engine.core.records.audit import Finding, FindingKind
from engine.core.records.reader import Document, Reader, Reading
from engine.core.records.record import GameRecord, RecordKind, SeatRecord
from engine.core.ruleset import Ruleset
from engine.games.cyberpunk.records.frames import (
    SEATS,
    Frame,
    Seat,
    Text,
    distinct_sides,
    read_frames,
    tidy,
    without_undone,
)
from engine.games.cyberpunk.records.guide import ReplayGuide
from engine.games.cyberpunk.records.story import Story

FORMAT = "cyberpunk-tcg-replay"
SCHEMA_VERSION = 2

# The first that fits the simulator's sentence gives the log's word for the ending.
_ENDINGS = {
    "concession": "conceded",
    "forfeit": r"forfeit|disconnect|clock|out of time|timed out",
    "overtime": "[Oo]vertime",
    "gigs": "Gig",
    "deck-out": "deck",
}
# All that is stored of a replay. The rest is the simulator's own card text, prompts, pictures and profiles.
_STORED = frozenset(
    """format schemaVersion match matchId gameNumber startedAt players playerId label result winnerId reason timeline
    frames initialSnapshot seq patch op path value values index deleteCount history message game stage turnNumber
    activePlayerId firstPlayerId turnOrderChooserPlayerId player1 player2 hand field legends eddies trash deck gigDice
    handCount deckCount hasMulliganed openingHandLocked id name type exhausted faceDown attachments power
    currentEffects kind originalOwnerId sides""".split()  # noqa: SIM905
)


class _Player(Struct, rename="camel"):
    player_id: Seat
    label: Text


class _Result(Struct, rename="camel"):
    winner_id: Seat | None = None
    reason: Text | None = None


class _Match(Struct, rename="camel"):
    match_id: Text
    players: tuple[_Player, _Player]
    game_number: int | None = None
    started_at: datetime | None = None
    result: _Result | None = None


class SimulatorReader(Reader):
    kind = RecordKind("cyberpunk-simulator-replay", "cyberpunk", "Cyberpunk simulator replay", "frame")

    def recognises(self, document: Document) -> bool:
        return document.json is not None and document.json.get("format") == FORMAT

    def read(self, document: Document, rules: Ruleset) -> Reading:
        assert document.json is not None
        match = _match_of(document.json)
        labels = {player.player_id: tidy(player.label) for player in match.players}
        handles = [labels.get("player1", ""), labels.get("player2", "")]
        every_frame = read_frames(document.json.get("timeline"))
        named_in = _name_cards(every_frame, rules, handles)
        findings = list(_contradictions(every_frame, match))
        frames, undos = without_undone(every_frame)
        findings += [Finding(seq, "An action was undone.", FindingKind.NOTE) for seq in undos]
        programs = {name for name, face in rules.faces.items() if face.type == "program"}
        story = Story(frames, handles, named_in, programs)
        game = frames[-1].game
        started = match.started_at
        record = GameRecord(
            kind=self.kind,
            digest=hashlib.sha256(json.dumps([FORMAT, match.match_id, match.game_number]).encode()).hexdigest(),
            seats=[_seat_record(story, seat, handle) for seat, handle in enumerate(handles)],
            winner=SEATS.index(game.winner_id) if game.winner_id else None,
            reason=_ending(match, handles) if game.stage == "game_over" else None,
            findings=findings,
            played_at=started.replace(tzinfo=started.tzinfo or UTC) if started else None,
        )
        return _Replay(record, story)

    def redact(self, document: Document) -> bytes:
        assert document.json is not None
        _match_of(document.json)
        try:
            return json.dumps(_stored(document.json), separators=(",", ":")).encode()
        except RecursionError:
            raise Unreadable("The replay is damaged. Download it again.") from None


class _Replay(Reading):
    def __init__(self, record: GameRecord, story: Story) -> None:
        super().__init__(record)
        self.story = story

    def guide(self, decks: Sequence[Deck | None]) -> ReplayGuide:
        return ReplayGuide(self.record, self.story, decks)


def _match_of(replay: dict[str, Any]) -> _Match:
    if (version := replay.get("schemaVersion")) != SCHEMA_VERSION:
        found = f"version {version}" if type(version) is int else "no version"
        raise Unreadable(f"The replay has {found} of the simulator's format. Topcut reads version {SCHEMA_VERSION}.")
    try:
        return msgspec.convert(replay.get("match"), _Match)
    except (msgspec.ValidationError, ValueError):
        raise Unreadable("The replay does not say which match it is of, and who played. Download it again.") from None


def _stored(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _stored(inner) for key, inner in value.items() if key in _STORED}
    if isinstance(value, list):
        return [_stored(inner) for inner in value if not _changes_what_is_dropped(inner)]
    return value


def _changes_what_is_dropped(change: Any) -> bool:
    path = change.get("path") if isinstance(change, dict) else None
    return isinstance(path, list) and any(isinstance(key, str) and key not in _STORED for key in path)


def _name_cards(frames: list[Frame], rules: Ruleset, handles: list[str]) -> Callable[[str], list[str]]:
    """Give each card its printed name. Returns a function that lists the cards that a message names, in order."""
    spellings: dict[str, str] = {}

    @cache
    def printed(name: str) -> str:
        face = rules.index.find(name)
        spellings[tidy(name)] = face.name if face else tidy(name)
        return spellings[tidy(name)]

    for card in (card for side in distinct_sides(frames, 0, 1) for card in side.cards):
        card.name = printed(card.name) if card.name else None
    # A card that the rival sold, or showed in a search, is named in a message alone.
    known, pattern = _known_names(tuple(rules.faces))
    if len(spellings) > 500:
        raise Unreadable("The replay shows far more cards than a game has.")
    if others := [name for name in spellings if name and name not in known]:
        pattern = _pattern([*others, *known])
    spellings = known | spellings

    @cache
    def named_in(message: str) -> list[str]:
        return [spellings[name] for name in pattern.findall(message)]

    return named_in


@lru_cache(maxsize=8)
def _known_names(names: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    known = {spelling: name for name in names for spelling in (name, name.replace("'", "’"))}
    return known, _pattern(list(known))


def _pattern(names: list[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")


def _contradictions(frames: list[Frame], match: _Match) -> Iterator[Finding]:
    for before, after in pairwise(frames):
        if after.seq != before.seq + 1:
            yield Finding(after.seq, f"This frame follows frame {before.seq}.", FindingKind.FAULT)
            break
    names: dict[str, str] = {}
    shown = ((frame, card) for frame in frames for side in frame.sides for card in side.cards if card.name)
    for frame, card in shown:
        if card.name and ":hidden:" not in card.id and names.setdefault(card.id, card.name) != card.name:
            yield Finding(frame.seq, f"A card that was {names[card.id]} is now {card.name}.", FindingKind.FAULT)
            break
    last = frames[-1]
    if match.result and match.result.winner_id != last.game.winner_id:
        yield Finding(last.seq, "The replay's result is not the one that its last frame shows.", FindingKind.FAULT)


def _ending(match: _Match, handles: list[str]) -> str:
    sentence = (match.result and match.result.reason) or ""
    for handle in sorted(handles, key=len, reverse=True):
        sentence = sentence.replace(handle, "")
    return next((word for word, pattern in _ENDINGS.items() if re.search(pattern, sentence)), "unknown")


def _seat_record(story: Story, seat: int, handle: str) -> SeatRecord:
    told, first, last = story.seats[seat], story.frames[0], story.frames[-1]
    starter = last.game.first_player_id
    went_first = starter == SEATS[seat] if starter else None
    legends = [name for name in told.legends if name]
    seen = _seen(story, seat)
    whole = seen.total() == first.sides[seat].deck_count and len(legends) == len(told.legends) and not told.hidden
    dealt = last.sides[seat].opening_hand_locked

    def own_turn(turn: int) -> int:
        return (turn + bool(went_first)) // 2

    def cards(how: str) -> list[str] | None:
        return (
            [each.name for each in told.exits if each.how == how and each.name] if dealt and not told.hidden else None
        )

    return SeatRecord(
        player=handle or None,
        hidden=told.hidden,
        deck={"legends": dict.fromkeys(sorted(legends), 1), "main": dict(sorted(seen.items()))} if whole else None,
        leaders=sorted(legends),
        seen=dict(seen + Counter(legends)),
        went_first=went_first,
        mulligans=int(last.sides[seat].has_mulliganed) if dealt else None,
        opening=cards("opening"),
        drawn=cards("draw"),
        searched=cards("search"),
        played=[(name, own_turn(turn)) for name, turn in told.plays],
        turns=own_turn(last.game.turn_number),
    )


def _seen(story: Story, seat: int) -> Counter[str]:
    """Each copy keeps its id. A rival's sales and searches show a name and no id, so they may be of any copy."""
    told = story.seats[seat]
    sides = distinct_sides(story.frames, seat)
    copies = {
        card.id: card.name for side in sides for card in side.cards if card.name and card.name not in told.legends
    }
    seen = Counter(name for id, name in copies.items() if ":hidden:" not in id)
    if told.hidden:
        sold = Counter(str(sign.what) for sign in story.signs if sign.kind == "sell" and sign.seat == seat)
        seen |= sold | Counter({each.name for each in told.exits if each.name})
    return seen
