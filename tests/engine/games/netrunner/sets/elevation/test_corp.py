from tests.engine.games.netrunner.scene import about, cards, corp_turn, down, each, meet, runner_turn, scoring, up


@each(
    ("name", "got_in", "grip", "tags", "credits"),
    ("Doomscroll", True, 4, 1, 10),
    ("N-Pot", False, 5, 0, 10),
    ("Semak-samun", False, 5, 0, 10),
    ("Kessleroid", False, 5, 0, 10),
    ("Syailendra", True, 4, 0, 8),
    ("Flyswatter", False, 5, 0, 10),
    ("Lamplighter", False, 5, 1, 10),
    ("Scatter Field", False, 5, 0, 10),
    ("Empiricist", True, 2, 1, 10),
    ("Bumi 1.0", True, 4, 0, 10),
)
def test_what_unbroken_ice_does(name, got_in, grip, tags, credits):
    table = meet(name).finish()
    assert (table.got_in, len(table.grip), table.runner.tags, table.credits[1]) == (got_in, grip, tags, credits)


def test_ice_that_depends_on_tags_or_threat():
    assert len(meet("Doomscroll", tags=1).finish().grip) == 2
    assert meet("Lamplighter").do("pay", 3).finish().got_in
    for stolen, got_in in (([], True), (["Offworld Office"], False)):
        table = meet("N-Pot", stolen=stolen).do("break", "N-Pot", 1).finish()
        assert (table.got_in, table.credits[1]) == (got_in, 7)


def test_semak_samun_takes_a_fracter_or_three_cards():
    assert not meet("Semak-samun", rig=[up("Botulus", on="Semak-samun", virus=1)]).reach("break")
    assert meet("Semak-samun", rig=["Cleaver"]).do("break").finish().got_in
    table = meet("Semak-samun").do("use").finish()
    assert (table.got_in, len(table.grip)) == (True, 2)


def test_kessleroid_survives_a_parasite():
    assert meet("Kessleroid", rig=[up("Parasite", on="Kessleroid", virus=3)]).finish().server("HQ") == ["Kessleroid"]


def test_what_ice_does_besides_its_subroutines():
    assert meet(down("Flyswatter"), rig=[up("Leech", virus=2)]).do("rez").count("Leech", "virus") == 0
    assert meet(down("Bumi 1.0"), "Tithe", rig=[up("Botulus", on="Tithe")]).do("rez").do("trash").heap == ["Botulus"]
    assert (
        meet("Scatter Field").strength("Scatter Field"),
        meet("Scatter Field", "Tithe").strength("Scatter Field"),
    ) == (4, 0)
    assert meet(up("Syailendra", advancement=3)).do("place").do("place").count("Syailendra", "advancement") == 5
    assert meet("Lamplighter", hq=["Greenmail"]).do("pay").do("steal").archives == ["Lamplighter"]
    assert meet("Empiricist", hq=["Enigma"]).do("return", "Enigma").top() == "Enigma"


@about("Mycoweb")
def test_mycoweb_installs_rezzes_and_borrows():
    table = (
        meet("Mycoweb", archives=["Neural Katana"], servers={"R&D": [up("Enigma")]})
        .do("install", "Neural Katana", "R&D")
        .do("rez")
    )
    table.do("choose", "Neural Katana").do("fire", 1)
    assert table.choices("choose") == ["Enigma"]
    assert (table.do("choose").do("fire", 2).finish().got_in, len(table.grip), table.credits[0]) == (False, 2, 8)


@about("Biawak")
def test_biawak_takes_an_agenda_for_ten_credits():
    table = (
        meet(down("Biawak"), scored=["Hostile Takeover"], credits=(4, 0), rig=["Leech", "Rent Rioters"])
        .do("rez")
        .do("forfeit")
    )
    table.do("mode", "trash a program").do("trash").do("mode", "trash a resource").do("trash").finish()
    assert (table.credits[0], table.rig, table.got_in) == (0, [], False)


@about("LEO Construction: Labor Solutions")
def test_leo_trades_a_bioroid_for_the_run():
    table = meet("Bumi 1.0", corp="LEO Construction: Labor Solutions", servers={"R&D": [up("Ansel 1.0")]}).do("use")
    assert (table.choices("trash"), table.do("trash").finish().got_in) == (["Bumi 1.0"], False)


@about("Poétrï Luxury Brands: All the Rage")
def test_poetri_installs_on_scores_and_steals():
    table = scoring("Hostile Takeover", corp="Poétrï Luxury Brands: All the Rage", rd=["Greenmail", "Enigma"]).do(
        "resolve", "Poétrï Luxury Brands: All the Rage"
    )
    assert set(table.choices("install")) == {"Enigma"}
    table = meet(server="R&D", corp="Poétrï Luxury Brands: All the Rage", rd=["Greenmail"], hq=["Tithe"]).do("steal")
    assert table.do("install", "Tithe", "HQ").server("HQ") == ["Tithe"]


