"""One module for each format, with `read(path)` and `write(network)`."""
