"""The rulings that decide most judge calls, each played with real cards where one exists."""

import pytest

from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.rules.model.card import LEGEND, Legend
from engine.games.cyberpunk.rules.model.events import activated
from engine.games.cyberpunk.rules.model.traits import GO_SOLO
from tests.engine.games.cyberpunk.scene import FILLER, card, dice, extra, scene, side

LEGENDS = [each for each in CARDS.values() if each.type == LEGEND]


def in_overtime(table):
    return "Overtime" in table.table.view(None).counters


def test_overtime_begins_after_two_turns_that_start_with_both_fixer_areas_empty_whatever_the_turn_count():
    table = scene(side(), side(fixer=[20]))
    table.then("pass", "roll d20", "pass", "pass")
    assert not in_overtime(table)
    table.then("pass")
    assert (in_overtime(table), table.table.view(None).turn) == (True, 7)


def test_overtime_is_won_in_mid_effect_before_any_trigger_of_the_steal():
    mine = side(gigs=[(4, 1), (6, 2)], hand=["Octant"])
    table = scene(mine, side(field=[card("Maelstrom Goons", gear=["Gorilla"])], gigs=dice(9, 9, 9, 9, 9)))
    table.then("pass", "pass", "pass", "attack Maelstrom to gigs", "pass", "steal d4", "resolve Gorilla")
    assert table.outcome is None
    table.then("steal d6")
    assert (table.outcome, table.me.trash) == ((1, "overtime"), [])


def test_outside_overtime_seven_gigs_win_before_the_first_step_of_the_start_phase():
    table = scene(side(), side(gigs=dice(*[2] * 7), legends=["Hanako Arasaka: Daughter"], fillers=0, fixer=[4]))
    table.do("pass")
    assert table.outcome == (1, "gigs")


def test_card_text_beats_the_list_of_valid_targets():
    table = scene(side(field=["Valentino Guerrera"], gigs=dice(1)), side(field=["Corpo Security"]))
    table.fight("Valentino", "Corpo")
    assert table.rival.trash == ["Corpo Security"]


@pytest.mark.parametrize(("field", "attacks"), [([], True), (["MaxTac Suppression"], False)])
def test_cant_beats_can(field, attacks):
    table = scene(side(hand=["Riding Nomad"], eddies=5), side(field=field, gigs=dice(1)))
    table.play("Riding")
    assert table.offers("attack") == attacks


def test_as_much_of_an_effect_as_possible_is_resolved():
    table = scene(side(hand=["Memory Relapse"], eddies=4, gigs=dice(2)))
    table.play("Memory")
    assert table.me.hand == [FILLER]


def test_a_cost_may_be_declined_and_up_to_includes_zero():
    table = scene(side(field=[card("El Sombrer", gear=["Dying Night"])], eddies=2), side(gigs=dice(9)))
    table.attack("El", "gigs", "resolve El", "decline", "decline")
    assert (table.me.eddies, table.rival.gigs, table.seat) == (2, [9], 1)


def test_when_both_players_choose_the_turn_player_goes_first():
    table = scene(side(field=[extra("Scout")]), side(field=[extra("Mark")], hand=["Live with"], eddies=3))
    table.then("pass", "play Live with")
    assert table.seat == 1
    table.then("defeat Mark")
    assert table.seat == 0


@pytest.mark.parametrize("order", [("down", "up"), ("up", "down")])
def test_a_negative_value_reads_as_zero_and_the_order_of_changes_does_not_matter(order):
    def change(self, game):
        (unit,) = self.controller.field + self.rival.field
        game.give(self, unit, power={"down": -3, "up": 2}[self.name])

    programs = [type(name, (CARDS["Floor It"],), {"name": name, "resolve": change}) for name in order]
    table = scene(side(field=[extra("Scout", 2)], hand=programs, eddies=2))
    table.play(order[0])
    assert table.power("Scout") == {"down": 0, "up": 4}[order[0]]
    table.play(order[1])
    assert table.power("Scout") == 1


def test_a_negative_power_is_compared_as_zero():
    table = scene(side(hand=["Pyramid"], eddies=3, gigs=[(4, 1)]), side(field=[extra("Mark", 1)]))
    table.play("Pyramid", "weaken Mark", "bottom-deck Mark")
    assert table.rival.field == []


@pytest.mark.parametrize("name", ["Field Operator", "Pacifica", "Memory Relapse"])
def test_null_street_cred_is_not_even(name):
    table = scene(side(hand=[name], eddies=4), side(field=[extra("Mark")]))
    table.play(name, *["spend Mark"] * (name == "Memory Relapse"))
    assert (table.me.hand, table.options) == ([], [("pass",)])


