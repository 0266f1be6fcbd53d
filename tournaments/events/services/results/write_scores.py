"""The steps that results are made of. Callers hold the event's lock and have checked the permission."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, zip_longest

from django.utils import timezone

from tournaments import rules
from tournaments.errors import Refused, Stale
from tournaments.events.models import Case, Entry, Game, Match, Participant, Penalty
from tournaments.events.models.events import CUT_STAGE
from tournaments.events.queries.matches.scoresheet import MOST_GAMES, Score, Scoresheet, is_loss_for_all, leader
from tournaments.events.queries.standings import bracket_of
from tournaments.events.services.base import Write
from tournaments.events.services.logs.log_review import review_sheet

Status = Match.Status


def require_current(sheet: Scoresheet, version: int) -> None:
    if version != sheet.match.version:
        raise Stale(f"Nothing was saved, because the match changed meanwhile. It now stands at: {sheet.describe()}.")


def require_possible(sheet: Scoresheet, score: Score) -> None:
    if len(score.wins) != len(sheet.lines):
        raise Refused(f"This table has {len(sheet.lines)} players.")
    if score.places:
        _require_places(len(sheet.lines), score)
    if len(sheet.lines) > 2:
        if sorted([*score.wins, score.draws]) != [0] * len(score.wins) + [1]:
            raise Refused("A pod plays one game, which one player wins or which is drawn.")
    else:
        try:
            sheet.scoring.check_score(score.wins[0], score.wins[1], score.draws)
        except rules.ImpossibleScore as error:
            raise Refused(str(error)) from error
    if sum(score.wins) + score.draws > MOST_GAMES:
        raise Refused(f"A match has at most {MOST_GAMES} games.")
    if sheet.scoring.by_game and not sum(score.wins) + score.draws:
        raise Refused("That score has no game in it. For a draw, count the game as drawn.")
    if score.order and Counter(score.order) != Counter(Score(score.wins, score.draws).winners()):
        raise Refused("The games do not add up to the score.")
    two_for_one = score.kind == Game.Kind.TWO_FOR_ONE and not (sheet.is_double_sided and 2 in score.wins)
    if two_for_one or (score.kind == Game.Kind.INTENTIONAL_DRAW and score != sheet.intentional_draw()):
        raise Refused("This match cannot end in that way.")


def _require_places(players: int, score: Score) -> None:
    if players < 3:
        raise Refused("Only a pod has places.")
    if len(score.places) != players or not all(1 <= place <= players for place in score.places):
        raise Refused(f"Give each of the {players} players a place from 1 to {players}.")
    if score.places.count(1) != 1 or score.wins != Score.by_places(score.places).wins:
        raise Refused("Exactly one player is first, and that is the winner. The other places can be shared.")


def games_for(match: Match, score: Score, entry_ids: Sequence[int], first: int = 1) -> list[Game]:
    """Unsaved games for a score."""
    kind = score.kind_of_games
    return [
        Game(match=match, number=number, kind=kind, winner_id=None if winner is None else entry_ids[winner])
        for number, winner in enumerate(score.winners(), first)
    ]


def set_score(sheet: Scoresheet, score: Score, *, by_staff: bool) -> None:
    """Games recorded one by one stay if the score goes on from them, and so do games lost to a penalty."""
    if sheet.shows(score) and (sheet.match.in_order or not score.order):
        total_games(sheet)
    elif rest := _only_ending(sheet, score):
        for winner in rest:
            add_game(sheet, None if winner is None else sheet.entry_ids[winner])
    else:
        _replace_games(sheet, score, by_staff)


def _only_ending(sheet: Scoresheet, score: Score) -> tuple[int | None, ...]:
    """The games that take a match under way to the score, if they can have come in one order only."""
    rest = Counter(score.winners())
    rest.subtract(sheet.winners)
    if (
        not (sheet.next_game and sheet.games)
        or score.order
        or score.kind_of_games != "played"
        or min(rest.values()) < 0
    ):
        return ()
    orders = set(permutations(rest.elements()))
    possible = [order for order in orders if not sheet.scoring.is_decided([*sheet.winners, *order[:-1]])]
    return possible[0] if len(possible) == 1 else ()


def _replace_games(sheet: Scoresheet, score: Score, by_staff: bool) -> None:
    for line, place in zip_longest(sheet.lines, score.places):
        line.place = place
    given = [game for game in sheet.games if game.kind == Game.Kind.PENALTY]
    awarded = Counter(sheet.position(game.winner_id) for game in given)
    left = tuple(wins - awarded[position] for position, wins in enumerate(score.wins))
    if min(left) < 0 and not by_staff:
        raise Refused("That score leaves out a game that a judge awarded. Count it in.")
    if min(left) < 0:
        given = []
    elif given:
        score = Score(left, score.draws, score.kind)
    if sheet.games:
        sheet.match.games.all().delete()
    for number, game in enumerate(given, 1):
        game.pk, game.number = None, number
    sheet.games = Game.objects.bulk_create(given + games_for(sheet.match, score, sheet.entry_ids, len(given) + 1))
    sheet.match.in_order = bool(score.order)
    total_games(sheet)


def add_game(sheet: Scoresheet, winner: int | None, kind: str = Game.Kind.PLAYED, starter: int | None = None) -> None:
    number = len(sheet.games) + 1
    game = Game.objects.create(match=sheet.match, number=number, kind=kind, winner_id=winner, starter_id=starter)
    sheet.games.append(game)
    total_games(sheet)


def drop_games(sheet: Scoresheet, keep: int) -> None:
    """Open the match again with its first games only."""
    sheet.match.games.filter(number__gt=keep).delete()
    del sheet.games[keep:]
    total_games(sheet)
    match = sheet.match
    match.status, match.in_order, match.reporter, match.reported, match.dispute = Status.OPEN, True, None, None, ""


def forfeit(sheet: Scoresheet, loser: int, kind: str) -> None:
    """A duel ends with the opponent given each game still needed. Games already played stand, short of a win."""
    (winner,) = (entry_id for entry_id in sheet.entry_ids if entry_id != loser)
    if sheet.match.status != Status.OPEN:
        ahead = leader(sheet.lines)
        drop_games(sheet, len(sheet.games) if ahead and ahead.entry_id == winner else 0)
    while not sheet.scoring.is_decided(sheet.winners):
        add_game(sheet, winner, kind)
    close(sheet, reporter=None)


def forfeit_leavers(write: Write) -> None:
    """Whoever has left the event forfeits their duel in a published round of the cut. If both have left, both lose."""
    in_cut = Match.objects.filter(round__event=write.event, round__stage__number=CUT_STAGE)
    gone = Entry.objects.filter(event=write.event).exclude(status=Entry.Status.ACTIVE)
    for match in in_cut.filter(participants__entry__in=gone).exclude(round__published=None).distinct():
        sheet = Scoresheet(match.pk)
        left = [line.entry for line in sheet.lines if line.entry.status != Entry.Status.ACTIVE]
        if len(sheet.lines) != 2:
            continue
        if len(left) == 2 and (match.status == Status.OPEN or _is_walkover_to_next_round(sheet)):
            old = sheet.result
            lose_all(sheet)
            save(write, sheet, "both have left, and lose", old=old)
        elif match.status == Status.OPEN:
            forfeit(sheet, left[0].pk, Game.Kind.CONCEDED)
            save(write, sheet, "{} has left, and forfeits", left[0])


def _is_walkover_to_next_round(sheet: Scoresheet) -> bool:
    """Whether no game was played, and the winner's next round is not paired yet. A title, once won, stays."""
    if not sheet.games or any(game.kind == Game.Kind.PLAYED for game in sheet.games) or not sheet.stage.has_bracket:
        return False
    if sheet.match.round != sheet.stage.rounds.last():
        return False
    bracket = bracket_of(sheet.stage, with_forfeits=False).matches
    return any(each.slot.number == sheet.match.slot and each.slot.part in ("upper", "lower") for each in bracket)


