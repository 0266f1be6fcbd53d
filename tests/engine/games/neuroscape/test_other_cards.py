"""Nanobot, Wonderland and cards of no faction."""

from engine.core.play.questions import Outcome
from engine.games.neuroscape.rules.model.traits import NANOBOT, OVERRUN, WONDERLAND
from tests.engine.games.neuroscape.scene import FOE, ME, card, crowd, extra, rule, scene, side, text_of


@text_of("Nanobot Swarm")
def test_nanobot_swarm_counts_your_other_nanobots():
    assert scene(side("Nanobot Swarm", "Nanobot Swarm", "Xandra", "Admin"), side("Xandra")).stats("Nanobot Swarm") == (
        2,
        1,
    )


@text_of("Nanobot Harvester")
def test_nanobot_harvester_installs_without_running():
    t = scene(side("Nanobot Harvester", ram=2)).use("Nanobot")
    assert (t.bank(), t["Nanobot"].running) == ((0, 3), False)


@text_of("Nanobot Messenger")
def test_nanobot_messenger_fetches_the_queen():
    t = scene(side("Nanobot Messenger", deck=["Nanobot Swarm", "Xandra"])).use("Nanobot")
    assert t.choices == ["Xandra, Hive Queen"]
    assert (t.answer("Xandra").hand(), t.purged()) == (["Xandra, Hive Queen"], ["Nanobot Messenger"])


@text_of("Xandra")
def test_xandra_is_played_by_running_two_nanobots():
    assert not scene(side("Nanobot Swarm", card("Nanobot Swarm", running=True), hand=["Xandra"])).offers("play")
    t = scene(side("Nanobot Swarm", "Nanobot Swarm", hand=["Xandra"])).play("Xandra", "Nanobot", "Nanobot")
    assert [each.running for each in t.me.characters] == [True, True, False]


@text_of("Xandra")
def test_xandra_throws_nanobots_at_a_character():
    t = scene(side("Xandra", "Nanobot Swarm", "Nanobot Swarm", "Nanobot Harvester"), side("Boonyen"))
    t.use("Xandra", "Boonyen", "Nanobot Swarm", "Nanobot Swarm", "pass")
    assert (t["Boonyen"].damage, t.bin()) == (6, ["Nanobot Swarm"] * 2)


@text_of("Mad Honey")
def test_mad_honey_boosts_your_nanobots():
    t = scene(side("Xandra", "Admin", hand=["Mad Honey"])).play("Mad Honey")
    assert [(each.attack, each.defense, each.traits) for each in t.me.characters] == [(5, 4, OVERRUN), (1, 1, 0)]


@text_of("The Hive")
def test_the_hive_gives_each_active_player_a_drone():
    t = scene(side(), side(environment=["The Hive"])).next_turn()
    assert (t.arena(0), t.arena(1), t.stats("Drone"), t.me.synergy(NANOBOT)) == (["Drone"], [], (1, 1), 1)
    assert (t.end_turn().arena(1), t["Drone"].channel) == (["Drone"], "bioframe")


@text_of("Alice")
def test_alice_inverts_a_wonderland_character():
    t = scene(side("Alice", "Red Knight", "Admin")).use(("Alice", "living"))
    assert t.choices == ["Alice, Dreamwalker", "Red Knight"]
    assert t.answer("Red Knight").attack("Red Knight").end_turn().health(1) == (20, 19)


@rule("NS-08")
@text_of("Alice", "WNDRTECH")
def test_alice_wins_with_the_three_pieces_against_exactly_one_character():
    for theirs, last, won in (
        (["Admin"], "Rook", True),
        ([], "Rook", False),
        (["Admin", "Seer"], "Rook", False),
        (["Admin"], "Pawn", False),
    ):
        t = scene(side("Alice", *crowd(WONDERLAND, 4), mainframe="WNDRTECH", hand=["Eat Me"] * 3), side(*theirs))
        t.play("Eat Me", "Pawn").play("Eat Me", "Bishop").play("Eat Me", last).use(("Alice", "checkmate"))
        assert t.table.outcome == (Outcome(0, "card-effect") if won else None)


@text_of("Queen of Hearts")
def test_queen_of_hearts_destroys_two():
    assert scene(side("Queen"), side("Admin", "Luna", "Seer")).use("Queen", "Admin", "Luna").arena(1) == ["Seer"]


@text_of("White Knight", "Red Knight")
def test_the_knights_pick_a_health_total():
    for total, mine, theirs in (("bioframe", (22, 20), (18, 20)), ("mainframe", (20, 22), (20, 18))):
        t = scene(side("White Knight", "Red Knight")).use("White", total).use("Red", FOE, total)
        assert (t.health(0), t.health(1)) == (mine, theirs)


