from allauth.account import views as allauth
from django.urls import path

from tournaments.accounts import email_pages, site_page, tokens, views

urlpatterns = [
    path("signup/", allauth.signup, name="account_signup"),
    path("login/", allauth.login, name="account_login"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/change/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("password/reset/", views.forgotten_password, name="account_reset_password"),
    path("password/reset/sent/", allauth.password_reset_done, name="account_reset_password_done"),
    path("password/new/<uidb36>/<key>/", views.new_password, name="account_reset_password_from_key"),
    path("email/", email_pages.email, name="account_email"),
    path("email/confirm/<token>/", email_pages.confirm, name="account_confirm_address"),
    path("email/stop/<token>/", email_pages.unsubscribe, name="account_unsubscribe"),
    path("tokens/", tokens.tokens_page, name="account_tokens"),
    path("site/", site_page.site, name="account_site"),
    path("invitation/<token>/", views.invitation, name="account_invitation"),
    path("owner/<token>/", views.owner, name="account_owner"),
]
