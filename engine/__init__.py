"""Topcut's rules engine: it checks decks, plays games and verifies logs, with no Django, database or network.

What this module exports is the engine's whole public surface.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from engine.core.catalogue.additions import BanList
from engine.core.catalogue.loading import stack_cards
from engine.core.decks.deck import Deck, DeckReport
from engine.core.decks.plain import read_plain_deck
from engine.core.errors import EngineError, Illegal, Unreadable, Unsupported
from engine.core.logs.format import MAX_LOG_BYTES, read_header
from engine.core.logs.header import new_header
from engine.core.logs.verifier import Verdict, Verification, verify_log
from engine.core.play.bots import bot_named, deal, play_out
from engine.core.play.facts import SeatFacts
from engine.core.play.setup import Header, Options, Trial
from engine.core.play.table import Table
from engine.core.play.views import Remark, View
from engine.core.records.audit import Audit, Finding, FindingKind
from engine.core.records.packing import MAX_RECORD_BYTES, MAX_ZIP_BYTES, RecordFile, unpack_records
from engine.core.records.record import Evidence, GameRecord, RecordKind, SeatRecord
from engine.core.ruleset import Ruleset
from engine.games import PackedCards, game_keys, pack_cards, ruleset
from engine.records import read_record, record_kind, record_kinds, redact_record

__all__ = [
    "MAX_LOG_BYTES",
    "MAX_RECORD_BYTES",
    "MAX_ZIP_BYTES",
    "Audit",
    "BanList",
    "Deck",
    "DeckReport",
    "EngineError",
    "Evidence",
    "Finding",
    "FindingKind",
    "GameRecord",
    "Header",
    "Illegal",
    "PackedCards",
    "RecordFile",
    "RecordKind",
    "Remark",
    "Ruleset",
    "SeatFacts",
    "SeatRecord",
    "Table",
    "Unreadable",
    "Unsupported",
    "Verdict",
    "Verification",
    "View",
    "game_keys",
    "new_header",
    "pack_cards",
    "read_header",
    "read_plain_deck",
    "read_record",
    "record_kind",
    "record_kinds",
    "redact_record",
    "ruleset",
    "simulate",
    "stack_cards",
    "unpack_records",
    "verify",
]


def verify(
    content: bytes, *, decks: Sequence[Deck] | None = None, cards: Path | None = None, narrate: bool = False
) -> Verification:
    """Replay a log. `decks`, one for each seat, stand in only for those that the log leaves out.

    Any content gets a verdict; `Unreadable` is raised only if `cards` cannot be loaded.
    """
    return verify_log(content, lambda key: ruleset(key, cards), decks=decks, narrate=narrate)


def simulate(
    game: str,
    *,
    seed: int | str,
    decks: Sequence[Deck] | None = None,
    format: str | None = None,
    options: Options | None = None,
    bot: str = "random",
    chooser: int | None = None,
    cards: Path | None = None,
    random_decks: bool = False,
) -> bytes:
    """The log of one game between bots; the same arguments always give the same log.

    Seats beyond the decks given get built-in decks, or random legal ones.
    """
    rules, rng, player = ruleset(game, cards), Random(str(seed)), bot_named(bot)
    header = deal(rules, Trial(format, options, random_decks=random_decks), rng, decks or (), chooser)
    table = Table(rules, header, narrate=False)
    play_out(table, [player] * len(header.seats), rng)
    return table.log()
