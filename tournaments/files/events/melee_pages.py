"""Gathering the pieces and pages in which Melee's API gives an event, and finding those that are missing."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from tournaments.files.json_values import Json, id_in, number_in

Piece = Literal["matches", "standings", "tournament", "decklists"]


def piece_of(value: Json) -> Piece | None:
    if "Competitors" in value:
        return "matches"
    if "Rank" in value and "Team" in value:
        return "standings"
    if "Phases" in value:
        return "tournament"
    return "decklists" if "Records" in value and _own_id(value) else None


def has_pieces(value: object) -> bool:
    """However the reply is wrapped."""
    if isinstance(value, dict):
        return bool(piece_of(value)) or any(map(has_pieces, value.values()))
    return isinstance(value, list) and any(map(has_pieces, value))


def _own_id(value: Json) -> str:
    return id_in(value.get("Guid") or value.get("DecklistId") or value.get("ID"))


@dataclass(frozen=True)
class Page:
    number: int
    size: int
    has_more: bool
    items: frozenset[str]


@dataclass
class MeleeReplies:
    """What any number of replies hold, by tournament."""

    matches: defaultdict[str, list[Json]] = field(default_factory=lambda: defaultdict(list))
    standings: defaultdict[str, list[Json]] = field(default_factory=lambda: defaultdict(list))
    tournaments: dict[str, Json] = field(default_factory=dict)
    decklists: dict[str, Json] = field(default_factory=dict)
    # By the tournament, the kind of list, and how long the whole list is said to be.
    pages: defaultdict[tuple[str, Piece, int], set[Page]] = field(default_factory=lambda: defaultdict(set))

    def gather(self, value: object) -> None:
        if isinstance(value, list):
            for each in value:
                self.gather(each)
        elif isinstance(value, dict):
            match piece_of(value):
                case "matches":
                    self.matches[id_in(value.get("TournamentId"))].append(value)
                case "standings":
                    self.standings[id_in(value.get("TournamentId"))].append(value)
                case "tournament":
                    self.tournaments[id_in(value.get("ID"))] = value
                case "decklists":
                    self.decklists[_own_id(value)] = value
                case None:
                    self._note_page({key.casefold(): each for key, each in value.items()})
                    self.gather(list(value.values()))

    def _note_page(self, reply: Json) -> None:
        listed = reply.get("content") or reply.get("data")
        items = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
        if not items or not (piece := piece_of(items[0])):
            return
        filtered, total, number, size = (
            number_in(reply.get(key.casefold()), "", key) or 0
            for key in ("RecordsFiltered", "RecordsTotal", "Page", "PageSize")
        )
        page = Page(number, size, reply.get("hasmore") is True, frozenset(_own_id(x) or repr(x) for x in items))
        self.pages[id_in(items[0].get("TournamentId")), piece, filtered or total].add(page)

    def missing(self, tournament: str) -> Iterator[tuple[Piece, str]]:
        """Each list of this tournament that is not all here, and in words how much of it is."""
        for (key, piece, total), pages in self.pages.items():
            if key in (tournament, "") and not _is_whole(pages, total):
                present = len(frozenset[str]().union(*(page.items for page in pages)))
                yield piece, f"{present:,} of {total:,}" if present < total else "only some of the"


def _is_whole(pages: set[Page], total: int) -> bool:
    """Two rounds' lists may be equally long, so each page that promises more must have a next page of its own."""
    if len(frozenset[str]().union(*(page.items for page in pages))) < total:
        return False
    if any(len(page.items) >= total > 0 and not page.has_more for page in pages):
        return True
    present = Counter((page.size, page.number) for page in pages)
    promised = Counter((page.size, page.number + 1) for page in pages if page.has_more and page.number)
    return promised <= present and not all(page.has_more for page in pages)
