"""Triggered, activated, persistent and replacement effects, tried with made-up cards."""

import pytest

from engine.games.cyberpunk.rules.model.card import PROGRAM, Gear, Legend, Program, Unit
from engine.games.cyberpunk.rules.model.effects import YOUR_NEXT_TURN
from engine.games.cyberpunk.rules.model.events import (
    DEFEATED,
    LOSES,
    STEALS,
    STEALS_ANY,
    WINS,
    WOULD_BE_DEFEATED,
    WOULD_KEEP_ROLL,
    WOULD_STEAL,
    activated,
    instead,
    when,
    yours,
)
from engine.games.cyberpunk.rules.model.traits import ADRENALINE, BLOCKER, CANT_READY, QUICK
from engine.games.cyberpunk.vocabulary import UNITS
from tests.engine.games.cyberpunk.scene import FILLER, card, extra, scene, side


def made_up(name, kind=Unit, **text):
    return type(name, (kind,), {"name": name, "cost": 1, "power": 1, **text})


def reacting(effect, **mine):
    """Scout attacks Mark, and the defender answers with a Quick Program that has this effect."""
    trick = made_up("Trick", Program, keywords=QUICK, resolve=effect)
    theirs = side(field=[extra("Mark", 2, spent=True)], hand=[trick], eddies=1)
    table = scene(side(field=[extra("Scout", 3, **mine)]), theirs)
    table.do("attack", "Scout", "Mark")
    table.do("play", "Trick")
    return table


def casting(effect, theirs=None, **mine):
    trick = made_up("Trick", Program, resolve=effect)
    table = scene(side(**{"eddies": 1, **mine, "hand": [trick, *mine.get("hand", [])]}), theirs)
    table.do("play", "Trick")
    return table


def draws_on(moment):
    return when(moment)(lambda self, game, event: game.draw(self.controller))


def test_attack_and_spent_effects_go_pending_together_in_the_players_order_before_any_reaction():
    table = scene(side(field=[card("Dexter DeShawn: One", gear=["Tetratronic"])]), side(gigs=[(4, 1)]))
    table.do("attack", "Dexter", "gigs")
    assert table.options == [
        ("resolve", "Dexter DeShawn: One Last Chance#1", "attack"),
        ("resolve", "Tetratronic Rippler#1", "spent"),
    ]
    table.do("resolve", "Tetratronic")
    table.do("trash", FILLER)
    table.do("adjust", "d4", 2)
    assert (table.seat, table.options) == (1, [("pass",)])


def test_a_legend_spent_to_pay_triggers_after_the_card_paid_for():
    table = scene(side(hand=["Floor It"], legends=[card("Saburo", gear=["Tetratronic"])], deck=["Minotaur"]))
    table.do("play", "Floor It")
    assert (table.me.hand, table.me.trash) == (["Minotaur"], ["Floor It"])
    assert table.offers("trash", FILLER)


def test_the_turn_players_pending_effects_come_first_and_outlive_their_source():
    martyr = made_up("Martyr", last=when(DEFEATED)(lambda self, game, event: game.adjust(self.controller, up=1)))
    table = scene(side(field=[martyr]), side(field=[card(martyr, spent=True)], gigs=[(6, 1)]))
    table.fight("Martyr", "Martyr")
    assert (table.seat, table.me.trash, table.rival.trash) == (0, ["Martyr"], ["Martyr"])
    table.do("adjust", "d6", 2)
    assert (table.seat, table.options) == (1, [("adjust", "d6#1", 3), ("decline",)])


