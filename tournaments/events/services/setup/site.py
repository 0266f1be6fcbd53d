"""The name, logo, address and links that the owner gives the site."""

import hashlib
from collections.abc import Sequence
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator

from tournaments.accounts.models import User
from tournaments.accounts.policy import require_owner
from tournaments.errors import Refused
from tournaments.events.models import SiteProfile
from tournaments.events.models.site import ABOUT_LENGTH, ADDRESS_LENGTH, SITE_NAME_LENGTH
from tournaments.files import UnreadableFile
from tournaments.files.names import tidy
from tournaments.files.pictures import fitted_picture

TEXTS = {"name": SITE_NAME_LENGTH, "about": ABOUT_LENGTH, "address": ADDRESS_LENGTH}
MOST_LINKS = 8
LABEL_LENGTH, URL_LENGTH = 40, 300
LOGO_PIXELS = 600


def change_site(*, owner: User, links: Sequence[tuple[str, str]] | None = None, **texts: str) -> None:
    """Set any of `TEXTS`, and the links, each a label and a web address. What is left out stays."""
    require_owner(owner)
    changed: dict[str, object] = {}
    for name, text in texts.items():
        if len(text := tidy(text)) > TEXTS[name]:
            raise Refused(f"The site's {name} has at most {TEXTS[name]} characters.")
        changed[name] = text
    if links is not None:
        changed["links"] = checked_links(links)
    SiteProfile.objects.update_or_create(pk=1, defaults=changed)


def checked_links(links: Sequence[tuple[str, str]]) -> list[dict[str, str]]:
    """An address may leave out https://, and a link with no label is called by its host."""
    if len(links) > MOST_LINKS:
        raise Refused(f"The front page has room for {MOST_LINKS} links.")
    checked = []
    for label, typed in links:
        url = typed if "://" in typed else f"https://{typed}"
        try:
            URLValidator(["http", "https"])(url)
        except ValidationError:
            raise Refused(f"“{typed[:60]}” is not a web address. Write one like https://example.com/shop.") from None
        if len(label := tidy(label) or (urlsplit(url).hostname or "")[:LABEL_LENGTH]) > LABEL_LENGTH:
            raise Refused(f"“{label[:30]}…” is too long for a link's label: at most {LABEL_LENGTH} characters.")
        if len(url) > URL_LENGTH:
            raise Refused(f"The address of “{label}” is too long: at most {URL_LENGTH} characters.")
        checked.append({"label": label, "url": url})
    return checked


def fitted_logo(content: bytes) -> bytes:
    """The copy of a picture that `set_logo` takes. Making it is slow, so do that outside a transaction."""
    try:
        return fitted_picture(content, LOGO_PIXELS, LOGO_PIXELS)
    except UnreadableFile as fault:
        raise Refused(f"That file cannot be the logo. {fault}") from None


def set_logo(*, owner: User, logo: bytes) -> None:
    """With no bytes, the site has no logo."""
    require_owner(owner)
    digest = hashlib.sha256(logo).hexdigest()[:16] if logo else ""
    SiteProfile.objects.update_or_create(pk=1, defaults={"logo": logo, "logo_digest": digest})
