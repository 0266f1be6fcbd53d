"""Reading the settings that let the site call other hosts. An error never repeats EMAIL_URL, which holds a password."""

from email.errors import HeaderParseError, ObsoleteHeaderDefect
from email.headerregistry import Address, HeaderRegistry
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
WEB_PORTS = {"https": 443, "http": 80}


def origin(entry: str, setting: str = "TOPCUT_WEBHOOK_HOSTS") -> str:
    """An entry of a list of hosts, with its scheme, and with its port unless that is the usual one."""
    entry = entry.strip().lower()
    try:
        parts = urlsplit(entry if "://" in entry else f"https://{entry}")
        host = parts.netloc.removesuffix(f":{WEB_PORTS[parts.scheme]}")
        if parts.hostname and parts.port != 0 and parts.path in ("", "/") and not set("@*?# ") & set(entry):
            return f"{parts.scheme}://{host}"
    except (KeyError, ValueError):
        pass
    raise ImproperlyConfigured(f"{setting} should list hosts, such as example.org, with no path or wildcard.")


def email_settings(url: str, sender: str, site_url: str) -> dict[str, Any]:
    try:
        parts = urlsplit(url)
        usual_port, config = MAIL_PORTS[parts.scheme], environ.Env.email_url_config(url)
        if not parts.hostname:
            raise ValueError
    except (KeyError, ValueError, ImproperlyConfigured):
        raise ImproperlyConfigured(
            "EMAIL_URL should look like smtp+tls://USER:PASSWORD@mail.example.org:587, or begin with smtp+ssl:// or "
            "smtp://. In the user and the password, write @ as %40, / as %2F and # as %23."
        ) from None
    if not site_url:
        raise ImproperlyConfigured("EMAIL_URL needs TOPCUT_URL, the site's address, for the links in its e-mail.")
    host = urlsplit(site_url).hostname or ""
    sender = _sender(sender or f"Topcut <topcut@{f'[{host}]' if ':' in host else host}>")
    port = config["EMAIL_PORT"] or usual_port
    return {**config, "EMAIL_PORT": port, "DEFAULT_FROM_EMAIL": sender, "SERVER_EMAIL": sender}


def _sender(typed: str) -> str:
    """The sender in a form that Django can send from, so that a bad one stops the start and not each e-mail.

    Django's `sanitize_address` does this check, but it is internal, and deprecated in Django 6. Python's parser is the
    one beneath it.
    """
    try:
        header = HeaderRegistry()("From", typed)
        (group,), (found,) = header.groups, header.addresses  # type: ignore[attr-defined]
        # An obsolete form, such as a name with a full stop and no quotes, is mended by writing it out again.
        sound = all(isinstance(defect, ObsoleteHeaderDefect) for defect in header.defects)
        if sound and typed.isprintable() and found.username and found.domain and group.display_name is None:
            return str(Address(found.display_name, found.username, found.domain.encode("idna").decode()))
    except (ValueError, LookupError, AttributeError, TypeError, HeaderParseError):
        pass
    raise ImproperlyConfigured(
        f"TOPCUT_EMAIL_FROM should be one e-mail address, as in Our store <events@example.org>, and is '{typed}'. "
        "Put a name that has a comma in double quotes."
    )
