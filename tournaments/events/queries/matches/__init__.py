"""What is known of a match: its score, its games, and which game a log belongs to."""
