"""The immutable network of tables that a case compiles to."""
