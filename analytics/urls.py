from django.urls import path

from analytics import plotly_script, views

app_name = "analytics"

urlpatterns = [
    path("", views.index, name="index"),
    path("plotly-<str:version>.js", plotly_script.serve, name="plotly"),
    path("<slug:game>/", views.meta, name="meta"),
]
