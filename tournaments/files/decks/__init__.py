"""Files that hold many players' decklists."""
