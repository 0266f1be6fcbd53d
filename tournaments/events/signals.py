"""What this app announces to those above it.

Each signal is sent inside the transaction that made the change. It says what happened: it carries no open write, and
the sender ignores what a receiver returns. A receiver that changes the event opens a write of its own.
"""

from django.dispatch import Signal

# With `event_id`.
revision_raised = Signal()
# With `event_id` and `round_id`.
round_published = Signal()
# With `event`, `actor` and `members`, who were just entered or renamed, or gained or lost an account. `imported` is
# true if they came from a file.
members_entered = Signal()
# With the `entry` that is about to be deleted, before round 1. Its `RemovedMember` rows are stored by then.
removing_entry = Signal()
# With `source`, `event`, and the `user` who copied it.
event_copied = Signal()
# With the `event` that a series has just made, and the `previous` one of that series.
event_repeated = Signal()
