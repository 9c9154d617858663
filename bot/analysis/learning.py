"""Keeps what is learned in step with the outcomes. Extending it and rebuilding it are the same replay.

No command asks for this. The store notes what a command changes, and the records catch up when they are next read, or
else when the command ends. A short replay is done there and then. A long one is done by a worker, after which the
command runs again with the worker's records, and those are stored in slices once it is committed.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from bot.analysis.history import PastEvent, Uncommitted, past_events, uncommitted
from bot.analysis.viewer import Viewer
from bot.request import Work
from bot.store import changes, outcomes, records
from bot.store.database import path_of, snapshot, transaction
from bot.store.records import Progress
from bot.store.statements import Db
from core.news.learner import learn
from core.news.memory import WHOLE_CHAT, Memory, Record

MOST_CALLS_INLINE = 250  # about 20 ms, for which every other chat waits
CALLS_WORTH_A_WORD = 30_000  # with fewer, it is done before the user could wonder


def start(db: Db) -> None:
    """Watch this connection for changes, and relearn any chat that an upgrade has left out of date."""
    changes.watch(db)
    for chat_id in records.outdated_chats(db):
        with transaction(db):
            _relearn_inline(db, chat_id, since=0)


def memory_of(viewer: Viewer, source_keys: Iterable[str]) -> Memory:
    """The records of these sources and of the chat, with all that the command in hand has changed learned."""
    if viewer.can_wait:
        _catch_up(viewer)
    elif viewer.is_in_worker and viewer.relearned is None and records.progress(viewer.db, viewer.chat_id).is_outdated:
        # It has the time to learn afresh, though it can store nothing.
        viewer.relearned = records.encode(_study(past_events(viewer.db, viewer.chat_id), {}))
    keys = {WHOLE_CHAT, *source_keys}
    if viewer.relearned is None:
        return records.among(viewer.db, viewer.chat_id, keys)
    return records.decode((key, viewer.relearned[key]) for key in keys if key in viewer.relearned)


def finish(viewer: Viewer) -> None:
    """End a command. Another chat that it has disturbed is left to relearn when that chat is next used."""
    for chat_id in changes.chats(viewer.db):
        if chat_id == viewer.chat_id:
            _catch_up(viewer)
        elif changes.first_disturbed(viewer.db, chat_id) is not None:
            records.mark_outdated(viewer.db, chat_id)
        changes.clear(viewer.db, chat_id)


def finish_slice(db: Db) -> None:
    """End a slice of a deferred write. A chat that it has disturbed is left to relearn when it is next used."""
    for chat_id in changes.chats(db):
        records.mark_outdated(db, chat_id)
        changes.clear(db, chat_id)


def differences(db: Db, chat_id: int) -> list[str]:
    """The keys of the stored records that differ from a rebuild. There should be none."""
    if records.progress(db, chat_id).is_outdated:  # no command will use them
        return []
    stored, rebuilt = records.everything(db, chat_id), _study(past_events(db, chat_id), {})
    return sorted(key for key in stored.keys() | rebuilt.keys() if stored.get(key) != rebuilt.get(key))


def _catch_up(viewer: Viewer) -> None:
    db, chat_id = viewer.db, viewer.chat_id
    progress = records.progress(db, chat_id)
    disturbed = changes.first_disturbed(db, chat_id) if chat_id in changes.chats(db) else None
    if disturbed is None and not progress.is_outdated:
        return
    since = progress.replay_from(disturbed or 0)
    if progress.rewinds_to is not None and _is_short(db, chat_id, since):
        _relearn_inline(db, chat_id, since)
    else:
        _relearn_in_worker(viewer, progress.revision, since)
    changes.mark_learned(db, chat_id)


def _is_short(db: Db, chat_id: int, since: int) -> bool:
    if outcomes.has_more_calls(db, chat_id, since, than=MOST_CALLS_INLINE):
        return False
    return not records.has_more_versions(db, chat_id, since, than=2 * MOST_CALLS_INLINE)


def _study(events: Iterable[PastEvent], memory: dict[str, Record]) -> dict[str, Record]:
    """Learn into `memory`, and give the records that changed."""
    changed: dict[str, Record] = {}
    for event in events:
        learned = learn([each.call for each in event.counted], event.prior, event.was_out, memory)
        memory |= learned
        changed |= learned
    return changed


def _relearn_inline(db: Db, chat_id: int, since: int) -> None:
    records.rewind(db, chat_id, since)
    memory: dict[str, Record] = {}
    for settled, of_action in groupby(past_events(db, chat_id, since), key=lambda event: event.settled):
        events = list(of_action)
        keys = {WHOLE_CHAT, *(each.call.source for event in events for each in event.counted)}
        memory |= records.among(db, chat_id, [key for key in keys if key not in memory])
        records.add_versions(db, chat_id, settled, records.encode(_study(events, memory)))
    before = records.progress(db, chat_id)
    records.set_progress(db, chat_id, Progress(before.revision + 1, before.rewinds_to if since else 0))


@dataclass(frozen=True)
class Replay:
    """What a worker is to learn. The same command asks for an equal one when it runs again.

    Rows that the command adds get new ids on each run, so those play no part in that. The revision does, so that the
    work is done again if the chat's records have changed meanwhile.
    """

    chat_id: int
    revision: int
    since: int = field(compare=False)
    pending: Uncommitted = field(compare=False)


class Relearned(NamedTuple):
    """All of a chat's records, encoded already, as every chat would wait while the bot did that."""

    by_key: dict[str, str]
    slices: list[bytes]


def _relearn_in_worker(viewer: Viewer, revision: int, since: int) -> None:
    db, chat_id = viewer.db, viewer.chat_id
    # The worker starts from before this command, so it needs the changes that were learned inline too.
    since = min(since, changes.first_disturbed(db, chat_id, learned_too=True) or 0)
    is_slow = outcomes.has_more_calls(db, chat_id, since, than=CALLS_WORTH_A_WORD)
    progress = "Learning from this chat's history. The result will show here." if is_slow else None
    replay = Replay(chat_id, revision, since, uncommitted(db, chat_id))
    relearned = viewer.need(Work(relearn, (path_of(db), replay), progress))
    viewer.relearned = relearned.by_key
    records.rewrite(db, chat_id, relearned.slices, outcomes.last_settled(db, chat_id))


def relearn(database: Path, replay: Replay) -> Relearned:
    """The worker's part."""
    with snapshot(database) as db:
        since = records.progress(db, replay.chat_id).replay_from(replay.since)
        memory = records.everything(db, replay.chat_id, before=since)
        events = past_events(db, replay.chat_id, since, replay.pending)
    _study(events, memory)  # after the snapshot is closed, as the write-ahead log grows while one is open
    encoded = records.encode(memory)
    return Relearned(encoded, records.as_slices(encoded))
