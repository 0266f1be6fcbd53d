"""A scene for each card of the sample set, which between them try every word of the vocabulary."""

import engine
from tests.engine.games.neocatics.scene import BLANK, ME, THEM, Scene, names


def as_mine(battler, *hand, **scene):
    return Scene(*hand, mine=(battler, "Beta"), **scene)


def recoded(recode, *hand, **scene):
    """Alpha has the recode."""
    return Scene(*hand, attached={"Alpha": recode} | scene.pop("attached", {}), **scene)


def test_every_scripted_card_has_a_scene():
    faces = [face for face in engine.ruleset("neocatics").cards() if face.scripted]
    assert [face.name for face in faces if f"test_{face.name.lower().replace(' ', '_')}" not in globals()] == []


def test_pixel_tabby():
    scene = as_mine("Pixel Tabby", "Ping", damage={"Beta": 80})
    assert scene.do("move", "Pixel Tabby", "Lucky Pounce", "Gamma", luck=["heads", "tails"]).hp("Gamma") == 70
    assert scene.do("play", "Ping", "Beta").do("move", "Pixel Tabby", "Swipe", "Delta").hp("Delta") == 60


def test_turbo_lynx():
    scene = as_mine("Turbo Lynx", damage={"Gamma": 30}).do("move", "Turbo Lynx", "Headlong", "Gamma")
    assert scene.hp("Gamma", "Turbo Lynx") == (20, 120)
    scene.next_turn().do("move", "Turbo Lynx", "Nip", "Gamma")
    assert (scene.hp("Turbo Lynx"), len(scene.me.hand)) == (140, 5)


def test_malware_manx():
    scene = as_mine("Malware Manx").do("move", "Malware Manx", "Dirty Bite", "Gamma", luck=["heads"])
    assert (scene.hp("Gamma"), scene["Gamma"].infected) == (80, True)
    assert not scene.inflict("Malware Manx", "infected")["Malware Manx"].infected
    scene = Scene(theirs=("Malware Manx", "Delta"), damage={"Malware Manx": 120}).hit("Beta", "Malware Manx")
    assert scene["Beta"].infected


def test_tesla_sphynx():
    scene = as_mine("Tesla Sphynx", attached={"Beta": "Trojan Scratch"})
    scene.do("move", "Tesla Sphynx", "Jolt", "Gamma", luck=["heads"]).do("move", "Beta", "Trojan Scratch", "Delta")
    assert (scene.hp("Gamma", "Delta"), bool(scene["Gamma"].stunned_until)) == ((70, 80), True)
    scene = as_mine("Tesla Sphynx").do("move", "Tesla Sphynx", "Jolt", "Gamma", luck=["tails"])
    assert (scene.hp("Gamma"), scene["Gamma"].stunned_until) == (70, 0)


def test_mainframe_coon():
    scene = as_mine("Mainframe Coon", their_pool=1)
    assert scene.offers("move", "Mainframe Coon", "Shoulder Barge") == {("Delta",)}
    scene.do("move", "Mainframe Coon", "Shoulder Barge", "Delta").end_turn().hit("Gamma", "Mainframe Coon")
    assert scene.do("pass").do("move", "Mainframe Coon", "Tail Thump", "Gamma").hp("Gamma", "Delta") == (70, 70)


def test_patch_calico():
    scene = as_mine("Patch Calico", attached={"Gamma": ["Steel Collar"], "Delta": "Fuse Box"}, damage={"Beta": 60})
    assert scene.offers("static") == {("Patch Calico", "Purr", "Beta")}
    scene.do("move", "Patch Calico", "Needle", "Gamma").next_turn().do("move", "Patch Calico", "Needle", "Delta")
    scene.next_turn().inflict("Beta", "infected").inflict("Beta", "stunned").do("move", "Patch Calico", "Groom", "Beta")
    assert scene.hp("Gamma", "Delta", "Beta") == (70, 70, 80)
    assert (scene["Beta"].infected, scene["Beta"].stunned_until) == (False, 0)


def test_cache_ocelot():
    scene = as_mine("Cache Ocelot", "Giga Beam", "Steel Collar")
    scene.do("attach", "Giga Beam", "Cache Ocelot").do("attach", "Steel Collar", "Cache Ocelot")
    assert scene.do("move", "Cache Ocelot", "Cash Out", "Gamma").hp("Gamma") == 60
    assert scene.next_turn().do("move", "Cache Ocelot", "Cash Out", "Gamma").hp("Gamma") == 40


