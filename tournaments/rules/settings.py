from collections.abc import Mapping
from typing import Any, Self

import msgspec

from tournaments.rules.errors import SettingsError


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Settings that an event stores as a JSON object. A missing key takes its default."""

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return stored

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        try:
            return msgspec.convert(stored, cls)
        except msgspec.ValidationError as error:
            raise SettingsError(str(error)) from error
