"""Events, their entries, rounds and matches, and the staff who run them."""
