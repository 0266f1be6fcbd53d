"""Short logs in jinteki.net's wording, for what the samples do not show. `C` plays the Corp and `R` the Runner."""

import pytest

import engine
from engine import FindingKind
from engine.games.netrunner.records.text_log.payments import Change, credit_changes
from engine.games.netrunner.records.text_log.wording import card_played

FAULT, UNCHECKED, NOTE = FindingKind.FAULT, FindingKind.UNCHECKED, FindingKind.NOTE
GAIN = "spends  to use {} Basic Action Card to gain 1 ."
CORP_GAINS, RUNNER_GAINS = "C " + GAIN.format("Corp"), "R " + GAIN.format("Runner")
SIX_POINTS = ["C scores Send a Message and gains 3 agenda points."] * 2


def turn(who, number, start, end, *lines):
    """With no end, the turn stays open."""
    hand = "HQ" if who == "C" else "their Grip"
    ending = [] if end is None else [f"{who} is ending their turn {number} with {end}  and 5 cards in {hand}."]
    return [f"{who} started their turn {number} with {start}  and 5 cards in {hand}.", *lines, *ending]


def corp_turn(end, *lines):
    return turn("C", 1, 5, end, *lines)


def runner_turn(end, *lines):
    return [*corp_turn(5), *turn("R", 1, 5, end, *lines)]


@pytest.fixture
def check(audit):
    return lambda *lines: audit("\n".join(["C keeps their hand.", "R keeps their hand.", *lines]))


@pytest.fixture
def doubts(check):
    return lambda *lines: [finding.kind for finding in check(*lines).findings if finding.kind is not NOTE]


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("pays 1 from Cloak, 2 from Net Mercur, and 3 from faer credit pool to use Dai V", ["runner pay 3"]),
        ("pays 2 from bad publicity to trash Snare! from HQ", []),
        ("pays 1, and then pays 3, to use Paule's Café to install hosted Desperado", ["runner pay 1", "runner pay 3"]),
        ("pays 0 to use Modded to install Corroder (paying 3 less)", ["runner pay 0"]),
        ("spends 2 and to play Dirty Laundry", ["runner pay 2"]),
        ("spends 2 hosted virus counters from on Leech to use Leech to give -1 strength to Brân 1.0", []),
        (
            "uses Account Siphon to force the Corp to lose 5, gain 10, and take 2 tags",
            ["corp lose 5", "runner gain 10"],
        ),
        ("uses Peace in Our Time to gain 10. The Corp gains 5", ["runner gain 10", "corp gain 5"]),
        ("uses Tycoon to give the Corp 2", ["corp gain 2"]),
        ("uses Cyberfeeder to take 1", ["runner gain 1"]),
        ("uses Creative Commission to gain 5 and lose", ["runner gain 5"]),
        ("uses Mystic Maemi to add 1 to itself", []),
        ("declines to use Aesop's Pawnshop to gain 3", []),
        ("uses Enigma to force the Runner to lose 1 if able", []),
        ("pays 1 to install Chop Bot 3000", ["runner pay 1"]),
        ("uses New Card to gain 2 whenever it rains", None),
        ("uses New Card to gain as many credits as it likes", None),
        ("uses New Card to force the Corp to draw 1 card and lose 2", None),
        ("uses New Card to steal 3 from the Corp", None),
    ],
)
def test_what_a_sentence_does_to_credits(text, changes):
    found = credit_changes("runner", text)
    assert (None if found is None else [f"{each.side} {each.kind} {each.amount}" for each in found]) == changes


def test_a_loss_stops_at_zero(doubts):
    lose = "R uses Amelia Earhart to trash itself and force the Corp to lose 10 ."
    assert doubts(*runner_turn(5, lose), *turn("C", 2, 0, None)) == []


def test_a_demand_and_its_payment_are_one_payment(doubts):
    lines = ["C uses Fairchild 2.0 to force the Runner to pay 2 .", "R pays 2 ."]
    assert doubts(*runner_turn(3, *lines)) == []
    assert doubts(*runner_turn(5, *lines)) == [FAULT]


def test_a_game_starts_with_five_credits_unless_grndl_says_otherwise(doubts):
    assert doubts(*turn("C", 1, 10, 10)) == [FAULT]
    start = "C uses GRNDL: Power Unleashed to start the game with 10  and 1 bad publicity."
    assert doubts(start, *turn("C", 1, 10, 10)) == []


