from engine.games.neuroscape.rules.model.traits import CORPO
from tests.engine.games.neuroscape.scene import FOE, ME, crowd, extra, scene, side, text_of


@text_of("Trustfund Baby")
def test_trustfund_baby_brings_a_ram():
    assert scene(side(hand=["Trustfund Baby"], ram=2)).play("Trustfund").bank() == (0, 1)


@text_of("Seeker Drones")
def test_seeker_drones_deal_damage_only_if_they_are_destroyed():
    t = scene(side("Seeker Drones")).use("Seeker", FOE)
    assert (t.health(1), t.bin()) == ((18, 20), ["Seeker Drones"])
    t = scene(side("Seeker Drones", hand=["Temperance"])).play("Temperance", "Seeker").use("Seeker", FOE)
    assert t.health(1) == (20, 20)


@text_of("ACPD Drones")
def test_acpd_drones_run_a_character():
    assert scene(side("ACPD Drones"), side("Admin")).use("ACPD", "Admin")["Admin"].running


@text_of("Riot Police")
def test_riot_police_call_for_backup():
    t = scene(side("Riot Police", deck=["Admin", "Riot Police"])).use("Riot Police")
    assert t.choices == ["Riot Police"]
    assert t.answer("Riot Police").hand() == ["Riot Police"]


@text_of("Boardroom Shark")
def test_boardroom_shark_finishes_the_damaged():
    t = scene(side("Boardroom Shark", hand=["Overload Mk. I"]), side("Riot Police"))
    assert not t.offers("activate")
    assert t.play("Overload", "Riot").use("Boardroom Shark", "Riot").bin(1) == ["Riot Police"]


@text_of("Yes Man")
def test_yes_man_counters_only_a_program_aimed_at_the_cache():
    t = scene(side("Yes Man", hand=["Overload Mk. I"]), side(hand=["The Magician"])).announce("Overload", FOE)
    t.announce("The Magician", "Overload").announce("Yes Man", verb="activate")
    assert t.choices == ["cache:2"]
    assert (t.answer("The Magician").health(1), t.stats("Yes Man")) == ((20, 18), (0, 1))


@text_of("Venture Capitalist")
def test_venture_capitalist_doubles_on_your_netchecks_and_cashes_out():
    t = scene(side(hand=["Venture Capitalist"], ram=4)).play("Venture")
    assert t["Venture"].counters == {"interest": 1}
    assert t.my_next_turn().my_next_turn()["Venture"].counters == {"interest": 4}
    assert (t.use("Venture").bank(), t["Venture"].counters) == ((0, 4), {})


@text_of("Gokudo Silencer")
def test_gokudo_silencer_cuts_a_tether_or_makes_a_character_bleed():
    theirs = side(extra("One", 3, 3, gear=["Railgun"]), extra("Two"), tethers=[("Hot Wire", "One", "Two")])
    t = scene(side("Gokudo", "Gokudo"), theirs).use(("Gokudo Silencer#1", "severance"))
    assert t.choices == ["Hot Wire"]
    t.answer("Hot Wire").use(("Gokudo Silencer#2", "damascus"), "One").next_turn()
    assert (t.bin(1), t.stats("One")) == (["Hot Wire"], (8, 3))
    assert t.end_turn().stats("One") == (7, 2)


@text_of("Debt Collector")
def test_debt_collector_hits_an_opponent_whose_last_ram_runs_or_is_committed():
    t = scene(side("Debt Collector", hand=["Admin", "Admin"], ram=2), side("Debt Collector"))
    assert t.play("Admin").health() == (20, 20)
    assert t.play("Admin").health() == (18, 20)
    t = scene(side("Debt Collector", hand=["EMP Grenade"]), side("Admin", ram=1)).play("EMP Grenade", "ram:Admin")
    assert t.health(1) == (18, 20)


