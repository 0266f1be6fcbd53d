"""Decks, setup, the course of a turn and the charge pool. A test's name gives the rules and rulings that it checks."""

import json
from collections import Counter

import pytest

import engine
from engine.core.play.questions import Luck
from tests.engine.games.neocatics.scene import BLANK, ME, THEM, Scene, command, names, start

RULES = engine.ruleset("neocatics")


def problems(battlers=("Pixel Tabby", "Turbo Lynx"), main=None, sideboard=None, **options):
    deck = {"battlers": Counter(battlers), "main": main or {"Ping": 62}, "sideboard": sideboard or {}}
    return RULES.check_deck(deck, options=options).problems


def placed(**setup):
    table = start(**setup)
    for seat, name in ((ME, "Beta"), (ME, "Alpha"), (THEM, "Gamma"), (THEM, "Delta")):
        table.answer(seat, ("place", name))
    return table


def test_r01_a_deck_is_two_battlers_and_62_console_cards():
    assert problems() == []
    assert problems(main={"Ping": 61}) == ["A deck needs exactly 62 console cards, and this has 61."]
    assert problems(main={"Ping": 63}) == ["A deck needs exactly 62 console cards, and this has 63."]
    assert problems(["Pixel Tabby"]) == ["A deck needs exactly 2 battlers, and this has 1."]


def test_r02_five_types_are_console_cards_and_boss_cards_are_illegal():
    five = {"Giga Beam": 12, "Laser Claw": 12, "Steel Collar": 12, "Ping": 13, "Memory Leak": 13}
    assert problems(main=five) == []
    assert "Boss card" in problems(main={"Ping": 61, "Root Daemon": 1})[0]
    assert "is a battler" in problems(main={"Ping": 61, "Patch Calico": 1})[0]
    assert problems(["Pixel Tabby", "Ping"]) == ["'Ping' is not a battler."]


def test_r03_copies_twin_battlers_and_sideboards_are_settings():
    twins = ["Pixel Tabby"] * 2
    assert problems(twins) == []
    assert "must differ" in problems(twins, duplicate_battlers=False)[0]
    assert "no sideboard is allowed" in problems(sideboard={"Hotfix": 1})[0].lower()
    assert problems(sideboard={"Hotfix": 2}, sideboard_size=2) == []
    assert "2 cards at most" in problems(sideboard={"Hotfix": 3}, sideboard_size=2)[0]
    assert problems(copy_limit=62) == []
    assert "the limit is 62" in problems(sideboard={"Ping": 1}, sideboard_size=1, copy_limit=62)[0]


def test_a_sideboard_swaps_console_cards_and_battlers_one_for_one():
    options = {"sideboard_size": 2}
    registered = {"battlers": {"Pixel Tabby": 2}, "main": {"Ping": 62}, "sideboard": {"Hotfix": 1, "Turbo Lynx": 1}}
    played = {
        "battlers": {"Pixel Tabby": 1, "Turbo Lynx": 1},
        "main": {"Ping": 61, "Hotfix": 1},
        "sideboard": {"Ping": 1, "Pixel Tabby": 1},
    }
    assert RULES.check_swap(registered, played, options=options) == []
    assert RULES.check_swap(registered, played | {"main": {"Ping": 60, "Hotfix": 2}}, options=options)


def test_the_archetype_is_the_battler_pair_and_its_family_their_tags():
    assert RULES.archetype({"battlers": {"Turbo Lynx": 1, "Pixel Tabby": 1}}) == "Pixel Tabby / Turbo Lynx"
    assert RULES.archetype({"battlers": {"Turbo Lynx": 2}}) == "Turbo Lynx / Turbo Lynx"
    assert RULES.family({"battlers": {"Turbo Lynx": 1, "Pixel Tabby": 1}}) == "Stray / Wild"
    assert (RULES.archetype({}), RULES.family({"battlers": {"Nobody": 1}})) == ("Unknown", "")


def test_a_decklist_sorts_its_cards_whatever_the_headings():
    report = RULES.read_deck("Battlers\npixel tabby\nTurbo Lynx\n\nHypers (30)\n30x Giga Beam\nConsole deck:\n32 Ping")
    assert (report.problems, report.warnings) == ([], [])
    assert report.deck["main"] == {"Giga Beam": 30, "Ping": 32}


