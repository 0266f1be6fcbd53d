import io

import pytest
from django.core.management import CommandError, call_command

from tournaments.accounts.models import User
from tournaments.accounts.tokens import holder_of

pytestmark = pytest.mark.django_db


def token(*arguments):
    call_command("token", *arguments, stdout=(printed := io.StringIO()))
    return printed.getvalue().removesuffix("\n")


def test_a_token_is_printed_alone_and_revoked_by_its_name():
    user = User.objects.create_user("Shop")
    bot, other = token("shop", "--name", "Bot"), token("Shop")
    assert holder_of(bot) == holder_of(other) == user
    assert token("shop", "--name", "Bot", "--revoke") == ""
    assert (holder_of(bot), holder_of(other)) == (None, user)
    with pytest.raises(CommandError, match="no token called 'Bot'"):
        token("shop", "--name", "Bot", "--revoke")


def test_an_account_is_made_only_on_request_and_has_no_password_or_privilege():
    with pytest.raises(CommandError, match="Add --create"):
        token("scripts")
    user = holder_of(token("scripts", "--create"))
    assert (user.has_usable_password(), user.is_superuser) == (False, False)
    assert holder_of(token("scripts", "--create")) == user


@pytest.mark.parametrize("arguments", [["two words"], [""], ["\udcff"], ["x" * 200], ["shop", "--name", " "]])
def test_wrong_names_are_refused(arguments):
    with pytest.raises(CommandError) as refusal:
        token(*arguments, "--create")
    assert (refusal.value.returncode, User.objects.count()) == (2, 0)
