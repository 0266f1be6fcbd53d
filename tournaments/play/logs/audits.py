"""Auditing a partial record, which holds no hidden cards and so cannot be replayed."""

import engine
from tournaments.play.models import GameLog


def audit(log: GameLog, ruleset: engine.Ruleset) -> None:
    """Fill in the log's findings, unsaved. Its verdict is audited, inconsistent, incomplete or unreadable."""
    content = bytes(log.content)
    try:
        found = ruleset.audit(content)
    except engine.EngineError as error:
        log.verdict, log.line, log.message = "unreadable", 1, str(error).replace("\0", "")
        return
    faults = [finding for finding in found.findings if finding.kind is engine.FindingKind.FAULT]
    log.verdict = "inconsistent" if not found.consistent else "audited" if found.winner else "incomplete"
    log.line = faults[0].line if faults else len(content.rstrip().splitlines())
    log.message = "\n".join(f"Line {each.line}: {each.message}" for each in found.findings).replace("\0", "")
    log.digest = found.digest
    log.setup = {"game": ruleset.key, "winner": found.winner, "players": found.players, "played": found.played}
