"""Events with one of everything, and the ids that lead schemathesis past their 404s.

For a longer run against a server of your own, on the data folder that it serves, as organizer, player or nobody:

    python -m tests.topcut.api.fuzzing http://127.0.0.1:8000 organizer 200
"""

import os
import sys
from datetime import time, timedelta

import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import CHECKS, load_all_checks

load_all_checks()
CONFORMANCE = CHECKS.get_by_names(
    ["not_a_server_error", "status_code_conformance", "content_type_conformance", "response_schema_conformance"]
)
# What databases, dates and floats are known to choke on. The generators seldom come up with these by themselves.
AWKWARD = [
    *("\0", "a\0b", "\ud800", "", " ", "é" * 5000, "²", "-1", "9" * 30, "0001-01-01", "9999-12-31T23:59:59-23:59"),
    *("2030-02-30T25:61:00Z", "2200-12-31T23:59:59-23:59", "1990-01-01T00:00:00+23:59"),
    *(0, -1, 2**15, 2**31, 2**53 - 1, 2**63, 10**400, float("nan"), float("inf"), 1.5, True, None),
    *([], [None], [2**63, 2**63], ["\0", "\ud800"], {}, {"\0": "\ud800"}),
]


class Site:
    """Four events: in round 1 with a report, a log and a penalty; in sign-up; with a cut; and a repeating draft."""

    def __init__(self):
        from analytics.tasks import count_event
        from tests.tournaments.events.floor import Floor, log_won_by
        from tournaments.events.services.entries import seating
        from tournaments.events.services.results import adjustments, judging
        from tournaments.events.services.rounds import clock
        from tournaments.events.services.setup import questions, series
        from tournaments.play.logs import intake, public_checks
        from tournaments.seasons.services import seasons

        floor = Floor(players=5, decks=True, round_days=7, deck_changes="round", open_lists="start")
        question = questions.add_question(actor=floor.staff, event=floor.event, label="Club", shown_to="opponents")
        table, other = floor.start_round()
        table.game(table.first)
        upload = table.upload(table.second, 1, log_won_by(0, table.decks))
        table.report(table.second, 2, 1)
        other.enter(2, 0)
        entry, round = table.first.member.entry, table.match.round
        penalty = judging.give_penalty(actor=floor.staff, entry=entry, level="warning", infraction="Late")
        season = seasons.create_season(user=floor.user, name="Autumn")
        seasons.add_event(user=floor.user, season=season, event=floor.event)
        count_event(floor.event.pk)
        self.ids = {
            **{"game": "cyberpunk", "number": 1, "game_number": 1, "match_id": table.id, "log_id": upload.pk},
            **{"entry_id": entry.pk, "member_id": table.first.member.pk, "penalty_id": penalty.pk},
            **{"question_id": question.pk, "username": floor.hire("judge").name, "season_slug": season.slug},
            "key": public_checks.submit(intake.take(b"{}"), "log").key,
        }
        self.ids |= {
            "adjustment_id": adjustments.adjust_points(actor=floor.staff, entry=entry, points=1, reason="Luck").pk,
            "announcement_id": clock.announce(actor=floor.staff, event=floor.event, text="Lunch").pk,
            "case_id": judging.call_judge(actor=table.first, match=table.match).pk,
            "regular_id": season.player_list.regulars.first().pk,
            "day": str(floor.event.date + timedelta(weeks=2)),
        }
        self.fields = dict.fromkeys(("entry", "winner", "absent"), entry.pk)
        self.fields["entries"] = [entry.pk, other.first.entry_id]
        self.versions = {"/matches/": str(table.match.version), "/rounds/": f"{round.pk}.{round.version}"}
        signing_up, cut = Floor(players=4, preset="other"), Floor(players=4, preset="netrunner")
        self.seated = Floor(players=2, preset="draft")
        seating.seat_pods(actor=self.seated.staff, event=self.seated.event)
        series.repeat_event(actor=self.seated.staff, event=self.seated.event, start_time=time(18), every_weeks=2)
        self.drafting = _entrance(self.seated, self.seated.player(self.seated.entry(1).pk))
        self.fields["seeds"] = cut.cut(4).seeds
        self.running = _entrance(floor, table.first)
        self.signing_up = _entrance(signing_up, signing_up.player(signing_up.entry(1).pk))
        self.cut = _entrance(cut, cut.player(self.fields["seeds"][0]))

    def aim(self, method, path, role):
        """For a call: the role's token, the parts of its address, and the fields that a body must have right."""
        early = path.endswith("/join") or (method == "PUT" and path.endswith(("/cut", "{number}", "/clock")))
        slug, tokens = self.signing_up if early else self.cut if "/cut" in path else self.running
        version = next((version for part, version in self.versions.items() if part in path), None)
        fields = self.fields | {"version": version}
        if "/seating" in path or "/series" in path:
            (slug, tokens), fields["entries"] = self.drafting, [entry.pk for entry in self.seated.event.entries.all()]
        return tokens[role], self.ids | {"slug": slug}, fields


def _entrance(floor, player):
    from tests.topcut.api.calling import token_of

    return floor.event.slug, {"organizer": token_of(floor.staff), "player": token_of(player), "nobody": None}


def fuzz(operation, site, role, send, *, examples, seeded=13):
    """Valid and invalid requests, most of them about things that exist. `send` checks one, and gives its status."""
    statuses, (token, ids, fields) = set(), site.aim(operation.method.upper(), operation.path, role)
    cases = operation.as_strategy()
    if operation.query or operation.body:
        cases |= operation.as_strategy(GenerationMode.NEGATIVE)

    @seed(seeded)
    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    @given(cases, st.integers(0, 9), st.data())
    def attempt(case, dice, data):
        if dice < 9:
            case.path_parameters = {name: ids.get(name, value) for name, value in case.path_parameters.items()}
        for part in (case.body, case.query) if dice < 8 else ():
            if isinstance(part, dict):
                part.update({name: fields[name] for name in part.keys() & fields.keys()})
        if dice in (6, 7, 8) and isinstance(case.body, dict) and case.body:
            case.body[data.draw(st.sampled_from(sorted(case.body)))] = data.draw(st.sampled_from(AWKWARD[:21]))
        case.headers.pop("Authorization", None)
        statuses.add(send(case, {"Authorization": f"Bearer {token}"} if token else {}))

    attempt()
    return statuses


def main(url, role, examples):
    import django

    os.environ["DJANGO_SETTINGS_MODULE"] = "topcut.settings"
    django.setup()

    def send(case, headers):
        return case.call_and_validate(headers=headers, checks=CONFORMANCE, timeout=120).status_code

    site = Site()
    for found in schemathesis.openapi.from_url(f"{url}/api/v1/openapi.json").get_all_operations():
        operation = found.ok()
        statuses = fuzz(operation, site, role, send, examples=int(examples), seeded=os.getpid())
        print(operation.label, *sorted(statuses), flush=True)
        if operation.method.upper() != "GET" and min(statuses) < 300:
            site = Site()


if __name__ == "__main__":
    main(*sys.argv[1:])
