"""Downfall: the Runner's cards."""

from tests.engine.games.netrunner.scene import about, cards, corp_turn, meet, runner_turn, up

VIRTUAL = ["Fencer Fueno", "Trickster Taka", "Mystic Maemi"]


@about("Isolation")
def test_isolation_needs_a_resource_to_trash():
    assert not runner_turn(grip=["Isolation"]).offers("play")
    table = runner_turn(grip=["Isolation"], rig=["The Artist"]).play("Isolation").do("trash", "The Artist").finish()
    assert (table.runner.credits, table.heap) == (15, ["Isolation", "The Artist"])


@about("Demolisher")
def test_demolisher_cheapens_every_trash_and_pays_for_the_first():
    table = runner_turn(rig=["Demolisher"], servers={"Server 1": ["PAD Campaign"], "Server 2": ["PAD Campaign"]})
    assert table.run("Server 1").do("trash").finish().runner.credits == 8
    assert table.run("Server 2").do("trash").finish().runner.credits == 5
    assert table.runner.memory_limit() == 5


@about("Chisel")
def test_chisel_wears_ice_down_and_trashes_it_at_the_next_encounter():
    table = meet("Ice Wall", rig=[up("Chisel", on="Ice Wall")]).finish()
    assert (table.strength("Ice Wall"), table.got_in) == (0, False)
    table.run("HQ").finish()
    assert (table.archives, table.heap, table.got_in) == (["Ice Wall"], ["Chisel"], True)


@about("Stargate")
def test_stargate_trashes_one_of_three_faceup_and_keeps_the_order_of_the_rest():
    table = runner_turn(rig=["Stargate"], rd=["Enigma", "Hedge Fund", "Enigma"])
    table.do("use", "Stargate").do("trash", "Enigma", 2).finish()
    assert [piece.name for piece in table.corp.deck.top(2)] == ["Enigma", "Hedge Fund"]
    assert [card.faceup for card in table.corp.discards] == [True]
    assert (table.accesses, table.offers("use", "Stargate")) == (0, False)


@about("Utae")
def test_utae_breaks_for_x_once_a_run():
    table = meet("Enigma", "Enigma", rig=["Utae"]).do("boost", "Utae", 1).do("break", "Utae", 1, 2)
    assert table.runner.credits == 7
    assert not table.do("boost", "Utae", 1).reach("break")


def test_utae_keeps_breaking_with_three_virtual_resources():
    table = meet("Enigma", rig=["Utae", *VIRTUAL]).do("boost", "Utae", 1).do("break", "Utae", 1)
    assert table.do("break", "Utae", 2, "with 3 virtual resources").finish().got_in


@about("Climactic Showdown")
def test_climactic_showdown_costs_the_corp_ice_or_gives_two_accesses_once():
    def challenged():
        return (
            corp_turn(rig=["Climactic Showdown"], servers={"Archives": ["Enigma"]}).end_turn().do("server", "Archives")
        )

    table = challenged().decline().finish()
    assert (table.rig, table.heap, table.run("R&D").finish().accesses) == ([], [], 3)
    assert table.run("R&D").finish().accesses == 1
    table = challenged().do("trash", "Enigma").finish()
    assert (table.archives, table.run("R&D").finish().accesses) == (["Enigma"], 1)


@about("Fencer Fueno")
def test_fencer_fueno_pays_only_once_the_run_is_successful():
    table = runner_turn(
        rig=[up("Fencer Fueno", credits=4), "Corroder"],
        credits=(0, 0),
        servers={"HQ": [up("Ice Wall")], "Server 1": ["PAD Campaign"]},
    )
    assert not table.run("HQ").reach("break")
    table.run("Server 1").do("trash").finish()
    assert (table.archives, table.count("Fencer Fueno", "credits")) == (["PAD Campaign"], 0)


