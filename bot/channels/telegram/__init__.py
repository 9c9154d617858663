"""The Telegram channel, and the only importer of python-telegram-bot."""
