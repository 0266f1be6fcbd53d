"""Every dashboard, on events small enough to count by hand."""

import pytest

from analytics.tasks import count_event
from tests.analytics.events import TableRows, downloaded, league, seat_facts, shown
from tournaments.cards.models import Decklist, SavedDeck
from tournaments.events.models import Event, Game, Member, Seat, Stage

pytestmark = pytest.mark.django_db

META = "/meta/other/"
PAGES = ["", "card/?name=Axe", "overview/", "matchups/", "archetype/", "sideboarding/", "bring/", "players/", "events/"]
RED = {"main": {"Axe": 4, "Bow": 2}, "sideboard": {"Net": 2}}
DECKS = {
    "Player 1": ("Red", RED),
    "Player 2": ("Red", {"main": {"Axe": 4, "Bow": 1, "Sling": 1}}),
    "Player 3": ("Blue", {"main": {"Club": 4, "Bow": 2}}),
    "Player 4": ("Green", None),
}
MATCHES = [
    ("Player 1", "Player 3", (0, 1, 0)),
    ("Player 2", "Player 3", (0, 0)),
    ("Player 1", "Player 2", (0, 0)),
    ("Player 4", "Player 1", (0, 1, None)),
]


@pytest.fixture
def event():
    return league("spring", DECKS, MATCHES, date="2026-03-01")


def rate(cell):
    """A cell's figure and count."""
    return cell.split()[0], int(cell.split()[-1])


def test_the_overview_gives_shares_and_win_rates_without_mirrors(client, event):
    response = client.get(META + "overview/")
    red = shown(response, "archetypes")["Red"]
    assert (rate(red["Share"]), rate(red["Win"])) == (("50.0%", 2), ("68.8%", 8))
    row = downloaded(client, META + "overview/", "archetypes")[0]
    assert (float(row["Win rate (by match)"]), row["Win rate (by match) count"]) == (pytest.approx(2.5 / 3), "3")
    assert rate(shown(response, "advantage")["Going first in game one"]["Win"]) == ("100.0%", 4)


def test_shares_and_win_rates_move_over_time(client, event):
    league("summer", DECKS, [("Player 3", "Player 1", (0, 0))], date="2026-09-15")
    trend = {(row["Archetype"], row["Month"]): row for row in downloaded(client, META + "overview/", "trend")}
    assert [float(trend["Blue", month]["Share (of decks)"]) for month in ("Mar 2026", "Sep 2026")] == [0.25, 0.5]
    assert [float(trend["Blue", month]["Win rate (by game)"]) for month in ("Mar 2026", "Sep 2026")] == [0.2, 1]


@pytest.mark.parametrize(("per", "column", "red"), [("", "by game", (0.8, 5)), ("match", "by match", (1, 2))])
def test_the_two_views_of_a_matchup_add_up(client, event, per, column, red):
    rows = downloaded(client, META + "matchups/", "matchups", per=per)
    ends = ("", " count", " low", " high")
    cells = {
        (row["Archetype"], row["Against"]): [float(row[f"Win rate ({column}){end}"]) for end in ends] for row in rows
    }
    assert cells["Red", "Blue"][:2] == pytest.approx(red)
    assert len(cells) == 4
    for (one, other), (value, count, low, high) in cells.items():
        assert cells[other, one] == pytest.approx([1 - value, count, 1 - high, 1 - low])
    assert shown(client.get(META + "matchups/"), "heat-map")["Red"]["Red"] == "mirror"