def test_fencer_fueno_wants_a_credit_at_three():
    assert runner_turn(rig=[up("Fencer Fueno", credits=3)]).end_turn().do("pay", 1).finish().runner.credits == 9
    assert runner_turn(rig=[up("Fencer Fueno", credits=3)]).next_turn().heap == ["Fencer Fueno"]
    assert runner_turn(rig=[up("Fencer Fueno", credits=2)]).next_turn().heap == []


def test_a_companion_gathers_at_the_start_of_the_turn_and_with_each_steal():
    table = corp_turn(rig=["Fencer Fueno"], servers={"Server 1": ["Hostile Takeover"]}).next_turn()
    assert table.run("Server 1").do("steal").finish().count("Fencer Fueno", "credits") == 2


@about("The Nihilist")
def test_the_nihilist_draws_two_unless_the_corp_trashes_from_rd():
    def threatened():
        table = runner_turn(rig=["The Nihilist"], grip=["Datasucker", "Datasucker"])
        table.do("install", "Datasucker").do("install", "Datasucker").finish()
        assert table.count("The Nihilist", "virus") == 2
        return table.next_turn().end_turn().do("use", "The Nihilist").do("choose").do("choose")

    table = threatened().finish()
    assert (len(table.grip), table.archives, table.count("The Nihilist", "virus")) == (2, [], 0)
    table = threatened().do("use", "The Nihilist").finish()
    assert (len(table.grip), len(table.archives)) == (0, 1)


@about("Trickster Taka")
def test_trickster_taka_pays_for_programs_in_runs_and_wants_a_tag():
    table = meet("Ice Wall", rig=[up("Trickster Taka", credits=4), "Corroder"], credits=(0, 0)).do("break").finish()
    assert (table.got_in, table.count("Trickster Taka", "credits")) == (True, 3)
    assert table.end_turn().do("mode", "take 1 tag").runner.tags == 1


@about("Az McCaffrey: Mechanical Prodigy")
def test_az_has_one_discount_a_turn_for_jobs_connections_and_hardware():
    table = runner_turn(runner="Az McCaffrey: Mechanical Prodigy", grip=["Rezeki", "The Artist", "Flip Switch"])
    assert [table.do("install", name).runner.credits for name in ("Rezeki", "The Artist", "Flip Switch")] == [8, 5, 4]


@about("Always Have a Backup Plan")
def test_a_backup_plan_runs_again_without_added_costs_and_bypasses_the_last_ice():
    table = runner_turn(
        grip=["Always Have a Backup Plan"], servers={"HQ": [up("Ice Wall"), up("Reduced Service", power=1)]}
    )
    table.play("Always Have a Backup Plan").run("HQ").run("HQ").finish()
    assert (table.got_in, table.runner.credits, table.runner.clicks) == (True, 6, 3)


@about("Blueberry!™ Diesel")
def test_blueberry_diesel_buries_one_of_two_and_draws():
    table = runner_turn(grip=["Blueberry!™ Diesel"], stack=["Gauss", "Rezeki", "Utae"])
    table.play("Blueberry!™ Diesel").do("bury", "Gauss").finish()
    assert (table.grip, table.runner.deck.cards[0].name) == (["Rezeki", "Utae"], "Gauss")


@about("Flip Switch")
def test_flip_switch_jacks_out_removes_a_tag_or_blunts_a_trace_in_the_runners_turn():
    table = meet("Neural Katana", rig=["Flip Switch"]).do("use", "Flip Switch", "jack out").finish()
    assert (len(table.grip), table.got_in, table.heap) == (5, False, ["Flip Switch"])
    assert runner_turn(rig=["Flip Switch"], tags=2).do("use", "Flip Switch", "remove a tag").runner.tags == 1
    table = meet("Hunter", rig=["Flip Switch"]).do("use", "Flip Switch", "make the base strength 0")
    assert table.do("bid", 0).do("bid", 0).finish().runner.tags == 0
    assert not corp_turn(rig=["Flip Switch"], tags=1).do("credit").reach("use", "Flip Switch")


