from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, meet, runner_turn, up


@about("Ryō “Phoenix” Ōno: Out of the Ashes")
def test_ryo_needs_a_subroutine_to_have_resolved():
    table = meet("Tithe", runner="Ryō “Phoenix” Ōno: Out of the Ashes", hq=["Enigma"]).do("discard", "Enigma").finish()
    assert (table.credits, table.archives) == ((11, 11), ["Enigma"])
    assert meet(runner="Ryō “Phoenix” Ōno: Out of the Ashes").finish().credits == (10, 10)


@about("Topan: Ormas Leader")
def test_topan_installs_cheaply_and_painfully_once_a_turn():
    table = (
        runner_turn(runner="Topan: Ormas Leader", grip=["Cleaver", *cards(2)])
        .do("use")
        .do("install", "Cleaver")
        .finish()
    )
    assert (table.credits[1], len(table.grip), table.offers("use")) == (9, 1, False)


@about("Charm Offensive")
def test_charm_offensive_trashes_a_rezzed_copy():
    table = runner_turn(
        grip=["Charm Offensive"], archives=["Enigma"], servers={"HQ": [up("Enigma"), up("Tithe")]}
    ).play("Charm Offensive")
    assert table.reach("trash")
    assert (table.choices("trash"), table.do("trash").server("HQ")) == (["Enigma"], ["Tithe"])


@about("Scrounge")
def test_scrounge_installs_one_program_and_buries_another():
    table = (
        runner_turn(grip=["Scrounge"], heap=["Cleaver", "Leech"])
        .play("Scrounge")
        .do("install", "Cleaver")
        .do("bury", "Leech")
    )
    assert (table.rig, table.credits[1], table.runner.clicks, table.runner.deck.cards[0].name) == (
        ["Cleaver"],
        6,
        2,
        "Leech",
    )


@about("Shred")
def test_shred_stops_one_end_of_the_run_unless_the_corp_pays():
    def shred():
        return (
            runner_turn(grip=["Shred"], hq=["Enigma"], servers={"HQ": [up("Ice Wall"), "Anoetic Void"]})
            .play("Shred")
            .run("HQ")
        )

    assert shred().reach("access")
    table = shred().do("use").finish()
    assert (table.got_in, table.archives) == (False, ["Enigma"])


@about("Bling")
def test_bling_lends_the_top_card_after_a_free_install():
    table = (
        runner_turn(rig=["Bling"], grip=["Marjanah", "Gourmand"], stack=["Sure Gamble", "Leech"])
        .do("install", "Marjanah")
        .do("use")
    )
    assert table.play("Sure Gamble").credits[1] == 14
    assert table.do("install", "Gourmand").decline().do("use").offers("install", "Leech", "from Bling#1")
    assert table.next_turn().heap == ["Leech", "Sure Gamble"]


@about("Gourmand")
def test_gourmand_trashes_anything_but_an_agenda():
    table = meet(rig=["Gourmand"], hq=["Enigma"]).do("use").finish()
    assert (table.archives, table.heap, len(table.grip)) == (["Enigma"], ["Gourmand"], 6)
    table = meet(rig=["Gourmand"], hq=["Greenmail"])
    assert table.reach("steal")
    assert not table.offers("use")


@about("Hantu")
def test_hantu_boosts_with_its_counters():
    table = (
        runner_turn(grip=["Hantu"], servers={"HQ": [up("Neural Katana")]})
        .do("install")
        .run("HQ")
        .do("boost", "Hantu", 1)
    )
    assert (table.strength("Hantu"), table.count("Hantu", "virus"), table.do("break").finish().credits[1]) == (4, 1, 6)


@each(
    ("name", "ice", "strength", "cost"),
    ("Rising Tide", "Wall of Static", 3, 3),
    ("Principia", "Wall of Static", 4, 3),
    ("Sang Kancil", "Diviner", 4, 4),
)
def test_a_breaker_boosts_and_breaks(name, ice, strength, cost):
    table = meet(ice, rig=[name]).do("boost", name, 2 if name == "Rising Tide" else 1)
    assert (table.strength(name), table.do("break").finish().credits[1], table.got_in) == (strength, 10 - cost, True)


