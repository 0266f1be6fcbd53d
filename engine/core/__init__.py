"""What every game shares: the contract, piles, views, logs, the verifier, decklists and bots."""
