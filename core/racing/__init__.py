"""Odds lines for horse races. Only `fitting` and `logit` import NumPy."""
