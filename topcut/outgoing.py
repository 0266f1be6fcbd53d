"""Reading the settings that let the site call other hosts. An error never repeats EMAIL_URL, which holds a password."""

from email.utils import parseaddr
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
    sender = sender or f"Topcut <topcut@{urlsplit(site_url).hostname}>"
    if "@" not in parseaddr(sender)[1] or not sender.isprintable():
        raise ImproperlyConfigured(f"TOPCUT_EMAIL_FROM should be an e-mail address, and is '{sender}'.")
    port = config["EMAIL_PORT"] or usual_port
    return {**config, "EMAIL_PORT": port, "DEFAULT_FROM_EMAIL": sender, "SERVER_EMAIL": sender}
