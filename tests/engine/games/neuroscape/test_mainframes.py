"""Each mainframe with none, one and both of its synergy effects on."""

from engine.games.neuroscape.rules.model.traits import (
    BIOVAMP,
    CYBERNETIC,
    FEEDBACK,
    MIRAGE,
    NANOBOT,
    OVERRUN,
    STAMINA,
    THRASHER,
    WONDERLAND,
)
from tests.engine.games.neuroscape.scene import FILLER, FOE, ME, crowd, extra, printed, scene, side, text_of


def levels(name, *arena, theirs=None, dice=(), **rest):
    """A scene for each level. The cards in `arena` must add no synergy that would change it."""
    factions = printed(name).factions
    for level in range(3):
        backers = [each for faction in factions for each in crowd(faction, level * 2 // len(factions))]
        yield scene(side(*backers, *arena, mainframe=name, **rest), theirs or side(), dice=dice)


@text_of("Firestarter")
def test_firestarter_adds_damage_to_hacker_scripts():
    off, one, two = levels("Firestarter", hand=["Hackathon", "Firewall", "Garbage Day"])
    assert off.play("Hackathon").health(1) == (20, 20)
    assert one.play("Hackathon", FOE).health(1) == (20, 19)
    assert two.play("Firewall", ME).play("Garbage Day").play("Hackathon", "Hacker A")["Hacker A"].damage == 2


@text_of("Deepnet")
def test_deepnet_adds_damage_and_then_a_card_to_protocols():
    off, one, two = levels("Deepnet", hand=["Power Spike"])
    assert off.play("Power Spike", FOE).health(1) == (20, 20)
    assert (one.play("Power Spike", FOE, FOE).health(1), one.hand()) == ((20, 18), [])
    assert (two.play("Power Spike", FOE, FOE).health(1), two.hand()) == ((20, 18), [FILLER])


@text_of("Synthetix")
def test_synthetix_boosts_cybernetics_by_their_cyberware():
    for backers, stats in ((0, (3, 1)), (1, (5, 3)), (3, (7, 3))):
        armed = extra("Armed", 1, 1, CYBERNETIC, gear=["A-Z Glass", "Siphon", "Spectre 9mm"])
        t = scene(side(armed, extra("Outsider", gear=["Siphon"]), *crowd(CYBERNETIC, backers), mainframe="Synthetix"))
        assert (t.stats("Armed"), t.stats("Outsider")) == (stats, (1, 1))


@text_of("Gearhead")
def test_gearhead_lowers_psychosis():
    assert [t["Mad"].psychosis for t in levels("Gearhead", extra("Mad", gear=["Neural"]))] == [15, 10, 5]


@text_of("A-Z Luxureon")
def test_luxureon_refreshes_new_ram_and_then_adds_more():
    scenes = [t.use("Admin") for t in levels("A-Z Luxureon", "Admin", ram=2)]
    assert [t.bank() for t in scenes] == [(0, 3), (1, 2), (1, 2)]
    assert [t.my_next_turn().bank() for t in scenes] == [(3, 0), (3, 0), (4, 0)]


@text_of("Omnis Blood Diamond")
def test_blood_diamond_trades_health_for_ram():
    scenes = [t.next_turn() for t in levels("Omnis Blood Diamond", ram=0)]
    assert [(t.health(), t.bank()) for t in scenes] == [((20, 20), (0, 0)), ((19, 19), (0, 1)), ((18, 18), (2, 0))]


@text_of("Coyote")
def test_coyote_draws_for_tethers_and_then_for_dustrunners():
    assert [
        len(t.play("Hot Wire", "One", "Two").hand())
        for t in levels("Coyote", extra("One"), extra("Two"), hand=["Hot Wire"])
    ] == [0, 1, 1]
    assert [len(t.play("Scavenger").hand()) for t in levels("Coyote", hand=["Scavenger"])] == [0, 0, 1]


@text_of("Sidewinder")
def test_sidewinder_grants_mirage_and_then_demands_two_blockers():
    _, one, two = levels("Sidewinder", "Admin", theirs=side("Seer", "Coder", "Roadie"))
    assert (one["Dustrunner A"].traits, one["Admin"].traits, two["Dustrunner A"].traits & MIRAGE) == (MIRAGE, 0, MIRAGE)
    two.attack("Dustrunner A", "Dustrunner B").until("Declare a blocker").do("block", "Seer", "Dustrunner A")
    assert two.options == [("block", "Coder#1", "Dustrunner A#1"), ("block", "Roadie#1", "Dustrunner A#1")]
    assert two.do("Coder").options == [("block", "Roadie#1", "Dustrunner A#1"), ("pass",)]


@text_of("Radiant")
def test_radiant_filters_for_tarots_and_then_reverses_them():
    scenes = list(levels("Radiant", "Admin", hand=["Strength"], deck=["Delete"]))
    assert [t.offers("play", "Strength", "reversed") for t in scenes] == [False, False, True]
    assert scenes[0].play("Strength", "Admin").seen(0, "cyberdeck", 0) == []
    assert scenes[1].play("Strength", "Admin", "Delete").bin() == ["Delete", "Strength"]
    assert scenes[2].play("Strength", "Admin", "pass").seen(0, "cyberdeck", 0) == ["Delete"]


@text_of("Eclipse")
def test_eclipse_makes_dreamwalkers_and_then_boosts_them():
    off, one, two = (t.play("The Empress") for t in levels("Eclipse", hand=["The Empress"]))
    assert ("Dreamwalker" in off, one.stats("Dreamwalker"), two.stats("Dreamwalker")) == (False, (0, 1), (1, 2))


@text_of("Headbanger")
def test_headbanger_rewards_each_kill():
    scenes = levels("Headbanger", "Seer", hand=["Death Metal"] * 2, theirs=side("Admin"))
    _, one, two = (t.play("Death Metal", "Seer").play("Death Metal", "Admin") for t in scenes)
    assert (one.stats("Thrasher A"), two.stats("Thrasher A"), two.end_turn().stats("Thrasher A")) == (
        (2, 6),
        (3, 7),
        (1, 5),
    )


@text_of("Berserker")
def test_berserker_boosts_attacking_thrashers():
    _, one, two = levels("Berserker", "Admin", theirs=side("Seer"))
    for t, traits in ((one, 0), (two, OVERRUN)):
        t.attack("Thrasher A", "Admin")
        assert [(t[name].attack, t[name].traits) for name in ("Thrasher A", "Thrasher B", "Admin")] == [
            (2, traits),
            (1, 0),
            (1, 0),
        ]


@text_of("Meltdown")
def test_meltdown_adds_counters_for_its_factions_programs():
    off, one, two = levels("Meltdown", "Seer", hand=["Hackathon", "Moon Flower", "Garbage Day"])
    assert off.play("Hackathon").stats("Seer") == (0, 2)
    assert one.play("Garbage Day").play("Hackathon", "Seer").stats("Seer") == (1, 3)
    assert two.play("Moon Flower", "Seer").play("Hackathon", "pass").stats("Seer") == (2, 4)


@text_of("Nexus")
def test_nexus_boosts_a_character_for_each_install():
    off, one, two = levels("Nexus", "Admin")
    assert [t.stats("Admin") for t in (off.use("Admin"), one.use("Admin", "Admin"), two.use("Admin", "Admin"))] == [
        (1, 1),
        (2, 2),
        (3, 3),
    ]


@text_of("Aurora")
def test_aurora_divines_once_or_for_each_blocked_attacker():
    _, one, two = levels("Aurora", "Admin", theirs=side("Seer", "Riot Police", "Coder"))
    for t, cards in ((one, 1), (two, 2)):
        t.attack("Mystic A", "Dustrunner A", "Admin").block(
            ("Seer", "Mystic A"), ("Riot", "Dustrunner A"), ("Coder", "Admin")
        )
        assert (t.end_turn(*[FILLER] * cards).hand(), t.bin().count(FILLER)) == ([FILLER] * cards, cards)


@text_of("Savage")
def test_savage_grants_stamina_and_then_feedback_by_gear():
    armed = extra("Chrome", gear=["Riot Blade"]), extra("Metal", gear=["Siphon"])
    for backers, traits in (([], BIOVAMP), (crowd(CYBERNETIC, 1) + crowd(THRASHER, 1), BIOVAMP | FEEDBACK)):
        t = scene(side(*armed, *backers, mainframe="Savage"))
        assert (t["Chrome"].traits, t["Metal"].traits) == (STAMINA, traits)
    assert scene(side(armed[0], mainframe="Savage"))["Chrome"].traits == 0


@text_of("Spotlight")
def test_spotlight_installs_for_one_kill_a_turn_and_then_for_all():
    scenes = levels("Spotlight", hand=["Death Metal"] * 2, theirs=side("Admin", "Seer"))
    assert [len(t.play("Death Metal", "Admin").play("Death Metal", "Seer").me.bank) for t in scenes] == [10, 11, 12]


@text_of("Aethernet")
def test_aethernet_replays_from_the_bin_at_double_and_then_base_cost():
    off, one, two = levels("Aethernet", bin=["Hackathon", "The Star", "Garbage Day", "Firewall"])
    assert (off.choices, one.choices) == ([], ["Hackathon", "The Star"])
    assert [(t.play("Hackathon").bank(), t.purged()) for t in (one, two)] == [
        ((6, 4), ["Hackathon"]),
        ((8, 2), ["Hackathon"]),
    ]


@text_of("Hive Dynamics")
def test_hive_dynamics_replaces_a_batch_of_losses_and_then_boosts():
    for count, drones in ((2, []), (3, ["Drone"])):
        t = scene(side(hand=["Solar Flare", "Death Metal"]), side(*crowd(NANOBOT, count), mainframe="Hive Dynamics"))
        assert t.play("Solar Flare").arena(1) == drones
    t = scene(side(hand=["Death Metal"] * 2), side(*crowd(NANOBOT, 4), mainframe="Hive Dynamics"))
    assert "Drone" not in t.play("Death Metal", "Nanobot A").play("Death Metal", "Drone")
    assert [scene(side(*crowd(NANOBOT, count), mainframe="Hive Dynamics")).stats("Nanobot A") for count in (5, 6)] == [
        (1, 5),
        (2, 6),
    ]


@text_of("WNDRTECH")
def test_wndrtech_offers_bigger_pieces_at_each_level():
    for count, rank, stats, offered in ((1, "Pawn", (0, 1), 2), (3, "Bishop", (3, 3), 4), (5, "Rook", (5, 5), 6)):
        t = scene(side(*crowd(WONDERLAND, count), mainframe="WNDRTECH", hand=["Drink Me"])).play("Drink Me")
        assert len(t.options) == offered
        assert (t.answer((rank, "mainframe")).stats(rank), t[rank].channel) == (stats, "mainframe")
