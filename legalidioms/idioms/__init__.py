"""One file for each idiom: its keys, its defaults, its table and its page of the manual."""
