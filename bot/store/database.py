"""Opening the SQLite file, its transactions, and copies of it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.errors import CannotRun
from bot.store.migrations import migrate
from bot.store.statements import Db

BUSY_SECONDS = 5
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "temp_store=MEMORY")
_STORAGE_FAULTS = tuple(f"SQLITE_{name}" for name in ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY"))

sqlite3.register_converter("BOOLEAN", b"1".__eq__)


def _connect(path: Path, mode: str) -> Db:
    return sqlite3.connect(
        f"{path.absolute().as_uri()}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,  # we issue BEGIN ourselves, or savepoints misbehave
        detect_types=sqlite3.PARSE_DECLTYPES,
        check_same_thread=False,
        cached_statements=512,
    )


def open_database(path: Path) -> Db:
    """The database, created if need be and migrated to this release."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.chmod(0o600)  # a restored copy may have come with wider permissions
        db = _connect(path, "rw")
        for pragma in _PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        migrate(db, path)
        db.execute("PRAGMA foreign_keys=ON")
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotRun(f"Cannot use the database {path}: {cause}. Check ODDSMITH_DATABASE.") from None
    return db


@contextmanager
def snapshot(path: Path) -> Iterator[Db]:
    """A consistent, read-only view, for work that is done beside the bot."""
    with closing(_connect(path, "ro")) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def transaction(db: Db) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


@contextmanager
def savepoint(db: Db) -> Iterator[None]:
    """All or nothing, within a transaction."""
    db.execute("SAVEPOINT attempt")
    try:
        yield
    except BaseException:
        if db.in_transaction:  # a full disk rolls everything back by itself
            db.execute("ROLLBACK TO attempt")
        raise
    finally:
        if db.in_transaction:
            db.execute("RELEASE attempt")


def is_storage_fault(error: BaseException) -> bool:
    """Whether the file or the disk is at fault, so that the same work may succeed later."""
    return getattr(error, "sqlite_errorname", "").startswith(_STORAGE_FAULTS)


def checkpoint(db: Db) -> None:
    """Empty the write-ahead log, in which erased rows would otherwise linger. Never waits for a reader."""
    db.execute("PRAGMA busy_timeout=0")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    db.execute(f"PRAGMA busy_timeout={1000 * BUSY_SECONDS}")


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy. An earlier backup of that name is replaced only by a whole one."""
    if not path.is_file():
        raise CannotRun(f"There is no database at {path}. Check ODDSMITH_DATABASE.")
    if copy.resolve().parent == path.resolve().parent and copy.resolve().name in (
        path.resolve().name + suffix for suffix in ("", "-wal", "-shm")
    ):
        raise CannotRun("The backup cannot take the place of the database itself.")
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with snapshot(path) as db, closing(_connect(partial, "rw")) as target:
                db.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise CannotRun(f"Cannot write the backup {copy}: {getattr(error, 'strerror', None) or error}.") from None
