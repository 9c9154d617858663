"""The ways in which people name a player: in full, by surname, by first name or by nickname."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from bot.language.names import cached_for_names, key
from bot.language.nicknames import NICKNAMES, PARTICLES, SHORT_FIRST_NAMES

_WORD = re.compile(r"[^\s\-.,()/]+")
_NOTE = re.compile(r"(?<= )\(.*?\)")  # such as the club that tells two Danilos apart


class Player(NamedTuple):
    name: str
    team: str | None = None
    aliases: tuple[str, ...] = ()


class Likeness(IntEnum):
    """How well a name picks out one player. Lower is surer."""

    FULL_NAME = 0
    USUAL_NAME = 1  # a surname or a nickname
    PART = 2  # a first or middle name, or half of a double surname


@cached_for_names(2048)
def words_of(name: str) -> tuple[str, ...]:
    """Folded, so that "Aït-Nouri" is "ait nouri" and "O'Reilly" is "oreilly"."""
    return tuple(_WORD.findall(key(_NOTE.sub(" ", name)).replace("'", ""))) or (key(name),)


def index_words(player: Player) -> list[str]:
    """Every word of his name and his aliases, by which the store finds him."""
    return list(dict.fromkeys(word for name in (player.name, *player.aliases) for word in words_of(name)))


def search_words(words: Iterable[str]) -> set[str]:
    """These words, and the surname that any nickname among them stands for."""
    found = set(words)
    return found | {NICKNAMES[word].split()[-1] for word in found & NICKNAMES.keys()}


_NICKNAMES_OF: dict[frozenset[str], list[str]] = {}
for _nickname, _full_name in NICKNAMES.items():
    _NICKNAMES_OF.setdefault(frozenset(_full_name.split()), []).append(_nickname)


@lru_cache(maxsize=2048)
def forms(player: Player) -> dict[str, Likeness]:
    """Each way to name him, as folded words with one space between them."""
    parts = [" ".join(words_of(part)) for part in _NOTE.sub(" ", player.name).split()]
    parts = [part for part in parts if part]
    full = " ".join(parts)
    found = {word: Likeness.PART for word in full.split() if len(word) > 2 and word not in PARTICLES}
    for cut in range(1, len(parts)):
        found[" ".join(parts[:cut])] = Likeness.PART if cut == 1 or parts[cut - 1] in PARTICLES else Likeness.USUAL_NAME
    for cut in range(1, len(parts)):
        found[" ".join(parts[cut:])] = Likeness.USUAL_NAME
        found[" ".join([parts[0], *parts[cut:]])] = Likeness.FULL_NAME
    for alias in player.aliases:
        found[" ".join(words_of(alias))] = Likeness.USUAL_NAME
    for nickname in _NICKNAMES_OF.get(frozenset(full.split()), ()):
        found[nickname] = Likeness.USUAL_NAME
    if len(parts) == 2:  # Korean and Japanese names come in either order
        found[f"{parts[1]} {parts[0]}"] = Likeness.FULL_NAME
    found[full] = Likeness.FULL_NAME if len(parts) > 1 else Likeness.USUAL_NAME
    found.pop("", None)
    return found


def is_first_name_of(word: str, player: Player) -> bool:
    """Whether this may stand before his surname: "mo" or "m" for Mohamed, and "matty" for Matthew."""
    first = words_of(player.name)[0]
    if first.startswith(word) or word.startswith(first) or first[:3] == word[:3]:
        return True
    return first.startswith(SHORT_FIRST_NAMES.get(word, ()))


def likeness(name: str, player: Player) -> Likeness | None:
    """How well a typed name fits him, or None if it is not one of his."""
    words, known = words_of(name), forms(player)
    if " ".join(words) in known:
        return known[" ".join(words)]
    if key(name) == key(player.name):
        return Likeness.FULL_NAME
    surname = " ".join(words[1:])
    if known.get(surname) is Likeness.USUAL_NAME and is_first_name_of(words[0], player):
        return Likeness.FULL_NAME
    return None


class Roster:
    """Players, kept so that those whom a name fits are found without trying every one."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.players = players
        self._by_last_word: dict[str, list[Player]] = {}
        for player in players:
            for word in {form.rpartition(" ")[2] for form in (words_of(player.name)[-1], *forms(player))}:
                self._by_last_word.setdefault(word, []).append(player)

    def called(self, name: str) -> list[Player]:
        candidates = self._by_last_word.get(words_of(name)[-1].rpartition(" ")[2], [])
        return [player for player in candidates if likeness(name, player) is not None]


def is_fuller_name(name: str, player: Player) -> bool:
    """Whether he is on record under only a part of this name, as "saka" is of "Bukayo Saka"."""
    return len(words_of(name)) > len(words_of(player.name)) and likeness(player.name, Player(name)) is not None


def could_be(name: str, player: Player) -> bool:
    """Whether the name might be his on the most generous reading, with slips, short forms and initials."""
    if likeness(name, player) is not None or is_fuller_name(name, player):
        return True
    theirs, his = words_of(name), words_of(player.name)
    if "".join(theirs) in ("".join(his), "".join(word[0] for word in his)):
        return True
    if NICKNAMES.get(" ".join(theirs), " ").split()[-1:] == [his[-1]]:
        return True
    if NICKNAMES.get(" ".join(his), " ").split()[-1:] == [theirs[-1]]:
        return True
    # Two full names that share only a first name are two people.
    his_words = index_words(player)
    if len(theirs) > 1 and len(his) > 1 and theirs[0] == his[0]:
        theirs, his_words = theirs[1:], his_words[1:]
    return any(_is_near(one, other) for one in theirs if one not in PARTICLES for other in his_words)


def _is_near(one: str, other: str) -> bool:
    shorter = min(len(one), len(other))
    if shorter < 3:
        return shorter == 2 and one == other
    if one.startswith(other) or other.startswith(one) or (shorter > 4 and one[:4] == other[:4] and one[-1] in "yio"):
        return True
    return OSA.distance(one, other) <= (2 if shorter > 5 else 1)
