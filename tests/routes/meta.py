_OPEN = """
    meta/ meta/<slug:game>/ meta/<slug:game>/archetype/ meta/<slug:game>/archetype/rename/ meta/<slug:game>/bring/
    meta/<slug:game>/bring/compare/ meta/<slug:game>/card/ meta/<slug:game>/events/
    meta/<slug:game>/events/<slug:slug>/ meta/<slug:game>/events/<slug:slug>/games.<slug:format>
    meta/17lands/ meta/<slug:game>/matchups/ meta/<slug:game>/overview/ meta/<slug:game>/players/
    meta/<slug:game>/players/<int:member>/ meta/<slug:game>/sideboarding/ meta/plotly-<str:version>.js
    meta/<slug:game>/decks/ meta/<slug:game>/report/ meta/<slug:game>/names/ meta/<slug:game>/names/new/
    meta/<slug:game>/names/<int:pk>/ meta/<slug:game>/names/cards/ meta/<slug:game>/periods/
    replays/ replays/<slug:game>/ replays/claim/ replays/delete/ replays/share/ replays/games/<slug:key>/
    replays/games/<slug:key>/file/ replays/games/<slug:key>/replay/ replays/games/<slug:key>/seat/
"""

OPEN = set(_OPEN.split())
CLOSED = {"meta/<slug:game>/events/<slug:slug>/lists/<int:member>/"}
QUERIES = {
    ("meta/<slug:game>/events/<slug:slug>/games.<slug:format>", "format"): ["csv", "parquet"],
    "meta/<slug:game>/": ["", "download=cards", "simulated=0", "replays=1"],
}
