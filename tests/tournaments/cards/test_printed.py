"""Printed text and pictures: from card files, from a zip, and from hosts that the owner allows."""

import io
import json
import zipfile

import pytest
from django.core.management import call_command
from PIL import Image

from engine import Unreadable
from tests.tournaments.cards.samples import upload
from tests.tournaments.files.test_pictures import picture
from topcut.management.base import UnreadableInput
from tournaments.cards.display.card_face import card_face
from tournaments.cards.loading import load_for_site, remove_from_site
from tournaments.cards.models import CardPicture, CardSet
from tournaments.cards.printed import fetching, pictures
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused
from tournaments.jobs.long_jobs import long_job
from tournaments.jobs.models import LongJob

pytestmark = pytest.mark.django_db

PAGE = "/cards/cyberpunk/pictures/"


@pytest.fixture
def load(tmp_path):
    def load(content, game="cyberpunk"):
        (tmp_path / "cards").write_text(content if isinstance(content, str) else json.dumps(content))
        return load_for_site(user=None, game=game, source=tmp_path / "cards").card_set

    return load


def face(name, game="cyberpunk"):
    return card_face(Rulebook(game), name)


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return io.BytesIO(file.getvalue())


def finish(answer):
    job = LongJob.objects.latest("pk")
    assert answer.url == job.get_absolute_url()
    long_job(job.pk)
    job.refresh_from_db()
    return job


def test_with_nothing_loaded_a_card_has_our_own_face(client):
    page = client.get("/cards/cyberpunk/face/?name=floor it").text
    assert "tint-blue" in page
    assert "A summary, not the printed text." in page
    assert not client.get("/cards/magic/face/?name=Unheard Of").text.strip()
    assert client.get("/cards/cyberpunk/card/?name=Unheard Of").status_code == 404


def test_a_file_with_no_types_gives_text_to_known_cards_and_a_later_one_corrects_it(load, client):
    first = load('Name;Text;Link\nfloor it;"Go <b>fast</b>.\nThen <script>stop.";https://example.org/floor-it\n')
    second = load([{"name": "Floor It", "text": "Go faster."}])
    assert (face("Floor It").text, face("Floor It").link) == ("Go faster.", "https://example.org/floor-it")
    assert Rulebook("cyberpunk").face("Floor It").scripted
    remove_from_site(user=None, card_set=second)
    assert face("Floor It").lines == ["Go fast.", "Then <script>stop."]
    for path in ("", "card/?name=Floor It", "face/?name=Floor It"):
        assert "Then &lt;script&gt;stop." in client.get(f"/cards/cyberpunk/{path}").text
    remove_from_site(user=None, card_set=first)
    assert face("Floor It").text == ""


def test_text_for_a_card_that_nobody_knows_is_a_mistake(load):
    with pytest.raises(Unreadable, match=r"Did you mean 'Floor It'\? To add it, give its type"):
        load("name,text\nFloor Itt,Go.\n")
    assert not CardSet.objects.exists()


@pytest.mark.parametrize("link", ["javascript:alert(1)", "https://user:word@example.org/", "http://[", 1, None])
def test_a_link_that_is_no_web_address_is_passed_over(load, link):
    load([{"name": "Chrome Courier", "type": "unit", "color": "red", "ram": 1, "link": link, "picture": link}])
    assert (face("Chrome Courier").link, fetching.hosts_wanted("cyberpunk")) == ("", {})


def test_scryfalls_file_brings_text_and_pictures(load):
    sides = [
        {"name": name, "type_line": "Land", "oracle_text": "Words.", "image_uris": {"normal": f"https://a.test/{name}"}}
        for name in ("Dawn", "Dusk")
    ]
    load([{"object": "card", "name": "Dawn // Dusk", "layout": "modal_dfc", "card_faces": sides}], "magic")
    assert face("Dawn // Dusk", "magic").lines == ["Dawn · Land", "Words.", "Dusk · Land", "Words."]
    assert [each.address for each in fetching.wanted_pictures("magic")] == ["https://a.test/Dawn"]


def test_a_zip_gives_pictures_that_the_site_serves_itself(owner, player, client, load):
    load([{"name": "Detonate", "picture": "art/x17.png"}])
    files = {
        "set/floor_it.JPG": picture((1000, 1400), "JPEG"),
        "set/012 - Les Elemens.png": picture(),
        "set/X17.png": picture(),
        "set/Towerfal.png": picture(),
        "set/Riot Shield.png": b"<svg/>",
        "__MACOSX/set/._floor_it.JPG": b"",
    }
    assert player.post(PAGE, {"file": upload(zipped(files).read())}).status_code == 403
    job = finish(owner.post(PAGE, {"file": upload(zipped(files).read())}))
    assert job.message == "3 pictures were kept."
    assert job.notes == [
        "'set/Riot Shield.png': It is not a picture in JPEG, PNG, WebP, GIF, AVIF or BMP.",
        "'set/Towerfal.png': No card has this name. Did you mean 'Towerfall'?",
    ]
    assert all(face(name).picture_url for name in ("Les Élémens", "Detonate"))
    address = client.get("/cards/cyberpunk/printed/?name=Floor It&name=Towerfall").json()["Floor It"]["picture"]
    assert address in client.get("/cards/cyberpunk/face/?name=Floor It").text
    served = client.get(address)
    assert (served["Content-Type"], Image.open(io.BytesIO(served.content)).size) == ("image/webp", (486, 680))
    pictures.load_zip("cyberpunk", zipped({"Floor It.png": picture(color="blue")}))
    assert (CardPicture.objects.count(), face("Floor It").picture_url == address) == (3, False)
    owner.post(PAGE, {"remove": ""})
    assert not CardPicture.objects.exists()


