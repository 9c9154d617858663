"""Sources and their stated profiles."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from bot.language.names import key
from bot.store.statements import Db, Excess, Query, add, add_many, each, given, latest, listing, tables_of
from bot.store.tables import news
from core.news.bayes import Rates
from core.news.learner import Stated, StatedRecord

source, profile, report = tables_of(news.Source, news.Profile, news.Report)


class Source(NamedTuple):
    """One with neither `stated` nor `copies_id` has only ever repeated others, and has no author."""

    id: int
    name: str
    key: str
    author_id: int | None = None
    copies_id: int | None = None
    demo: bool = False
    stated: Stated | None = None


def _source(
    id_: int,
    name: str,
    key_: str,
    author_id: int | None,
    copies_id: int | None,
    demo: bool | None,
    hit: float | None,
    false_alarm: float,
    right: int,
    calls: int | None,
    prior: float,
) -> Source:
    stated: Stated | None = None
    if hit:
        stated = Rates(hit, false_alarm)
    elif calls:
        stated = StatedRecord(right, calls, prior)
    return Source(id_, name, key_, author_id, copies_id, bool(demo), stated)


_STATED_COLUMNS = ("hit", "false_alarm", "right", "calls", "prior")
_first = profile.alias()
_author = select(_first.c.member_id).where(_first.c.source_id == source.c.id).order_by(_first.c.action_id)
_sources = (
    select(
        *source.c["id", "name", "key"],
        _author.limit(1).scalar_subquery(),
        *profile.c["copies_id", "demo", *_STATED_COLUMNS],
    )
    .select_from(source.outerjoin(profile, latest(profile, source_id=source.c.id)))
    .where(source.c.removed_by.is_(None))
)
_in_chat = source.c.chat_id == given("chat")
_BY_KEY = Query(_source, _sources.where(_in_chat, source.c.key == given("key")))
_BY_IDS = Query(_source, _sources.where(source.c.id.in_(each("ids"))))
_ALL = Query(_source, _sources.where(_in_chat))
_ROWS = Excess(select(source.c.id).where(_in_chat))
_last_heard = select(func.max(report.c.id)).where(report.c.source_id == source.c.id).scalar_subquery()
_LATELY = Query(
    str,
    select(source.c.name)
    .where(_in_chat, source.c.removed_by.is_(None))
    .order_by(_last_heard.desc(), source.c.id.desc())
    .limit(given("most")),
)
_MADE_BY = Query(lambda *row: row, select(source.c.key, source.c.id).where(source.c.action_id == given("action")))
_names = select(source.c.key, source.c.name).where(_in_chat, source.c.removed_by.is_(None))
_NAMES = Query(lambda *row: row, _names)
_NAMES_OF = Query(lambda *row: row, _names.where(source.c.key.in_(each("keys"))))


class SourceDirectory:
    """One chat's sources, each read at most once."""

    def __init__(self, db: Db, chat_id: int) -> None:
        self._db, self._chat_id = db, chat_id
        self._known: dict[int, Source | None] = {}

    def get(self, source_id: int) -> Source | None:
        """None if it has been deleted."""
        if source_id not in self._known:
            self.load([source_id])
        return self._known[source_id]

    def copied_by(self, source_id: int) -> int | None:
        """The source that this one only repeats."""
        source = self.get(source_id)
        return source.copies_id if source else None

    def assume(self, sources: Iterable[Source], deleted: Iterable[int] = ()) -> None:
        """Take these sources as given, and any other of those ids as deleted, whatever is stored."""
        self._known |= dict.fromkeys(deleted) | {each.id: each for each in sources}

    def load(self, source_ids: Iterable[int]) -> list[Source]:
        """Read these sources in one go, and give those that are not deleted."""
        wanted = set(source_ids)
        missing = [source_id for source_id in wanted if source_id not in self._known]
        if missing:
            self.assume(_BY_IDS.all(self._db, ids=listing(missing)), deleted=missing)
        return list(filter(None, map(self._known.get, wanted)))

    def load_with_origins(self, source_ids: set[int]) -> None:
        """Read these sources, and all that they copy, however indirectly."""
        seen: set[int] = set()
        while source_ids:
            seen |= source_ids
            source_ids = {found.copies_id for found in self.load(source_ids) if found.copies_id} - seen

    def named(self, name: str) -> Source | None:
        found = _BY_KEY.first(self._db, chat=self._chat_id, key=key(name))
        if found:
            self._known[found.id] = found
        return found

    def all(self) -> list[Source]:
        found = _ALL.all(self._db, chat=self._chat_id)
        self._known |= {each.id: each for each in found}
        return found

    def has_more(self, than: int) -> bool:
        return _ROWS.over(self._db, than, chat=self._chat_id)

    def names(self) -> dict[str, str]:
        return dict(_NAMES.all(self._db, chat=self._chat_id))

    def names_of(self, keys: Iterable[str]) -> dict[str, str]:
        return dict(_NAMES_OF.all(self._db, chat=self._chat_id, keys=listing(keys)))

    def lately_heard(self, most: int) -> list[str]:
        return _LATELY.all(self._db, chat=self._chat_id, most=most)

    def add(self, action_id: int, name: str) -> Source:
        row = add(self._db, news.Source, action_id=action_id, chat_id=self._chat_id, name=name, key=key(name))
        return Source(row, name, key(name))

    def add_all(self, action_id: int, named: Iterable[Source]) -> dict[str, int]:
        """Add sources with the names of these, and give their ids by key."""
        rows = ((action_id, self._chat_id, each.name, each.key) for each in named)
        add_many(self._db, news.Source, ("action_id", "chat_id", "name", "key"), rows)
        return dict(_MADE_BY.all(self._db, action=action_id))

    def state(self, action_id: int, member_id: int, profiled: Source) -> Source:
        """Store the source's `stated` or `copies_id`."""
        self.state_all(action_id, member_id, [profiled])
        profiled = profiled._replace(author_id=profiled.author_id or member_id)
        self._known[profiled.id] = profiled
        return profiled

    def state_all(self, action_id: int, member_id: int, profiled: Sequence[Source]) -> None:
        columns = ("action_id", "member_id", "source_id", "copies_id", "demo", *_STATED_COLUMNS)
        rows = (
            (action_id, member_id, each.id, each.copies_id, each.demo, *_as_columns(each.stated)) for each in profiled
        )
        add_many(self._db, news.Profile, columns, rows)
        for stored in profiled:
            self._known.pop(stored.id, None)


def _as_columns(stated: Stated | None) -> tuple[float | None, ...]:
    if isinstance(stated, Rates):
        return stated.hit, stated.false_alarm, None, None, None
    if isinstance(stated, StatedRecord):
        return None, None, stated.right, stated.calls, stated.prior
    return None, None, None, None, None
