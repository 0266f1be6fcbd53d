from tournaments.jobs import chore, long_jobs, temporary_files

chore(temporary_files.delete_old)
chore(long_jobs.forget_old)
