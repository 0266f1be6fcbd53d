"""Which events there are: the schedule, repeating events, and searching."""
