"""Pages for whoever keeps the site running."""
