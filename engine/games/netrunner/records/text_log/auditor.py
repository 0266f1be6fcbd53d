"""Following a log from message to message, and handing each to the checks that it bears on."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from engine.core.catalogue.names import fold
from engine.core.errors import Unreadable, quoted
from engine.core.records.audit import Audit, Finding, FindingKind
from engine.games.netrunner.records.text_log import position, wording
from engine.games.netrunner.records.text_log.credits import CreditCheck
from engine.games.netrunner.records.text_log.layout import MAX_LETTERS, Message, read_log
from engine.games.netrunner.records.text_log.payments import Change, credit_changes
from engine.games.netrunner.records.text_log.position import FIRST_MOMENT, History, Landmark, Moment
from engine.games.netrunner.records.text_log.score import ScoreCheck
from engine.games.netrunner.records.text_log.sheet import Sheet
from engine.games.netrunner.records.text_log.turns import TurnCheck
from engine.games.netrunner.records.text_log.worths import Agendas
from engine.games.netrunner.rules.printed import CORP, RUNNER, Printed

MOST_UNSEEN_BAD_PUBLICITY = 3
PLAYED = "played"

_OF_THE_SCORE = re.compile(r"score|steal|agenda|point|\bwin")


def audit_log(record: str | bytes, faces: Mapping[str, Printed], full_name: Callable[[str], str]) -> Audit:
    """`full_name` gives the catalogue's spelling of a card. Raises `Unreadable` for what is not the log of one game."""
    players, messages = read_log(record)
    auditor = _best_reading(messages, Agendas(faces))
    sheet = auditor.sheet
    landmarks = auditor.landmarks[: sheet.now.landmarks]
    winner = sheet.now.ending.winner if sheet.now.ending else None
    return Audit(
        winner=winner,
        findings=sorted(sheet.findings, key=lambda finding: finding.line),
        players=players,
        played={
            side: [(full_name(mark.what), mark.turn) for mark in landmarks if (mark.side, mark.kind) == (side, PLAYED)]
            for side in players
        },
        turns={side: max((mark.turn for mark in landmarks if mark.side == side), default=0) for side in players},
        complete=sheet.complete,
        digest=_digest(landmarks, winner),
    )


def _best_reading(messages: Sequence[Message], agendas: Agendas) -> "_Auditor":
    """Bad publicity from before the log's start, or from Valencia Estevez, shows only as runs that cost too little.

    One such run is what an altered number looks like, so it takes several, and they must be all that is wrong.
    """
    plain = _Auditor(messages, agendas, 0)
    if len(faults := plain.faults()) >= 2:
        for unseen in range(1, (1 if plain.sheet.complete else MOST_UNSEEN_BAD_PUBLICITY) + 1):
            if not (lenient := _Auditor(messages, agendas, unseen)).faults():
                cause = f"The Runner's credits add up only if the Corp had {unseen} bad publicity that no line shows."
                lenient.sheet.unchecked(faults[0].line, f"{cause} That is unchecked.")
                return lenient
    return plain


def _digest(landmarks: Sequence[Landmark], winner: str | None) -> str:
    lines = [f"{mark.side} {mark.turn} {mark.kind} {fold(mark.what)}" for mark in landmarks]
    return hashlib.sha256("\n".join([*lines, winner or ""]).encode()).hexdigest()


