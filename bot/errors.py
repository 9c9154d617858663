"""The two ways in which Oddsmith says no: to a user, and to whoever runs it."""

APOLOGY = "Something went wrong on my side, and nothing was changed. It has been logged."


class Refusal(Exception):
    """Nothing was done. The message names the cause, in plain text; the example is a line that would work.

    With no example the command's own is shown, and with an empty one, none.
    """

    def __init__(self, message: str, example: str | None = None) -> None:
        super().__init__(message)
        self.example = example


class CannotRun(Exception):
    """The program cannot start or go on. The message is the one line that its operator sees."""
