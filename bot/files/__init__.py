"""Imports and exports: CSV and xlsx files to plain values, and back."""
