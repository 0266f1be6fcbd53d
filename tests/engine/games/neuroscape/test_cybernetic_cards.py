from engine.games.neuroscape.rules.model.traits import OVERRUN, PLUS
from tests.engine.games.neuroscape.scene import FOE, card, extra, scene, side, text_of

PLAIN = {"Virtual Kid": (19, 20), "Unpaid Intern": (20, 20), "Dust Devil Initiate": (20, 18), "Jabberwocky": (20, 11)}


@text_of(*PLAIN)
def test_characters_without_text_are_played_and_attack():
    for name, left in PLAIN.items():
        t = scene(side(hand=[name])).play(name)
        assert t.options == [("pass",)]
        assert t.attack(name).end_turn().health(1) == left


@text_of("Dumpster Diver")
def test_dumpster_diver_recovers_gear():
    t = scene(side("Dumpster Diver", bin=["Railgun", "Delete"])).use("Dumpster Diver")
    assert t.choices == ["Railgun"]
    assert (t.answer("Railgun").hand(), t.bin()) == (["Railgun"], ["Delete"])


@text_of("Lug Nut", "Dust Devil Elites")
def test_lug_nut_and_the_elites_keep_a_small_character_from_blocking():
    for name in ("Lug Nut", "Dust Devil Elites"):
        t = scene(side(name, "Admin"), side(extra("Small", 1, 3), extra("Big", 1, 4))).use(name)
        assert "Big" not in t.choices
        assert t.answer("Small").attack("Admin").until("Declare a blocker").choices == ["Big"]


@text_of("Blackout Boys")
def test_blackout_boys_count_your_other_copies():
    t = scene(side(*["Blackout Boys"] * 3), side("Blackout Boys"))
    assert (t.stats("Blackout Boys#1"), t.stats("Blackout Boys#4")) == ((3, 2), (1, 2))


@text_of("Cryoblade Assassin", "A-Z Optics")
def test_cryoblade_assassin_is_blocked_only_with_vision():
    t = scene(side("Cryoblade"), side("Seer", card("Admin", "A-Z Optics"))).use("Cryoblade").attack("Cryoblade")
    assert t.until("Declare a blocker").choices == ["Admin"]


@text_of("The Plug")
def test_the_plug_fetches_a_drug():
    t = scene(side("The Plug", deck=["Redline", "Delete"])).use("The Plug")
    assert t.choices == ["Redline"]
    assert t.answer("Redline").hand() == ["Redline"]


@text_of("Iron Maiden")
def test_iron_maiden_repeats_a_hit_on_another_character():
    t = scene(side("Iron Maiden"), side(extra("Wall", 0, 9), extra("Bystander", 0, 4))).use("Iron Maiden")
    assert t.stats("Iron Maiden") == (4, 4)
    t.attack("Iron Maiden").block("Wall").proceed()
    assert t.choices == ["Bystander", "Iron Maiden"]
    assert (t.end_turn("Bystander").arena(1), t.stats("Iron Maiden")) == (["Wall"], (2, 4))


@text_of("Rogue Valkyrie")
def test_rogue_valkyrie_shoots_a_character():
    assert scene(side("Rogue Valkyrie"), side("Riot Police")).use("Rogue Valkyrie", "Riot")["Riot"].damage == 2


@text_of("Boonyen")
def test_boonyen_overruns():
    assert scene(side("Boonyen"), side("Seer")).attack("Boonyen").block("Seer").end_turn().health(1) == (15, 20)


@text_of("Back Alley Bruisers")
def test_back_alley_bruisers_duel():
    t = scene(side("Back Alley"), side(extra("Rival", 3, 9))).use("Back Alley", "Rival")
    assert (t["Rival"].damage, t["Back Alley"].damage) == (5, 3)


@text_of("Faceless Oni")
def test_faceless_oni_punishes_the_controller_only_for_a_kill():
    for defense, left in ((4, 17), (5, 20)):
        t = scene(side("Faceless Oni"), side(extra("Rival", 3, defense))).use("Faceless Oni", "Rival")
        assert (t.health(1), t.bin()) == ((left, 20), ["Faceless Oni"])


