"""Following a jinteki.net replay through the engine. No hint here knows of any one card."""
