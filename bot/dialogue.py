"""Commands and questions. A tap, an answer, an edit and an inline query all become ordinary commands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Command(NamedTuple):
    """A command with its arguments still as text.

    An argument whose name starts with "?" is a pick: something that a button or a reply settled, such as
    which doubt is meant. Picks cannot be typed.
    """

    name: str
    args: Mapping[str, str] = {}

    def given(self, more: Mapping[str, str]) -> "Command":
        return Command(self.name, {**self.args, **more})


class Choice(NamedTuple):
    """An answer to tap: more arguments for the command that asked, or another command in its place."""

    label: str
    answer: Mapping[str, str] | Command


CANCEL = Choice("Cancel", Command("cancel"))


class Question(Exception):
    """A handler lacks one thing. Its work is rolled back, and it runs again with the answer.

    A typed answer fills `slots`, in order.
    """

    def __init__(self, prompt: str, choices: Sequence[Choice] = (), slots: Sequence[str] = ()) -> None:
        super().__init__(prompt)
        self.choices, self.slots = choices, slots
