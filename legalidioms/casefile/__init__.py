"""YAML files as typed records that keep their line and column."""