def test_vector_serval():
    scene = as_mine("Vector Serval", pool=1)
    assert (len(scene.me.pool), len(scene.me.deck)) == (2, 25)
    scene.do("move", "Vector Serval", "Long Leap", "Delta").next_turn().do("move", "Vector Serval", "Rake", "Gamma")
    assert scene.hp("Gamma", "Delta") == (80, 50)


def test_laser_claw():
    assert recoded("Laser Claw").do("move", "Alpha", "Laser Claw", "Delta").hp("Delta") == 60


def test_packet_flood():
    assert recoded("Packet Flood").do("move", "Alpha", "Packet Flood", luck=[1, 2, 1]).hp("Delta", "Gamma") == (70, 85)


def test_trojan_scratch():
    scene = recoded("Trojan Scratch", attached={"Beta": "Trojan Scratch"})
    scene.do("move", "Alpha", "Trojan Scratch", "Gamma")
    assert (scene.hp("Gamma"), scene["Gamma"].infected) == (80, True)
    assert scene.do("move", "Beta", "Trojan Scratch", "Gamma").hp("Gamma") == 30


def test_shock_whisker():
    scene = recoded("Shock Whisker", attached={"Beta": "Shock Whisker"}, their_pool=2)
    scene.do("move", "Alpha", "Shock Whisker", "Gamma").do("move", "Beta", "Shock Whisker", "Gamma")
    assert (scene.hp("Gamma"), bool(scene["Gamma"].stunned_until), len(scene.them.pool)) == (40, True, 1)
    scene = recoded("Shock Whisker").hit("Beta", "Gamma").do("move", "Alpha", "Shock Whisker", "Gamma")
    assert not scene["Gamma"].stunned_until


def test_siphon_fang():
    scene = recoded("Siphon Fang", damage={"Alpha": 50})
    for _ in range(3):
        scene.do("move", "Alpha", "Siphon Fang", "Gamma").next_turn()
    assert (scene.hp("Alpha", "Gamma"), scene.on("Alpha")) == ((80, 10), [])


def test_crowbar_paw():
    for answer, left in (("accept", []), ("pass", ["Steel Collar"])):
        scene = recoded("Crowbar Paw", attached={"Gamma": "Steel Collar"}).do("move", "Alpha", "Crowbar Paw", "Gamma")
        assert (scene.do(answer).hp("Gamma"), scene.on("Gamma")) == (80, left)


def test_overdraw():
    scene = recoded("Overdraw", pool=3).do("move", "Alpha", "Overdraw", "Gamma").do("accept")
    assert (scene.hp("Gamma"), len(scene.me.pool)) == (30, 1)
    scene.next_turn().do("move", "Alpha", "Overdraw", "Delta")
    assert (scene.hp("Delta"), scene.offers("accept")) == (70, set())


def test_wild_gamble():
    scene = as_mine("Turbo Lynx", "Wild Gamble")
    assert scene.offers("attach") == {("Wild Gamble", "Turbo Lynx")}
    scene.do("attach", "Wild Gamble", "Turbo Lynx").do("move", "Turbo Lynx", "Wild Gamble", "Gamma", luck=["tails"])
    assert scene.hp("Gamma", "Turbo Lynx") == (40, 100)


def test_giga_beam():
    assert recoded("Giga Beam").fire("Alpha", "Giga Beam", "Delta").hp("Delta") == 10


def test_kernel_panic():
    scene = recoded("Kernel Panic", attached={"Beta": "Steel Collar"}).fire("Alpha", "Kernel Panic")
    assert scene.hp("Alpha", "Beta", "Gamma", "Delta") == (70, 70, 40, 40)


def test_blue_screen():
    scene = recoded("Blue Screen", their_hand=["Laser Claw"]).fire("Alpha", "Blue Screen", "Gamma").end_turn()
    assert (scene.hp("Gamma"), bool(scene["Gamma"].stunned_until)) == (40, True)
    assert scene.offers("attach", "Laser Claw") == {("Delta",)}
    assert len(scene.next_turn().offers("attach", "Laser Claw")) == 2


