"""The cache, swift checks, abilities and what stays secret in them."""

from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.abilities import ability
from engine.games.neuroscape.rules.model.traits import HACKER, SPIRIT
from engine.games.neuroscape.rules.verbs.targets import AN_ACTION
from tests.engine.games.neuroscape.scene import FOE, ME, card, crowd, extra, rule, scene, side


@rule("NS-118", "NS-119", "NS-120", "NS-123", "NS-124", "NS-R26", "NS-29")
def test_the_cache_resolves_newest_first_once_all_pass_in_a_row_with_no_new_window():
    t = scene(
        side("Omnis Deathbringer", hand=["Overload Mk. I", "Delete"]), side(hand=["Quantum Encryption", "Delete"])
    )
    t.announce("Overload", FOE).announce("Quantum").announce("Omnis", FOE, verb="activate")
    assert t.seen(None, "cache", None) == ["Overload Mk. I", "Quantum Encryption", "Omnis Deathbringer"]
    assert (t.asked, t.do("pass").asked, t.health(1)) == (1, 0, (20, 20))
    t.do("pass")
    assert (t.prompt[:6], t.health(1), t.bin(0), t.bin(1)) == (
        "Deploy",
        (16, 20),
        ["Overload Mk. I"],
        ["Quantum Encryption"],
    )


@rule("NS-121", "NS-132", "NS-139", "NS-R27")
def test_only_swift_cards_and_abilities_respond_and_the_rest_wait_for_your_empty_deploy():
    cards = ["Overload Mk. I", "Delete", "Admin", "Garbage Day"]
    t = scene(side("The Prodigy", hand=cards), side("Black Hat", hand=cards))
    assert t.choices == ["The Prodigy", "Admin", "Delete", "Garbage Day", "Overload Mk. I"]
    assert t.announce("Garbage Day").choices == ["Black Hat", "Overload Mk. I"]
    assert t.do("pass").choices == ["The Prodigy", "Overload Mk. I"]
    assert t.do("pass").until("Swift check before attackers", 0).choices == ["The Prodigy", "Overload Mk. I"]


@rule("NS-122", "NS-R25")
def test_the_chance_to_respond_goes_round_from_the_player_after_the_one_who_acted():
    def round_the_table():
        seats = []
        while t.prompt.startswith(("Respond", "Swift")):
            seats.append(t.asked)
            t.do("pass")
        return seats

    t = scene(*(side("Admin", hand=["Overload Mk. I"] * 3) for _ in range(3))).announce("Overload", FOE)
    assert round_the_table() == [1, 2, 0]
    t.announce("Overload", FOE).announce("Overload", ME)
    assert round_the_table() == [2, 0, 1]
    t.do("pass")
    assert round_the_table() == [1, 2, 0]


def test_whether_a_seat_is_asked_does_not_depend_on_its_hand():
    views = []
    for held in ("Overload Mk. I", "Jabberwocky"):
        t = scene(side(hand=["Admin"]), side(hand=[held], ram=1, strict=True)).announce("Admin")
        views.append(t.table.view(0))
    assert (views[0].waiting_for, views[0]) == (1, views[1])


def test_a_seat_is_skipped_when_everyone_can_see_that_it_cannot_act():
    def is_asked(theirs, mine=(), **options):
        return scene(side(*mine, hand=["Admin"]), theirs, **options).announce("Admin").asked == 1

    assert not is_asked(side(hand=["Overload Mk. I"], ram=0))
    assert not is_asked(side("Omnis Deathbringer", ram=1))
    assert not is_asked(side(hand=["Delete"]), [card("Coder", "Third Eye")])
    assert is_asked(side(hand=["Overload Mk. I"]), [card("Coder", "Third Eye")])
    assert is_asked(side(planted=["Fatal Error"], ram=0))
    assert is_asked(side("The Oracle", ram=1))
    assert is_asked(side("Blackout Boys", hand=["Delete"], ram=0), free_gear=True)
    assert min(each.cost for each in CARDS.values() if each.swift) == 1


