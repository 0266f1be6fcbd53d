"""Random event days through the services, with what must hold after every step.

`TOPCUT_FUZZ_RUNS=200 pytest tests/tournaments/events/changes/test_state_machine.py` plays that many of each kind.
"""

import os
from collections import Counter
from contextlib import contextmanager, suppress

import pytest
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.tournaments.events.floor import Floor, Table
from tests.tournaments.events.league import in_days
from tournaments.errors import Refused, Unconfirmed
from tournaments.events.access import Viewer
from tournaments.events.models import Match, Participant, Penalty
from tournaments.events.queries.matches.scoresheet import leader
from tournaments.events.queries.progress import progress_of
from tournaments.events.queries.standings import adjustments_in, bracket_of, final_places, has_champion
from tournaments.events.services.entries import roster, seating
from tournaments.events.services.results import adjustments, desk, judging, reports
from tournaments.events.services.rounds import cuts, deadlines, pairing
from tournaments.events.services.setup import events

RUNS = int(os.environ.get("TOPCUT_FUZZ_RUNS", 0))
# Each with the brackets that it may end in.
KINDS = {
    "swiss": ({"preset": "other"}, ["single", "reseeded", "double"]),
    "round robin": ({"preset": "other", "kind": "round-robin"}, ["single"]),
    "two days": ({"preset": "other", "day_one_rounds": 1, "day_two_points": 3}, ["single"]),
    "single-sided": ({"preset": "netrunner"}, ["double", "single"]),
    "double-sided": ({"preset": "netrunner-double"}, ["double", "single"]),
    "teams": ({"preset": "other-teams"}, ["single"]),
    "pods": ({"preset": "other-pods"}, ["final-table"]),
    "places": ({"preset": "other-pods", "win": 5, "second_points": 3, "third_points": 1}, ["final-table"]),
    "draft": ({"preset": "draft", "pod_size": 6}, ["single"]),
    "league": ({"preset": "pokemon", "round_days": 7}, ["single"]),
}
picks = st.integers(0, 23)


def pick(things, number):
    things = list(things)
    return things[number % len(things)] if things else None


