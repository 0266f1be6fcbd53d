"""Values out of somebody else's JSON, which may hold anything under any key."""

import datetime
import math
from collections.abc import Mapping
from typing import Any

from tournaments.files.limits import HIGHEST_SCORE, LONGEST_NAME
from tournaments.files.names import tidy
from tournaments.files.recorded import Remark, UnreadableFile
from tournaments.files.text import quoted

Json = Mapping[str, Any]


def objects(value: object, place: str) -> list[Json]:
    if not value:
        return []
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise UnreadableFile(Remark(place, "this must be a list of objects."))
    return value


def object_in(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def number_in(value: object, place: str, key: str) -> int | None:
    if value is None or value == "":
        return None
    try:
        number = float(value) if isinstance(value, int | float | str) else math.nan
    except (ValueError, OverflowError):
        number = math.nan
    if not number.is_integer() or abs(number) >= 2**31:
        raise UnreadableFile(Remark(place, f"{key} is {quoted(value)}, which is not a whole number in range."))
    return int(number)


def games_in(value: object, place: str, key: str) -> int:
    games = number_in(value, place, key) or 0
    if not 0 <= games <= HIGHEST_SCORE:
        raise UnreadableFile(Remark(place, f"{key} is {games}, which is not from 0 to {HIGHEST_SCORE}."))
    return games


def text_in(value: object) -> str:
    return tidy(str(value)) if isinstance(value, str | int | float) else ""


def name_in(value: object) -> str:
    return text_in(value)[:LONGEST_NAME].rstrip()


def id_in(value: object) -> str:
    """An id, whether written as 7, 7.0 or "7"."""
    return text_in(value).removesuffix(".0")


def date_in(value: object, warnings: list[Remark]) -> datetime.date | None:
    if not (text := text_in(value)):
        return None
    try:
        return datetime.date.fromisoformat(text[:10])
    except ValueError:
        warnings.append(Remark("", f"the date {quoted(text)} is not written as YYYY-MM-DD, so it was left out."))
        return None
