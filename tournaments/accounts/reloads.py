"""A page that shows a new secret cannot redirect, so reloading it sends its form again."""

from django.http import HttpRequest

from tournaments.pages import form_digest

KEY = "forms_sent"
REMEMBERED = 20


def is_sent_again(request: HttpRequest) -> bool:
    digest = form_digest(request)
    sent = request.session.get(KEY, [])
    request.session[KEY] = [*sent, digest][-REMEMBERED:]
    return digest in sent
