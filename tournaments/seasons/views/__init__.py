"""The pages of regulars and seasons."""
