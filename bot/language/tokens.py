"""The one tokenizer: `/command words key=value ...`."""

import re
from typing import NamedTuple

from bot import limits
from bot.errors import Refusal
from bot.language.names import visible

_COMMAND = re.compile(r"\s*/(\w+)(?:@(\w+))?")
_QUOTED = r"""(?:["“„«][^"“”«»\n]{0,200}["“”»]|['‘][^'‘’\n]{1,200}['’](?!\w))"""
_KEY = re.compile(rf"(?<![^\s=]){_QUOTED}|(?<![^\s,;])(\w+) ?= ?")
_WORD = re.compile(rf"{_QUOTED}(?!\S)|\S+")
_BREAK = re.compile(r"[\n;]")
# What was meant as a number, even one that will be refused.
_NUMERIC = re.compile(r"[+\-−–£$€.]{0,2}\d[\d.,/_e+-]*[%£$€]?|evens?|evs|nan|-?inf", re.IGNORECASE)
_AT = re.compile(rf"(?:@ ?|\bat )(?=(?:{_NUMERIC.pattern})$)", re.IGNORECASE)


class Tokens(NamedTuple):
    words: str
    options: dict[str, str]


class Head(NamedTuple):
    """The start of a command, and the text that follows it."""

    name: str
    addressee: str | None
    rest: str


def head(text: str) -> Head | None:
    """None if the text is not a command."""
    text = visible(text)
    found = _COMMAND.match(text)
    return found and Head(found[1].lower(), found[2], text[found.end() :])


def tokenize(text: str) -> Tokens:
    """A value runs to the next `key=`, or to the end of its line, so that runners can follow `runners=12`."""
    if len(text) > limits.COMMAND_LENGTH:
        raise Refusal(f"That is too long: a command may have up to {limits.COMMAND_LENGTH:,} characters.")
    text = "\n".join(" ".join(line.split()) for line in text.splitlines()).strip()
    text = text.removesuffix(".").replace(" %", "%")
    keys = [found for found in _KEY.finditer(text) if found[1]]
    starts = [*(found.start() for found in keys), len(text)]
    words, options = [text[: starts[0]].strip(" ,")], {}
    for found, end in zip(keys, starts[1:], strict=True):
        name = found[1].lower()
        value, *more = _BREAK.split(text[found.end() : end], maxsplit=1)
        if name in options:
            raise Refusal(f"{name}= is there twice.")
        options[name] = value.strip(" ,")
        words += more
    return Tokens("\n".join(words).strip(), options)


def name_and_numbers(text: str, name: str, *numbers: str) -> dict[str, str]:
    """Words such as `Gabriel Jesus 25` or `50 @ 2.06`: any name, and then as many of the numbers as are there."""
    rest, found = words(_AT.sub(" ", text) if numbers else text), list[str]()
    while rest and len(found) < len(numbers) and _NUMERIC.fullmatch(rest[-1]):
        found.insert(0, rest.pop().rstrip(","))
    return ({name: " ".join(rest)} if rest else {}) | dict(zip(numbers, found, strict=False))


def numbers(text: str, *names: str) -> dict[str, str]:
    """Words that are all numbers, as many of them as are there."""
    named = name_and_numbers(text, "", *names)
    if "" in named:
        raise Refusal(f"I expected only the {' and the '.join(names)} there.")
    return named


def unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text


def words(text: str) -> list[str]:
    """The words, with a quoted name as one."""
    return _WORD.findall(text)
