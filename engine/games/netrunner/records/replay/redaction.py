"""A replay as it is stored: with the players' handles, but no chat, e-mail hashes, account ids or notes."""

import json
from typing import Any

from engine.core.errors import Unreadable
from engine.games.netrunner.records.replay.history import check_entries, server_lines
from engine.games.netrunner.records.replay.patches import APPEND

_DROPPED = ("emailhash", "email", "_id", "deck-id", "typing")


def redacted(replay: dict[str, Any]) -> bytes:
    """Every entry keeps its index, and the file stays one that jinteki.net's viewer could read."""
    check_entries(replay["history"])
    first, *patches = replay["history"]
    first["log"] = server_lines(first.get("log"))
    for alterations, removals in patches:
        removals.pop("log", None)
        if lines := server_lines(alterations.pop("log", None)):
            alterations["log"] = [word for line in lines for word in (APPEND, line)]
    kept = {"metadata": replay.get("metadata"), "history": replay["history"]}
    try:
        _drop_accounts(kept)
        return json.dumps(kept, separators=(",", ":"), ensure_ascii=False).encode(errors="backslashreplace")
    except RecursionError:
        raise Unreadable("The replay is damaged: it is nested too deeply. Download it again.") from None


def _drop_accounts(value: Any) -> None:
    if type(value) is dict:
        for key in _DROPPED:
            value.pop(key, None)
        if type(user := value.get("user")) is dict:
            value["user"] = {"username": user["username"]} if "username" in user else {}
        value = value.values()
    for inner in value:
        if type(inner) in (dict, list):
            _drop_accounts(inner)
