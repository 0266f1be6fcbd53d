import gzip
import re

import pytest

from analytics.tasks import count_event
from tests.analytics.events import LOGGED, duel, revise, shown
from tournaments.events.models import Event, Staff

pytestmark = pytest.mark.django_db

PAGE = "/meta/other/"
SECRET_DECKS = ({"main": {"Secret": 4}}, {"main": {"Axe": 1}})
HIDDEN = [{"status": "running"}, {"open_lists": "never"}, {"visibility": "private"}, {"visibility": "unlisted"}]


def counted(*arguments, **settings):
    event = duel(*arguments, **settings)
    count_event(event.pk)
    return event


def test_every_rate_has_its_interval_and_count(client):
    counted()
    assert shown(client.get(PAGE))["Axe"] == {
        "Card": "Axe",
        "Adjusted": "too few games",
        "GP": "66.7% 19–94 · 12",
        "Play": "50.0% 9–91 · 1",
        "Copies": "4.0",
        "Games": "3",
        "Players": "1",
    }


def test_events_of_one_game_add_up(client):
    counted("first")
    counted("second", winners=(1, 1))
    counted("elsewhere", game="cyberpunk")
    assert re.fullmatch(r"40\.0% .* · 20", shown(client.get(PAGE))["Axe"]["GP"])


def test_the_page_says_how_many_games_have_a_log_and_why_metrics_are_absent(client):
    counted("paper", game="cyberpunk")
    assert "none of these games has a log or a replay" in client.get("/meta/cyberpunk/").text
    counted("logged", game="cyberpunk", facts=[LOGGED])
    response = client.get("/meta/cyberpunk/")
    assert "<b>6</b> games" in response.text
    assert "<b>1</b> with a log" in response.text
    assert "are absent" not in response.text
    club = shown(response)["Club"]
    assert (club["GNS"], club["OH"], club["Impact"]) == ("0.0% 0–79 · 3", "no data", "too few draws")
    assert (shown(response)["Axe"]["Played"], shown(response)["Axe"]["Turn"]) == ("100.0% 21–100 · 1", "2.0")
    assert shown(response, "mulligans")["Kept the first hand"]["Share"].startswith("100.0%")


@pytest.mark.parametrize("settings", HIDDEN)
def test_an_event_leaves_the_public_figures_as_soon_as_it_is_hidden(client, settings):
    counted("open")
    alone = shown(client.get(PAGE))
    event = counted("hidden", decks=SECRET_DECKS)
    assert "Secret" in shown(client.get(PAGE))
    Event.objects.filter(pk=event.pk).update(**settings)
    response = client.get(PAGE)
    assert shown(response) == alone
    assert "Secret" not in response.text
    assert "Hidden" not in response.text


@pytest.mark.parametrize(("logs", "headline"), [(1, "gp_wr"), (24, "impact")])
def test_the_chart_leads_with_impact_once_there_are_logs_enough(client, logs, headline):
    counted(winners=(0, 1) * 12, facts=[LOGGED] * logs)
    assert f'<option value="{headline}" selected>' in client.get(PAGE).text


def test_a_deleted_event_leaves_the_figures(client):
    event = counted()
    assert shown(client.get(PAGE))
    event.delete()
    assert not shown(client.get(PAGE))


@pytest.mark.parametrize(
    ("settings", "status"),
    [
        ({}, 200),
        ({"visibility": "unlisted", "open_lists": "start", "status": "running"}, 200),
        ({"status": "running"}, 403),
        ({"open_lists": "never"}, 403),
        ({"visibility": "private", "open_lists": "start"}, 404),
    ],
)
def test_one_events_figures_are_for_whoever_may_see_its_lists(client, django_user_model, settings, status):
    event = counted(decks=SECRET_DECKS, **settings)
    user = django_user_model.objects.create_user("judge")
    Staff.objects.create(event=duel("another"), user=user, role="organizer")
    for sign_in in (client.logout, lambda: client.force_login(user)):
        sign_in()
        response = client.get(PAGE, {"event": event.slug})
        assert (response.status_code, "Secret" in response.text) == (status, status == 200)
    Staff.objects.create(event=event, user=user, role="judge")
    assert "Secret" in shown(client.get(PAGE, {"event": event.slug}))
    assert ("Secret" in shown(client.get(PAGE))) == event.feeds_statistics


def test_a_player_does_not_see_the_figures_while_lists_are_secret(client, django_user_model):
    event = counted(status="running")
    user = django_user_model.objects.create_user("player")
    event.entries.first().members.update(user=user)
    client.force_login(user)
    assert client.get(PAGE, {"event": event.slug}).status_code == 403


def test_simulated_events_are_labelled_and_never_mix_with_real_ones(client):
    label = "Bots played these games"
    counted("bots", decks=[{"main": {"Robot": 1}}, None], simulated=True)
    fallback = client.get(PAGE)
    assert (set(shown(fallback)), label in fallback.text) == ({"Robot"}, True)
    assert not shown(client.get(PAGE, {"simulated": 0}))

    counted("real")
    real = client.get(PAGE)
    assert (set(shown(real)), label in real.text) == ({"Axe", "Bow", "Club"}, False)
    for query in ({"simulated": 1}, {"event": "bots"}):
        simulated = client.get(PAGE, query)
        assert (set(shown(simulated)), label in simulated.text) == ({"Robot"}, True)


def test_a_note_stays_while_counting_is_behind(client):
    event = counted()
    assert "still being counted" not in client.get(PAGE).text
    revise(event)
    assert "still being counted" in client.get(PAGE).text

    def poll(waiting):
        return client.get(PAGE, {"waiting": waiting}, headers={"HX-Request": "true"})

    assert poll("shown").status_code == 204
    count_event(event.pk)
    assert "Show them" in poll("shown").text
    assert poll("empty")["HX-Refresh"] == "true"


def test_an_empty_page_says_how_to_fill_it(client):
    assert "Run a public event with decklists" in client.get(PAGE).text
    counted(decks=[None, None])
    assert "None of these games was played with a registered decklist" in client.get(PAGE).text


def test_card_names_stay_text(client):
    name = '"><script>alert(1)</script>'
    counted(decks=[{"main": {name: 1}}, None])
    response = client.get(PAGE)
    assert list(shown(response)) == [name]
    assert "<script>" not in response.text


@pytest.mark.parametrize(
    "path", ["/meta/chess/", f"{PAGE}?event=absent", f"{PAGE}?event=%00", "/meta/cyberpunk/?event=duel"]
)
def test_what_does_not_exist_is_not_found(client, path):
    counted()
    assert client.get(path).status_code == 404


def test_the_index_counts_only_public_events(client):
    counted("open")
    counted("hidden", visibility="private")
    page = client.get("/meta/").text
    assert f'href="{PAGE}decks/"' in page
    assert re.findall(r"\d+ events?", page) == ["1 event"]
    assert "plotly" not in page


def test_the_chart_script_is_served_from_this_site(client):
    counted()
    path = re.search(r'id="plotly" src="(/[^"]+)"', client.get(PAGE).text)[1]
    compressed = client.get(path, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(compressed.content) == client.get(path).content
    assert b"plotly.js" in client.get(path).content[:100]
