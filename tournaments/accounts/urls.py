from allauth.account import views as allauth
from django.urls import path
from django.views.generic import TemplateView

from tournaments.accounts import site_page, tokens, views

# Only those of allauth's pages that work with no e-mail server.
urlpatterns = [
    path("signup/", allauth.signup, name="account_signup"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path(
        "password/reset/",
        TemplateView.as_view(template_name="account/password_forgotten.html"),
        name="account_reset_password",
    ),
    path("tokens/", tokens.tokens_page, name="account_tokens"),
    path("site/", site_page.site, name="account_site"),
    path("invitation/<token>/", views.invitation, name="account_invitation"),
    path("owner/<token>/", views.owner, name="account_owner"),
]
