"""`lidiom compare`: which disagreement between two cases matters."""