@pytest.mark.parametrize(
    ("query", "games"),
    [
        ({}, 13),
        ({"since": "2026-06-01"}, 3),
        ({"until": "2026-03-01"}, 10),
        ({"format": "draft"}, 3),
        ({"event": "spring"}, 10),
        ({"event": ["spring", "autumn"]}, 13),
        ({"size": "small"}, 13),
        ({"size": "large"}, 0),
        ({"stage": "cut"}, 3),
        ({"evidence": "verified"}, 1),
        ({"games": "one"}, 5),
        ({"games": "later", "stage": "swiss"}, 6),
        ({"went": "first"}, 5),
    ],
)
def test_each_filter_keeps_its_games_on_every_page(client, event, query, games):
    facts = seat_facts(RED["main"]), seat_facts({"Club": 4, "Bow": 2})
    autumn = league("autumn", DECKS, MATCHES[:1], logs={(0, 0): facts}, date="2026-10-01", format="draft")
    cut = Stage.objects.create(event=autumn, number=2, kind="single")
    autumn.rounds.update(stage=cut)
    Event.objects.filter(pk=autumn.pk).update(revision=9, status="running", open_lists="start")
    count_event(autumn.pk)
    for page in ("", "overview/", "matchups/", "players/", "events/"):
        text = client.get(META + page, query).text
        assert f"<b>{games}</b> game" in text
        assert ("No games match these filters" in text) == (not games)


def test_figures_that_need_a_log_follow_the_filters_too(client):
    drew = seat_facts(RED["main"], drawn={"Bow": 1}, impact={"Bow": (0.5, 0.3)})
    missed = seat_facts({"Club": 4, "Bow": 2}, impact={"Bow": (-0.5, 0.3)})
    league("logged", DECKS, MATCHES[:1], logs={(0, 0): (drew, missed), (0, 1): (drew, missed)})

    def bow(**query):
        row = shown(client.get(META, query))["Bow"]
        return row["GIH"].split()[0], rate(row["GNS"])

    assert bow() == ("50.0%", ("50.0%", 6))
    assert bow(games="one") == ("100.0%", ("33.3%", 3))
    assert bow(games="later", archetype="Blue") == ("no", ("100.0%", 2))


@pytest.mark.parametrize("query", ["size=huge", "since=yesterday", "side=left", "mode=%00", "archetype=Nobody"])
def test_a_filter_that_cannot_be_used_is_named_and_left_out(client, event, query):
    response = client.get(f"{META}?{query}")
    assert "left out" in response.text
    assert shown(response) == shown(client.get(META))


def test_a_cards_page_splits_it_by_archetype_copies_and_company(client, event):
    response = client.get(META + "card/", {"name": "bow"})
    assert response.context["page"].title == "Bow"
    assert rate(shown(response, "archetypes")["Blue"]["With"]) == ("20.0%", 5)
    copies = {name: rate(row["Win"]) for name, row in shown(response, "copies").items()}
    assert copies == {"1 copy": ("50.0%", 4), "2 copies": ("50.0%", 13)}
    company = shown(client.get(META + "card/", {"name": "Axe"}), "companions")
    assert {name: (rate(row["Beside"]), row["Elsewhere"]) for name, row in company.items()} == {
        "Bow": (("100.0%", 2), "100.0%"),
        "Sling": (("50.0%", 1), "0.0%"),
    }
    assert "No deck in these games has" in client.get(META + "card/", {"name": "Net"}).text


def test_an_archetype_has_a_typical_list_its_best_finishes_and_its_winners_cards(client):
    winning, losing = {"main": {"Axe": 4, "Bow": 3, "Luck": 1}}, {"main": {"Axe": 4, "Bow": 4}}
    decks = {f"Player {n}": ("Red", winning if n < 4 else losing) for n in range(7)} | {"Player 9": ("Blue", None)}
    league("open", decks, [(f"Player {n}", "Player 9", (0, 0) if n < 4 else (1, 1)) for n in range(7)])
    response = client.get(META + "archetype/")
    slots = {name: (row["Typical"], row["Core"]) for name, row in shown(response, "slots").items()}
    assert slots == {"Axe": ("4", "4"), "Bow": ("3", "3"), "Luck": ("1", "0")}
    differences = {name: row["Difference"].split()[0] for name, row in shown(response, "winners").items()}
    assert differences == {"Luck": "+1.0", "Bow": "−1.0"}
    best = next(iter(shown(response, "finishes").values()))
    assert (best["Place"], best["Matches"]) == ("2 of 8", "1–0")


