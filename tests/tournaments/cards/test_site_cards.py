"""The site's own cards: `import_cards`, the owner's page and the card lists."""

import io
import shutil
import tarfile
from datetime import date

import pytest
from django.core.management import call_command

from engine.games.netrunner.cards import CARDS
from tests.serving import run_topcut
from tests.tournaments.cards.samples import BAN, NEW_CARD, STAPLE, STARTER_TEXT, WITH_NEW_CARD, text_of, upload
from topcut.management.base import UnreadableInput
from tournaments.cards.models import CardContent, CardSet
from tournaments.cards.printed.fetching import hosts_wanted
from tournaments.cards.rulebook import Rulebook

LOAD = "/cards/cyberpunk/load/"


@pytest.fixture
def import_cards(db, monkeypatch):
    monkeypatch.setattr("topcut.management.commands.import_cards.open_site", lambda: None)

    def run(game, source):
        call_command("import_cards", game, str(source), stdout=(out := io.StringIO()))
        return out.getvalue().strip()

    return run


@pytest.fixture(scope="module")
def archive(shared):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz", compresslevel=1) as tar:
        tar.add(shared / "games/netrunner/cards", "netrunner-cards-json-main")
    return packed.getvalue()


def test_the_command_sets_up_its_folder_and_fails_with_status_2(tmp_path):
    (file := tmp_path / "new.csv").write_bytes(NEW_CARD)
    done = run_topcut("import_cards", "cyberpunk", str(file), data=tmp_path / "data")
    assert done.stdout.startswith("Loaded new.csv. Cyberpunk TCG has 153 cards, 152 of them scripted.")
    failed = run_topcut("import_cards", "chess", str(file), data=tmp_path / "data")
    assert failed.returncode == 2
    assert "no game called 'chess'" in failed.stderr


def test_card_files_add_up_and_give_the_engine_no_printed_text(import_cards, tmp_path):
    assert not Rulebook("cyberpunk").read_deck(WITH_NEW_CARD).legal
    assert Rulebook("cyberpunk", accept_unknown=True).read_deck(WITH_NEW_CARD).legal
    (cards := tmp_path / "new.csv").write_bytes(NEW_CARD)
    (bans := tmp_path / "bans.toml").write_bytes(BAN)
    import_cards("cyberpunk", cards)
    assert "153 cards, 152 of them scripted, and 1 ban list" in import_cards("cyberpunk", bans)
    assert import_cards("cyberpunk", bans).startswith("Nothing changed.")
    report = Rulebook("cyberpunk").read_deck(WITH_NEW_CARD)
    assert (report.problems, Rulebook("cyberpunk").unscripted(report.deck)) == ([], ["Chrome Courier"])
    days = date(2020, 2, 29), date(2020, 3, 1), None
    assert [Rulebook("cyberpunk", date=day).read_deck(STARTER_TEXT).legal for day in days] == [True, False, False]
    assert [b"goods" in bytes(each.content) for each in CardContent.objects.all()] == [False, False]
    assert Rulebook("neuroscape").cards is None


def test_a_mistake_stores_nothing(import_cards, tmp_path):
    (file := tmp_path / "bans.toml").write_bytes(BAN.replace(STAPLE.encode(), STAPLE.encode() + b"x"))
    with pytest.raises(UnreadableInput, match=f"Did you mean '{STAPLE}'"):
        import_cards("cyberpunk", file)
    with pytest.raises(UnreadableInput, match="No such file"):
        import_cards("cyberpunk", tmp_path / "missing.json")
    assert not CardContent.objects.exists()


def test_a_machine_with_an_empty_cache_gets_the_cards_from_the_database(owner, settings, tmp_path):
    owner.post(LOAD, {"file": upload(NEW_CARD)})
    first = Rulebook("cyberpunk").cards
    settings.DATA_FOLDER = tmp_path / "another machine"
    for _ in range(2):
        rulebook = Rulebook("cyberpunk")
        assert rulebook.cards == tmp_path / "another machine" / "cards" / first.name
        assert "Chrome Courier" in rulebook.ruleset.faces
        shutil.rmtree(settings.DATA_FOLDER)