@about("Lucky Charm")
def test_lucky_charm_saves_a_run_only_after_a_success_on_hq():
    table = meet("Ice Wall", server="R&D", rig=["Lucky Charm"])
    assert not table.reach("use", "Lucky Charm")
    table.run("HQ").finish().run("R&D").do("use", "Lucky Charm").finish()
    assert (table.got_in, table.rig, table.heap) == (True, [], [])


@about("Masterwork (v37)")
def test_masterwork_installs_hardware_as_a_run_begins_and_draws_once():
    table = runner_turn(rig=["Masterwork (v37)"], grip=["Flip Switch", "Lucky Charm"])
    table.run("HQ").do("install", "Flip Switch").finish().do("install", "Lucky Charm").finish()
    assert (table.runner.credits, table.grip, table.runner.memory_limit()) == (7, cards(1), 5)


@about("Bukhgalter")
def test_bukhgalter_pays_for_its_first_full_break():
    table = meet("Tithe", "Tithe", rig=["Bukhgalter"]).do("break").do("break")
    assert table.runner.credits == 10
    assert table.do("break").do("break").finish().runner.credits == 8


@about("“Baklan” Bochkin")
def test_baklan_counts_runs_and_derezzes_ice_that_is_weak_enough():
    def used(x):
        table = meet("Enigma", rig=[up("“Baklan” Bochkin", power=1)]).do("use", "“Baklan” Bochkin").do("x", x).finish()
        return table.card("Enigma").rezzed, table.got_in, table.runner.tags

    assert (used(2), used(1)) == ((False, True, 1), (True, False, 1))
    assert meet("Tithe", "Tithe", rig=["“Baklan” Bochkin"]).finish().count("“Baklan” Bochkin", "power") == 1


@about("The Class Act")
def test_the_class_act_sifts_the_first_draw_of_a_turn():
    table = runner_turn(rig=["The Class Act"], grip=[], stack=["Gauss", "Rezeki", "Utae"])
    assert table.do("draw").do("bury", "Gauss").do("draw").grip == ["Rezeki", "Utae"]
    assert table.next_turn().grip == ["Rezeki", "Utae"]


def test_the_class_act_can_bury_either_of_two_copies():
    for words, drawn in ((), ["Rezeki", "Gauss"]), ((2,), ["Gauss", "Rezeki"]):
        table = runner_turn(rig=["The Class Act"], grip=["Diesel"], stack=["Gauss", "Rezeki", "Gauss", "Utae"])
        table.do("play", "Diesel").do("bury", "Gauss", *words)
        assert [card.name for card in table.runner.hand] == [*drawn, "Utae"]


def test_the_class_act_draws_four_after_the_discard_step():
    table = runner_turn(grip=["The Class Act", *cards(5)]).do("install", "The Class Act")
    assert len(table.end_turn().do("bury").finish().grip) == 9


@about("Lat: Ethical Freelancer")
def test_lat_draws_when_the_hands_are_level():
    lat = {"runner": "Lat: Ethical Freelancer", "grip": cards(1)}
    assert len(runner_turn(hq=["Enigma"], **lat).end_turn().do("use").grip) == 2
    assert not runner_turn(**lat).end_turn().reach("use")


@about("In the Groove")
def test_in_the_groove_comes_first_and_rewards_installs_that_cost_something():
    grip = ["In the Groove", "Fencer Fueno", "Rezeki"]
    assert not runner_turn(grip=grip).do("credit").offers("play")
    table = runner_turn(grip=grip).play("In the Groove").do("install", "Fencer Fueno")
    assert not table.offers("mode")
    assert table.do("install", "Rezeki").do("mode", "gain 1 credit").runner.credits == 9


