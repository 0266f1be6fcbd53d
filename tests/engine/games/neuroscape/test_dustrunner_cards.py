from engine.games.neuroscape.rules.model.traits import MIRAGE, OVERRUN, PLUS
from tests.engine.games.neuroscape.scene import FOE, card, extra, scene, side, text_of


@text_of("Cartographer")
def test_cartographer_indexes_for_an_environment():
    t = scene(side("Cartographer", deck=["Delete", "The Net", "Firewall"])).use("Cartographer")
    assert t.choices == ["The Net"]
    assert t.answer("The Net").bin() == ["Delete", "Firewall"]


@text_of("Canyon Stalkers")
def test_canyon_stalkers_hit_twice_as_hard_where_there_is_a_counter():
    assert "Seer" in scene(side("Canyon"), side("Seer")).attack("Canyon").block("Seer").end_turn()
    t = scene(side("Canyon"), side("Seer")).use("Canyon", "Seer")
    assert t["Seer"].counters == {"mark": 1}
    assert "Seer" not in t.attack("Canyon").block("Seer").end_turn()


@text_of("Sand Scorpion")
def test_sand_scorpion_stings_a_running_character_for_its_attack():
    t = scene(side(card("Sand Scorpion", "Spectre 9mm")), side(card("Riot Police", running=True), "Admin")).use("Sand")
    assert t.choices == ["Riot Police"]
    assert t.answer("Riot")["Riot"].damage == 4


@text_of("Searcher of the Sky", "Seer")
def test_the_seers_divine_two_in_secret():
    for name in ("Searcher", "Seer"):
        t = scene(side(name, deck=["Admin", "Delete", "Knux"])).use(name)
        assert t.choices == ["Admin", "Delete"]
        assert (t.answer("Delete").hand(), t.bin(), t.seen(1, "hand", 0)) == (["Delete"], ["Admin"], [None])


@text_of("Badlands Sniper")
def test_badlands_sniper_marks_and_then_shoots():
    t = scene(side("Badlands Sniper"), side("Riot Police"))
    assert not t.offers("activate", "Badlands", "take-the-shot")
    t.use(("Badlands", "mark"), "Riot").my_next_turn().use(("Badlands", "take"), "Riot")
    assert t.bin(1) == ["Riot Police"]


@text_of("Coyote Raiders", "Badlands Marauder")
def test_the_raiders_wreck_ram_only_in_the_turn_of_their_ability():
    for name, gained in (("Coyote Raiders", 0), ("Badlands Marauder", 1)):
        t = scene(side(name)).use(name).attack(name).end_turn("ram:1")
        assert (len(t.me.bank), len(t.foe.bank)) == (10 + gained, 9)
        assert len(t.until("Deploy", 0).attack(name).end_turn().foe.bank) == 9


@text_of("Dust Devil Vultures")
def test_dust_devil_vultures_may_flee_an_opponent_only():
    t = scene(side(hand=["Delete"]), side("Dust Devil Vultures")).play("Delete", "Dust Devil")
    assert t.asked == 1
    assert t.answer("accept").hand(1) == ["Dust Devil Vultures"]
    assert (
        "Dust Devil Vultures" in scene(side("Dust Devil Vultures", hand=["Delete"])).play("Delete", "Dust Devil").bin()
    )


@text_of("Eclipse Dropship")
def test_eclipse_dropship_lends_a_free_dustrunner_for_a_turn():
    t = scene(side("Eclipse Dropship", hand=["Dust Devil Elites", "Admin"], ram=0)).use("Eclipse")
    assert (t.choices, t["Eclipse"].traits) == (["Dust Devil Elites"], MIRAGE)
    assert t.answer("Dust Devil")["Dust Devil"].cost == 0
    assert (t.attack("Dust Devil").end_turn().health(1), t.hand()) == ((20, 13), ["Admin", "Dust Devil Elites"])


@text_of("Ashara", "Moon Flower Cactus")
def test_ashara_adds_a_card_to_draws_outside_your_initialize_phase():
    assert len(scene(side(hand=["Moon Flower"])).play("Moon Flower").hand()) == 2
    t = scene(side("Ashara", hand=["Moon Flower"])).play("Moon Flower")
    assert len(t.hand()) == 3
    assert len(t.my_next_turn().hand()) == 5


@text_of("Ashara", "The Amrita")
def test_ashara_makes_a_dustrunner_environment_trigger_again():
    t = scene(side("Ashara", "Scavenger", "Admin", environment=["The Amrita"]), side("Scavenger"))
    assert t.use("Ashara").next_turn().health() == (24, 24)
    assert (t.end_turn().health(0), t.health(1)) == ((24, 24), (21, 21))
    assert scene(side("Ashara", environment=["The Hive"])).use("Ashara").end_turn().arena().count("Drone") == 1


@text_of("Aekani Priestess")
def test_aekani_priestess_heals_more_by_the_amrita():
    assert scene(side("Aekani Priestess")).use("Aekani", "mainframe").health() == (20, 23)
    assert scene(side("Aekani Priestess"), side(environment=["The Amrita"])).use("Aekani", "bioframe").health() == (
        25,
        20,
    )


@text_of("Badlands Infantry")
def test_badlands_infantry_grows_with_its_chain():
    links = [("Hot Wire", "Badlands Infantry", "One"), ("Hot Wire", "One", "Two")]
    assert scene(side("Badlands Infantry", extra("One"), extra("Two"), extra("Loner"), tethers=links)).stats(
        "Badlands"
    ) == (3, 3)


