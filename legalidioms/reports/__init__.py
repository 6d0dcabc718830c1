"""Results as people read them. All rounding happens here."""
