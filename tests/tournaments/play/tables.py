"""Tables to test at, reached through the calls that the board's script makes."""

import json
from random import Random

import pytest
from django.core.cache import cache
from django.test import Client

import engine
from tournaments.accounts.models import User
from tournaments.cards.rulebook import Rulebook
from tournaments.play.live import apply_move, create_game, game_cache
from tournaments.play.models import LiveGame, Seat

PASS = ["pass"]


@pytest.fixture(autouse=True)
def seeded_tables(monkeypatch):
    """A fresh process, in which each test is dealt the same cards every time."""
    game_cache.forget_all()
    cache.clear()
    monkeypatch.setattr(apply_move, "chance", Random(5))


def account(name=None):
    return User.objects.create_user(name or f"player{User.objects.count() + 1}")


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def decks_of(game):
    """Two built-in decks that can meet."""
    rules = engine.ruleset(game)
    first, *others = rules.builtin_decks().values()
    return first, next(deck for deck in others if not rules.sides or rules.side_of(deck) != rules.side_of(first))


def duel(game="cyberpunk", users=None, **terms):
    users, decks = users or (account(), account()), decks_of(game)
    host = create_game.challenge(Rulebook(game), user=users[0], deck=decks[0], **terms)
    create_game.join(host.live, user=users[1], deck=decks[1])
    return chairs_at(host.live)


def chairs_at(live):
    return [Chair(seat) for seat in Seat.objects.filter(live=live, is_bot=False)]


class Chair:
    """One seat's page. `received` is every byte that it was sent."""

    def __init__(self, seat):
        self.number, self.user, self.key, self.token = seat.number, seat.user, seat.live.key, seat.token
        self.client = Client(headers={"Authorization": f"Bearer {seat.token}"})
        self.received = []

    @property
    def live(self):
        return LiveGame.objects.get(key=self.key)

    @property
    def table(self):
        """The engine's own table, which a test may look into."""
        return game_cache.replayed(self.live, self.live.length)

    def poll(self, **query):
        return self._keep(self.client.get(f"/play/tables/{self.key}/poll", query))

    def look(self):
        return self.poll().json()

    @property
    def view(self):
        return self.look()["frame"]["view"]

    def act(self, act, do=(), step=None):
        body = json.dumps({"act": act, "step": self.live.step if step is None else step, "do": do})
        return self._keep(self.client.post(f"/play/tables/{self.key}/act", body, "application/json"))

    def move(self, option):
        response = self.act("move", option)
        assert response.status_code == 200, response.content
        return response.json()

    def _keep(self, response):
        self.received.append(response.content)
        return response


def asked(chairs):
    """The chair that the game waits for, and then the others."""
    waiting_for = chairs[0].live.waiting_for
    return sorted(chairs, key=lambda chair: chair.number != waiting_for)


def play_until(chairs, reached, pick=None):
    """Play at random until the seat being asked sees a view that `reached` likes, or the game ends."""
    pick = pick or Random(0).choice
    while chairs[0].live.state == "playing":
        chair = asked(chairs)[0]
        view = chair.view
        if reached(view):
            return asked(chairs)
        chair.move(pick(view["options"]))
    return None


def idly(options):
    return PASS if PASS in options else options[0]


def offering(verb):
    return lambda view: any(option[0] == verb for option in view["options"])


def first(view, verb):
    return next(option for option in view["options"] if option[0] == verb)
