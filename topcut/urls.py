from django.urls import include, path

urlpatterns = [
    path("accounts/", include("tournaments.accounts.urls")),
    path("meta/", include("analytics.urls")),
    path("", include("tournaments.events.urls")),
]
