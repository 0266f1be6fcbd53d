from tournaments.jobs import chore, parcels

chore(parcels.forget_old)