def test_null_street_cred_is_smaller_than_any_number_and_not_smaller_than_null():
    for gigs, spent in [(dice(1), False), ([], True)]:
        table = scene(side(field=[card("Modded Muramasa", spent=True)]), side(gigs=gigs))
        assert table.table.view(0).seats[0].counters["Street Cred"] == "Null"
        table.do("pass")
        assert table.is_spent("Modded") == spent


def test_a_null_cost_cannot_be_paid_or_changed():
    table = scene(side(legends=["Saburo"], hand=["Nocturne"], eddies=20))
    table.play("Nocturne", "mode solo", "discount Saburo")
    assert table.options == [("pass",)]


def test_a_null_cost_reads_as_zero_when_it_is_referred_to():
    table = scene(side(hand=["Caliber"], eddies=5), side(field=["Saburo"]))
    table.play("Caliber")
    assert table.offers("defeat", "Saburo")


@pytest.mark.parametrize("legend", LEGENDS, ids=lambda legend: legend.name)
def test_only_the_legends_with_a_cost_reach_the_field_and_all_of_those_can_go_solo(legend):
    table = scene(side(legends=[legend], eddies=9))
    assert table.offers("play") == table.offers("go-solo") == (legend.cost is not None)


@pytest.mark.parametrize(("verb", "ready"), [("play", False), ("go-solo", True)])
def test_go_solo_brings_a_spent_legend_in_ready_and_lifts_the_attack_half_of_lag(verb, ready):
    table = scene(side(legends=[card("V: Corporate", spent=True)], eddies=5), side(gigs=dice(1)))
    table.do(verb, "V")
    assert (table.is_spent("V"), table.offers("attack"), "Lag" in table.shown("V").marks) == (not ready, ready, True)


def test_go_solo_leaves_the_spend_half_of_lag():
    text = activated()(lambda self, game: game.draw(self.controller))
    soloist = type("Soloist", (Legend,), {"name": "Soloist", "cost": 1, "power": 1, "keywords": GO_SOLO, "text": text})
    table = scene(side(legends=[card(soloist, gear=["Overwatch"])], eddies=3), side(gigs=dice(1)))
    assert table.targets("activate") == ["Overwatch: Panam's Gift", "Soloist"]
    table.do("go-solo", "Soloist")
    table.then()
    assert (table.offers("attack"), table.offers("activate")) == (True, False)


def test_lag_bars_both_a_units_attack_and_its_spend_effect_until_the_turn_ends():
    table = scene(side(hand=["Kerry Eurodyne: The"], eddies=4), side(gigs=dice(1)))
    table.play("Kerry")
    assert table.options == [("pass",)]
    table.then("pass", "pass")
    assert (table.offers("attack"), table.offers("activate")) == (True, True)


def test_a_legend_that_leaves_the_field_for_any_other_area_is_removed():
    table = scene(side(hand=["Les É"], eddies=5), side(field=[card("V: Corporate", gear=["Mantis"])]))
    table.play("Les É", "bottom-deck V")
    assert (table.rival.removed, table.under_deck(1), table.rival.deck) == (
        ["V: Corporate Exile"],
        ["Mantis Blades"],
        21,
    )


@pytest.mark.parametrize(
    ("area", "name", "pays"),
    [("face_down", "Rebecca", True), ("legends", "Rebecca", False), ("legends", "Saburo", True)],
)
def test_a_face_up_legend_pays_only_with_a_sell_tag_and_a_face_down_one_always(area, name, pays):
    assert scene(side(hand=["Floor It"], **{area: [name]})).offers("play") == pays


@pytest.mark.parametrize(
    ("options", "sold"), [({}, ["MT0D12 Flathead"]), ({"sell_any_card": True}, ["MT0D12 Flathead", "Octant"])]
)
def test_only_a_card_with_a_sell_tag_is_sold_unless_the_event_says_any(options, sold):
    assert scene(side(hand=["MT0D12", "Octant"]), options=options).targets("sell") == sold


@pytest.mark.parametrize(("options", "may_sell"), [({}, True), ({"effect_uses_sale": True}, False)])
def test_a_sale_by_effect_uses_up_the_turns_sale_only_if_the_event_says_so(options, may_sell):
    table = scene(side(hand=["Bootleg", "Floor It"], eddies=5), options=options)
    table.play("Bootleg")
    assert table.offers("sell") == may_sell
    table.then("pass", "pass")
    assert table.offers("sell")


@pytest.mark.parametrize("options", [{}, {"effect_uses_sale": True}])
def test_an_effect_sells_even_after_the_turns_sale(options):
    table = scene(side(hand=["Bootleg", "Floor It"], eddies=4), options=options)
    table.then("sell Floor It", "play Bootleg")
    assert (table.me.eddies, table.me.deck) == (1, 19)


def test_on_equal_power_both_lose_and_neither_wins():
    table = scene(side(field=[extra("Scout", 1, gear=["Satori"])]), side(field=[extra("Mark", 3, spent=True)]))
    table.fight("Scout", "Mark")
    assert (table.me.field, table.rival.field, table.me.hand) == ([], [], [])


