"""`lidiom check`: validating cases, running their checks, and whole libraries of them."""
