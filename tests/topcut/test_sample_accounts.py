import stat

import pytest
from django.core.management import CommandError

from topcut.demo.accounts import sample_account
from tournaments.accounts.models import User


@pytest.fixture(autouse=True)
def data_folder(db, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path


def test_a_password_is_generated_once_and_kept_from_other_users(tmp_path):
    organizer = sample_account("organizer")
    assert organizer.user.check_password(organizer.password)
    assert not organizer.user.is_superuser
    assert sample_account("organizer") == organizer
    assert sample_account("player").password != organizer.password
    assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()} == {0o600}


def test_a_changed_password_is_neither_reset_nor_printed():
    user = sample_account("organizer").user
    user.set_password("my-own-password")
    user.save()
    assert sample_account("organizer").password is None
    assert User.objects.get().check_password("my-own-password")


def test_the_demo_does_not_take_over_a_real_account():
    User.objects.create_user("Organizer", password="my-own-password")
    with pytest.raises(CommandError, match="somebody on this site has"):
        sample_account("organizer")