def test_zero_power_defeats_nothing_in_a_fight():
    table = scene(side(field=["Secondhand"]), side(field=[card("Sketchy", spent=True)]))
    table.fight("Secondhand", "Sketchy")
    assert table.me.trash == table.rival.trash == []


def test_a_loser_that_is_not_defeated_has_still_lost():
    table = scene(side(field=["Maelstrom Zealots"]), side(field=[card("Secondhand", spent=True)]))
    table.fight("Maelstrom", "Secondhand")
    assert (table.me.trash, table.rival.trash) == ([], ["Secondhand Bombus"])


@pytest.mark.parametrize(("power", "stolen"), [(0, 0), (1, 1), (9, 1), (10, 2), (19, 2), (20, 3), (29, 3), (30, 4)])
def test_zero_power_steals_nothing_and_each_ten_steals_one_more(power, stolen):
    table = scene(side(field=[extra("Thief", power)]), side(gigs=dice(1, 1, 1, 1, 1)))
    table.raid("Thief")
    while table.offers("steal"):
        table.do(*table.options[0])
    assert len(table.me.gigs) == stolen


def test_sashas_trigger_resolves_before_the_reactions_and_the_steal_reads_her_power_afterwards():
    table = scene(side(field=["Sasha"], deck=["Floor It"]), side(gigs=[(4, 3)]))
    table.attack("Sasha", "gigs")
    assert (table.seat, table.power("Sasha")) == (1, 1)
    table.then("pass", "steal d4")
    assert table.me.gigs == [3]


def test_a_trigger_waits_for_the_effect_that_is_resolving_and_no_action_is_allowed_meanwhile():
    table = scene(
        side(hand=["(Don't", "Floor It"], eddies=8), side(field=[extra("Mark", gear=["NetWatch", "Tetratronic"])])
    )
    table.play("(Don't")
    assert (table.options, table.rival.hand) == ([("defeat", "Mark#1")], [])
    table.then("defeat Mark")
    assert (table.seat, {option[0] for option in table.options}) == (1, {"resolve"})


def test_a_pending_effect_resolves_although_its_source_has_gone():
    table = scene(side(hand=["(Don't"], eddies=7), side(field=[extra("Mark", gear=["NetWatch"])]))
    table.play("(Don't", "defeat Mark")
    assert (table.rival.field, table.rival.hand) == ([], [FILLER])


@pytest.mark.parametrize(("first", "power"), [("Arasaka Emergency", 11), ("Goro", 6)])
def test_a_pending_effects_condition_is_tested_as_it_resolves(first, power):
    table = scene(
        side(field=[card("Goro Takemura: Losing", gear=["Arasaka Emergency"])], face_down=["V: Corporate"]),
        side(gigs=dice(1)),
    )
    table.attack("Goro", "gigs", f"resolve {first}", "look legend 1", "call legend 1")
    assert table.power("Goro") == power


def test_an_activated_effect_resolves_before_the_triggers_of_its_cost():
    table = scene(side(legends=[card("Judy Álvarez: Brain", gear=["NetWatch"])], deck=["Octant", "Minotaur"]))
    table.activate("Judy")
    assert (table.me.trash, table.me.hand) == (["Octant"], ["Minotaur"])


def test_the_turn_player_clears_pending_effects_in_any_order_and_then_the_rival():
    mine = side(field=[card("Caliber", gear=["The Relic"])], trash=["Japantown"], hand=["Octant"])
    table = scene(mine, side(field=[card("Screw", spent=True, gear=["Kiroshi"])], hand=["Minotaur"]))
    table.fight("Caliber", "Screw")
    assert (table.seat, len(table.matching(["resolve"]))) == (0, 2)
    table.then("resolve The Relic", "play Japantown", "resolve Japantown", "boost Japantown", "discard Minotaur")
    assert (table.seat, table.options) == (1, [("take", "Minotaur")])


def test_only_the_defender_reacts_and_only_in_the_react_step():
    table = scene(
        side(field=[extra("Thief")], hand=["Floor It"] * 2, eddies=2), side(hand=["Floor It"], eddies=1, gigs=dice(1))
    )
    table.play("Floor It")
    assert table.seat == 0
    table.attack("Thief", "gigs", "play Floor It", "weaken Thief")
    assert (table.seat, table.options) == (1, [("pass",)])


def test_the_affected_player_chooses_between_compulsory_replacements():
    table = scene(side(field=[extra("Brute", 9)]), side(field=[extra("Mark", spent=True, gear=["Deadman"] * 2)]))
    table.fight("Brute", "Mark")
    assert (table.seat, table.options) == (1, [("use", "Deadman Transmitter#1"), ("use", "Deadman Transmitter#2")])
