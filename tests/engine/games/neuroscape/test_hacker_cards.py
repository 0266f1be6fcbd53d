from tests.engine.games.neuroscape.scene import FOE, ME, card, extra, scene, side, text_of

INSTALLERS = ["Admin", "Scrapper", "Executive", "Scavenger", "Psychic", "Roadie"]


@text_of(*INSTALLERS)
def test_each_factions_installer_runs_with_two_ram_for_a_running_one():
    for name in INSTALLERS:
        t = scene(side(name, ram=3)).use(name)
        assert t.bank() == (1, 3)
        assert t[name].running


@text_of("Hex")
def test_hex_discounts_only_the_first_hacker_program_of_its_own_turn():
    t = scene(side("Hex", hand=["Overload Mk. II"] * 3 + ["Garbage Day"]))
    assert t.play("Garbage Day").bank() == (7, 3)
    assert t.play("Overload", FOE).bank() == (7, 3)
    assert t.play("Overload", FOE).bank() == (4, 6)
    t.next_turn().until("Swift check", 0).play("Overload", FOE)
    assert t.told("plays Overload Mk. II for 3 RAM") == 2


@text_of("Hex")
def test_hex_discounts_a_trojan_and_deals_double_its_synergy():
    t = scene(side("Hex", "Admin", hand=["Power Spike"])).play("Power Spike", FOE)
    assert t.bank() == (10, 0)
    assert t.use("Hex", FOE).health(1) == (20, 16)


@text_of("Coder")
def test_coder_indexes_for_a_hacker_program():
    t = scene(side("Coder", deck=["Delete", "Phishing", "Admin"])).use("Coder")
    assert t.choices == ["Phishing"]
    assert t.seen(1, "cyberdeck", 0) == ["Admin", "Phishing", "Delete"]
    t.answer("Phishing")
    assert (t.hand(), t.bin()) == (["Phishing"], ["Admin", "Delete"])


@text_of("Script Kiddie")
def test_script_kiddie_keeps_a_copied_ability_with_its_cost_and_its_own_name():
    t = scene(side("Script Kiddie", deck=["System Error"] * 3), side("Phantom OS", "Seer")).use("Script Kiddie")
    assert t.choices == ["Phantom OS", "Script Kiddie"]
    t.answer("Phantom OS", "ghost").my_next_turn()
    assert not t.offers("activate", "Script Kiddie", "ctrl-c")
    t.use("Script Kiddie", "System Error")
    assert t.purged() == ["Script Kiddie"]
    assert "Phantom OS" in t
    assert t.bank() == (9, 3)


@text_of("Deep Diver")
def test_deep_diver_replays_one_hacker_script_this_turn_and_purges_it():
    t = scene(side("Deep Diver", bin=["Overload Mk. I", "Overload Mk. II", "Delete"])).use("Deep Diver")
    assert t.choices == ["Overload Mk. I", "Overload Mk. II"]
    t.answer("Overload Mk. I")
    assert not t.offers("play", "Overload Mk. II")
    t.play("Overload Mk. I", FOE)
    assert (t.health(1), t.purged(), t.bank()) == ((20, 18), ["Overload Mk. I"], (8, 2))
    t = scene(side("Deep Diver", bin=["Overload Mk. I"])).use("Deep Diver", "Overload").my_next_turn()
    assert not t.offers("play", "Overload")


@text_of("Digital Spectre")
def test_digital_spectre_slips_past_blockers_and_hits_for_two_more():
    t = scene(side("Digital Spectre"), side("Seer")).use("Digital Spectre").attack("Digital Spectre")
    assert t.end_turn().health(1) == (20, 17)
    assert not t.told("blocks")
    assert not t["Digital Spectre"].traits


@text_of("Black Hat")
def test_black_hat_corrupts_a_mainframe_for_each_of_its_netchecks():
    t = scene(side("Black Hat", "Black Hat")).use("Black Hat#1")
    assert t.choices == [FOE]
    t.answer(FOE).use("Black Hat#2", FOE).next_turn()
    assert t.health(1) == (20, 20)
    assert t.end_turn().health(1) == (20, 18)


@text_of("Phantom OS")
def test_phantom_os_fetches_a_virus_or_trojan_and_is_purged():
    t = scene(side("Phantom OS", deck=["System Error", "Redirect", "Firewall"])).use("Phantom OS")
    assert t.choices == ["Redirect", "System Error"]
    t.answer("Redirect")
    assert (t.seen(1, "hand", 0), t.purged()) == (["Redirect"], ["Phantom OS"])
    assert t.seen(0, "cyberdeck", 0) == []


@text_of("Anima Proxy")
def test_anima_proxy_counts_every_program_on_that_mainframe():
    t = scene(side("Anima Proxy", planted=["Redirect"]), side(slots=["Tax Evasion"])).use("Anima Proxy", FOE)
    assert t.health(1) == (20, 18)


