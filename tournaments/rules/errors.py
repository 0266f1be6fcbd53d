class FixableError(ValueError):
    """Something that an organizer can put right. The message is written for them."""


class SettingsError(FixableError):
    """Scoring or standings settings that make no sense."""


class ImpossibleScore(FixableError):
    """A score that the match cannot have ended with."""


class CutError(FixableError):
    """A cut of a size that its format cannot have, or a winner who was not in the match."""


class PairingError(FixableError):
    """The round cannot be paired as asked.

    `players` are those at fault, so that a caller who pairs by id can show their names beside the message.
    """

    def __init__(self, message: str, *players: int | str) -> None:
        super().__init__(message)
        self.players = players
