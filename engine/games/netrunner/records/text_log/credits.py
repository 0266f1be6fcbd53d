"""Each side's credits, from one of its turn lines to the next."""

import re
from collections.abc import Iterable

from engine.games.netrunner.records.text_log.payments import Change
from engine.games.netrunner.records.text_log.position import Moment
from engine.games.netrunner.records.text_log.sheet import Sheet
from engine.games.netrunner.records.text_log.tally import Tally
from engine.games.netrunner.records.text_log.wording import is_paid_ability
from engine.games.netrunner.rules.printed import CORP, RUNNER, SIDES

STARTING_CREDITS = 5
RICH_START = {"GRNDL": 10}

QUIET_CARDS = (
    *("Alexa Belsky", "Algo Trading", "Anansi", "Angel Arena", "Biawak", "Black Level Clearance", "Brain Rewiring"),
    *("Bring Them Home", "Bug Out Bag", "C.I. Fund", "Councilman", "Credit Crash", "Divested Trust", "Dracō"),
    *("First Responders", "Georgia Emelyov", "IP Enforcement", "Lemuria Codecracker", "Long-Term Investment", "Madani"),
    *("Meridian", "Mining Accident", "Nasir Meidan", "Panic Button", "Patchwork", "Physarum Entangler"),
    *("Push Your Luck", "Reduced Service", "Rigged Results", "Sealed Vault", "Shi.Kyū", "Theophilius Bagbiter"),
)
"""Cards for which the server may move credits without saying so, or say so twice, in a stretch that names them."""
SILENT_IDENTITY = "Synapse Global"
"""Its ability gains the Corp credits with no message at all."""
RUN_CREDITS = {"Stimhack": 9}
"""These go into the pool for one run, unannounced, and payments from them read like any other."""

_QUIET_CARD = re.compile("|".join(map(re.escape, QUIET_CARDS)))
_BAD_PUBLICITY = re.compile(r"\b(?:gains?|takes?|give the corp|and) (\d{1,2}) bad publicity", re.I)
_RUNNING = re.compile(r"\b(?:a run|approaches|encounters)\b")


class CreditCheck:
    """`bad_publicity` starts as what the Corp may have had with no line to say so."""

    def __init__(self, sheet: Sheet, bad_publicity: int) -> None:
        self.sheet = sheet
        self.bad_publicity = bad_publicity
        self._run_credits = 0
        """How much of a payment in this run may have come from credits that no line shows."""
        self._stated_at: dict[str, int] = {}
        self._quiet: dict[str, str] = {}
        self._undoable: dict[str, dict[int, int]] = {side: {} for side in SIDES}
        """What each action and paid ability since a side's last turn line did to its credits, by its line."""
        self._action_line: int | None = None
        if sheet.complete:
            for side in SIDES:
                sheet.set_credits(side, Tally.of(STARTING_CREDITS))
            # A copy that leaves out the setup also leaves out the line that announces a rich start.
            if not (sheet.mentions("keeps") or sheet.mentions("mulligan")) or any(map(sheet.mentions, RICH_START)):
                sheet.set_credits(CORP, Tally.of(STARTING_CREDITS, *RICH_START.values()))

    def action(self, line: int) -> None:
        self._run_credits, self._action_line = 0, line

    def sentence(self, line: int, side: str, text: str, changes: Iterable[Change]) -> None:
        parts_of = {self._action_line, line if is_paid_ability(text) else None}
        for change in changes:
            before = self.sheet.now.credits[change.side].values
            self.change(change)
            if before and (after := self.sheet.now.credits[change.side].values):
                effects = self._undoable[change.side]
                for start in filter(None, parts_of):
                    effects[start] = effects.get(start, 0) + min(after) - min(before)
        if quiet := _QUIET_CARD.search(text):
            self.distrust(quiet[0])
        if taken := _BAD_PUBLICITY.search(text):
            self.bad_publicity += int(taken[1])
        if side == RUNNER:
            # Older versions put bad publicity's credits in the pool for the run, and said nothing.
            unnamed = 0 if self.sheet.mentions("from bad publicity") else self.bad_publicity
            of_cards = sum(credits for card, credits in RUN_CREDITS.items() if card in text)
            if of_cards or _RUNNING.search(text):
                self._run_credits = max(self._run_credits, unnamed + of_cards)

    def change(self, change: Change) -> None:
        amount, tally = change.amount, self.sheet.now.credits[change.side]
        spared = range(min(amount, self._run_credits if change.side == RUNNER else 0, 30) + 1)
        if change.kind == "gain":
            tally = tally.plus(amount)
        elif change.kind == "lose":
            tally = tally.moved(lambda value: (max(value - amount + credits, 0) for credits in spared))
        else:
            tally = tally.plus(*(credits - amount for credits in spared), *[0] * (change.kind == "may pay"))
        self.sheet.set_credits(change.side, tally)

    def set_by_hand(self, side: str, credits: int | None) -> None:
        self.sheet.set_credits(side, Tally() if credits is None or self._run_credits else Tally.of(credits))

    def distrust(self, cause: str) -> None:
        self._quiet = dict.fromkeys(SIDES, cause)

    def lose_track(self) -> None:
        for side in SIDES:
            self.sheet.set_credits(side, Tally())

    def turn_line(self, line: int, moment: Moment, stated: int) -> None:
        side = moment.side
        tally = self.sheet.now.credits[side]
        if tally.values and stated not in tally.values:
            self._report(line, moment, stated, tally)
        self.sheet.set_credits(side, Tally.of(stated))
        self._stated_at[side], self._run_credits = line, 0
        self._undoable[side], self._action_line = {}, None
        self._quiet.pop(side, None)

    def _report(self, line: int, moment: Moment, stated: int, tally: Tally) -> None:
        side, sheet = moment.side, self.sheet
        since = f"line {self._stated_at[side]}" if side in self._stated_at else "the start"
        credits = f"{stated} credit{'s' * (stated != 1)}"
        gap = f"The {side.title()} has {credits} at {moment}, but the lines since {since} give {tally}."
        silent = side == CORP and stated > max(tally.values) and sheet.mentions(SILENT_IDENTITY)
        if stated in tally.doubtful:
            sheet.unchecked(line, f"{gap} An undo could account for that, so this stretch is unchecked.")
        elif card := self._quiet.get(side) or (SILENT_IDENTITY if silent else None):
            sheet.unchecked(line, f"{gap} The log does not show all that {card} does, so this stretch is unchecked.")
        elif undone := [start for start, effect in self._undoable[side].items() if stated + effect in tally.values]:
            # An undo's notice is set apart from the other lines, so a copy of the log can lack it.
            sheet.note(line, f"Possible undo: {gap[0].lower()}{gap[1:]} Undoing line {undone[-1]} would explain that.")
        else:
            sheet.fault(line, gap)