@text_of("Lasersaw Berserker")
def test_lasersaw_berserker_rampages_and_dies():
    t = scene(side("Lasersaw", card("Scrapper", "Riot Blade")), side("Seer")).use("Lasersaw")
    assert t.stats("Lasersaw") == (11, 2)
    t.attack("Lasersaw").block("Seer").end_turn()
    assert (t.health(1), t.bin()) == ((11, 20), ["Lasersaw Berserker"])


@text_of("Metal Head")
def test_metal_head_attacks_without_running_and_takes_gear_in_a_duel():
    t = scene(side("Metal Head", card("Admin", "Riot Blade")), side(card("Psychic", "Spectre 9mm")))
    t.attack("Metal Head").until("Swift check", 0).use("Metal Head", "Psychic")
    assert t.choices == ["Spectre 9mm"]
    t.answer("Spectre", "accept")
    assert (t.bin(1), t.stats("Metal Head"), t["Spectre"].controller) == (["Psychic"], (8, 7), t.me)


@text_of("Arc")
def test_arc_shocks_opponents_or_rallies_cyberware():
    t = scene(side("Arc", "Admin"), side("Psychic", "Seer")).use(("Arc", "system-shock"))
    assert (t.arena(1), "Admin" in t) == (["Seer"], True)
    t = scene(side("Arc", card("Scrapper", "Riot Blade", "Cloaking Field", "Spectre 9mm"), card("Admin", "Riot Blade")))
    t.use(("Arc", "call"))
    assert [(t[name].attack, t[name].traits & OVERRUN) for name in ("Arc", "Scrapper", "Admin")] == [
        (6, OVERRUN),
        (7, OVERRUN),
        (1, 0),
    ]


@text_of("Exterminator")
def test_exterminator_gasses_everyone_but_exterminators():
    t = scene(side("Exterminator", "Admin"), side("Exterminator", "Psychic")).use("Exterminator")
    assert (t.arena(0), t.arena(1)) == (["Exterminator"], ["Exterminator"])


@text_of("Stim Pack")
def test_stim_pack_gives_a_turn_of_growth_and_stamina():
    t = scene(side("Admin", hand=["Stim Pack"])).play("Stim Pack", "Admin")
    assert t.stats("Admin") == (2, 2)
    assert (t.attack("Admin").end_turn()["Admin"].running, t.stats("Admin")) == (False, (1, 1))


@text_of("Time")
def test_time_refreshes_and_reboots():
    t = scene(side("Admin", hand=["Time"])).use("Admin").play("Time", "Admin")
    assert t.offers("activate", "Admin")


@text_of("Claritex")
def test_claritex_lasts_until_your_next_system_check():
    t = scene(side(card("Admin", "Plasma Shackle", counters={PLUS: 3}), hand=["Claritex"])).play("Claritex", "Admin")
    t.next_turn().until("Swift check", 0).use("Admin")
    assert not t.told("d20")
    t.dice = [20]
    assert t.my_next_turn().use("Admin").told("d20")


@text_of("Megaroids", "Redline")
def test_the_hard_drugs_are_harder_on_non_cybernetics():
    for drug, stats, psychosis in (("Megaroids", (5, 6), 5), ("Redline", (8, 1), 8)):
        t = scene(side("Virtual Kid", "The Prodigy", hand=[drug] * 2), side("Seer")).play(drug)
        assert "Seer" not in t.choices
        t.answer("Virtual Kid").play(drug, "The Prodigy")
        assert (t.stats("Virtual Kid"), t["Virtual Kid"].psychosis, t["The Prodigy"].psychosis) == (
            stats,
            psychosis,
            psychosis + 5,
        )
        assert t.end_turn()["Virtual Kid"].psychosis == 0


@text_of("Flux Cannon")
def test_flux_cannon_repeats_a_hit():
    t = scene(
        side(extra("Gunner", 1, 5, gear=["Flux Cannon"])), side(extra("Wall", 0, 9), extra("Bystander", 0, 3)), dice=[5]
    )
    assert (t.stats("Gunner"), t["Gunner"].psychosis) == ((3, 5), 5)
    assert t.attack("Gunner").block("Wall").end_turn("Bystander").arena(1) == ["Wall"]


