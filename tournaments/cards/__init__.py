"""Card catalogues and decklists."""
