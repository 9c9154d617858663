"""Out or in: reading a player's status from the words that people use for it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.language.names import key

_OUT = {"out", "benched", "bench", "injured", "dropped", "absent", "rested", "suspended", "missing", "misses"}
_IN = {"in", "fit", "start", "starts", "starting", "started"}
_PLAYS = {"play", "plays", "playing", "played"}  # a substitute plays too, so only the denial is clear
_DOUBTS = {"doubt", "doubtful", "questionable", "uncertain", "50/50", "50-50"}
_HEDGES = {"might", "may", "maybe", "could", "should", "would", "perhaps", "possibly", "probably", "likely"}
_HEDGES |= {"unlikely", "expected", "rumoured", "rumored", "apparently", "reportedly", "nearly", "almost", "or"}
_DENIALS = {"not", "no", "never", "isn't", "isnt", "won't", "wont", "wasn't", "didn't", "didnt", "doesn't"}
_DENIALS |= {"can't", "cant", "cannot", "hasn't", "ain't"}
_FILLERS = {"is", "was", "will", "be", "been", "has", "did", "does", "to", "a", "on", "the", "now", "still"}
_FILLERS |= {"ruled", "left", "back", "longer", "and", "set", "definitely", "officially", "confirmed"}
_VERDICTS = _OUT | _IN | _PLAYS | _DOUBTS
_VOCABULARY = _VERDICTS | _HEDGES | _DENIALS | _FILLERS


class Phrase(NamedTuple):
    """Words split round the player's status. `out` is None where that is missing or hedged."""

    before: Sequence[str]
    out: bool | None
    after: Sequence[str]


def _plain(word: str) -> str:
    """A quoted word is a name, whatever it says."""
    return "" if word[0] in "\"“„«'‘" else key(word).rstrip(",!?")


def _meaning(words: Sequence[str]) -> bool | None:
    said = {_plain(word) for word in words}
    if said & (_HEDGES | _DOUBTS) or not said <= _VOCABULARY or words[-1].endswith("?"):
        return None
    verdicts = said & _VERDICTS
    if not said & _DENIALS:
        return None if not verdicts else True if verdicts <= _OUT else False if verdicts <= _IN else None
    if len(verdicts) != 1 or sum(_plain(word) in _DENIALS for word in words) > 1:
        return None
    if verdicts <= _IN | _PLAYS:
        return True
    # "Not injured" and "not ruled out" leave him short of the starting XI.
    return False if verdicts == {"out"} and "ruled" not in said else None


def status(text: str) -> bool | None:
    """True for out, False for in, and None for anything less clear."""
    words = text.strip("\"“”'‘’ ").split()
    return _meaning(words) if words else None


def split(words: Sequence[str]) -> Phrase:
    """Find the status among the words: `Kang In is out clubwatch`."""
    plain = [_plain(word) for word in words]
    first = next((at for at, word in enumerate(plain) if word in _VERDICTS), None)
    if first is None:
        return Phrase(words, None, [])
    start, end = first, first + 1
    while start and plain[start - 1] in _VOCABULARY:
        start -= 1
    for at in range(end, len(words)):
        if plain[at] not in _VOCABULARY:
            break
        if plain[at] not in _FILLERS:
            end = at + 1
    # Some names end, or are, one of these words: Lee Kang In, Alfie May, Will.
    following = plain[start + 1] if start + 1 < end else None
    if following and (
        (plain[start] == "in" and start and following != "doubt" and following != "or")
        or (plain[start] in ("may", "will", "a") and following in (_OUT | _IN | {"is"}) - {"start"})
    ):
        start += 1
    return Phrase(words[:start], _meaning(words[start:end]), words[end:])