def test_nc09_nc10_nc11_nc12_r04_r06_setup_goes_in_its_order_with_no_mulligan():
    table = placed()

    def seen_by(seat):
        return [card.name for card in table.view(seat).cards("battlers", ME)]

    assert (seen_by(ME), seen_by(THEM)) == (["Beta", "Alpha"], [None, None])
    table.apply(Luck("coin", None, "heads"))
    for seat in [ME] * 4 + [THEM] * 4:
        assert seen_by(THEM) == [None, None]
        assert len(table.question.outcomes) == len(table.game.players[seat].deck)
        table.apply(Luck("draw", seat, BLANK))
    assert seen_by(None) == ["Beta", "Alpha"]
    assert (table.game.turn, set(table.question.options)) == (1, {("pass",), ("charge", BLANK)})
    assert [len(player.pool) for player in table.game.players] == [0, 0]
    assert [facts.opening for facts in table.facts()] == [{BLANK: 4}] * 2


@pytest.mark.parametrize(("side", "first"), [("heads", ME), ("tails", THEM)])
def test_nc10_r05_the_coin_decides_who_starts_and_nobody_chooses(side, first):
    table = placed()
    table.apply(Luck("coin", None, side))
    table.settle_chances()
    assert (table.game.turn, table.game.active) == (1, first)


def test_a_chooser_in_the_header_takes_the_place_of_the_coin():
    table = placed(chooser=THEM)
    table.answer(THEM, ("go", "second"))
    table.settle_chances()
    assert table.game.active == ME


def test_nc13_r55_a_mode_changes_the_numbers_and_the_header_records_them():
    scene = Scene(mine=["Alpha"], theirs=["Gamma"], deck=[BLANK] * 10, hand_size=6, turn=1)
    assert (len(scene.me.hand), len(scene.me.deck), len(scene.me.battlers)) == (6, 4, 1)
    options = json.loads(scene.table.log().splitlines()[0])["options"]
    assert (options["hand_size"], options["battlers"], options["deck_size"]) == (6, 1, 10)


def test_nc14_a_turn_starts_by_drawing_up_to_four():
    scene = Scene()
    scene.keep(scene.me.hand, 1).end_turn()
    assert len(scene.me.hand) == 1
    scene.end_turn()
    assert (len(scene.me.hand), len(scene.me.deck)) == (4, 23)


def test_r07_a_hand_above_four_neither_draws_nor_discards():
    scene = Scene("Ping", "Ping").next_turn()
    assert (len(scene.me.hand), len(scene.me.deck)) == (6, 26)


def test_r08_an_empty_deck_gives_what_it_has_and_loses_nothing():
    scene = Scene(deck=[BLANK] * 5)
    scene.put(scene.me.discard, "Ping").keep(scene.me.hand, 0).next_turn().next_turn()
    assert (len(scene.me.hand), len(scene.me.deck), len(scene.me.discard), scene.result) == (1, 0, 1, None)


def test_nc16_r18_any_card_charges_the_pool_once_a_turn_face_down():
    scene = Scene("Giga Beam", "Steel Collar", pool=0)
    assert scene.offers("charge") == {(BLANK,), ("Giga Beam",), ("Steel Collar",)}
    scene.do("charge", "Giga Beam")
    assert not scene.offers("charge")
    assert [card.name for card in scene.table.view(THEM).cards("pool", ME)] == [None]
    assert not any("Giga Beam" in remark.told_to(THEM) for remark in scene.table.narration)
    assert scene.next_turn().offers("charge")


def test_nc39_r19_a_pool_of_four_takes_no_more_until_one_is_spent():
    scene = Scene(pool=4)
    assert not scene.offers("charge")
    assert scene.hit("Alpha", "Gamma").offers("charge")


