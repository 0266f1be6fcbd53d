"""`topcut serve`: its addresses, its child processes, and the broker for a site with no Redis."""
