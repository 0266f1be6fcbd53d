from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, runner_turn, up

ICE = {"barrier": "Hadrian's Wall", "code gate": "Enigma", "sentry": "Tithe"}
"""Each has two subroutines."""


def meet(ice, *rig, **layout):
    return runner_turn(servers={"HQ": [up(each) for each in ice.split(", ")]}, rig=rig, **layout).run("HQ")


@each(
    ("name", "breaks", "cost", "up_to", "boost", "lasts"),
    ("Corroder", "barrier", 1, 1, (1, 1), False),
    ("Aurora", "barrier", 2, 1, (2, 3), False),
    ("Battering Ram", "barrier", 2, 2, (1, 1), True),
    ("Cleaver", "barrier", 1, 2, (2, 1), False),
    ("Marjanah", "barrier", 2, 1, (1, 1), False),
    ("Yog.0", "code gate", 0, 1, None, False),
    ("Gordian Blade", "code gate", 1, 1, (1, 1), True),
    ("Buzzsaw", "code gate", 1, 2, (3, 1), False),
    ("Unity", "code gate", 1, 1, (1, 1), False),
    ("Mimic", "sentry", 1, 1, None, False),
    ("Femme Fatale", "sentry", 1, 1, (2, 1), False),
    ("Ninja", "sentry", 1, 1, (3, 5), False),
    ("Pipeline", "sentry", 1, 1, (2, 1), True),
    ("Carmen", "sentry", 1, 1, (2, 3), False),
    ("Echelon", "sentry", 1, 1, (3, 2), False),
    ("Crypsis", None, 1, 1, (1, 1), False),
    ("Mayfly", None, 1, 1, (1, 1), False),
)
def test_an_icebreaker_boosts_and_breaks_as_printed(name, breaks, cost, up_to, boost, lasts):
    for subtype, ice in ICE.items():
        table = meet(ice, up(name, virus=1), credits=(0, 40))
        printed = table.strength(name)
        assert table.offers("boost") == bool(boost)
        while boost and table.strength(name) <= max(printed, table.strength(ice) - 1):
            assert table.strength(name) >= table.strength(ice) or not table.offers("break")
            credits, strength = table.runner.credits, table.strength(name)
            table.do("boost", name, 1)
            assert (credits - table.runner.credits, table.strength(name) - strength) == boost
        assert table.offers("break") == (breaks in (subtype, None))
        if table.offers("break"):
            assert table.offers("break", name, 1, 2) == (up_to == 2)
            credits = table.runner.credits
            for numbers in [(1, 2)] if up_to == 2 else [(1,), (2,)]:
                table.do("break", name, *numbers)
            if name == "Crypsis":
                table.do("mode", "remove a virus counter")
            assert table.reach("continue")
            assert credits - table.runner.credits == cost * (3 - up_to)
            assert (table.strength(name) > printed) == lasts
            assert (table.finish().got_in, len(table.grip)) == (True, 5)
            assert name == "Mayfly" or table.strength(name) == printed


def test_one_option_boosts_as_far_as_the_ice_needs():
    table = meet("Hadrian's Wall", "Aurora")
    assert table.matching(("boost",)) == [("boost", "Aurora#1", 1), ("boost", "Aurora#1", 2)]
    assert (table.do("boost", "Aurora", 2).strength("Aurora"), table.runner.credits) == (7, 6)


def test_echelon_and_unity_count_the_icebreakers():
    table = meet("Tollbooth", "Echelon", "Unity", "Corroder", "Leech")
    assert (table.strength("Echelon"), table.do("boost", "Unity", 1).strength("Unity")) == (3, 4)


def test_a_successful_run_makes_carmen_and_marjanah_cheaper():
    table = runner_turn(grip=["Carmen"], rig=["Marjanah"], servers={"HQ": [up("Ice Wall")]}, credits=(0, 4))
    assert not table.offers("install")
    assert table.run("Archives").do("install", "Carmen").finish().runner.credits == 1
    assert table.run("HQ").do("break", "Marjanah").runner.credits == 0


