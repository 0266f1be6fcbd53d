import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Unsupported, read_plain_deck

ACE, COURIER = "Ace: Night's Edge", "Courier: Café Run"
REST = "3 Raid\n3 Scout\n3 Veto\n3 Pit\n"
MAIN = {"Raid": 3, "Scout": 3, "Veto": 3, "Pit": 3}


@pytest.mark.parametrize(
    "line",
    [
        *(form.format(COURIER) for form in ("2 {}", "2x {}", "2X {}", "2 x {}", "2× {}", "2x{}", "x2 {}", "(2) {}")),
        *(form.format(COURIER) for form in ("{} x2", "{} X 2", "{} (x2)", "{} (2)", "{} 2x", "{} ×2", "{} x2 [GEN]")),
        *(form.format(COURIER) for form in ("2\t{}", "{}\t2", '2,"{}"', '"{}";2', "2,{},,", "02x {}", "- 2 {}")),
        *(form.format(COURIER) for form in ("2x 012 {}", "2 A019 {}", "2 [GEN] {}", "2 {} A019", "2 {} [GEN]")),
        *(form.format(COURIER) for form in ("2 {} (GEN) 12a *F*", "2 {} GEN 12", "2 {} GEN-12", "2 {} #12")),
        *(form.format(COURIER) for form in ("2x {} (System Update 2021) •••", "2 {} # the best", "2 {} // why not")),
        *(form.format(COURIER) for form in ("012 {} x2", "  2\u00a0 {}\u200b ", "1 {0}\n{0}")),
        f"* 2x [{COURIER}](https://example.org/card/1) _(Core Set)_ ●●",
        f"2x [url=https://example.org/card/1]{COURIER}[/url] [i](Core Set)[/i] [color=#8A2BE2]●●[/color]",
        "2 courier - cafe run",
        "2 COURIER — CAFÉ RUN",
        "2 Courier, Cafe\u0301 Run",
        "2 Runner",
    ],
)
def test_a_card_line_is_read_in_any_usual_form(skirmish, line):
    report = skirmish.read_deck(f"1 Duke\n{line}\n{REST}")
    assert (report.problems, report.warnings) == ([], [])
    assert report.deck["main"] == {COURIER: 2, **MAIN}


