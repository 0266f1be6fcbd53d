from engine.games.neuroscape.rules.model.traits import ARMOR, STEALTH
from tests.engine.games.neuroscape.scene import FILLER, FOE, ME, card, extra, scene, side, text_of


def reader(*arena, **rest):
    """A player who may reverse tarots."""
    return side("Luna", *arena, **rest)


@text_of("Celestial Channeler")
def test_celestial_channeler_grows_with_tarots_and_drains():
    t = scene(side("Celestial", hand=["The Empress"])).play("The Empress")
    assert t.stats("Celestial") == (2, 2)
    assert (t.attack("Celestial").end_turn().health(0), t.health(1), t.stats("Celestial")) == (
        (20, 22),
        (20, 18),
        (1, 1),
    )


@text_of("Astral Projector")
def test_astral_projector_grows_with_tarots_and_gains_stealth():
    t = (
        scene(side("Astral Projector", hand=["The Empress"]), side("Astral Projector"))
        .play("The Empress")
        .use("Astral")
    )
    assert (t.stats("Astral Projector#1"), t.stats("Astral Projector#2"), t["Astral Projector#1"].traits) == (
        (3, 3),
        (2, 2),
        STEALTH,
    )


@text_of("Spirit Guide")
def test_spirit_guide_makes_a_dreamwalker_for_each_tarot():
    t = scene(side("Spirit Guide", hand=["The Empress", "Garbage Day"])).play("The Empress").play("Garbage Day")
    assert (t.arena(), t.stats("Dreamwalker"), t["Dreamwalker"].channel) == (
        ["Dreamwalker", "Spirit Guide"],
        (0, 1),
        "mainframe",
    )


@text_of("Reanimator")
def test_reanimator_raises_a_free_spirit_that_can_only_be_purged():
    t = scene(side("Reanimator", bin=["Lilith", "Admin"])).use("Reanimator")
    assert t.choices == ["Lilith, the Dark Moon"]
    assert (t.answer("Lilith")["Lilith"].cost, t.bank()) == (0, (8, 2))
    assert t.end_turn().purged() == ["Lilith, the Dark Moon"]
    t = (
        scene(side("Reanimator", bin=["Seer"], hand=["The Hermit"]))
        .use("Reanimator", "Seer")
        .play("The Hermit", "Seer")
    )
    assert (t.hand(), t.purged()) == ([], ["Seer"])


@text_of("Astra, Cosmic")
def test_astra_draws_on_entering():
    assert scene(side(hand=["Astra, Cosmic"], deck=["Delete"])).play("Astra").hand() == ["Delete"]


@text_of("The Oracle")
def test_the_oracle_sees_and_plays_the_top_card_and_divines_three():
    t = scene(side("The Oracle", deck=["Admin", "Knux", "Seer", "Time"]))
    assert (t.seen(0, "cyberdeck", 0), t.seen(1, "cyberdeck", 0)) == (["Admin"], [])
    t.play(("Admin", "from-cyberdeck"))
    assert ("Admin" in t, t.bank(), t.seen(0, "cyberdeck", 0)) == (True, (9, 0), ["Knux"])
    assert (t.use("The Oracle", "Time").hand(), t.bin()) == (["Time"], ["Knux", "Seer"])


@text_of("Seance Sisters")
def test_seance_sisters_count_your_other_mystic_cards():
    assert scene(side("Seance", "Seer", "Admin", slots=["Moonstone"]), side("Seer")).stats("Seance") == (3, 3)


@text_of("Trixie")
def test_trixie_draws_for_tarots_and_makes_one_drug_free():
    t = scene(side("Trixie", "Admin", hand=["Strength", "Time", "Time"], deck=["Delete"])).play("Strength", "Admin")
    assert "Delete" in t.hand()
    assert t.use("Trixie").play("Time", "Admin").bank() == (8, 2)
    assert t.play("Time", "Admin").bank() == (5, 5)


@text_of("Mind Delver")
def test_mind_delver_borrows_a_character_for_the_turn():
    t = scene(side("Mind Delver"), side(card("Omnis Deathbringer", running=True)))
    t["Omnis"].spent = True
    assert t.use("Mind Delver").choices == ["Omnis Deathbringer"]
    t.answer("Omnis").use("Omnis", FOE).attack("Omnis").end_turn()
    assert (t.health(1), t.arena(1)) == ((13, 20), ["Omnis Deathbringer"])


