from django.urls import path

from analytics.replays import views

app_name = "replays"
urlpatterns = [
    path("", views.home, name="home"),
    path("claim/", views.claim, name="claim"),
    path("share/", views.share, name="share"),
    path("delete/", views.delete, name="delete"),
    path("games/<slug:key>/", views.game, name="game"),
    path("games/<slug:key>/seat/", views.seat, name="seat"),
    path("games/<slug:key>/replay/", views.replay, name="replay"),
    path("games/<slug:key>/file/", views.file, name="file"),
    path("<slug:game>/", views.dashboard, name="dashboard"),
]
