"""A strict fake of Telegram's Bot API on loopback, the people who use it, and the bot as a process."""