@text_of("Tagger")
def test_tagger_grows_another_hacker():
    t = scene(side("Tagger", "Admin", "Seer")).use("Tagger")
    assert t.choices == ["Admin"]
    assert t.answer("Admin").my_next_turn().stats("Admin") == (2, 2)


@text_of("Serial Killer")
def test_serial_killer_gets_an_action_resolved_before_its_counter():
    t = scene(side("Serial Killer", hand=["Overload Mk. I"]), side(hand=["The Magician"]))
    t.announce("Overload", FOE).announce("The Magician", "Overload")
    t.use("Serial Killer", "Overload")
    assert t.health(1) == (20, 18)
    assert t.bin() == ["Overload Mk. I"]


@text_of("The Prodigy")
def test_the_prodigy_deals_its_synergy():
    assert scene(side("The Prodigy", "Admin", "Seer")).use("The Prodigy", FOE).health(1) == (20, 18)


@text_of("Nova")
def test_nova_draws_or_is_purged_to_fetch():
    assert scene(side("Nova", deck=["Delete"])).use(("Nova", "lucidity")).hand() == ["Delete"]
    t = scene(side("Nova", deck=["Admin", "Eat Me", "Delete"])).use(("Nova", "past-life"))
    assert t.choices == ["Admin", "Eat Me"]
    assert (t.answer("Eat Me").hand(), t.purged()) == (["Eat Me"], ["Nova, the White Rabbit"])


@text_of("Blue Screen")
def test_blue_screen_of_death_makes_a_player_roll_for_characters_and_programs():
    t = scene(side(hand=["Blue Screen"]), side("Admin", "Black Hat", slots=["Firewall"]), dice=[11, 10, 3])
    t.play("Blue Screen", FOE, "Admin", "Firewall", "Black Hat")
    assert (t.arena(1), t.bin(1)) == (["Admin"], ["Black Hat", "Firewall"])


@text_of("Overload Mk. I", "Overload Mk. II")
def test_the_overloads_hit_a_character_or_a_player():
    t = scene(side(hand=["Overload Mk. I", "Overload Mk. II"] * 2), side(extra("Wall", 0, 9)))
    assert t.play("Overload Mk. I", FOE).health(1) == (20, 18)
    assert t.play("Overload Mk. II", FOE).health(1) == (20, 14)
    assert t.play("Overload Mk. I", "Wall").play("Overload Mk. II", "Wall")["Wall"].damage == 6


@text_of("System Error")
def test_system_error_hurts_its_host_at_their_netcheck():
    t = scene(side(hand=["System Error"])).play("System Error", FOE).next_turn()
    assert (t.slots(1), t.health(1)) == (["System Error"], (20, 20))
    assert (t.end_turn().health(1), t.health(0)) == ((20, 18), (20, 20))


@text_of("Quantum Encryption")
def test_quantum_encryption_prevents_all_damage_for_a_turn():
    t = scene(side("Rogue Valkyrie", hand=["Quantum Encryption", "Overload Mk. I", "Overload Mk. I"]), side("Admin"))
    t.play("Quantum Encryption").use("Rogue Valkyrie", "Admin").play("Overload", ME)
    assert ("Admin" in t, t.health()) == (True, (20, 20))
    assert t.my_next_turn().play("Overload", FOE).health(1) == (20, 18)


@text_of("The Net")
def test_the_net_draws_for_whoever_plays_a_program():
    t = scene(side(hand=["Garbage Day", "Admin"], deck=["Delete"]), side(environment=["The Net"]))
    assert t.play("Admin").hand() == ["Garbage Day"]
    assert (t.play("Garbage Day").hand(), t.hand(1)) == (["Delete"], [])


@text_of("The Grid")
def test_the_grid_lets_the_active_player_index_for_a_program():
    t = scene(side(deck=["Admin", "Delete", "Railgun"]), side(environment=["The Grid"])).proceed("accept")
    assert (t.asked, t.choices) == (0, ["Delete"])
    assert t.answer("Delete").bin() == ["Admin", "Railgun"]


@text_of("Hackathon")
def test_hackathon_reboots_your_hackers_only():
    t = scene(side("The Prodigy", "Omnis Deathbringer", hand=["Hackathon"]))
    t.use("The Prodigy", FOE).use("Omnis", FOE).play("Hackathon")
    assert t.offers("activate", "The Prodigy")
    assert not t.offers("activate", "Omnis")


@text_of("Phishing")
def test_phishing_shows_a_hand_and_its_player_picks_the_discard():
    t = scene(side(hand=["Phishing"]), side(hand=["Admin", "Delete"])).play("Phishing", FOE)
    assert (t.asked, t.seen(None, "hand", 1)) == (0, ["Admin", "Delete"])
    assert (t.answer("Delete").hand(1), t.bin(1)) == (["Admin"], ["Delete"])


