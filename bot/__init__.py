"""The bot: language, commands, cards, the store and the channels."""
