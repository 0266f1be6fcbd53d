"""The pages of an event. They read models and call services."""
