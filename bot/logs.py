"""Logging that can hold no token and nothing that a user typed."""

import logging
from traceback import format_tb
from types import TracebackType


class Discreet(logging.Formatter):
    def __init__(self, secret: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._secret, "<token>") if self._secret else line

    def formatException(  # noqa: N802
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        """Where it happened and its kind. An exception's own message often quotes its input."""
        kind, _, trace = ei
        return f"Traceback (most recent call last):\n{''.join(format_tb(trace))}{kind.__name__ if kind else ''}"


def set_up_logging(token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token and token.partition(":")[2]))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.captureWarnings(True)
    for library in ("telegram", "aiohttp", "py.warnings"):  # they quote what they could not parse or draw
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)
