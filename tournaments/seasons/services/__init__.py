"""Every write to a list of regulars or a season, with its permission and its lock."""