def test_credits_for_one_run_need_not_come_from_the_pool(doubts):
    run = ["R spends  to make a run on HQ.", "R pays 4  to trash PAD Campaign from HQ."]
    assert doubts(*runner_turn(2, *run)) == [FAULT]
    takeover = "C uses Hostile Takeover to gain 7  and take 1 bad publicity."
    assert doubts(*corp_turn(12, takeover), *turn("R", 1, 5, 2, *run)) == []
    assert doubts(*corp_turn(12, takeover), *turn("R", 1, 5, 3, *run)) == [FAULT]
    stimhack = ["R spends  and pays 0  to play Stimhack.", "R uses Stimhack to make a run on HQ.", run[1]]
    assert doubts(*runner_turn(5, *stimhack)) == []


def test_bad_publicity_that_no_line_shows_is_assumed_if_it_explains_several_runs(doubts):
    run = ["R spends  to make a run on HQ.", "R pays 2  to trash Spin Doctor from HQ."]
    assert doubts(*runner_turn(4, *run), *turn("C", 2, 5, 5), *turn("R", 2, 4, 3, *run)) == [UNCHECKED]


def test_a_card_that_the_server_resolves_in_silence_does_not_accuse(doubts):
    assert doubts(*runner_turn(0, "R spends  and pays 3  to install Theophilius Bagbiter.")) == [UNCHECKED]


def test_a_sentence_that_is_not_understood_leaves_only_its_own_stretch_unchecked(doubts):
    strange = corp_turn(9, "C uses New Card to juggle the books.")
    assert doubts(*strange, *turn("R", 1, 5, 5), *turn("C", 2, 9, 9)) == [UNCHECKED]
    assert doubts(*strange, *turn("R", 1, 5, 5), *turn("C", 2, 9, 10)) == [UNCHECKED, FAULT]


@pytest.mark.parametrize("line", ["C sets credit to 8 (+3).", "!C uses a command: /credit 8"])
def test_credits_set_by_hand_count_and_are_listed(check, line):
    found = check(*corp_turn(8, line))
    assert found.consistent
    assert (found.findings[0].line, found.findings[0].kind) == (4, NOTE)
    assert not check(*corp_turn(5, line)).consistent


class TestUndo:
    CLICK = ("! Corp uses the undo-click command", "!C uses a command: /undo-click")
    FUND = ("C spends  and pays 5  to play Hedge Fund.", "C uses Hedge Fund to gain 9 .")

    def test_takes_back_credits_and_plays(self, check, doubts):
        log = corp_turn(6, CORP_GAINS, *self.FUND, *self.CLICK)
        assert doubts(*log) == []
        assert check(*log).played["corp"] == []
        assert doubts(*corp_turn(5, CORP_GAINS, *self.FUND, *self.CLICK, *self.CLICK)) == []

    def test_that_may_have_gone_less_far_is_unchecked_but_excuses_no_other_total(self, doubts):
        assert doubts(*corp_turn(9, *self.FUND, *self.CLICK)) == [UNCHECKED]
        assert doubts(*corp_turn(12, *self.FUND, *self.CLICK)) == [FAULT]

    def test_reopens_a_turn_that_has_ended(self, doubts):
        again = corp_turn(9, *self.FUND)[1:]
        assert doubts(*corp_turn(6, CORP_GAINS), *self.CLICK, *again, *turn("R", 1, 5, 5)) == []

    def test_of_a_turn_takes_both_players(self, doubts):
        asked = [*corp_turn(None, *self.FUND), "!C uses a command: /undo-turn"]
        assert doubts(*asked, "!R uses a command: /undo-turn", *corp_turn(6, CORP_GAINS)) == []
        assert doubts(*asked, corp_turn(9)[-1]) == []

    def test_takes_back_a_score_and_the_win(self, check):
        log = corp_turn(None, CORP_GAINS, *SIX_POINTS, SIX_POINTS[0], "C wins the game.", *self.CLICK)
        assert check(*log).winner is None
        assert check(*log, *SIX_POINTS, corp_turn(5)[-1]).consistent


def test_only_encore_gives_a_second_turn_running(doubts):
    extra = turn("R", 1, 5, 5)
    assert doubts(*runner_turn(6, RUNNER_GAINS), *turn("R", 1, 6, 6)) == [FAULT]
    assert doubts(*runner_turn(5, "R spends  and pays 0  to play Encore."), *extra, *turn("C", 2, 5, 5)) == []


