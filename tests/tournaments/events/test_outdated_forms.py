"""Two people open one form. The second to send it is refused, and loses nothing of the first one's change."""

import re

import pytest

from tests.tournaments.events.floor import Floor
from tournaments.events.models import Answer, Registration
from tournaments.events.services.setup.questions import add_question

pytestmark = pytest.mark.django_db


def send_both(floor, path, first, second, to=None):
    """Returns the page that the second gets. Each sends the mark that their own page holds."""
    clients = floor.client(floor.staff), floor.client(floor.staff)
    marks = [re.search(r'name="based_on" value="(\w+)"', client.get(floor.url(path)).text)[1] for client in clients]
    for client, mark, typed in zip(clients, marks, (first, second), strict=True):
        page = client.post(floor.url(to or path), typed | {"based_on": mark}, follow=True)
    return page.text


def test_a_players_details():
    floor = Floor()
    typed = {"name": "Player 1", "awarded_byes": 0}
    page = send_both(floor, f"players/{floor.entry(1).pk}/", typed | {"group": "North"}, typed | {"group": "South"})
    assert "somebody changed this after you opened it" in page
    assert 'value="South"' in page
    assert floor.entry(1).group == "North"


def test_a_deck():
    floor = Floor()
    page = send_both(floor, f"decks/{floor.members()[0].pk}/", {"archetype": "Rush"}, {"archetype": "Control"})
    assert "somebody changed this after you opened it" in page
    assert 'value="Control"' in page
    assert Registration.objects.get().archetype == "Rush"


def test_an_answer():
    floor = Floor()
    field = f"answer{add_question(actor=floor.staff, event=floor.event, label='Club').pk}"
    page = send_both(floor, f"answers/{floor.members()[0].pk}/", {field: "North"}, {field: "South"})
    assert "somebody changed this after you opened it" in page
    assert 'value="South"' in page
    assert Answer.objects.get().text == "North"


def test_a_cuts_seeds():
    floor = Floor(players=4, planned_rounds=1)
    floor.play_round()
    a, b, c, d = floor.cut(4).seeds
    page = send_both(floor, "cut/", {"seed": [b, a, c, d]}, {"seed": [a, b, d, c]}, to="cut/reseed/")
    assert "somebody changed this after you opened it" in page
    assert floor.event.stages.last().seeds == [b, a, c, d]