@about("Khusyuk")
def test_khusyuk_accesses_one_of_as_many_cards_as_share_the_cost():
    table = runner_turn(
        grip=["Khusyuk"], rig=["Rezeki", "Gauss", "The Artist"], rd=["Enigma", "Hostile Takeover", "Tithe"]
    )
    table.play("Khusyuk").do("x", 2)
    assert table.choices("access") == ["Enigma", "Hostile Takeover"]
    table.do("access", "Hostile Takeover").do("steal").finish()
    assert (table.runner.points, table.accesses, len(table.corp.deck)) == (1, 1, 12)


@about("Spec Work")
def test_spec_work_sells_a_program():
    table = runner_turn(grip=["Spec Work"], rig=["Gauss"]).play("Spec Work").do("trash", "Gauss").finish()
    assert (table.runner.credits, len(table.grip), table.rig) == (13, 2, [])


@about("Supercorridor")
def test_supercorridor_pays_when_credits_are_level():
    table = runner_turn(rig=["Supercorridor"]).end_turn().do("use", "Supercorridor")
    assert (table.runner.credits, table.runner.hand_size(), table.runner.memory_limit()) == (12, 6, 6)
    assert not runner_turn(rig=["Supercorridor"], credits=(9, 10)).end_turn().reach("use")


@about("Gauss")
def test_gauss_is_strong_for_one_turn():
    table = runner_turn(grip=["Gauss"], servers={"HQ": [up("Wall of Static")]}).do("install", "Gauss")
    assert (table.strength("Gauss"), table.run("HQ").do("break").finish().runner.credits) == (4, 7)
    table.next_turn().next_turn().run("HQ").do("boost", "Gauss", 1)
    assert (table.strength("Gauss"), table.runner.credits) == (3, 5)


@about("Pelangi")
def test_pelangi_adds_a_subtype_for_one_encounter_a_turn():
    table = (
        runner_turn(grip=["Pelangi"], rig=["Corroder"], servers={"HQ": [up("Enigma")]})
        .do("install", "Pelangi")
        .finish()
    )
    table.run("HQ").do("use", "Pelangi").do("mode", "barrier").do("break", "Corroder", 2).finish()
    assert (table.got_in, table.count("Pelangi", "virus")) == (True, 1)
    assert "barrier" not in table.game.subtypes(table.card("Enigma"))
    assert not table.run("HQ").reach("use", "Pelangi")


@about("Rezeki")
def test_rezeki_pays_each_turn():
    assert corp_turn(rig=["Rezeki"]).next_turn().runner.credits == 11


@about("The Artist")
def test_the_artist_does_each_thing_once_a_turn():
    table = runner_turn(rig=["The Artist"], grip=["Rezeki"]).do("use", "The Artist", "gain 2 credits")
    table.do("use", "The Artist", "install a card").do("install", "Rezeki").finish()
    assert (table.runner.credits, table.runner.clicks, table.offers("use")) == (11, 2, False)


@about("Direct Access")
def test_direct_access_blanks_identities_for_its_run_and_may_return():
    table = runner_turn(corp="Earth Station: SEA Headquarters", grip=["Direct Access"])
    table.play("Direct Access").run("HQ").do("use", "Direct Access").finish()
    assert (table.runner.credits, table.heap, len(table.runner.deck)) == (9, [], 11)
    assert table.run("HQ").finish().runner.credits == 8


@about("Rejig")
def test_rejig_takes_the_returned_cost_off_an_install():
    table = runner_turn(grip=["Rejig", "Stargate"], rig=["Gauss"]).play("Rejig").do("take", "Gauss")
    table.do("install", "Stargate").finish()
    assert (table.runner.credits, table.grip, table.rig) == (8, ["Gauss"], ["Stargate"])


@about("Whistleblower")
def test_whistleblower_steals_the_named_agenda_at_no_cost():
    def points(name):
        table = runner_turn(rig=["Whistleblower"], rd=["Bellona"], credits=(0, 0))
        return table.run("R&D").do("use", "Whistleblower").do("name", name).finish().runner.points

    assert (points("Bellona"), points("Sting!")) == (3, 0)
