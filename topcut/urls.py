from django.urls import include, path

from topcut.health import healthz

urlpatterns = [
    path("healthz", healthz),
    path("accounts/", include("tournaments.accounts.urls")),
    path("meta/", include("analytics.urls")),
    path("api/v1/", include("topcut.api.urls")),
    path("", include("tournaments.cards.urls")),
    path("", include("tournaments.play.urls")),
    path("", include("tournaments.leagues.urls")),
    path("", include("tournaments.notices.urls")),
    path("", include("topcut.operations.urls")),
    path("", include("tournaments.events.urls")),
]
