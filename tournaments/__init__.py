"""Running events: the Django apps, and the pure rules and file formats beneath them."""
