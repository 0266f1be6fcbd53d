from dataclasses import make_dataclass
from importlib import import_module
from random import Random

import pytest

import engine
from engine.core.play import choices
from engine.core.play.effects import Source, Text
from engine.core.play.setup import Trial
from tests.engine import soak
from tests.engine.conformance import Breach, check_game
from tests.engine.guards import Reason, guard_faults
from tests.engine.rulesets import every_game, every_trial
from tests.engine.skirmish import Skirmish, SkirmishRules


@every_trial
def test_seeded_games_conform(rules, trial):
    # A game of many seats is longer, and has more viewers to keep secrets from.
    seats = trial.seats or rules.seatings(rules.resolve_options(trial.options))[0].seats
    games, watched = (10, 2) if seats == 2 else (4, 1)
    tables = [check_game(rules, trial, seed, secrecy=seed < watched) for seed in range(games)]
    assert len({table.log() for table in tables}) > 0.6 * games


@every_game
def test_built_in_decks_are_legal_and_read_back_as_written(rules):
    assert rules.builtin_decks(rules.formats[0])
    for format in rules.formats:
        for deck in rules.builtin_decks(format).values():
            checked = rules.check_deck(deck, format)
            assert checked.problems == []
            assert rules.read_deck(rules.write_deck(deck), format) == checked
            assert rules.check_swap(deck, deck, format) == []
            assert rules.archetype(deck)


@every_game
def test_every_card_is_read_by_its_name_however_it_is_counted(rules):
    for face in rules.cards():
        for form in ("2 {}", "2x {} (SET) 12", "{} x2", "2x 012 {}"):
            # A game may complete a list with a section that it leaves out.
            assert rules.read_listing(form.format(face.name)).cards[rules.section_for(face)] == {face.name: 2}


@every_game
def test_every_scripted_card_has_a_summary_and_every_default_is_valid(rules):
    assert [face.name for face in rules.cards() if face.scripted and not face.summary] == []
    assert rules.resolve_options(rules.resolve_options({})) == {each.key: each.default for each in rules.settings}


# NeoCatics has no scripts: its cards are data, in which every condition is printed.
@pytest.mark.parametrize("game", [key for key in engine.game_keys() if key != "neocatics"])
def test_every_guard_is_printed_or_has_a_reason(game, shared):
    accounts = import_module(f"tests.engine.games.{game}.guards")
    assert list(guard_faults(accounts.SCRIPTS, accounts.printed_texts(shared), accounts.SHARED, accounts.OWN)) == []


@pytest.mark.parametrize(
    ("own", "fault"),
    [
        ({}, "Trap has 1 guards of its own, and 0 accounted for"),
        ({"Trap": ["if it is advanced"]}, "Trap does not print 'if it is advanced'"),
        ({"Trap": ["when accessed"]}, None),
        ({"Trap": [Reason("The rules say so.")]}, None),
    ],
)
def test_the_suite_catches_a_guard_that_nothing_accounts_for(own, fault):
    def advanced(card):
        return card.counters

    advanced.__module__ = "game.cards.assets"
    ability = make_dataclass("Ability", ["condition"], bases=(Text,), frozen=True)("access", advanced)
    trap = type("Trap", (Source,), {"name": "Trap", "spring": ability})
    assert next(guard_faults([trap], {"Trap": "When accessed, do 1 damage."}, {}, own), None) == fault


class CursesACopy(Skirmish):
    """The card drawn last costs a point to play, and goes by the same words as its copies."""

    def note_played(self, seat, card):
        super().note_played(seat, card)
        self.points[seat] -= card is self.newest

    def draw_cards(self, seat, count):
        for _ in range(min(count, len(self.deck[seat]))):
            self.newest = yield from self.draw(seat, self.deck[seat], self.hand[seat])


class CursesACopyInItsMenu(CursesACopy):
    def moves(self, seat):
        hand = sorted((card for card in self.hand[seat] if card.name != "Veto"), key=lambda card: card is self.newest)
        return super().moves(seat) | choices.name_options(hand, lambda card: ("play", card.name))


