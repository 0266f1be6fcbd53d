import random

import pytest

from analytics.tasks import count_event
from tests.analytics.events import downloaded
from tests.tournaments.events.moving import bring_in
from tests.tournaments.seasons.store import Store, results, rows_of
from tournaments.errors import Refused
from tournaments.events.models import Event
from tournaments.events.services.entries import roster
from tournaments.seasons import duplicates
from tournaments.seasons.models import Appearance, Listing, Regular
from tournaments.seasons.services import regulars

pytestmark = pytest.mark.django_db


def suggested(store):
    people = store.people
    return {(people.name(each.kept), people.name(each.other)) for each in duplicates.suggested(people.list_id)}


def offered(client, event):
    return client.get(f"/events/{event.slug}/players/").context.get("options", {}).get("names", [])


def test_the_list_fills_from_events_and_matches_case_accents_and_spacing(store):
    store.event("José Núñez", "Mary Ann", "Søren", "はな")
    second = store.event("jose  nunez", "MaryAnn", "Soren", "ばな", "Cy")
    assert [*store.who(second).values()] == ["José Núñez", "Mary Ann", "Søren", "ばな", "Cy"]
    assert len(store.names()) == 6


def test_two_players_of_one_event_are_never_one_regular(store):
    store.event("José")
    event = store.event("Jose", "José")
    store.add(event, "José")
    assert store.who(event) == {"Jose": "Jose", "José": "José", "José (2)": "José (2)"}
    with pytest.raises(Refused, match="both are in Week 2"):
        store.merge("José", "Jose")
    assert suggested(store) == set()


def test_a_spelling_that_fits_two_regulars_is_taken_for_neither(store):
    store.event("Zoë", "Zoé")
    assert store.who(store.event("Zoe")) == {"Zoe": "Zoe"}
    assert store.who(store.event("Zoè", "Zoê")) == {"Zoè": "Zoè", "Zoê": "Zoê"}


def test_a_name_and_its_alias_in_one_event_are_two_players(store):
    store.played("Jon>Bo")
    store.played("John>Bo")
    store.merge("John", "Jon")
    assert store.who(store.played("Jon>John")) == {"Jon": "Jon (2)", "John": "John"}


def test_one_click_takes_in_past_events_and_has_them_counted_again(store):
    events = [store.played("Ana>Bo"), store.played("ana>Cy")]
    Store("rival").played("Xi>Yu")
    Listing.objects.all().delete()
    Regular.objects.all().delete()
    assert list(store.client.get("/regulars/").context["to_take_in"]) == events
    store.client.post("/regulars/", {"do": "take-in"})
    assert store.names() == ["Ana", "Bo", "Cy"]
    assert all(Event.objects.get(pk=event.pk).revision > event.revision for event in events)
    assert not store.client.get("/regulars/").context["to_take_in"]


def test_the_pages_add_rename_search_and_remove(store):
    season = store.season()
    store.played("Ana>Bo", season=season)
    store.client.post("/regulars/", {"names": "Cy\n\nANA\n cy "})
    ana, cy = (f"/regulars/{store.id(name)}/" for name in ("Ana", "Cy"))
    store.client.post(ana, {"do": "rename", "name": "Ana Silva"})
    assert store.names() == ["Ana Silva", "Bo", "Cy"]
    assert "already stands for Bo" in store.client.post(ana, {"do": "rename", "name": "bo"}, follow=True).text
    assert [row["regular"].name for row in store.client.get("/regulars/?search=SÍL").context["rows"]] == ["Ana Silva"]
    for page in (ana, cy):
        store.client.post(page, {"do": "remove"})
    assert (store.names(), Regular.objects.count(), rows_of(season)[0]) == (["Bo"], 2, (1, "Ana Silva", 3, 1))
    assert store.who(store.event("Ana")) == {"Ana": "Ana Silva"}
    assert store.names() == ["Ana Silva", "Bo"]
    store.client.post(ana, {"do": "forget", "regular": store.id("Ana"), "name": "Ana"})
    assert store.who(store.event("Ana")) == {"Ana": "Ana"}


