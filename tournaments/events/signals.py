"""How the apps above this one learn of its changes. Each signal is sent inside the transaction that made the change."""

from django.dispatch import Signal

# With `event_id`.
revision_raised = Signal()
# With `event_id` and `round_id`.
round_published = Signal()
# With `write` and `members`, who were just entered or renamed, or gained or lost an account; and `imported`, if from
# a file.
members_entered = Signal()
# With `source`, `event`, and the `user` who copied it.
event_copied = Signal()
# With `user`. Each receiver returns a dictionary, which joins that person's download.
personal_data_wanted = Signal()
# With `user`, before the account and its entries lose their names.
account_closing = Signal()