@text_of("Ed, Card Counter", "Generational Wealth")
def test_ed_grows_with_each_of_your_rolls_and_wealth_pays_on_nine():
    for die, running in ((8, 0), (9, 1)):
        t = scene(side("Ed, Card", slots=["Generational Wealth"]), side("Ed, Card"), dice=[die]).next_turn().end_turn()
        assert (t.stats("Ed, Card Counter#1"), t.stats("Ed, Card Counter#2")) == ((3, 3), (2, 2))
        assert len(t.me.bank) == 10 + running


@text_of("Neosec Firestorm")
def test_neosec_firestorm_burns_three_characters_or_a_player():
    t = scene(side("Neosec"), side("Admin", "Coder", "Psychic", "Roadie")).use(
        ("Neosec", "incinerate"), "Admin", "Coder", "Psychic"
    )
    assert t.arena(1) == ["Roadie"]
    assert scene(side("Neosec")).use(("Neosec", "seeker"), FOE).health(1) == (17, 20)


@text_of("Omnis Deathbringer")
def test_omnis_deathbringer_shoots_a_player():
    assert scene(side("Omnis Deathbringer")).use("Omnis", FOE).health(1) == (16, 20)


@text_of("Maximillion Gold")
def test_maximillion_gold_installs_ram_or_burns_it():
    assert scene(side("Maximillion")).use(("Maximillion", "asset")).bank() == (10, 2)
    t = scene(side("Maximillion", ram=4)).use(("Maximillion", "blood"), FOE)
    assert t.choices == ["ram:0:refreshed", "ram:0:running"]
    t.answer("ram:0:running", "ram:0:running", "ram:0:refreshed", "pass")
    assert (t.health(1), t.bank()) == ((17, 20), (1, 0))


@text_of("Download More RAM")
def test_download_more_ram_recovers_up_to_four():
    t = scene(side(hand=["Download"], bin=["Basic RAM"] * 5, ram=3)).play("Download", *["Basic RAM"] * 4)
    assert (t.bank(), t.bin()) == ((0, 7), ["Basic RAM", "Download More RAM"])


@text_of("Market Manipulation")
def test_market_manipulation_installs_your_synergy():
    assert scene(side(*crowd(CORPO, 3), hand=["Market"], ram=4)).play("Market").bank() == (0, 7)


@text_of("Genocide")
def test_genocide_costs_health_for_each_victim():
    t = scene(side("Admin", "Seer", hand=["Genocide"]), side("Nova", "Roadie")).play("Genocide", "hacker")
    assert (t.arena(0), t.arena(1), t.health()) == (["Seer"], ["Roadie"], (18, 18))


@text_of("Tax Evasion")
def test_tax_evasion_refreshes_ram_only_for_an_opponents_kill():
    t = scene(
        side("Seer", hand=["Delete"] * 2, slots=["Tax Evasion"], ram=8), side("Black Hat", slots=["Tax Evasion"], ram=0)
    )
    t.play("Delete", "Black Hat").play("Delete", "Seer")
    assert (t.bank(0), t.bank(1)) == ((0, 10), (3, 0))


@text_of("Artificial Inflation")
def test_artificial_inflation_raises_all_but_corpo_costs_in_hand_and_in_play():
    t = scene(side("Executive", hand=["Artificial", "Garbage Day", "Executive"], ram=11), side("Admin", ram=2)).play(
        "Artificial", ME
    )
    assert (len(t["Admin"].ram), len(t["Executive"].ram), t.bank(1)) == (2, 1, (1, 0))
    assert t.play("Garbage Day").bank() == (1, 10)
    assert t.play("Executive").bank() == (0, 10)


@text_of("Bailout")
def test_bailout_trades_half_your_ram_for_your_life_this_turn():
    t = scene(side(hand=["Overload Mk. II"] * 2), side(hand=["Bailout"], health=(9, 3), ram=5))
    t.announce("Overload", FOE).play("Bailout", "ram:1", "ram:1")
    assert (t.health(1), len(t.foe.bank), t.table.outcome) == ((1, 1), 3, None)
    assert t.my_next_turn().play("Overload", FOE).winner == 0


