OPEN = {"healthz", "progress/"}

# A judge or a scorekeeper is refused too.
CLOSED = {"jobs/", "jobs/retry/"}
# For whoever started the job.
CLOSED |= {"progress/<slug:key>/", "progress/<slug:key>/cancel/", "progress/<slug:key>/file/"}
