"""The analyses: a model and an engine in, a record out. Nothing is rounded here."""
