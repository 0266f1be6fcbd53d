"""Decks, names and results, and what the pages say of them, after a change."""

import pytest

from tests.topcut.api.calling import Caller
from tests.tournaments.events.floor import Floor, poll
from tournaments.errors import Refused
from tournaments.events.services.entries import roster
from tournaments.events.services.entries.registrations import register_deck
from tournaments.events.services.results import judging, reports

pytestmark = pytest.mark.django_db


def penalize(table, player, level):
    return judging.give_penalty(actor=table.floor.staff, entry=player.member.entry, level=level, infraction="Late")


@pytest.mark.parametrize("decklists", ["off", "optional"])
def test_an_identity_is_locked_from_round_one(decklists):
    floor = Floor(2, "netrunner", decklists=decklists)
    player = floor.player(floor.entry(1).pk)
    own = {"actor": player, "member": player.member, "side": "corp"}
    register_deck(**own, archetype="Personal Evolution")
    floor.play_round((1, 0))
    with pytest.raises(Refused, match="locked"):
        register_deck(**own, archetype="Engineering the Future")
    assert player.member.registrations.get().archetype == "Jinteki: Personal Evolution"


def test_a_list_handed_in_late_must_be_of_the_locked_identity():
    floor = Floor(2, "netrunner")
    player, ruleset = floor.player(floor.entry(1).pk), floor.event.rulebook.ruleset
    own = {"actor": player, "member": player.member, "side": "corp"}
    register_deck(**own, archetype="Personal Evolution")
    floor.start_round()
    decks = {
        ruleset.archetype(deck): deck for deck in ruleset.builtin_decks().values() if ruleset.side_of(deck) == "corp"
    }
    fitting = decks.pop("Jinteki: Personal Evolution")
    with pytest.raises(Refused, match="locked as Jinteki"):
        register_deck(**own, text=ruleset.write_deck(decks.popitem()[1]))
    register_deck(**own, text=ruleset.write_deck(fitting))
    assert player.member.registrations.get().decklist


def test_an_identity_must_be_one_of_its_side():
    floor = Floor(2, "netrunner")
    corp = {"actor": floor.staff, "member": floor.members()[0], "side": "corp"}
    with pytest.raises(Refused, match="is a Runner identity"):
        register_deck(**corp, archetype=floor.event.rulebook.archetype_choices("runner")[0])
    with pytest.raises(Refused, match="Did you mean Jinteki: Personal Evolution"):
        register_deck(**corp, archetype="Persnal Evolushun")
    assert register_deck(**corp, archetype="From a newer set", accept=True)


def test_whoever_disputed_can_report_and_be_confirmed():
    (table,) = Floor(2, "other").start_round()
    table.report(table.first, 2, 0)
    reports.dispute_result(actor=table.second, match=table.match, version=table.match.version)
    reports.take_back(actor=table.first, match=table.match, version=table.match.version)
    table.report(table.second, 1, 2)
    table.confirm(table.first)
    assert table.match.counts
    assert not table.sheet.open_cases


@pytest.mark.parametrize("level", ["game_loss", "match_loss", "disqualification"])
def test_a_loss_for_the_reported_winner_of_a_pod_falls_on_that_pod(level):
    (pod,) = Floor(4, "other-pods").start_round()
    pod.report(pod.first, 1, 0, 0, 0)
    assert penalize(pod, pod.first, level).match_id == pod.id
    assert pod.sheet.describe() == "No result"
    with pytest.raises(Refused, match="cannot be its winner"):
        pod.report(pod.first, 1, 0, 0, 0)
    pod.enter(0, 1, 0, 0)
    assert [line.points for line in pod.sheet.lines] == [0, 3, 0, 0]


def test_a_loss_in_a_pod_reported_as_drawn_takes_the_draw_away():
    (pod,) = Floor(3, "other-pods").start_round()
    pod.report(pod.first, 0, 0, 0, draws=1)
    penalize(pod, pod.second, "match_loss")
    assert [line.points for line in pod.sheet.lines] == [1, 0, 1]


def test_a_member_of_a_team_is_renamed_and_a_team_named_after_them_follows():
    floor = Floor(1, "other-teams")
    floor.add("Owls: Ana, Bo")
    first, _, ana, _ = floor.members()
    floor.client(floor.staff).post(floor.url(f"members/{first.pk}/rename/"), {"name": "Cy"})
    assert floor.entry(1).name == "Cy & Partner 1"
    entry = Caller.at(floor, floor.staff)("PATCH", f"members/{ana.pk}", {"name": "cy"})
    assert (entry["name"], [member["name"] for member in entry["members"]]) == ("Owls", ["cy (2)", "Bo"])


def test_a_drop_in_mid_round_shows_to_the_opponent_and_on_the_desk():
    floor = Floor(2, "other")
    (table,) = floor.start_round()
    phone = floor.client(table.second)
    page = phone.get(floor.url("me/"))
    roster.drop_entry(actor=table.first, entry=table.first.member.entry)
    assert ">Dropped<" in poll(phone, page).text
    assert ">Dropped<" in floor.client(floor.staff).get(floor.url("desk/")).text


def test_the_desk_shows_sides_and_says_when_it_replaces_a_report():
    floor = Floor(2, "netrunner")
    (table,) = floor.start_round()
    table.report(table.first, 1, 0)
    client = floor.client(floor.staff)
    page = client.get(floor.url("desk/")).text
    assert ("(Corp)" in page, "Type 10 if" in page, "21 is" in page) == (True, True, False)
    typed = {"round": table.match.round_id, "table": 1, "score": "01"}
    told = client.post(floor.url("desk/enter/"), typed, headers={"Accept": "application/json"}).json()
    assert told["replaced"]
    assert f"replaces what {table.first.name} reported: {table.first.name} won 1–0" in told["message"]


def test_staff_who_open_a_players_link_are_shown_the_way_out():
    floor = Floor(2, "other")
    client = floor.client(floor.staff)
    client.get(floor.members()[0].private_path)
    assert "Stop acting as Player 1" in client.get(floor.url("desk/")).text
    assert "Stop acting as" not in client.post(floor.url("forget-link/"), follow=True).text


@pytest.mark.parametrize(("address", "warned"), [("http://127.0.0.1:8000", True), ("http://192.168.1.5:8000", False)])
def test_printed_codes_warn_of_an_address_that_no_phone_reaches(settings, address, warned):
    settings.SITE_URL = address
    floor = Floor(2, "other")
    assert ("phones cannot reach" in floor.client(floor.staff).get(floor.url("print/codes/")).text) == warned


def test_printed_standings_name_their_round():
    floor = Floor(4, "other")
    floor.play_round()
    floor.start_round()
    assert "standings during round 2" in floor.client().get(floor.url("print/standings/")).text
    assert "standings after round 1" in floor.client().get(floor.url("print/standings/?round=1")).text


def test_undo_is_offered_only_to_those_who_may():
    floor = Floor(2, "other")
    (table,) = floor.start_round()
    penalize(table, table.first, "game_loss")
    assert "Undo game" not in floor.client(table.first).get(table.url()).text
    assert "Undo game 1" in floor.client(floor.staff).get(table.url()).text
    table.game(table.first)
    assert "Undo game 2" in floor.client(table.first).get(table.url()).text