@text_of("Luna", "Lilith")
def test_the_moons_count_binned_tarots_and_double_each_other():
    tarots = ["The Fool", "The Sun", "Delete"]
    assert scene(side("Luna", bin=tarots)).use("Luna").health() == (22, 22)
    assert scene(side("Lilith", bin=tarots)).use("Lilith", FOE).health(1) == (20, 18)
    t = scene(side("Luna", "Lilith", bin=tarots)).use("Luna").use("Lilith", FOE)
    assert (t.health(0), t.health(1)) == ((24, 24), (20, 16))
    assert all(
        scene(side(name, hand=["Strength"])).offers("play", "Strength", "reversed") for name in ("Luna", "Lilith")
    )


@text_of("Amethyst")
def test_amethyst_datashard_stops_bioframe_damage_twice():
    t = scene(side(*["Omnis Deathbringer"] * 3, hand=["Overload Mk. I"]), side(slots=["Amethyst"]))
    t.play("Overload", FOE).use("Omnis", FOE)
    assert (t.health(1), t["Amethyst"].counters) == ((20, 18), {"fracture": 1})
    assert (t.use("Omnis", FOE).use("Omnis", FOE).health(1), t.purged(1)) == ((16, 18), ["Amethyst Datashard"])


@text_of("Moonstone", "Darkstone")
def test_the_other_datashards_heal_you_and_hurt_each_opponent():
    t = scene(side(slots=["Moonstone", "Darkstone"], hand=["The Empress"]), side(), side()).play(
        "The Empress", "Moonstone"
    )
    assert [t.health(seat) for seat in range(3)] == [(21, 21), (20, 19), (20, 19)]


@text_of("Butterfly Effect")
def test_butterfly_effect_doubles_on_your_system_checks():
    t = scene(side(hand=["Butterfly Effect"])).play("Butterfly", ME)
    assert (t.next_turn().arena(), t.stats("Butterfly#1")) == (["Butterfly"], (0, 1))
    assert len(t.my_next_turn().my_next_turn().arena()) == 4


@text_of("The Fool")
def test_the_fool_draws_then_discards():
    t = scene(side(hand=["The Fool", "Admin"], deck=["Delete"])).play("The Fool")
    assert t.choices == ["Admin", "Delete"]
    assert t.answer("Admin").hand() == ["Delete"]


@text_of("The Magician")
def test_the_magician_puts_a_program_back_on_the_deck():
    t = (
        scene(side(hand=["Overload Mk. I"]), side(hand=["The Magician"]))
        .announce("Overload", FOE)
        .play("The Magician", "Overload")
    )
    assert (t.health(1), t.bin(), t.me.deck.top(1)[0].name) == ((20, 20), [], "Overload Mk. I")


@text_of("The High Priestess")
def test_the_high_priestess_counters_a_character_or_reversed_a_program():
    t = scene(side(hand=["Admin", "Overload Mk. I"]), reader(hand=["The High Priestess"] * 2)).announce("Admin")
    assert not t.offers("play", "The High", "reversed")
    t.play("The High", "Admin").announce("Overload", FOE)
    assert ("play", "The High Priestess") not in t.options
    assert (t.play(("The High", "reversed"), "Overload").bin(), t.health(1)) == (["Admin", "Overload Mk. I"], (20, 20))


@text_of("The Empress")
def test_the_empress_draws_and_installs_one_or_two():
    t = scene(reader(hand=["The Empress"] * 2, ram=6))
    assert t.play("The Empress").bank() == (3, 4)
    assert (t.play(("The Empress", "reversed")).bank(), len(t.hand())) == ((0, 9), 2)


@text_of("The Emperor")
def test_the_emperor_returns_two_characters_or_two_programs():
    t = scene(reader(hand=["The Emperor"] * 2), side("Admin", "Seer", slots=["Firewall"], planted=["Redirect"]))
    assert t.play("The Emperor", "Admin", "Seer").hand(1) == ["Admin", "Seer"]
    t.play(("The Emperor", "reversed"), "Firewall", "slots:0:1")
    assert t.seen(0, "hand", 1) == ["Admin", "Firewall", "Seer", None]


@text_of("The Hierophant")
def test_the_hierophant_counters_unless_paid():
    for way, answer, left in (((), "accept", (8, 1)), (("reversed",), "accept", (6, 3)), ((), "pass", (9, 1))):
        t = scene(side(hand=["Admin"]), reader(hand=["The Hierophant"])).announce("Admin")
        t.play(("The Hierophant", *way), "Admin", answer)
        assert ("Admin" in t, t.bank()) == (answer == "accept", left)


