"""From games to match points, and from matches to standings."""
