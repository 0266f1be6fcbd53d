"""What this app announces to those above it.

The outbox answers each with an e-mail, which it sends later. So a page neither waits for the mail server, nor shows by
its speed who has an account.
"""

from django.dispatch import Signal

# With `user` and the `address`, which is not yet confirmed.
address_given = Signal()
# With `user`.
password_forgotten = Signal()