@text_of("The Lovers")
def test_the_lovers_grow_and_die_together():
    t = (
        scene(side("Admin", hand=["The Lovers", "Delete"]), side("Seer"))
        .play("The Lovers", "Admin", "Seer")
        .my_next_turn()
    )
    assert (t.stats("Admin"), t.stats("Seer")) == ((3, 3), (2, 4))
    assert t.play("Delete", "Admin").bin(1) == ["Seer"]


@text_of("The Chariot")
def test_the_chariot_redirects_a_program_or_reversed_an_ability():
    t = scene(side("Omnis Deathbringer", hand=["Overload Mk. I", "Garbage Day"]), reader(hand=["The Chariot"] * 3))
    assert ("play", "The Chariot") in t.announce("Garbage Day").table.question.pointless
    t.answer().announce("Overload", FOE).play("The Chariot", "Overload", ME)
    t.announce("Omnis", FOE, verb="activate").play(("The Chariot", "reversed"), "Omnis", ME)
    assert (t.health(0), t.health(1)) == ((16, 18), (20, 20))


@text_of("Strength")
def test_strength_adds_or_takes_two():
    t = (
        scene(reader(hand=["Strength"] * 2), side("Riot Police"))
        .play("Strength", "Luna")
        .play(("Strength", "reversed"), "Riot")
    )
    assert (t.stats("Luna"), t.stats("Riot"), t.end_turn().stats("Riot")) == ((5, 8), (-1, 3), (1, 5))


@text_of("The Hermit")
def test_the_hermit_sends_a_character_to_hand_or_deck():
    t = (
        scene(reader(hand=["The Hermit"] * 2), side("Admin", "Seer"))
        .play("The Hermit", "Admin")
        .play(("The Hermit", "reversed"), "Seer")
    )
    assert (t.hand(1), t.seen(None, "cyberdeck", 1)) == (["Admin"], ["Seer"])


@text_of("Wheel of Fortune")
def test_wheel_of_fortune_pays_a_right_guess():
    t = scene(reader(hand=["Wheel"] * 3, deck=["Delete"], ram=6))
    assert t.play("Wheel", 3).bank() == (4, 2)
    assert t.play("Wheel", 4).bank() == (2, 5)
    assert (t.play(("Wheel", "reversed"), 4).bank(), t.hand()) == ((0, 7), ["Delete", FILLER])


@text_of("Justice")
def test_justice_turns_back_half_of_each_attack():
    t = scene(side(extra("Five", 5), extra("One"), "Omnis Deathbringer"), side(hand=["Justice"])).attack("Five", "One")
    t.announce("Justice", FOE).use("Omnis", FOE).end_turn()
    assert (t.health(0), t.health(1)) == ((20, 18), (12, 20))


@text_of("The Hanged Man")
def test_the_hanged_man_sacrifices_a_mystic_to_counter():
    assert not scene(side(hand=["Admin"]), side("Roadie", hand=["The Hanged Man"])).announce("Admin").offers("play")
    t = (
        scene(side(hand=["Admin"]), side("Seer", hand=["The Hanged Man"]))
        .announce("Admin")
        .play("The Hanged", "Admin", "Seer")
    )
    assert (t.bin(0), t.bin(1)) == (["Admin"], ["Seer", "The Hanged Man"])


@text_of("Death")
def test_death_leaves_a_revenant_only_if_it_destroys():
    t = scene(side(hand=["Death"] * 2), side("Admin", card("Project Archangel", counters={ARMOR: 1})))
    t.play("Death", "Admin").play("Death", "Project")
    assert (t.arena(1), t.stats("Revenant"), t["Revenant"].channel) == (
        ["Project Archangel", "Revenant"],
        (2, 2),
        "mainframe",
    )


@text_of("Temperance")
def test_temperance_protects_a_character_or_a_program_for_a_turn():
    t = scene(reader("Admin", slots=["Firewall"], hand=["Temperance", "Temperance", "Solar Flare", "Overload Mk. I"]))
    t.play("Temperance", "Admin").play(("Temperance", "reversed"), "Firewall").play("Solar Flare").play(
        "Overload", "Admin"
    )
    assert (t.end_turn().arena(), t.slots(), t["Admin"].traits) == (["Admin"], ["Firewall"], 0)


@text_of("The Devil")
def test_the_devil_forces_a_risky_attack():
    for way, psychosis in (((), 10), (("reversed",), 15)):
        t = scene(side("Admin"), reader(hand=["The Devil"])).until("Swift check", 1).play(("The Devil", *way), "Admin")
        assert (t["Admin"].psychosis, t.options) == (psychosis, [("attack", "Admin#1", FOE)])