@rule("NS-125")
def test_an_ability_outlives_its_source():
    t = scene(side("Red Knight"), side(hand=["Overload Mk. I"])).announce("Red Knight", FOE, verb="activate")
    assert (t.play("Overload", "Red Knight", "bioframe").health(1), t.arena()) == ((18, 20), [])


@rule("NS-126", "NS-127", "NS-R48", "NS-R05")
def test_a_countered_card_is_binned_without_effect_or_refund():
    t = scene(side(hand=["Trustfund Baby"], ram=2), side(hand=["The High Priestess"])).announce("Trustfund")
    assert (t.play("The High", "Trustfund").bin(), t.bank(), t.arena()) == (["Trustfund Baby"], (0, 2), [])


@rule("NS-R05")
def test_an_ability_is_no_card_and_when_countered_just_ends():
    veto = ability(AN_ACTION)(lambda self, act, action: act.counter(action))
    t = scene(side("Admin", ram=2), side(extra("Censor", veto=veto), hand=["The Hierophant"])).announce(
        "Admin", verb="activate"
    )
    assert not t.offers("play")
    assert (t.use("Censor", "Admin").arena(), t.bin(), t.bank()) == (["Admin"], [], (0, 2))


@rule("NS-R32")
def test_illegal_targets_are_ignored_and_with_none_left_the_action_fails():
    t = scene(side("Queen"), side("Scavenger", "Seer", hand=["Mirage"])).announce(
        "Queen", "Scavenger", "Seer", verb="activate"
    )
    assert (t.play("Mirage", "Scavenger").hand(1), "Seer" in t) == (["Scavenger"], False)
    t = (
        scene(side(hand=["Beatdown"]), side("Scavenger", hand=["Mirage"]))
        .announce("Beatdown", "Scavenger")
        .play("Mirage", "Scavenger")
    )
    assert (t.health(), t.bank(), t.bin()) == ((20, 20), (9, 1), ["Beatdown"])


@rule("NS-128", "NS-129")
def test_an_ability_costs_running_ram_or_both_and_any_extra():
    t = scene(side("White Knight", "The Prodigy", "Admin", "Priest", ram=6))
    assert (t.use("White", "bioframe").bank(), t["White"].running) == ((6, 0), True)
    assert (t.use("The Prodigy", FOE).bank(), t["The Prodigy"].running) == ((4, 2), False)
    assert (t.use("Admin").bank(), t["Admin"].running) == ((2, 5), True)
    assert (t.use("Priest", "Admin").bank(), t.bin()) == ((1, 7), ["Admin"])


@rule("NS-131", "NS-R65")
def test_a_running_character_activates_nothing_and_refresh_and_reboot_are_separate():
    assert not scene(side(card("The Prodigy", running=True))).offers("activate")
    for first, second in (("Hackathon", "Binary Blast"), ("Binary Blast", "Hackathon")):
        t = scene(side("Admin", hand=[first, second])).use("Admin")
        assert not t.play(first, *["Admin"] * (first != "Hackathon")).offers("activate")
        assert t.play(second, *["Admin"] * (second != "Hackathon")).offers("activate")


@rule("NS-133", "NS-134", "NS-R04")
def test_a_trigger_resolves_before_anyone_can_respond():
    t = scene(side(slots=["Darkstone"], hand=["The Empress"]), side(hand=["Quantum Encryption"])).announce(
        "The Empress"
    )
    assert (t.prompt, t.health(1)) == ("Respond to The Empress?", (20, 19))


@rule("NS-135")
def test_the_active_player_orders_everyones_triggers():
    for first, drones in (("The Hive", []), ("Acid Rain", ["Drone"])):
        t = scene(side(), side(environment=["Multiverse", "The Hive", "Acid Rain"])).do("pass")
        assert (t.asked, t.choices) == (0, ["Acid Rain", "The Hive"])
        assert t.do(first).arena() == drones


