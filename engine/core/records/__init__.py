"""Games as other programs saved them."""
