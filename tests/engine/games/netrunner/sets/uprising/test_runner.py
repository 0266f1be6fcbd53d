"""Uprising: the Runner's cards."""

import re

from engine.games.netrunner.cards import CARDS
from tests.engine.games.netrunner.guards import printed_texts
from tests.engine.games.netrunner.scene import about, cards, meet, runner_turn, up

HOSHIKO = "Hoshiko Shiro: Untold Protagonist"


@about(HOSHIKO)
def test_hoshiko_flips_after_an_access_and_back_after_a_turn_with_none():
    table = runner_turn(runner=HOSHIKO, grip=[]).run("R&D").next_turn()
    assert (table.runner.credits, table.runner.link()) == (12, 1)
    assert (table.next_turn().runner.credits, len(table.grip)) == (11, 1)
    assert (table.next_turn().runner.credits, table.runner.link(), table.runner.identity.flipped) == (11, 0, False)


def test_hoshiko_does_not_flip_for_an_empty_server():
    assert not runner_turn(runner=HOSHIKO).run("Archives").next_turn().runner.identity.flipped


@about("Moshing")
def test_moshing_needs_three_other_cards():
    assert not runner_turn(grip=["Moshing", *cards(2)]).offers("play", "Moshing")
    table = (
        runner_turn(grip=["Moshing", "Gauss", "Utae", "Euler"])
        .play("Moshing")
        .do("discard")
        .do("discard")
        .do("discard")
    )
    assert (table.runner.credits, table.grip, len(table.heap)) == (13, cards(3), 4)


@about("Devil Charm")
def test_devil_charm_weakens_ice_for_the_run():
    table = meet("Colossus", rig=["Devil Charm"]).do("use", "Devil Charm")
    assert (table.strength("Colossus"), table.finish().strength("Colossus"), table.rig, table.heap) == (-2, 4, [], [])


def test_devil_charm_can_go_before_chisel():
    table = meet("Colossus", rig=["Devil Charm", up("Chisel", on="Colossus")])
    assert table.do("resolve", "Devil Charm").do("use", "Devil Charm").finish().archives == ["Colossus"]


@about("Gachapon")
def test_gachapon_installs_one_keeps_three_and_loses_the_rest():
    table = runner_turn(rig=["Gachapon"], stack=["Stargate", "DreamNet", "The Artist", "Swift", "Rejig", "Moshing"]).do(
        "use"
    )
    assert table.choices("install") == ["DreamNet", "Stargate"]
    table.do("install", "Stargate").do("shuffle", "Swift").do("shuffle", "Rejig").do("shuffle", "Moshing").finish()
    assert (table.runner.credits, len(table.runner.deck), len(table.runner.removed)) == (8, 13, 2)


@about("Gachapon")
def test_cards_set_aside_together_show_nothing_of_their_order_in_the_stack():
    stack = ["Stargate", "DreamNet", "The Artist", "Swift", "Rejig", "Moshing"]
    table = runner_turn(rig=["Gachapon"], stack=stack).do("use")
    assert [card.name for card in table.runner.aside.cards] == sorted(stack)


@about("Keiko")
def test_keiko_pays_for_its_own_install_unless_a_companion_paid_first():
    table = runner_turn(grip=["Keiko", "Fencer Fueno"]).do("install", "Keiko").do("install", "Fencer Fueno")
    assert (table.runner.credits, table.runner.memory_limit()) == (8, 6)
    assert (
        runner_turn(grip=["Keiko"], rig=[up("Paladin Poemu", credits=1)]).do("install").do("spend", 1).runner.credits
        == 8
    )
    table = runner_turn(rig=["Keiko", up("Mystic Maemi", credits=1)], grip=["Sure Gamble"])
    assert table.play("Sure Gamble").do("spend", 1).runner.credits == 16


@about("Odore")
def test_odore_breaks_everything_for_two_or_for_nothing_with_three_virtual_resources():
    table = meet("Rototurret", rig=["Odore"])
    assert not table.offers("break", "Odore", 1, "for free")
    assert table.do("break", "Odore", 1, 2).finish().runner.credits == 8
    table = meet("Rototurret", rig=["Odore", "Mystic Maemi", "Paladin Poemu", "Trickster Taka"])
    table.do("break", "Odore", 1, "for free").do("break", "Odore", 2, "for free").finish()
    assert (table.got_in, table.runner.credits) == (True, 10)


