from django.urls import URLPattern, URLResolver, include, path

from tournaments.events.views import audit, corrections, deletion, events, files, standings
from tournaments.events.views.entries import decklists, decks, links, own_page, players, questions
from tournaments.events.views.results import desk, judging, live, logs, matches
from tournaments.events.views.rounds import cuts, deadlines, pairings, room

app_name = "events"

of_a_match = [
    path("", matches.match, name="match"),
    path("game/", matches.record_game, name="record_game"),
    path("report/", matches.report, name="report"),
    path("confirm/", matches.confirm, name="confirm"),
    path("dispute/", matches.dispute, name="dispute"),
    path("take-back/", matches.take_back, name="take_back"),
    path("concede/", matches.concede, name="concede"),
    path("call-judge/", matches.call_judge, name="call_judge"),
    path("sideboard/", decks.sideboard, name="sideboard"),
    path("upload/", logs.upload, name="upload"),
    path("paste/", logs.upload),
    path("simulate/", logs.simulate, name="simulate"),
    path("extend/", desk.extend, name="extend"),
    path("deadline/", deadlines.extend, name="extend_deadline"),
    path("time/", deadlines.agree_time, name="agree_time"),
    path("calendar.ics", deadlines.calendar, name="calendar"),
    path("no-show/", desk.no_show, name="no_show"),
    path("bye/", desk.lone_result, name="lone_result"),
]

# By id and not by number: a form made for a round that was taken back must not touch its successor.
of_a_round = [
    path("again/", pairings.pair_again, name="pair_again"),
    path("publish/", pairings.publish, name="publish"),
    path("take-back/", pairings.take_back, name="take_back_round"),
    path("rearrange/", pairings.rearrange, name="rearrange"),
    path("clock/", desk.set_clock, name="clock"),
    path("deadline/", deadlines.set_deadline, name="deadline"),
    path("settle/", deadlines.settle, name="settle"),
]

of_an_event: list[URLPattern | URLResolver] = [
    path("", standings.standings, name="event"),
    path("me/", own_page.me, name="me"),
    path("settings/", events.change_settings, name="settings"),
    path("staff/", events.staff, name="staff"),
    path("questions/", questions.ask, name="questions"),
    path("answers/", questions.answers, name="answers"),
    path("answers.csv", questions.download, name="answers_csv"),
    path("answers/<int:member_id>/", questions.answer, name="answer"),
    path("audit/", audit.trail, name="audit"),
    path("audit/texts/", audit.flagged, name="flagged_texts"),
    path("copy/", events.copy, name="copy"),
    path("finish/", events.finish, name="finish"),
    path("reopen/", events.reopen, name="reopen"),
    path("delete/", deletion.delete, name="delete"),
    path("rounds/", pairings.pairings, name="pairings"),
    path("rounds/<int:number>/", pairings.pairings, name="round"),
    path("rounds/pair/", pairings.pair, name="pair"),
    path("rounds/id/<int:round_id>/", include(of_a_round)),
    path("cut/", cuts.cut, name="cut"),
    path("cut/reseed/", cuts.reseed, name="reseed"),
    path("cut/discard/", cuts.discard, name="discard_cut"),
    path("cut/side/", cuts.choose_side, name="choose_side"),
    path("desk/", desk.desk_page, name="desk"),
    path("desk/enter/", desk.enter, name="enter"),
    path("desk/accept/", desk.accept_reports, name="accept_reports"),
    path("desk/close/", desk.close_tables, name="close_tables"),
    path("desk/announce/", desk.announce, name="announce"),
    path("projector/", room.projector, name="projector"),
    path("print/<slug:name>/", room.sheet, name="print"),
    path("judge/", judging.queue, name="queue"),
    path("judge/deck-check/", judging.deck_check, name="deck_check"),
    path("judge/cases/<int:case_id>/", judging.rule, name="rule"),
    path("judge/penalties/<int:penalty_id>/withdraw/", judging.withdraw_penalty, name="withdraw_penalty"),
    path("players/", players.players, name="players"),
    path("players/<int:entry_id>/", players.entry, name="entry"),
    path("players/<int:entry_id>/check-in/", players.check_in, name="check_in"),
    path("players/<int:entry_id>/drop/", players.drop, name="drop"),
    path("players/<int:entry_id>/readmit/", players.readmit, name="readmit"),
    path("links/<int:member_id>/revoke/", links.revoke, name="revoke"),
    path("members/<int:member_id>/rename/", players.rename_member, name="rename_member"),
    path("decks/<int:member_id>/", decks.deck, name="deck"),
    path("decks/<int:member_id>/check/", decks.check, name="check_deck"),
    path("lists/<int:member_id>/", decklists.decklist, name="decklist"),
    path("lists/<int:member_id>/take/", decklists.take, name="take_list"),
    path("forget-link/", links.forget_link, name="forget_link"),
    path("claim/", links.claim, name="claim"),
    path("matches/<int:match_id>/", include(of_a_match)),
    path("logs/<int:upload_id>/", logs.download, name="log"),
    path("logs/<int:upload_id>/accept/", logs.accept, name="accept"),
    path("logs/<int:upload_id>/seat/", logs.seat, name="log_seat"),
    *live.live_urls,
    *files.transfer_urls,
]

urlpatterns = [
    path("correct-events/", corrections.correct, name="correct"),
    path("", events.home, name="home"),
    path("events/new/", events.new_event, name="new"),
    *files.site_transfer_urls,
    path("events/<slug:slug>/", include(of_an_event)),
    path("p/", links.enter_code, name="enter_code"),
    path("p/<slug:token>/", links.private_link, name="private_link"),
]
