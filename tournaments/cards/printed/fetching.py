"""Fetching the pictures that loaded cards point to, from those hosts alone that the site's owner has allowed."""

import time
from collections import Counter
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from urllib.parse import quote

from tournaments.cards.downloads import NotFetched, download
from tournaments.cards.models import CardPicture
from tournaments.cards.printed.pictures import PICTURES_AT_ONCE, Tally, card_picture, keep_pictures
from tournaments.cards.printed.texts import loaded_for
from tournaments.files import UnreadableFile
from tournaments.files.pictures import MOST_PICTURE_BYTES
from tournaments.jobs import progress
from tournaments.jobs.pacing import batches

SECONDS_EACH = 15.0
AT_ONCE = 4
TOO_MANY_REQUESTS = 429


class WantedPicture(NamedTuple):
    key: str
    name: str
    address: str
    host: str


def wanted_pictures(game: str) -> list[WantedPicture]:
    """The cards that have an address for a picture, and no picture yet."""
    rows = loaded_for(game).exclude(host="").values_list("key", "name", "picture", "host")
    held = set(CardPicture.objects.filter(game=game).values_list("key", flat=True))
    return sorted({row[0]: WantedPicture(*row) for row in rows if row[0] not in held}.values())


def hosts_wanted(game: str) -> dict[str, int]:
    """How many pictures each host would be asked for."""
    return dict(Counter(each.host for each in wanted_pictures(game)).most_common())


def fetch_pictures(game: str, hosts: Collection[str], seconds: float = float("inf")) -> Tally:
    """What is fetched stays, so a fetch that stops or is stopped goes on from there when it is started again."""
    wanted = [each for each in wanted_pictures(game) if each.host in hosts]
    tally, deadline, done = Tally(), time.monotonic() + seconds, 0
    try:
        with ThreadPoolExecutor(AT_ONCE) as pool:
            for host in dict.fromkeys(hosts):
                for batch in batches((each for each in wanted if each.host == host), PICTURES_AT_ONCE):
                    progress.report("Fetching pictures", done, len(wanted))
                    if time.monotonic() > deadline:
                        tally.faults.insert(0, "There was no time for all of them. Fetch again for the rest.")
                        return tally
                    done += len(batch)
                    if not _fetch_batch(game, batch, pool, tally):
                        tally.faults.insert(0, f"{host} gives no pictures now, so it was left alone. Try again later.")
                        break
    except progress.Cancelled:
        raise progress.Cancelled(str(tally)) from None
    return tally


def _fetch_batch(game: str, batch: list[WantedPicture], pool: ThreadPoolExecutor, tally: Tally) -> bool:
    """Whether to go on with this host. A picture that is missing or is no picture says nothing of the others."""
    answers = dict(zip(batch, pool.map(_fetch, batch), strict=True))
    keep_pictures(game, {each.key: answer for each, answer in answers.items() if isinstance(answer, bytes)}, tally)
    statuses = [answer.status for answer in answers.values() if isinstance(answer, NotFetched)]
    for each, answer in answers.items():
        if isinstance(answer, NotFetched):
            tally.faults.append(f"{each.name}: It cannot be fetched: {answer}.")
        elif isinstance(answer, UnreadableFile):
            tally.faults.append(f"{each.name}: {answer}")
    is_down = len(statuses) == PICTURES_AT_ONCE and 404 not in statuses
    return not is_down and TOO_MANY_REQUESTS not in statuses


def _fetch(wanted: WantedPicture) -> bytes | NotFetched | UnreadableFile:
    # People write an address with its spaces and accents as they are.
    address = quote(wanted.address, safe="%/:?#[]@!$&'()*+,;=")
    try:
        return card_picture(download(address, SECONDS_EACH, MOST_PICTURE_BYTES))
    except (NotFetched, UnreadableFile) as fault:
        return fault
