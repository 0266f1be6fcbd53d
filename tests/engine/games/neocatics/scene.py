"""A game at a chosen moment, played on through its public decisions. Seat 0 is "me", and goes first."""

import tempfile
from collections import Counter
from functools import cache, partial
from pathlib import Path

from engine import Table, new_header
from engine.core.play.questions import Chance, Decision, Luck
from engine.games.neocatics.rules import actions, battle, statics
from engine.games.neocatics.ruleset import NeoCatics
from engine.games.neocatics.sets.reader import SAMPLE

ME, THEM = 0, 1
BLANK = "Blank"


def card(name, type, text=""):
    return f'\n[[card]]\nname = "{name}"\ntype = "{type}"\n{text}\n'


def battler(name, effects="{ damage = 30 }", more="", hp=100):
    return card(name, "battler", f'hp = {hp}\n[[card.move]]\nname = "Hit"\neffects = [{effects}]\n{more}')


def command(name, effects, more=""):
    return card(name, "command", f"effects = [{effects}]\n{more}")


PLAIN = "".join(map(battler, ("Alpha", "Beta", "Gamma", "Delta", "Omega", "Sigma"))) + command(
    BLANK, "{ draw = 1 }", 'if = "turn exactly 0"'
)


def rules_of(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "set.toml")
        path.write_text(text, "utf-8")
        return NeoCatics(path)


@cache
def rules_with(cards=""):
    """The sample set, six plain battlers of 100 HP that Hit for 30, a card that can never be played, and these."""
    return rules_of(SAMPLE.read_text("utf-8") + PLAIN + cards)


def start(mine=("Alpha", "Beta"), theirs=("Gamma", "Delta"), deck=None, cards="", chooser=None, **options):
    rules, main = rules_with(cards), Counter(deck or [BLANK] * 30)
    decks = [{"battlers": Counter(line), "main": main} for line in (mine, theirs)]
    options = {"battlers": len(mine), "deck_size": main.total()} | options
    return Table(rules, new_header(rules, decks, options=options, chooser=chooser))


class Scene:
    """Hands hold four Blanks besides the cards named, and a pool given as a number holds that many Blanks."""

    def __init__(
        self,
        *hand,
        mine=("Alpha", "Beta"),
        theirs=("Gamma", "Delta"),
        pool=4,
        their_hand=(),
        their_pool=0,
        attached=None,
        damage=None,
        turn=3,
        **setup,
    ):
        self.table = start(mine, theirs, **setup)
        self.game = game = self.table.game
        self.me, self.them = game.players
        self.luck = ["heads"]
        for seat, line in enumerate((mine, theirs)):
            for name in line:
                self.table.answer(seat, ("place", name))
        self.run()
        while game.turn < turn:
            self.end_turn()
        for player, names, charges in ((self.me, hand, pool), (self.them, their_hand, their_pool)):
            for name in names:
                game.create(game.faces[name], player.seat, player.hand)
            for name in [BLANK] * charges if isinstance(charges, int) else charges:
                game.create(game.faces[name], player.seat, player.pool)
        for host, names in (attached or {}).items():
            for name in [names] if isinstance(names, str) else names:
                owner = self[host].player
                battle.attach(game, game.create(game.faces[name], owner.seat, owner.hand), self[host])
        game.pending.clear()
        for name, amount in (damage or {}).items():
            self[name].damage = amount
        self.refresh()

    def refresh(self):
        """Offer the active player's actions again, after the table was changed by hand."""
        self.table.question.options.__init__(partial(actions.offered, self.game, self.game.players[self.game.active]))
        return self

    def put(self, pile, *names):
        for name in names:
            self.game.create(self.game.faces[name], pile.owner, pile)
        return self.refresh()

    def keep(self, pile, count):
        for piece in pile.cards[count:]:
            self.game.destroy(piece)
        return self.refresh()

    def inflict(self, name, status):
        battle.inflict(self.game, self[name], status)
        self.game.pending.clear()
        return self.refresh()

    def __getitem__(self, name):
        return next(each for player in self.game.players for each in player.battlers if each.piece.name == name)

    def run(self):
        """Settle chances from `luck`, and answer lone payments and lone passes to Elevate."""
        while question := self.table.question:
            if isinstance(question, Chance):
                if self.luck and self.luck[0] in question.outcomes:
                    value = self.luck.pop(0)
                else:
                    assert question.kind in ("draw", "look", "random"), f"nobody expected a {question.kind}"
                    value = BLANK if BLANK in question.outcomes else question.outcomes[0]
                self.table.apply(Luck(question.kind, question.seat, value))
                continue
            first, *others = question.options
            if others or not (
                first[0] == "spend" or (first in (("pass",), ("skip",)) and question.seat != self.game.active)
            ):
                return
            self.table.answer(question.seat, first)

    def do(self, *words, luck=()):
        question = self.table.question
        assert isinstance(question, Decision)
        found = [option for option in question.options if words in (option, _unnumbered(option))]
        assert len(found) == 1, f"{words} among {list(question.options)}"
        self.luck = list(luck)
        self.table.answer(question.seat, found[0])
        self.run()
        assert not self.luck, f"{self.luck} never came up"
        assert not self.table.question or list(self.game.audit()) == []
        return self

    def hit(self, user, target, luck=()):
        return self.do("move", user, "Hit", target, luck=luck)

    def fire(self, user, hyper, *target, luck=()):
        return self.do("store", hyper).do("move", user, hyper, *target, luck=luck)

    def end_turn(self, luck=()):
        """The active player passes, and the other lets the turn end."""
        turn = self.game.turn
        self.do("pass", luck=luck)
        return self.do("pass") if self.game.turn == turn and not self.result else self

    def next_turn(self):
        return self.end_turn().end_turn()

    def offers(self, *words):
        """What may follow these words among the options, without the cards' numbers."""
        options = map(_unnumbered, self.table.question.options)
        return {option[len(words) :] for option in options if option[: len(words)] == words}

    def hp(self, *names):
        figures = tuple(statics.hp(self.game, self[name]) for name in names)
        return figures if len(names) > 1 else figures[0]

    def on(self, name):
        return sorted(piece.name for piece in self[name].attached.values())

    @property
    def asked(self):
        return self.table.question.seat

    @property
    def result(self):
        return self.table.outcome and (self.table.outcome.winner, self.table.outcome.reason)


def names(pile):
    """The cards in a pile, Blanks apart."""
    return [piece.name for piece in pile if piece.name != BLANK]


def _unnumbered(option):
    return tuple(word.partition("#")[0] if isinstance(word, str) else word for word in option)
