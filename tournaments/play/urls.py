from django.urls import path

from tournaments.play.views import board, check, lobby, tables

app_name = "play"
urlpatterns = [
    path("play/", lobby.lobby, name="lobby"),
    path("play/tables/<slug:key>/", tables.table, name="table"),
    path("play/tables/<slug:key>/poll", board.poll, name="poll"),
    path("play/tables/<slug:key>/act", board.act, name="act"),
    path("play/tables/<slug:key>/watch", tables.watch, name="watch"),
    path("play/tables/<slug:key>/withdraw", tables.withdraw, name="withdraw"),
    path("play/tables/<slug:key>/replay/", tables.replay, name="replay"),
    path("play/tables/<slug:key>/log.jsonl", tables.log, name="log"),
    path("play/<slug:game>/", lobby.new_game, name="new"),
    path("play/<slug:game>/practice", lobby.practice, name="practice"),
    path("play/<slug:game>/ladder/", lobby.ladder, name="ladder"),
    path("verify/", check.check, name="check"),
    path("verify/<slug:key>/", check.checked, name="checked"),
    path("verify/<slug:key>/replay/", check.replay, name="checked_replay"),
    path("verify/<slug:key>/log.jsonl", check.log, name="checked_log"),
]
