from django.utils import timezone

from tournaments.jobs import temporary_files
from tournaments.jobs.models import FilePiece


def test_a_file_is_its_owners_alone_until_their_next_or_for_a_day(db):
    first, second = temporary_files.save("one", b"\0first"), temporary_files.save("one", b"\0second")
    others = temporary_files.save("other", b"")
    assert [temporary_files.read("one", key) for key in (first, second, others, "\0")] == [
        None,
        b"\0second",
        None,
        None,
    ]

    FilePiece.objects.filter(owner="one").update(left=timezone.now() - temporary_files.KEPT_FOR)
    assert temporary_files.read("one", second) is None
    temporary_files.delete_old()
    assert FilePiece.objects.get().owner == "other"
