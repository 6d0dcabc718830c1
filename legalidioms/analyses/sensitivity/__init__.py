"""`lidiom sensitivity`: how far the result rests on each number."""
