from engine.games.neuroscape.rules.model.traits import OVERRUN, PLUS
from tests.engine.games.neuroscape.scene import FOE, card, extra, scene, side, text_of


@text_of("Sinister Manager")
def test_sinister_manager_boosts_a_star_and_takes_it_with_him():
    t = scene(side("Xax", "Roadie", "Hex", hand=["Sinister Manager", "The Hermit"])).play("Sinister")
    assert t.choices == ["Xax Xanthos"]
    assert (t.answer("Xax").my_next_turn().stats("Xax"), t["Xax"].traits) == ((4, 9), OVERRUN)
    assert "Xax Xanthos" in t.play("The Hermit", "Sinister").bin()


@text_of("Groupie")
def test_groupie_boosts_a_star_while_in_play():
    t = scene(side("Xax", hand=["Groupie", "Delete"])).play("Groupie", "Xax").my_next_turn()
    assert (t.stats("Xax"), t.play("Delete", "Groupie").stats("Xax")) == ((2, 5), (0, 5))


@text_of("Stage Diver")
def test_stage_diver_takes_two_characters_along():
    t = scene(side("Stage Diver"), side("Admin", "Coder", "Psychic")).use("Stage Diver", "Admin", "Coder")
    assert (t.arena(0), t.arena(1)) == ([], ["Psychic"])


@text_of("Frenzied Fan")
def test_frenzied_fan_may_pay_to_go_back_to_hand():
    t = scene(side(hand=["Death Metal"] * 2), side("Frenzied Fan", "Frenzied Fan"))
    t.play("Death Metal", "Frenzied", "accept").play("Death Metal", "Frenzied", "pass")
    assert (t.hand(1), t.bin(1), t.health(1)) == (["Frenzied Fan"], ["Frenzied Fan"], (18, 18))


@text_of("Mosher")
def test_mosher_hits_everyone_else_and_shrinks():
    t = scene(side("Mosher", "Admin"), side("Seer")).use("Mosher")
    assert (t.arena(), t["Seer"].damage, t.stats("Mosher")) == (["Mosher"], 1, (1, 1))


@text_of("Edward")
def test_edward_gains_four_attack_for_every_second_drink():
    t = scene(side("Edward"))
    assert [t.my_next_turn()["Edward"].attack for _ in range(4)] == [0, 4, 4, 8]


@text_of("Shredder")
def test_shredder_feeds_damage_back_even_as_it_dies():
    assert scene(side(hand=["Overload Mk. II"]), side("Shredder")).play("Overload", "Shredder").health() == (16, 20)


@text_of("Skin Smasher")
def test_skin_smasher_boosts_your_other_thrashers():
    t = scene(side("Skin Smasher", "Roadie", "Admin"), side("Groupie")).use("Skin")
    assert [t.stats(name) for name in ("Skin", "Roadie", "Admin", "Groupie")] == [(2, 2), (2, 2), (1, 1), (0, 1)]


@text_of("Nameless", "Terminate")
def test_nameless_and_terminate_destroy_programs():
    t = scene(side("Nameless", hand=["Terminate"]), side(slots=["Firewall"], environment=["Max Gainz"]))
    assert t.use("Nameless", "Firewall").play("Terminate", "Max Gainz").bin(1) == ["Firewall", "Max Gainz"]


@text_of("Vic Viper")
def test_vic_viper_boosts_all_thrashers_and_shrinks_the_rest():
    t = scene(side("Vic", "Riot Police"), side("Roadie", "Admin")).use("Vic")
    assert (t.stats("Vic"), t.stats("Roadie"), t.stats("Riot"), t.bin(1)) == ((7, 2), (3, 1), (0, 4), ["Admin"])


@text_of("Xax")
def test_xax_gives_outsiders_psychosis():
    t = scene(side("Xax", "Admin"), side("Roadie", "Seer")).use("Xax")
    assert [each.psychosis for each in t.game.characters] == [0, 10, 0, 10]


@text_of("Roxy Riot")
def test_roxy_riot_turns_rage_into_damage():
    t = scene(side(card("Roxy", counters={"rage": 1})), side(hand=["Delete"])).attack("Roxy").next_turn()
    assert t.health(1) == (13, 20)
    assert t.play("Delete", "Roxy").health(1) == (7, 20)


@text_of("Jett Thorn", "Whammy Bar")
def test_jett_thorn_and_the_whammy_bar_destroy_running_characters():
    t = scene(
        side("Jett", extra("Player", gear=["Whammy Bar"])),
        side(card("Admin", running=True), card("Seer", running=True), "Coder"),
    )
    assert t.use(("Jett", "blood")).choices == ["Admin", "Seer"]
    assert t.answer("Admin").use("Player", "Seer").arena(1) == ["Coder"]


@text_of("Jett Thorn")
def test_jett_thorn_roars():
    t = scene(side("Jett", "Admin"), side("Roadie")).use(("Jett", "guttural"))
    assert [(each.attack, each.traits) for each in t.game.characters] == [(9, OVERRUN), (1, 0), (1, 0)]


