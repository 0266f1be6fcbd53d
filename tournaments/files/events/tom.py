"""The .tdf files of TOM, Pokémon's Tournament Operations Manager.

TOM pairs each "pod" apart: an age division, or several that are too small to play alone. Each pod is an event here.
"""

import datetime
from collections.abc import Iterator, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from tournaments.files.documents import Document, UnreadEvent
from tournaments.files.events.assembly import Players, assemble, assigned_loss, bye, duel
from tournaments.files.json_values import name_in, number_in
from tournaments.files.limits import MOST_PLAYERS, MOST_ROUNDS, check_limit
from tournaments.files.recorded import Published, RecordedEvent, RecordedTable, Remark, Rounds, UnreadableFile
from tournaments.files.tables.score_cells import DOUBLE_LOSS, Score, won_by
from tournaments.files.text import quoted

DIVISIONS = {"0": "Juniors", "1": "Seniors", "2": "Masters", "8": "Juniors and Seniors", "9": "Seniors and Masters"}
OUTCOMES = {"0": None, "1": won_by(0), "2": won_by(1), "3": Score(0, 0, 1), "6": DOUBLE_LOSS, "10": DOUBLE_LOSS}
BYES, LATE_LOSS, DELETED = ("4", "5"), "8", "9"
ELIMINATION_ROUND, FINALIZED = "1", "5"
DROPPED, DISQUALIFIED = "1", "2"


def is_tom(document: Document) -> bool:
    return document.xml is not None and document.xml.tag == "tournament" and document.xml.find("players") is not None


def registered_names(document: Document) -> list[str]:
    assert document.xml is not None
    return list(map(_player_name, document.xml.iterfind("players/player")))


def _player_name(player: Element) -> str:
    return name_in(f"{player.findtext('firstname', '')} {player.findtext('lastname', '')}")


def read_tom(documents: Sequence[Document]) -> Iterator[UnreadEvent]:
    for document in documents:
        assert document.xml is not None
        pods = [pod for pod in document.xml.iterfind("pods/pod") if pod.find("rounds/round") is not None]
        check_limit(len(pods), len(DIVISIONS) + 1, "pods")
        for pod in pods or [Element("pod")]:
            yield UnreadEvent(document.name, partial(_read_pod, document, document.xml, pod, alone=len(pods) < 2))


def _read_pod(document: Document, root: Element, pod: Element, *, alone: bool) -> RecordedEvent:
    warnings = list(document.warnings)
    registered = {player.get("userid", ""): player for player in root.iterfind("players/player")}
    check_limit(len(registered), MOST_PLAYERS, "players")
    seated = {each.get("userid") for each in pod.iter()}
    own = {key: player for key, player in registered.items() if alone or key in seated}
    places, players = _places(root, set(own), warnings), Players(warnings)
    for key, player in own.items():
        left = player.findtext("dropped/status", DROPPED).strip() if player.find("dropped") is not None else ""
        status = {"dropped": left == DROPPED, "disqualified": left == DISQUALIFIED}
        place = places.get(key)
        players.enter(key, _player_name(player), f"Player {key[:20]}", rank=place, published=Published(place), **status)

    swiss: Rounds = []
    cut: Rounds = []
    check_limit(len(rounds := pod.findall("rounds/round")), MOST_ROUNDS, "rounds")
    for each in sorted(rounds, key=_round_number):
        number = _round_number(each)
        matches = [match for match in each.iterfind("matches/match") if match.get("outcome") != DELETED]
        tables = [_table(match, players, f"Round {number}, match {n}") for n, match in enumerate(matches, 1)]
        if each.get("type") == ELIMINATION_ROUND:
            cut.append(tables)
        elif tables:
            swiss += [*([] for _ in range(len(swiss) + 1, number)), tables]

    title, key = name_in(root.findtext("data/name")) or document.title, name_in(root.findtext("data/id"))
    category = pod.get("category", "")[:20]
    return assemble(
        "tom",
        title if alone else f"{title} ({DIVISIONS.get(category, 'All ages')})",
        players.by_id.values(),
        swiss,
        cut,
        warnings,
        best_of=1,
        date=_date(name_in(root.findtext("data/startdate")), warnings),
        source=f"tom:{key}{'' if alone else f':{category}'}" if key else "",
        game="Pokémon" if root.get("gametype", "TRADING_CARD_GAME") == "TRADING_CARD_GAME" else "",
        under_way=root.get("stage", FINALIZED) != FINALIZED and not places,
        tiebreaking={"tiebreakers": ["owp", "oowp"], "floor": "0.25", "head_to_head": True},
    )


def _round_number(element: Element) -> int:
    number = number_in(element.get("number"), "rounds", "a round's number") or 0
    if not 1 <= number <= MOST_ROUNDS:
        raise UnreadableFile(Remark("rounds", f"a round's number is {number}. It must be from 1 to {MOST_ROUNDS}."))
    return number


def _places(root: Element, own: set[str], warnings: list[Remark]) -> dict[str, int | None]:
    """The final places of a pod's players. A pod of several divisions has several winners, and so no one order."""
    finished = [pod for pod in root.iterfind("standings/pod") if pod.get("type") != "dnf"]
    divisions = [listed for pod in finished if (listed := [each for each in pod if each.get("id") in own])]
    if len(divisions) > 1:
        warnings.append(
            Remark("", "several age divisions played together. They are ranked together here, and not apart.")
        )
    return {
        each.get("id", ""): number_in(each.get("place"), "standings", "place") if len(divisions) == 1 else None
        for listed in divisions
        for each in listed
    }


def _table(match: Element, players: Players, place: str) -> RecordedTable:
    keys = [
        key for tag in ("player", "player1", "player2") for seat in match.iterfind(tag) if (key := seat.get("userid"))
    ]
    if stranger := next((key for key in keys if key not in players.by_id), None):
        raise UnreadableFile(Remark(place, f"no player has the id {quoted(stranger)}."))
    names, outcome = [players.by_id[key].name for key in keys], match.get("outcome", "0").strip()
    if len(names) == 2 and outcome in OUTCOMES:
        return duel(names, OUTCOMES[outcome], place, number_in(match.findtext("tablenumber"), place, "tablenumber"))
    if len(names) == 1 and outcome in (*BYES, LATE_LOSS):
        return bye(names[0], place) if outcome in BYES else assigned_loss(names[0], place)
    raise UnreadableFile(Remark(place, f"the outcome {quoted(outcome)} is not one that {len(names)} players can have."))


def _date(text: str, warnings: list[Remark]) -> datetime.date | None:
    """TOM writes the month first, in every country."""
    try:
        return datetime.datetime.strptime(text[:10], "%m/%d/%Y").date() if text else None
    except ValueError:
        warnings.append(Remark("", f"the date {quoted(text)} is not written as MM/DD/YYYY, so it was left out."))
        return None
