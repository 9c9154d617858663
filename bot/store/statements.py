"""Statements are built from the models and compiled once, then run on the driver's own connection.

SQLAlchemy's work for each execution costs ten times what SQLite's does, and a /news runs over thirty.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import chain, islice
from typing import Any, Generic, TypeVar

from pydantic_core import to_json
from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    CompoundSelect,
    FromClause,
    Integer,
    Select,
    Table,
    bindparam,
    func,
    insert,
    literal_column,
    select,
)
from sqlalchemy.dialects import sqlite
from sqlmodel import SQLModel

from bot.store import connection
from bot.store.tables import METADATA

T = TypeVar("T")
Db = connection.Db
_DIALECT = sqlite.dialect(paramstyle="named")
_BATCH = 500  # rows, if SQLite takes that many values in one statement


def table(model: type[SQLModel]) -> Table:
    return METADATA.tables[str(model.__tablename__)]


def tables_of(*models: type[SQLModel]) -> list[Table]:
    return [table(model) for model in models]


def given(name: str) -> ColumnElement[Any]:
    """A value that is passed each time the statement runs."""
    return bindparam(name, None)


def each(name: str) -> Select[Any]:
    """A list of values that is passed each time, as `listing(values)`."""
    return select(func.json_each(given(name)).table_valued("value").c.value)


def listing(values: Iterable[object]) -> str:
    return to_json(list(values)).decode()  # several times as fast as json.dumps, and a /news makes a dozen


def latest(rows: FromClause, **owners: ColumnElement[Any]) -> ColumnElement[bool]:
    """Picks from `rows` the latest that belongs to its owner: `latest(result, doubt_id=doubt.c.id)`."""
    rival = rows.alias()
    last = (
        select(rival.c.id)
        .where(*(rival.c[column] == owner for column, owner in owners.items()))
        .order_by(rival.c.action_id.desc(), rival.c.id.desc())
        .limit(1)
        .correlate_except(rival)
    )
    return rows.c.id == last.scalar_subquery()


def some_rows(rows: Table, most: int | ColumnElement[int], *conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """Picks up to `most` of the rows that meet the conditions, as SQLite's DELETE and UPDATE take no LIMIT."""
    rowid = literal_column("rowid", Integer)
    return rowid.in_(select(rowid).select_from(rows).where(*conditions).limit(most).correlate(None))


class Statement:
    def __init__(self, clause: ClauseElement) -> None:
        self._clause = clause

    @cached_property
    def _compiled(self) -> tuple[str, dict[str, Any]]:
        compiled = self._clause.compile(dialect=_DIALECT)
        constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
        return str(compiled), constants

    def run(self, db: Db, /, **values: object) -> sqlite3.Cursor:
        sql, constants = self._compiled
        return db.execute(sql, constants | values)

    def run_many(self, db: Db, rows: Iterable[Mapping[str, Any]]) -> None:
        sql, constants = self._compiled
        db.executemany(sql, ({**constants, **row} for row in rows))


class Query(Statement, Generic[T]):
    """A select whose columns are the arguments of `row`."""

    def __init__(self, row: Callable[..., T], clause: ClauseElement) -> None:
        super().__init__(clause)
        self._row = row

    def all(self, db: Db, /, **values: object) -> list[T]:
        return [self._row(*columns) for columns in self.run(db, **values).fetchall()]

    def stream(self, db: Db, /, **values: object) -> Iterator[T]:
        return (self._row(*columns) for columns in self.run(db, **values))

    def first(self, db: Db, /, **values: object) -> T | None:
        columns = self.run(db, **values).fetchone()
        return None if columns is None else self._row(*columns)

    def one(self, db: Db, /, **values: object) -> T:
        (columns,) = self.run(db, **values).fetchall()
        return self._row(*columns)


class Excess:
    """Tells whether a select has more than so many rows, and reads no further than it must."""

    def __init__(self, rows: Select[Any] | CompoundSelect[Any]) -> None:
        self._next = Statement(rows.limit(1).offset(given("than")))

    def over(self, db: Db, than: int, /, **values: object) -> bool:
        return self._next.run(db, than=than, **values).fetchone() is not None


@cache
def _insert(model: type[SQLModel], columns: tuple[str, ...]) -> Statement:
    return Statement(insert(table(model)).values({column: given(column) for column in columns}))


def add(db: Db, model: type[SQLModel], /, **values: object) -> int:
    """Insert a row, and give its id."""
    return _insert(model, tuple(values)).run(db, **values).lastrowid or 0


def add_many(db: Db, model: type[SQLModel], columns: tuple[str, ...], rows: Iterable[Iterable[object]]) -> None:
    """Many rows to a statement, which takes a third of the time of one each. Every chat waits on this."""
    start = f"INSERT INTO {table(model).name} ({', '.join(columns)}) VALUES "
    blanks = f"({', '.join('?' * len(columns))})"
    batch_size = min(_BATCH, db.getlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER) // len(columns))
    rows = iter(rows)
    while batch := list(islice(rows, batch_size)):
        db.execute(start + ", ".join([blanks] * len(batch)), list(chain.from_iterable(batch)))
