"""Games as the Cyberpunk simulator saves them."""
