from django.dispatch import Signal

# Sent once for each finished game, with `live`, inside the transaction that stores its log's verdict.
game_settled = Signal()
