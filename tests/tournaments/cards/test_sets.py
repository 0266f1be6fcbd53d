"""Sets that organizers bring."""

from importlib import import_module

import pytest
from django.apps import apps

import engine
from engine import Verdict
from tests.tournaments.cards.samples import SAMPLE_SET, club_set, text_of, upload
from tests.tournaments.events.floor import Floor
from tournaments.cards.loading import load_for_site, save_set
from tournaments.cards.models import CardContent, CardSet
from tournaments.cards.rulebook import Rulebook, card_sets_for

GAME, SETS = "neocatics", "/cards/neocatics/sets/"


def saved(client, content):
    return save_set(user=client.user, game=GAME, content=content).card_set


def test_each_effect_is_told_back_before_anything_is_saved(player):
    preview, sample = player.post(SETS, {"file": upload(club_set())}), engine.ruleset(GAME)
    page = text_of(preview)
    assert all(line in page for face in sample.cards() if face.scripted for line in face.summary.splitlines())
    assert sample.cards_notice in page
    assert not CardSet.objects.exists()
    for _ in range(2):
        page = text_of(player.post(SETS, {"checked": preview.context["checked"]}, follow=True))
    assert "Club Trophy" in page
    assert sample.cards_notice in page
    assert [str(each) for each in CardSet.objects.all()] == ["Club cards, version 1"]


def test_pasted_text_can_be_changed_from_its_preview(player):
    page = player.post(SETS, {"text": club_set().decode()})
    assert "Save the set" in page.text
    assert 'name = "Club Trophy"' in text_of(page)


def test_a_set_with_mistakes_is_not_saved_and_its_text_stays(player):
    text = club_set().decode() + '[[card]]\nname = "Odd"\ntype = "tol"\n'
    page = player.post(SETS, {"text": text})
    assert any("'Odd'" in mistake and "'tool'" in mistake for mistake in page.context["mistakes"])
    assert "Club Trophy" in page.text
    assert "only a site's owner" in text_of(player.post(SETS, {"text": "topcut_cards = 1"}))
    assert "arrived damaged" in player.post(SETS, {"checked": "not base 64"}).text
    assert player.post(SETS, {"checked": "AAAA"}).context["mistakes"]
    assert not CardSet.objects.exists()


def test_one_organizers_set_never_replaces_or_shows_to_another(signed_in, client, tmp_path):
    one, other = signed_in("organizer1"), signed_in("organizer2")
    first, theirs, second = saved(one, club_set("One")), saved(other, club_set("Two")), saved(one, club_set("Three"))
    (file := tmp_path / "set.toml").write_bytes(club_set("Four"))
    everyones = load_for_site(user=None, game=GAME, source=file).card_set
    assert [each.version for each in (first, theirs, second, everyones)] == [1, 1, 2, 1]
    assert card_sets_for(one.user, GAME) == [second, everyones]
    assert card_sets_for(other.user, GAME) == [theirs, everyones]
    assert Rulebook(GAME).cards is None
    one.user.delete()
    assert client.get(f"/cards/{GAME}/").context["sets"] == [everyones]
    assert "One" in Rulebook(GAME, card_set=CardSet.objects.get(pk=first.pk)).ruleset.faces


def test_the_owners_ban_list_binds_the_sites_set_and_not_an_organizers_own(owner, player, client):
    owner.post(f"/cards/{GAME}/load/", {"file": upload(club_set())})
    everyones, own = CardSet.objects.get(), saved(player, club_set() + b"# Mine")
    log = engine.simulate(GAME, seed=1, cards=Rulebook(GAME, card_set=everyones).cards)
    ban = 'topcut_cards = 1\n[[ban_list]]\nfrom = 2020-01-01\nbanned = ["Club Trophy"]'
    assert "Did you mean 'Club Trophy'" in text_of(
        owner.post(f"/cards/{GAME}/load/", {"text": ban.replace("phy", "fy")})
    )
    owner.post(f"/cards/{GAME}/load/", {"text": ban})
    problems = [
        " ".join(Rulebook(GAME, card_set=each).read_deck("1 Club Trophy").problems) for each in (everyones, own)
    ]
    assert ["is banned" in each for each in problems] == [True, False]
    assert "Club Trophy: banned" in client.get(everyones.get_absolute_url()).text
    assert engine.verify(log, cards=Rulebook(GAME, card_set=everyones).cards).verdict is Verdict.VERIFIED


def test_a_version_never_changes_and_is_never_removed(player, owner):
    card_set = saved(player, club_set())
    with pytest.raises(ValueError, match="never changes"):
        card_set.save()
    assert owner.post(f"/cards/{GAME}/load/{card_set.pk}/remove/").status_code == 403


def test_an_event_keeps_the_version_that_it_began_with(player):
    first = saved(player, club_set("One"))
    event = Floor(players=0, preset=GAME, card_set=first).event
    log = engine.simulate(GAME, seed=1, cards=event.rulebook.cards)
    second = saved(player, club_set("Two"))
    event.refresh_from_db()
    assert engine.verify(log, cards=event.rulebook.cards).verdict is Verdict.VERIFIED
    assert engine.verify(log, cards=Rulebook(GAME, card_set=second).cards).verdict is Verdict.UNSUPPORTED


def test_whoever_has_a_log_can_download_its_set_and_check_it_offline(player, client, tmp_path):
    card_set = saved(player, club_set())
    log = engine.simulate(GAME, seed=1, cards=Rulebook(GAME, card_set=card_set).cards)
    download = client.get(f"{SETS}{engine.read_header(log).cards}/download/")
    assert download["Content-Disposition"] == 'attachment; filename="club-cards-1.toml"'
    assert download.content == club_set()
    (file := tmp_path / "set.toml").write_bytes(download.content)
    assert engine.verify(log, cards=file).verdict is Verdict.VERIFIED
    assert client.get(f"{SETS}{card_set.pk}/").status_code == 404


def test_only_a_game_of_sets_has_the_page_and_a_sample(player, client):
    assert client.get(f"{SETS}sample/").content == SAMPLE_SET
    assert client.get(SETS).status_code == 302
    assert [player.get(f"/cards/{game}/sets/").status_code for game in ("cyberpunk", "netrunner", "other")] == [404] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_set_that_the_first_release_stored_opens_with_its_hash(db, encoding):
    sample = engine.ruleset(GAME)
    text = f"# {'見本のカード' * 100}\n" * 5 + sample.sample_cards.read_text("utf-8")
    content = CardContent.objects.create(digest=encoding, content=text.encode(encoding))
    CardSet.objects.create(game=GAME, kind=CardSet.Kind.OWN_SET, name="Old", content=content)
    import_module("tournaments.cards.migrations.0002_mark_utf16_sets").add_marks(apps, None)
    stored = CardSet.objects.get()
    assert Rulebook(GAME, card_set=stored).ruleset.cards_hash == sample.cards_hash
    assert (stored.content_id != encoding) == encoding.endswith(("-le", "-be"))
