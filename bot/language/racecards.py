"""Runners as people list them: `Alpha (IRE): speed, going? @ 9/2`."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from bot import limits
from bot.errors import Refusal
from bot.language import names, values

_BREAK = re.compile(r"[\n;]")
_PRICE = re.compile(r"(?<=.)@([^:@]*)")
_CLOTH = re.compile(r"^\d{1,2}[.)] ")
_COUNTRY = re.compile(r"(?<=\S) ?\([a-z]{2,3}\)$", re.IGNORECASE)
_RUNNER_LIKE = re.compile(r".@|: ?[^\d ]")


class Entry(NamedTuple):
    name: str
    marks: list[tuple[str, bool | None]]  # factors as typed; None where marked unknown
    price: float | None


def title_and_runners(words: str) -> tuple[str, str]:
    title, *runners = _BREAK.split(words.lstrip("; "), maxsplit=1)
    if runners and _RUNNER_LIKE.search(title):
        raise Refusal(f"The race's name comes first, and {title[:40]} looks like a runner.")
    return title.strip(), "".join(runners).strip("; \n")


def entries(text: str) -> list[Entry]:
    lines = [line.strip() for line in _BREAK.split(text) if line.strip()]
    if len(lines) > limits.RUNNERS:
        raise Refusal(f"A race may have up to {limits.RUNNERS} runners, and that is {len(lines)}.")
    found: dict[str, Entry] = {}
    for line in lines:
        try:
            entry = _entry(line)
        except ValueError as error:
            raise Refusal(f"I cannot read the runner {line[:60]}: {error}.") from None
        if found.setdefault(names.key(entry.name), entry) is not entry:
            raise Refusal(f"{entry.name} is listed twice.")
    return list(found.values())


def short_names(field: Collection[str]) -> dict[str, str]:
    """Each runner without his country, unless only that tells him from another."""
    short = {name: _COUNTRY.sub("", name) for name in field}
    namesakes = Counter(map(names.key, short.values()))
    return {name: each if namesakes[names.key(each)] == 1 else name for name, each in short.items()}


def _entry(line: str) -> Entry:
    prices = [values.price(price) for price in _PRICE.findall(line)]
    if len(prices) > 1:
        raise ValueError("it has two prices. Give each runner a line, or put ; between them")
    name, _, factors = _PRICE.sub("", _CLOTH.sub("", line)).partition(":")
    typed = [factor.strip() for factor in factors.split(",") if factor.strip()]
    marks = [(names.checked(factor.rstrip("? ")), None if factor.endswith("?") else True) for factor in typed]
    return Entry(names.checked(name), marks, prices[0] if prices else None)
