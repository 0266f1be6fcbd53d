import pytest

from tournaments.errors import Refused
from tournaments.events.models import Event
from tournaments.events.services.setup.events import RESERVED_SLUGS
from tournaments.slugs import free_slug, require_usable_slug


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "slug"), [("Cup", "cup-3"), ("Cup 1", "cup-1"), ("Cup 2", "cup-2-2"), ("New", "new-2"), ("大会", "event")]
)
def test_a_free_slug_takes_the_lowest_number(name, slug):
    Event.objects.bulk_create(Event(slug=taken, date="2026-01-01") for taken in ("cup", "cup-2", "cup-4"))
    assert free_slug(Event, name, RESERVED_SLUGS) == slug


@pytest.mark.parametrize("slug", ["", "a b", "a/b", "é", "cup\n", "new", "x" * 81])
def test_a_slug_that_cannot_be_an_address_is_refused(slug):
    with pytest.raises(Refused, match="The slug"):
        require_usable_slug(slug, RESERVED_SLUGS)
