"""Many players' decklists at once, from files in any of the formats that hold them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tournaments.files.decks.deck_table import names_players, read_deck_table
from tournaments.files.decks.single_decks import read_single_deck
from tournaments.files.documents import Document
from tournaments.files.formats import DecksFormat, EventFormat, format_of
from tournaments.files.limits import MOST_PLAYERS, check_limit
from tournaments.files.recorded import RecordedDeck, Remark, UnreadableFile
from tournaments.files.zips import File, loose_files


def read_deck_files(
    files: Iterable[File], sides: Sequence[str], warnings: list[Remark], encoding: str = ""
) -> list[RecordedDeck]:
    """Players are as the files name them. Of several files, one that cannot be read is left out with a warning."""
    decks, loose = [], loose_files(files)
    for file in loose:
        document = Document(file, encoding)
        try:
            decks += _decks_in(document, sides, warnings)
        except UnreadableFile as error:
            if len(loose) == 1:
                raise
            warnings += [Remark(file.name, f"{fault} The file was left out.") for fault in error.faults[:5]]
        warnings += [replace(guess, place=file.name) for guess in document.warnings]
        check_limit(len(decks), 2 * MOST_PLAYERS, "decks")
    return decks


def _decks_in(document: Document, sides: Sequence[str], warnings: list[Remark]) -> list[RecordedDeck]:
    format = format_of(document)
    if isinstance(format, EventFormat):
        raise UnreadableFile(
            f"the file holds an event's results ({format.title}), not decklists. Import it as an event."
        )
    if isinstance(format, DecksFormat):
        return format.read(document, sides, warnings)
    # The user has said that these are decks, so whatever is left is a table of archetypes or one typed list.
    read = read_deck_table if not document.text or names_players(document) else read_single_deck
    return read(document, sides, warnings)
