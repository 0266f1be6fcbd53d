from django.urls import path

from tournaments.notifications import views

app_name = "notifications"

urlpatterns = [
    path("events/<slug:slug>/notifications/", views.notifications, name="notifications"),
    path("events/<slug:slug>/notifications/post/", views.post, name="post"),
    path("events/<slug:slug>/notifications/remove/", views.remove, name="remove"),
    path("events/<slug:slug>/messages/", views.copy, name="messages"),
]
