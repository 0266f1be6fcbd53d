"""Words of the vocabulary that meet only in sets other than the sample."""

import pytest

from tests.engine.games.neocatics.scene import BLANK, Scene, battler, command, names


def answer(effect):
    return {"their_hand": ["Answer"], "their_pool": 1, "cards": command("Answer", effect, "elevate = 1")}


@pytest.mark.parametrize(
    ("effect", "pool"),
    [
        ('{ charge = 1, to = "opponent" }', 4),
        ('{ change = "pool size", by = -1, to = "opponent", until = "end of turn" }', 3),
        ('{ prevent = "charging", to = "opponent", until = "end of turn" }', 3),
    ],
)
def test_nc39_r19_r46_a_charge_that_an_answer_makes_impossible_goes_back_to_hand(effect, pool):
    scene = Scene("Giga Beam", pool=3, **answer(effect)).do("charge", "Giga Beam").do("elevate", "Answer")
    assert (len(scene.me.pool), names(scene.me.hand)) == (pool, ["Giga Beam"])
    assert not any("Giga Beam" in remark.told_to(1) for remark in scene.table.narration)
    assert not any(card.known_to(1) for card in scene.me.hand)


@pytest.mark.parametrize("name", ["Quick Fetch", "Memory Leak"])
def test_r46_a_console_card_answered_by_a_ban_on_them_does_nothing(name):
    ban = answer('{ prevent = "console cards", to = "opponent", until = "end of turn" }')
    scene = Scene(name, **ban).do("play", name).do("elevate", "Answer")
    assert (len(scene.me.hand), len(scene.game.task), names(scene.me.discard)) == (4, 0, [name])


def test_r46_a_ban_on_console_cards_does_not_stop_the_tool_that_it_answers():
    ban = answer('{ prevent = "console cards", to = "opponent", until = "end of turn" }')
    scene = Scene("Steel Collar", **ban).do("attach", "Steel Collar", "Alpha").do("elevate", "Answer")
    assert scene.on("Alpha") == ["Steel Collar"]


@pytest.mark.parametrize(("figure", "dealt"), [("damage taken", 50), ("percent damage taken", 36)])
def test_pierce_ignores_lasting_armour_and_keeps_a_weakness_that_ends_with_it(figure, dealt):
    changes = ", ".join(f'{{ change = "{figure}", by = {by}, until = "end of turn" }}' for by in (20, -20))
    cards = battler("Drill", "{ damage = 30, pierce = true }") + command("Both", changes, 'target = "enemy"')
    scene = Scene("Both", BLANK, mine=("Drill", "Beta"), cards=cards).do("play", "Both", "Gamma")
    assert scene.hit("Drill", "Gamma").hp("Gamma") == 100 - dealt
    assert scene.hit("Beta", "Gamma").hp("Gamma") == 70 - dealt
    assert scene.end_turn()["Gamma"].lasting == {}


def test_a_search_is_told_back_with_its_shuffle():
    rules = Scene().game.faces
    assert rules["Renew Licence"].summary.endswith("put it in hand; the deck is then shuffled.")
