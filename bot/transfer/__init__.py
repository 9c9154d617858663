"""Imports and exports. The slow part of each runs beside the bot, on a snapshot of the store."""
