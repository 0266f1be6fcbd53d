"""The order in which things happen: windows, runs, actions and turns."""