def test_worm_outbreak():
    scene = recoded("Worm Outbreak").fire("Alpha", "Worm Outbreak", "Gamma")
    assert (scene.hp("Gamma"), scene["Gamma"].infected, scene["Delta"].infected) == (60, True, True)
    assert (len(scene.them.discard), len(scene.them.deck)) == (2, 24)


def test_grudge_engine():
    assert not recoded("Grudge Engine").do("store", "Grudge Engine").offers("move", "Alpha", "Grudge Engine")
    assert recoded("Grudge Engine", damage={"Alpha": 45}).fire("Alpha", "Grudge Engine", "Gamma").hp("Gamma") == 25


def test_hot_start():
    for damage, pool in ((49, 3), (50, 4)):
        scene = recoded("Hot Start", damage={"Gamma": damage}).do("move", "Alpha", "Hot Start", "Gamma")
        if scene["Gamma"].koed:
            scene.do("charge", BLANK)
        assert (len(scene.me.pool), len(scene.me.hand)) == (pool, 4)


def test_chain_surge():
    scene = recoded("Chain Surge").inflict("Alpha", "stunned").fire("Alpha", "Chain Surge", "Gamma")
    assert scene.hp("Gamma", "Delta") == (40, 70)
    assert scene.inflict("Alpha", "stunned")["Alpha"].stunned_until


def test_column_strike():
    assert recoded("Column Strike").fire("Alpha", "Column Strike").hp("Gamma", "Delta") == (40, 60)


def test_steel_collar():
    scene = Scene("Ping", attached={"Gamma": "Steel Collar"})
    assert (scene.hit("Alpha", "Gamma").hp("Gamma"), scene.do("play", "Ping", "Gamma").hp("Gamma")) == (80, 60)


def test_sharpened_bits():
    scene = recoded("Sharpened Bits", theirs=("Tesla Sphynx", "Delta"))
    assert [scene.hit("Alpha", "Tesla Sphynx").next_turn().hp("Tesla Sphynx") for _ in range(2)] == [90, 50]
    assert scene.hit("Alpha", "Delta").hp("Delta") == 60


def test_spare_battery():
    scene = Scene(attached={"Gamma": "Spare Battery"}, damage={"Gamma": 70}).hit("Alpha", "Gamma")
    assert scene.hp("Gamma") == 30
    assert scene.hit("Beta", "Gamma").table.view(None).seats[THEM].counters["Effects"] == "pool size +1"


def test_fuse_box():
    scene = Scene(their_hand=["Fuse Box"], their_pool=1).hit("Alpha", "Gamma").do("elevate", "Fuse Box", "Gamma")
    assert (scene.hp("Gamma"), names(scene.them.discard)) == (85, ["Fuse Box"])
    assert recoded("Fuse Box", "Ping").do("play", "Ping", "Alpha").on("Alpha") == ["Fuse Box"]


def test_heat_sink():
    scene = as_mine("Tesla Sphynx", "Heat Sink", attached={"Tesla Sphynx": "Giga Beam"})
    assert scene.offers("attach") == {("Heat Sink", "Tesla Sphynx")}
    scene.do("attach", "Heat Sink", "Tesla Sphynx").do("move", "Tesla Sphynx", "Giga Beam", "Gamma")
    assert (scene.hp("Gamma"), len(scene.me.pool)) == (10, 3)


def test_pack_radio():
    scene = recoded("Pack Radio").hit("Beta", "Delta").next_turn().hit("Alpha", "Gamma")
    assert scene.next_turn().hit("Alpha", "Gamma").hp("Gamma") == 30
    scene = recoded("Pack Radio", "Hotfix", damage={"Beta": 10}).inflict("Beta", "stunned")
    assert not scene.do("play", "Hotfix", "Beta").do("choose", 1)["Beta"].stunned_until


def test_keylogger():
    scene = recoded("Keylogger", attached={"Gamma": "Hot Start"}, their_hand=["Quick Fetch"])
    scene.hit("Alpha", "Gamma", luck=[BLANK])
    assert (scene["Gamma"].hyper_charges, len(scene.them.discard)) == (0, 1)
    assert len(scene.keep(scene.me.hand, 3).end_turn().do("play", "Quick Fetch").me.hand) == 4


