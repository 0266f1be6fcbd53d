from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, meet, runner_turn, scoring, up


@each(
    ("name", "got_in", "grip", "tags", "credits", "clicks"),
    ("Reverb", False, 5, 0, (10, 10), 3),
    ("Sleipnir", False, 5, 0, (10, 10), 3),
    ("Vertigo", True, 5, 0, (10, 10), 2),
    ("Lionsmane", True, 1, 0, (10, 10), 3),
    ("Vicsek", True, 7, 1, (10, 10), 3),
    ("Grubber", False, 5, 0, (10, 10), 3),
    ("Paywall", False, 5, 0, (10, 9), 3),
    ("Event Horizon", False, 5, 0, (10, 10), 3),
    ("Flywheel", True, 5, 0, (12, 10), 3),
    ("Tocsin", False, 5, 0, (10, 8), 3),
)
def test_what_unbroken_ice_does(name, got_in, grip, tags, credits, clicks):
    table = meet(name, grip=cards(7 if name in ("Lionsmane", "Vicsek") else 5)).finish()
    assert (table.got_in, len(table.grip), table.runner.tags, table.credits, table.runner.clicks) == (
        got_in,
        grip,
        tags,
        credits,
        clicks,
    )


def test_subroutines_that_can_be_bought_off():
    assert meet("Grubber").do("pay", 3).do("pay", 3).finish().got_in
    assert meet("Paywall").do("pay", 1).finish().got_in
    assert len(meet("Lionsmane").do("pay", 3).do("jack-out").finish().grip) == 3
    assert meet("Event Horizon", rig=["Leech"]).do("trash").do("pay", 3).finish().got_in


def test_what_ice_does_besides():
    assert meet(down("Reverb"), down("Tithe"), "Ping").do("rez").credits[0] == 7
    assert [meet(down("Grubber"), server=name).do("rez").corp.bad_publicity for name in ("HQ", "Server 1")] == [1, 0]
    assert meet("Event Horizon").do("use").finish().archives == ["Event Horizon"]
    assert not meet("Vertigo", clicks=2, hq=["Greenmail"]).reach("steal")
    assert meet("Sleipnir", archives=["Ping"]).do("use").do("shuffle", "Ping").archives == []
    table = meet("Vicsek", tags=2).finish()
    assert (table.runner.tags, len(table.grip), table.archives) == (5, 3, ["Vicsek"])


def test_tocsin_is_expended_for_two_ice():
    table = corp_turn(hq=["Tocsin"], rd=["Ping", "Tithe"]).do("use", "Tocsin").do("take", "Ping").do("take", "Tithe")
    assert (table.hq, table.credits[0], table.corp.discards[0].faceup) == (["Ping", "Tithe"], 9, True)


@about("Ansel 2.0")
def test_ansel_two():
    table = meet("Ansel 2.0", rig=["Leech"], hq=["Ping"]).do("trash").do("remove").do("install", "Ping", "R&D").finish()
    assert (table.rig, table.heap, table.got_in) == ([], [], False)
    table = meet("Ansel 2.0").do("break", "Ansel 2.0", 3, 4).finish()
    assert (table.got_in, table.runner.clicks) == (True, 1)


@about("ezaM")
def test_ezam():
    table = meet("ezaM", rd=["Ping"]).do("bury")
    assert (table.strength("ezaM"), table.corp.deck.cards[0].name) == (4, "Ping")
    assert corp_turn(servers={"HQ": [up("ezaM")], "R&D": ["Ping"]}).do("use").do("swap").server("HQ") == ["Ping"]


@about("Knowledge Seeker")
def test_knowledge_seeker_overflows_at_three():
    table = (
        meet(up("Knowledge Seeker", virus=2), rig=[up("Fermenter", virus=1)], rd=["Ping", "Tithe"])
        .do("arrange", "Tithe")
        .do("arrange")
        .do("arrange")
        .finish()
    )
    assert (table.top(), table.card("Knowledge Seeker").rezzed, table.count("Fermenter", "virus"), table.got_in) == (
        "Tithe",
        False,
        0,
        False,
    )


@about("Lethe")
def test_lethe():
    table = (
        meet("Lethe", archives=["Ping"], rig=["Leech"])
        .do("return", "Ping")
        .do("mode", "top")
        .do("return", "Leech")
        .finish()
    )
    assert (table.top(), table.rig, table.runner.tags) == ("Ping", [], 0)
    assert meet("Lethe", rig=[up("Botulus", on="Lethe", virus=2)]).do("break").do("break").runner.tags == 1
    assert meet("Lethe", rig=["Fransofia Ward"], credits=(15, 0)).do("use").runner.tags == 1