@about("Aggressive Trendsetting")
def test_aggressive_trendsetting_costs_a_click_or_gives_one():
    def trashed():
        return meet("Nico Campaign", server="Server 1", scored=["Aggressive Trendsetting"]).do("trash")

    assert (trashed().do("use").runner.clicks, trashed().next_turn().corp.clicks) == (2, 4)


@about("Project Ingatan")
def test_project_ingatan_pays_dividends_in_installs():
    table = (
        scoring("Project Ingatan", 2, archives=["Enigma"], servers={"HQ": ["Tithe"]})
        .end_turn()
        .do("use")
        .do("install", "Enigma", "HQ")
        .finish()
    )
    assert (table.count("Project Ingatan", "agenda"), table.server("HQ"), table.credits[0]) == (
        1,
        ["Enigma", "Tithe"],
        10,
    )


@about("Sericulture Expansion")
def test_sericulture_expansion():
    assert (
        scoring("Sericulture Expansion", 1, servers={"HQ": ["Tithe"]})
        .end_turn()
        .do("use")
        .do("place")
        .count("Tithe", "advancement")
        == 2
    )
    assert not scoring("Sericulture Expansion").end_turn().reach("use")


@about("Embedded Reporting")
def test_embedded_reporting():
    table = scoring("Embedded Reporting", 1, rd=["Enigma", "Hedge Fund"]).end_turn().do("use").do("take", "Hedge Fund")
    assert (table.top(), table.count("Embedded Reporting", "agenda")) == ("Hedge Fund", 1)


@about("Off the Books")
def test_off_the_books_installs_or_takes():
    def found():
        return scoring("Off the Books", 1, rd=["Enigma"]).end_turn().do("use").do("take", "Enigma")

    assert (found().do("install", "Enigma", "HQ").server("HQ"), found().decline().hq) == (["Enigma"], ["Enigma"])


@about("Humanoid Resources")
def test_humanoid_resources():
    table = corp_turn(servers={"Server 1": [up("Humanoid Resources")]}, rd=["Enigma", "Tithe", "Hedge Fund"]).do("use")
    table.do("install", "Enigma", "HQ").do("install", "Tithe", "R&D").play("Hedge Fund")
    assert (table.credits[0], table.hq) == (18, [])


@about("Otto Campaign")
def test_otto_campaign_ends_in_two_clicks():
    assert corp_turn(servers={"Server 1": ["Otto Campaign"]}).do("rez").count("Otto Campaign", "credits") == 6
    table = runner_turn(servers={"Server 1": [up("Otto Campaign", credits=2)]}).next_turn()
    assert (table.credits[0], table.corp.clicks, table.archives) == (12, 5, ["Otto Campaign"])


@about("Anthill Excavation Contract")
def test_anthill():
    table = corp_turn(servers={"Server 1": ["Anthill Excavation Contract"]}).do("rez").next_turn().next_turn()
    assert (table.credits[0], len(table.hq), table.count("Anthill Excavation Contract", "credits")) == (11, 2, 4)


@about("Nanomanagement")
def test_nanomanagement():
    assert corp_turn(hq=["Nanomanagement"]).play("Nanomanagement").corp.clicks == 4


@about("Top-Down Solutions")
def test_top_down_solutions():
    table = (
        corp_turn(hq=["Top-Down Solutions"], rd=["Enigma", "Tithe"])
        .play("Top-Down Solutions")
        .do("install", "Enigma", "HQ")
        .do("install", "Tithe", "HQ")
    )
    assert (table.finish().server("HQ"), table.credits[0]) == (["Tithe", "Enigma"], 7)


@about("Mercia B4LL4RD")
def test_mercia_follows_her_ice():
    table = (
        corp_turn(hq=["Enigma"], servers={"HQ": ["Tithe"], "R&D": [up("Mercia B4LL4RD")]})
        .end_turn()
        .do("install", "Enigma", "HQ")
        .finish()
    )
    assert (table.server("HQ"), table.credits[0]) == (["Enigma", "Tithe", "Mercia B4LL4RD"], 10)


@about("AU Co.: The Gold Standard in Clones")
def test_au_co_counts_each_damage_and_each_batch_of_trashes():
    table = meet(
        "Neural Katana",
        "Anoetic Void",
        corp="AU Co.: The Gold Standard in Clones",
        hq=["Ping"] * 2,
        rd=["Enigma", "Tithe", "Ping"],
    )
    assert table.do("pay").do("discard").do("discard").finish().corp.identity.count("power") == 2
    assert table.end_turn().do("use").do("trash", "Ping").finish().hq == ["Beanstalk Royalties", "Enigma", "Tithe"]