def test_a_defeated_effect_on_gear_sees_its_host_as_it_last_stood():
    text = when(DEFEATED)(lambda self, game, event: game.draw(self.controller, game.power(self.bearer)))
    mine = side(field=[extra("Scout", 2, gear=[made_up("Will", Gear, last=text)])])
    table = scene(mine, side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Scout", "Wall")
    assert len(table.me.hand) == 3


def test_two_units_without_power_both_lose_and_neither_is_defeated():
    loser = made_up("Loser", power=0, text=draws_on(LOSES))
    table = scene(side(field=[loser]), side(field=[card(loser, spent=True)]))
    table.fight("Loser", "Loser")
    assert table.me.hand == table.rival.hand == [FILLER]
    assert table.me.trash == table.rival.trash == []


@pytest.mark.parametrize(("power", "fallen"), [(1, ["Wall"]), (0, [])])
def test_text_that_declares_a_winner_beats_power_but_no_power_still_defeats_nothing(power, fallen):
    hero = made_up("Hero", power=power, text=draws_on(WINS), declares_winner=lambda self, game, unit, _: unit is self)
    table = scene(side(field=[hero]), side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Hero", "Wall")
    assert (table.me.field, table.me.hand, table.rival.trash) == (["Hero"], [FILLER], fallen)


def test_a_bonus_while_fighting_counts_only_in_the_fight():
    brawler = made_up("Brawler", power_bonus=lambda self, game, unit: 5 * bool(unit is self and game.opponent_of(self)))
    table = scene(side(field=[brawler]), side(field=[extra("Mark", 5, spent=True)]))
    table.do("attack", "Brawler", "Mark")
    assert table.power("Brawler") == 1
    table.do("pass")
    assert (table.rival.trash, table.power("Brawler")) == (["Mark"], 1)


@pytest.mark.parametrize(("moment", "drawn"), [(STEALS, 2), (STEALS_ANY, 1)])
def test_each_die_is_a_steal_but_one_or_more_fires_once(moment, drawn):
    table = scene(side(field=[made_up("Thief", power=10, text=draws_on(moment))]), side(gigs=[(4, 1), (6, 1)]))
    table.raid("Thief")
    table.do("steal", "d4")
    table.do("steal", "d6")
    if drawn == 2:
        table.do("resolve", "Thief", "steal", "d6")
    assert len(table.me.hand) == drawn


def test_a_steal_reduced_to_nothing_fires_nothing():
    jammer = made_up("Jammer", steal_bonus=lambda self, game, unit: -1)
    table = scene(side(field=[made_up("Thief", text=draws_on(STEALS_ANY))]), side(field=[jammer], gigs=[(4, 1)]))
    table.raid("Thief")
    assert (table.options, table.me.hand, table.me.gigs) == ([("pass",)], [], [])


def test_a_prevented_steal_is_not_replaced_by_another_pick():
    text = instead(WOULD_STEAL, lambda self, event: event.player is self.rival, optional=True)
    guard = made_up("Guard", text=text(lambda self, game, event: game.discard(self.controller)))
    table = scene(side(field=[extra("Thief")]), side(field=[guard], hand=[FILLER], gigs=[(4, 1), (6, 1)]))
    table.raid("Thief")
    table.do("steal", "d4")
    table.do("use", "Guard")
    table.do("discard", FILLER)
    assert (table.seat, table.options, table.me.gigs) == (0, [("pass",)], [])


@pytest.mark.parametrize(
    "effect",
    [
        lambda self, game: game.defeat(game.attack.attacker),
        lambda self, game: game.return_to_hand(game.attack.target),
        lambda self, game: game.ready(game.attack.target),
    ],
)
def test_an_attack_ends_without_a_fight_when_a_unit_leaves_or_the_target_is_no_longer_valid(effect):
    table = reacting(effect)
    assert (table.seat, table.rival.trash, table.story[-1]) == (0, ["Trick"], "The attack ends early.")


def test_gear_follows_its_host_to_the_hand_and_to_the_bottom_of_the_deck():
    table = reacting(lambda self, game: game.return_to_hand(game.attack.attacker), gear=["Mantis Blades"])
    assert (table.me.hand, table.me.gear) == (["Mantis Blades", "Scout"], [])
    table = reacting(lambda self, game: game.bottom_deck(game.attack.attacker), gear=["Mantis Blades"])
    assert table.table.game.game.players[0].deck.cards[0].bag.names == ["Mantis Blades", "Scout"]


def test_a_card_that_comes_back_has_lost_its_modifiers():
    def effect(self, game):
        (unit,) = UNITS.find(self)
        game.give(self, unit, power=5)
        game.return_to_hand(unit)

    table = casting(effect, field=[extra("Scout", spent=True)], eddies=2)
    table.do("play", "Scout")
    assert (table.power("Scout#2"), table.is_spent("Scout#2")) == (1, False)


def test_a_ready_unit_can_be_attacked_by_permission_but_cannot_block_for_itself():
    hunter = made_up("Hunter", exposes=lambda self, game, attacker, target: attacker is self)
    table = scene(side(field=[hunter]), side(field=[extra("Guard", 0, keywords=BLOCKER)]))
    table.do("attack", "Hunter", "Guard")
    assert table.options == [("pass",)]
    table.do("pass")
    assert table.rival.trash == ["Guard"]


def fall_instead(self, game, event):
    yield from game.defeat(self)
    return True


class Vest(Gear):
    name, cost, power = "Vest", 1, 0

    @instead(WOULD_BE_DEFEATED)
    def tear(self, game, event):
        return fall_instead(self, game, event)


class Bodyguard(Legend):
    name = "Bodyguard"

    @instead(WOULD_BE_DEFEATED, yours, optional=True)
    def step_in(self, game, event):
        return fall_instead(self, game, event)


def test_one_of_two_compulsory_replacements_applies_and_a_prevented_defeat_fires_nothing():
    martyr = made_up("Martyr", text=draws_on(DEFEATED))
    table = scene(side(field=[card(martyr, gear=[Vest, Vest])]), side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Martyr", "Wall")
    table.do("use", "Vest#2")
    assert (table.me.field, table.me.gear, table.me.trash, table.me.hand) == (["Martyr"], ["Vest"], ["Vest"], [])


def test_a_compulsory_replacement_comes_before_an_optional_one():
    mine = side(field=[extra("Scout", gear=[Vest])], legends=[Bodyguard])
    table = scene(mine, side(field=[extra("Wall", 9, spent=True)]))
    table.fight("Scout", "Wall")
    assert table.table.view(0).prompt.endswith("Choose an effect to use on Vest#1")
    table.do("decline")
    assert (table.me.field, table.me.trash) == (["Scout"], ["Vest"])


def test_a_legend_can_save_one_unit_from_a_defeat_of_all():
    table = casting(
        lambda self, game: game.defeat(*UNITS.find(self)),
        field=[extra("A"), extra("B")],
        legends=[card(Bodyguard, spent=True)],
    )
    table.do("decline")
    table.do("use", "Bodyguard")
    assert (table.me.field, table.me.removed) == (["B"], ["Bodyguard"])


def test_a_roll_can_be_replaced():
    text = instead(WOULD_KEEP_ROLL, yours, optional=True)(lambda self, game, event: game.roll(event.gig))
    table = scene(side(), side(field=[made_up("Lucky", text=text)], fixer=[6]), rolls=[1, 5])
    table.do("pass")
    table.do("roll", "d6")
    table.do("use", "Lucky")
    assert table.rival.gigs == [5]


def fixer(kind, **terms):
    text = activated(**terms)(lambda self, game: game.draw(self.controller))
    return made_up("Fixer", kind, text=text, cost=None if kind is Legend else 1, keywords=ADRENALINE)


def test_lag_bars_a_spend_effect_even_with_adrenaline():
    table = scene(side(hand=[fixer(Unit)], eddies=1))
    table.do("play", "Fixer")
    assert table.options == [("pass",)]


def test_a_legend_uses_its_spend_effect_the_turn_it_is_called_but_cannot_also_pay_for_it():
    assert not scene(side(legends=[fixer(Legend, eddies=1)])).offers("activate")
    table = scene(side(face_down=[fixer(Legend, eddies=1)], eddies=2))
    table.do("call", "legend 1")
    table.do("pay", 1)
    table.do("activate", "Fixer", 1)
    assert (table.me.hand, table.me.eddies, table.is_spent("Fixer")) == ([FILLER], 0, True)


def test_a_gears_spend_effect_spends_its_host_and_a_discount_can_make_it_free():
    table = scene(side(field=[extra("Scout", gear=[fixer(Gear, eddies=2, discount=lambda player: 3)])]))
    table.do("activate", "Fixer")
    assert (table.me.hand, table.is_spent("Scout")) == ([FILLER], True)


@pytest.mark.parametrize("quick", [True, False])
def test_only_a_quick_effect_is_a_reaction(quick):
    table = scene(side(field=[extra("Scout")]), side(legends=[fixer(Legend, quick=quick)], gigs=[(4, 1)]))
    table.do("attack", "Scout", "gigs")
    assert table.offers("activate") == quick


@pytest.mark.parametrize(("off", "left"), [(1, 2), (9, 4)])
def test_discounts_add_up_and_stop_at_one(off, left):
    dealer = made_up("Dealer", discount=lambda self, game, card: off)
    table = scene(side(field=[dealer], hand=[made_up("Bargain", cost=5, own_discount=lambda self, game: 1)], eddies=5))
    table.do("play", "Bargain")
    assert table.me.eddies == left


def test_a_surcharge_on_go_solo_spares_an_ordinary_play_and_a_waived_call_needs_no_funds():
    toll = made_up("Toll", solo_surcharge=lambda self, game, legend: 2)
    table = scene(side(legends=["V: Corporate Exile"], eddies=5), side(field=[toll]))
    assert (table.offers("play", "V"), table.offers("go-solo")) == (True, False)
    table = scene(side(field=[made_up("Friend", waives_call=lambda self, game, player: True)], face_down=["Saburo"]))
    table.do("call", "legend 1")
    table.do("pay", 0)
    assert not table.is_spent("Saburo")


def test_an_effect_plays_a_program_for_free_from_hand_or_trash_and_then_buries_it():
    def effect(self, game):
        programs = [card for card in self.controller.hand + self.controller.trash if card.is_a(PROGRAM)]
        return game.choose_and_play(self.controller, programs, secret=True, then_bottom=True)

    table = casting(effect, hand=["Floor It"], trash=["Floor It"])
    assert table.options == [("play", "Floor It", "hand"), ("play", "Floor It", "trash")]
    table.do("play", "Floor It", "trash")
    assert (table.me.hand, table.me.trash) == ([FILLER, "Floor It"], ["Trick"])


def test_a_sale_by_effect_is_unseen_and_leaves_the_turns_sale():
    table = casting(lambda self, game: game.sell_top(self.controller), hand=["Floor It"])
    assert (table.me.eddies, table.offers("sell"), table.sees(0, FILLER)) == (1, True, False)


def test_a_revealed_top_card_is_seen_by_both_and_stays_on_top():
    def effect(self, game):
        yield from game.reveal_top(self.controller)
        yield from game.draw(self.controller)

    table = casting(effect, deck=["Minotaur"])
    assert (table.me.hand, table.sees(1, "Minotaur")) == (["Minotaur"], True)


def test_trashing_more_cards_than_the_deck_holds_is_no_loss():
    table = casting(lambda self, game: game.mill(self.controller, 3), fillers=2)
    assert (table.me.trash, table.outcome) == ([FILLER, FILLER, "Trick"], None)


def test_a_gig_cannot_be_set_to_a_face_that_it_lacks():
    def effect(self, game):
        small, large = game.all_gigs()
        return game.copy_value(self.controller, [(small, large), (large, small)])

    table = casting(effect, gigs=[(4, 2), (12, 9)])
    assert table.options == [("set", "d12#1", 2)]
    table.do("set", "d12")
    assert table.me.gigs == [2, 2]


def test_a_die_belongs_to_one_value_pair_at_most():
    def effect(self, game):
        return game.draw(self.controller, self.controller.value_pairs())

    assert len(casting(effect, gigs=[(4, 1), (6, 1), (8, 1), (10, 2), (12, 2)]).me.hand) == 2


def test_moved_gear_leaves_its_old_host():
    table = casting(
        lambda self, game: game.attach(self.controller.gear()[0], self.controller.field[1]),
        field=[extra("A", gear=["Mantis Blades"]), extra("B")],
    )
    assert (table.power("A"), table.power("B")) == (1, 3)


def test_a_unit_kept_from_readying_misses_one_start_phase():
    def effect(self, game):
        game.give(self, (yield from self.choose("weaken", UNITS)), traits=CANT_READY, until=YOUR_NEXT_TURN)

    table = casting(effect, side(field=[extra("Mark", spent=True)]))
    table.do("weaken", "Mark")
    table.do("pass")
    assert table.is_spent("Mark")
    table.do("pass")
    table.do("pass")
    assert not table.is_spent("Mark")


def test_a_mode_is_chosen_and_an_optional_payment_is_offered_only_if_it_can_be_made():
    def effect(self, game):
        if (yield from self.controller.choose_mode("draw", "rest")) == "draw":
            while (yield from game.may_pay(self.controller, 2)):
                yield from game.draw(self.controller)

    table = casting(effect, eddies=4)
    table.do("mode", "draw")
    table.do("pay-extra", 2)
    assert (table.options, table.me.hand, table.me.eddies) == ([("pass",)], [FILLER], 1)