def test_sideboarding_shows_what_moves_in_a_matchup_and_the_rates_around_it(client, event):
    swapped = Decklist.objects.create(game="other", cards={"main": {"Axe": 3, "Bow": 1, "Net": 2}})
    Seat.objects.filter(game__match__round__number=1, game__number__gt=1, number=0).update(decklist=swapped)
    Event.objects.update(revision=5)
    count_event(event.pk)
    response = client.get(META + "sideboarding/", {"archetype": "Red", "against": "Blue"})
    assert {name: row["Copies"] for name, row in shown(response, "out").items()} == {"Axe": "1.0", "Bow": "1.0"}
    net = shown(response, "in")["Net"]
    assert (rate(net["How"]), net["Copies"], rate(net["Win"])) == (("100.0%", 2), "2.0", ("50.0%", 2))
    assert "From the 2 later games, of 3," in response.text
    blue = shown(client.get(META + "sideboarding/", {"archetype": "Red"}), "matchups")["Blue"]
    assert (rate(blue["Game"]), rate(blue["Later"])) == (("100.0%", 2), ("66.7%", 3))
    assert "No swap was recorded" in client.get(META + "sideboarding/", {"archetype": "Red", "against": "Green"}).text


def test_what_to_bring_follows_the_field(client):
    names = ("Rock", "Paper", "Scissors")
    decks = {f"{name} {n}": (name, None) for name in names for n in range(8)}
    beats = zip(names, ("Scissors", "Rock", "Paper"), strict=True)
    league("cycle", decks, [(f"{one} {n}", f"{other} {n}", (0, 0)) for one, other in beats for n in range(8)])
    for field, order in (("Rock", ["Paper", "Rock", "Scissors"]), ("Paper", ["Scissors", "Paper", "Rock"])):
        table = shown(client.get(META + "bring/", {f"field.{field}": "10"}), "expected")
        assert list(table) == order
        assert table[field]["Expected"].startswith("50.0%")
    assert "must be a number" in client.get(META + "bring/", {"field.Rock": "nan", "field.Paper": "1"}).text


def test_a_saved_or_pasted_deck_is_compared_with_the_typical_list(client, django_user_model, event):
    user, stranger = (django_user_model.objects.create_user(name) for name in ("player", "stranger"))
    saved = SavedDeck.objects.create(user=user, game="other", name="Mine", text="2 club\n2 Bow\n2 Spear")
    client.force_login(user)
    for posted in ({"deck": f"saved-{saved.pk}"}, {"text": saved.text}):
        response = client.post(META + "bring/compare/", posted)
        assert "Your deck beside Blue" in response.text
        differences = {name: row["Difference"] for name, row in shown(response, "comparison").items()}
        assert differences == {"Club": "−2", "Spear": "+2", "Bow": "+0"}
    client.force_login(stranger)
    assert "Spear" not in client.post(META + "bring/compare/", {"deck": f"saved-{saved.pk}"}).text


def test_an_account_is_one_player_across_events_with_a_rating_and_rivals(client, django_user_model):
    users = {name: django_user_model.objects.create_user(f"user{name[-1]}") for name in ("Player 1", "Player 3")}
    for slug in ("first", "second"):
        league(slug, DECKS, MATCHES, users=users)
    rows = downloaded(client, META + "players/", "players")
    assert sorted(row["Player"] for row in rows) == [f"Player {n}" for n in (1, 2, 2, 3, 4, 4)]
    best, worst = (next(row for row in rows if row["Player"] == name) for name in users)
    assert (rows[0], best["Matches"], best["Events"]) == (best, "4–0–2", "2")
    assert float(worst["Rating"]) < 1500 < float(best["Rating"]) < float(best["Rating high"])
    member = Member.objects.filter(name="Player 1").earliest("pk")
    rival = shown(client.get(f"{META}players/{member.pk}/"), "opponents")["Player 3"]
    assert (rival["Matches"], rate(rival["Win"])) == ("2–0", ("66.7%", 6))
    assert list(shown(client.get(META + "players/", {"name": "er 3"}), "players")) == ["Player 3"]