@about("PT Untaian: Life's Building Blocks")
def test_pt_untaian_needs_a_small_hand():
    layout = {"corp": "PT Untaian: Life's Building Blocks", "servers": {"HQ": ["Ice Wall"]}}
    table = corp_turn(**layout).end_turn().do("use").do("place")
    assert (table.count("Ice Wall", "advancement"), table.credits[0]) == (1, 9)
    assert not corp_turn(hq=["Ping"] * 4, **layout).end_turn().reach("use")


@about("Proprionegation")
def test_proprionegation_sends_the_run_to_archives():
    table = (
        scoring("Proprionegation", servers={"Archives": [up("Neural Katana")]}, hq=["Greenmail"])
        .next_turn()
        .run("HQ")
        .do("use")
        .finish()
    )
    assert (len(table.grip), table.game.made_successful_run("Archives"), table.hq) == (2, True, ["Greenmail"])


@about("Byte!")
def test_byte():
    table = meet(server="R&D", rd=["Byte!"]).do("pay", 4)
    assert (len(table.grip), table.runner.tags) == (2, 1)
    assert not meet(server="Archives", archives=["Byte!"]).reach("pay")


@about("Phật Gioan Baotixita")
def test_phat_gioan():
    table = (
        corp_turn(servers={"Server 1": [up("Phật Gioan Baotixita", power=2)]}, hq=["Greenmail"] * 2)
        .next_turn()
        .run("HQ")
        .do("steal")
        .do("x", 2)
    )
    assert (len(table.finish().run("HQ").do("steal").finish().grip), table.count("Phật Gioan Baotixita", "power")) == (
        2,
        1,
    )


@about("Peer Review")
def test_peer_review_shows_all_but_one():
    table = corp_turn(hq=["Peer Review", "Greenmail", "Enigma"]).play("Peer Review").do("hide", "Greenmail")
    assert (table.options, table.credits[0]) == ([("install", "Greenmail", "new remote"), ("pass",)], 13)
    assert ("Enigma" in table.told(1), "Greenmail" in table.told(1)) == (True, False)


@about("Mitra Aman")
def test_mitra_aman_swaps_the_approached_ice():
    table = meet("Tithe", "Mitra Aman", hq=["Ice Wall"]).do("use").do("swap", "Ice Wall").do("rez").finish()
    assert (table.hq, table.got_in, table.credits[0]) == (["Tithe"], False, 12)


@about("Nebula Talent Management: Making Stars")
def test_nebula_flips_there_and_back():
    table = (
        corp_turn(corp="Nebula Talent Management: Making Stars", hq=["Hedge Fund"] * 3).play("Hedge Fund").next_turn()
    )
    assert (
        table.credits[0],
        table.next_turn().play("Hedge Fund").corp.clicks,
        table.play("Hedge Fund").corp.clicks,
    ) == (15, 3, 2)
    assert not table.next_turn().run("HQ").finish().corp.identity.flipped


@about("Synapse Global: Faster than Thought")
def test_synapse_installs_on_the_first_tag_removed():
    table = (
        corp_turn(corp="Synapse Global: Faster than Thought", tags=2, hq=["Enigma", "Tithe"])
        .do("use")
        .do("reveal", "Enigma")
        .do("install", "Enigma", "HQ")
    )
    assert (table.do("use").credits[0], table.runner.tags, table.hq) == (14, 0, ["Tithe"])


@about("Next Big Thing")
def test_next_big_thing_works_from_either_score_area():
    for table in (scoring("Next Big Thing"), meet(hq=["Next Big Thing"]).do("steal").next_turn()):
        held = len(table.hq)
        assert (len(table.do("use").do("shuffle").decline().hq), table.offers("use")) == (held + 3, False)


@about("Idiosyncresis")
def test_idiosyncresis():
    assert runner_turn(servers={"Server 1": [up("Idiosyncresis", advancement=2)]}).end_turn().do("use").credits == (
        16,
        6,
    )


@about("Public Access Plaza")
def test_public_access_plaza_tags_at_threat_two():
    assert runner_turn(servers={"Server 1": [up("Public Access Plaza")]}).next_turn().credits[0] == 11
    for lay, scored, tags in ((up, ["Offworld Office"], 1), (up, [], 0), (down, ["Offworld Office"], 0)):
        assert meet(lay("Public Access Plaza"), server="Server 1", scored=scored).do("trash").runner.tags == tags


