_OPEN = """
    accounts/inactive/ accounts/login/ accounts/logout/ accounts/owner/<token>/ accounts/password/change/
    accounts/password/reset/ accounts/password/set/ accounts/signup/ accounts/tokens/ accounts/invitation/<token>/
    accounts/password/reset/sent/ accounts/password/new/<uidb36>/<key>/ accounts/email/
    accounts/email/confirm/<token>/ accounts/email/stop/<token>/
"""

OPEN = set(_OPEN.split())
CLOSED = {"accounts/site/"}
