from tournaments.events.models import Answer
from tournaments.events.services.setup import questions

EVENT = "events/<slug:slug>/"

_OF_THE_SITE = """
    calendar.ics site/logo-<slug:digest>.webp
    correct-events/ events/import/ events/new/ me/ me/data/ me/delete/ me/entries/confirm/ p/ p/<slug:token>/
"""
_OF_AN_EVENT = """
    calendar.ics seating/
    matches/<int:match_id>/calendar.ics matches/<int:match_id>/time/
    claim/ cut/ cut/side/ files/ files/<slug:format>/ files/<slug:table>.<slug:format> forget-link/
    logs/<int:upload_id>/accept/ logs/<int:upload_id>/replay/ matches/<int:match_id>/
    matches/<int:match_id>/call-judge/ matches/<int:match_id>/concede/ matches/<int:match_id>/confirm/
    matches/<int:match_id>/dispute/ matches/<int:match_id>/game/ matches/<int:match_id>/paste/
    logs/<int:upload_id>/seat/
    matches/<int:match_id>/play/ matches/<int:match_id>/play/<slug:key>/beside/
    matches/<int:match_id>/play/<slug:key>/time-out/ matches/<int:match_id>/play/<slug:key>/watch/
    matches/<int:match_id>/play/ready/ matches/<int:match_id>/report/ matches/<int:match_id>/sideboard/
    matches/<int:match_id>/simulate/ matches/<int:match_id>/take-back/ matches/<int:match_id>/upload/ me/ players/
    players/<int:entry_id>/ print/<slug:name>/ projector/ rounds/ rounds/<int:number>/
"""
_FOR_STAFF = """
    players/<int:entry_id>/paid/ players/<int:entry_id>/withdraw-adjustment/
    repeat/ repeat/pattern/ repeat/skip/ repeat/stop/ seating/clock/ seating/seat/ seating/swap/
    members/<int:member_id>/rename/
    answers.csv answers/ answers/<int:member_id>/ matches/<int:match_id>/deadline/ questions/
    rounds/id/<int:round_id>/deadline/ rounds/id/<int:round_id>/settle/
    audit/texts/
    decks/<int:member_id>/check/ lists/<int:member_id>/ lists/<int:member_id>/take/
    audit/ copy/ cut/discard/ cut/reseed/ decks/<int:member_id>/ delete/ desk/ desk/accept/ desk/announce/
    desk/close/ desk/enter/ finish/ judge/ judge/cases/<int:case_id>/ judge/deck-check/
    judge/penalties/<int:penalty_id>/withdraw/ links/<int:member_id>/revoke/ logs/<int:upload_id>/
    matches/<int:match_id>/bye/ matches/<int:match_id>/extend/ matches/<int:match_id>/no-show/
    players/<int:entry_id>/check-in/ players/<int:entry_id>/drop/ players/<int:entry_id>/readmit/ reopen/
    rounds/id/<int:round_id>/again/ rounds/id/<int:round_id>/clock/ rounds/id/<int:round_id>/publish/
    rounds/id/<int:round_id>/rearrange/ rounds/id/<int:round_id>/take-back/ rounds/pair/ settings/ staff/
"""

OPEN = {"", EVENT, *_OF_THE_SITE.split(), *(EVENT + route for route in _OF_AN_EVENT.split())}
CLOSED = {"site/", *(EVENT + route for route in _FOR_STAFF.split())}

QUERIES = {
    (EVENT + "print/<slug:name>/", "name"): ["pairings", "slips", "standings", "codes"],
    EVENT + "print/<slug:name>/": ["", "round=2"],
    EVENT + "judge/deck-check/": ["table=1"],
    EVENT + "decks/<int:member_id>/": ["", "next", "round=1"],
    EVENT + "lists/<int:member_id>/": ["", "download=1", "round=2"],
    (EVENT + "files/<slug:format>/", "format"): ["csv", "xlsx", "nrtm", "archive", "decks"],
    (EVENT + "files/<slug:table>.<slug:format>", "table"): ["standings", "pairings", "results", "decklists"],
    (EVENT + "files/<slug:table>.<slug:format>", "format"): ["csv", "xlsx"],
}


def furnish(scene):
    floor = scene.floor
    asked = [
        questions.add_question(actor=floor.staff, event=floor.event, label=label, shown_to=shown_to)
        for label, shown_to in (("Address", "staff"), ("Discord name", "opponents"))
    ]
    questions.answer_questions(actor=floor.staff, member=scene.holder, answers={each.pk: "An answer" for each in asked})
    return {}


def change_secrets(scene):
    """The holder's one published match is over, and a draft tells the next opponent nothing."""
    Answer.objects.update(text="Another answer")