@about("Bigger Picture")
def test_bigger_picture():
    table = corp_turn(hq=["Bigger Picture"] * 3, tags=1, credits=(0, 8)).play("Bigger Picture").do("mode", "give a tag")
    assert (
        table.play("Bigger Picture").do("mode", "trade tags for credits").do("x", 2).credits,
        table.offers("play"),
    ) == ((8, 0), False)


@about("IP Enforcement")
def test_ip_enforcement_takes_an_agenda_back():
    table = (
        corp_turn(hq=["IP Enforcement"], tags=3, stolen=["Offworld Office", "Greenmail"])
        .play("IP Enforcement")
        .do("x", 2)
        .do("install", "Offworld Office")
        .finish()
    )
    assert (
        table.runner.points,
        table.runner.tags,
        table.credits[0],
        table.count("Offworld Office", "advancement"),
    ) == (1, 1, 8, 1)


@about("Touch-ups")
def test_touch_ups():
    table = (
        corp_turn(hq=["Touch-ups"], servers={"HQ": ["Ice Wall"]}, grip=["Leech", *cards(3)])
        .play("Touch-ups")
        .do("place")
        .do("mode", "event")
        .do("shuffle")
        .do("shuffle")
    )
    assert (table.grip, table.count("Ice Wall", "advancement"), table.corp.clicks) == (["Easy Mark", "Leech"], 2, 1)


@about("BANGUN: When Disaster Strikes")
def test_bangun_punishes_a_faceup_agenda_which_is_not_active():
    table = corp_turn(corp="BANGUN: When Disaster Strikes", hq=["Superconducting Hub"]).do(
        "install", "Superconducting Hub", "new remote", "faceup"
    )
    assert table.corp.hand_size() == 5
    assert (len(table.next_turn().run("Server 1").do("steal").grip), table.runner.tags) == (3, 1)
    assert corp_turn(servers={"Server 1": [up("Greenmail", advancement=2)]}).do("score").corp.points == 1


@about("The Zwicky Group: Invisible Hands")
def test_zwicky_draws_once_a_turn():
    table = (
        corp_turn(corp="The Zwicky Group: Invisible Hands", hq=["Hedge Fund"] * 2)
        .do("credit")
        .play("Hedge Fund")
        .do("use")
    )
    assert (len(table.hq), table.play("Hedge Fund").offers("use")) == (2, False)


@about("Greenmail", "Plutus")
def test_plutus_takes_an_agenda_and_replays_a_transaction():
    table = (
        scoring("Greenmail", servers={"Server 2": ["Plutus"]}, archives=["Hedge Fund"])
        .do("rez")
        .do("mode", "forfeit an agenda")
        .do("forfeit")
    )
    assert (table.credits[0], table.next_turn().end_turn().play("Hedge Fund").credits[0], table.archives) == (
        16,
        20,
        [],
    )
    assert not corp_turn(servers={"Server 1": ["Plutus"]}, hq=["Ping"] * 2).offers("rez")


@about("Key Performance Indicators")
def test_key_performance_indicators():
    table = (
        corp_turn(hq=["Key Performance Indicators", "Ice Wall"])
        .play("Key Performance Indicators")
        .do("mode", "install ice")
        .do("install")
    )
    assert (
        len(table.choices("mode")),
        table.do("mode", "place an advancement").do("place").count("Ice Wall", "advancement"),
    ) == (3, 1)
    table = (
        corp_turn(hq=["Key Performance Indicators", "Ping"])
        .play("Key Performance Indicators")
        .do("mode", "gain 2 credits")
        .do("mode", "draw and shuffle a card in")
    )
    assert (table.do("shuffle", "Ping").hq, table.credits[0]) == (["Beanstalk Royalties"], 11)


@about("Measured Response")
def test_measured_response():
    assert (
        len(
            meet(hq=["Measured Response"], stolen=["Offworld Office"] * 2)
            .next_turn()
            .play("Measured Response")
            .decline()
            .grip
        )
        == 1
    )
    assert (
        not meet(hq=["Measured Response"], stolen=["Offworld Office"]).next_turn().offers("play", "Measured Response")
    )


@about("Petty Cash")
def test_petty_cash_comes_first_and_comes_back_once():
    table = corp_turn(hq=["Petty Cash"] * 2).play("Petty Cash")
    assert (table.credits[0], table.corp.clicks, table.offers("play"), table.offers("use")) == (12, 2, False, False)
    assert (table.next_turn().next_turn().do("use").credits[0], table.corp.clicks, table.archives) == (14, 3, [])


@about("Mahkota Langit Grid")
def test_mahkota_pays_for_rezzes_and_guards_assets_even_when_trashed():
    table = meet("Mahkota Langit Grid", down("Nico Campaign"), server="Server 1", credits=(0, 10)).do("rez")
    assert table.do("access", "Mahkota Langit Grid").do("trash").do("trash").credits == (0, 4)