@about("Mystic Maemi")
def test_mystic_maemi_pays_for_events_and_wants_a_card():
    table = runner_turn(rig=[up("Mystic Maemi", credits=5)], grip=["Sure Gamble", "Gauss"], credits=(0, 0))
    assert (table.offers("install"), table.play("Sure Gamble").runner.credits) == (False, 9)
    assert runner_turn(rig=[up("Mystic Maemi", credits=3)]).end_turn().do("mode", "trash a random card").heap == cards(
        1
    )
    assert runner_turn(rig=[up("Mystic Maemi", credits=3)], grip=[]).next_turn().heap == ["Mystic Maemi"]


@about("Paladin Poemu")
def test_paladin_poemu_pays_for_installs_but_no_connection_and_wants_an_installed_card():
    table = runner_turn(rig=[up("Paladin Poemu", credits=5)], grip=["Gauss", "The Artist"], credits=(0, 0))
    assert table.choices("install") == ["Gauss"]
    assert table.do("install").end_turn().do("trash", "Gauss").heap == ["Gauss"]


@about("Bravado")
def test_bravado_pays_for_each_piece_of_ice_passed_even_if_the_run_fails():
    table = runner_turn(grip=["Bravado"], servers={"HQ": ["Enigma", up("Ice Wall")]}).play("Bravado").finish()
    assert (table.runner.credits, table.got_in) == (14, False)


@about("Boomerang")
def test_boomerang_breaks_two_subroutines_of_its_ice_and_returns_after_a_success():
    table = runner_turn(grip=["Boomerang"], servers={"HQ": [up("Enigma")], "R&D": [up("Ice Wall")]})
    table.do("install").do("choose", "Enigma")
    assert not table.run("R&D").reach("break")
    table.run("HQ").do("break", "Boomerang", 1, 2).do("shuffle", "Boomerang").finish()
    assert (table.got_in, table.heap, len(table.runner.deck)) == (True, [], 11)


def test_boomerang_stays_in_the_heap_after_a_failed_run():
    table = runner_turn(grip=["Boomerang"], servers={"HQ": [up("Enigma")]}).do("install").do("choose", "Enigma")
    assert not table.run("HQ").do("break", "Boomerang", 1).reach("shuffle")


@about("Mu Safecracker")
def test_mu_safecracker_takes_only_stealth_credits():
    table = runner_turn(rig=["Mu Safecracker", up("Penumbral Toolkit", credits=4)], hq=["Enigma"] * 3)
    assert [table.run(server).do("use").finish().accesses for server in ("HQ", "R&D")] == [2, 2]
    assert (table.count("Penumbral Toolkit", "credits"), table.run("R&D").reach("use")) == (1, False)


@about("Prognostic Q-Loop")
def test_prognostic_q_loop_looks_in_secret_and_installs_from_the_top():
    table = runner_turn(rig=["Prognostic Q-Loop"], stack=["Gauss", "Utae"])
    table.run("HQ").do("use", "Prognostic Q-Loop", "look at the top 2 cards")
    table.do("use", "Prognostic Q-Loop", "reveal the top card").do("install", "Gauss").finish()
    assert (table.runner.credits, "Utae" in table.told(1), "Utae" in table.told(0)) == (7, True, False)
    assert not table.run("HQ").reach("use")


@about("Swift")
def test_swift_refunds_the_first_run_event():
    table = runner_turn(rig=["Swift"], grip=["Easy Mark", "Direct Access", "Direct Access"]).play("Easy Mark")
    assert [table.play("Direct Access").run("HQ").finish().runner.clicks for _ in range(2)] == [3, 2]


@about("Afterimage")
def test_afterimage_bypasses_once_a_turn_and_boosts_with_stealth():
    table = (
        meet("Tithe", "Tithe", rig=["Afterimage", up("Penumbral Toolkit", credits=4)])
        .do("use", "Afterimage")
        .do("continue")
    )
    assert not table.offers("use")
    assert table.do("boost", "Afterimage", 1).strength("Afterimage") == 4
    table.do("break", "Afterimage", 1, 2).do("spend", 0).finish()
    assert (table.credits, table.count("Penumbral Toolkit", "credits")) == ((10, 9), 1)
    assert not meet("Tithe", rig=["Afterimage"]).reach("boost")