@rule("NS-136")
def test_a_passive_ends_the_moment_its_card_leaves():
    t = scene(side(card("Admin", "Sneakerhead"), hand=["Overload Mk. I", "Short Circuit"])).play("Overload", "Admin")
    assert ("Admin" in t, "Admin" in t.play("Short", "Sneakerhead")) == (True, False)


@rule("NS-R34")
def test_cannot_beats_can_values_are_set_before_they_change_and_the_victim_orders_shields():
    t = scene(side(hand=["Overload Mk. I"], environment=["Multiverse", "Zen Garden", "Mosh Pit"])).play("Overload", FOE)
    assert t.health(1) == (20, 18)
    assert scene(side("The Singularity", "Admin"), side(slots=["Artificial"]))["Admin"].cost == 1
    for shield, counters in (("Firewall", {"breach": 1}), ("Zen Garden", {})):
        t = scene(side(hand=["Overload Mk. I"]), side(slots=["Firewall"], environment=["Zen Garden"])).play(
            "Overload", FOE
        )
        assert (t.asked, t.do(shield)["Firewall"].counters) == (1, counters)


@rule("NS-158", "NS-159", "NS-R45")
def test_reversal_needs_permission_and_is_fixed_on_play_at_the_same_cost():
    assert not scene(side("Admin", hand=["Strength"]), side("Luna")).offers("play", "Strength", "reversed")
    assert not scene(side("Luna", hand=["The Fool"])).offers("play", "The Fool", "reversed")
    t = scene(side("Luna", hand=["Strength"]), side("Riot Police", hand=["The Hermit"])).announce(
        ("Strength", "reversed"), "Riot"
    )
    assert t.bank() == (9, 1)
    assert t.play("The Hermit", "Luna").stats("Riot") == (-1, 3)


@rule("NS-152", "NS-153", "NS-R46")
def test_a_player_controls_one_copy_of_an_iconic():
    assert not scene(side("Hex", hand=["Hex"])).offers("play")
    assert scene(side(hand=["Hex"]), side("Hex")).play("Hex").arena() == ["Hex, Codemancer"]
    assert scene(side("Mind Delver", "Hex"), side("Hex")).use("Mind Delver", "Hex").arena(1) == ["Hex, Codemancer"]
    assert scene(side("Reanimator", "Luna", bin=["Luna"])).use("Reanimator", "Luna").bin() == ["Luna, the Sacred Moon"]
    t = scene(side("Reanimator", hand=["Luna"], bin=["Luna"])).announce("Luna").use("Reanimator", "Luna")
    assert (t.arena(), t.bin(), t["Luna"].counters) == (
        ["Luna, the Sacred Moon", "Reanimator"],
        ["Luna, the Sacred Moon"],
        {SPIRIT: 1},
    )


def test_a_borrowed_iconic_that_comes_home_to_a_second_copy_is_binned():
    t = (
        scene(side("Hex", "Admin", hand=["Hex"]), side("Mind Delver"))
        .announce("Admin", verb="activate")
        .use("Mind Delver", "Hex")
    )
    assert (t.play("Hex").end_turn().arena(), t.bin()) == (["Admin", "Hex, Codemancer"], ["Hex, Codemancer"])


def test_mirage_answers_a_triggers_target_too():
    t = scene(side(*crowd(HACKER, 2), mainframe="Firestarter", hand=["Hackathon"]), side("Dust Devil Vultures"))
    assert t.play("Hackathon", "Dust Devil", "accept").hand(1) == ["Dust Devil Vultures"]
    t = scene(side(environment=["Wonderland"]), side("Dust Devil Vultures"), dice=[9]).end_turn(
        "accept", "Dust Devil", "accept"
    )
    assert t.hand(1) == ["Dust Devil Vultures"]
