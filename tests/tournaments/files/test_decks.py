import json

import pytest

from tournaments.files import UnreadableFile, read_decks


def read(*decks, players=None):
    return read_decks(json.dumps({"decks": decks}).encode("utf-16"), players)


def deck(player="Player 1", count=4, name="Card", **more):
    return {"player": player, "main": [{"count": count, "name": name}], **more}


def test_a_real_events_decks(shared):
    content = (shared / "events/bo3/melee-0209p-08r/decks.json").read_bytes()
    recorded = read_decks(content)
    assert (recorded.format, len(recorded.decks), recorded.warnings) == ("Standard", 209, [])
    for listed in json.loads(content)["decks"]:
        for section in ("main", "sideboard"):
            assert sum(recorded.decks[listed["player"]][section].values()) == sum(c["count"] for c in listed[section])


def test_lines_of_one_card_add_up_under_one_spelling():
    lines = [{"Count": "2", "CardName": "Player’s Card"}, {"count": 1.0, "name": "player's  card"}]
    decks = read({"Player": "A", "Mainboard": lines, "legends": [{"count": 1, "name": "L"}], "tags": ["x"]}).decks
    assert decks == {"A": {"main": {"Player's Card": 3}, "sideboard": {}, "legends": {"L": 1}}}


def test_decks_go_to_the_events_players():
    recorded = read(
        deck("PLAYER  1"), deck("Player 9"), {"player": "Player 2", "main": []}, players=["Player 1", "Player 2"]
    )
    assert list(recorded.decks) == ["Player 1"]
    assert [warning.place for warning in recorded.warnings] == ["Deck 2", "Deck 3"]


@pytest.mark.parametrize(
    ("decks", "message"),
    [
        ([deck(), deck("player 1")], "Deck 2: player 1 has two decks"),
        ([deck(count=-1)], r"Deck 1 \(Player 1\), 'main': the count of Card is '-1'"),
        ([deck(count=True)], "the count of Card"),
        ([deck(name=None)], "a card's name is missing"),
        ([deck(player="")], "the player's name is missing"),
        ([deck(sideboard="none")], "must be a list of cards"),
        ([{"player": "A"}], "no main section"),
        ([4], "not a deck"),
    ],
)
def test_bad_decks_are_refused_with_their_place(decks, message):
    with pytest.raises(UnreadableFile, match=message):
        read(*decks)