@about("Makler")
def test_makler_pays_for_its_first_full_break():
    table = meet("Ice Wall", "Wall of Static", rig=["Makler"]).do("break")
    assert (
        table.runner.credits,
        table.do("continue").do("boost", "Makler", 1).do("break").finish().runner.credits,
    ) == (9, 5)


@about("Penumbral Toolkit")
def test_penumbral_toolkit_is_free_after_hq_and_pays_only_in_runs():
    table = runner_turn(grip=["Penumbral Toolkit", "Gauss"], credits=(0, 0), servers={"Server 1": ["PAD Campaign"]})
    assert not table.offers("install")
    assert not table.run("HQ").finish().do("install", "Penumbral Toolkit").finish().offers("install")
    assert table.run("Server 1").do("trash").finish().heap == ["Penumbral Toolkit"]


@about("The Back")
def test_the_back_counts_paid_and_optional_uses_of_hardware_in_runs():
    table = meet("Tithe", "Tithe", rig=["The Back", "Devil Charm", "Flip Switch"]).do("use", "Devil Charm")
    assert table.count("The Back", "power") == 1
    assert table.do("use", "Flip Switch", "jack out").finish().count("The Back", "power") == 1
    assert meet("Tithe", rig=["The Back", "Flip Switch"]).do("use", "Flip Switch").count("The Back", "power") == 1
    assert meet("Tithe", rig=["The Back", "Devil Charm"]).finish().count("The Back", "power") == 0


def test_the_back_returns_two_cards_with_trash_abilities_a_counter():
    table = runner_turn(rig=[up("The Back", power=1)], heap=["Boomerang", "Gachapon", "Simulchip", "Devil Charm"]).do(
        "use"
    )
    assert table.choices("shuffle") == ["Boomerang", "Gachapon", "Simulchip"]
    assert table.do("shuffle", "Boomerang").do("shuffle", "Gachapon").finish().heap == ["Devil Charm", "Simulchip"]


def test_the_scripts_know_which_runner_cards_have_trash_abilities(shared):
    texts = printed_texts(shared)
    runners = [card for card in CARDS.values() if card.side == "runner"]
    printed = {card.name for card in runners if re.search(r"(^|[.,>] ?)trash(, [^.:]*)?:", texts[card.name])}
    assert {card.name for card in runners if card.has_trash_ability()} == printed


@about("Harmony AR Therapy")
def test_harmony_ar_therapy_returns_different_cards_and_leaves_the_game():
    table = runner_turn(grip=["Harmony AR Therapy"], heap=["Gauss", "Gauss", "Utae"]).play("Harmony AR Therapy")
    assert table.do("shuffle", "Gauss").choices("shuffle") == ["Utae"]
    assert (table.do("shuffle", "Utae").finish().heap, len(table.runner.deck)) == (["Gauss"], 12)


@about("Aniccam")
def test_aniccam_draws_for_the_first_event_played_or_lost():
    assert len(runner_turn(rig=["Aniccam"]).play("Easy Mark").play("Easy Mark").grip) == 4
    assert len(meet("Tithe", rig=["Aniccam"]).finish().grip) == 5


@about("Simulchip")
def test_simulchip_costs_a_program_unless_one_was_trashed_this_turn():
    assert not runner_turn(rig=["Simulchip"], heap=["Gauss"]).offers("use")
    table = runner_turn(rig=["Simulchip", "Simulchip", "Gauss"], heap=["Stargate"])
    table.do("use").do("trash", "Gauss").do("install", "Stargate").do("use").do("install", "Gauss").finish()
    assert (table.rig, table.runner.credits) == (["Gauss", "Stargate"], 9)


@about("Cordyceps")
def test_cordyceps_swaps_ice_once_a_turn():
    table = runner_turn(grip=["Cordyceps"], servers={"HQ": ["Enigma"], "R&D": ["Tithe"]}).do("install").finish()
    table.run("HQ").do("use", "Cordyceps").do("swap", "Enigma").do("swap", "Tithe").finish()
    assert (table.server("HQ"), table.count("Cordyceps", "virus"), table.run("HQ").reach("use")) == (
        ["Tithe"],
        1,
        False,
    )


