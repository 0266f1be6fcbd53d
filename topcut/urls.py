from django.urls import include, path

from topcut.operations.health import healthz

urlpatterns = [
    # First, since routes are tried in order and these take nearly all of the requests.
    path("", include("tournaments.events.urls")),
    path("healthz", healthz),
    path("me/", include("topcut.privacy.urls")),
    path("accounts/", include("tournaments.accounts.urls")),
    path("meta/", include("analytics.urls")),
    path("replays/", include("analytics.replays.urls")),
    path("api/v1/", include("topcut.api.urls")),
    path("", include("tournaments.cards.urls")),
    path("", include("tournaments.play.urls")),
    path("", include("tournaments.seasons.urls")),
    path("", include("tournaments.notifications.urls")),
    path("progress/", include("tournaments.jobs.urls")),
    path("", include("topcut.operations.urls")),
]
