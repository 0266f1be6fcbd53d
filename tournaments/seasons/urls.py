from django.urls import path

from tournaments.seasons.views import regulars, seasons

app_name = "seasons"

urlpatterns = [
    path("regulars/", regulars.regulars, name="regulars"),
    path("regulars/pick/", regulars.pick, name="pick_regulars"),
    path("regulars/<int:regular_id>/others/", regulars.others, name="other_regulars"),
    path("events/<slug:slug>/regulars/", regulars.pick_for_event, name="event_regulars"),
    path("regulars/<int:regular_id>/", regulars.regular, name="regular"),
    path("seasons/", seasons.index, name="seasons"),
    path("seasons/new/", seasons.new_season, name="new_season"),
    path("seasons/<slug:season_slug>/", seasons.season, name="season"),
    path("seasons/<slug:season_slug>/table.<slug:format>", seasons.download, name="season_file"),
    path("seasons/<slug:season_slug>/events/", seasons.events, name="season_events"),
    path("seasons/<slug:season_slug>/settings/", seasons.settings, name="season_settings"),
    path("seasons/<slug:season_slug>/keepers/", seasons.keepers, name="season_keepers"),
    path("seasons/<slug:season_slug>/final/", seasons.final, name="season_final"),
    path("seasons/<slug:season_slug>/delete/", seasons.delete, name="delete_season"),
    path("events/<slug:slug>/seasons/", seasons.of_event, name="event_seasons"),
]