class NamesItsTraps(Skirmish):
    def set_trap(self, seat, card):
        super().set_trap(seat, card)
        self.say(seat, "hides {}", card.name)


class MarksItsTraps(Skirmish):
    def describe(self, card, view):
        if card.name and card.face.type == "trap":
            view.counters["worth"] = card.face.worth


class AsksOnlyWhoCanAnswer(Skirmish):
    def is_asked(self, vetoes):
        return bool(vetoes)


class CountsVetoes(Skirmish):
    def counters(self, seat):
        return {} if seat is None else {"answers": sum(card.name == "Veto" for card in self.hand[seat])}


class OffersARivalsHand(Skirmish):
    def moves(self, seat):
        hand = self.hand[self.rivals(seat)[0]]
        return super().moves(seat) | {("taunt", card.name): None for card in hand}


class HintsInItsOptions(Skirmish):
    def moves(self, seat):
        hand = self.hand[self.rivals(seat)[0]]
        return super().moves(seat) | {("wait", sum(len(card.name) for card in hand)): None}


class ShowsTheVault(Skirmish):
    def begin_turn(self, seat):
        super().begin_turn(seat)
        for card in self.vault[seat]:
            card.known = -1


class CopiesATrap(Skirmish):
    def set_trap(self, seat, card):
        super().set_trap(seat, card)
        self.trash[seat].cards.append(card)


class DropsATrap(Skirmish):
    def set_trap(self, seat, card):
        self.hand[seat].cards.remove(card)


class DestroysATrap(Skirmish):
    def set_trap(self, seat, card):
        self.destroy(card)


class RenamesATrap(Skirmish):
    def set_trap(self, seat, card):
        super().set_trap(seat, card)
        card.name = "Pit"


class RollsInPrivate(Skirmish):
    rng = Random(1)

    def roll(self, seat, sides):
        yield from ()
        return self.rng.randint(1, sides)


class OffersNothing(Skirmish):
    def moves(self, seat):
        return {}


class NeverEnds(Skirmish):
    def play(self):
        while True:
            yield from self.flip(0)


class ForgetsOpeningHands(Skirmish):
    def note_opening(self, seat, hand):
        pass


@pytest.mark.parametrize(
    ("game", "breach"),
    [
        (NamesItsTraps, "secrecy: .* reads of"),
        (MarksItsTraps, "secrecy: .* can tell"),
        (AsksOnlyWhoCanAnswer, "secrecy: .* can tell .*Veto"),
        (CountsVetoes, "secrecy: .* can tell .* answers"),
        (OffersARivalsHand, "secrecy: .* reads of"),
        (HintsInItsOptions, "secrecy: .* can tell .* options"),
        (ShowsTheVault, "secrecy: "),
        (CopiesATrap, "one place: .* is in 2 piles"),
        (DropsATrap, "one place: .* is in 0 piles"),
        (DestroysATrap, "one place: a starting piece has left"),
        (RenamesATrap, "one place: the decks lost"),
        (CursesACopy, "same words: "),
        (CursesACopyInItsMenu, "same words: "),
        (RollsInPrivate, "replay: |same words: "),
        (OffersNothing, "question: seat 0 is offered"),
        (NeverEnds, "question: the game has stalled"),
        (ForgetsOpeningHands, "facts: "),
    ],
)
def test_the_suite_catches_a_faulty_game(game, breach, monkeypatch):
    monkeypatch.setattr("tests.engine.conformance.STALL", 1_000)
    rules = SkirmishRules()
    rules.game_class = game
    with pytest.raises(Breach, match=breach):
        [check_game(rules, Trial(), seed, secrecy=breach.startswith("secrecy")) for seed in range(30)]


def test_a_soak_reports_cards_never_played(fifth_game, capsys):
    assert soak.main(["skirmish", "--games", "1"]) == 1
    assert "Never played: " in capsys.readouterr().out
    assert soak.main(["skirmish", "--games", "24", "--secrecy-every", "100"]) == 0
    assert "Every scripted card was played." in capsys.readouterr().out
