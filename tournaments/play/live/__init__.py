"""Games that are played on the site."""
