from django.urls import path

from tournaments.jobs import views

app_name = "progress"

urlpatterns = [
    path("", views.own_jobs, name="jobs"),
    path("<slug:key>/", views.job_page, name="job"),
    path("<slug:key>/cancel/", views.cancel, name="cancel"),
    path("<slug:key>/file/", views.download, name="download"),
]
