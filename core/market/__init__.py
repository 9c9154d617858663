"""The mathematics of a betting exchange: value, stakes, margins and settlement."""
