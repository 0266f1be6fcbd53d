from django.urls import path

from topcut.operations import views

app_name = "operations"

urlpatterns = [
    path("jobs/", views.jobs, name="jobs"),
    path("jobs/retry/", views.retry, name="retry"),
]
