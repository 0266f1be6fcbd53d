from django.utils import timezone

from tournaments.jobs import parcels
from tournaments.jobs.models import Parcel


def test_a_parcel_is_its_owners_alone_until_their_next_or_for_a_day(db):
    first, second = parcels.leave("one", b"\0first"), parcels.leave("one", b"\0second")
    others = parcels.leave("other", b"")
    assert [parcels.collect("one", key) for key in (first, second, others, "\0")] == [None, b"\0second", None, None]

    Parcel.objects.filter(owner="one").update(left=timezone.now() - parcels.KEPT_FOR)
    assert parcels.collect("one", second) is None
    parcels.forget_old()
    assert Parcel.objects.get().owner == "other"
