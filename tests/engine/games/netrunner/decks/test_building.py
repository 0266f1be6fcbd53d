import json
from collections import Counter
from random import Random

import pytest

from engine import Unreadable
from engine.core.catalogue.additions import AddedCard
from engine.games.netrunner.decks.building import influence_spent
from engine.games.netrunner.decks.exceptions import IDENTITY_RULES, NEUTRAL_ALLIANCES
from engine.games.netrunner.decks.formats import Terms
from engine.games.netrunner.decks.random_decks import random_deck
from tests.engine.games.netrunner.decks.lists import EVOLUTION, KATE, deck_of

AMPERE = "Ampère: Cybernetics For Anyone"
NEWS = "NBN: Making News"


@pytest.fixture
def problems(loaded):
    return lambda *deck, **how: loaded.check_deck(deck_of(loaded, *deck, **how)).problems


def test_every_list_from_a_world_championship_is_legal(loaded, reference):
    lists = json.loads((reference / "decks/tournament.json").read_text())
    assert len(lists) == 60
    for played in lists:
        report = loaded.read_deck("\n".join([played["identity"], *(f"{n} {c}" for c, n in played["cards"].items())]))
        assert (report.problems, report.warnings) == ([], [])
        assert sum(report.deck["main"].values()) == sum(played["cards"].values())


def test_the_public_decks_of_2014_get_the_recorded_verdict_but_for_draft_identities(loaded, reference):
    """The recorded verdicts treat draft identities like any other, and we allow them only in a draft.

    That turns one verdict: deck 8455, a Masque deck that breaks no other rule. The 22 decks of The Shadow are illegal
    either way, but not for their agendas, which that identity may take from any faction.
    """
    words = {
        "influence": "influence, and its limit",
        "identity_count": "one identity",
        "unknown_code": "has the code",
        "copies": "copies of",
    }
    decks = [deck for file in (reference / "decks/nrdb_api_2014").iterdir() for deck in json.loads(file.read_text())]
    turned, drafts = [], Counter()
    for deck in decks:
        report, recorded = loaded.read_deck(json.dumps([deck])), deck["expected"]
        kinds = {problem.partition(":")[0] for problem in recorded["problems"]}
        said = " ".join(report.problems)
        if "only in a draft" in said:
            drafts[recorded["identity"]] += 1
            kinds -= {"off_faction_agenda", "agenda_points"}
        assert {kind for kind, text in words.items() if text in said} == kinds, deck["id"]
        if report.legal != (not recorded["problems"]):
            turned.append(deck["id"])
    assert len(decks) == 505
    assert turned == [8455]
    assert drafts == {"the_shadow_pulling_the_strings": 22, "the_masque_cyber_general": 2}


def test_a_deck_must_reach_its_identitys_size_and_may_pass_it(problems):
    assert problems(KATE, size=44) == [f"The deck has 44 cards, and '{KATE}' needs at least 45."]
    assert problems(KATE, size=45) == problems(KATE, size=120) == []


@pytest.mark.parametrize(("name", "limit"), [("Sure Gamble", 3), ("Out of the Ashes", 6), ("Rebirth", 1)])
def test_copies_stop_at_the_cards_own_limit(problems, name, limit):
    assert problems(KATE, {name: limit}) == []
    assert problems(KATE, {name: limit + 1}) == [f"The deck has {limit + 1} copies of '{name}', and may have {limit}."]


def test_influence_is_paid_for_each_copy_and_by_some_neutral_cards(problems):
    fifteen = {"Account Siphon": 3, "Corroder": 1, "Stimhack": 1}
    assert problems(KATE, fifteen) == []
    assert problems(KATE, {**fifteen, "Rebirth": 1}) == [
        "The deck spends 16 influence, and its limit is 15: Account Siphon 12, Corroder 2, Stimhack 1, Rebirth 1."
    ]