def test_the_breakers_own_terms():
    assert runner_turn(rig=["Rising Tide"], heap=["Cleaver", "Corroder", "Carmen"]).strength("Rising Tide") == 3
    assert runner_turn(rig=["Carmen", "Unity"], grip=["Principia"]).do("install").finish().credits[1] == 8
    table = runner_turn(rig=["Sang Kancil"], grip=["Shred"], servers={"HQ": [up("Diviner")]}).play("Shred").run("HQ")
    assert table.do("boost", "Sang Kancil", 1).credits[1] == 8


@about("Cacophony")
def test_cacophony_saves_up_for_a_sabotage():
    table = (
        meet(rig=[up("Cacophony", power=1)], hq=["Greenmail"], rd=["Enigma", "Tithe", "Ping"])
        .do("steal")
        .end_turn()
        .do("use")
    )
    assert (table.archives, table.count("Cacophony", "power")) == (["Enigma", "Ping", "Tithe"], 0)


@about("Rent Rioters")
def test_rent_rioters():
    table = runner_turn(rig=["Rent Rioters"]).do("use")
    assert (table.credits[1], table.runner.clicks, table.rig) == (19, 1, [])


@about("Barry “Baz” Wong: Tri-Maf Veteran")
def test_baz_installs_when_ice_is_rezzed():
    table = meet(down("Tithe"), runner="Barry “Baz” Wong: Tri-Maf Veteran", grip=["Open Market", "Leech"]).do("rez")
    assert (table.choices("install"), table.do("install").credits[1]) == (["Open Market"], 8)


@about("MuslihaT: Multifarious Marketeer")
def test_muslihat_takes_only_some_cards():
    for name, wanted in (("Shred", True), ("Cleaver", True), ("Leech", False)):
        assert (
            corp_turn(runner="MuslihaT: Multifarious Marketeer", stack=[name]).end_turn().reach("take", name) == wanted
        )


@about("Clean Getaway")
def test_clean_getaway():
    assert runner_turn(grip=["Clean Getaway"]).play("Clean Getaway").run("HQ").finish().credits[1] == 13


@about("Lie Low")
def test_lie_low():
    table = runner_turn(grip=["Lie Low"] * 2, tags=3).play("Lie Low").do("mode", "remove up to 2 tags").do("x", 2)
    assert (table.runner.tags, table.runner.clicks, len(table.play("Lie Low").do("mode", "draw 4 cards").grip)) == (
        1,
        2,
        4,
    )


@about("Maintenance Access")
def test_maintenance_access_skips_the_ice_of_hq():
    table = runner_turn(grip=["Maintenance Access"], hq=["Greenmail"], servers={"HQ": [up("Ice Wall")]}).play(
        "Maintenance Access"
    )
    assert (table.do("steal").runner.points, table.runner.clicks) == (1, 2)


@about("Transfer of Wealth")
def test_transfer_of_wealth_doubles_what_was_lost():
    table = runner_turn(grip=["Transfer of Wealth"], credits=(2, 0)).play("Transfer of Wealth").finish()
    assert (table.credits, table.runner.tags) == ((0, 4), 1)


@about("Detente")
def test_detente_holds_cards_until_either_player_returns_two():
    table = meet(rig=["Detente"], hq=["Greenmail"] * 2).do("use").do("steal").finish()
    assert (table.hq, table.offers("use")) == ([], False)
    table = table.next_turn().next_turn().run("HQ").do("use").next_turn().do("use").do("return").do("return")
    assert (table.corp.clicks, len(table.hq), table.asked) == (2, 3, "runner")
    assert "accesses" in table.do("use").told().rpartition("uses Detente")[2]


@about("Maglectric Rapid (748 Mod)")
def test_maglectric_rapid_derezzes():
    table = meet(rig=["Maglectric Rapid (748 Mod)"], servers={"R&D": [up("Enigma")]}).do("use").do("derez")
    assert (table.card("Enigma").rezzed, table.rig) == (False, [])


@about("Fransofia Ward")
def test_fransofia_taxes_rezzes_and_bypasses_for_the_rich():
    table = meet(down("Ice Wall"), rig=["Fransofia Ward"], credits=(17, 0)).do("rez")
    assert (table.credits[0], table.do("use").finish().got_in) == (15, True)
    assert not meet("Ice Wall", rig=["Fransofia Ward"], credits=(14, 0)).reach("use")