def lose_all(sheet: Scoresheet) -> None:
    drop_games(sheet, 0)
    for line, row in zip(sheet.lines, sheet.scoring.loss_for(*sheet.entry_ids), strict=True):
        line.losses, line.points = sheet.scoring.games_to_win, row.points
        line.save()
    close(sheet, reporter=None)


def end_unplayed(sheet: Scoresheet) -> None:
    """As a draw, or on the games recorded so far."""
    if not sheet.games and (draw := sheet.intentional_draw()):
        set_score(sheet, draw, by_staff=True)
    while sheet.scoring.by_game and not sheet.scoring.is_decided(sheet.winners):
        add_game(sheet, None, Game.Kind.INTENTIONAL_DRAW)
    close(sheet, reporter=None)


def total_games(sheet: Scoresheet) -> None:
    winners, barred = sheet.winners, barred_from_pod(sheet)
    for line in sheet.lines:
        line.wins = winners.count(line.position)
        line.draws = 0 if line.entry_id in barred else winners.count(None)
        line.losses = len(winners) - line.wins - line.draws
        line.points = sheet.scoring.points(line.wins, line.losses, line.draws)
        line.place = line.place if winners else None
        if line.place and line.entry_id not in barred:
            line.points = sheet.scoring.for_place(line.place)
        if line.wins and line.entry_id in barred:
            raise Refused(f"{line.entry.name} has lost this game to a penalty, and cannot be its winner.")
    # One statement, like `bulk_update`, which takes several times as long to build its own.
    fields = ["wins", "draws", "losses", "points", "place"]
    Participant.objects.bulk_create(sheet.lines, update_conflicts=True, unique_fields=["pk"], update_fields=fields)


