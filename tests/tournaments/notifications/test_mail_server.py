"""Sending through a mail server that wants TLS and a login, and the sender that it is given."""

import ssl
import subprocess

import pytest
from aiosmtpd.smtp import AuthResult
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

from tests.tournaments.notifications.conftest import SITE
from tests.tournaments.notifications.mocks import MockMail
from topcut.outgoing import email_settings
from tournaments.accounts.emails import send_password_links
from tournaments.accounts.models import User
from tournaments.notifications.models import OutgoingEmail

# aiosmtpd does not count TLS from the start as TLS, and uses an attribute that it has deprecated itself.
pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS", "ignore:Session.login_data")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    """With its key, for 127.0.0.1."""
    path = tmp_path_factory.mktemp("tls") / "server.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=mail"
    command = [*request.split(), "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", path, "-out", path]
    subprocess.run(command, check=True, capture_output=True)
    return path


def configure(settings, url, sender=""):
    settings.SENDS_EMAIL, settings.SITE_URL = True, SITE
    for name, value in email_settings(url, sender, SITE).items():
        setattr(settings, name, value)


@pytest.mark.parametrize("scheme", ["smtp+tls", "smtp+ssl"])
@pytest.mark.parametrize(
    ("password", "trusted", "fault"),
    [("p%2Fw%23", True, ""), ("wrong", True, "SMTPAuthenticationError"), ("p%2Fw%23", False, "SSLCertVerification")],
)
def test_mail_goes_over_tls_with_a_login(settings, monkeypatch, work, certificate, scheme, password, trusted, fault):
    context, logins = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain(certificate)
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    def check(server, session, envelope, mechanism, given):
        logins.append(given)
        return AuthResult(success=tuple(given) == (b"me@store.test", b"p/w#"), handled=False)

    at_once = {"ssl_context": context, "auth_require_tls": False}
    tls = at_once if scheme == "smtp+ssl" else {"tls_context": context, "require_starttls": True}
    server = MockMail(authenticator=check, auth_required=True, **tls)
    try:
        configure(settings, f"{scheme}://me%40store.test:{password}@127.0.0.1:{server.port}")
        send_password_links(User.objects.create_user("player", "player@example.test").email)
        work()
    finally:
        server.stop()
    message = OutgoingEmail.objects.get()
    assert (message.status, len(server.received)) == (("waiting", 0) if fault else ("sent", 1))
    assert (fault in message.remark, bool(logins)) == (True, trusted)


def test_each_sender_that_the_start_accepts_can_be_sent_from(mail, settings):
    senders = {
        "e@store.test": ("", "e@store.test"),
        "Cards Inc. <e@store.test>": ("Cards Inc.", "e@store.test"),
        '"Cards, Dice" <e@store.test>': ("Cards, Dice", "e@store.test"),
        "Café <e@bücher.test>": ("Café", "e@xn--bcher-kva.test"),
    }
    for sender in senders:
        configure(settings, f"smtp://127.0.0.1:{mail.port}", sender)
        send_mail("Test", "Text", None, ["player@example.test"])
    found = [message["From"].addresses[0] for message in mail.received]
    assert [(each.display_name, each.addr_spec) for each in found] == list(senders.values())


@pytest.mark.parametrize(
    "sender",
    [
        *("Cards, Dice <e@store.test>", "Store e@store.test", "e@store.test, f@store.test", "Store <e@store.test"),
        *("e@", "@store.test", "e@store..test", "é@store.test", "Staff: e@store.test;", "e@store.test\nBcc: f@x.test"),
    ],
)
def test_a_sender_that_could_not_be_sent_from_stops_the_start(sender):
    with pytest.raises(ImproperlyConfigured, match="TOPCUT_EMAIL_FROM"):
        email_settings("smtp://mail.test", sender, SITE)
