"""The games behind a result: uploaded, played on the site, or played by bots."""
