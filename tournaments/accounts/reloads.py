"""A page that shows a new secret cannot redirect, so reloading it sends its form again."""

import hashlib

from django.http import HttpRequest

KEY = "forms_sent"
REMEMBERED = 20


def is_sent_again(request: HttpRequest) -> bool:
    """Each rendering of a page masks the CSRF token anew, so equal data can only be the same form, sent twice."""
    digest = hashlib.sha256(repr((request.path, sorted(request.POST.lists()))).encode()).hexdigest()
    sent = request.session.get(KEY, [])
    request.session[KEY] = [*sent, digest][-REMEMBERED:]
    return digest in sent
