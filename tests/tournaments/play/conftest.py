from tests.tournaments.play.tables import seeded_tables  # noqa: F401
