"""allauth's sign-in backend, under the name that stored sessions know it by.

A session holds the path of the backend that signed its user in, and Django signs out whoever has a path that is not in
`AUTHENTICATION_BACKENDS`. Sessions are in backups too, so the name stays.
"""

from allauth.account.auth_backends import AuthenticationBackend


class Backend(AuthenticationBackend):  # type: ignore[misc]
    pass
