"""Alembic migrations. Each file in versions/ is named for its revision, and they sort in order."""

import sqlite3
from pathlib import Path

from bot.errors import CannotRun

FOLDER = Path(__file__).parent
REVISIONS = sorted(file.name.partition("_")[0] for file in (FOLDER / "versions").glob("[0-9]*.py"))


def is_current(db: sqlite3.Connection, path: Path) -> bool:
    """False for a database that is empty or from an earlier release. Any other is refused."""
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not tables:
        return False
    if not tables >= {"alembic_version", "doubt"}:  # other programs use Alembic too
        raise CannotRun(f"The database {path} is not Oddsmith's. Check ODDSMITH_DATABASE.")
    (revision,) = db.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in REVISIONS:
        raise CannotRun(f"The database {path} is from a newer release of Oddsmith. Upgrade to open it.")
    return bool(revision == REVISIONS[-1])


def migrate(db: sqlite3.Connection) -> None:
    """Bring the database up to date, all or nothing. Foreign keys must be off, as tables may be rebuilt."""
    # Alembic is slow to load, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config
    from sqlalchemy import StaticPool, create_engine

    with create_engine("sqlite://", creator=lambda: db, poolclass=StaticPool).begin() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
        command.upgrade(config, "head")
