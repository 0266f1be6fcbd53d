from tournaments.jobs import chore, long_jobs, parcels

chore(parcels.forget_old)
chore(long_jobs.forget_old)
