"""What this app announces to those above it."""

from django.dispatch import Signal

# The site's cards of a `game` were loaded or taken back.
cards_changed = Signal()
