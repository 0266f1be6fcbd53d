"""Faults and wishes that organizers have reported against other tools, by their row in the reference's table."""

from collections import Counter
from random import Random

import pytest
from django.core.exceptions import PermissionDenied
from django.utils import timezone

from tests.tournaments.events.floor import DECKS, Floor
from tournaments import rules
from tournaments.errors import Refused
from tournaments.events.models import Entry, Match, Participant
from tournaments.events.queries.standings import final_places
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import clock, cuts
from tournaments.events.services.rounds import pairing as rounds

pytestmark = pytest.mark.django_db


def seated(tables):
    return [tuple(table.sheet.entry_ids) for table in tables]


def test_row_1_two_players_never_meet_again_on_the_same_sides():
    floor = Floor(players=4, preset="netrunner")
    meetings = [pair for _ in range(6) for pair in seated(floor.play_round((1, 0)))]
    assert len(set(meetings)) == len(meetings) == 12


def test_row_2_those_who_had_byes_meet_no_more_often_than_chance():
    scoring, together, trials = rules.Scoring(), 0, 600
    history = [rules.Match(1, scoring.bye_for(player)) for player in (0, 1)]
    history += [rules.Match(1, scoring.duel((winner, winner + 4), 2, 0)) for winner in range(2, 6)]
    for seed in range(trials):
        tables = rules.pair_round(range(10), history, seed=seed).tables
        together += any(set(table.players) == {0, 1} for table in tables)
    # Six players are on 3 points, so each of the five others is as likely an opponent.
    assert together / trials == pytest.approx(1 / 5, abs=0.05)


def test_row_3_awarded_byes_are_set_aside_and_an_odd_rest_gets_one_more():
    floor = Floor(players=9)
    for number in (1, 2):
        roster.change_entry(actor=floor.staff, entry=floor.entry(number), awarded_byes=1)
    assert len(floor.start_round()) == 3
    byes = set(Participant.objects.filter(match__table=None).values_list("entry", flat=True))
    assert len(byes) == 3
    assert {floor.entry(1).pk, floor.entry(2).pk} < byes