@about("Méliès City Luxury Line")
def test_melies_city_luxury_line():
    assert scoring("Méliès City Luxury Line").corp.clicks == 4
    assert meet(hq=["Méliès City Luxury Line"]).do("steal").runner.clicks == 2
    assert not meet(hq=["Méliès City Luxury Line"], clicks=1).reach("steal")


@about("Synchrocyclotron", "Retirement Plan")
def test_the_first_double_takes_one_click():
    table = corp_turn(
        servers={"Server 1": [up("Synchrocyclotron")]},
        hq=["Retirement Plan"] * 2,
        archives=["Ping", "Flagship"],
        clicks=4,
    ).play("Retirement Plan")
    assert set(table.choices("install")) == {"Ping"}
    assert (table.do("install").corp.clicks, table.play("Retirement Plan").finish().corp.clicks) == (3, 1)


@about("Caveat Emptor")
def test_caveat_emptor():
    for gain, clicks in ((6, 3), (10, 5)):
        table = corp_turn(hq=["Caveat Emptor"]).play("Caveat Emptor").do("mode", f"gain {gain} credits").next_turn()
        assert (table.credits[0], table.runner.clicks) == (5 + gain, clicks)


@about("realloc()")
def test_realloc():
    table = (
        corp_turn(hq=["realloc()"], servers={"HQ": [up("Enigma"), up("Lethe")]})
        .play("realloc()")
        .do("derez")
        .do("derez")
    )
    assert (table.credits[0], table.card("Lethe").rezzed) == (22, False)


@about("Perfect Recall")
def test_perfect_recall_shields_a_name():
    table = (
        meet(down("Perfect Recall"), down("Greenmail"), server="Server 1", hq=["Greenmail"])
        .do("rez")
        .do("use")
        .do("reveal")
    )
    assert not table.do("access", "Greenmail").reach("steal")


@about("Méliès U: Only the Brightest")
def test_melies_u_pays_off_on_the_secret_server():
    def set_for(server):
        return (
            corp_turn(corp="Méliès U: Only the Brightest", archives=["Ping"]).end_turn().do("server", server).finish()
        )

    assert set_for("HQ").table.view(1) == set_for("R&D").table.view(1)
    assert set_for("HQ").next_turn().credits[0] == 11
    assert not set_for("R&D").run("HQ").reach("trash")
    table = set_for("HQ").run("HQ").do("trash").do("take", "Ping").next_turn()
    assert ("Ping" in table.hq, table.credits[0], table.corp.identity.flipped) == (True, 10, False)


@about("Lotus Haze")
def test_lotus_haze_moves_an_upgrade_where_it_may_go():
    table = scoring("Lotus Haze", servers={"HQ": [up("Flagship")]}).do("use").do("move")
    assert (table.choices("server"), table.do("server").server("R&D"), table.count("Lotus Haze", "agenda")) == (
        ["R&D"],
        ["Flagship"],
        2,
    )


@about("Esca")
def test_esca():
    for tags in (0, 1):
        table = meet(server="Archives", archives=["Esca"], tags=tags).finish()
        assert (table.credits[1], len(table.grip)) == (9, 5 - tags)


@about("Cultivate")
def test_cultivate():
    table = (
        corp_turn(hq=["Cultivate"], rd=["Ping", "Tithe", "Enigma", "Esca"])
        .play("Cultivate")
        .do("trash", "Ping")
        .do("take", "Tithe")
        .do("arrange", "Esca")
        .do("arrange")
    )
    assert (table.archives, table.hq, table.top()) == (["Cultivate", "Ping"], ["Tithe"], "Esca")


@about("Unleash")
def test_unleash_fires_a_subroutine_with_no_run():
    table = corp_turn(hq=["Unleash"] * 2, tags=1, servers={"HQ": ["Lionsmane"]}).play("Unleash").do("rez").do("fire", 3)
    assert (len(table.grip), table.credits[0], table.offers("play")) == (3, 10, False)


@about("The Red Room")
def test_the_red_room():
    table = scoring("Greenmail", servers={"HQ": [up("The Red Room")]}).next_turn()
    assert (table.run("HQ").reach("use"), table.run("R&D").do("use").finish().got_in) == (False, False)


@about("Editorial Division: Ad Nihilum", "Vulture Fund")
def test_editorial_division_fetches_on_bad_publicity():
    table = (
        corp_turn(corp="Editorial Division: Ad Nihilum", hq=["Vulture Fund"], rd=["Witch Hunt", "Grubber", "Ping"])
        .play("Vulture Fund")
        .do("use")
    )
    assert (table.choices("take"), table.credits[0], table.corp.bad_publicity) == (["Grubber"], 17, 1)