@about("Euler")
def test_euler_is_free_only_in_its_first_turn():
    table = runner_turn(grip=["Euler"], servers={"HQ": [up("Enigma")]}).do("install").run("HQ")
    assert table.do("break", "Euler", 1, "for free").do("break", "Euler", 2, "for free").finish().runner.credits == 8
    assert not table.next_turn().next_turn().run("HQ").offers("break", "Euler", 1, "for free")
    assert table.do("break", "Euler", 1, 2).runner.credits == 6


@about("Mantle")
def test_mantle_pays_for_using_but_not_installing():
    table = runner_turn(
        rig=["Mantle", "Corroder"], grip=["Flip Switch"], credits=(0, 0), servers={"HQ": [up("Ice Wall")]}
    )
    assert (table.offers("install"), table.run("HQ").do("break").finish().got_in) == (False, True)


@about("Penrose")
def test_penrose_breaks_barriers_only_in_its_first_turn():
    table = runner_turn(grip=["Penrose"], servers={"HQ": [up("Ice Wall")]}).do("install")
    assert table.run("HQ").do("break").finish().got_in
    assert not table.next_turn().next_turn().run("HQ").reach("break")
    table = meet("Enigma", rig=["Penrose", "Mantle"]).do("boost", "Penrose", 1)
    assert (table.strength("Penrose"), table.do("break", "Penrose", 2).finish().runner.credits) == (5, 9)


@about("Self-modifying Code")
def test_self_modifying_code_finds_a_breaker_in_an_encounter():
    table = meet("Ice Wall", rig=["Self-modifying Code"], stack=["Corroder"])
    table.do("use").do("take", "Corroder").do("install").do("break").finish()
    assert (table.got_in, table.runner.credits, table.heap) == (True, 5, ["Self-modifying Code"])


@about("Cybertrooper Talut")
def test_cybertrooper_talut_strengthens_new_icebreakers_that_are_not_ai():
    table = (
        runner_turn(rig=["Cybertrooper Talut"], grip=["Corroder", "Crypsis"])
        .do("install", "Corroder")
        .do("install", "Crypsis")
    )
    assert (table.finish().strength("Corroder"), table.strength("Crypsis"), table.runner.link()) == (4, 0, 1)
    assert table.next_turn().strength("Corroder") == 2


@about("Pauleʼs Café")
def test_paules_cafe_discounts_its_first_install_by_the_unique_connections():
    table = runner_turn(rig=["Pauleʼs Café", "Whistleblower", "Cybertrooper Talut"], grip=["Stargate", "Rezeki"])
    for name in ("Stargate", "Rezeki"):
        table.do("use", "Pauleʼs Café", "host a card").do("host", name)
    assert table.runner.free_memory() == 4
    paid = [
        table.do("use", "Pauleʼs Café", "install a hosted card").do("install", name).finish().runner.credits
        for name in ("Stargate", "Rezeki")
    ]
    assert paid == [7, 4]


@about("Buffer Drive")
def test_buffer_drive_saves_one_trashed_card_a_turn_but_no_played_event():
    table = runner_turn(rig=["Buffer Drive"], grip=["Easy Mark", *["Gauss"] * 4], servers={"HQ": [up("Neural Katana")]})
    assert not table.play("Easy Mark").reach("choose")
    table.run("HQ").do("choose", "Gauss").finish()
    assert (table.heap, table.runner.deck.cards[0].name) == (["Easy Mark", "Gauss", "Gauss"], "Gauss")
    assert (table.do("use").do("choose", "Gauss").top("runner"), table.rig) == ("Gauss", [])


@about("Daily Casts")
def test_daily_casts_pays_for_four_turns():
    table = runner_turn(grip=["Daily Casts"]).do("install")
    assert [table.next_turn().next_turn().runner.credits for _ in range(4)] == [9, 11, 13, 15]
    assert table.heap == ["Daily Casts"]


@about("DreamNet")
def test_dreamnet_draws_once_and_pays_a_digital_or_linked_runner():
    table = runner_turn(runner=HOSHIKO, rig=["DreamNet"], grip=[]).run("R&D").finish().run("R&D").finish()
    assert (len(table.grip), table.runner.credits) == (1, 10)
    assert table.next_turn().next_turn().run("R&D").finish().runner.credits == 12
    table = runner_turn(runner="Lat: Ethical Freelancer", rig=["DreamNet", "Cybertrooper Talut"])
    assert table.run("HQ").finish().runner.credits == 11
