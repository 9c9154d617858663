"""A request in, a reply out: the path that every channel shares."""

from importlib import import_module
from pkgutil import iter_modules

import bot.cards
import bot.commands

# Commands and cards register themselves, so a new one needs no line here.
for package in (bot.commands, bot.cards):
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
