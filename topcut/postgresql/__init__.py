"""The database backend that DATABASE_URL selects."""