def test_an_entry_in_a_private_event_does_not_lead_to_its_players_page(client, django_user_model):
    users = {"Player 1": django_user_model.objects.create_user("player")}
    league("open", DECKS, MATCHES, users=users)
    closed = league("closed", DECKS, MATCHES, users=users, visibility="private")
    member = Member.objects.get(entry__event=closed, name="Player 1")
    assert client.get(f"{META}players/{member.pk}/").status_code == 404


def test_events_are_listed_and_each_has_its_breakdown(client, event):
    listed = shown(client.get(META + "events/"), "events")["Spring"]
    assert [listed[key] for key in ("Winner", "With", "Lists", "Games")] == ["Player 1", "Red", "3", "10"]
    league("other", {"Player 5": ("Gold", None), "Player 6": ("Gold", None)}, [("Player 5", "Player 6", (0,))])
    response = client.get(META + "events/spring/")
    assert set(shown(response, "archetypes")) == {"Red", "Blue", "Green"}
    assert shown(response, "finishes")["Player 1"]["Matches"] == "2–0–1"


@pytest.mark.parametrize("page", [*PAGES, "bring/compare/"])
def test_secret_and_simulated_events_reach_no_public_page(client, event, page):
    before = client.get(META + page).text
    secret = {"Player 7": ("Hidden", {"main": {"Axe": 1, "Secret": 4}}), "Player 8": ("Red", RED)}
    for slug, settings in {"running": {"status": "running"}, "private": {"visibility": "private"}}.items():
        league(slug, secret, [("Player 7", "Player 8", (0, 0))], **settings)
    league("bots", secret, [("Player 7", "Player 8", (0, 0))], simulated=True)
    after = client.get(META + page).text
    assert not any(word in after for word in ("Hidden", "Secret", "Player 7"))
    assert ("<b>10</b> games" in after) == ("<b>10</b> games" in before)
    joiner = "&" if "?" in page else "?"
    assert client.get(f"{META}{page}{joiner}event=spring&event=running").status_code == 403
    assert client.get(f"{META}{page}{joiner}event=private&download=cards").status_code == 404
    assert "Hidden" not in client.get(f"{META}{page}{joiner}event=spring&event=bots").text


@pytest.mark.parametrize("page", PAGES)
def test_users_text_stays_text_in_pages_and_downloads(client, page):
    markup, formula = '"><script>alert(1)</script>', "=HYPERLINK(1)"
    cards = {"main": {"Axe": 1, markup: 1, formula: 2}, "sideboard": {"@SUM(1)": 1, markup: 1}}
    decks = {markup: (formula, cards), formula: (formula, cards), "-2+3": (markup, cards)}
    league("one", decks, [(markup, "-2+3", (0, 1, 0)), (formula, "-2+3", (1, 1))], name=markup, date="2026-01-01")
    league("two", decks, [(markup, formula, (0, 0))], name="+1+1", date="2026-02-01")
    path, _, name = (META + page).partition("?name=")
    response = client.get(path, {"name": name} if name else {})
    assert "<script>alert" not in response.text
    tables = [table.split('"')[0] for table in response.text.split('<table id="')[1:]]
    for table in set(tables) - {"heat-map"}:
        rows = downloaded(client, path, table, **({"name": name} if name else {}))
        assert len(rows) == len(TableRows(response, table).rows) - 1 > 0
        texts = [cell for row in rows for cell in row.values() if not cell.lstrip("-").replace(".", "").isdigit()]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in texts)
    assert tables


@pytest.mark.parametrize("page", PAGES)
def test_every_page_stands_with_one_drawn_game_and_with_none(client, page):
    assert "Nothing to count yet" in client.get(META + page).text
    event = league("tiny", {"Player 1": ("", None), "Player 2": ("", None)}, [("Player 1", "Player 2", (None,))])
    assert "<b>1</b> game" in client.get(META + page).text
    Game.objects.update(kind="no_show")
    Event.objects.update(revision=7)
    count_event(event.pk)
    assert "Nothing to count yet" in client.get(META + page).text