@about("Open Market")
def test_open_market_pays_for_connections():
    table = runner_turn(grip=["Open Market", "Rent Rioters", "Leech"], credits=(0, 2)).do("install", "Open Market")
    assert table.choices("install") == ["Rent Rioters"]
    assert (table.do("install").next_turn().next_turn().credits[1], table.count("Open Market", "credits")) == (1, 3)


@about("Dewi Subrotoputri: Pedagogical Dhalang")
def test_dewi_flips_by_her_memory():
    table = (
        meet(runner="Dewi Subrotoputri: Pedagogical Dhalang", rig=["Azimat", "Cleaver", "Gourmand"], hq=["Enigma"])
        .do("use")
        .do("use", "Gourmand")
    )
    assert (table.finish().credits[1], len(table.grip)) == (11, 6)
    assert (len(table.run("HQ").do("use").grip), table.runner.identity.flipped) == (7, False)


@about("Magdalene Keino-Chemutai: Cryptarchitect")
def test_magdalene_installs_a_discard():
    table = (
        runner_turn(runner="Magdalene Keino-Chemutai: Cryptarchitect", grip=["Cleaver", *cards(5)], heap=["Leech"])
        .end_turn()
        .do("discard", "Cleaver")
    )
    assert (table.choices("install"), table.do("install").credits[1]) == (["Cleaver"], 7)


@about("Illumination")
def test_illumination_installs_three():
    table = (
        runner_turn(grip=["Illumination", *["Rent Rioters"] * 4])
        .play("Illumination")
        .do("install")
        .do("install")
        .do("install")
        .finish()
    )
    assert (len(table.rig), table.credits[1]) == (3, 7)


@about("Ritual")
def test_ritual():
    assert len(runner_turn(grip=["Ritual"]).play("Ritual").grip) == 3


@about("GAMEDRAGON™ Pro")
def test_gamedragon_makes_boosts_last_the_run():
    table = runner_turn(rig=["Corroder", "Mayfly"], grip=["GAMEDRAGON™ Pro"], servers={"HQ": [up("Flywheel")]}).do(
        "install"
    )
    assert table.choices("host") == ["Corroder"]
    assert table.do("host").run("HQ").do("boost", "Corroder", 1).reach("continue")
    assert (table.strength("Corroder"), table.finish().strength("Corroder")) == (4, 3)


@about("Madani")
def test_madani_hosts_programs_and_installs_one_a_turn():
    table = (
        runner_turn(rig=["Madani"], grip=["Cleaver", "Leech"])
        .do("use", "Madani", "host programs")
        .do("host")
        .do("host")
    )
    assert (table.grip, table.rig) == ([], ["Madani"])
    table.do("use", "Madani", "install a hosted program").do("install", "Cleaver")
    assert (table.credits[1], table.runner.clicks, table.offers("use", "Madani", "install a hosted program")) == (
        7,
        3,
        False,
    )


@about("Azimat")
def test_azimat_pays_trash_costs():
    table = meet(rig=["Azimat"], hq=["Nico Campaign"], credits=(0, 0)).do("trash").finish()
    assert (table.archives, table.count("Azimat", "credits")) == (["Nico Campaign"], 0)


@about("Chromatophores")
def test_chromatophores_lets_any_breaker_in():
    assert meet("Ice Wall", rig=[up("Chromatophores", on="Ice Wall"), "Carmen"]).do("break").finish().got_in


@about("Devadatta Drone")
def test_devadatta_drone():
    table = runner_turn(grip=["Devadatta Drone"]).do("install").run("R&D").do("use").finish()
    assert (table.accesses, table.count("Devadatta Drone", "power")) == (2, 1)


@about("“Knickknack” O’Brian")
def test_knickknack_sells_a_card_on_the_first_run():
    table = meet(rig=["“Knickknack” O’Brian", "Cleaver", "Leech"]).do("trash", "Cleaver").finish()
    assert (table.credits[1], len(table.grip), table.run("HQ").reach("trash")) == (13, 6, False)


@about("Side Hustle")
def test_side_hustle_pays_at_six():
    assert runner_turn(grip=["Side Hustle"]).do("install").count("Side Hustle", "credits") == 1
    table = meet(rig=[up("Side Hustle", credits=5)]).finish()
    assert (table.credits[1], table.rig, len(table.grip)) == (16, [], 6)