@text_of("Mad Hatter")
def test_mad_hatter_seats_a_free_guest_who_dies_with_him():
    t = scene(side("Mad Hatter", deck=["Eat Me", "Jabberwocky"], hand=["The Hermit"])).use("Mad Hatter", "Jabberwocky")
    assert (t["Jabberwocky"].cost, t["Jabberwocky"].counters, t.bin()) == (0, {"tea party": 1}, ["Eat Me"])
    assert t.play("The Hermit", "Mad Hatter").arena() == []


@text_of("Big Kat")
def test_big_kat_shrinks_anyone_or_grows_another_wonderlander():
    assert scene(side("Big Kat"), side("Riot Police")).use(("Big Kat", "shorter"), "Riot").stats("Riot") == (0, 4)
    t = scene(side("Big Kat", "Alice", "Admin")).use(("Big Kat", "taller"))
    assert t.choices == ["Alice, Dreamwalker"]
    assert t.answer("Alice").stats("Alice") == (2, 3)


@text_of("Wonderland")
def test_wonderland_has_three_outcomes():
    def rolled(die, *answers, top="Jett"):
        return scene(side("Admin", deck=[top], ram=0), side(environment=["Wonderland"]), dice=[die]).end_turn(
            "accept", *answers
        )

    assert rolled(3, "Admin").bin() == ["Admin"]
    assert rolled(4, "Admin")["Admin"].channel == rolled(17, "Admin")["Admin"].channel == "bioframe"
    assert rolled(18, "Jett")["Jett"].cost == 0
    assert rolled(20, "Terminate", "Wonderland", top="Terminate").bin(1) == ["Wonderland"]
    assert rolled(18, top="Short Circuit").bin() == ["Short Circuit"]


@text_of("Wonderland")
def test_alice_rolls_twice_in_wonderland_and_loses_nobody():
    t = scene(side("Alice", environment=["Wonderland"]), dice=[1, 9]).end_turn("accept", "Alice")
    assert (t["Alice"].counters, t.dice) == ({"invert": 1}, [])


@text_of("Cheshire")
def test_cheshire_hops_between_mainframes_given_two_synergy():
    t = scene(side("Alice", hand=["Cheshire"])).play("Cheshire", FOE, "bioframe")
    assert t.health(1) == (19, 20)
    t.next_turn().end_turn(ME, "mainframe")
    assert (t.slots(0), t.health(0)) == (["Cheshire.RAR"], (20, 21))
    t = scene(side(hand=["Cheshire"])).play("Cheshire", FOE).my_next_turn()
    assert (t.slots(1), t.health(1)) == (["Cheshire.RAR"], (20, 20))


@text_of("Drink Me", "Eat Me")
def test_drink_me_and_eat_me_last_only_with_alice():
    for host, later in (("White Knight", ((0, 2), (1, 5))), ("Alice", ((1, 3), (0, 4)))):
        t = scene(side(host, "Seer", hand=["Drink Me", "Eat Me"]), side("Riot Police")).play("Drink Me").play("Eat Me")
        assert (t.stats("Seer"), t.stats("Riot")) == ((1, 3), (0, 4))
        assert (t.end_turn().stats("Seer"), t.stats("Riot")) == later


@text_of("Through the Looking Glass")
def test_the_looking_glass_flips_an_attack_type_and_back():
    t = scene(side("Admin", hand=["Through"] * 2))
    assert [t.play("Through", "Admin")["Admin"].channel for _ in range(2)] == ["bioframe", "mainframe"]


@text_of("B.O.B.")
def test_bob_blows_up_on_everyone():
    t = scene(side("B.O.B.", "Hex"), side("Riot Police")).use("B.O.B.")
    assert (t.health(0), t.health(1), t.arena(), t["Riot"].damage) == ((16, 16), (16, 16), [], 4)


@text_of("The Singularity")
def test_the_singularity_trades_all_your_ram_for_free_things():
    t = scene(side("Omnis Deathbringer", hand=["The Singularity", "Jett", "Boonyen", "Admin"])).play("The Singularity")
    assert (t.bank(), t.bin().count("Basic RAM"), t["Omnis"].cost) == ((0, 0), 15, 0)
    t.use("Omnis", FOE).use("The Singularity").play(("Jett", "free")).play(("Boonyen", "free"))
    assert (t.health(1), len(t.arena()), t.offers("play")) == ((16, 20), 4, False)
    assert not t.my_next_turn().told("unstable")


