"""Games as jinteki.net saves them."""
