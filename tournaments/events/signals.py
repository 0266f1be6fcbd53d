from django.dispatch import Signal

# Sent with `event_id`, inside the transaction that raised the event's revision.
revision_raised = Signal()