@pytest.mark.parametrize("name", ["", "\0", "x" * 121])
def test_a_name_that_cannot_be_one_is_refused(store, name):
    store.event("Ana")
    for action in ("rename", "merge", "move"):
        sent = {"do": action, "name": name, "appearance": Appearance.objects.get().pk}
        assert 'role="alert"' in store.client.post(f"/regulars/{store.id('Ana')}/", sent, follow=True).text
    assert store.names() == ["Ana"]


def test_likely_duplicates_are_suggested_until_merged_or_told_apart(store):
    store.played("John_Smith>Ana_Silva Player_1>Player_2 Marta>Marte")
    store.played("John_Smith>Ana_Silva")
    store.played("Jon_Smith>Ana_S. Player_3>Smith_John")
    assert suggested(store) == {("John Smith", "Jon Smith"), ("John Smith", "Smith John"), ("Ana Silva", "Ana S.")}
    for action, kept, other in (("tell-apart", "Ana Silva", "Ana S."), ("merge", "John Smith", "Jon Smith")):
        store.client.post("/regulars/", {"do": action, "kept": store.id(kept), "other": store.id(other)})
    assert suggested(store) == set()


def test_undoing_a_merge_gives_back_its_events_and_the_later_ones_under_its_name(store):
    season = store.season()
    for name in ("Jon", "John", "Johnny"):
        store.played(f"{name}>Bo", season=season)
    store.merge("John", "Jon")
    store.played("jon>Bo", season=season)
    store.merge("Johnny", "John")
    assert rows_of(season)[0] == (1, "Johnny", 12, 4)
    assert "Undo the merge of Jon" in store.client.get(f"/regulars/{store.id('Jon')}/", follow=True).text
    store.client.post(f"/regulars/{store.id('Johnny')}/", {"do": "unmerge", "regular": store.id("Jon")})
    assert sorted(row[1:] for row in rows_of(season)) == [("Bo", 0, 4), ("Johnny", 6, 2), ("Jon", 6, 2)]


@pytest.mark.parametrize("seed", range(3))
def test_merges_undone_in_any_order_leave_what_there_would_have_been_without_them(store, seed):
    lot, never = random.Random(seed), Store("never merges")
    names, seasons = ["Al", "Alf", "Alfie", "Alfred", "Fred"], [store.season(), never.season()]
    for name in [*names, *lot.choices(names, k=6)]:
        for each, season in zip((store, never), seasons, strict=True):
            each.played(f"{name}>Bo", season=season)
        if len(free := [each for each in store.names() if each != "Bo"]) > 1 and lot.random() < 0.7:
            store.merge(*lot.sample(free, 2))
    assert rows_of(seasons[0]) != rows_of(seasons[1])
    for name in lot.sample(names, len(names)):
        store.unmerge(name)
    assert (rows_of(seasons[0]), store.names()) == (rows_of(seasons[1]), never.names())


def test_ratings_and_head_to_head_records_follow_a_merge_and_its_undoing(store, client):
    events = [store.played("John>Bo"), store.played("John>bo"), store.played("Jon>Bo")]

    def figures():
        for event in events:
            count_event(event.pk)
        players = downloaded(client, "/meta/other/players/", "players")
        bo = f"/meta/other/players/{events[0].entries.get(name='Bo').members.get().pk}/"
        met = {row["Opponent"]: row["Matches"] for row in downloaded(client, bo, "opponents")}
        return {row["Player"]: float(row["Rating"]) for row in players}, met

    ratings, met = before = figures()
    assert (set(ratings), met) == ({"John", "Jon", "Bo"}, {"John": "0–2", "Jon": "0–1"})
    store.merge("John", "Jon")
    merged, met = figures()
    assert (set(merged), met) == ({"John", "Bo"}, {"John": "0–3"})
    assert merged["John"] > ratings["John"]
    store.unmerge("Jon")
    assert figures() == before


def test_a_wrong_match_is_moved_to_another_regular(store):
    store.played("Alex>Bo")
    event = store.played("Alex>Bo")
    sent = {"do": "move", "appearance": Appearance.objects.get(listing__event=event, name="Alex").pk}
    page = f"/regulars/{store.id('Alex')}/"
    assert "Bo is in Week 2 already" in store.client.post(page, sent | {"name": "Bo"}, follow=True).text
    store.client.post(page, sent | {"name": "Alex T"})
    assert store.who(event)["Alex"] == "Alex T"
    assert Event.objects.get(pk=event.pk).revision > event.revision


