"""A small site with some of everything that people store, made through the services."""

from unittest.mock import patch

from django.test import override_settings

import engine
from analytics.archetypes.names import rename
from analytics.replays.services import send_replays
from analytics.tasks import rate_players, roll_up_months
from tests.engine.games.cyberpunk.records.exporting import Export
from tests.tournaments.cards.samples import club_set
from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, log_won_by, rewritten, swapped
from tests.tournaments.play.tables import asked, chairs_at, duel, idly, play_until
from tournaments.accounts.invitations import invite
from tournaments.accounts.models import User
from tournaments.accounts.policy import set_policy
from tournaments.accounts.tokens import issue_token
from tournaments.cards.added_games import save_game
from tournaments.cards.loading import save_set
from tournaments.cards.models import SavedDeck
from tournaments.cards.saved_decks import save_deck
from tournaments.events.models import Registration
from tournaments.events.services.entries import registrations
from tournaments.events.services.logs import bot_games, live_games
from tournaments.events.services.results import adjustments, judging, sideboards
from tournaments.events.services.rounds import clock
from tournaments.events.services.setup import questions
from tournaments.events.services.setup.site import change_site
from tournaments.files import File
from tournaments.notifications.services import set_webhook
from tournaments.notifications.tasks import prepare_notices
from tournaments.seasons.services import seasons
from tournaments.seasons.table import table_of

PASSWORD = "only-for-the-sample-site"


def fill_site():
    """Needs tasks to run as they are woken. Returns what a visitor must find there."""
    owner = User.objects.create_superuser("owner", password=PASSWORD)
    card_set = save_set(user=owner, game="neocatics", content=club_set()).card_set
    save_deck(SavedDeck(user=owner, name="Saved deck 1", game="cyberpunk", text=CYBERPUNK.write_deck(DECKS[0])))
    swiss = _swiss_event()
    names = dict(swiss.event.entries.values_list("pk", "name"))
    played = {game: _played_by_bots(game, card_set if game == card_set.game else None) for game in engine.game_keys()}
    disputed = _table_with_an_illegal_log()
    registered = Registration.objects.filter(member__entry__event=played["cyberpunk"].floor.event).first()
    rename(user=owner, game="cyberpunk", archetypes=[registered.archetype], name="Renamed archetype")
    ranked = duel(users=[User.objects.create_user(name) for name in ("player1", "player2")], ranked=True)
    play_until(ranked, lambda view: view["turn"] >= 1, idly)[0].act("concede")
    season = seasons.create_season(user=owner, name="Season 1", places=[5, 3], attendance=1)
    for floor in swiss, _league_with_lists_and_a_cut():
        seasons.add_event(user=owner, season=season, event=floor.event)
    followed = _table_with_a_replay(owner)
    draft, added = _store_week(owner)
    game_in_progress = _game_in_progress()
    _pairings_waiting_to_be_posted()
    invite(owner=owner, note="Invitation 1")
    set_policy(owner=owner, open_sign_up=False, anyone_creates_events=False)
    return {
        "account": {"login": owner.username, "password": PASSWORD},
        "token": issue_token(owner, "Script 1"),
        "standings": {swiss.url(): [[names[row.player], row.points] for row in swiss.standings()]},
        "private_links": {member.private_path: member.name for member in disputed.floor.members()},
        "verdicts": {disputed.url(): "illegal", **{table.url(): "verified" for table in played.values()}},
        "replays": [table.floor.url(f"logs/{table.match.uploads.get().pk}/replay/") for table in played.values()],
        "records": {followed.url(): "verified"},
        "live_game": game_in_progress,
        "seasons": {season.slug: [line.as_json() for line in table_of(season).lines]},
        # What people typed, by the page that shows it to the owner.
        "texts": {
            disputed.floor.url(): ["Round 1 has begun."],
            disputed.floor.url("judge/"): ["Which side starts?"],
            disputed.floor.url(f"players/{disputed.first.entry_id}/"): ["Question 1", "Answer 1"],
            f"/cards/neocatics/sets/{card_set.content_id}/": ["Club cards", "Club Trophy"],
            "/": ["Sample Store"],
            "/replays/": ["Cyberpunk TCG"],
            draft.url(): ["Back room"],
            draft.url("audit/"): ["Reason 1"],
            added.url(): ["Club Game", "Format 1"],
            "/decks/": ["Saved deck 1"],
            "/meta/cyberpunk/?simulated=1": ["Renamed archetype"],
            "/play/cyberpunk/ladder/": ["player1", "player2"],
        },
    }


