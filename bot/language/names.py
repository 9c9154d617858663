"""Names of players, sources, teams and runners: how they show, when two are one, and when two are close."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot import limits

T = TypeVar("T")

# Controls and direction marks can disguise a name. The joiners that Persian and emoji need are kept.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_QUOTED = re.compile(r"""^["“”„«»'‘’](.*)["“”«»'‘’]$""")
# Only the accents of Latin, Greek and Cyrillic: in other scripts a mark makes another word.
_ACCENTS = re.compile("[\u0300-\u036f\ufe0f]")
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("‘’ʼ`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐–—−", "-")
)


def visible(text: str) -> str:
    """The text without the characters that only disguise it."""
    return _INVISIBLE.sub("", text)


def tidy(name: str) -> str:
    """The name as it shows: as typed, less quotes, a leading @ and odd spaces."""
    name = " ".join(unicodedata.normalize("NFC", visible(name)).split())
    return _QUOTED.sub(r"\1", name).lstrip("@ ").rstrip()


def fold(text: str) -> str:
    """The text in lower case, without accents, and with plain quotes and dashes."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return _ACCENTS.sub("", letters).translate(_PLAIN)


def cached_for_names(most: int) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    """Caches a function's results only for text as short as a name, or the cache would keep whole posts."""

    def decorate(function: Callable[[str], T]) -> Callable[[str], T]:
        cached = lru_cache(maxsize=most)(function)

        @wraps(function)
        def call(name: str) -> T:
            return cached(name) if len(name) <= limits.NAME_LENGTH else function(name)

        return call

    return decorate


@cached_for_names(8192)  # room for every runner on the largest card
def key(name: str) -> str:
    """What two spellings of one name share: case, accents and a final full stop make no difference."""
    return fold(tidy(name)).rstrip(". ")


def checked(name: str) -> str:
    """The tidy name, if it can be one."""
    name = tidy(name)
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(f"a name may have up to {limits.NAME_LENGTH} characters")
    if not key(name):
        raise ValueError("a name cannot be empty")
    return name


def slips_for(wanted: str, keys: list[str]) -> list[str]:
    """The keys that `wanted` may be a slip of the finger for, nearest first."""
    if len(wanted) < 3:
        return [wanted] if wanted in keys else []
    slips = 2 if len(wanted) > 6 else 1
    return [hit for hit, _, _ in process.extract(wanted, keys, scorer=OSA.distance, score_cutoff=slips)]


def close_to(wanted: str, known: Iterable[str], most: int = 4) -> list[str]:
    """The known keys that `wanted` may be a slip for, or a shorter or fuller form of, nearest first."""
    keys = list(known)
    near = slips_for(wanted, keys)
    padded = f" {wanted} "
    parts = [other for other in keys if padded in f" {other} " or f" {other} " in padded]
    stems = [other for other in keys if len(wanted) > 3 and other.startswith(wanted)]
    return list(dict.fromkeys(near + parts + stems))[:most]
