"""Opening the SQLite file, its transactions, and copies of it."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from bot.errors import CannotRun
from bot.store.migrations import is_current, migrate
from bot.store.statements import Db

BUSY_SECONDS = 5
_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "secure_delete=ON", "temp_store=MEMORY")
_PARTS = ("", "-wal", "-shm", "-turn")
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
        factory=Db,
    )


def _parts(path: Path) -> list[Path]:
    return [Path(f"{path.resolve()}{suffix}") for suffix in _PARTS]


def open_database(path: Path) -> Db:
    """The database, created if need be and migrated to this release."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        if not (path.is_file() and os.access(path, os.W_OK)):
            raise OSError("it is not a file that can be written")
        db = _connect(path, "rw")
        needs_migrating = not is_current(db, path)  # first, so that what is not ours is left as it was
        for part in filter(Path.exists, _parts(path)):
            part.chmod(0o600)  # a restored copy may have come with wider permissions
        db.take_turns_by(Path(f"{path.resolve()}-turn"), BUSY_SECONDS)
        for pragma in _PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        if needs_migrating:
            with db.turn():
                migrate(db)
        db.execute("PRAGMA foreign_keys=ON")
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise CannotRun(f"Cannot use the database {path}: {cause}. Check ODDSMITH_DATABASE.") from None
    return db


def upgrade_in_another_process(path: Path) -> None:
    """Create or migrate the database if it needs that, without Alembic's 10 MB staying in this process for good.

    Any failure is left for `open_database` to meet again and explain.
    """
    with suppress(sqlite3.Error), closing(_connect(path, "rw")) as db:
        if is_current(db, path):
            return
    program = f"import pathlib, sys, {__name__} as database; database.open_database(pathlib.Path(sys.argv[1])).close()"
    subprocess.run([sys.executable, "-P", "-c", program, path], capture_output=True, check=False)


def check_whole(db: Db, path: Path) -> None:
    with suppress(sqlite3.DatabaseError):
        if db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",):
            return
    raise CannotRun(f"The database {path} is damaged. Restore it from a backup.")


def path_of(db: Db) -> Path:
    (file,) = db.execute("SELECT file FROM pragma_database_list WHERE name = 'main'").fetchone()
    return Path(file)


@contextmanager
def snapshot(path: Path) -> Iterator[Db]:
    """A consistent, read-only view, for work that is done beside the bot."""
    with closing(_connect(path, "ro")) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def transaction(db: Db) -> Iterator[None]:
    with db.turn():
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


def touch(db: Db) -> None:
    """The smallest write that there is. It changes nothing."""
    db.execute("PRAGMA application_id=0")


def note_erasure(db: Db) -> None:
    """Marks the file for `scrub`, in its header, so that a crash does not lose the mark."""
    db.execute("PRAGMA user_version=1")


def needs_scrubbing(db: Db) -> bool:
    return bool(_pragma(db, "user_version"))


def bytes_in_use(db: Db) -> int:
    return (_pragma(db, "page_count") - _pragma(db, "freelist_count")) * _pragma(db, "page_size")


def _pragma(db: Db, name: str) -> int:
    (value,) = db.execute(f"PRAGMA {name}").fetchone()
    return int(value)


def scrub(db: Db) -> bool:
    """Rebuild the file, if it is marked. Deleting a row zeroes it, but not the copies left when its page split."""
    if not needs_scrubbing(db):
        return False
    _, _, file = db.execute("PRAGMA database_list").fetchone()
    with (
        suppress(sqlite3.OperationalError),  # locked, or short of room: the mark stays for next time
        db.turn(),
        closing(_connect(Path(file), "rw")) as rebuilder,  # the bot's own would hold the whole copy in memory
    ):
        rebuilder.executescript("PRAGMA secure_delete=ON; VACUUM; PRAGMA user_version=0")
    return True


def checkpoint(db: Db) -> None:
    """Empty the write-ahead log, in which erased rows would otherwise linger, if readers and the disk allow it."""
    db.execute("PRAGMA busy_timeout=0")
    with suppress(sqlite3.OperationalError), db.turn():
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    db.execute(f"PRAGMA busy_timeout={1000 * BUSY_SECONDS}")


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy. An earlier backup of that name is replaced only by a whole one."""
    if not path.is_file():
        raise CannotRun(f"There is no database at {path}. Check ODDSMITH_DATABASE.")
    if copy.resolve() in _parts(path):
        raise CannotRun("The backup cannot take the place of the database itself.")
    partial = Path(f"{copy}.partial")
    try:
        if copy.exists() and not copy.is_file():
            raise OSError("it is not a file")
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with snapshot(path) as db, closing(_connect(partial, "rw")) as target:
                db.backup(target)
                target.execute("PRAGMA journal_mode=DELETE")
                check_whole(target, path)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise CannotRun(f"Cannot write the backup {copy}: {getattr(error, 'strerror', None) or error}.") from None
