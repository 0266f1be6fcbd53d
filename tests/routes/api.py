ROOT = "api/v1/"
EVENT = ROOT + "events/<slug:slug>"

_OF_THE_SITE = """
    docs openapi.json me games games/<slug:game> games/<slug:game>/deck-check presets events checks checks/<slug:key>
    meta/<slug:game>/archetypes meta/<slug:game>/cards meta/<slug:game>/matchups
    seasons seasons/<slug:season_slug> seasons/<slug:season_slug>/standings
    imports imports/<slug:key>
    regulars regulars/<int:regular_id> site site/logo seasons/<slug:season_slug>/events/<slug:slug>
    seasons/<slug:season_slug>/keepers seasons/<slug:season_slug>/keepers/<username>
    practice tables/<table> tables/<table>/log tables/<table>/moves
"""
_OF_AN_EVENT = """
    adjustments announcements cases seating
    matches/<int:match_id>/call-judge matches/<int:match_id>/swaps matches/<int:match_id>/swaps/<int:game_number>
    answers cut cut/side deck-check decks entries entries/<int:entry_id> export join logs logs/<int:log_id>
    logs/<int:log_id>/first-seat
    logs/<int:log_id>/accept matches matches/<int:match_id> matches/<int:match_id>/concede
    matches/<int:match_id>/confirm matches/<int:match_id>/contacts matches/<int:match_id>/dispute
    matches/<int:match_id>/games/<int:game_number> matches/<int:match_id>/logs matches/<int:match_id>/report
    matches/<int:match_id>/take-back penalties questions rounds rounds/<int:number> standings
"""
_FOR_STAFF = """
    adjustments/<int:adjustment_id> announcements/<int:announcement_id> audit cases/<int:case_id>/ruling copy
    seating/clock seating/swap series series/days/<day> series/pattern
    members/<int:member_id>
    cut/seeds entries/<int:entry_id>/admit entries/<int:entry_id>/drop finish logs/<int:log_id>/file
    matches/<int:match_id>/no-show matches/<int:match_id>/result members/<int:member_id>/answers
    members/<int:member_id>/deck members/<int:member_id>/next-deck members/<int:member_id>/revoke
    penalties/<int:penalty_id> questions/<int:question_id> reopen rounds/<int:number>/clock
    rounds/<int:number>/deadline rounds/<int:number>/publish rounds/<int:number>/rearrange staff staff/<username>
"""

OPEN = {ROOT, EVENT, *(ROOT + each for each in _OF_THE_SITE.split())}
OPEN |= {f"{EVENT}/{each}" for each in _OF_AN_EVENT.split()}
CLOSED = {f"{EVENT}/{each}" for each in _FOR_STAFF.split()}

QUERIES = {
    f"{EVENT}/export": [
        *(f"format={format}" for format in ("nrtm", "archive", "decks")),
        *(f"table={table}" for table in ("standings", "pairings", "results", "decklists")),
    ],
    f"{EVENT}/matches": ["", "round=2"],
    f"{EVENT}/standings": ["", "round=1", "round=2"],
}


def furnish(scene):
    return {"log_id": [scene.upload.pk]}