def test_a_zip_works_for_a_game_with_no_cards_and_by_netrunners_codes():
    pictures.load_zip("lorcana", zipped({"Tinker - Tiny Tactician.png": picture()}))
    assert face("Tinker – Tiny Tactician", "lorcana").picture_url
    pictures.load_zip("netrunner", zipped({"01050.jpg": picture()}))
    assert face("Sure Gamble", "netrunner").picture_url


def test_a_printing_has_its_own_picture_or_else_its_cards():
    pictures.load_zip("pokemon", zipped({"Sparkmouse.png": picture(), "Sparkmouse SSP 57.png": picture(color="blue")}))
    usual, own, other = (face(f"Sparkmouse{printing}", "pokemon").picture_url for printing in ("", " SSP 57", " PAL 6"))
    assert usual == other != own


@pytest.mark.parametrize(
    ("file", "cause"), [(io.BytesIO(picture()), "not a zip"), (zipped({"a.txt": b"a"}), "No picture was kept")]
)
def test_a_zip_with_no_picture_is_refused(file, cause):
    with pytest.raises(Refused, match=cause):
        pictures.load_zip("cyberpunk", file)


def test_only_the_hosts_that_the_owner_ticks_are_asked_and_each_answer_is_checked(owner, load, host):
    allowed = host.url.removeprefix("http://")
    # The same stand-in under another name, so that a request for that host would be seen.
    other = host.url.replace("127.0.0.1", "localhost")
    host.routes |= {"/floor%20it.png": picture(), "/page": b"<html>", "/other.png": picture()}
    host.routes["/away"] = lambda handler: handler.start(302, {"Location": f"{other}/other.png"})
    paths = {"Floor It": "/floor it.png", "Detonate": "/page", "Towerfall": "/away", "Riot Shield": "/gone"}
    addresses = {name: host.url + path for name, path in paths.items()} | {"Octant": f"{other}/other.png"}
    load([{"name": name, "picture": address} for name, address in addresses.items()])
    assert "Tick the hosts" in owner.post(PAGE, {"fetch": ""}).text
    assert host.asked == []
    job = finish(owner.post(PAGE, {"fetch": "", "host": allowed}))
    assert sorted(host.asked) == ["/away", "/floor%20it.png", "/gone", "/page"]
    assert (job.message, bool(face("Floor It").picture_url)) == ("1 picture was kept.", True)
    causes = ["Detonate: It is not a picture", "Riot Shield: It cannot be fetched: it answered with status 404"]
    causes.append("Towerfall: It cannot be fetched: it redirects to localhost")
    assert [note[: len(cause)] for note, cause in zip(job.notes, causes, strict=True)] == causes
    host.asked.clear()
    fetching.fetch_pictures("cyberpunk", [allowed])
    assert "/floor%20it.png" not in host.asked


def test_a_host_that_asks_for_a_pause_is_left_alone(load, host):
    host.routes["/card"] = lambda handler: handler.start(429, {})
    load([{"name": name, "picture": f"{host.url}/card"} for name in list(Rulebook("cyberpunk").faces)[:50]])
    tally = fetching.fetch_pictures("cyberpunk", [host.url.removeprefix("http://")])
    assert (len(host.asked), "left alone" in tally.faults[0]) == (pictures.PICTURES_AT_ONCE, True)


def test_the_command_takes_a_folder_and_names_the_hosts_to_allow(load, host, tmp_path, monkeypatch):
    monkeypatch.setattr("topcut.management.commands.import_pictures.open_site", lambda: None)
    host.routes["/1.png"], allowed = picture(), host.url.removeprefix("http://")
    load([{"name": "Floor It", "picture": f"{host.url}/1.png"}])
    with pytest.raises(UnreadableInput, match=f"--from {allowed}"):
        call_command("import_pictures", "cyberpunk")
    (folder := tmp_path / "pictures").mkdir()
    (folder / "Detonate.png").write_bytes(picture())
    call_command("import_pictures", "cyberpunk", str(folder), stdout=io.StringIO())
    call_command("import_pictures", "cyberpunk", "--from", allowed, stdout=io.StringIO())
    assert all(face(name).picture_url for name in ("Floor It", "Detonate"))
