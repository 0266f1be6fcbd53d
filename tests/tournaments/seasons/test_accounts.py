"""Regulars with accounts. Only an account's own act puts it on a list, and it can always leave."""

import json

import pytest

from tests.tournaments.seasons.store import Store, claim, rows_of, sign_up, signed_in
from topcut.privacy.erase import delete_account
from tournaments.accounts.models import User
from tournaments.errors import Refused
from tournaments.events.access import actor_for
from tournaments.events.models import Member
from tournaments.events.services.entries import roster
from tournaments.events.services.rounds import pairing
from tournaments.seasons.identities import player_keys
from tournaments.seasons.list_owners import list_of
from tournaments.seasons.models import Appearance, PlayerList, Regular
from tournaments.seasons.services import seasons

pytestmark = pytest.mark.django_db


@pytest.fixture
def ana(db):
    return User.objects.create_user("secret-username")


def account_of(store, name):
    """The account that a new entry under this name gets."""
    return store.add(store.event(), name)[0].user


def test_a_regular_who_has_signed_up_once_is_added_with_their_account(store, ana):
    sign_up(store.event(), ana, "Ana")
    assert [account_of(store, name) for name in ("ana", "Aná", "secret-username")] == [ana, None, None]
    assert account_of(Store("rival"), "Ana") is None
    imported = store.played("Ana>Bo")
    assert not Member.objects.filter(entry__event=imported, user=ana).exists()
    assert f"user:{ana.pk}" in player_keys(imported).values()


def test_whoever_signs_up_under_a_name_and_withdraws_is_not_handed_its_next_entry(store, ana):
    event = store.event()
    entry = sign_up(event, ana, "Bo").entry
    roster.drop_entry(actor=actor_for(event, ana), entry=entry)
    assert account_of(store, "Bo") is None


def test_an_account_that_one_list_lends_does_not_spread_to_a_co_organizers(store, ana):
    sign_up(store.event(), ana, "Ana")
    event, partner = store.event("Ana"), Store("partner")
    store.hire(event, partner.user)
    partner.client.post("/regulars/", {"do": "take-in"})
    confirm = {"do": "confirm", "appearance": Appearance.objects.last().pk}
    assert "no account" in partner.client.post("/regulars/", confirm, follow=True).text
    assert (partner.names(), account_of(partner, "Ana"), ana.members.count()) == (["Ana"], None, 2)


def test_no_page_of_the_list_names_an_account(store, ana):
    sign_up(store.event(), ana, "Ana")
    for page in ("/regulars/", f"/regulars/{store.id('Ana')}/", f"/events/{store.event().slug}/players/"):
        text = store.client.get(page).text
        assert ("Ana" in text, ana.username in text) == (True, False)


def test_an_account_is_one_regular_under_any_name_and_two_accounts_are_two(store, ana):
    sign_up(store.event(), ana, "Ana")
    one, other = store.event(), store.event()
    sign_up(one, ana, "Nickname")
    sign_up(other, User.objects.create_user("namesake"), "Ana")
    assert (store.who(one), store.who(other)) == ({"Nickname": "Ana"}, {"Ana": "Ana (2)"})
    with pytest.raises(Refused, match="different accounts"):
        store.merge("Ana", "Ana (2)")


def test_signing_up_under_a_regulars_name_takes_over_nothing_until_it_is_confirmed(store, ana):
    past, event = store.played("Ana>Bo"), store.event()
    sign_up(event, ana, "Ana")
    assert (store.who(event), account_of(store, "Ana")) == ({"Ana": "Ana"}, None)
    assert f"user:{ana.pk}" not in player_keys(past).values()
    ((_, appearance),) = store.client.get("/regulars/").context["unconfirmed"]
    store.client.post("/regulars/", {"do": "confirm", "appearance": appearance.pk})
    assert account_of(store, "Ana") == ana
    assert f"user:{ana.pk}" in player_keys(past).values()


def test_a_claimed_entry_gives_its_regular_the_account_until_staff_take_it_back(store, ana):
    past, event = store.played("Ana>Bo"), store.event()
    (member,) = store.add(event, "Ana")
    claim(member, ana)
    (later,) = store.add(store.event(), "Ana")
    assert later.user == ana
    roster.revoke_link(actor=store.staff(event), member=member, unlink_account=True)
    assert not ana.members.exists()
    assert f"user:{ana.pk}" not in player_keys(past).values()


