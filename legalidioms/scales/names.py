"""The registry of built-in scales: each name has its file in `data/`."""

BUILT_IN = ("skl", "enfsi", "afsp", "nfi", "jeffreys", "kass-raftery")