class _Auditor:
    def __init__(self, messages: Sequence[Message], agendas: Agendas, unseen_bad_publicity: int) -> None:
        self.sheet = Sheet(messages)
        self.turns = TurnCheck(self.sheet)
        self.credits = CreditCheck(self.sheet, unseen_bad_publicity)
        self.score = ScoreCheck(self.sheet, agendas)
        self.history = History()
        self.landmarks: list[Landmark] = []
        self._asking_to_undo: set[str] = set()
        undo = None
        for message in messages:
            announced, undo = undo is not None, wording.UNDO.fullmatch(message.text)
            if undo:
                self._undo(message, undo["command"])
            elif message.side and (command := wording.COMMAND.fullmatch(message.text)):
                if not (announced and command["command"].startswith("undo")):
                    self._command(message.line, message.side, command["command"], command["words"])
            elif not message.notice:
                self._hear(message)
        self.score.finish()

    def faults(self) -> list[Finding]:
        return [finding for finding in self.sheet.findings if finding.kind is FindingKind.FAULT]

    def _hear(self, message: Message) -> None:
        line, side, text = message.line, message.side, message.text
        if text.endswith(wording.NEW_GAME) and self.sheet.now.moment:
            raise _second_game(line)
        if wording.LOBBY.fullmatch(text) or wording.PAGE.fullmatch(text):
            return
        if side is None:
            self._remark(message)
        elif turn := wording.TURN_LINE.fullmatch(text):
            self._turn_line(message, Moment.of(turn), int(turn["credits"]), int(turn["cards"]))
        elif text == wording.WIN_CLEARED:
            self.score.clear_win(line)
        else:
            self.history.add(self.sheet.now, _kind_of_step(text))
            self._sentence(message, side)

    def _remark(self, message: Message) -> None:
        if message.text == wording.TIE:
            self.score.tie(message.line)
        elif self.sheet.now.moment and not wording.REMARK.fullmatch(message.text):
            self._not_understood(message)

    def _turn_line(self, message: Message, moment: Moment, credits: int, cards: int) -> None:
        now = self.sheet.now
        if moment == FIRST_MOMENT and now.ending:
            raise _second_game(message.line)
        self.history.add(now, position.END if moment.ended else position.START)
        if now.ending:
            self.score.play_goes_on()
            return
        self.turns.turn_line(message, moment)
        self.credits.turn_line(message.line, moment, credits)
        self.score.turn_line(message.line, ended=moment.ended)
        if moment != now.moment:
            self._mark(moment.side, "end" if moment.ended else "start", f"{credits} and {cards}")
        if not moment.ended:
            self._asking_to_undo.clear()

    def _sentence(self, message: Message, side: str) -> None:
        line, text = message.line, message.text
        if len(text) > MAX_LETTERS and not wording.REFUSAL.match(text):
            self._not_understood(message)
        elif text == wording.WIN or text in wording.DEFEATS:
            self.score.ends(line, side, text)
        elif score := wording.SCORE.fullmatch(text):
            self.score.scored(line, side, score["verb"], score["agenda"], int(score["points"]))
            self._mark(side, PLAYED if side == CORP else "stolen", score["agenda"])
        elif adjustment := wording.ADJUSTMENT.fullmatch(text):
            self.sheet.note(line, f"Manual change: the {side.title()} {text[:200]}.")
            self._adjust(line, side, adjustment["figure"].lower(), int(adjustment["change"]))
        elif not wording.is_familiar(text):
            self._not_understood(message)
        else:
            self._play(message, side)

    def _play(self, message: Message, side: str) -> None:
        line, text = message.line, message.text
        if wording.BY_HAND.match(text):
            self.sheet.note(line, f"Manual change: the {side.title()} {text[:200]}.")
        if wording.is_action(text):
            self.turns.action(line, side if wording.is_basic_action(text) else None)
            self.credits.action(line)
            self.score.play_goes_on()
        # The Corp's installs are named in its own view only, so those cards count when they are rezzed or scored.
        if (play := wording.card_played(text)) and not (side == CORP and play[0] == "install"):
            self._mark(side, PLAYED, play[1])
        if (changes := credit_changes(side, text)) is None:
            self._not_understood(message)
        self.credits.sentence(line, side, text, changes or ())
        self.score.sentence(line, side, text)

    def _not_understood(self, message: Message) -> None:
        """A card's effect may have moved credits. Any other sentence may also have been a turn line or a score."""
        text = message.text
        of_a_card = message.side is not None and (wording.is_use(text) or wording.is_familiar(text))
        self.credits.lose_track()
        self.turns.gap |= not of_a_card
        if not of_a_card or _OF_THE_SCORE.search(text) or self.score.agendas.named_in(text):
            self.score.lose_track(message.line)
        if not self.sheet.now.ending:
            cause = "This sentence is not understood, so the stretch up to each side's next turn line is unchecked"
            self.sheet.unchecked(message.line, f"{cause}: {quoted(text, 160)}.")

    def _mark(self, side: str, kind: str, what: str) -> None:
        now = self.sheet.now
        if now.ending is None:
            moment = now.moment or FIRST_MOMENT
            del self.landmarks[now.landmarks :]
            self.landmarks.append(Landmark(side, moment.turn - ((side, moment.side) == (RUNNER, CORP)), kind, what))
            self.sheet.now = replace(now, landmarks=len(self.landmarks))

    def _undo(self, message: Message, command: str) -> None:
        # This notice names the side, not the player.
        who = message.side or message.text.partition(" uses ")[0]
        self.sheet.note(message.line, f"Undo: the {who.title()} uses {quoted('/' + command)}.")
        undo = {"undo-click": self.history.undo_click, "undo-paid-ability": self.history.undo_paid_ability}
        self.sheet.now = undo.get(command, self.history.perhaps_undo)(self.sheet.now)

    def _command(self, line: int, side: str, command: str, words: str) -> None:
        heading = "Undo" if command.startswith("undo") else "Manual command"
        self.sheet.note(line, f"{heading}: the {side.title()} uses {quoted(f'/{command} {words}'.strip())}.")
        number = int(words) if words.isdecimal() and len(words) < 4 else None
        if command == "undo-turn" and self._asking_to_undo - {side}:
            self.sheet.now = self.history.undo_turn(self.sheet.now)
            self._asking_to_undo.clear()
        elif command.startswith("undo"):
            self._asking_to_undo |= {side} if command == "undo-turn" else set()
            self.sheet.now = self.history.perhaps_undo(self.sheet.now)
        elif command == "credit":
            self.credits.set_by_hand(side, number)
        elif command == "bp":
            self.credits.bad_publicity += number or 1
        elif command == "click":
            self.turns.clicks_set_by_hand = True
        elif command in ("replace-id", "reload-id"):
            self.credits.distrust(f"/{command}")

    def _adjust(self, line: int, side: str, figure: str, change: int) -> None:
        if figure.startswith("credit"):
            self.credits.change(Change(side, "gain" if change > 0 else "lose", abs(change)))
        elif "agenda point" in figure:
            self.score.shift(line, side, (change,))
        elif figure.endswith("publicity"):
            self.credits.bad_publicity += max(change, 0)
        elif figure == "click":
            self.turns.clicks_set_by_hand = True


def _kind_of_step(text: str) -> str:
    if wording.is_action(text):
        return position.CLICK
    if re.match(r"(?:pays .* to rez|rezzes) ", text) and not wording.is_use(text):
        return position.REZ
    return position.PAID if wording.is_paid_ability(text) else position.OTHER


def _second_game(line: int) -> Unreadable:
    return Unreadable(f"A second game starts at line {line}. Give the log of one game at a time.", line)