@about("Witch Hunt")
def test_witch_hunt_leaves_three_tags_once():
    table = scoring("Witch Hunt", tags=2).next_turn()
    assert (
        table.runner.tags,
        table.corp.bad_publicity,
        table.do("remove-tag").next_turn().next_turn().runner.tags,
    ) == (3, 1, 2)


@about("Magistrate Revontulet")
def test_magistrate_revontulet():
    assert meet(hq=["Greenmail"], servers={"Server 2": [up("Magistrate Revontulet")]}).do("steal").credits[1] == 7
    assert (
        scoring("Next Big Thing", servers={"Server 2": [up("Magistrate Revontulet")]}).do("resolve").finish().credits[1]
        == 7
    )


@about("Nihilo Agent")
def test_nihilo_agent():
    table = corp_turn(servers={"Server 1": ["Nihilo Agent"]}).do("rez").next_turn()
    assert (table.runner.tags, table.corp.bad_publicity, table.count("Nihilo Agent", "power")) == (1, 1, 2)
    assert (table.next_turn().runner.tags, table.corp.bad_publicity) == (0, 0)
    assert table.next_turn().next_turn().next_turn().archives == ["Nihilo Agent"]


@about("Flood the Market")
def test_flood_the_market():
    servers = {"Server 1": ["Ping", "Greenmail"], "Server 2": ["Ping", "Esca"], "Server 3": ["Esca"]}
    assert (
        corp_turn(hq=["Flood the Market"], servers=servers)
        .play("Flood the Market")
        .do("place")
        .count("Greenmail", "advancement")
        == 2
    )


@about("Scapegoat")
def test_scapegoat():
    table = corp_turn(hq=["Scapegoat"] * 2, bad_publicity=3, rig=["Leech"]).play("Scapegoat")
    assert (table.asked, table.do("mode", "remove 2 bad publicity").corp.bad_publicity) == ("runner", 1)
    assert (table.play("Scapegoat").do("mode", "lose an installed card").asked, table.do("shuffle").rig) == ("corp", [])


@about("Hype Machine")
def test_hype_machine():
    table = scoring("Greenmail", servers={"Server 2": ["Hype Machine", "Witch Hunt"]}).do("rez").do("use").do("place")
    assert (table.credits[0], table.count("Witch Hunt", "advancement")) == (12, 1)


@about("Sacrifice Zone Expansion")
def test_sacrifice_zone_expansion_is_public():
    table = corp_turn(hq=["Sacrifice Zone Expansion"], clicks=4).do("install").do("advance").do("advance")
    assert table.credits[0] == 11
    assert (len(table.next_turn().run("HQ").do("use").finish().grip), table.run("HQ").reach("use")) == (4, False)


@about("Luana Campos")
def test_luana_campos_holds_bad_publicity_until_she_goes():
    table = runner_turn(servers={"Server 1": [up("Luana Campos")]}, bad_publicity=1).end_turn().do("use").finish()
    assert (table.corp.bad_publicity, table.credits[0], len(table.hq)) == (0, 13, 2)
    assert table.next_turn().run("Server 1").do("trash").corp.bad_publicity == 1


@about("Myōshu")
def test_myoshu():
    assert scoring("Greenmail", hq=["Myōshu"]).play("Myōshu").corp.points == 3
    assert (
        not corp_turn(hq=["Greenmail", "Myōshu"], clicks=4)
        .do("install")
        .do("advance")
        .do("advance")
        .do("score")
        .offers("play")
    )


@about("Reanimation Protocol")
def test_reanimation_protocol_takes_ten_off_the_total():
    table = (
        corp_turn(hq=["Reanimation Protocol"], archives=["Biawak"], servers={"HQ": ["Ping"]})
        .play("Reanimation Protocol")
        .do("install", "Biawak", "HQ")
        .finish()
    )
    assert (table.card("Biawak").rezzed, table.credits[0], table.corp.bad_publicity) == (True, 3, 1)


@about("Flagship")
def test_flagship_denies_success_and_a_second_card():
    table = meet("Flagship", rig=["Docklands Pass"], hq=["Ping"] * 3).do("access", "Flagship").do("trash").finish()
    assert (table.got_in, table.accesses) == (False, 2)


@about("Shackleton Grid")
def test_shackleton_grid():
    table = meet("Paywall", "Shackleton Grid", bad_publicity=1).do("pay").do("spend", 1).do("use")
    assert len(table.grip) == 1
    assert not meet("Paywall", "Shackleton Grid").do("pay").reach("use")


@about("Let Them Dream")
def test_let_them_dream():
    assert meet(hq=["Let Them Dream"]).do("steal").runner.points == 1
    table = (
        scoring("Let Them Dream", archives=["Greenmail"]).do("server", "Archives").do("take").do("mode", "add it to HQ")
    )
    assert (table.corp.points, table.hq) == (2, ["Greenmail"])
