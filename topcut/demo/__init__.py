"""The accounts and events of `topcut serve --demo`."""