@text_of("Spinal Splitter")
def test_spinal_splitter_attacks_with_two_copies_that_each_check_psychosis():
    t = scene(side(card("Queen of Hearts", "Spinal Splitter")), side(hand=["Delete"]), dice=[10, 9, 15]).attack("Queen")
    assert [(each.running, bool(each.attacking), each.psychosis) for each in t.me.characters] == [
        (True, True, 10),
        (True, False, 10),
        (True, True, 10),
    ]
    t.end_turn()
    assert (t.health(0), t.health(1), t.arena()) == ((15, 20), (10, 20), ["Queen of Hearts"])


@text_of("Railgun", "Spectre 9mm")
def test_plain_weapons_add_attack():
    t = scene(side(extra("Gunner"), hand=["Railgun", "Spectre 9mm"]))
    assert t.play("Railgun", "Gunner").stats("Gunner") == (6, 1)
    assert t.play("Spectre", "Gunner").stats("Gunner") == (8, 1)


@text_of("Riot Blade")
def test_riot_blade_slashes_anything():
    t = scene(side(extra("One", gear=["Riot Blade"]), extra("Two", gear=["Riot Blade"])), side("Admin"))
    t.use("One", FOE).use("Two", "Admin")
    assert (t.health(1), t.arena(1), t["One"].running) == ((19, 20), [], True)


@text_of("Drive Saw")
def test_drive_saw_counts_your_cybernetic_cards():
    t = scene(side(extra("Sawyer", gear=["Drive Saw"]), "Scrapper"), side("Scrapper"))
    assert (t.stats("Sawyer"), t["Sawyer"].psychosis) == ((5, 1), 10)


@text_of("Knux")
def test_knux_duels():
    t = scene(side(extra("Boxer", 1, 3, gear=["Knux"])), side(extra("Rival", 2, 9)), dice=[5]).use("Boxer", "Rival")
    assert (t["Rival"].damage, t["Boxer"].damage, t["Boxer"].psychosis) == (5, 2, 5)


@text_of("Snatcher")
def test_snatcher_steals_ram_on_a_hit():
    t = scene(side(extra("Thief", gear=["Snatcher"])), dice=[5]).attack("Thief").proceed()
    assert (t.choices, t["Thief"].psychosis) == (["ram:1:refreshed"], 5)
    assert (t.end_turn("ram:1").bank(0), t.bank(1)) == ((10, 1), (9, 0))


@text_of("Cloaking Field", "A-Z Optics")
def test_cloaking_field_hides_from_everyone_until_optics_see_through_it():
    t = scene(
        side(card("Admin", "Cloaking Field"), hand=["Delete", "A-Z Optics", "Psychic"]),
        side(card("Seer", "Cloaking Field")),
    )
    assert not t.offers("play", "Delete")
    assert t.play("Psychic").play("A-Z Optics", "Psychic").play("Delete").choices == ["Psychic", "Seer"]


@text_of("Codebreaker")
def test_codebreaker_destroys_a_program():
    t = scene(side(extra("Brain", gear=["Codebreaker"])), side(slots=["Firewall"]), dice=[5]).use("Brain", "Firewall")
    assert (t.bin(1), t["Brain"].psychosis) == (["Firewall"], 5)


@text_of("Black Market", "Arms Dealer")
def test_black_market_and_arms_dealer_index_for_gear():
    t = scene(side("Arms Dealer", deck=["Admin", "Railgun", "Delete", "Knux"], environment=["Black Market"]))
    assert t.use("Arms Dealer").choices == ["Railgun"]
    t.answer("Railgun").end_turn("accept", "Knux")
    assert (t.hand(), len(t.bin())) == (["Knux", "Railgun"], 4)


@text_of("Max Gainz")
def test_max_gainz_gives_everyone_stamina():
    assert not scene(side("Admin"), side(environment=["Max Gainz"])).attack("Admin").end_turn()["Admin"].running
