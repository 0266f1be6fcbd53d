"""Gear, tethers, protocols, trojans and environments."""

from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.traits import HACKER, SPIRIT, STAMINA, THRASHER, TROJAN
from tests.engine.games.neuroscape.scene import FOE, MATE, ME, OTHER_FOE, card, extra, rule, scene, side


def hosts_for(gear, *characters):
    t = scene(side(*characters, hand=[gear]))
    return t.announce(gear).choices if t.offers("play") else []


@rule("NS-26", "NS-27", "NS-160", "NS-R01")
def test_gear_runs_its_cost_and_commits_none_unless_the_event_makes_it_free():
    t = scene(side(extra("Host"), hand=["Railgun"], ram=3)).play("Railgun", "Host")
    assert (t.stats("Host"), t.bank(), t.my_next_turn().bank()) == ((6, 1), (0, 3), (3, 0))
    assert not scene(side(extra("Host"), hand=["Railgun"], ram=2)).offers("play")
    t = scene(side(extra("Host"), hand=["Railgun", "Admin"], ram=0), free_gear=True)
    assert (t.choices, t.play("Railgun", "Host").stats("Host")) == (["Railgun"], (6, 1))
    assert b'"free_gear": true' in t.table.log().splitlines()[0]


@rule("NS-161", "NS-162", "NS-163", "NS-164", "NS-165", "NS-R37")
def test_gear_needs_a_port_of_its_own_kind():
    bodies = [
        extra("Head", ports=(3, 0, 0)),
        extra("Arms", ports=(0, 3, 0)),
        extra("Body", ports=(0, 0, 3)),
        "Jabberwocky",
    ]
    assert [hosts_for(gear, *bodies) for gear in ("Third Eye", "Knux", "Sneakerhead")] == [["Head"], ["Arms"], ["Body"]]
    assert hosts_for("Knux", "Jabberwocky") == hosts_for("Knux") == []


@rule("NS-166", "NS-167")
def test_a_port_takes_gear_up_to_its_level():
    bodies = [extra(f"Level {level}", ports=(0, level, 0)) for level in (1, 2, 3)]
    assert [len(hosts_for(gear, *bodies)) for gear in ("Spectre 9mm", "Knux", "Railgun")] == [3, 2, 1]


@rule("NS-R35", "NS-R36")
def test_each_port_holds_one_piece_and_there_are_two_arms():
    bodies = [extra("Bare"), extra("One", gear=["Knux", "A-Z Glass"]), extra("Two", gear=["Knux", "Railgun"])]
    assert (hosts_for("Spectre 9mm", *bodies), hosts_for("Third Eye", *bodies)) == (["Bare", "One"], ["Bare", "Two"])
    t = scene(side(*bodies, hand=["Hot Wire", "Spectre 9mm"])).play("Hot Wire", "Bare", "One")
    assert t.play("Spectre").choices == ["Bare"]


@rule("NS-168", "NS-169")
def test_the_host_is_named_on_play_and_the_gear_attaches_on_resolution():
    t = scene(side(extra("Host"), extra("Other"), hand=["Railgun"] * 2), side(hand=["Overload Mk. I"])).announce(
        "Railgun", "Host"
    )
    assert (t.table.view(1).cards("cache", None)[0].marks[1], t.stats("Host")) == ("targets Host#1", (1, 1))
    assert t.answer().table.view(1).cards("gear", 0)[0].host == "Host#1"
    assert t.announce("Railgun", "Other").play("Overload", "Other").bin() == ["Other", "Railgun"]


@rule("NS-170")
def test_gear_is_destroyed_however_its_character_leaves():
    t = scene(side(hand=["The Hermit"]), side(card("Admin", "Spectre 9mm"))).play("The Hermit", "Admin")
    assert (t.hand(1), t.bin(1)) == (["Admin"], ["Spectre 9mm"])


@rule("NS-171", "NS-172", "NS-173")
def test_an_ability_from_gear_is_its_hosts_while_attached():
    def armed():
        return scene(side(card("The Prodigy", "Riot Blade"), hand=["Short Circuit"]))

    assert [option[1:] for option in armed().options[:2]] == [
        ("The Prodigy#1", "emp-blast"),
        ("The Prodigy#1", "slash"),
    ]
    assert not armed().use(("The Prodigy", "emp"), FOE).offers("activate")
    assert not armed().play("Short", "Riot Blade").offers("activate", "slash")


@rule("NS-R38")
def test_ordinary_gear_goes_on_your_own_characters_and_is_binned_when_they_change_sides():
    t = scene(side("Mind Delver", hand=["Spectre 9mm"]), side(card("Admin", "Riot Blade")))
    assert t.play("Spectre").choices == ["Mind Delver"]
    assert t.answer("Mind Delver").use("Mind Delver", "Admin").bin(1) == ["Riot Blade"]


@rule("NS-151", "NS-R39")
def test_malicious_gear_goes_on_any_port_and_stays_its_players():
    t = scene(side("Admin", hand=["Plasma Shackle"]), side("Seer", "Jabberwocky")).play("Plasma")
    assert t.choices == ["Admin", "Seer"]
    assert (t.answer("Seer").me.synergy(THRASHER), t.foe.synergy(THRASHER)) == (1, 0)


