import pytest

from tests.tournaments.events.floor import Floor, poll
from tournaments.accounts.models import User
from tournaments.events.access import Actor

pytestmark = pytest.mark.django_db


def test_a_private_event_is_found_only_by_its_people():
    floor = Floor(visibility="private")
    stranger = Actor(User.objects.create_user("stranger"))
    visitors = (None, stranger, Actor(member=floor.members()[0]), floor.staff)
    assert [floor.client(actor).get(floor.url()).status_code for actor in visitors] == [404, 404, 200, 200]
    assert [floor.url() in floor.client(actor).get("/").text for actor in visitors] == [False, False, True, True]


def test_a_draft_is_for_staff_alone():
    floor = Floor()
    match = floor.draft().matches.get()
    player = floor.client(Actor(member=floor.members()[0]))
    for address in (floor.url("rounds/1/"), match.get_absolute_url()):
        assert player.get(address).status_code == 404
        assert floor.client(floor.staff).get(address).status_code == 200
    assert "Player 2" not in player.get(floor.url("me/")).text + player.get(floor.url("rounds/")).text


def test_lists_are_secret_until_a_public_event_ends(table):
    floor, legend = table.floor, next(iter(table.decks[0]["legends"])).split(":")[0]
    pages = [floor.url(), floor.url("players/"), floor.url(f"players/{table.first.entry_id}/")]

    def shown_to(actor):
        return [legend in floor.client(actor).get(page).text for page in pages]

    assert not any(shown_to(table.second) + shown_to(None))
    assert shown_to(table.first)[2]
    table.enter(2, 0)
    floor.finish()
    assert all(shown_to(None))


def test_private_links_are_shown_to_staff_alone(table):
    floor, token = table.floor, table.first.member.token
    assert token in floor.client(floor.staff).get(floor.url("players/")).text
    assert token not in floor.client(table.second).get(floor.url("players/")).text


def test_a_player_joins_with_an_account_once():
    floor = Floor(players=0)
    client = floor.client(Actor(User.objects.create_user("regular")))
    for _ in range(2):
        page = client.post(floor.url(), {"name": "  The  Regular "}, follow=True)
    assert "You are in, The Regular" in page.text
    assert len(floor.members()) == 1


def test_names_stay_text_on_every_page():
    floor = Floor(players=0)
    floor.add("<script>a</script>", '"><img src=x>')
    (table,) = floor.play_round()
    client = floor.client(Actor(floor.user, "organizer", table.first.member))
    for path in ("", "rounds/", "players/", "me/", "audit/", f"players/{table.first.entry_id}/"):
        text = client.get(floor.url(path)).text
        assert "&lt;script&gt;a" in text
        assert "<script>a" not in text
        assert "<img src=x>" not in text


def test_a_poll_is_empty_until_the_match_changes(table):
    client = table.floor.client(table.second)
    page = client.get(table.url())
    assert poll(client, page).status_code == 304
    table.report(table.first, 2, 1)
    assert f"You lost 1–2 to {table.first.name}" in poll(client, page).text


def test_a_refused_score_stays_in_the_form(table):
    typed = {"wins0": 3, "wins1": 1, "draws": 0, "version": table.match.version, "as_staff": ""}
    page = table.floor.client(table.floor.staff).post(table.url("report/"), typed)
    assert "3-1-0 is not a possible score" in page.text
    assert 'name="wins0" value="3"' in page.text


def test_one_tap_reports_from_the_players_own_side(table):
    client = table.floor.client(table.second)
    page = client.get(table.floor.url("me/"))
    score = next(value for value, (label, _) in page.context["quick_scores"].items() if label == "I won 2–1")
    page = client.post(table.url("report/"), {"score": score, "version": table.match.version}, follow=True)
    assert "You won 2–1" in page.text
    assert table.sheet.score.wins == (1, 2)


@pytest.mark.parametrize("typed", [{}, {"number": "x"}, {"number": "1", "winner": "²"}, {"number": "9" * 30}])
def test_a_damaged_form_is_a_bad_request(table, typed):
    assert table.floor.client(table.first).post(table.url("game/"), typed).status_code == 400
