"""The sample replays in the reference folder, with what is known of each."""

import gzip
import json
from dataclasses import dataclass

from tests.reference import SHARED

CHAT = "meet me behind the arcology"
EMAIL_HASH = "0bc83cb571cd1c50ba6f3e8a78ef1346"
SIDES = ("corp", "runner")


@dataclass(frozen=True)
class Jinteki:
    content: bytes
    truth: dict

    def deck(self, side):
        listed = self.truth[side]["deck"]
        return {"identity": {listed["identity"]: 1}, "main": listed["cards"]}

    def changed(self, change):
        replay = json.loads(gzip.decompress(self.content))
        change(replay)
        return json.dumps(replay).encode()

    def with_chat(self):
        """As the live site would give it: plain, with an e-mail hash and a line of chat."""

        def add(replay):
            first = replay["history"][0]
            first["corp"]["user"]["emailhash"] = EMAIL_HASH
            said = {"user": {"username": first["corp"]["user"]["username"], "emailhash": EMAIL_HASH}, "text": CHAT}
            replay["history"].append([{"log": ["+", said]}, {}])

        return self.changed(add)


def jinteki(name):
    """Such as "gateway-002"."""
    folder = SHARED / "games/netrunner/replays" / name.partition("-")[0]
    rows = json.loads((folder / "index.json").read_bytes())
    return Jinteki((folder / f"{name}.json.gz").read_bytes(), next(row for row in rows if name in row["file"]))


def holds_chat(content):
    plain = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    return CHAT.encode() in plain or EMAIL_HASH.encode() in plain
