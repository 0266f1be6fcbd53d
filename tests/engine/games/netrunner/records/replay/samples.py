"""The sample replays in `shared`, and a way to change one: take it apart into its states, and patch them together."""

import gzip
import json
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import engine
from engine.games.netrunner.records.replay.patches import patched

SIDES = ("corp", "runner")


@dataclass
class Sample:
    name: str
    row: dict
    content: bytes

    @property
    def decks(self):
        lists = [self.row[side]["deck"] for side in SIDES]
        return [{"identity": {each["identity"]: 1}, "main": each["cards"]} for each in lists]

    def read(self, replay=None, **arguments):
        content = self.content if replay is None else json.dumps(replay).encode()
        return engine.read_record(content, **{"decks": self.decks, **arguments})

    def load(self):
        return json.loads(gzip.decompress(self.content))

    def states(self):
        """Each has only its own lines in `log`. They share what did not change, so change one only with `edited`."""
        first, *patches = self.load()["history"]
        states = [first]
        for alterations, removals in patches:
            states.append(
                {**patched(states[-1], alterations, removals, {"log"}), "log": alterations.get("log", [])[1::2]}
            )
        return states

    def replay_of(self, states):
        states = [{**state, "sequence": number} for number, state in enumerate(states)]
        history = [states[0]]
        for old, new in pairwise(states):
            old, lines = {**old, "log": new["log"]}, [word for line in new["log"] for word in ("+", line)]
            history.append([{**alterations(old, new), "log": lines}, removals(old, new)])
        return {"metadata": self.load()["metadata"], "history": history}


@cache
def folder(shared, name):
    path = shared / "games/netrunner/replays" / name
    rows = json.loads((path / "index.json").read_bytes())
    return [Sample(row["file"].removesuffix(".json.gz"), row, (path / row["file"]).read_bytes()) for row in rows]


def sample(shared, name):
    return next(each for each in folder(shared, name.partition("-")[0]) if each.name == name)


def edited(value, path, change):
    """A copy in which the value at the path is changed by a function, or else replaced."""
    if not path:
        return change(value) if callable(change) else change
    copy = value.copy()
    copy[path[0]] = edited(value.get(path[0]) if isinstance(value, dict) else value[path[0]], path[1:], change)
    return copy


def saying(state, *lines):
    return {**state, "log": [{"user": "__system__", "text": line} for line in lines]}


def said(state):
    return " ".join(line["text"] for line in state["log"])


def alterations(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        return {
            key: alterations(old.get(key), value) for key, value in new.items() if key not in old or old[key] != value
        }
    if isinstance(old, list) and isinstance(new, list):
        changed = [
            (index, alterations(*pair)) for index, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]
        ]
        return [word for pair in [*changed, *(("+", item) for item in new[len(old) :])] for word in pair]
    return new


def removals(old, new):
    if isinstance(old, dict) and isinstance(new, dict):
        inner = {
            key: removals(value, new[key]) if key in new else 0
            for key, value in old.items()
            if key not in new or value != new[key]
        }
        return {key: removal for key, removal in inner.items() if removal is not None}
    if isinstance(old, list) and isinstance(new, list):
        inner = [
            (index, removals(*pair)) for index, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1]
        ]
        return [len(old) - len(new), *(word for pair in inner if pair[1] is not None for word in pair)]
    return None
