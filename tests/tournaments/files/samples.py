"""Small events in the layouts of other platforms, made up after their descriptions."""

ROSTER = "Name,Club,Deck,Byes\nPlayer 1,North,Aggro,1\nJosé Player,,Control,\nPlayer 3,North,,\n"
PODS = (
    "Round,Table,Player 1,Player 2,Player 3,Player 4,Winner\n"
    "1,1,Player A,Player B,Player C,Player D,Player B\n1,2,Player E,Player F,Player G,,Draw\n"
    "2,1,Player B,Player E,Player F,Player G,Player E\n2,2,Player A,Player C,Player D,,Player D\n"
)
DECK_TABLE = "Player,Section,Count,Card\nPlayer 1,main,4,Card A\nPlayer 1,sideboard,2,Card B\nPlayer 2,main,3,Card C\n"


def cache(*rounds, standings=(), decks=(), address="https://melee.gg/Tournament/View/1"):
    def matches(listed):
        return [dict(zip(("Player1", "Player2", "Result"), match, strict=True)) for match in listed]

    return {
        "Tournament": {"Date": "2026-01-11T08:30:00+00:00", "Name": "Weekly", "Uri": address, "Formats": "Standard"},
        "Decks": [
            {"Player": name, "Mainboard": [{"Count": 4, "CardName": "Card A"}], "Sideboard": []} for name in decks
        ],
        "Rounds": [{"RoundName": name, "Matches": matches(listed)} for name, listed in rounds],
        "Standings": [{"Rank": n, "Player": name, "Points": points} for n, (name, points) in enumerate(standings, 1)],
    }


CACHE = cache(
    ("Round 1", [("A", "B", "2-1-0"), ("C", "D", "1-1-1"), ("D", "C", "1-1-1"), ("E", "-", "2-0-0")]),
    ("Round 2", [("A", "E", "0-0-3"), ("E", "A", "0-0-3"), ("C", "B", "2-0-0"), ("D", "-", "0-2-0")]),
    ("Finals", [("A", "C", "2-1-0")]),
    standings=[("A", 4), ("C", 4), ("E", 4), ("D", 1), ("B", 0)],
    decks=["A", "B"],
)


def competitor(number, wins=None, name=None):
    return {
        "Team": {
            "ID": 100 + number,
            "Name": None,
            "Players": [{"ID": number, "DisplayName": name or f"Player {number}"}],
        },
        "GameWins": wins,
        "GameWinsAndGameByes": wins or 0,
        "Decklists": [{"DecklistId": f"deck-{number}", "DecklistName": f"Archetype {number}"}],
    }


def melee_match(round, *competitors, **more):
    guid = f"{round}-{competitors[0]['Team']['ID']}"
    told = {"Guid": guid, "TournamentId": 7, "RoundId": 50 + round, "RoundNumber": round, "HasResult": True}
    return told | {"Competitors": list(competitors), "GameDraws": 0, "ResultString": "won"} | more


MELEE_MATCHES = {
    "Content": [
        melee_match(1, competitor(1, 2), competitor(2, 1), TableNumber=4),
        melee_match(1, competitor(3, name="Player 1"), ByeReasonDescription="Bye"),
        melee_match(2, competitor(1, 0), competitor(3, 0), GameDraws=3),
        melee_match(2, competitor(2), LossReasonDescription="Forfeited"),
        melee_match(3, competitor(1), competitor(3), HasResult=False, ResultString="Not reported"),
    ]
}
MELEE_TOURNAMENT = {
    "ID": 7,
    "Name": "Store Championship",
    "Game": "Cyberpunk TCG",
    "Phases": [
        {"Name": "Swiss", "Rounds": [{"ID": 51, "Name": "Round 1"}, {"ID": 52, "Name": "Round 2"}]},
        {"Name": "Top 2", "Rounds": [{"ID": 53, "Name": "Finals"}]},
    ],
}
MELEE_DECK = {"Guid": "deck-1", "Records": [{"n": "Card A", "q": 3, "c": 0}, {"n": "Card B", "q": 1, "c": 99}]}


def topdeck_table(number, ids, winner, **more):
    players = [{"id": each, "name": each.upper()} for each in ids]
    return {"table": number, "players": players, "winner_id": winner, "status": "Completed"} | more


