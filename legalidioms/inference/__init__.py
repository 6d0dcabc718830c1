"""Exact inference: one protocol, and two engines that keep it."""