def test_a_catalogue_is_the_same_from_a_folder_an_archive_or_an_address(import_cards, shared, archive, host, owner):
    host.routes["/main.tar.gz"] = archive
    assert "Only the built-in cards" in owner.get("/cards/netrunner/").text
    told = import_cards("netrunner", f"{host.url}/main.tar.gz?token=private")
    assert told.startswith(f"Loaded {host.url}/main.tar.gz. Netrunner has 2,054 cards, {len(CARDS)} of them scripted.")
    gamble = owner.get("/cards/netrunner/card/?name=sure gamble").context["card"]
    assert gamble.text.endswith(" 9¢.")
    assert gamble.link == "https://netrunnerdb.com/en/card/30030"
    assert hosts_wanted("netrunner") == {"card-images.netrunnerdb.com": 2054}
    assert import_cards("netrunner", shared / "games/netrunner/cards").startswith("Nothing changed.")
    assert "Nothing changed." in owner.post("/cards/netrunner/load/", {"file": upload(archive)}, follow=True).text
    assert CardSet.objects.count() == 1
    page = owner.get("/cards/netrunner/").text
    assert (page.count("Not scripted"), "Only the built-in cards" in page) == (2054 - len(CARDS), False)
    assert len(owner.get("/cards/netrunner/?scripted").context["cards"]) == len(CARDS)


def test_a_card_file_goes_on_top_of_the_catalogue(import_cards, shared, owner):
    import_cards("netrunner", shared / "games/netrunner/cards")
    ban = 'topcut_cards = 1\n[[ban_list]]\nfrom = 2020-01-01\nformats = ["eternal"]\nbanned = ["sure gamble"]'
    owner.post("/cards/netrunner/load/", {"text": ban})
    text = (shared / "games/netrunner/decks/starters/core-shaper.txt").read_text("utf-8")
    assert Rulebook("netrunner", "open").read_deck(text).legal
    assert "'Sure Gamble' is banned" in " ".join(Rulebook("netrunner", "eternal").read_deck(text).problems)
    assert Rulebook("netrunner").archetype_named("ctm", "corp") == "NBN: Controlling the Message"
    owner.post(f"/cards/netrunner/load/{CardSet.objects.get(kind='catalogue').pk}/remove/")
    report = Rulebook("netrunner", "eternal").read_deck(text)
    assert "'eternal'" in report.problems[0]
    assert report.deck["main"]["Sure Gamble"] == 3


def test_the_owner_loads_from_an_address_and_takes_it_back(owner, client, host):
    host.routes["/bans.toml"] = BAN
    assert "1 ban list" in owner.post(LOAD, {"address": f"{host.url}/bans.toml"}, follow=True).text
    assert f"{STAPLE}: banned" in text_of(client.get("/cards/cyberpunk/"))
    owner.post(f"{LOAD}{CardSet.objects.get().pk}/remove/")
    assert "Spring list" not in client.get("/cards/cyberpunk/").text
    assert not CardContent.objects.exists()


def test_nobody_else_loads_removes_or_has_an_address_fetched(owner, player, client, host):
    owner.post(LOAD, {"file": upload(NEW_CARD)})
    for path in (LOAD, f"{LOAD}{CardSet.objects.get().pk}/remove/"):
        statuses = [each.post(path, {"address": f"{host.url}/bans.toml"}).status_code for each in (player, client)]
        assert statuses == [403, 302]
    assert player.post("/cards/neocatics/sets/", {"address": f"{host.url}/set.toml"}).status_code == 200
    assert (host.asked, CardSet.objects.count()) == ([], 1)


def test_a_refused_form_says_why_and_keeps_the_text(owner, tmp_path):
    page = owner.post(LOAD, {"text": "name,type\n<b>Bold</b>,\n"})
    assert "Line 2, '<b>Bold</b>': it has no type." in text_of(page)
    assert "name,type\n&lt;b&gt;Bold" in page.text
    assert "<b>Bold" not in page.text
    assert "one of the three" in owner.post(LOAD, {}).text
    (file := tmp_path / "new.csv").write_bytes(NEW_CARD)
    assert "starts with http" in owner.post(LOAD, {"address": str(file)}).text


def test_every_game_has_a_public_list_of_its_cards(db, client):
    index = client.get("/cards/")
    for rules, coverage in index.context["games"]:
        page = text_of(client.get(f"/cards/{rules.key}/"))
        assert coverage in index.text
        assert rules.cards_notice in page
        assert all(face.name in page for face in rules.cards())
    assert [client.get(f"/cards/{game}/").status_code for game in ("other", "chess")] == [404, 404]