def test_scrap_magnet():
    scene = recoded("Scrap Magnet", pool=2, damage={"Gamma": 70})
    assert not scene.put(scene.me.discard, "Ping", "Laser Claw").offers("static")
    scene.put(scene.me.discard, "Giga Beam").do("static", "Scrap Magnet", "Salvage").do("discard", BLANK)
    assert names(scene.do("take", "Laser Claw").me.hand) == ["Laser Claw"]
    assert names(scene.hit("Beta", "Gamma").do("charge", "Ping").me.pool) == ["Ping"]


def test_mesh_router():
    scene = Scene(attached={"Gamma": "Mesh Router"}, damage={"Gamma": 50, "Delta": 50, "Beta": 50}).hit(
        "Alpha", "Delta"
    )
    assert scene.hit("Beta", "Gamma").next_turn().hp("Gamma", "Delta") == (20, 30)
    scene = Scene(attached={"Gamma": "Mesh Router"}, damage={"Delta": 50, "Beta": 50}).hit("Beta", "Delta")
    assert scene.inflict("Gamma", "infected").end_turn(luck=["tails"]).end_turn(luck=["heads"]).hp("Delta") == 40


def test_quick_fetch():
    assert len(Scene("Quick Fetch").do("play", "Quick Fetch").me.hand) == 6
    scene = Scene("Quick Fetch", "Ping", damage={"Beta": 80}).do("play", "Ping", "Beta").next_turn()
    assert len(scene.do("play", "Quick Fetch").me.hand) == 7


def test_hotfix():
    for choice, state in ((1, (80, True)), (2, (60, False))):
        scene = Scene("Hotfix", damage={"Beta": 50}).inflict("Beta", "infected")
        assert (scene.do("play", "Hotfix", "Beta").do("choose", choice).hp("Beta"), scene["Beta"].infected) == state


def test_ping():
    scene = Scene("Ping")
    assert (len(scene.offers("play")), scene.do("play", "Ping", "Delta").hp("Delta")) == (4, 80)


def test_firewall():
    scene = Scene(their_hand=["Firewall"], their_pool=2).inflict("Gamma", "infected").hit("Alpha", "Gamma")
    assert scene.do("elevate", "Firewall", "Gamma").end_turn(luck=["tails"]).hp("Gamma") == 100
    assert scene.end_turn(luck=["heads"]).hp("Gamma") == 80


def test_access_denied():
    theirs = {"their_hand": ["Access Denied"], "their_pool": 2}
    assert not Scene("Access Denied").offers("play")
    scene = recoded("Hot Start", **theirs).do("move", "Alpha", "Hot Start", "Gamma").do("elevate", "Access Denied")
    assert (scene.hp("Gamma"), names(scene.me.discard)) == (100, ["Hot Start"])
    scene = Scene("Open Source", **theirs).do("play", "Open Source").do("elevate", "Access Denied")
    assert (names(scene.game.task), names(scene.me.discard)) == ([], ["Open Source"])
    assert len(Scene(pool=0, **theirs).do("charge", BLANK).do("elevate", "Access Denied").me.pool) == 1


def test_package_search():
    scene = Scene("Package Search", deck=[BLANK] * 9 + ["Giga Beam", "Laser Claw"]).do("play", "Package Search")
    assert scene.offers() == {("take", "Giga Beam"), ("pass",)}
    assert "Giga Beam" in [card.name for card in scene.do("take", "Giga Beam").table.view(THEM).cards("hand", ME)]
    assert scene.table.facts()[ME].searched == {"Giga Beam": 1}


def test_renew_licence():
    scene = recoded("Laser Claw", "Renew Licence", deck=[BLANK] * 9 + ["Ping", "Hotfix"])
    scene.do("play", "Renew Licence", luck=["Ping", BLANK, BLANK])
    assert (scene["Alpha"].uses_left, scene.offers("take")) == (3, {("Ping",), (BLANK,)})
    assert (names(scene.do("take", "Ping").me.hand), scene.table.view(ME).cards("deck", ME)) == (["Ping"], [])


def test_power_cycle():
    for size, left in ((30, (26, 2, 1)), (8, (6, 1, 0))):
        scene = Scene("Power Cycle", deck=[BLANK] * size)
        scene.put(scene.me.discard, BLANK).put(scene.me.discharge, BLANK).do("play", "Power Cycle")
        assert (len(scene.me.hand), (len(scene.me.deck), len(scene.me.discard), len(scene.me.discharge))) == (4, left)


