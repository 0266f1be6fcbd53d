"""What can be done in a game. Each module uses only those before it: pending, deck, field, payment, legends, gigs."""
