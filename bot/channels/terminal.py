"""The same bot in a terminal. Buttons are numbered choices."""

import gzip
import json
import logging
import sys
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile

from bot import limits
from bot.cards.card import Card
from bot.cards.dialogue import refusal_card
from bot.charts.specs import Chart
from bot.dispatch.dispatcher import Dispatcher, Reply
from bot.errors import APOLOGY, Refusal
from bot.request import TERMINAL_CHAT, Fetch, Request
from bot.runtime.housekeeping import scrub_would_go_unnoticed
from bot.runtime.local import LocalChannel
from bot.runtime.unit_of_work import UnitOfWork
from bot.runtime.workers import draw_png
from bot.store import queues
from bot.store.database import checkpoint, is_storage_fault, scrub
from bot.store.statements import Db

log = logging.getLogger(__name__)
ME = TERMINAL_CHAT
GOODBYES = ("/quit", "/exit", "quit", "exit")


class Terminal(LocalChannel):
    def __init__(self, dispatcher: Dispatcher, as_json: bool = False) -> None:
        super().__init__(dispatcher)
        self._as_json = as_json
        self._history = Path(f"{dispatcher.database}.history")
        self._choices: list[str] = []  # the data of the buttons that can be picked, from number 1
        self._awaits_answer = False
        self.runtime.handle_job(Fetch, lambda request, job: self.runtime.workers.run(ME, _read, job.file))

    def converse(self) -> None:
        for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
            stream.reconfigure(encoding=encoding, errors="replace")  # type: ignore[union-attr]
        self.run(self._recover())
        try:
            for line in self._lines():
                if line.strip().lower() in GOODBYES:
                    break
                if line.strip():
                    text = _unquoted(line) if self._as_json else line
                    print(self._shown(self.say(text.strip())), flush=True)
        finally:
            self.run(self.runtime.close())

    def say(self, line: str) -> Card:
        request = Request(ME, ME, "You", private=True, at=self.runtime.clock(), terminal=True)
        numbered = {str(number): data for number, data in enumerate(self._choices, start=1)}
        request = replace(request, tap=numbered[line]) if line in numbered else replace(request, text=line)
        try:
            reply = self.ask(request) or Reply(Card(["Nothing to do."], ok=False))
        except Exception as error:
            if is_storage_fault(error):
                return refusal_card(f"Nothing was changed, as the database cannot be written: {error}.", None)
            log.exception("Failed on a line")
            return refusal_card(APOLOGY, None)
        if reply.erased:
            self.run(self.runtime.on_database_thread(self._clear_files))
            self._history.unlink(missing_ok=True)
        # After a refused answer the question is still open, and so are its choices.
        if reply.card.ok or reply.card.buttons or line.startswith("/"):
            self._choices = _button_data(reply)
            self._awaits_answer = reply.card.ask is not None
        return reply.card

    def _clear_files(self, db: Db) -> None:
        """If the file is in use by `serve` too, the rebuild is left to that."""
        if scrub_would_go_unnoticed(db, self.runtime.clock()):
            scrub(db)
        checkpoint(db)

    def owns(self, chat: int) -> bool:
        return chat == ME

    def show_progress(self, work: UnitOfWork, request: Request, text: str) -> None:
        if not self._as_json:
            print(text, file=sys.stderr)

    def show_unasked(self, request: Request, reply: Reply) -> None:
        """Its choices are numbered after those on offer, so that a number half typed still means what it did."""
        if self._awaits_answer:  # the answer may be any number, and must not log a bet
            reply = replace(reply, card=replace(reply.card, buttons=[]))
        shown = self._shown(reply.card, first_number=len(self._choices) + 1)
        self._choices += _button_data(reply)
        # A program that reads standard output counts on one line for each of its commands.
        print(shown, file=sys.stderr if self._as_json else sys.stdout, flush=True)

    async def _recover(self) -> None:
        """A command that Ctrl-C cut short is dropped, unless it had begun to write. Then it is finished."""
        if await self.runtime.on_database_thread(lambda db: queues.is_busy(db, ME)):
            await self.runtime.commit_with_retry(lambda work: queues.unpark_all(work.db, ME))
            await self.runtime.until_idle()

    def _lines(self) -> Iterable[str]:
        if self._as_json or not sys.stdin.isatty():
            return sys.stdin
        from bot.channels.prompt import prompted  # slow to load, and of no use to a pipe

        print("Type /start, /demo or /help. Tab completes, and Ctrl-D leaves.\n")
        return prompted(self._history)

    def _shown(self, card: Card, first_number: int = 1) -> str:
        lines = [card.text]
        choices = [f"[{number}] {label}" for number, label in enumerate(_choices(card), start=first_number)]
        if choices:
            lines.append("  ".join(choices))
        try:
            saved = [str(_save(name, gzip.decompress(content))) for name, content in card.files.items()]
        except OSError as error:
            return self._shown(refusal_card(f"Cannot save the files in {Path.cwd()}: {error.strerror}.", None))
        lines += [f"Saved {path}" for path in saved]
        if self._as_json:
            data = {**card.data, "files": saved} if saved else card.data
            return json.dumps({"ok": card.ok, "text": "\n".join(lines), "data": data})
        return "\n".join([*lines, *map(_drawn, card.charts), ""])


def _unquoted(line: str) -> str:
    """A line that is a JSON string stands for its text, which can hold line breaks."""
    if not line.lstrip().startswith('"'):
        return line
    try:
        return str(json.loads(line))
    except ValueError:
        return line


def _button_data(reply: Reply) -> list[str]:
    return [f"{reply.token}:{number}" for number in range(len(_choices(reply.card)))]


def _choices(card: Card) -> list[str]:
    """While a question is open only its own are numbered, as its answer may be a number too."""
    labels = [button.label for row in card.buttons for button in row]
    return labels[: card.ask.choices] if card.ask else labels


def _read(path: str) -> bytes:
    try:
        file = Path(path).expanduser()
        if not file.is_file():
            raise Refusal(f"There is no file at {path[:200]}.", example="")
        limits.check_file_size(file.stat().st_size)
        return file.read_bytes()
    except (OSError, RuntimeError) as error:
        raise Refusal(f"I cannot read {path[:200]}: {getattr(error, 'strerror', error)}.", example="") from None


def _save(name: str, content: bytes) -> Path:
    """In the working folder, for its owner alone, and never over another file."""
    names = (f"oddsmith-{name}" if copy == 1 else f"oddsmith-{copy}-{name}" for copy in count(1))
    file = next(Path(each).absolute() for each in names if not Path(each).exists())
    file.touch(mode=0o600)
    file.write_bytes(content)
    return file


def _drawn(chart: Chart) -> str:
    try:
        with NamedTemporaryFile(prefix="oddsmith-", suffix=".png", delete=False) as file:
            file.write(draw_png(chart))
    except OSError as error:
        return f"Cannot save the chart: {error.strerror}."
    return f"Chart: {file.name}"