def test_femme_fatale_bypasses_her_chosen_ice_at_a_credit_a_subroutine():
    servers = {"HQ": ["Heimdall 1.0"], "R&D": [up("Ice Wall")]}
    table = runner_turn(grip=["Femme Fatale"], servers=servers, credits=(10, 13)).do("install")
    table.do("choose", "Heimdall 1.0")
    assert not table.run("R&D").reach("pay")
    table.run("HQ").do("rez").do("pay", 3).finish()
    assert (table.got_in, table.runner.credits) == (True, 1)


def test_crypsis_buys_counters_and_spends_one_for_each_ice_that_it_breaks():
    table = runner_turn(rig=["Crypsis"], servers={"HQ": [up("Rototurret")], "R&D": [up("Tithe")]}).do("use", "Crypsis")
    assert table.run("R&D").finish().count("Crypsis", "virus") == 1
    table.run("HQ").do("break").do("break").do("mode", "remove a virus counter")
    assert (table.count("Crypsis", "virus"), table.runner.clicks) == (0, 1)


def test_mayfly_is_trashed_after_a_run_in_which_it_broke():
    assert meet("Ice Wall", "Mayfly").finish().rig == ["Mayfly"]
    table = meet("Ice Wall, Ping", "Mayfly").do("break").do("break")
    assert table.rig == ["Mayfly"]
    assert (table.finish().heap, table.got_in) == (["Mayfly"], True)


@about("Wyrm")
def test_wyrm_must_match_the_ice_to_weaken_it_and_breaks_only_at_no_strength():
    table = meet("Enigma", "Wyrm")
    assert not table.offers("use")
    assert not table.do("boost", "Wyrm", 1).do("use", "Wyrm").offers("break")
    assert table.do("use", "Wyrm").do("break", "Wyrm", 2).runner.credits == 4
    assert (table.finish().got_in, table.strength("Enigma"), table.strength("Wyrm")) == (True, 2, 1)


@each(("name", "counters"), ("Datasucker", 2), ("Leech", 2))
def test_a_virus_that_feeds_on_centrals_weakens_ice_for_one_encounter(name, counters):
    table = runner_turn(rig=[name], servers={"HQ": [up("Enigma")], "Server 1": ["Enigma"]}, clicks=6)
    for server in ("Archives", "R&D", "Server 1"):
        table.run(server).finish()
    assert (table.count(name, "virus"), table.offers("use")) == (counters, False)
    assert table.run("HQ").do("use", name).strength("Enigma") == 1
    assert (table.finish().strength("Enigma"), table.count(name, "virus")) == (2, 1)


@about("Djinn")
def test_djinn_carries_three_memory_of_other_programs_than_icebreakers():
    grip = ["Magnum Opus", "Sneakdoor Beta", "Corroder", "Botulus"]
    table = runner_turn(rig=["Djinn"], grip=grip, credits=(0, 20), servers={"HQ": ["Enigma"]})
    assert not table.offers("install", "Corroder", "Djinn")
    assert not table.offers("install", "Botulus", "Djinn")
    assert table.do("install", "Magnum Opus", "Djinn").runner.free_memory() == 3
    assert table.do("install", "Sneakdoor Beta", "Djinn").options == [("trash", "Magnum Opus#1")]


def test_djinn_fetches_a_virus_and_takes_its_programs_with_it():
    table = runner_turn(rig=["Djinn"], stack=["Corroder", "Medium"], grip=[]).do("use", "Djinn")
    assert table.choices("take") == ["Medium"]
    assert (table.do("take").grip, table.runner.credits, table.runner.clicks) == (["Medium"], 9, 3)
    assert meet("Rototurret", "Djinn", up("Leech", on="Djinn")).do("trash", "Djinn").heap == ["Djinn", "Leech"]


@about("Medium")
def test_medium_offers_one_fewer_extra_access_than_it_has_counters():
    table = runner_turn(rig=["Medium"])
    assert table.run("HQ").finish().run("R&D").finish().accesses == 1
    assert table.run("R&D").reach("extra")
    assert table.choices("extra") == [0, 1]
    assert table.do("extra", 1).finish().accesses == 2


@about("Parasite")
def test_parasite_eats_rezzed_ice_turn_by_turn():
    table = runner_turn(grip=["Parasite"], servers={"HQ": [up("Enigma"), "Chum"]})
    assert table.matching(("install",)) == [("install", "Parasite", "Enigma#1")]
    assert table.do("install").next_turn().next_turn().strength("Enigma") == 1
    assert (table.next_turn().next_turn().archives, table.heap) == (["Enigma"], ["Parasite"])


