"""Reloading a page that has just shown a secret makes no second one."""

import pytest

from tournaments.accounts.models import ApiToken, Invitation, User


@pytest.mark.parametrize(
    ("path", "form", "model"),
    [
        ("/accounts/tokens/", {"name": "Script"}, ApiToken),
        ("/accounts/site/", {"do": "invite", "note": "Judges", "places": 2}, Invitation),
    ],
)
def test_a_form_that_is_sent_again_makes_nothing_and_a_new_one_does(db, client, path, form, model):
    client.force_login(User.objects.create_superuser("owner"))
    for made in 1, 2:
        sent = {**form, "csrfmiddlewaretoken": str(client.get(path).context["csrf_token"])}
        client.post(path, sent)
        assert "is made already" in client.post(path, sent, follow=True).text
        assert model.objects.count() == made
