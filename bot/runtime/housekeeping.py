"""What is due by the clock: reminders, dropping old rows, and clearing the file after an erasure."""

from math import inf

from bot.dialogue import Command
from bot.request import Request
from bot.runtime.runtime import Runtime
from bot.runtime.unit_of_work import UnitOfWork
from bot.store import cards, queues
from bot.store.database import bytes_in_use, checkpoint, needs_scrubbing, scrub
from bot.store.statements import Db

REMINDERS_AT_A_TIME = 10  # so that nine o'clock holds up no chat
SAME_MORNING = 18 * 3600  # members in other time zones share one digest

# SQLite can only rebuild a file in one piece, at about 6 ms a megabyte, and every chat would wait meanwhile.
QUICK_TO_SCRUB = 4 * 1024 * 1024  # bytes
LULL_PER_BYTE = 2 / 1024**2  # seconds: 300 times what the rebuild takes, so that a request is unlikely to meet it
LONGEST_LULL = 900
BETWEEN_SCRUBS = 600
LONGEST_UNSCRUBBED = 86_400  # on a bot that has no lull, an erasure must still be made good


class Housekeeping:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._changes_seen = 0
        self._scrubbed_at = -inf
        self._last_clean_at = runtime.clock()

    async def run_scheduled(self) -> None:
        while await self._runtime.commit(_send_reminders):
            pass
        while await self._runtime.commit(lambda work: queues.prune(work.db, work.now)):
            pass
        await self._runtime.on_database_thread(self._tidy_if_quiet)

    def _tidy_if_quiet(self, db: Db) -> None:
        """If nothing was written since the last look, clear the files of whatever an erasure has left in them."""
        now = self._runtime.clock()
        is_marked = needs_scrubbing(db)
        if not is_marked:
            self._last_clean_at = now
        if self._changes_seen == db.total_changes:
            if is_marked and now > self._scrubbed_at + BETWEEN_SCRUBS:
                is_overdue = now > self._last_clean_at + LONGEST_UNSCRUBBED
                if (is_overdue or scrub_would_go_unnoticed(db, now)) and scrub(db):
                    self._scrubbed_at = now
            checkpoint(db)
        self._changes_seen = db.total_changes


def scrub_would_go_unnoticed(db: Db, now: float) -> bool:
    """Whether the file is small, or nobody has used the bot for far longer than a rebuild takes."""
    size = bytes_in_use(db)
    return size <= QUICK_TO_SCRUB or now - cards.latest_time(db) >= min(LULL_PER_BYTE * size, LONGEST_LULL)


def _send_reminders(work: UnitOfWork) -> bool:
    """Send some of the digests that are due, and say whether there may be more."""
    for _ in range(REMINDERS_AT_A_TIME):
        due = queues.due_reminder(work.db, work.now)
        if not due:
            return False
        chat, person, thread = due
        queues.cancel_reminders(work.db, chat, work.now, person)
        request = Request(chat, person, "", chat == person, work.now, thread=thread, command=Command("digest"))
        if work.submit(request) or chat in work.chats_to_resume:
            queues.cancel_reminders(work.db, chat, work.now + SAME_MORNING)
        if work.has_run_long:
            break
    return True
