"""The product beside its peers, on the same work. `make bench` runs it."""
