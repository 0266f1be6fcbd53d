"""jinteki.net's replay: reading what each moment showed, and the facts that follow from it."""