class EventDay(RuleBasedStateMachine):
    def __init__(self, chosen, brackets):
        super().__init__()
        self.chosen, self.brackets = chosen, brackets
        self.floor = None
        self.promised_losses = set()  # late entries that are to lose every round before they play
        self.adjusted = Counter()
        self.savepoint = transaction.savepoint()

    @initialize(
        players=st.sampled_from([6, 5, 4, 8, 3, 2]),
        rounds=st.sampled_from([2, 1, None, 0]),
        cut=st.sampled_from([4, None, 0, 8]),
        capped=st.booleans(),
        bracket=picks,
    )
    def create(self, players, rounds, cut, capped, bracket):
        players += 8 * (self.chosen["preset"] == "draft")
        self.plan, self.bracket = (rounds, cut), pick(self.brackets, bracket)
        self.floor = Floor(players, planned_rounds=rounds, cut_size=cut, cap=players if capped else None, **self.chosen)
        self.event, self.staff = self.floor.event, {"actor": self.floor.staff, "event": self.floor.event}

    def teardown(self):
        transaction.savepoint_rollback(self.savepoint)

    def progress(self):
        self.event.refresh_from_db()
        return progress_of(Viewer(self.event, self.floor.staff))

    def matches(self):
        return Match.objects.filter(round__event=self.event, round__published__isnull=False).exclude(table=None)

    def table(self, number, **wanted):
        """Low numbers pick from the latest round."""
        match = pick(self.matches().filter(**wanted).order_by("-round__number", "table"), number)
        return match and Table(self.floor, match.pk)

    @contextmanager
    def may_be_refused(self):
        with suppress(Refused, PermissionDenied):
            yield
        self.event.refresh_from_db()

    def add(self, **options):
        number = self.event.audit.count()
        return self.floor.add(f"Late {number}" + f", Mate {number}" * (self.event.team_size - 1), **options)[0]

    # The step on offer, which must succeed.

    @rule(steps=st.integers(1, 4), winner=picks)
    def go_on(self, steps, winner):
        for _ in range(steps):
            if progress := self.progress():
                getattr(self, f"step_{progress.step}")(progress, winner)
        self.event.refresh_from_db()

    def step_players(self, *_):
        roster.readmit_entry(actor=self.floor.staff, entry=self.add())

    def step_pair(self, *_):
        assert self.floor.draft().matches.exists()

    def step_publish(self, progress, _):
        draft = progress.latest
        try:
            pairing.publish_round(**self.staff, round_id=draft.pk)
        except Unconfirmed:
            assert progress.warnings
            try:
                pairing.pair_again(**self.staff, round_id=draft.pk, version=draft.version)
            except Refused:
                pairing.take_back_round(**self.staff, round_id=draft.pk)
                assert self.progress().step != "pair"
                return
            pairing.publish_round(**self.staff, round_id=draft.pk)
        if not draft.stage.is_cut:
            seated = set(Participant.objects.filter(match__round=draft).values_list("entry", flat=True))
            playing = set(self.event.entries.filter(status="active").values_list("pk", flat=True))
            assert seated <= playing if draft.stage.day_one_rounds and draft.number > 1 else seated == playing

    def step_results(self, _, winner):
        for match in self.matches().exclude(status="confirmed"):
            table, barred = Table(self.floor, match.pk), set(match.penalties.values_list("entry", flat=True))
            entries = table.sheet.entry_ids
            table.win(pick([each for each in entries if each not in barred or len(entries) == 2], winner))
        assert self.progress().step != "results"

    def step_cut(self, progress, winner):
        size = progress.cut_on_offer
        kind = "single" if self.bracket == "double" and size not in (4, 8) else self.bracket
        self.floor.cut(size, kind, third_place=bool(winner % 2))

    def step_finish(self, *_):
        self.floor.finish()

    # What happens on the floor, which may be refused and may never crash.

    @rule(who=picks, back=st.booleans())
    def drop_or_admit(self, who, back):
        entries = self.event.entries.exclude(status="active") if back else self.event.entries.filter(status="active")
        if entry := pick(entries, who):
            with self.may_be_refused():
                (roster.readmit_entry if back else roster.drop_entry)(actor=self.floor.staff, entry=entry)

    @rule(missed=st.sampled_from(["losses", "byes", "nothing"]))
    def enter_late(self, missed):
        with self.may_be_refused():
            entry = self.add(missed=missed)
            if missed == "losses" and self.matches().exists():
                self.promised_losses.add(entry.pk)

    @rule(who=picks, level=st.sampled_from(["match_loss", "game_loss", "disqualification"]))
    def penalize(self, who, level):
        if entry := pick(self.event.entries.filter(status="active"), who):
            under_way = self.matches().filter(participants__entry=entry, round=self.event.rounds.last())
            unsettled = under_way.exclude(status="confirmed").first()
            penalty = judging.give_penalty(actor=self.floor.staff, entry=entry, level=level, infraction="Cheating")
            if unsettled and level != "game_loss":
                assert penalty.match == unsettled
                assert not unsettled.participants.get(entry=entry).wins

    @rule(which=picks, winner=picks, then=st.sampled_from(["wait", "dispute", "argue it out"]))
    def report(self, which, winner, then):
        if not (table := self.table(which, status="open")) or self.event.status != "running":
            return
        sheet = table.sheet
        won = pick(sheet.entry_ids, winner)
        wins = [sheet.scoring.games_to_win * (each == won) for each in sheet.entry_ids]
        try:
            table.report(table.first, *wins)
        except Refused:
            assert table.match.penalties.exists()
            return
        if then != "wait":
            reports.dispute_result(actor=table.second, match=table.match, version=table.match.version)
        if then == "argue it out" and not table.match.penalties.exists():
            reports.take_back(actor=table.first, match=table.match, version=table.match.version)
            table.report(table.second, *wins)
            table.confirm(table.first)
            assert table.match.counts

    @rule(which=picks, who=picks, how=st.sampled_from(["correct", "reopen", "no-show", "double loss"]))
    def overrule(self, which, who, how):
        if not (table := self.table(which)):
            return
        seen = {"actor": self.floor.staff, "match": table.match, "version": table.match.version}
        entry_id = pick(table.sheet.entry_ids, who)
        with self.may_be_refused():
            if how == "correct":
                table.win(entry_id)
            elif how == "reopen":
                reports.take_back(**seen)
            else:
                desk.record_no_show(**seen, absent=entry_id if how == "no-show" else None)

    @rule(which=picks, order=st.permutations(range(4)))
    def enter_places(self, which, order):
        if (table := self.table(which)) and (players := len(table.players)) > 2:
            places = [place + 1 for place in order if place < players]
            with self.may_be_refused():
                table.enter(*(int(place == 1) for place in places), places=tuple(places))

    @rule(who=picks, points=st.sampled_from([2, -4, None]))
    def adjust(self, who, points):
        if points and (entry := pick(self.event.entries.all(), who)):
            adjustments.adjust_points(actor=self.floor.staff, entry=entry, points=points, reason="A reason")
            self.adjusted[entry.pk] += points
        elif given := pick(adjustments_in(self.event), who):
            adjustments.withdraw_adjustment(actor=self.floor.staff, adjustment=given)
            self.adjusted[given.entry_id] -= given.points

    @precondition(lambda self: self.event.is_limited)
    @rule(again=st.booleans())
    def seat(self, again):
        with self.may_be_refused():
            seating.seat_pods(**self.staff, again=again, confirmed=True)

    @precondition(lambda self: self.event.round_days)
    @rule(which=picks, winner=picks)
    def play_all_but_an_extension(self, which, winner):
        if late := self.table(which, status="open"):
            with self.may_be_refused():
                deadlines.extend_deadline(actor=self.floor.staff, match=late.match, deadline=in_days(30))
                for match in self.matches().filter(deadline=None).exclude(status="confirmed"):
                    table = Table(self.floor, match.pk)
                    table.win(pick(table.sheet.entry_ids, winner))

    @rule(what=st.sampled_from(["round", "cut", "seeds", "end"]))
    def take_back(self, what):
        with self.may_be_refused():
            if what == "round" and (round := self.event.rounds.last()):
                pairing.take_back_round(**self.staff, round_id=round.pk, confirmed=True)
                self.promised_losses.clear()
            elif what == "cut":
                cuts.discard_cut(**self.staff)
            elif what == "seeds":
                cuts.reseed_by_standings(**self.staff)
                assert not self.progress().outdated_seeds
            else:
                events.reopen_event(**self.staff)

    # What holds after every step.

    @invariant()
    def the_standings_are_the_sum_of_the_confirmed_results(self):
        lines = Participant.objects.filter(match__round__event=self.event)
        assert set(Counter(lines.values_list("entry", "match__round")).values()) <= {1}
        counted = lines.filter(match__status="confirmed", match__round__stage__number=1)
        points, rounds = Counter(), Counter()
        for entry_id, earned in counted.exclude(match__round__published=None).values_list("entry", "points"):
            points[entry_id] += earned
            rounds[entry_id] += 1
        for row in self.floor.standings():
            assert row.points == points[row.player] + self.adjusted[row.player]
            assert row.wins + row.losses + row.draws == rounds[row.player]

    @invariant()
    def a_place_in_a_pod_earns_its_points_unless_a_penalty_took_them(self):
        placed = Participant.objects.filter(match__round__event=self.event).exclude(place=None)
        for line in placed.exclude(match__penalties__entry=F("entry")):
            assert line.points == ([5, 3, 1, 0] if self.event.second_points else [3, 0, 0, 0])[line.place - 1]
            assert line.wins == (line.place == 1)

    @invariant()
    def a_draft_is_played_inside_its_pods_and_nobody_shares_a_seat(self):
        if self.event.is_limited:
            seats = list(self.event.entries.exclude(pod=None).values_list("pod", "seat"))
            assert len(set(seats)) == len(seats)
            lines = Participant.objects.filter(match__round__stage=self.event.main_stage).exclude(match__table=None)
            pods = set(lines.values_list("match", "entry__pod"))
            assert len(pods) == len(dict(pods))
            assert None not in dict(pods).values()

    @invariant()
    def a_late_entry_has_its_losses_once_it_is_in(self):
        for entry in self.event.entries.filter(pk__in=self.promised_losses, status="active"):
            assert entry.participations.filter(match__round__number=1, match__table=None, wins=0).exists()

    @invariant()
    def nobody_wins_a_pod_that_a_penalty_lost_them(self):
        for penalty in Penalty.objects.filter(entry__event=self.event, entry__event__mode="pods").exclude(match=None):
            assert not penalty.match.participants.get(entry=penalty.entry).points

    @invariant()
    def the_plan_is_open_until_the_event_begins(self):
        if self.event.status == "sign_up" and not self.event.cut:
            assert self.event.main_stage.planned_rounds == self.plan[0]
            assert self.plan[1] is not None or self.event.cut_size is None

    @invariant()
    def a_cut_that_has_not_begun_is_of_the_best_or_staff_are_told(self):
        if (cut := self.event.cut) and (progress := self.progress()) and progress.cut_is_to_come:
            playing = set(self.event.entries.filter(status="active").values_list("pk", flat=True))
            best = [row.player for row in self.floor.standings() if row.player in playing][: len(cut.seeds)]
            assert (best != cut.seeds) == bool(progress.outdated_seeds)

    @invariant()
    def the_cuts_matches_follow_its_bracket(self):
        if (cut := self.event.cut) and cut.has_bracket:
            due = {each.slot.number: set(each.players) for each in bracket_of(cut, with_forfeits=False).matches}
            for match in Match.objects.filter(round__stage=cut):
                assert due[match.slot] == set(match.participants.values_list("entry", flat=True))

    @invariant()
    def a_champion_has_every_result_behind_them(self):
        places = final_places(self.event)
        assert len({place.entry_id for place in places}) == len(places)
        if has_champion(self.event):
            assert not self.matches().exclude(status="confirmed").exists()
            cut = self.event.cut
            if cut and cut.kind != "double" and not self.event.entries.filter(status="disqualified").exists():
                for match in self.matches().filter(round__stage=cut, participants__entry=places[0].entry_id):
                    assert leader(list(match.participants.all())).entry_id == places[0].entry_id


@pytest.mark.long
@pytest.mark.django_db
@pytest.mark.parametrize("kind", KINDS)
def test_an_event_holds_together_whatever_happens(kind):
    chosen = settings(
        max_examples=RUNS or 3,
        stateful_step_count=40 if RUNS else 25,
        derandomize=not RUNS,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: EventDay(*KINDS[kind]), settings=chosen)
