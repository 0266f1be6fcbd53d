from django.urls import URLPattern, URLResolver, include, path

from tournaments.events.views import events, logs, matches, players, rounds, sideboards

app_name = "events"

of_a_match = [
    path("", matches.match, name="match"),
    path("game/", matches.record_game, name="record_game"),
    path("report/", matches.report, name="report"),
    path("confirm/", matches.confirm, name="confirm"),
    path("dispute/", matches.dispute, name="dispute"),
    path("take-back/", matches.take_back, name="take_back"),
    path("sideboard/", sideboards.sideboard, name="sideboard"),
    path("upload/", logs.upload, name="upload"),
    path("simulate/", logs.simulate, name="simulate"),
]

of_an_event: list[URLPattern | URLResolver] = [
    path("", rounds.standings, name="event"),
    path("settings/", events.settings, name="settings"),
    path("audit/", events.audit, name="audit"),
    path("finish/", events.finish, name="finish"),
    path("reopen/", events.reopen, name="reopen"),
    path("rounds/", rounds.pairings, name="pairings"),
    path("rounds/<int:number>/", rounds.pairings, name="round"),
    path("rounds/pair/", rounds.pair, name="pair"),
    path("rounds/publish/", rounds.publish, name="publish"),
    path("rounds/discard/", rounds.discard, name="discard"),
    path("players/", players.players, name="players"),
    path("players/<int:entry_id>/", players.entry, name="entry"),
    path("players/<int:entry_id>/drop/", players.drop, name="drop"),
    path("players/<int:entry_id>/readmit/", players.readmit, name="readmit"),
    path("decks/<int:member_id>/", players.deck, name="deck"),
    path("join/", players.join, name="join"),
    path("claim/", players.claim, name="claim"),
    path("me/", matches.me, name="me"),
    path("matches/<int:match_id>/", include(of_a_match)),
    path("logs/<int:upload_id>/", logs.download, name="log"),
    path("logs/<int:upload_id>/accept/", logs.accept, name="accept"),
]

urlpatterns = [
    path("", events.home, name="home"),
    path("events/new/", events.new_event, name="new"),
    path("events/<slug:slug>/", include(of_an_event)),
    path("p/<slug:token>/", players.private_link, name="private_link"),
]
