"""The store or club that the site belongs to."""

from pydantic import Field

from topcut.api.auth import ApiRequest
from topcut.api.router import SAME, Routes
from topcut.api.schemas import RequestBody, ResponseBody, example, optional
from tournaments.accounts.policy import require_owner
from tournaments.events.models import SiteProfile
from tournaments.events.services.setup import site

routes = Routes("The site")


class SiteLink(ResponseBody):
    label: str
    url: str


class Site(ResponseBody):
    name: str = Field(description="Empty until the owner gives one.")
    about: str
    address: str
    links: list[SiteLink]
    logo: str | None = Field(description="The path of the picture.")


class NewLink(RequestBody):
    model_config = example(label="Shop", url="https://example.com/shop")

    label: str = Field(default="", max_length=site.LABEL_LENGTH)
    url: str = Field(max_length=site.URL_LENGTH)


class SiteChange(RequestBody):
    model_config = example(name="The Game Store")

    name: str = optional("It heads every page.", max_length=site.TEXTS["name"])
    about: str = optional("A line under the name.", max_length=site.TEXTS["about"])
    address: str = optional("Also the venue of the owner's first event.", max_length=site.TEXTS["address"])
    links: list[NewLink] = optional("All of them.", max_length=site.MOST_LINKS)


@routes.read("site")
def get_site(request: ApiRequest) -> Site:
    """Read the site's name, address, links and logo."""
    profile = SiteProfile.current()
    texts = {name: getattr(profile, name) for name in site.TEXTS}
    return Site(**texts, links=[SiteLink(**link) for link in profile.links], logo=profile.logo_path or None)


@routes.write("PATCH", "site", reply=get_site, again=SAME)
def change_site(request: ApiRequest, asked: SiteChange) -> None:
    """Name the site.

    For its owner. What is left out stays as it is.
    """
    links = None if asked.links is None else [(link.label, link.url) for link in asked.links]
    site.change_site(owner=request.auth.account(), links=links, **asked.given("links"))


def _fit_logo(request: ApiRequest) -> None:
    require_owner(request.auth.account())
    request.sent = site.fitted_logo(request.sent)


@routes.write("PUT", "site/logo", reply=get_site, file=True, prepare=_fit_logo, errors=[413], again=SAME)
def set_logo(request: ApiRequest) -> None:
    """Set the logo.

    For the site's owner. The body is a picture in PNG, JPEG or WebP.
    """
    site.set_logo(owner=request.auth.account(), logo=request.sent)


@routes.write("DELETE", "site/logo", reply=None, again=SAME)
def remove_logo(request: ApiRequest) -> None:
    """Remove the logo.

    For the site's owner.
    """
    site.set_logo(owner=request.auth.account(), logo=b"")
