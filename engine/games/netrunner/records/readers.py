"""The kinds of record that jinteki.net gives a player."""

from engine.games.netrunner.records.replay.reader import ReplayReader
from engine.games.netrunner.records.text_log.reader import TextLogReader

READERS = (ReplayReader(), TextLogReader())
