"""What agendas are worth, and what a sentence does to the score."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.catalogue.names import fold
from engine.games.netrunner.records.text_log.agendas import AGENDA_POINTS
from engine.games.netrunner.records.text_log.wording import REFUSAL
from engine.games.netrunner.rules.printed import AGENDA, CORP, RUNNER, SIDES, Printed

_WHEN_STOLEN = {
    "Evidence Collection 4": (1,),
    "Global Food Initiative": (2,),
    "Let Them Dream": (1,),
    "Merger": (3,),
    "Project Vacheron": (0, 3),
}
_WITH_COUNTERS = {"Domestic Sleepers": 1, "Market Research": 1, "Megaprix Qualifier": 1, "Project Beale": 12}
"""How many points more than printed each may be worth to the Corp. Their counters come with no word of points."""
CHANGING_WORTHS = (*_WITH_COUNTERS, "Project Vacheron")

_WORTH = re.compile(r"score area as an? (?:\w+ )?agenda worth (?P<points>-?\d{1,2}) (?:agenda )?points?", re.I)
_ADDED = re.compile(r"\b(?:adds?|reveal) (?P<card>.+?)(?: from \w+| and add it)? to (?:\w+ )?score area", re.I)
_TO_RUNNER = re.compile(r"Runner['’]s score area|\b(?:force|make) the Runner\b", re.I)
_FORFEIT = re.compile(r"\bforfeits (?:(?:1|an) agenda \((?P<listed>.+?)\)|(?P<named>.+?))(?:$| to [a-z]| and [a-z])")
_OF_POINTS = re.compile(r"score area|scored agenda|agenda point|\bforfeit", re.I)
_MOVES_AGENDAS = re.compile(
    r"\buses? (?:15 Minutes|Divested Trust|Exchange of Information|Hangeki|Hired Help|IP Enforcement|Investigator Inez"
    r"|News Team|Next Big Thing to (?!draw)|Nightmare Archive|Oracle Thinktank to (?!give)|Political Graffiti"
    r"|Shi\.Kyū|Turntable)|to play IP Enforcement|satisfy Hired Help"
)


@dataclass(frozen=True, slots=True)
class Shift:
    """A side's points change by one of these amounts. With none, they are no longer known."""

    side: str
    amounts: Sequence[int]


_UNKNOWN = tuple(Shift(side, ()) for side in SIDES)


class Agendas:
    def __init__(self, faces: Mapping[str, Printed]) -> None:
        loaded = {face.name: face.agenda_points or 0 for face in faces.values() if face.type == AGENDA}
        self._printed = {fold(name): (name, points) for name, points in (AGENDA_POINTS | loaded).items()}

    def statable(self, name: str, side: str) -> Sequence[int]:
        """What the server may say that an agenda is worth as it is scored or stolen; nothing for an unknown card."""
        if fold(name) not in self._printed:
            return ()
        name, points = self._printed[fold(name)]
        if side == RUNNER:
            return _WHEN_STOLEN.get(name, (points,))
        return range(points, points + _WITH_COUNTERS.get(name, 0) + 1)

    def named_in(self, text: str) -> bool:
        letters = fold(text)
        return any(name in letters for name in self._printed)

    def shifts(self, side: str, text: str) -> Sequence[Shift]:
        """For any sentence but those that score or steal."""
        if REFUSAL.match(text):
            return ()
        if worth := _WORTH.search(text):
            points = int(worth["points"])
            # But for one, the cards that are worth less than nothing go to the Runner, whoever announces it.
            if points < 0:
                return [Shift(CORP if "Word on the Street" in text else RUNNER, (points,))]
            return [Shift(RUNNER if _TO_RUNNER.search(text) else side, (points,))]
        if _MOVES_AGENDAS.search(text):
            return _UNKNOWN
        if (added := _ADDED.search(text)) and not _TO_RUNNER.search(text):
            user = re.search(r"\buses? (.+?) to ", text)
            name = user[1] if user and added["card"] == "itself" else added["card"]
            return [Shift(side, self.statable(name, side))]
        if (forfeit := _FORFEIT.search(text)) and (
            worths := self.statable(forfeit["listed"] or forfeit["named"], side)
        ):
            # Some forfeits are announced twice.
            return [Shift(side, (0, *(-points for points in worths)))]
        return _UNKNOWN if _OF_POINTS.search(text) else ()
