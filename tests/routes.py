"""Every route of the site. One that is missing here fails the tests, so that none escapes the walk for secrets."""

EVENT = "events/<slug:slug>/"

_OF_THE_SITE = """
    accounts/inactive/ accounts/login/ accounts/logout/ accounts/owner/<token>/ accounts/password/change/
    accounts/password/reset/ accounts/password/set/ accounts/signup/ accounts/tokens/ api/v1/ api/v1/docs
    api/v1/openapi.json api/v1/practice api/v1/tables/<table> api/v1/tables/<table>/log api/v1/tables/<table>/moves
    cards/ cards/<slug:game>/ cards/<slug:game>/load/ cards/<slug:game>/load/<int:pk>/remove/
    cards/<slug:game>/sets/ cards/<slug:game>/sets/<slug:digest>/ cards/<slug:game>/sets/<slug:digest>/download/
    cards/<slug:game>/sets/sample/ decks/ decks/<int:pk>/ decks/<int:pk>/delete/ decks/new/ events/import/
    events/new/ healthz me/ me/data/ me/delete/ meta/ meta/<slug:game>/ meta/<slug:game>/archetype/
    meta/<slug:game>/archetype/rename/ meta/<slug:game>/bring/ meta/<slug:game>/bring/compare/
    meta/<slug:game>/card/ meta/<slug:game>/events/ meta/<slug:game>/events/<slug:slug>/
    meta/<slug:game>/events/<slug:slug>/games.<slug:format> meta/<slug:game>/matchups/ meta/<slug:game>/overview/
    meta/<slug:game>/players/ meta/<slug:game>/players/<int:member>/ meta/<slug:game>/sideboarding/
    meta/plotly-<str:version>.js p/ p/<slug:token>/ play/ play/<slug:game>/ play/<slug:game>/ladder/
    play/<slug:game>/practice play/tables/<slug:key>/ play/tables/<slug:key>/act play/tables/<slug:key>/log.jsonl
    play/tables/<slug:key>/poll play/tables/<slug:key>/replay/ play/tables/<slug:key>/watch
    play/tables/<slug:key>/withdraw verify/ verify/<slug:key>/ verify/<slug:key>/log.jsonl verify/<slug:key>/replay/
"""
_OF_AN_EVENT = """
    claim/ cut/ cut/side/ files/ files/<slug:format>/ files/<slug:table>.<slug:format> forget-link/
    logs/<int:upload_id>/accept/ logs/<int:upload_id>/replay/ matches/<int:match_id>/
    matches/<int:match_id>/call-judge/ matches/<int:match_id>/concede/ matches/<int:match_id>/confirm/
    matches/<int:match_id>/dispute/ matches/<int:match_id>/game/ matches/<int:match_id>/paste/
    matches/<int:match_id>/play/ matches/<int:match_id>/play/<slug:key>/beside/
    matches/<int:match_id>/play/<slug:key>/time-out/ matches/<int:match_id>/play/<slug:key>/watch/
    matches/<int:match_id>/play/ready/ matches/<int:match_id>/report/ matches/<int:match_id>/sideboard/
    matches/<int:match_id>/simulate/ matches/<int:match_id>/take-back/ matches/<int:match_id>/upload/ me/ players/
    players/<int:entry_id>/ print/<slug:name>/ projector/ rounds/ rounds/<int:number>/
"""
_FOR_STAFF = """
    audit/ copy/ cut/discard/ cut/reseed/ decks/<int:member_id>/ delete/ desk/ desk/accept/ desk/announce/
    desk/close/ desk/enter/ finish/ judge/ judge/cases/<int:case_id>/ judge/deck-check/
    judge/penalties/<int:penalty_id>/withdraw/ links/<int:member_id>/revoke/ logs/<int:upload_id>/
    matches/<int:match_id>/bye/ matches/<int:match_id>/extend/ matches/<int:match_id>/no-show/
    players/<int:entry_id>/check-in/ players/<int:entry_id>/drop/ players/<int:entry_id>/readmit/ reopen/
    rounds/id/<int:round_id>/again/ rounds/id/<int:round_id>/clock/ rounds/id/<int:round_id>/publish/
    rounds/id/<int:round_id>/rearrange/ rounds/id/<int:round_id>/take-back/ rounds/pair/ settings/ staff/
"""

OPEN = {"", EVENT, *_OF_THE_SITE.split(), *(EVENT + route for route in _OF_AN_EVENT.split())}
# Closed to all but staff, and the player whom the address names.
CLOSED = {EVENT + route for route in _FOR_STAFF.split()}

# Further addresses of a route: its queries, or by (route, name) the values of one of its parts.
QUERIES = {
    (EVENT + "print/<slug:name>/", "name"): ["pairings", "slips", "standings", "codes"],
    EVENT + "print/<slug:name>/": ["", "round=2"],
    EVENT + "judge/deck-check/": ["table=1"],
    (EVENT + "files/<slug:format>/", "format"): ["csv", "xlsx", "nrtm", "archive", "decks"],
    (EVENT + "files/<slug:table>.<slug:format>", "table"): ["standings", "pairings", "results", "decklists"],
    (EVENT + "files/<slug:table>.<slug:format>", "format"): ["csv", "xlsx"],
    ("meta/<slug:game>/events/<slug:slug>/games.<slug:format>", "format"): ["csv", "parquet"],
    "meta/<slug:game>/": ["", "download=cards", "simulated=0"],
}
