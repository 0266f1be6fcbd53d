import pytest

import engine
from tournaments.cards.display.card_search import facts_of

pytestmark = pytest.mark.django_db


def found(client, game, query):
    return {face.name for face, *_ in client.get(f"/cards/{game}/", query).context["cards"]}


def test_a_cyberpunk_card_shows_its_tags_and_sell_tag(client):
    page = client.get("/cards/cyberpunk/", {"cost": 9, "type": "legend"})
    assert "tags Arasaka, Merc · keywords Go Solo · Sell Tag" in page.text


def test_filters_combine_and_match_one_of_several_values(client):
    cards = {name: face.card for name, face in engine.ruleset("cyberpunk").faces.items()}
    expected = {name for name, card in cards.items() if "Arasaka" in card.tags and not card.sell_tag}
    assert expected
    assert found(client, "cyberpunk", {"tags": "Arasaka", "Sell Tag": "No"}) == expected


def test_netrunner_cards_are_found_by_subtype_faction_and_cost(client):
    names = found(client, "netrunner", {"subtypes": "Barrier", "faction": "Weyland Consortium", "cost": 1})
    assert "Ice Wall" in names
    assert not names & {"Enigma", "Wall of Static", "Hadrian's Wall"}


def test_a_value_that_no_card_has_says_so(client):
    page = client.get("/cards/neuroscape/", {"type": "<b>"})
    assert "No card has all of these" in page.text
    assert 'value="&lt;b&gt;" selected' in page.text


@pytest.mark.parametrize("game", engine.game_keys())
def test_every_fact_that_tells_cards_apart_has_a_filter(client, game):
    facts = [facts_of(face) for face in engine.ruleset(game).cards()]
    names = {fact for each in facts for fact in each}
    telling = {fact for fact in names if len({each[fact] for each in facts if fact in each}) > 1}
    assert telling <= {each.fact for each in client.get(f"/cards/{game}/").context["filters"]}