def barred_from_pod(sheet: Scoresheet) -> set[int]:
    """A pod plays on when one of its players is given a loss."""
    if len(sheet.lines) < 3:
        return set()
    return set(Penalty.objects.filter(match=sheet.match).values_list("entry_id", flat=True))


def close(sheet: Scoresheet, reporter: int | None) -> None:
    """End the match on its present score: as a player's report, or with no reporter as settled."""
    if sheet.stage.is_cut and leader(sheet.lines) is None and not (sheet.event.sides or is_loss_for_all(sheet.lines)):
        raise Refused("A match in the cut needs a winner. Play on until there is one.")
    match = sheet.match
    match.reporter_id, match.reported, match.dispute = reporter, timezone.now(), ""
    match.status = Status.REPORTED if reporter else Status.CONFIRMED
    accept_logs(sheet, by=reporter)


def accept_logs(sheet: Scoresheet, by: int | None) -> None:
    """Standing by a result accepts the logs attached so far, except that no player accepts their own."""
    for upload in sheet.uploads:
        if not upload.accepted and (not by or upload.sender_id != by):
            upload.accepted = True
            upload.save(update_fields=["accepted"])


def save(write: Write, sheet: Scoresheet, action: str, *details: object, old: object = "") -> None:
    """Store the match. `action` and its details say what happened to it, as in `Write.audit`."""
    match = sheet.match
    counted, sheet.counted = match.counts or sheet.counted, match.counts
    review_sheet(sheet)
    fields = ("status", "in_order", "reporter_id", "reported", "dispute", "evidence")
    Match.objects.filter(pk=match.pk).update(**{name: getattr(match, name) for name in fields})
    if write.event.published:
        # The event goes on here, so the standings that its file published no longer hold.
        write.event.published = ""
        write.event.save(update_fields=["published"])
    if sheet.stage.has_bracket:
        _require_bracket_intact(sheet)
    if match.counts and sheet.open_cases:
        disputes = match.cases.filter(kind=Case.Kind.DISPUTE, closed=None)
        what = action.format(*details)
        disputes.update(closed=timezone.now(), judge=write.actor.name, ruling=f"{what[:1].upper()}{what[1:]}.")
    write.audit("{}: " + action + ".", match, *details, old=old, only=[], statistics=counted)


def _require_bracket_intact(sheet: Scoresheet) -> None:
    """A score in the cut can always be corrected, but its winner only while no later match hangs on it."""
    stage, number = sheet.stage, sheet.match.round.number
    if later := list(
        Match.objects.filter(round__stage=stage, round__number__gt=number).prefetch_related("participants")
    ):
        try:
            due = {match.slot.number: set(match.players) for match in bracket_of(stage, with_forfeits=False).matches}
        except rules.CutError:
            due = {}
        seated = [(match.slot or 0, {line.entry_id for line in match.participants.all()}) for match in later]
        out = set(sheet.entry_ids) if sheet.match.counts and is_loss_for_all(sheet.lines) else set()
        if any(due.get(slot) != players or players & out for slot, players in seated):
            raise Refused(f"That would change who plays later in the cut. Take back the rounds after {number} first.")
