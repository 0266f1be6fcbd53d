from django.utils import timezone

from topcut.models import KeyedWrite
from tournaments.jobs import chore


@chore
def old_keys() -> None:
    old = KeyedWrite.objects.filter(at__lt=timezone.now() - KeyedWrite.KEPT_FOR)
    if old.exists():
        old.delete()