def test_row_4_a_round_is_made_wholly_or_not_at_all(monkeypatch):
    floor = Floor(players=4)
    monkeypatch.setattr(Participant.objects, "bulk_create", lambda rows: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        floor.draft()
    assert not floor.event.rounds.exists()
    assert not Match.objects.exists()


def test_row_5_the_next_round_is_refused_with_the_open_tables():
    floor = Floor(players=6)
    floor.start_round()[1].enter(2, 0)
    with pytest.raises(Refused, match="tables 1, 3"):
        floor.draft()


def test_row_6_an_old_result_is_corrected_with_a_record_and_later_pairings_stand():
    floor = Floor(players=4)
    old = floor.play_round()[0]
    later = floor.start_round()
    before = seated(later)
    old.enter(0, 2)
    points = {row.player: row.points for row in floor.standings()}
    assert (points[old.first.entry_id], points[old.second.entry_id]) == (0, 3)
    assert seated(later) == before
    line = floor.trail()[0]
    assert (line.who, line.old) == (floor.user.username, f"{old.first.name} won 2–0")


def test_row_7_judges_see_pairings_before_players_do():
    floor = Floor(players=4)
    round, judge, player = floor.draft(), floor.hire("judge"), floor.player(floor.entry(1).pk)

    def sees(actor):
        return floor.client(actor).get(floor.url("rounds/1/")).status_code == 200

    assert (sees(judge), sees(player)) == (True, False)
    floor.publish(round)
    assert sees(player)


def test_row_8_matching_reports_settle_a_match_and_a_conflict_goes_to_staff():
    floor = Floor(players=4)
    agreed, contested = floor.start_round()
    for table, second_report in ((agreed, (2, 1)), (contested, (1, 2))):
        table.report(table.first, 2, 1)
        table.report(table.second, *second_report)
    assert agreed.match.counts
    waiting = floor.client(floor.staff).get(floor.url("judge/")).context["waiting"]
    assert [case.match for case, *_ in waiting] == [contested.match]


@pytest.mark.parametrize("allowed", [True, False])
def test_row_9_one_rule_governs_the_button_and_the_server(allowed):
    (table,) = Floor(self_reporting=allowed).start_round()
    client = table.floor.client(table.first)
    assert ("I won 2–0" in client.get(table.url()).text) == allowed
    answer = client.post(table.url("report/"), {"score": "2-0-0-played", "version": table.match.version})
    assert answer.status_code == (302 if allowed else 403)


def test_row_10_a_score_names_the_winner_from_the_readers_side(table):
    table.enter(0, 2)
    pages = [table.floor.client(actor).get(table.url()).text for actor in (table.first, table.second, None)]
    winner = table.second.name
    for page, words in zip(pages, [f"You lost 0–2 to {winner}", "You won 2–0", f"{winner} won 2–0"], strict=True):
        assert words in page


def test_row_11_sides_are_counted_within_each_stage():
    floor = Floor(players=4, preset="netrunner")
    floor.play_round((1, 0))
    swiss = floor.standings()
    seeds = floor.cut(4).seeds
    for seed, side in zip(seeds, ("corp", "runner"), strict=False):
        cuts.choose_side(actor=floor.player(seed), event=floor.event, side=side)
    for table in floor.start_round():
        table.win(min(table.sheet.entry_ids, key=seeds.index))
    # Both finalists were the Corp in the Swiss, which would leave it to a lot. In the cut, seed 2 has only run.
    assert seated(floor.start_round()) == [(seeds[1], seeds[0])]
    assert floor.standings() == swiss


@pytest.mark.parametrize("upset", [False, True])
def test_row_12_a_second_final_is_played_only_if_the_unbeaten_player_loses_the_first(upset):
    floor = Floor(players=4)
    seeds = floor.cut(4, "double").seeds
    for _ in range(3):
        for table in floor.start_round():
            table.win(min(table.sheet.entry_ids, key=seeds.index))
    (final,) = floor.start_round()
    final.win(seeds[upset])
    if upset:
        assert seated(floor.start_round()) == [tuple(seeds[:2])]
    else:
        with pytest.raises(Refused, match="decided"):
            floor.draft()


def test_row_13_a_substitute_in_the_cut_has_a_seed():
    floor = Floor(players=6)
    floor.play_round()
    seeds = floor.cut(4).seeds
    substitute = floor.standings()[4].player
    roster.drop_entry(actor=floor.staff, entry=Entry.objects.get(pk=seeds[0]))
    cuts.reseed_cut(actor=floor.staff, event=floor.event, seeds=[*seeds[1:], substitute])
    assert seated(floor.start_round()) == [(seeds[1], substitute), (seeds[2], seeds[3])]
    assert [place.entry_id for place in final_places(floor.event) if place.made_cut] == [*seeds[1:], substitute]


def test_row_14_higher_seeds_choose_sides_in_secret_and_they_are_shown_together():
    floor = Floor(players=4, preset="netrunner")
    seeds = floor.cut(4, "double").seeds
    watchers = [floor.client(actor) for actor in (floor.player(seeds[3]), floor.staff, None)]
    seen = []
    for side in ("corp", "runner"):
        cuts.choose_side(actor=floor.player(seeds[0]), event=floor.event, side=side)
        pages = [client.get(floor.url(path)).text for client in watchers for path in ("cut/", "me/", "audit/")]
        seen.append([(page.lower().count("corp"), page.lower().count("runner")) for page in pages])
    assert seen[0] == seen[1]
    with pytest.raises(PermissionDenied):
        cuts.choose_side(actor=floor.player(seeds[3]), event=floor.event, side="corp")
    assert seated(floor.start_round())[0] == (seeds[3], seeds[0])


def test_row_15_what_is_printed_or_projected_keeps_the_same_secrets_as_the_pages():
    floor = Floor(decks=True)
    floor.draft()
    leader = next(iter(DECKS[0]["legends"])).split(":")[0]
    for path in ("print/pairings/", "print/slips/", "print/standings/", "projector/"):
        text = floor.client().get(floor.url(path)).text
        assert leader not in text
        assert "Player 1" not in text or path == "print/standings/"


def test_row_16_lists_can_open_for_the_cut_alone_and_players_are_told_when_they_register():
    floor = Floor(players=4, decks=True, open_lists="cut")
    member = floor.members()[0]
    form = floor.client(floor.player(member.entry_id)).get(floor.url(f"decks/{member.pk}/"))
    assert "those who make the cut are shown when it starts" in form.text
    floor.play_round()
    seeds = floor.cut(2).seeds

    def open_lists():
        pages = {entry.pk: floor.client().get(floor.url(f"players/{entry.pk}/")) for entry in floor.event.entries.all()}
        return {entry_id for entry_id, page in pages.items() if page.context["decks"]}

    assert open_lists() == set()
    floor.start_round()
    assert open_lists() == set(seeds)


def test_row_17_a_list_is_shown_by_card_type_and_then_by_name(table):
    page = table.floor.client(table.floor.staff).get(table.floor.url("judge/deck-check/?table=1"))
    faces = table.floor.event.rulebook.ruleset.faces
    groups = page.context["decks"][0][1]
    assert groups[-1][0].lower() == "sideboard"
    assert [len({faces[name].type for name, _ in cards}) for _, _, cards in groups[:-1]] == [1, 1, 1, 1]
    assert all(cards == sorted(cards, key=lambda card: card[0].casefold()) for _, _, cards in groups[:-1])


def test_row_18_a_big_field_has_no_repeat_opponents_or_byes():
    scoring, rng, history = rules.Scoring(), Random(1), []
    for number in range(1, 10):
        pairing = rules.pair_round(range(1001), history, seed=number)
        history += [rules.Match(number, scoring.duel(each.players, *rng.sample([2, 1], 2))) for each in pairing.tables]
        history += [rules.Match(number, scoring.bye_for(bye.player)) for bye in pairing.byes]
    assert len({frozenset(row.player for row in match.participants) for match in history}) == 9 * 501


def test_row_19_a_dropped_player_forfeits_each_remaining_slot():
    floor = Floor(players=4)
    seeds = floor.cut(4, "double").seeds
    opening = floor.start_round()
    roster.drop_entry(actor=floor.staff, entry=Entry.objects.get(pk=seeds[0]))
    assert opening[0].sheet.describe().startswith(f"{opening[0].second.name} won")
    opening[1].win(seeds[1])
    upper, lower = floor.start_round()
    assert (upper.match.counts, lower.match.counts) == (False, True)
    assert final_places(floor.event)[-1].entry_id == seeds[0]


def test_row_20_guessing_addresses_shows_no_draft():
    floor = Floor(players=4)
    match = floor.draft().matches.first()
    client = floor.client(floor.player(match.participants.first().entry_id))
    paths = ["rounds/1/", f"matches/{match.pk}/", f"matches/{match.pk}/sideboard/", "print/pairings/?round=1"]
    assert [client.get(floor.url(path)).status_code for path in paths] == [404] * 4


def test_row_21_an_unconfirmed_result_feeds_nothing(table):
    table.report(table.first, 2, 0)
    assert [row.points for row in table.floor.standings()] == [0, 0]
    with pytest.raises(Refused):
        table.floor.draft()


def test_row_22_the_last_result_sent_twice_counts_once_and_the_round_is_paired_once(table):
    table.enter(2, 0)
    table.report(table.first, 2, 0)
    for _ in range(2):
        rounds.pair_round(actor=table.floor.staff, event=table.floor.event, number=2)
    assert [row.points for row in table.floor.standings()] == [3, 0]
    assert table.floor.event.rounds.count() == 2


def test_row_23_the_bye_goes_to_the_lowest_who_has_not_had_one():
    floor, rested = Floor(players=7), set()
    for _ in range(3):
        points = {row.player: row.points for row in floor.standings() if row.player not in rested}
        floor.play_round()
        bye = Participant.objects.filter(match__table=None).latest("pk").entry_id
        assert points[bye] == min(points.values())
        rested.add(bye)


def test_row_24_pairing_is_random_inside_a_score_group():
    floor = Floor(players=8)
    floor.play_round()
    top, round, opponents = floor.standings()[0].player, floor.draft(), Counter()
    for _ in range(40):
        round.refresh_from_db()
        rounds.pair_again(actor=floor.staff, event=floor.event, round_id=round.pk, version=round.version)
        opponents[
            Participant.objects.exclude(entry=top).get(match__round=round, match__participants__entry=top).entry_id
        ] += 1
    assert opponents.keys() == {row.player for row in floor.standings()[1:4]}


def test_row_25_each_table_sees_its_own_end_time():
    floor = Floor(players=4, time_zone="Asia/Tokyo")
    extended, plain = floor.start_round()
    clock.set_clock(actor=floor.staff, event=floor.event, round_id=plain.match.round_id, running=True)
    clock.extend_time(actor=floor.staff, match=extended.match, minutes=7)
    pages = [floor.client(table.first).get(floor.url("me/")) for table in (extended, plain)]
    ends = [page.context["clock"].ends for page in pages]
    assert (ends[0] - ends[1]).total_seconds() == 7 * 60
    with timezone.override("Asia/Tokyo"):
        assert f"Time ends at {timezone.localtime(ends[0]):%H:%M}, with 7 extra minutes" in pages[0].text
