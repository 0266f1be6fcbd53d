"""`topcut-engine audit-jinteki`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from engine.core.decks.text import MAX_LIST_BYTES
from engine.core.errors import Unreadable
from engine.core.records.audit import Audit, FindingKind
from engine.core.ruleset import Command, Ruleset


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the game's log, as copied from the browser")


def _run(rules: Ruleset, arguments: Namespace) -> int:
    with arguments.file.open("rb") as file:
        content = file.read(MAX_LIST_BYTES + 1)
    try:
        audit = rules.audit(content)
    except Unreadable as error:
        raise Unreadable(f"{arguments.file}: {error}") from None
    if arguments.json:
        findings = [{"line": finding.line, "message": finding.message} for finding in audit.findings]
        print(json.dumps({"consistent": audit.consistent, "winner": audit.winner, "findings": findings}))
    else:
        print(_headline(audit))
        for finding in audit.findings:
            print(f"  Line {finding.line} ({finding.kind}): {finding.message}")
    return 0 if audit.consistent else 1


def _headline(audit: Audit) -> str:
    verdict = "Consistent" if audit.consistent else "Not consistent"
    if audit.consistent and any(finding.kind is FindingKind.UNCHECKED for finding in audit.findings):
        verdict += ", as far as it could be checked"
    if audit.winner is None:
        return f"{verdict}. The log names no winner."
    name = "".join(filter(str.isprintable, audit.players.get(audit.winner, "not named")))
    return f"{verdict}. The log gives the win to the {audit.winner.title()} ({name})."


AUDIT_JINTEKI = Command("audit-jinteki", "Check a Netrunner log copied from jinteki.net.", _add_arguments, _run)
