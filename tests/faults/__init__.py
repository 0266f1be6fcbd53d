"""Real web servers, workers, PostgreSQL and Redis, killed, frozen and starved at chosen moments."""