def test_an_action_in_the_other_sides_turn_is_a_fault(doubts):
    assert doubts(*corp_turn(5, RUNNER_GAINS)) == [FAULT]


@pytest.mark.parametrize(
    ("ending", "winner"),
    [
        (["C concedes.", "R wins the game."], "runner"),
        (["R concedes.", "C wins the game."], "corp"),
        (["C is decked.", "R wins the game."], "runner"),
        (["C wins the game.", "R is flatlined."], "corp"),
        (["R is flatlined.", "C wins the game.", "C concedes."], "corp"),
        (["The game is a tie!"], None),
        (
            ["R concedes.", "C wins the game.", "R cleared the win condition.", "C concedes.", "R wins the game."],
            "runner",
        ),
    ],
)
def test_each_way_for_a_game_to_end(check, ending, winner):
    found = check(*corp_turn(None, *ending))
    assert (found.consistent, found.winner, found.players) == (True, winner, {"corp": "C", "runner": "R"})


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        (["C uses Public Support to add itself to their score area as an agenda worth 1 agenda point."], []),
        (["C uses Regenesis to reveal Fetal AI and add it to their score area."], []),
        (["C scores Domestic Sleepers and gains 0 agenda points."], []),
        (["C sets their agenda points to 7 (+1)."], []),
        (["R uses Turntable to swap Hostile Takeover for Fetal AI."], [UNCHECKED]),
        (["C scores New Agenda and gains 1 agenda point."], [UNCHECKED]),
        (["C uses Superdeep Borehole to win the game."], [UNCHECKED]),
        (["C uses Hangeki to add itself to the Runner's score area as an agenda worth -1 agenda point."], [FAULT]),
        ([], [FAULT]),
    ],
)
def test_a_corp_on_six_points_wins_only_with_something_more(doubts, lines, found):
    identity = "C uses Jinteki: Personal Evolution to do 1 net damage."
    assert doubts(*corp_turn(None, identity, *SIX_POINTS, *lines, "C wins the game.")) == found


def test_an_agenda_may_be_worth_less_to_the_runner(doubts):
    assert doubts(*runner_turn(5, "R steals Global Food Initiative and gains 2 agenda points.")) == []
    assert doubts(*runner_turn(5, "R steals Global Food Initiative and gains 3 agenda points.")) == [FAULT]


def test_play_cannot_go_on_past_seven_points_unless_one_was_forfeited(doubts):
    takeover = "C scores Hostile Takeover and gains 1 agenda point."
    forfeit = "C forfeits 1 agenda (Hostile Takeover) and pays 4  to rez Archer protecting HQ at position 0."
    assert doubts(*corp_turn(5, takeover, *SIX_POINTS)) == [FAULT]
    assert doubts(*corp_turn(1, takeover, forfeit, *SIX_POINTS)) == []


def test_played_cards_get_their_own_names(check):
    lines = [
        "R spends  and pays 0  to play The Maker's Eye.",
        "R pays 0  to use Career Fair to install Word on the Street from the Grip (paying 3  less).",
        "R spends  and pays 0  to install Botulus on Ice Wall protecting HQ at position 0.",
        "R spends  to install a card facedown.",
        "C pays 0  to rez Melange Mining Corp. in Server 1.",
    ]
    assert check(*runner_turn(5, *lines)).played == {
        "corp": [("Melange Mining Corp.", 1)],
        "runner": [("The Maker’s Eye", 1), ("Word on the Street", 1), ("Botulus", 1)],
    }


def test_no_cards_name_disturbs_the_reading_of_a_sentence(shared):
    for face in engine.ruleset("netrunner", shared / "games/netrunner/cards").cards():
        name = face.name
        text = f"spends and pays 1 from {name} and 2 from her credit pool to use {name} to trash {name} and gain 3"
        assert credit_changes("corp", text) == (Change("corp", "pay", 2), Change("corp", "gain", 3)), name
        assert card_played(f"pays 1 to rez {name} in Server 1") == ("rez", name) or face.type == "identity"


@pytest.mark.parametrize(
    "line",
    [
        "C makes a mysterious deal.",
        "C takes the money and runs.",
        "C loses patience.",
        "C uses New Card to take a windfall.",
        "C uses New Card to do something new.",
        "C spends  to juggle the books.",
        "The books are juggled.",
    ],
)
def test_familiar_words_do_not_make_a_sentence_understood(doubts, line):
    assert doubts(*corp_turn(9, line)) == [UNCHECKED]
