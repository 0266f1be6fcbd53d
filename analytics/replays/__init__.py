"""Games outside events: replays that players send in, their own dashboards, and what they share of them."""