@pytest.mark.parametrize(("size", "least"), [(45, 20), (49, 20), (50, 22), (54, 22), (55, 24)])
def test_agenda_points_follow_the_size(loaded, size, least):
    def legal(points):
        agendas = {"Priority Requisition": 3, "Private Security Force": 3, "Nisei MK II": (points - 15) // 2 - 1}
        agendas |= {"Fetal AI": 1, "Clone Retirement": (points - 15) % 2}
        if agendas["Nisei MK II"] > 3:
            agendas |= {"Nisei MK II": 3, "Fetal AI": agendas["Nisei MK II"] - 2}
        deck = deck_of(loaded, EVOLUTION, agendas, size=size, filler=lambda face: face.type != "agenda")
        return loaded.check_deck(deck).legal

    assert [legal(points) for points in range(least - 1, least + 3)] == [False, True, True, False]


def test_another_factions_agenda_and_the_other_sides_cards_are_refused(problems):
    assert problems(EVOLUTION, {"Breaking News": 2}) == [
        "'Breaking News' has no influence cost, so only NBN decks may use it."
    ]
    assert problems(EVOLUTION, {"Corroder": 1}) == ["'Corroder' is a Runner card, in a Corp deck."]


@pytest.mark.parametrize(
    ("alliance", "holds", "fails"),
    [
        ("Heritage Committee", {"Chum": 3, "Yagura": 3}, {"Chum": 3, "Yagura": 2, "Raman Rai": 1}),
        ("Jeeves Model Bioroids", {"Eli 1.0": 3, "Rototurret": 3}, {"Eli 1.0": 3, "Rototurret": 2}),
        ("Mumba Temple", {"Enigma": 15}, {"Enigma": 16}),
        ("Mumbad Virtual Tour", {"PAD Campaign": 7}, {"PAD Campaign": 6}),
        ("PAD Factory", {"PAD Campaign": 3}, {"PAD Campaign": 2}),
        ("Museum of History", {"Hedge Fund": 47}, {"Hedge Fund": 46}),
    ],
)
def test_an_alliance_card_is_free_only_while_its_condition_holds(loaded, alliance, holds, fails):
    def spent(cards):
        faces = {loaded.faces[name]: copies for name, copies in {alliance: 3, **cards}.items()}
        return influence_spent(loaded.faces[NEWS], faces, Terms()).get(loaded.faces[alliance], 0)

    assert (spent(holds), spent(fails)) == (0, 3 * loaded.faces[alliance].influence)


def test_every_exception_names_a_real_card_and_every_neutral_alliance_has_its_condition(loaded):
    assert IDENTITY_RULES.keys() <= loaded.faces.keys()
    neutral = {face.name for face in loaded.cards() if "alliance" in face.subtypes and "neutral" in face.faction}
    assert neutral == NEUTRAL_ALLIANCES.keys()


def test_the_professor_pays_only_for_further_copies_of_a_program(problems):
    professor = "The Professor: Keeper of Knowledge"
    programs = {"Corroder": 1, "Medium": 1, "Sneakdoor Beta": 1, "Datasucker": 2}
    assert problems(professor, programs) == []
    assert "spends 2 influence, and its limit is 1" in problems(professor, {**programs, "Stimhack": 1})[0]


def test_custom_biotics_may_not_use_jinteki_cards(problems):
    biotics = "Custom Biotics: Engineered for Success"
    assert problems(biotics, {"Ice Wall": 1}) == []
    assert problems(biotics, {"Snare!": 1}) == [f"'Snare!' is a Jinteki card, which '{biotics}' may not use."]


def test_nova_takes_one_copy_of_anything(problems):
    nova = "Nova Initiumia: Catalyst & Impetus"
    costly = dict.fromkeys(("Account Siphon", "Medium", "Desperado", "Magnum Opus", "Wyldside", "Inside Job"), 1)
    assert problems(nova, costly) == []
    assert problems(nova, {"Sure Gamble": 2}) == ["The deck has 2 copies of 'Sure Gamble', and may have 1."]


def test_ampere_takes_two_agendas_of_each_faction(problems):
    agendas = dict.fromkeys(("Nisei MK II", "Fetal AI", "Project Beale", "Breaking News", "Hostile Takeover"), 1)
    assert problems(AMPERE, agendas) == []
    [problem] = problems(AMPERE, {**agendas, "Braintrust": 1})
    assert "the deck has 3 of Jinteki" in problem


def test_adams_directives_need_not_be_listed(problems):
    assert problems("Adam: Compulsive Hacker", filler=lambda face: "directive" not in face.subtypes) == []


def test_a_starter_identity_leads_only_its_own_lists(built_in):
    deck = built_in.builtin_decks()["gateway-intermediate-runner"]
    deck["main"]["Leech"] = 3
    [problem] = built_in.check_deck(deck).problems
    assert "only its starter decks, unchanged. The nearest one has 2 of 'Leech'." in problem
    assert built_in.check_deck(built_in.builtin_decks()["gateway-intermediate-runner"]).legal


def test_the_built_in_starters_are_the_published_ones(built_in, reference):
    files = {file.stem: built_in.read_deck(file.read_bytes()) for file in (reference / "decks/starters").iterdir()}
    starters = {name: deck for name, deck in built_in.builtin_decks().items() if not name.startswith("startup-")}
    assert {name: report.deck for name, report in files.items() if report.legal} == starters
    assert len(starters) == 6


@pytest.mark.parametrize(
    ("identity", "extra", "problem"),
    [
        ({}, {}, "The list has no identity."),
        ({KATE: 2}, {}, "A deck has one identity, and this list has 2"),
        ({"Diesel": 1}, {}, "'Diesel' is not an identity."),
        ({KATE: 1}, {"Noise: Hacker Extraordinaire": 1}, "is an identity, and cannot be in the deck itself."),
    ],
)
def test_a_deck_has_exactly_one_identity_in_its_own_section(built_in, identity, extra, problem):
    main = built_in.builtin_decks()["core-shaper"]["main"] | extra
    [found] = built_in.check_deck({"identity": identity, "main": main}).problems
    assert problem in found


def test_side_archetype_and_family_come_from_the_identity(built_in):
    only_identity = {"identity": {"Haas-Bioroid: Precision Design": 1}}
    assert built_in.side_of(only_identity) == "corp"
    assert built_in.archetype(only_identity) == "Haas-Bioroid: Precision Design"
    assert built_in.family(only_identity) == "Haas-Bioroid"
    no_identity = {"main": {"Diesel": 3}}
    assert (built_in.side_of(no_identity), built_in.archetype(no_identity)) == ("runner", "Unknown")
    assert (built_in.side_of({}), built_in.family({})) == (None, "")


def test_random_decks_are_legal_and_reach_nearly_every_scripted_card(built_in):
    seen = set()
    for seed in range(300):
        side = ("corp", "runner")[seed % 2]
        deck = built_in.random_deck(Random(seed), "open", {}, side)
        assert built_in.check_deck(deck).legal
        assert built_in.side_of(deck) == side
        seen |= {*deck["identity"], *deck["main"]}
    assert len(seen) > 0.95 * sum(face.scripted for face in built_in.cards())


def test_a_random_deck_is_the_same_with_or_without_the_catalogue(built_in, loaded):
    assert built_in.random_deck(Random(1), "open", {}, "corp") == loaded.random_deck(Random(1), "open", {}, "corp")


def test_a_card_from_a_card_file_gets_the_facts_that_deck_building_needs(built_in):
    face = built_in.added_face(AddedCard("New Wall", "ice", {"faction": "Weyland", "influence": 2}))
    assert (face.side, face.faction, face.influence, face.scripted) == ("corp", "weyland_consortium", 2, False)
    with pytest.raises(Unreadable, match="lacks its agenda_points"):
        built_in.added_face(AddedCard("New Plan", "agenda", {"faction": "neutral"}))
    with pytest.raises(Unreadable, match="must be one of"):
        built_in.added_face(AddedCard("New Wall", "ice", {"faction": "anarch", "influence": 2}))


def test_a_random_deck_can_have_any_identity_and_the_cards_that_are_asked_for(built_in):
    wanted = {"Ampère: Cybernetics For Anyone", "Hedge Fund"}
    deck = random_deck(Random(1), built_in.faces, "corp", Terms(), wanted)
    assert wanted <= {*deck["identity"], *deck["main"]}
    assert built_in.check_deck(deck, "open").legal
