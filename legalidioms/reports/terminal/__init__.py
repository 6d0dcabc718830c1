"""Results as tables in a terminal: one file for each command."""
