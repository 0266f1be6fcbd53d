_OPEN = """
    accounts/inactive/ accounts/login/ accounts/logout/ accounts/owner/<token>/ accounts/password/change/
    accounts/password/reset/ accounts/password/set/ accounts/signup/ accounts/tokens/ accounts/invitation/<token>/
"""

OPEN = set(_OPEN.split())
CLOSED = {"accounts/site/"}