@text_of("The Tower")
def test_the_tower_has_an_opponent_make_two_secret_piles():
    t = scene(side(hand=["The Tower"], deck=["Admin", "Coder", "Delete", "Knux"])).play("The Tower", FOE)
    assert (t.asked, t.choices) == (1, ["Admin", "Coder", "Delete", "Knux"])
    assert t.answer("Delete", "pass").options == [("take-pile", 1, 1), ("take-pile", 2, 3)]
    assert (t.do("take-pile", 2).hand(), t.bin()) == (["Admin", "Coder", "Knux"], ["Delete", "The Tower"])


@text_of("The Star")
def test_the_star_divines_three():
    t = scene(side(hand=["The Star"], deck=["Admin", "Coder", "Knux"])).play("The Star", "Knux")
    assert (t.hand(), t.bin()) == (["Knux"], ["Admin", "Coder", "The Star"])


@text_of("The Moon")
def test_the_moon_runs_as_many_as_tarots_or_cards_played():
    for way, names in (((), ["Admin", "Coder"]), (("reversed",), ["Admin", "Coder", "Seer"])):
        t = scene(reader(hand=["Garbage Day", "The Empress", "The Moon"]), side("Admin", "Coder", "Seer", "Roadie"))
        t.play("Garbage Day").play("The Empress").play(("The Moon", *way), *names)
        assert [each.name for each in t.game.characters if each.running] == names


@text_of("The Sun", "The World")
def test_the_sun_and_the_world_search():
    def found(*name):
        return scene(reader(hand=[name[0]], deck=["Admin", "Delete", "The Fool", "The Net"])).play(name).choices

    assert found("The Sun") == ["The Fool"]
    assert found("The Sun", "reversed") == ["Delete", "The Fool", "The Net"]
    assert found("The World") == ["The Net"]


@text_of("Judgement")
def test_judgement_avenges_each_loss():
    for way, victim in (((), "Admin"), (("reversed",), "Firewall")):
        t = scene(side("Admin", slots=["Firewall"], hand=["Delete"]), reader("Seer", hand=["Judgement"])).announce(
            "Delete", "Seer"
        )
        assert t.play(("Judgement", *way), victim).bin() == sorted([victim, "Delete"])


@text_of("Third Eye")
def test_third_eye_keeps_opposing_hands_open_and_shows_trojans():
    t = scene(
        side(card("Admin", "Third Eye"), hand=["Knux"]),
        side(hand=["Delete"], deck=["Seer", "Time"], planted=["Redirect"]),
    )
    assert (t.seen(0, "slots", 0), t.seen(1, "hand", 0)) == (["Redirect"], [None])
    assert t.next_turn().seen(0, "hand", 1) == ["Delete", "Seer", "Time"]


@text_of("Zen Garden")
def test_zen_garden_prevents_damage_for_five_netchecks_and_is_purged():
    t = scene(side("Admin", environment=["Zen Garden"])).attack("Admin")
    for _ in range(4):
        t.next_turn()
    assert (t.health(1), t["Zen"].counters) == ((20, 20), {"anicca": 4})
    assert t.end_turn().purged() == ["Zen Garden"]
    assert scene(side(environment=["Zen Garden"], hand=["The Net"])).play("The Net").purged() == ["Zen Garden"]


@text_of("Setu")
def test_setu_simulation_trades_a_character_for_a_binned_mystic():
    t = scene(side("Admin", bin=["Seer", "Coder"]), side(environment=["Setu"])).proceed()
    assert t.choices == ["Seer"]
    assert (t.end_turn("Seer", "Admin").hand(), t.purged()) == (["Seer"], ["Admin"])


@text_of("The Spirit Realm")
def test_the_spirit_realm_raises_each_mainframes_own_dead_until_it_leaves():
    mine = side(mainframe="Radiant", bin=["Seer", "Admin", "The Fool"], hand=["The Spirit Realm", "Terminate"])
    t = scene(mine, side(mainframe="Deepnet", bin=["Hex", "Hex", "Psychic"])).play("The Spirit Realm")
    assert (t.arena(0), t.arena(1), t["Hex"].cost, t.bin(1)) == (
        ["Seer"],
        ["Hex, Codemancer"],
        0,
        ["Hex, Codemancer", "Psychic"],
    )
    assert (t.play("Terminate", "The Spirit").purged(0), t.purged(1)) == (["Seer"], ["Hex, Codemancer"])