def _swiss_event():
    floor = Floor(5, "other", planned_rounds=3)
    for wins in (2, 0), (2, 1), (0, 2):
        floor.play_round(wins)
    floor.finish()
    return floor


def _league_with_lists_and_a_cut():
    floor = Floor(4, "other", planned_rounds=1, round_days=7)
    for number, member in enumerate(floor.members()):
        registrations.register_deck(actor=floor.staff, member=member, text=f"20 Card {number % 2}\n4 Card 9")
    floor.play_round()
    floor.cut(2)
    floor.play_round()
    floor.finish()
    roll_up_months(floor.event.game)
    rate_players(floor.event.game)
    return floor


def _played_by_bots(game, card_set):
    chosen = {"card_set": card_set} if card_set else {}
    floor = Floor(2, game, decks=True, simulated=True, best_of=1, planned_rounds=1, **chosen)
    (table,) = floor.start_round()
    bot_games.simulate_game(actor=table.first, match=table.match, number=1, seed="1")
    table.confirm(table.second)
    floor.finish()
    return table


def _table_with_an_illegal_log():
    floor = Floor(2, decks=True)
    (table,) = floor.start_round()
    clock.announce(actor=floor.staff, event=floor.event, text="Round 1 has begun.")
    judging.call_judge(actor=table.first, match=table.match, text="Which side starts?")
    judging.give_penalty(actor=floor.staff, entry=floor.entry(1), level="warning", infraction="Slow play")
    question = questions.add_question(actor=floor.staff, event=floor.event, label="Question 1")
    questions.answer_questions(actor=table.first, member=table.first.member, answers={question.pk: "Answer 1"})
    content = log_won_by(0, table.decks)
    last = len(content.splitlines())
    table.upload(table.first, 1, rewritten(content, last, lambda line: {"result": {**line["result"], "winner": 1}}))
    table.game(table.first)
    sideboards.sideboard(actor=table.first, match=table.match, game_number=2, deck=swapped(table.decks[0]))
    return table


def _table_with_a_replay(sender):
    """A record from another program, in an event and outside one."""
    game = simulator_game()
    floor = Floor(2, best_of=1)
    (table,) = floor.start_round()
    for player, deck in zip(table.players, game.decks, strict=True):
        registrations.register_deck(actor=floor.staff, member=player.member, text=CYBERPUNK.write_deck(deck))
    table.game(table.players[game.table.outcome.winner])
    table.upload(table.first, 1, game.saved_by(0))
    table.confirm(table.second)
    send_replays(user=sender, files=[File("replay.json", game.saved_by(0))], shared=True)
    return table


def simulator_game():
    """Played by our bots, and saved in the format of the Cyberpunk simulator."""
    return Export(1)


def _store_week(owner):
    """A draft of a game that has no engine, and an event of a game that the owner added."""
    change_site(owner=owner, name="Sample Store")
    draft = Floor(6, "magic-draft", venue="Back room")
    draft.play_round()
    adjustments.adjust_points(actor=draft.staff, entry=draft.entry(1), points=1, reason="Reason 1")
    save_game(key="club-game", title="Club Game", formats=["Format 1"])
    added = Floor(2, "club-game", format="Format 1", planned_rounds=1)
    for member in added.members():
        registrations.register_deck(actor=added.staff, member=member, text="20 Card 1")
    added.play_round()
    added.finish()
    return draft, added


def _game_in_progress():
    floor = Floor(2, decks=True)
    floor.set(online_play=True, move_minutes=None)
    (table,) = floor.start_round()
    # A clock that had run out would end the game.
    clock.set_clock(actor=floor.staff, event=floor.event, round_id=table.match.round_id, running=False)
    for player in table.players:
        live_games.get_ready(actor=player, match=table.match, number=1)
    chairs = chairs_at(live_games.table_of(table.match))
    play_until(chairs, lambda view: view["turn"] >= 2, idly)
    chair = asked(chairs)[0]
    return {"table": chair.key, "token": chair.token, "step": chair.live.step, "options": chair.view["options"]}


def _pairings_waiting_to_be_posted():
    floor = Floor(2, "other")
    with override_settings(WEBHOOK_ORIGINS=["https://chat.invalid"]), patch("tournaments.jobs._send"):
        set_webhook(actor=floor.staff, event=floor.event, address="https://chat.invalid/api/webhooks/1/token")
        floor.start_round()
        prepare_notices(floor.event.pk)