@text_of("Insurance Policy")
def test_insurance_policy_pays_for_corpos_lost_to_opponents():
    t = scene(side(hand=["Death Metal"] * 2), side("Executive", "Admin", slots=["Insurance Policy"], ram=0))
    assert t.play("Death Metal", "Admin").bank(1) == (0, 1)
    assert t.play("Death Metal", "Executive").bank(1) == (0, 3)


@text_of("Propaganda")
def test_propaganda_changes_a_programs_target():
    t = scene(side("Admin", hand=["Delete"]), side("Seer", hand=["Propaganda"])).announce("Delete", "Seer")
    assert t.play("Propaganda", "Delete", "Admin").bin() == ["Admin", "Delete"]
    assert "Seer" in t


@text_of("Oil Spill")
def test_oil_spill_shrinks_everyone_and_installs_two():
    t = scene(side("Riot Police", hand=["Oil Spill"], ram=5), side("Admin")).play("Oil Spill")
    assert (t.stats("Riot"), t.arena(1), t.bank()) == ((0, 4), [], (0, 7))


@text_of("A-Z Glass")
def test_a_z_glass_draws_and_shows_trojans_to_its_player_alone():
    t = scene(side("Admin", hand=["A-Z Glass"], deck=["Delete"]), side(planted=["Power Spike"]))
    assert t.seen(0, "slots", 0) == [None]
    assert t.play("A-Z Glass", "Admin").hand() == ["Delete"]
    assert (t.seen(0, "slots", 0), t.seen(None, "slots", 0)) == (["Power Spike"], [None])


@text_of("Sneakerhead")
def test_sneakerhead_saves_its_wearer_in_response():
    t = scene(side(hand=["Overload Mk. II"] * 2), side("Admin", hand=["Sneakerhead"])).announce("Overload", "Admin")
    t.play("Sneakerhead", "Admin")
    assert (t.stats("Admin"), t["Admin"].damage) == ((1, 3), 0)
    assert t.my_next_turn().play("Overload", "Admin").arena(1) == []


@text_of("Chronos Maestro")
def test_chronos_maestro_installs_two():
    assert scene(side(extra("Wearer", gear=["Chronos"]), ram=0)).use("Wearer").bank() == (0, 2)


@text_of("Yacht Party")
def test_yacht_party_digs_for_a_corpo_character():
    t = scene(side(deck=["Admin", "Bailout", "Yes Man", "Executive"]), side(environment=["Yacht Party"])).end_turn(
        "accept"
    )
    assert (t.hand(), t.bank(), t.bin(), len(t.me.deck)) == (["Yes Man"], (8, 2), [], 23)
    assert t.seen(0, "cyberdeck", 0) == []


@text_of("Boardroom")
def test_boardroom_pays_a_sole_leader_and_corpos_count_double():
    t = scene(side("Admin", environment=["Boardroom"]), side("Executive")).proceed()
    assert t.asked == 1
    assert t.end_turn("accept").told("Player 2 installs 1 RAM running")
    assert not scene(side("Admin", "Seer", environment=["Boardroom"]), side("Executive")).end_turn().told("installs")


@text_of("Terry")
def test_terry_takes_gear_and_ignores_its_psychosis():
    t = scene(side("Terry", extra("Donor", gear=["Knux"]))).use("Terry", "Knux")
    assert (t.stats("Terry"), t.stats("Donor")) == ((4, 3), (1, 1))
    assert t.my_next_turn().attack("Terry").end_turn().health(1) == (16, 20)
    t = scene(side("Terry"), side(extra("Victim", gear=["Railgun"]))).use("Terry", "Railgun")
    assert t.bin(1) == ["Railgun"]