TOPDECK = {
    "TID": "weekly-1",
    "tournamentName": "Weekly",
    "startDate": 1767225600,
    "standings": [
        {"name": "A", "deckObj": {"Mainboard": {"Card A": {"id": "x", "count": 4}}, "metadata": {"game": "Any"}}},
        {"name": "B", "decklist": "~~Mainboard~~\\n4 Card B\\n\\n~~Sideboard~~\\n1 Card C"},
        {"name": "C", "decklist": "https://example.com/deck"},
        {"name": "D"},
    ],
    "rounds": [
        {
            "round": 1,
            "tables": [topdeck_table(1, "ab", "b", winner_games=2, loser_games=1), topdeck_table("Byes", "cd", None)],
        },
        {
            "round": 2,
            "tables": [topdeck_table(1, "bc", "Draw"), topdeck_table(2, "ad", "a", winner_games=2, loser_games=0)],
        },
        {"round": "Top 2", "tables": [topdeck_table(1, "bc", None, status="Active")]},
    ],
}


def tom_pod(category, *rounds):
    """A round is its type and its matches, and a match is its outcome and its players' ids."""

    def match(outcome, *ids):
        seats = (
            f'<player userid="{ids[0]}"/>'
            if len(ids) == 1
            else f'<player1 userid="{ids[0]}"/><player2 userid="{ids[1]}"/>'
        )
        return f'<match outcome="{outcome}">{seats}<tablenumber>{ids[0]}</tablenumber></match>'

    listed = (
        f'<round number="{number}" type="{kind}"><matches>{"".join(match(*each) for each in matches)}</matches></round>'
        for number, (kind, matches) in enumerate(rounds, 1)
    )
    return f'<pod category="{category}"><rounds>{"".join(listed)}</rounds></pod>'


def tom(*pods, stage=5, standings=""):
    left = {4: "<dropped><status>1</status></dropped>", 5: "<dropped><status>2</status></dropped>"}
    players = "".join(
        f'<player userid="{n}"><firstname>Player</firstname><lastname>{n}</lastname>{left.get(n, "")}</player>'
        for n in range(1, 8)
    )
    data = "<data><name>Cup</name><id>26-1</id><startdate>02/01/2026</startdate></data>"
    return (
        f'<?xml version="1.0"?>\n<tournament stage="{stage}">{data}<players>{players}</players>'
        f"<pods>{''.join(pods)}</pods><standings>{standings}</standings></tournament>"
    )


TOM = tom(
    tom_pod(0, (3, [(2, 6, 7)])),
    tom_pod(2, (3, [(1, 1, 2), (3, 3, 4), (8, 5)]), (3, [(10, 4, 5), (2, 3, 1), (5, 2)]), (1, [(2, 1, 2)])),
    standings='<pod category="2" type="finished"><player id="2" place="1"/><player id="1" place="2"/></pod>',
)


def pairing(phase, round, one, other, winner, **more):
    return {"phase": phase, "round": round, "player1": one, "player2": other, "winner": winner} | more


LIMITLESS = {
    "pairings": [
        *(pairing(1, 1, *each) for each in (("a", "b", "a"), ("c", "d", 0), ("e", "", "e"))),
        *(pairing(2, 2, *each) for each in (("a", "e", "a"), ("c", "b", "c"), ("d", "", -1))),
        pairing(3, 3, "a", "c", "c", match="T2-1"),
        pairing(3, 3, "a", "d", "a", match="T4-1"),
        pairing(3, 3, "c", "e", "c", match="T4-2"),
    ],
    "standings": [
        {
            "player": "c",
            "name": "Player C",
            "placing": 1,
            "record": {"wins": 3, "losses": 0, "ties": 1},
            "deck": {"name": "Foxes"},
            "decklist": {
                "pokemon": [{"count": 2, "name": "Fox", "set": "AAA", "number": "1"}],
                "trainer": [{"count": n, "name": "Ball", "set": "AAA", "number": str(n)} for n in (1, 3)],
            },
        },
        *(
            {"player": key, "name": f"Player {key.upper()}", "placing": n, "record": {}}
            for n, key in enumerate("aed", 2)
        ),
        {"player": "b", "name": "Player B", "placing": None, "record": {"wins": 0, "losses": 2}, "drop": 2},
    ],
    "details": {
        "id": "abc",
        "game": "PTCG",
        "format": "STANDARD",
        "name": "Weekly",
        "date": "2026-02-01T15:00:00.000Z",
        "players": 5,
    },
}
ENTRIES = [
    {
        "user_import_name": "A",
        "rank_swiss": 1,
        "corp_deck_identity_title": "An identity",
        "corp_deck_url": "https://example.com/1",
    }
]
