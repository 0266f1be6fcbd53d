"""Changes that a player made with jinteki.net's manual controls. Players use them to mend slips as well as to cheat."""

import re
from collections.abc import Iterator, Sequence

from engine.core.errors import quoted
from engine.core.records.audit import Finding, FindingKind
from engine.games.netrunner.records.replay.changes import INSTALLED, PLAYED, Change
from engine.games.netrunner.records.replay.moments import FIGURE_WORDS, SEATS, SIDE_WORDS, zone_words

# A typed command, and the "(+1)" that ends the line for a button, read the same in any language.
_COMMAND = re.compile(r"(?<!\S)/(?P<name>[a-z][a-z-]+)(?: \d+)?")
_BUTTON = re.compile(r"\([+-]\d+\)\W*$")
_HARMLESS = ("undo", "bug", "card-info", "close-prompt", "enable-api-access", "error", "roll", "save-replay")
_DRAG = re.compile(
    r" (?:moves .* to |(?:trashes|discards) (?!.* (?:to|due) )|(?:looks at|shuffles) \w+ deck|draws a card\.$)"
)
_MOST_TOLD = 5


def mark_changes_by_hand(changes: Sequence[Change]) -> list[Finding]:
    """Set `by_hand` on each such change, and give a remark for it."""
    findings = []
    for change in changes:
        command = _command(change)
        if command or (change.unprompted and not change.sounds and _is_by_hand(change)):
            change.by_hand = True
            what = "; ".join(list(_differences(change))[:_MOST_TOLD])
            what = what or f"the log says {quoted(' '.join(change.after.messages), 160)}"
            heading = f"Manual change with {quoted(command)}" if command else "Manual change"
            findings.append(Finding(change.at, f"{heading}: {what}.", FindingKind.MANUAL))
    return findings


def _command(change: Change) -> str | None:
    """A command that asks for a card counts where the card is chosen."""
    lines = [line for line in change.after.messages if "/" in line] if change.unprompted else []
    if change.after.prompts != (None, None) and not change.material:
        return None
    lines += [prompt.source.name for prompt in change.before.prompts if prompt and prompt.source and change.material]
    commands = (command for command in map(_COMMAND.search, lines) if command)
    return next((command[0] for command in commands if not command["name"].startswith(_HARMLESS)), None)


def _is_by_hand(change: Change) -> bool:
    before, after = change.before, change.after
    if any(map(_BUTTON.search, after.messages)):
        return True
    if change.moves_on or after.prompts != (None, None) or any(old.fired != new.fired for old, new in change.altered):
        return False
    if len(after.messages) == 1 and _DRAG.search(after.messages[0]):
        return True
    # Otherwise, one thing has changed, nothing was paid, and no card in play is named as the cause.
    if not change.material or change.altered or len(list(_differences(change))) != 1:
        return False
    if any(move.old.installed or move.how in (PLAYED, INSTALLED) for move in change.moves):
        return False
    words, moved = " ".join(after.messages), {move.old.name for move in change.moves}
    return not any(card.name in words for card in before.cards.values() if card.name not in moved)


def _differences(change: Change) -> Iterator[str]:
    for seat in SEATS:
        old, new = change.before.figures[seat], change.after.figures[seat]
        for figure, words in FIGURE_WORDS.items():
            if figure != "deck" and getattr(old, figure) != getattr(new, figure):
                yield f"the {SIDE_WORDS[seat]}'s {words} went from {getattr(old, figure)} to {getattr(new, figure)}"
    for was, now, _ in change.moves:
        if was != now:
            yield f"{now.name} went from {zone_words(was.zone, was.holder)} to {zone_words(now.zone, now.holder)}"
    for was, now in change.altered:
        for kind in sorted(dict(was.counters + now.counters)):
            if was.counter(kind) != now.counter(kind):
                yield f"{quoted(kind, 20)} counters on {now.name} went from {was.counter(kind)} to {now.counter(kind)}"
        if was.rezzed != now.rezzed:
            yield f"{now.name} was {'rezzed' if now.rezzed else 'derezzed'}"
