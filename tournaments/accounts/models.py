from django.contrib.auth.models import AbstractUser


class User(AbstractUser):
    """Somebody who can sign in. The site's owner is a superuser; a player in an event need not have an account."""
