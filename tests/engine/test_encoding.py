import json
from random import Random

import pytest

import engine
from engine.cli import main
from engine.core.encoding import CODE_PAGES, NotText, decode
from engine.games.neocatics.ruleset import SAMPLE

NAMES = {
    "cp1252": "Søren Müller, François Lefèvre, João Gonçalves, Ryan O’Neil",
    "mac-roman": "François Lefèvre, Hélène Bénédicte, André Thérèse, Zoë Müller",
    "cp1250": "Łukasz Wałęsa, Michał Żak, Paweł Dąbrowski, Małgorzata Woźniak",
    "cp1251": "Первый игрок, Второй игрок, Третий игрок",
    "cp932": "さくらのプレイヤー, 田中のチーム",
    "cp949": "첫 번째 선수, 두 번째 선수, 세 번째 선수",
    "gb18030": "第一位选手, 第二位选手, 第三位选手",
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", NAMES)
def test_an_old_code_page_is_guessed_with_a_warning_and_named_without_one(encoding):
    content = NAMES[encoding].encode(encoding)
    assert decode(content).text == NAMES[encoding]
    assert f"read as {encoding} " in decode(content).warning
    assert decode(content, encoding) == (NAMES[encoding], encoding, False)


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("ending", ["", "\x1a"])
def test_unicode_is_never_a_guess_and_needs_no_name(encoding, ending):
    text = "3 Les Élémens\n2 Raid\n"
    decoded = decode((text + ending).encode(encoding), "cp1251")
    assert (decoded.text, decoded.warning) == (text, "")


def test_the_only_accent_may_come_late_in_a_large_file():
    text = "1,Player 1,Player 2,2,0\n" * 20_000 + "José"
    assert decode(text.encode()).text == text


def test_what_cannot_be_decoded_says_why():
    with pytest.raises(NotText):
        decode(b"%PDF-1.7\n")
    with pytest.raises(engine.Unreadable, match="no encoding called 'rot13'"):
        decode(b"Jos\xe9 M\xfcller", "rot13")
    with pytest.raises(engine.Unreadable, match="not in utf-8"):
        decode(b"Jos\xe9 M\xfcller", "utf-8")


def test_every_guess_is_one_of_the_listed_code_pages():
    rng = Random(1)
    guesses = (decode(bytes(rng.choices(range(32, 256), k=20)), errors="replace") for _ in range(200))
    assert {each.encoding for each in guesses if each.guessed} <= CODE_PAGES.keys()


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_set_in_unicode_is_stored_as_it_came_and_keeps_its_hash(tmp_path, encoding):
    path = tmp_path / "set.toml"
    path.write_bytes(f"# coding: cp1251 — 見本\n{SAMPLE.read_text('utf-8')}\x1a".encode(encoding))
    packed = engine.pack_cards("neocatics", path)
    assert (packed.content, packed.warning) == (path.read_bytes(), "")
    assert packed.rules.cards_hash == engine.ruleset("neocatics").cards_hash


def test_a_set_in_an_old_code_page_is_stored_in_unicode(tmp_path):
    path, text = (
        tmp_path / "set.toml",
        'name = "Les Élémens"\n[[card]]\nname = "Café"\ntype = "tool"\nscripted = false\n',
    )
    path.write_bytes(text.encode("mac-roman"))
    assert "so it was read as" in engine.pack_cards("neocatics", path).warning
    assert "so it was read as" in engine.ruleset("neocatics", path).cards_notice
    packed = engine.pack_cards("neocatics", path, encoding="mac-roman")
    assert (packed.name, packed.content, packed.warning) == ("Les Élémens", text.encode(), "")


def test_the_command_takes_the_encoding_of_decks_and_of_cards(tmp_path, capsys):
    cards, deck = tmp_path / "cards.csv", tmp_path / "deck.txt"
    cards.write_bytes("name,type\nLes Élémens,tool\n".encode("mac-roman"))
    deck.write_bytes("3 Les Élémens\n".encode("mac-roman"))
    words = ["check-deck", "neocatics", str(deck), "--cards", str(cards), "--json"]
    main(words)
    guessed = capsys.readouterr()
    assert "so it was read as" in guessed.err
    assert "so it was read as" in guessed.out
    main([*words, "--encoding", "mac-roman"])
    named = capsys.readouterr()
    assert json.loads(named.out)["deck"]["main"] == {"Les Élémens": 3}
    assert "so it was read as" not in named.out + named.err