def test_nc37_nc38_r09_r20_the_owner_picks_the_charge_which_is_shown_in_the_discharge():
    scene = Scene("Ping", pool=["Giga Beam", "Hotfix"]).hit("Alpha", "Gamma")
    assert scene.offers("spend") == {("Giga Beam",), ("Hotfix",)}
    scene.do("spend", "Hotfix").do("play", "Ping", "Gamma")
    view = scene.table.view(THEM)
    shown = {zone: [card.name for card in view.cards(zone, ME)] for zone in ("pool", "discharge", "discard")}
    assert shown == {"pool": [None], "discharge": ["Hotfix"], "discard": ["Ping"]}


def test_nc17_r13_one_command_or_task_a_turn_and_attachments_do_not_count():
    scene = Scene("Ping", "Ping", "Open Source", "Laser Claw", "Steel Collar").do("attach", "Laser Claw", "Alpha")
    scene.do("play", "Ping", "Gamma")
    assert not scene.offers("play")
    scene.do("attach", "Steel Collar", "Alpha").next_turn().do("play", "Open Source")
    assert not scene.offers("play")


@pytest.mark.parametrize(
    ("ban", "turn", "allowed"),
    [("both", 1, False), ("both", 2, False), ("both", 3, True), ("starter", 1, False), ("starter", 2, True)],
)
def test_nc18_r14_no_console_card_on_a_first_turn(ban, turn, allowed):
    cards = ["Ping", "Open Source"]
    scene = Scene(*cards, their_hand=cards, turn=turn, first_turn_ban=ban)
    assert {words[0] for words in scene.offers("play")} == (set(cards) if allowed else set())


@pytest.mark.parametrize(("turn", "allowed"), [(1, False), (2, False), (3, True), (4, True)])
def test_nc21_r15_no_move_on_game_turns_one_and_two(turn, allowed):
    assert bool(Scene(turn=turn, their_pool=1).offers("move")) == allowed


def test_nc22_r17_the_first_turn_allows_attaching_and_any_charge_that_fires_nothing():
    scene = Scene("Giga Beam", "Laser Claw", "Steel Collar", turn=1, pool=2)
    for name in ("Giga Beam", "Laser Claw", "Steel Collar"):
        scene.do("attach", name, "Alpha")
    scene.do("charge", BLANK).do("store", "Giga Beam")
    assert (scene.offers(), len(scene.me.pool)) == ({("pass",)}, 2)


def test_nc19_r16_each_battler_has_its_own_actions_in_any_order():
    scene = Scene("Laser Claw", "Laser Claw", "Steel Collar", "Steel Collar", pool=1).hit("Alpha", "Gamma")
    for host in ("Beta", "Alpha"):
        scene.do("attach", "Steel Collar", host).do("attach", "Laser Claw", host)
    scene.do("charge", BLANK).do("move", "Beta", "Laser Claw", "Gamma")
    assert scene.hp("Gamma") == 30


def test_nc75_r10_r11_an_empty_pool_with_nothing_to_charge_it_loses():
    scene = Scene(deck=[BLANK] * 4, pool=1, attached={"Alpha": "Giga Beam"}).do("store", "Giga Beam")
    scene.keep(scene.me.hand, 0).end_turn()
    assert scene.result is None
    assert scene.end_turn().result == (THEM, "no-charge")


def test_r11_the_refill_comes_before_the_check_and_one_charge_is_enough():
    scene = Scene(deck=[BLANK] * 5, pool=0)
    assert scene.keep(scene.me.hand, 0).next_turn().result is None
    assert scene.do("charge", BLANK).next_turn().result is None
    assert names(scene.me.hand) == scene.me.hand.cards == []


def test_r12_an_empty_pool_need_not_be_charged():
    scene = Scene(pool=0).next_turn().next_turn()
    assert (scene.result, len(scene.me.pool)) == (None, 0)


@pytest.mark.parametrize(
    "lock",
    ['prevent = "charging"', 'change = "pool size", by = -4', 'change = "charges per turn", by = -1'],
)
@pytest.mark.parametrize(("their_pool", "result"), [(0, (ME, "no-charge")), (1, None)])
def test_r11_an_empty_pool_loses_when_an_effect_forbids_charging_it(lock, their_pool, result):
    cards = command("Lock", f'{{ {lock}, to = "opponent", until = "your next turn" }}')
    assert Scene("Lock", cards=cards, their_pool=their_pool).do("play", "Lock").end_turn().result == result