def test_parasite_trashes_ice_without_strength_at_once_but_not_while_it_is_unrezzed():
    assert runner_turn(grip=["Parasite"], servers={"HQ": [up("Rototurret")]}).do("install").archives == ["Rototurret"]
    table = runner_turn(rig=[up("Parasite", on="Ice Wall", virus=2)], servers={"HQ": ["Ice Wall"]}).run("HQ")
    assert table.archives == []
    assert (table.do("rez").finish().archives, table.got_in) == (["Ice Wall"], True)


@about("Sneakdoor Beta")
def test_sneakdoor_beta_faces_the_ice_of_archives_and_breaches_hq():
    servers = {"Archives": [up("Tithe")], "HQ": [up("Ice Wall")]}
    gabriel = "Gabriel Santiago: Consummate Professional"
    table = runner_turn(runner=gabriel, rig=["Sneakdoor Beta"], servers=servers, hq=["Posted Bounty"])
    table.do("use", "Sneakdoor Beta").do("steal")
    assert (len(table.grip), table.runner.credits, table.runner.points, table.runner.clicks) == (4, 12, 1, 3)


@about("Magnum Opus")
def test_magnum_opus_gives_two_for_a_click():
    table = runner_turn(rig=["Magnum Opus"]).do("use")
    assert (table.runner.credits, table.runner.clicks) == (12, 3)


@about("Net Shield")
def test_net_shield_takes_one_off_the_first_net_damage_only():
    table = meet("Karunā", "Net Shield").do("use", "Net Shield")
    assert (len(table.grip), table.runner.credits) == (4, 9)
    assert not table.reach("use")
    assert not meet("Karunā", "Net Shield").do("pass").reach("use")
    assert not meet("Viktor 1.0", "Net Shield").reach("use")


@about("Botulus")
def test_botulus_breaks_its_host_whatever_the_strength():
    table = runner_turn(grip=["Botulus"], servers={"HQ": ["Hadrian's Wall"], "R&D": [up("Ice Wall")]})
    assert table.do("install", "Botulus", "Hadrian's Wall").next_turn().next_turn().count("Botulus", "virus") == 2
    assert not table.run("R&D").reach("break")
    assert table.run("HQ").do("rez").do("break").do("break").finish().got_in


@about("Fermenter")
def test_fermenter_pays_two_for_each_counter():
    table = runner_turn(grip=["Fermenter"]).do("install").next_turn().next_turn().do("use", "Fermenter")
    assert (table.runner.credits, table.heap, table.runner.clicks) == (13, ["Fermenter"], 3)


@about("Tranquilizer")
def test_tranquilizer_derezzes_its_host_at_three_counters():
    table = runner_turn(grip=["Tranquilizer"], servers={"HQ": [up("Enigma")]}).do("install")
    assert table.next_turn().next_turn().card("Enigma").active
    assert not table.next_turn().next_turn().card("Enigma").active
    assert table.run("HQ").do("rez").finish().card("Enigma").active


@about("Conduit")
def test_conduit_deepens_after_each_run_and_only_its_own_run_digs():
    table = runner_turn(rig=["Conduit"], grip=cards(0), clicks=6)
    assert table.run("R&D").do("use", "Conduit", "add a virus counter").accesses == 1
    assert table.run("R&D").do("use", "Conduit", "add a virus counter").accesses == 1
    assert table.do("use", "Conduit", "run R&D").finish().accesses == 3
    assert not table.run("R&D").do("jack-out").offers("use", "Conduit", "add a virus counter")


def test_conduit_trashed_on_the_way_adds_nothing():
    table = runner_turn(rig=[up("Conduit", virus=3)], servers={"R&D": [up("Ballista")]}).do("use", "Conduit")
    assert table.do("mode", "trash a program").do("trash").finish().accesses == 1


def test_a_purge_takes_three_clicks_and_only_virus_counters():
    table = corp_turn(rig=[up("Leech", virus=3)], servers={"HQ": [down("Ice Wall", advancement=1)]}, clicks=4)
    table.do("purge")
    assert (table.count("Leech", "virus"), table.count("Ice Wall", "advancement"), table.corp.clicks) == (0, 1, 1)
    assert not table.offers("purge")