@text_of("Priest of Mahkav")
def test_priest_of_mahkav_sacrifices_another_character():
    assert not scene(side("Priest")).offers("activate")
    t = scene(side("Priest", "Scavenger", "Admin", "Seer")).use("Priest")
    assert "Priest of Mahkav" not in t.choices
    t.answer("Admin")
    assert (t.bin(), t.stats("Priest"), t.stats("Scavenger"), t.stats("Seer")) == (["Admin"], (4, 4), (4, 4), (0, 2))


@text_of("Dust to Dust")
def test_dust_to_dust_destroys_a_ram_and_a_character():
    t = scene(side(hand=["Dust to Dust"]), side("Admin")).play("Dust to Dust", "ram:1:refreshed", "Admin")
    assert (t.bin(1), t.bank(1)) == (["Admin", "Basic RAM"], (9, 1))


@text_of("Savage Duststorm")
def test_savage_duststorm_runs_all_but_dustrunners():
    t = scene(side("Scavenger", "Admin", hand=["Savage Duststorm"]), side("Seer")).play("Savage")
    assert [each.running for each in t.game.characters] == [False, True, True]


@text_of("Growing Unrest")
def test_growing_unrest_hurts_its_host_for_each_ram():
    t = (
        scene(side("Admin", hand=["Growing Unrest"]))
        .play("Growing", FOE)
        .use("Admin")
        .end_turn()
        .do("install")
        .do("install")
    )
    assert (t.health(0), t.health(1)) == ((20, 20), (20, 18))


@text_of("Comb the Desert")
def test_comb_the_desert_draws_for_each_dustrunner_run():
    t = scene(side("Scavenger", "Cartographer", card("Canyon", running=True), "Admin", hand=["Comb"])).play("Comb")
    assert t.choices == ["Cartographer", "Scavenger"]
    assert (len(t.answer("Scavenger", "Cartographer").hand()), t["Scavenger"].running) == (2, True)


@text_of("Mirage")
def test_mirage_returns_a_dustrunner_of_yours():
    t = scene(side("Scavenger", "Admin", hand=["Mirage"]), side("Cartographer")).play("Mirage")
    assert t.choices == ["Scavenger"]
    assert t.answer("Scavenger").hand() == ["Scavenger"]


@text_of("EMP Grenade")
def test_emp_grenade_destroys_any_ram():
    t = scene(side(hand=["EMP Grenade"]), side("Admin", ram=1, running=1)).play("EMP")
    assert t.choices == ["ram:0:refreshed", "ram:1:refreshed", "ram:1:running", "ram:Admin"]
    assert t.answer("ram:1:refreshed").bank(1) == (0, 1)


@text_of("Enhance")
def test_enhance_stacks_an_opponents_top_five_in_secret():
    t = scene(side(hand=["Enhance"]), side(deck=["Admin", "Coder", "Delete", "Knux", "Seer", "Time"]))
    t.play("Enhance", FOE, "Admin", "Coder", "Delete", "Seer", "Knux")
    assert t.seen(1, "cyberdeck", 1) == []
    assert t.next_turn().hand(1) == ["Knux", "Seer"]


@text_of("Aekani Bloodletter")
def test_aekani_bloodletter_leaves_two_bleed_counters():
    t = (
        scene(side(extra("Cutter", 1, 5, gear=["Aekani Bloodletter"])), side("Riot Police"))
        .attack("Cutter")
        .block("Riot")
    )
    assert t.next_turn()["Riot"].counters == {"bleed": 2}
    assert t.end_turn().stats("Riot") == (-1, 3)


@text_of("Dust Devil Glaive")
def test_dust_devil_glaive_favours_dust_devils():
    t = scene(side(card("Dust Devil Initiate", "Dust Devil Glaive"), card("Sand Scorpion", "Dust Devil Glaive")))
    assert (t.stats("Dust Devil Initiate"), t.stats("Sand")) == ((8, 2), (4, 1))


@text_of("The Pulse")
def test_the_pulse_hurts_the_defender_for_each_dustrunner():
    t = scene(side("Scavenger", "Canyon", "Roadie"), side(environment=["The Pulse"])).attack(
        "Scavenger", "Canyon", "Roadie"
    )
    t.do("resolve")
    assert (t.told("The Pulse#1 deals 1 mainframe damage to Player 2"), t.end_turn().health(1)) == (2, (18, 17))


@text_of("Synchronize")
def test_synchronize_shares_the_best_base_values():
    t = scene(
        side(
            extra("Sword", 5, 1, gear=["Spectre 9mm"]), extra("Shield", 1, 4, counters={PLUS: 1}), hand=["Synchronize"]
        )
    )
    t.play("Synchronize", "Sword", "Shield")
    assert (t.stats("Sword"), t.stats("Shield")) == ((7, 4), (6, 5))


@text_of("Chain Amplifier", "Hot Wire")
def test_chain_amplifier_and_hot_wire_reach_the_whole_chain():
    t = scene(side(extra("One"), extra("Two"), extra("Three"), extra("Loner"), hand=["Chain Amplifier", "Hot Wire"]))
    t.play("Chain", "One", "Two").play("Hot Wire", "Two", "Three")
    assert [(each.attack, each.defense, each.traits) for each in t.me.characters] == [(2, 2, OVERRUN)] * 3 + [(1, 1, 0)]
