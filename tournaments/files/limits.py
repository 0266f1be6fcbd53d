"""How much a file may hold. Each limit is far above the largest real events."""

from tournaments.files.recorded import UnreadableFile

MOST_BYTES = 32 * 2**20
MOST_UNPACKED_BYTES = 128 * 2**20
MOST_ZIPPED_BYTES = 256 * 2**20
MOST_FILES = 20_000
MOST_EVENTS = 500
MOST_IN_ALL_EVENTS = 500_000
MOST_LINES = 3_000_000
MOST_LINES_IN_ALL = 12_000_000
MOST_ROWS = 200_000
MOST_CELLS = 2_000_000
MOST_XML_TAGS = 3_000_000
MOST_TAGS_IN_EVENT = 1_000_000
MOST_COLUMNS = 100
LONGEST_LINE = 1_000_000
MOST_SHEETS = 100
MOST_ROUNDS = 100
MOST_PLAYERS = 25_000
MOST_SEATS = 8
MOST_NESTING = 32
MOST_JSON_CONTAINERS = 1_500_000
MOST_FAULTS = 1_000
LONGEST_NAME = 200
HIGHEST_SCORE = 99


def check_limit(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise UnreadableFile(f"the file has more than {limit:,} {things}, which is the most that can be read.")