@rule("NS-154", "NS-155", "NS-R03")
def test_a_tether_needs_two_characters_and_follows_the_one_that_leaves():
    assert hosts_for("Hot Wire", extra("One")) == []
    t = (
        scene(side(extra("One"), extra("Two"), hand=["Hot Wire", "The Hermit"]))
        .play("Hot Wire", "One", "Two")
        .play("The Hermit", "One")
    )
    assert (t.hand(), t.arena(), t["Two"].traits) == (["Hot Wire", "One"], ["Two"], 0)


@rule("NS-R03")
def test_a_tethers_controller_picks_between_two_leavers_and_one_with_a_single_host_is_binned():
    t = scene(
        side(extra("One"), extra("Ghost", counters={SPIRIT: 1}), tethers=[("Hot Wire", "One", "Ghost")]),
        side(hand=["The Emperor"]),
    )
    t.until("Swift check", 1).play("The Emperor", "One", "Ghost")
    assert (t.asked, t.do("follow", "Ghost").purged()) == (0, ["Ghost", "Hot Wire"])
    t = scene(side("Terry", extra("One"), extra("Two"), tethers=[("Hot Wire", "One", "Two")])).use("Terry", "Hot Wire")
    assert t.bin() == ["Hot Wire"]


@rule("NS-156")
def test_a_tether_is_destroyed_when_a_character_changes_sides():
    t = scene(side("Mind Delver"), side(extra("One"), extra("Two"), tethers=[("Hot Wire", "One", "Two")])).use(
        "Mind Delver", "One"
    )
    assert t.told("Hot Wire#1 is destroyed")


@rule("NS-30", "NS-34", "NS-R41")
def test_a_mainframe_holds_three_protocols_and_a_fourth_is_binned():
    t = scene(side(slots=["Firewall"], hand=["Moonstone", "Darkstone"]), side(planted=["Redirect"]))
    t.play("Moonstone", ME).play("Darkstone", ME)
    assert (t.slots(), t.bin(), t.bank()) == (
        ["Firewall", "Moonstone Datashard", "Redirect"],
        ["Darkstone Datashard"],
        (4, 6),
    )


@rule("NS-R40")
def test_a_plain_protocol_goes_to_your_own_team_and_viruses_and_trojans_anywhere():
    def seats(name):
        return scene(side(hand=[name]), side(), side(), side(), mode="teams").announce(name).choices

    assert (seats("Firewall"), seats("System Error"), seats("Redirect")) == (
        [ME, MATE],
        *[[ME, FOE, MATE, OTHER_FOE]] * 2,
    )


@rule("NS-R42")
def test_whoever_played_a_virus_or_an_environment_controls_it():
    t = scene(side(hand=["System Error", "The Grid"])).play("System Error", FOE).play("The Grid")
    assert (t.me.synergy(HACKER), t.foe.synergy(HACKER)) == (2, 0)


@rule("NS-31", "NS-32", "NS-33")
def test_the_one_environment_serves_everyone_until_any_other_replaces_it():
    t = scene(side("Admin", hand=["Mosh Pit"]), side("Seer", environment=["Max Gainz"]))
    assert t["Admin"].traits == t["Seer"].traits == STAMINA
    assert (t.play("Mosh Pit").seen(None, "environment", None), t.bin(1)) == (["Mosh Pit"], ["Max Gainz"])


@rule("NS-146", "NS-147", "NS-148", "NS-149", "NS-150", "NS-R43")
def test_a_trojan_is_set_for_two_and_sprung_on_a_later_turn_at_its_own_cost():
    t = scene(side(hand=["Fatal Error"], ram=5), side("Admin", hand=["Delete"])).play("Fatal Error", FOE)
    assert (t.bank(), t.offers("activate"), t.seen(0, "slots", 1), t.seen(1, "slots", 1)) == (
        (3, 2),
        False,
        ["Fatal Error 75"],
        [None],
    )
    t.next_turn().attack("Admin").announce("slots:1:1", verb="activate")
    assert (t.bank(), t.slots(1), t.seen(1, "bin", 0), "Admin" in t) == ((0, 5), [], ["Fatal Error 75"], True)
    assert "Admin" not in t.answer()


def test_nothing_that_others_see_tells_one_trojan_from_another():
    def watched(name):
        t = scene(side("Hex", hand=[name], mainframe="Meltdown"), side("Admin", "Luna", hand=["The Emperor"]))
        seen = [
            t.announce(name, FOE).table.view(1),
            t.answer().table.view(1),
            t.next_turn().until("Swift check").table.view(1),
        ]
        seen.append(t.until("Swift check", 1).play(("The Emperor", "reversed"), "slots:1:1").table.view(1))
        return seen, [remark.told_to(1) for remark in t.table.narration]

    first, *others = (watched(name) for name, each in CARDS.items() if each.subtype == TROJAN)
    assert others == [first] * 4


@rule("NS-R44")
def test_face_down_cards_are_shown_when_their_owner_wins_or_loses():
    t = scene(side(planted=["Redirect"]), side(planted=["Power Spike"]))
    t.table.interrupt("concede", 0)
    assert (t.seen(None, "slots", 0), t.seen(None, "slots", 1)) == (["Power Spike"], ["Redirect"])
    t = scene(side(), side(planted=["Power Spike"]), side())
    t.table.interrupt("concede", 1)
    assert t.seen(None, "purge", 1).count("Power Spike") == 1
