"""What requests and replies are made of."""

import datetime
import re
from collections.abc import Iterable
from typing import Annotated, Any

from ninja import Query
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    StringConstraints,
    field_validator,
)
from pydantic_core import core_schema

from tournaments.events.options import YEARS

# The largest whole number that every JSON reader holds exactly.
LARGEST = 2**53 - 1
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(value: Any) -> Any:
    """JSON and addresses can hold characters that a database cannot."""
    if isinstance(value, str) and _UNSTORABLE.search(value):
        raise ValueError("Text cannot hold a NUL character, or half of a surrogate pair")
    if isinstance(value, dict | list | tuple):
        for part in value.items() if isinstance(value, dict) else value:
            storable(part)
    return value


class RequestBody(BaseModel):
    """A request's body. A misspelt field is refused, since ignoring it would pass for success."""

    model_config = ConfigDict(strict=True, extra="forbid")

    _storable = field_validator("*")(storable)

    def given(self, *but: str) -> dict[str, Any]:
        """The fields that the caller sent."""
        return {name: value for name, value in self if name in self.model_fields_set and name not in but}


class ResponseBody(BaseModel):
    """An allow-list: nothing reaches a caller that is not named in one of these."""

    model_config = ConfigDict(from_attributes=True)


def one_of(words: Iterable[str]) -> GetPydanticSchema:
    allowed = [str(word) for word in words]
    return GetPydanticSchema(lambda *_: core_schema.literal_schema(allowed))


def example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


def _written(pattern: str, like: str) -> BeforeValidator:
    """Pydantic would also take a number of seconds, or a time with no zone."""

    def check(value: object) -> object:
        written = isinstance(value, str) and re.fullmatch(pattern, value, re.ASCII) and int(value[:4]) in YEARS
        if not written and not isinstance(value, datetime.date):
            raise ValueError(f"Write it like {like}, in a year from {YEARS[0]} to {YEARS[-1]}")
        return value

    return BeforeValidator(check)


_DAY = r"\d{4}-\d\d-\d\d"
Day = Annotated[datetime.date, Field(strict=False), _written(_DAY, "2030-03-31")]
Moment = Annotated[
    datetime.datetime,
    Field(strict=False),
    _written(
        _DAY + r"[Tt][\d:.]+([Zz]|[+-]\d\d:\d\d)",
        "2030-03-31T18:00:00Z or 2030-03-31T20:00:00+02:00",
    ),
    AfterValidator(lambda moment: moment.astimezone(datetime.UTC)),
]
Id = Annotated[int, Field(ge=1, le=LARGEST)]
Text = Annotated[str, AfterValidator(storable)]
Trimmed = Annotated[str, StringConstraints(strip_whitespace=True)]
Version = Annotated[str, Field(max_length=64)]
IfUnchanged = Annotated[Version | None, Field(description="If given, the change is refused when it is outdated.")]
Confirmed = Annotated[bool, Query(False, description="Go ahead despite what a 428 warned of.")]


def optional(description: str, **limits: Any) -> Any:
    """A field of a change. It may be left out, but may be null only if its type says so."""
    return Field(default=None, description=description, **limits)
