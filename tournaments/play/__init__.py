"""Game logs, with the verdicts and facts that the engine found in them."""