def test_claiming_an_entry_under_another_name_joins_the_accounts_regular(store, ana):
    sign_up(store.event(), ana, "Ana")
    event = store.event()
    claim(store.add(event, "A. Silva")[0], ana)
    assert (store.who(event), store.names()) == ({"A. Silva": "Ana"}, ["Ana"])


def test_undoing_a_merge_takes_back_an_account_that_it_lent(store, ana):
    own = sign_up(store.event(), ana, "Ana")
    store.event("Anna")
    store.merge("Ana", "Anna")
    assert account_of(store, "Anna") == ana
    store.unmerge("Anna")
    assert list(ana.members.all()) == [own]


def test_a_player_can_stop_a_list_from_using_their_account(store, ana):
    own, client = sign_up(store.event(), ana, "Ana"), signed_in(ana)
    account_of(store, "Ana")
    (found,) = client.get("/regulars/").context["holding"]
    client.post("/regulars/", {"do": "decline", "list": found.pk})
    assert (list(ana.members.all()), account_of(store, "Ana")) == ([own], None)
    confirm = {"do": "confirm", "appearance": own.appearances.get().pk}
    assert "keep their account off" in store.client.post("/regulars/", confirm, follow=True).text
    client.post("/regulars/", {"do": "allow", "list": found.pk})
    store.client.post("/regulars/", confirm)
    assert account_of(store, "Ana") == ana
    assert client.post("/regulars/", {"do": "decline", "list": list_of(Store("rival").user).pk}).status_code == 404


def test_a_public_table_does_not_give_away_the_name_used_in_a_private_event(store, ana):
    private = store.event("Real Name", visibility="private")
    claim(Member.objects.get(), ana)
    season, event = store.season(), store.event("Bo")
    sign_up(event, ana, "Nickname")
    seasons.add_event(user=store.user, season=season, event=event)
    staff = store.staff(event)
    pairing.publish_round(actor=staff, event=event, round_id=pairing.pair_round(actor=staff, event=event, number=1).pk)
    assert store.who(event)["Nickname"] == store.who(private)["Real Name"]
    assert [row[1] for row in rows_of(season)] == ["Bo", "Nickname"]


def test_a_download_has_the_lists_that_one_keeps_and_those_that_one_is_on(store, ana):
    sign_up(store.event("Bo"), ana, "Ana")
    store.season()
    mine, theirs = (json.loads(signed_in(user).get("/me/data/").content) for user in (ana, store.user))
    assert (mine["regular_of"], mine["regulars"]) == ([{"list": "The regulars of store", "names": ["Ana"]}], [])
    assert ([row["name"] for row in theirs["regulars"]], theirs["seasons"][0]["slug"]) == (["Bo", "Ana"], "autumn")


def test_closing_an_account_leaves_its_points_and_none_of_its_names(store, ana):
    season = store.season()
    first = store.played("Ana_Silva>Bo", season=season)
    second = store.played("Anita>Bo", season=season)
    claim(Member.objects.get(entry__event=first, name="Ana Silva"), ana)
    store.merge("Ana Silva", "Anita")
    claim(Member.objects.get(entry__event=second, name="Anita"), ana)
    delete_account(user=ana)
    (_, name, *figures), _ = rows_of(season)
    assert (name.startswith("Former player"), figures, store.names()) == (True, [6, 2], ["Bo"])
    stored = str([list(model.objects.values()) for model in (Regular, Appearance, Member)]).lower()
    assert ("silva" in stored, "anita" in stored) == (False, False)


def test_closing_an_account_that_only_borrowed_a_name_leaves_that_regular_alone(store, ana):
    past = store.played("Cy>Bo")
    sign_up(store.event(), ana, "Cy")
    delete_account(user=ana)
    assert store.who(past) == {"Cy": "Cy", "Bo": "Bo"}
    assert Appearance.objects.filter(regular=store.id("Cy")).count() == 1


def test_a_season_outlives_its_organizers_account_and_nobody_inherits_the_list(store):
    season = store.season()
    store.played("Ana>Bo", season=season)
    store.client.post("/regulars/", {"names": "Never played"})
    before = rows_of(season)
    delete_account(user=store.user)
    assert (rows_of(season), Regular.objects.count()) == (before, 2)
    assert list_of(None) != PlayerList.objects.get(seasons=season)
