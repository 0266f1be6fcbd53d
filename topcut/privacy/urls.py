from django.urls import path

from topcut.privacy import views

app_name = "privacy"

urlpatterns = [
    path("", views.account, name="account"),
    path("data/", views.download, name="personal_data"),
    path("entries/confirm/", views.confirm, name="confirm_entry"),
    path("delete/", views.delete, name="delete_account"),
]
