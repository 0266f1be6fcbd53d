"""The kinds of record that jinteki.net gives a player."""

from engine.games.netrunner.records.text_log.reader import TextLogReader

READERS = (TextLogReader(),)
