"""Small files of cards, and decks that use them."""

from html import unescape

from django.core.files.uploadedfile import SimpleUploadedFile

import engine

CYBERPUNK = engine.ruleset("cyberpunk")
STARTER = CYBERPUNK.builtin_decks()["starter-embracing-power"]
STAPLE = min(STARTER["main"])
STARTER_TEXT = CYBERPUNK.write_deck(STARTER)
WITH_NEW_CARD = STARTER_TEXT.replace(STAPLE, "Chrome Courier")

NEW_CARD = b"name,type,color,ram,cost,text\nChrome Courier,unit,red,1,2,Deliver the goods.\n"
BAN = f'[[ban_list]]\nname = "Spring list"\nfrom = 2020-03-01\nbanned = ["{STAPLE}"]\n'.encode()

SAMPLE_SET = engine.ruleset("neocatics").sample_cards.read_bytes()


def club_set(extra="Club Trophy"):
    """The sample under another name, with one card more."""
    renamed = SAMPLE_SET.replace(engine.ruleset("neocatics").set_name.encode(), b"Club cards")
    return renamed + f'\n[[card]]\nname = "{extra}"\ntype = "tool"\nscripted = false\n'.encode()


def upload(content, name="cards.txt"):
    return SimpleUploadedFile(name, content)


def text_of(response):
    return " ".join(unescape(response.text).split())
