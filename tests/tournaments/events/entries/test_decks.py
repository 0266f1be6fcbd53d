import pytest
from django.core.exceptions import PermissionDenied

from tests.tournaments.events.floor import CYBERPUNK, DECKS, Floor, swapped
from tournaments.cards.models import Decklist
from tournaments.errors import Refused, Stale
from tournaments.events.access import Actor
from tournaments.events.queries.matches.counted_games import seat_games
from tournaments.events.services.entries.registrations import register_deck
from tournaments.events.services.results.sideboards import sideboard

pytestmark = pytest.mark.django_db


def swap(table, deck, number=2):
    sideboard(actor=table.first, match=table.match, game_number=number, deck=deck)


def test_each_problem_of_a_list_is_named_by_line_and_the_text_stays():
    floor = Floor()
    member = floor.members()[0]
    text = "\n\n1 Saburo Arasaka - Stubborn Patriach\n4 Mantis Blades\n1 <b>Bold</b>"
    page = floor.client(Actor(member=member)).post(floor.url(f"decks/{member.pk}/"), {"text": text})
    problems = "\n".join(page.context["form"].errors["text"])
    assert "Line 3: no card is called" in problems
    assert "Did you mean 'Saburo Arasaka: Stubborn Patriarch'?" in problems
    assert "Line 4: " in problems
    assert "4 Mantis Blades\n1 &lt;b&gt;Bold&lt;/b&gt;</textarea>" in page.text
    assert "<b>Bold" not in page.text
    assert not member.registrations.exists()


def test_lists_lock_for_players_when_round_1_starts(table):
    text = CYBERPUNK.write_deck(swapped(table.decks[0]))
    with pytest.raises(Refused, match="locked"):
        register_deck(actor=table.first, member=table.first.member, text=text)
    with pytest.raises(PermissionDenied):
        register_deck(actor=table.second, member=table.first.member, text=text)
    expected = swapped(table.decks[0])
    register_deck(actor=table.floor.staff, member=table.first.member, text=text)
    assert table.decks[0] == expected


def test_a_stored_list_never_changes():
    decklist = Decklist.objects.create(game="cyberpunk", cards=DECKS[0])
    with pytest.raises(ValueError, match="never changes"):
        decklist.save()


def test_nobody_sideboards_for_game_1_or_for_a_game_already_played(table):
    with pytest.raises(Refused, match="Game 1 is played with your registered deck"):
        swap(table, swapped(table.decks[0]), 1)
    table.game(table.first)
    table.game(table.second)
    with pytest.raises(Stale):
        swap(table, swapped(table.decks[0]), 2)


def test_a_swap_must_be_one_for_one_and_from_the_registered_list(table):
    table.game(table.first)
    deck = table.decks[0]
    spare = next(iter(deck["sideboard"]))
    with pytest.raises(Refused):
        swap(table, {**deck, "main": {**deck["main"], spare: deck["main"].get(spare, 0) + 1}})
    with pytest.raises(Refused, match="too few copies of Animals Wrecker"):
        swap(table, {**deck, "main": {**deck["main"], "Animals Wrecker": 1}})
    assert not table.match.swaps.exists()


def test_a_swap_holds_for_the_match_and_resets_for_the_next(table):
    registered, changed = table.decks[0], swapped(table.decks[0])
    table.game(table.first)
    swap(table, changed)
    table.game(table.second)
    table.game(table.first)
    table.confirm(table.second)
    played = [game.deck for game in seat_games(table.floor.event) if game.entry_id == table.first.entry_id]
    assert played == [deck["legends"] | deck["main"] for deck in (registered, changed, changed)]
    (again,) = table.floor.start_round()
    assert again.sheet.deck_for(table.first.member, 2) == registered


def test_a_swap_is_hidden_from_the_opponent_until_the_lists_open(table):
    floor, changed = table.floor, swapped(table.decks[0])
    came_in = next(name for name, count in changed["main"].items() if count > table.decks[0]["main"].get(name, 0))
    table.game(table.first)
    stamp = table.match.stamp
    swap(table, changed)
    assert table.match.stamp == stamp

    def sees(actor):
        return f"+1 {came_in}" in floor.client(actor).get(table.url()).text

    playing_organizer = Actor(floor.user, "organizer", table.second.member)
    assert [sees(actor) for actor in (table.first, floor.staff)] == [True, True]
    assert [sees(actor) for actor in (table.second, playing_organizer, None)] == [False, False, False]
    table.enter(2, 0)
    floor.finish()
    assert sees(None)


def test_with_no_engine_a_deck_may_grow_but_not_shrink():
    floor = Floor(preset="other")
    for member in floor.members():
        register_deck(actor=floor.staff, member=member, text="4 Bolt\n6 Mountain\n\n2 Smash")
    (table,) = floor.start_round()
    table.game(table.first)
    swap(table, {"main": {"Bolt": 4, "Mountain": 6, "Smash": 1}})
    with pytest.raises(Refused, match="has 9 cards, and was registered with 10"):
        swap(table, {"main": {"Bolt": 3, "Mountain": 6}})
