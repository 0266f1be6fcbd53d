"""Games that are steered toward one card. Random players are too poor and too aimless to reach many abilities."""

from collections import defaultdict

import engine
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.decks.catalogue import built_in_catalogue
from engine.games.netrunner.decks.exceptions import rule_of
from engine.games.netrunner.decks.formats import Formats
from engine.games.netrunner.decks.random_decks import random_deck

SAVINGS = 12
WEIGHTS = {"score": 100, "break": 60, "boost": 20, "rez": 20, "continue": 20, "use": 2, "install": 2, "run": 2}
WEIGHTS |= {"advance": 3, "purge": 0.01, "trash": 0.1}
LOSING_IT = ("trash", "discard", "shuffle", "forfeit", "derez", "return", "bury")
PARTNERS = {
    "Akhet": ["Botulus"],
    "Earth Station: SEA Headquarters": ["Direct Access", "Drafter"],
    "Flip Switch": ["Hunter"],
    "Hammer": ["Botulus"],
    "Issuaq Adaptics: Sustaining Diversity": ["Mitosis", "Hybrid Release"],
    "Logjam": ["Botulus"],
    "Luminal Transubstantiation": ["Élivágar Bifurcation"],
    "The Back": ["Boomerang"],
    "Trieste Model Bioroids": ["Brân 1.0", "Botulus"],
    "Word on the Street": ["Hostile Takeover"],
    "Zaibatsu Loyalty": ["Infiltration"],
}
"""The cards without which an ability has nothing to do."""


class Spotlight:
    def __init__(self, name):
        self.names = {name, *PARTNERS.get(name, ())}

    def deal(self, rules, trial, rng):
        """Random decks that have the cards, in the open format if one of them is not legal in the trial's."""
        # Each game has its own temper: in one the Corp hardly rezzes, in another the Runner hardly runs.
        self.temper = defaultdict(lambda: rng.choice((0.0005, 0.05, 1, 1, 1, 4)))
        formats = Formats(built_in_catalogue())
        terms, faces = next(formats.ever(trial.format)), [rules.faces[name] for name in self.names]
        legal = not any(terms.objection(face) or rule_of(face).starter_only for face in faces)
        format, decks = trial.format if legal else "open", []
        for side in rules.sides:
            wanted = {name for name in self.names if CARDS[name].side == side}
            decks.append(random_deck(rng, rules.faces, side, next(formats.ever(format)), wanted))
        return engine.new_header(rules, decks, format=format)

    def luck(self, chance, rng):
        """The cards come early, and are not lost at random."""
        lucky = [value for value in chance.outcomes if (value in self.names) == (chance.kind == "draw")]
        return rng.choice(lucky or chance.outcomes)

    def __call__(self, table, decision, rng):
        """As a bot: it saves up, builds, breaks what it can, runs each central in turn, and favours the cards."""
        game = table.game.game
        starring = self.names | {
            card.ref for card in game.corp.installed() + game.runner.installed() if card.name in self.names
        }
        groups = defaultdict(list)
        for option in decision.sensible():
            groups[option[0], not starring.isdisjoint(option[1:]), option[2] if option[0] == "use" else ""].append(
                option
            )
        weights = [
            self._weight(game, game.players[decision.seat], *group) * self.temper[decision.seat, group]
            for group in groups
        ]
        options = rng.choices(list(groups.values()), weights)[0]
        servers = [card.server for card in game.corp.installed() if card.name in self.names]
        if options[0][0] == "install" and decision.seat == game.corp.seat:
            taken = [
                str(card.server)
                for card in game.corp.installed()
                if card.name in self.names and card.is_any("agenda", "asset")
            ]
            ice = {name for _, name, *_ in options if name in CARDS and CARDS[name].type == "ice"}
            options = [each for each in options if each[2] not in taken or each[1] in ice] or options
            options = [each for each in options if each[2] in map(str, servers) and rng.random() < 0.5] or options
        elif options[0][0] == "run":
            servers += [card.host.server for card in game.runner.installed() if card.name in self.names and card.host]
            servers += [server for server in game.corp.servers[:3] if not game.made_successful_run(server.name)]
            options = [option for option in options if option[1] in map(str, servers)] or options
        return rng.choice(options)

    @staticmethod
    def _weight(game, player, verb, starring, words):
        if starring:
            return 0.02 if verb in LOSING_IT else 10 * WEIGHTS.get(verb, 2)
        if verb == "credit":
            return 10 if player.credits < SAVINGS else 0.2
        if verb == "run" and game.made_successful_run():
            return 30
        return WEIGHTS.get(verb, 1)
