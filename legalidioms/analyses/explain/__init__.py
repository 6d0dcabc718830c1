"""`lidiom explain`: why the ratio is what it is."""