@text_of("Project Archangel")
def test_project_archangel_fights_only_in_armor():
    t = scene(side("Project", "Admin", hand=["Delete"]), side("Roadie")).until("Declare an attacker")
    assert t.choices == ["Admin"]
    assert t.next_turn().attack("Roadie").until("Declare a blocker").choices == ["Admin"]
    assert t.my_next_turn().my_next_turn()["Project"].counters == {"armor": 1}
    assert not t["Project"].traits
    assert t.play("Delete", "Project")["Project"].counters == {}


@text_of("Project Archangel", "Solar Flare")
def test_judgment_day_and_solar_flare_clear_the_table():
    t = scene(side("Project", "Admin"), side("Seer", slots=["Firewall"], environment=["Max Gainz"])).use("Project")
    assert [each.name for each in t.game.persistents] == ["Project Archangel"]
    assert t.end_turn().purged() == ["Project Archangel"]
    assert (
        scene(side("Admin", hand=["Solar Flare"]), side("Seer", planted=["Redirect"])).play("Solar").game.persistents
        == []
    )


@text_of("Short Circuit")
def test_short_circuit_destroys_only_cyberware():
    t = scene(side(hand=["Short Circuit"]), side(extra("Gunner", gear=["Knux", "Railgun"]))).play("Short")
    assert t.choices == ["Knux"]
    assert t.answer("Knux").bin(1) == ["Knux"]


@text_of("Déjà Vu")
def test_deja_vu_takes_another_turn():
    t = scene(side(hand=["Déjà Vu"])).play("Déjà Vu")
    assert (t.health(), t.purged()) == ((17, 17), ["Déjà Vu"])
    assert [t.next_turn().asked for _ in range(3)] == [0, 1, 0]


@text_of("Neural Disruptor")
def test_neural_disruptor_forces_a_mad_attack():
    t = scene(side(hand=["Neural"]), side("Admin")).play("Neural", "Admin").next_turn().until("Declare an attacker")
    assert (t["Admin"].psychosis, t.offers("pass")) == (15, False)


@text_of("Antivirus")
def test_antivirus_has_two_modes():
    t = scene(side(hand=["Antivirus"] * 2), side(planted=["System Error"], slots=["Firewall"]))
    t.me.mainframe.counters["corruption"] = 2
    assert t.play(("Antivirus", "quarantine")).choices == ["System Error"]
    assert (t.answer("System Error").slots(), t.me.mainframe.counters) == ([], {"corruption": 2})
    assert t.play(("Antivirus", "clean")).end_turn().health() == (20, 20)


@text_of("Garbage Day")
def test_garbage_day_purges_every_bin():
    t = scene(side(hand=["Garbage Day"], bin=["Admin"]), side(bin=["Seer"])).play("Garbage Day")
    assert (t.purged(0), t.purged(1), t.bin(0), t.bin(1)) == (["Admin"], ["Seer"], ["Garbage Day"], [])


@text_of("Simulated Solace")
def test_simulated_solace_hurts_and_draws_at_its_hosts_system_check():
    t = scene(side(hand=["Simulated"])).play("Simulated", FOE).end_turn()
    assert (t.health(1), len(t.hand(1))) == ((18, 18), 1)
    assert t.until("Deploy", 0).health() == (20, 20)


@text_of("Crossfade")
def test_crossfade_trades_a_ram_for_a_card():
    t = scene(side(deck=["Admin"]), side(environment=["Crossfade"])).end_turn("ram:0")
    assert (t.bank(), t.hand()) == ((9, 0), ["Admin"])


@text_of("Supersymmetry")
def test_supersymmetry_swaps_base_values():
    t = scene(side(card("Riot Police", "Spectre 9mm"), hand=["Supersymmetry"]), side("Seer")).play("Supersymmetry")
    assert (t.stats("Riot"), t.bin(1)) == ((7, 1), ["Seer"])


@text_of("Multiverse")
def test_multiverse_holds_many_environments_and_purges_them_as_it_goes():
    t = (
        scene(side(hand=["Multiverse", "Mosh Pit", "Terminate"]), side(environment=["Max Gainz"]))
        .play("Multiverse")
        .play("Mosh Pit")
    )
    assert len(t.game.environments()) == 3
    assert (t.play("Terminate", "Multiverse").purged(0), t.purged(1)) == (["Mosh Pit"], ["Max Gainz"])


@text_of("Acid Rain")
def test_acid_rain_falls_on_everyone_at_every_netcheck():
    t = scene(side("Admin", "Seer"), side("Coder", environment=["Acid Rain"])).until("Declare an attacker")
    assert (t.arena(0), t.arena(1), t["Seer"].damage) == (["Seer"], [], 1)
