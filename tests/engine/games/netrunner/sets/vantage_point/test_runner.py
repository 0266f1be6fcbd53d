from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, meet, runner_turn, scoring, up


@about("Chain Reaction")
def test_chain_reaction_needs_all_three_centrals():
    table = (
        runner_turn(grip=["Chain Reaction"], rig=["Leech"], servers={"Server 1": ["Enigma", "Tithe"]}, clicks=5)
        .run("HQ")
        .finish()
        .run("R&D")
        .finish()
    )
    assert not table.offers("play")
    table.run("Archives").finish().play("Chain Reaction").do("trash").do("trash").do("trash", "Leech")
    assert (table.archives, table.rig) == (["Enigma", "Tithe"], [])


@about("Take a Dive")
def test_take_a_dive():
    for ice, bad in (([up("Whitespace")], 1), ([], 0)):
        table = (
            runner_turn(grip=["Take a Dive"], servers={"HQ": ice}, credits=(0, 15))
            .play("Take a Dive")
            .run("HQ")
            .finish()
        )
        assert (table.corp.bad_publicity, table.heap) == (bad, [])


@about("The Tungsten Tailor")
def test_the_tungsten_tailor_pays_once():
    table = meet("Ice Wall", "Ice Wall", rig=["The Tungsten Tailor", "Corroder"]).do("break").do("break").finish()
    assert (table.strength("Ice Wall"), table.credits[1]) == (0, 9)


@about("Corsair")
def test_corsair_weakens_with_stealth_credits_only():
    assert not meet("Wall of Static", rig=["Corsair"], bad_publicity=1).reach("use")
    table = meet("Wall of Static", rig=["Corsair", up("Touchstone", credits=1)]).do("use").do("break").finish()
    assert (table.got_in, table.credits[1]) == (True, 9)


@about("Lampades")
def test_lampades_pays_the_printed_cost_in_stealth():
    table = (
        runner_turn(grip=["Lampades"], rig=[up("Touchstone", credits=3)], hq=["Enigma"], rd=["Tithe"])
        .do("install")
        .run("HQ")
        .do("use")
        .finish()
    )
    assert (table.archives, table.count("Lampades", "power"), table.run("R&D").reach("use")) == (["Enigma"], 2, False)


@about("Hackerspace")
def test_hackerspace():
    table = runner_turn(rig=["Hackerspace"], grip=["Nurse Hạnh", "Stick and Poke", "Rent Rioters"]).do(
        "install", "Nurse Hạnh", "Hackerspace"
    )
    assert (table.runner.hand_size(), table.credits[1], table.offers("install", "Rent Rioters", "Hackerspace")) == (
        5,
        10,
        False,
    )
    assert table.do("install", "Stick and Poke", "Hackerspace").runner.hand_size() == 7


@about("Nurse Hạnh")
def test_nurse_hanh_needs_two_cards():
    for count, grip in ((1, 5), (2, 7)):
        assert len(meet(server="Archives", rig=["Nurse Hạnh"], archives=["Enigma"] * count).finish().grip) == grip


@about("Stick and Poke")
def test_stick_and_poke_adds_a_first_subroutine_once():
    table = meet("Ice Wall", rig=["Stick and Poke", "Corroder"]).do("break", "Corroder", 2).finish()
    assert (table.got_in, len(table.grip), len(table.heap), len(table.run("HQ").finish().heap)) == (True, 5, 1, 1)


@about("Virtual Intelligence, P.I.: “You Can Call Me Vic”")
def test_vic():
    table = runner_turn(runner="Virtual Intelligence, P.I.: “You Can Call Me Vic”", tags=2).do("use")
    assert (len(table.grip), table.runner.tags, table.credits[1], table.offers("use")) == (6, 1, 9, False)


@about("Kompromat")
def test_kompromat():
    def played():
        return runner_turn(grip=["Kompromat", *cards(1)], servers={"HQ": [up("Tithe")]}).play("Kompromat")

    assert (played().finish().corp.bad_publicity, played().do("derez").finish().corp.bad_publicity) == (1, 0)
    assert "Kompromat" not in played().finish().heap


@about("Sell Out")
def test_sell_out():
    table = runner_turn(grip=["Sell Out"] * 2, rig=["Rent Rioters"]).play("Sell Out").do("trash")
    assert (table.credits[1], len(table.grip), table.offers("play", "Sell Out")) == (13, 3, False)


@about("Tailgate")
def test_tailgate():
    table = (
        runner_turn(grip=["Tailgate"], hq=["Ping"] * 4, servers={"HQ": ["Tithe", "Tithe"]}).play("Tailgate").finish()
    )
    assert (table.credits[1], table.accesses) == (9, 3)


