"""Everything that a site stores, as one file. It works on tables and migrations, and knows no app's models."""