@pytest.mark.parametrize(
    "text",
    [
        "Captain\n1 {ace}\n\nMain Deck\n{rest}\nSideboard\n2 Spy",
        "My deck\nby somebody\n\nCAPTAINS (1)\n1x {ace}\nMAIN (12 cards):\n{rest}SIDEBOARD: 2\n2 Spy\nTotal: 15",
        "# Name: 3 Raids\n// Captain (1)\n{ace}\n// Tactics (12)\n{rest}# 3 Snare\n// Side deck\n2 Spy",
        "1 {ace}\n{rest}// Sideboard (optional)\n// Tactics\n2 Spy",
        "Deck: Raid\nCaptain: {ace}\nSB: 2 Spy\n{rest}",
        "SB: 1 Spy\n{rest}sb: Spy\nAce – Night’s Edge",
        "## Sideboard\n2 Spy\n\n###Tactic (12)\n{rest}\n**Captain**\n1 {ace}",
        "// Main\n{rest}1 {ace}\n----------\n[b]Sideboard (2)[/b]\n2 Spy\n\n15 cards (min 12)\nhttps://example.org",
        ";; title: Raid\n;; identity-code: 1\n;; captain: {ace}\nRemoval (12)\n{rest}0 Snare\n=== Sideboard ===\n2 Spy",
        "Quantity,Name\n1,{ace}\n12 Tactics\n{rest}Sideboard,\n2,Spy",
        "2077 rush\n1 {ace}\n{rest}Sideboard\n2 Spy",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_headings_titles_and_comments_are_told_from_cards(skirmish, text, newline):
    report = skirmish.read_deck(text.format(ace=ACE, rest=REST).replace("\n", newline))
    assert (report.problems, report.warnings) == ([], [])
    assert report.deck == {"captain": {ACE: 1}, "main": MAIN, "sideboard": {"Spy": 2}}


@pytest.mark.parametrize("title", ["Raid", "Duke", "4 colour control"])
def test_a_title_that_looks_like_a_card_is_left_out_with_a_warning(skirmish, title):
    report = skirmish.read_deck(f"{title}\n\n1 Duke\n{REST}")
    assert (report.legal, report.deck["main"], report.deck["captain"]) == (True, MAIN, {"Duke": 1})
    assert report.warnings[0].startswith("Line 1: ")


def test_a_name_may_start_with_a_number(skirmish):
    report = skirmish.read_deck(f"Duke\n7th Heaven\n2 7th Heaven\n{REST}")
    assert (report.legal, report.deck["main"]["7th Heaven"]) == (True, 3)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_is_read_in_any_form_of_unicode(skirmish, encoding):
    report = skirmish.read_deck(f"1 Duke\r\n2 {COURIER}\r\n{REST}".encode(encoding))
    assert (report.legal, report.deck["main"][COURIER]) == (True, 2)


def test_a_file_in_an_old_code_page_gets_a_warning_that_names_it(skirmish):
    report = skirmish.read_deck(f"1 Duke\r\n2 {COURIER}\r\n{REST}".encode("cp1252"))
    assert (report.legal, report.deck["main"][COURIER]) == (True, 2)
    assert report.warnings[0].startswith("The file is not UTF-8, so it was read as cp125")


def test_every_problem_is_named_at_once_by_line_and_no_name_is_guessed(skirmish):
    report = skirmish.read_deck("Mine\n\n1 Duke\n4 Raid\n3 Scuot [GEN]\n-1 Pit\n1.5 Pit\nCourier\nSidebord\n1 Zzyzx")
    assert report.problems == [
        "Line 4: 4 copies of 'Raid' is more than 3.",
        "Line 5: no card is called 'Scuot'. Did you mean 'Scout'?",
        "Line 6: '-1' is not a number of copies of 'Pit'.",
        "Line 7: '1.5' is not a number of copies of 'Pit'.",
        f"Line 8: no card is called 'Courier'. Did you mean '{COURIER}'?",
        "Line 9: 'Sidebord' is not a heading. Did you mean 'Sideboard'?",
        "Line 10: no card is called 'Zzyzx'.",
        "The main deck has 8 cards, and needs 12.",
    ]
    assert report.deck["main"] == {"Raid": 4, "Scuot": 3, "Courier": 1}


def test_a_misspelt_card_or_heading_is_one_problem_and_not_also_one_of_sizes(skirmish):
    report = skirmish.read_deck(f"{REST}1 Ace: Nihgt's Edge\n// Sidebaord (1)\n1 Spy")
    assert [problem[:7] for problem in report.problems] == ["Line 5:", "Line 6:"]


def test_cards_only_being_considered_are_left_out_with_a_warning(skirmish):
    report = skirmish.read_deck(f"1 Duke\n{REST}Maybeboard\n1 Spy")
    assert (report.deck["main"], report.deck["sideboard"], len(report.warnings)) == (MAIN, {}, 1)


@pytest.mark.parametrize(
    ("source", "cause"),
    [("", "no cards"), (b"\x89PNG\r\n\x1a\n\0\0\0\r", "not a text file"), ("1 Raid\n" * 5_000, "more lines")],
)
def test_what_is_no_decklist_has_one_problem(skirmish, source, cause):
    for report in (skirmish.read_deck(source), read_plain_deck(source)):
        [problem] = report.problems
        assert cause in problem


def test_an_unknown_format_or_option_is_refused_by_name(skirmish):
    with pytest.raises(Unsupported, match=r"cube.*standard"):
        skirmish.read_deck(REST, "cube")
    with pytest.raises(Unsupported, match="from 1 to 20"):
        skirmish.resolve_options({"goal": 0})


def test_a_swap_keeps_the_same_cards_and_a_legal_deck(skirmish):
    registered = {"captain": {"Duke": 1}, "main": MAIN, "sideboard": {"Spy": 1}}
    assert (
        skirmish.check_swap(registered, registered | {"main": MAIN | {"Pit": 2, "Spy": 1}, "sideboard": {"Pit": 1}})
        == []
    )
    assert skirmish.check_swap(registered, registered | {"main": MAIN | {"Spy": 1}}) == [
        "The registered list has 1 of 'Spy', and this one has 2."
    ]
    short = registered | {"main": MAIN | {"Pit": 2}, "sideboard": {"Spy": 1, "Pit": 1}}
    assert skirmish.check_swap(registered, short) == ["The main deck has 11 cards, and needs 12."]


@pytest.mark.parametrize(
    "text",
    [
        "4 Fire // Ice\n20 Island\n\n2 Urza's Saga",
        "\n4 Fire // Ice\r\n20 Island\r\n\r\n\r\n2 Urza’s Saga\r\n\r\n",
        "Deck\n4 Fire // Ice (MH2) 290\n12 Island (NEO) 295 *F*\n8 island (neo) 296\n\n2 Urza's Saga (MH2) 259",
        "About\nName Blue 2\n\nCompanion\n1 Urza's Saga\n\nDeck\n4 Fire // Ice\n20 Island\n\nSideboard\n2 Urza's Saga",
        "Blue deck\nSpells (4)\n4x Fire // Ice\n\nLands (20)\nIsland x20\n\n2x Urza's Saga [MH2]",
        "4 [MH2] Fire // Ice\n\n20 Island\nSB: 2 Urza's Saga",
    ],
)
def test_a_plain_list_takes_any_names_in_arena_and_mtgo_forms(text):
    report = read_plain_deck(text)
    assert (report.problems, report.warnings) == ([], [])
    assert report.deck == {"main": {"Fire // Ice": 4, "Island": 20}, "sideboard": {"Urza's Saga": 2}}


@pytest.mark.parametrize(
    "name",
    ["Borrowing 100,000 Arrows", "Erase (Not the Old One)", 'Kongming, "Sleeping Dragon"', "Pikachu SVI 63", "稲妻"],
)
def test_a_plain_list_keeps_names_whole(name):
    assert read_plain_deck(f"4 {name}\nTotal War x2").deck["main"] == {name: 4, "Total War": 2}


def test_blank_lines_between_card_types_start_no_sideboard():
    assert read_plain_deck("4 A\n4 B\n\n4 C\n\n20 D\n4 E").deck["sideboard"] == {}
    assert read_plain_deck("Creatures\n4 A\n4 B\n\nLands\n2 D").deck["sideboard"] == {}
    report = read_plain_deck("20 A\n\n20 B\n\n20 C\n\n4 D\n4 E")
    assert (report.deck["sideboard"], report.warnings[0][:8]) == ({"D": 4, "E": 4}, "Line 7: ")


def test_a_plain_list_does_not_drop_a_line_with_no_count():
    assert read_plain_deck("4 Opt\nIsland").problems == ["Line 2: 'Island' has no count. Write it as in '1 Card Name'."]


PIECES = [
    "\n",
    " ",
    "3",
    "x",
    "Raid",
    "Duke",
    "SB:",
    "Sideboard",
    "(",
    ")",
    "#",
    ",",
    "²",
    "٣",
    ":",
    "\t",
    "-",
    '"',
    "0",
]


@pytest.mark.long
@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.binary(max_size=40) | st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_anything_gets_a_report_whose_counts_are_positive(skirmish, source):
    for report in (skirmish.read_deck(source), read_plain_deck(source)):
        assert all(count > 0 for cards in report.deck.values() for count in cards.values())
        assert report.problems or any(report.deck.values())
