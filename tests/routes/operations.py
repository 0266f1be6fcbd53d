OPEN = {"healthz"}

# A judge or a scorekeeper is refused too.
CLOSED = {"jobs/", "jobs/retry/"}