def test_fast_charger():
    scene = recoded("Giga Beam", "Fast Charger", pool=0).do("play", "Fast Charger").do("charge", BLANK)
    assert scene.do("target", "Alpha").do("charge", BLANK).offers("move", "Alpha", "Giga Beam")
    scene = recoded("Hot Start", "Fast Charger", "Ping", pool=6, damage={"Beta": 80}).do("play", "Ping", "Beta")
    scene.next_turn().put(scene.me.discharge, *["Hotfix"] * 6).do("play", "Fast Charger").do("target", "Alpha")
    assert (names(scene.do("take", "Hotfix").me.hand), scene["Alpha"].hyper_charges) == (["Hotfix"], 1)


def test_second_thread():
    scene = Scene("Second Thread", pool=1)
    assert scene.offers("play") == {("Second Thread", "Alpha")}
    assert scene.do("play", "Second Thread", "Alpha").hit("Alpha", "Gamma").hit("Alpha", "Gamma").hp("Gamma") == 40


def test_uninstall():
    for attached, left in ((["Laser Claw", "Giga Beam"], ["Giga Beam"]), (["Giga Beam"], [])):
        assert Scene("Uninstall", attached={"Gamma": attached}).do("play", "Uninstall", "Gamma").on("Gamma") == left


def test_musical_ports():
    scene = Scene(their_hand=["Musical Ports"], their_pool=1).hit("Alpha", "Delta").do("elevate", "Musical Ports")
    assert (names(scene.them.field), scene.hp("Delta")) == (["Delta", "Gamma"], 100)
    assert scene.offers("move", "Beta", "Hit") == {("Gamma",)}
    assert len(scene.next_turn().offers("move", "Beta", "Hit")) == 2


def test_spyware():
    scene = Scene("Spyware", their_hand=["Ping"], their_pool=1, damage={"Gamma": 70}).hit("Alpha", "Gamma").do("pass")
    scene.do("play", "Spyware").do("pass").do("target", "Delta")
    assert "Ping" in [card.name for card in scene.table.view(ME).cards("hand", THEM)]
    assert (scene.hit("Beta", "Delta").asked, scene["Delta"].infected) == (ME, True)
    assert not scene.end_turn(luck=["heads"]).offers("play")
    assert scene.next_turn().offers("play")


def test_brownout():
    assert not Scene("Brownout", their_pool=2).offers("play")
    assert not Scene("Brownout", their_pool=1, turn=5).offers("play")
    scene = Scene("Brownout", their_pool=2, turn=5).do("play", "Brownout", "Gamma").end_turn()
    assert (scene.offers("charge"), {user for user, *_ in scene.offers("move")}) == (set(), {"Delta"})


def test_overclocked_grid():
    scene = Scene("Overclocked Grid", "Ping", "Ping", pool=0).do("play", "Overclocked Grid").do("play", "Ping", "Gamma")
    scene.do("charge", BLANK).do("charge", BLANK)
    assert (scene.offers("charge"), scene.offers("play")) == (set(), set())


def test_memory_leak():
    scene = Scene("Memory Leak", their_hand=["Hotfix"], damage={"Gamma": 50}).do("play", "Memory Leak").end_turn()
    assert scene.do("play", "Hotfix", "Gamma").do("choose", 1).hp("Alpha", "Beta", "Gamma") == (90, 90, 50)
    assert scene.end_turn().hp("Alpha", "Gamma", "Delta") == (90, 40, 90)


def test_auto_repair():
    scene = as_mine("Tesla Sphynx", "Auto Repair", damage={"Tesla Sphynx": 50, "Beta": 50}).do("play", "Auto Repair")
    assert scene.hit("Beta", "Gamma").next_turn().hit("Beta", "Delta").hp("Gamma", "Delta") == (80, 70)
    assert scene.hp("Tesla Sphynx", "Beta") == (110, 50)


def test_open_source():
    scene = Scene("Open Source", pool=3).do("play", "Open Source").do("charge", BLANK)
    assert (len(scene.me.hand), len(scene.them.hand)) == (4, 5)
    assert len(scene.next_turn().me.hand) == 5
