"""Play a game on a Topcut site by picking options at random. It needs only Python's standard library.

Against the bot, with an account's token unless the site is a demo:

    python random_player.py http://127.0.0.1:8000 --game cyberpunk [--token TOKEN] > game.jsonl

In a seat that you already hold, with the table and token from that table's menu:

    python random_player.py http://127.0.0.1:8000 --table TABLE --token TOKEN > game.jsonl
"""

import argparse
import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def choose(view: dict[str, Any], options: list[list[str | int]]) -> list[str | int]:
    """Your bot goes here."""
    return random.choice(options)


def call(url: str, token: str | None, body: object = None) -> bytes:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with urlopen(Request(url, json.dumps(body).encode() if body else None, headers), timeout=60) as response:
        return bytes(response.read())


def play(url: str, token: str) -> dict[str, Any]:
    table: dict[str, Any] = json.loads(call(url, token))
    while table["result"] is None:
        if table["options"]:
            move = {"step": table["step"], "do": choose(table["view"], table["options"])}
            try:
                table = json.loads(call(f"{url}/moves", token, move))
                continue
            except HTTPError as error:
                if error.code != 409:  # 409 says that the game has moved on, so look again.
                    raise
        time.sleep(0.5)
        table = json.loads(call(url, token))
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("site")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--game")
    where.add_argument("--table")
    parser.add_argument("--token")
    given = parser.parse_args()
    api, seat = f"{given.site.rstrip('/')}/api/v1", {"table": given.table, "token": given.token}
    try:
        if given.game:
            seat = json.loads(call(f"{api}/practice", given.token, {"game": given.game}))
        url = f"{api}/tables/{seat['table']}"
        print(json.dumps(play(url, seat["token"])["result"]), file=sys.stderr)
        sys.stdout.buffer.write(call(f"{url}/log", seat["token"]))
    except HTTPError as error:
        sys.exit(json.load(error)["message"])
    except URLError as error:
        sys.exit(f"Cannot reach {given.site}: {error.reason}")


if __name__ == "__main__":
    main()
