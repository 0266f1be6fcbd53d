"""Events with sides, teams or pods, and the other ways that games differ."""

import pytest

import engine
from tests.tournaments.events.floor import Floor, log_won_by, swapped
from tournaments.cards.games import ruleset_of
from tournaments.errors import Refused
from tournaments.events.access import Actor
from tournaments.events.models import Upload
from tournaments.events.presets import presets
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.queries.matches.scoresheet import Score
from tournaments.events.queries.standings import final_places
from tournaments.events.services.entries.registrations import register_deck
from tournaments.events.services.logs import bot_games, log_uploads
from tournaments.events.services.results import judging
from tournaments.events.services.results.sideboards import sideboard

pytestmark = pytest.mark.django_db

WITH_DECKS = [key for key, preset in presets().items() if ruleset_of(preset.game) and preset.format != "sealed"]


@pytest.mark.parametrize("preset", WITH_DECKS)
def test_every_preset_runs_a_match_from_decks_to_verified(preset):
    floor = Floor(players=3 if "pods" in preset else 2, preset=preset, decks=True, simulated=True)
    (table,) = floor.start_round()
    while number := table.sheet.next_game:
        bot_games.simulate_game(actor=table.first, match=table.match, number=number, seed=f"{preset}{number}")
    for upload in Upload.objects.all():
        log_uploads.check_upload(upload.pk)
    table.confirm(table.second)
    assert table.match.standing == "verified"
    games = list(seat_games(floor.event))
    assert len(games) == len(table.sheet.games) * len(table.players)
    assert all(game.deck == game.registered.starting_cards for game in games)
    assert all(floor.client(player).get(floor.url("me/")).status_code == 200 for player in table.players)


def test_double_sided_scores_go_by_game_and_side():
    floor = Floor(players=8, preset="netrunner-double")
    split, bare, two_for_one, agreed = floor.start_round()
    split.enter(1, 1, order=(0, 1))
    bare.enter(1, 1)
    two_for_one.enter(2, 0, kind="two_for_one")
    agreed.enter(1, 1, kind="intentional_draw")
    points = [[line.points for line in table.sheet.lines] for table in (split, bare, two_for_one, agreed)]
    assert points == [[3, 3], [3, 3], [6, 0], [3, 3]]
    winners = [(game.match_id, game.side) for game in seat_games(floor.event) if game.score == 1]
    assert sorted(winners) == [(split.id, "corp")] * 2 + [(bare.id, "")] * 2


def test_an_entry_registers_a_deck_or_only_an_identity_for_each_side():
    floor = Floor(preset="netrunner")
    ruleset, member = engine.ruleset("netrunner"), floor.members()[0]
    runner = ruleset.write_deck(ruleset.builtin_decks()["core-shaper"])
    with pytest.raises(Refused, match="not a Corp deck"):
        register_deck(actor=floor.staff, member=member, text=runner, side="corp")
    register_deck(actor=floor.staff, member=member, archetype="personal evolution", side="corp")
    assert member.registrations.get().archetype == "Jinteki: Personal Evolution"


def test_a_list_with_no_identity_gets_a_question():
    floor = Floor(preset="netrunner")
    ruleset, member = engine.ruleset("netrunner"), floor.members()[0]
    deck = ruleset.builtin_decks()["core-jinteki"]
    typed = {"text": ruleset.write_deck({"main": deck["main"]})}
    client, address = floor.client(Actor(member=member)), floor.url(f"decks/{member.pk}/?side=corp")
    assert "Which identity is this list for?" in client.post(address, typed).text
    client.post(address, typed | {"archetype": "Jinteki: Personal Evolution"})
    assert member.registrations.get().decklist.cards == deck


def test_teammates_keep_their_own_secrets_and_report_as_one_side():
    floor = Floor(preset="other-teams")
    for number, member in enumerate(floor.members()):
        register_deck(actor=floor.staff, member=member, text=f"4 Secret {number}")
    (table,) = floor.start_round()
    mine, theirs, partner, _ = table.players
    assert partner.entry_id == mine.entry_id
    page = floor.client(mine).get(floor.url(f"players/{mine.entry_id}/"))
    assert [registration.member for registration, _ in page.context["decks"]] == [mine.member]
    table.game(mine, by=mine)
    with pytest.raises(Refused, match="your opponent confirms"):
        table.confirm(partner)
    table.confirm(theirs)
    assert [game.score for game in seat_games(floor.event)] == [1, 0, 1, 0]


def test_a_team_is_written_as_two_names():
    floor = Floor(players=0, preset="other-teams")
    assert [entry.name for entry in floor.add("A, B", "The Pair: C & D")] == ["A & B", "The Pair"]
    with pytest.raises(Refused, match="not a team of two"):
        floor.add("Alone")


def test_pods_score_by_the_events_points_and_end_at_a_final_table():
    floor = Floor(players=7, preset="other-pods", win=5, draw=2)
    four, three = sorted(floor.start_round(), key=lambda table: -len(table.players))
    four.game(four.players[3])
    four.confirm(four.players[2])
    three.enter(0, 0, 0, draws=1)
    assert [row.points for row in floor.standings()] == [5, 2, 2, 2, 0, 0, 0]
    assert {game.score for game in seat_games(floor.event)} == {0, 1, 1 / 3}
    with pytest.raises(Refused, match="one game"):
        four.enter(1, 1, 0, 0)
    seeds = floor.cut(4, "final-table").seeds
    floor.start_round()[0].win(seeds[2])
    assert [place.entry_id for place in final_places(floor.event)][:4] == [seeds[2], seeds[0], seeds[1], seeds[3]]


def test_a_pod_plays_on_without_a_player_who_is_given_a_loss():
    floor = Floor(players=3, preset="other-pods")
    (pod,) = floor.start_round()
    judging.give_penalty(actor=floor.staff, entry=pod.first.member.entry, level="match_loss", infraction="Late")
    with pytest.raises(Refused, match="cannot be its winner"):
        pod.enter(1, 0, 0)
    pod.enter(0, 0, 0, draws=1)
    assert [line.points for line in pod.sheet.lines] == [0, 1, 1]


def test_a_best_of_one_shows_the_leaders_and_then_sideboards():
    floor = Floor(preset="cyberpunk-bo1", decks=True)
    (table,) = floor.start_round()
    theirs = table.second.member.registrations.get().archetype
    assert floor.client(table.first).get(table.url("sideboard/")).context["leaders"] == [theirs]
    sideboard(actor=table.first, match=table.match, game_number=1, deck=swapped(table.decks[0]))
    assert table.sheet.deck_for(table.sheet.members[0], 1) == swapped(table.decks[0])


def test_a_log_must_have_the_events_options(table):
    (quick,) = Floor(preset="cyberpunk-quick", decks=True).start_round()
    quick.enter(1, 0)
    assert "the option no_sideboard is False" in quick.upload(quick.first, 1, log_won_by(0, quick.decks)).explanation
    assert quick.sheet.score == Score((1, 0))