@text_of("Binary Blast")
def test_binary_blast_refreshes_anyone_and_grows_a_hacker():
    t = scene(side(card("Admin", running=True), card("Psychic", running=True), hand=["Binary Blast"] * 2))
    t.play("Binary Blast", "Admin").play("Binary Blast", "Psychic")
    assert [(t[name].running, t.stats(name)) for name in ("Admin", "Psychic")] == [(False, (2, 2)), (False, (1, 1))]


@text_of("Hyperclock")
def test_hyperclock_borrows_three_ram_for_health():
    t = scene(side(hand=["Hyperclock"], ram=1)).play("Hyperclock")
    assert (t.health(), t.bank()) == ((17, 17), (3, 1))
    t.end_turn("ram:0:running", "ram:0", "ram:0")
    assert (t.bank(), t.bin().count("Basic RAM")) == ((1, 0), 3)


@text_of("Firewall")
def test_firewall_stops_mainframe_damage_to_you_twice():
    t = scene(side("Omnis Deathbringer", hand=["Overload Mk. I"] * 4), side("Seer", slots=["Firewall"]))
    t.use("Omnis", FOE).play("Overload", "Seer").play("Overload", FOE)
    assert (t.health(1), t.arena(1), t["Firewall"].counters) == ((16, 20), [], {"breach": 1})
    assert t.play("Overload", FOE).purged(1) == ["Firewall"]
    assert t.play("Overload", FOE).health(1) == (16, 18)


@text_of("Static Blast")
def test_static_blast_hits_one_players_characters():
    t = scene(side("Admin", hand=["Static Blast"]), side("Psychic", "Seer")).play("Static Blast", FOE)
    assert (t.arena(), t.arena(1), t["Seer"].damage) == (["Admin"], ["Seer"], 1)


@text_of("Cortex Crab")
def test_cortex_crab_borrows_a_character_to_hit_the_mainframe():
    t = scene(side(hand=["Cortex Crab"]), side(card("Back Alley Bruisers", running=True)))
    t["Back Alley"].spent = True
    t.play("Cortex Crab", "Back Alley")
    assert t.offers("activate", "Back Alley")
    t.attack("Back Alley").end_turn()
    assert (t.health(1), t.arena(1), t.bin()) == ((20, 15), ["Back Alley Bruisers"], ["Cortex Crab"])
    assert t["Back Alley"].channel == "bioframe"


@text_of("Cortex Crab")
def test_cortex_crab_does_not_refresh_your_own_character():
    assert scene(side(card("Admin", running=True), hand=["Cortex Crab"])).play("Cortex Crab", "Admin")["Admin"].running


@text_of("Fatal Error 75")
def test_fatal_error_destroys_the_attackers_of_its_host():
    t = scene(side("Admin", "Psychic", "Seer"), side(planted=["Fatal Error 75"])).attack("Admin", "Psychic")
    t.use("slots:0:1")
    assert (t.arena(), t.bank(1), t.bin(1)) == (["Seer"], (7, 3), ["Fatal Error 75"])


@text_of("Rubber Ducky")
def test_rubber_ducky_copies_only_an_opponents_script():
    t = scene(side(hand=["Admin", "Overload Mk. II"]), side(planted=["Rubber Ducky"])).announce("Admin")
    assert (t.asked, t.options) == (1, [("pass",)])
    t.answer().announce("Overload", FOE).use("slots:0:1", "Overload", ME)
    assert (t.health(0), t.health(1)) == ((20, 16), (20, 16))
    assert (t.bin(0), t.bin(1)) == (["Overload Mk. II"], ["Rubber Ducky"])


@text_of("Memory Leak")
def test_memory_leak_needs_its_host_to_be_out_of_refreshed_ram():
    for ready, left in ((0, 16), (1, 20)):
        t = scene(side(planted=["Memory Leak"]), side("Admin", ram=ready, running=2)).use("slots:1:1")
        assert t.health(1) == (20, left)


@text_of("Power Spike")
def test_power_spike_deals_three_for_each_attacker():
    t = scene(side("Admin", "Psychic", "Seer"), side(planted=["Power Spike"])).attack("Admin", "Psychic")
    assert t.use("slots:0:1").health() == (20, 14)


@text_of("Redirect")
def test_redirect_turns_an_ability_around():
    t = scene(side("Omnis Deathbringer"), side(planted=["Redirect"])).announce("Omnis", FOE, verb="activate")
    t.use("slots:0:1", "Omnis")
    assert (t.asked, t.choices) == (1, [ME])
    assert (t.answer(ME).health(0), t.health(1), t.bank(1)) == ((16, 20), (20, 20), (8, 2))