def test_correcting_a_name_in_an_event_corrects_the_list(store):
    store.event("Alice", "Alex")
    event = store.event("Alcie", "Bbo", "Alex")
    for entry, name in zip(event.entries.all(), ("Alice", "Bob", "Alex T"), strict=True):
        roster.change_entry(actor=store.staff(event), entry=entry, name=name)
    assert store.names() == ["Alex", "Alex T", "Alice", "Bob"]
    assert store.who(event) == {name: name for name in ("Alice", "Bob", "Alex T")}


def test_an_import_previews_its_matches_and_an_update_keeps_them(store):
    store.event("José", "Bo", "Di")
    first = "JOSE>Bo Cy>Ed"
    page = store.client.post("/events/import/", {"pasted": results(first)})
    assert "2 regulars, and 2 new" in page.text
    assert "“JOSE” is taken for José." in page.text
    assert store.names() == ["Bo", "Di", "José"]
    store.client.post("/events/import/", {"held": page.context["held"], "import": ""})
    event = Event.objects.exclude(source="").get()
    regulars.rename_regular(user=store.user, regular=store.id("Cy"), name="Cyril")
    later = results(first, "JOSE>Cy Bo>Ed di")
    assert "5 regulars, and 0 new" in store.client.post("/events/import/", {"pasted": later}).text
    assert bring_in(later, store.user) == event
    assert store.who(event) == {"JOSE": "José", "Bo": "Bo", "Cy": "Cyril", "Ed": "Ed", "di": "Di"}


def test_a_roster_previews_its_matches(store):
    store.event("José")
    page = store.client.post(f"/events/{store.event().slug}/files/", {"kind": "roster", "pasted": "Jose\nBo"})
    assert "“Jose” is taken for José." in page.text


def test_staff_are_offered_the_regulars_who_are_not_in_the_event_the_latest_first(store):
    store.played("Zed>Bo")
    store.played("Ana>Cy")
    event, keeper = store.event("cy"), Store("keeper")
    assert offered(keeper.client, event) == []
    store.hire(event, keeper.user, "scorekeeper")
    assert offered(store.client, event) == offered(keeper.client, event) == ["Ana", "Bo", "Zed"]


def test_no_organizer_reaches_the_list_of_another(store):
    store.played("Ana>Bo")
    store.played("Anna>Bo")
    rival, before = Store("rival"), list(Regular.objects.values())
    rival.played("Xi>Yu")
    ana, anna, own = store.id("Ana"), store.id("Anna"), f"/regulars/{rival.id('Xi')}/"
    assert rival.client.get(f"/regulars/{ana}/").status_code == 404
    sent = {"kept": ana, "other": anna, "regular": ana, "appearance": Appearance.objects.first().pk, "name": "Ana"}
    for action in ("merge", "merge-back", "tell-apart", "confirm"):
        assert "any more" in rival.client.post("/regulars/", sent | {"do": action}, follow=True).text
    for action in ("unmerge", "forget", "move"):
        assert "any more" in rival.client.post(own, sent | {"do": action}, follow=True).text
    assert list(Regular.objects.filter(player_list__owner=store.user).values()) == before


def test_being_named_an_organizer_does_not_open_ones_list(store):
    store.played("Ana>Bo")
    rival = Store("rival")
    event = rival.event("Xi")
    rival.hire(event, store.user)
    rival.hire(event, rival.user, "scorekeeper")
    rival.add(event, "Junk")
    assert (offered(rival.client, event), store.names(), rival.names()) == ([], ["Ana", "Bo"], ["Xi"])


def test_a_co_organizer_keeps_a_list_of_their_own_which_changes_nothing_for_the_first(store):
    season, partner = store.season(), Store("partner")
    events = [store.played(f"{name}>Bo", season=season) for name in ("Jon", "John")]
    before = rows_of(season)
    for event in events:
        store.hire(event, partner.user)
    partner.client.post("/regulars/", {"do": "take-in"})
    partner.merge("John", "Jon")
    assert (partner.names(), store.names(), rows_of(season)) == (["Bo", "John"], ["Bo", "John", "Jon"], before)
