"""Scales of conclusions: from a likelihood ratio to a level and its words."""
