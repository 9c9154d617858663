"""The mathematics of Oddsmith. No I/O, clock, SQL or Telegram."""