@text_of("Wall of Death")
def test_wall_of_death_forces_everyone_to_fight_at_its_second_netcheck():
    t = scene(side("Seer", slots=["Wall of Death"]), side("Roadie")).next_turn().until("Declare an attacker")
    assert (t.purged(), t.stats("Roadie"), t.stats("Seer"), t.offers("pass")) == (
        ["Wall of Death"],
        (3, 3),
        (0, 2),
        False,
    )
    assert t.attack("Roadie").until("Declare a blocker").options == [("block", "Seer#1", "Roadie#1")]


@text_of("Death Metal", "Delete", "Beatdown")
def test_plain_removal_and_beatdowns_price():
    t = scene(side(hand=["Death Metal", "Delete", "Beatdown"]), side("Admin", "Seer", "Jabberwocky"))
    t.play("Death Metal", "Admin").play("Delete", "Seer").play("Beatdown", "Jabberwocky")
    assert (t.arena(1), t.health()) == ([], (11, 11))


@text_of("Trample")
def test_trample_destroys_a_small_blocker():
    t = scene(side("Jett", "Roadie", hand=["Trample"]), side("Seer", "Riot Police", "Admin"))
    assert not t.offers("play")
    t.attack("Jett", "Roadie").block(("Seer", "Jett"), ("Riot", "Roadie")).until("Swift check before damage", 0).play(
        "Trample"
    )
    assert t.choices == ["Seer"]
    assert t.answer("Seer").end_turn().health(1) == (13, 20)


@text_of("Rush the Stage")
def test_rush_the_stage_turns_health_into_attack():
    t = scene(side("Roadie", "Admin", hand=["Rush"], health=(12, 9))).play("Rush")
    assert t.choices == ["Roadie"]
    assert t.answer("Roadie").options[-1] == ("choose", 9)
    t.answer(6).attack("Roadie").end_turn()
    assert (t.health(0), t.health(1), t.arena()) == ((6, 3), (13, 20), ["Admin"])


@text_of("Plasma Shackle")
def test_plasma_shackle_wears_its_carrier_down_on_their_netchecks():
    t = scene(side(hand=["Plasma Shackle"]), side("Riot Police")).play("Plasma", "Riot").next_turn()
    assert (t["Riot"].psychosis, t.stats("Riot"), t.end_turn().stats("Riot")) == (8, (1, 5), (0, 4))


@text_of("Siphon Gauntlet")
def test_siphon_gauntlet_drains_only_bioframe():
    t = scene(side(extra("Red", 3, gear=["Siphon"]), extra("Blue", 2, gear=["Siphon"], channel="mainframe")))
    assert t.attack("Red", "Blue").end_turn().health() == (23, 20)


@text_of("Battle Axe")
def test_battle_axe_hits_blockers_before_combat_damage():
    t = (
        scene(side(card("Roadie", "Battle Axe")), side("Admin", "Seer", "Coder"))
        .attack("Roadie")
        .block("Admin", "Seer")
    )
    assert (t.stats("Roadie"), t.arena(1), t["Seer"].damage) == ((4, 1), ["Coder", "Seer"], 1)


@text_of("Gigadyne Amp")
def test_gigadyne_amp_doubles_only_the_base():
    assert scene(side(card("Jett", "Spectre 9mm", "Gigadyne", counters={PLUS: 1}))).stats("Jett") == (17, 4)


@text_of("Demon Shard")
def test_demon_shard_shrinks_its_bearer_to_smite_three():
    t = scene(side(card("Jett", "Demon Shard")), side("Riot Police", "Luna", "Boonyen")).use(
        ("Jett", "mark"), "Riot", "Luna", "Boonyen"
    )
    assert (t.stats("Jett"), t.arena(1), t["Boonyen"].damage) == ((5, 1), ["Boonyen, Wardriver"], 6)


@text_of("Brainshredder")
def test_brainshredder_cripples_anyone_but_xax():
    t = (
        scene(side("Xax", hand=["Brainshredder"] * 2), side("Admin", "Seer"))
        .play("Brain", "Xax")
        .play("Brain", "Admin")
    )
    assert (t.stats("Xax"), t["Admin"].psychosis) == ((6, 5), 15)
    assert t.attack("Xax").end_turn().health(1) == (14, 20)
    assert t.until("Force quit").do("force-quit").choices == ["Seer"]


@text_of("Overdriver")
def test_overdriver_doubles_psychosis_gained_before_or_after():
    t = scene(side("Xax", hand=["Overdriver"]), side(extra("Victim", gear=["Knux"]))).play("Overdriver", "Victim")
    assert (t["Victim"].psychosis, t.use("Xax")["Victim"].psychosis) == (10, 30)
    assert t.end_turn().until("Force quit").do("force-quit").choices == ["Knux"]


@text_of("Death Wish")
def test_death_wish_makes_bioframe_damage_fatal_to_outsiders():
    t = scene(side("Exterminator", hand=["Overload Mk. I"], environment=["Death Wish"]), side("Riot Police", "Xax"))
    assert "Riot" in t.play("Overload", "Riot")
    assert t.use("Exterminator").arena(1) == ["Xax Xanthos"]


@text_of("Mosh Pit")
def test_mosh_pit_switches_prevention_off():
    t = scene(side(hand=["Overload Mk. I"], environment=["Mosh Pit"]), side(slots=["Firewall"])).play("Overload", FOE)
    assert t.health(1) == (20, 18)