@about("Borrowed Goods")
def test_borrowed_goods():
    table = runner_turn(grip=["Borrowed Goods"] * 2).do("install").do("install")
    assert (table.runner.tags, table.runner.free_memory()) == (1, 6)


@about("Rotary")
def test_rotary():
    table = meet(server="R&D", rig=["Rotary"]).do("use").finish()
    assert (table.accesses, table.runner.tags, table.offers("use")) == (2, 1, False)
    assert (table.next_turn().do("use").rig, table.credits[0]) == ([], 8)


@about("Baker")
def test_baker():
    table = (
        runner_turn(rig=["Baker", up("Touchstone", credits=1)], rd=["Greenmail"])
        .do("use")
        .do("use")
        .do("server", "R&D")
        .do("steal")
        .finish()
    )
    assert (table.runner.points, table.offers("use")) == (1, False)


@about("Underdome Irregulars")
def test_underdome_irregulars():
    assert runner_turn(rig=["Underdome Irregulars"]).next_turn().rig == []
    assert (
        meet(down("Ping"), rig=["Underdome Irregulars"]).do("rez").end_turn().do("mode", "remove a tag").runner.tags
        == 0
    )


@about("Hiram “0mission” Svensson: Shadow of the Past")
def test_hiram_sees_the_top_of_rd_alone():
    table = runner_turn(runner="Hiram “0mission” Svensson: Shadow of the Past", grip=["Touchstone"], rd=["Enigma"]).do(
        "install"
    )
    assert ("Enigma" in table.told(1), "Enigma" in table.told(0)) == (True, False)


@about("Aircheck")
def test_aircheck_locks_the_pool_for_two_runs():
    table = (
        runner_turn(grip=["Aircheck"], servers={"HQ": [up("Whitespace")], "Server 1": ["Nico Campaign"]})
        .play("Aircheck")
        .run("HQ")
        .run("Server 1")
        .do("trash")
    )
    assert (table.finish().credits[1], table.archives) == (9, ["Nico Campaign"])


@about("Beta Build")
def test_beta_build_lends_a_program():
    table = runner_turn(grip=["Beta Build"], stack=["Leech", "Cleaver"], servers={"HQ": [up("Ice Wall")]}).play(
        "Beta Build"
    )
    assert table.choices("take") == ["Cleaver"]
    table.do("take").do("install").run("HQ").do("break").finish()
    assert (table.got_in, table.credits[1], table.top("runner")) == (True, 6, "Cleaver")


@about("Methuselah")
def test_methuselah():
    table = (
        meet(rig=["Methuselah"], grip=["Touchstone"], hq=["Nico Campaign"], credits=(0, 0)).do("discard").do("trash")
    )
    assert (table.archives, table.heap) == (["Nico Campaign"], ["Touchstone"])


@about("Touchstone")
def test_touchstone():
    assert runner_turn(rig=["Touchstone"]).play("Easy Mark").play("Easy Mark").count("Touchstone", "credits") == 1


@about("Read-Write Share")
def test_read_write_share_hides_cards_and_shuffles_them_in():
    table = runner_turn(grip=["Read-Write Share", "Cleaver"]).do("install", "Read-Write Share").do("host", "Cleaver")
    assert (table.grip, "Cleaver" in f"{table.table.view(0)} {table.told(0)}") == (["Easy Mark"], False)
    assert (table.do("use").heap, len(table.runner.deck), "Cleaver" in table.told(0)) == (
        ["Read-Write Share"],
        10,
        False,
    )


@about("Sipa")
def test_sipa_swaps_only_the_outermost_ice():
    layout = {"rig": ["Sipa", "Corroder"], "servers": {"R&D": ["Enigma"]}}
    assert meet("Ice Wall", **layout).do("break").do("swap").finish().server("HQ") == ["Enigma"]
    assert not meet(down("Tithe"), "Ice Wall", rig=["Sipa", "Corroder"]).do("break").reach("swap")


@about("Stowaway")
def test_stowaway():
    table = meet(down("Tithe"), rig=[up("Stowaway", on="Tithe")]).finish()
    assert table.run("R&D").finish().credits[1] == 12


@about("Word on the Street")
def test_word_on_the_street():
    table = scoring("Superconducting Hub", rig=["Word on the Street"]).finish()
    assert (table.credits[1], len(table.grip), table.rig) == (14, 6, [])
    table = (
        corp_turn(hq=["Greenmail"], rig=["Word on the Street"], clicks=4)
        .do("install")
        .do("advance")
        .do("advance")
        .do("score")
    )
    assert (table.corp.points, [card.forfeitable for card in table.corp.agendas]) == (0, [False, True])
