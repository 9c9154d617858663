"""Work that only reads is done on the spot while it is small, and otherwise in a worker, so that no chat waits."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

from bot.analysis.viewer import Viewer
from bot.request import Work
from bot.store.chats import Member
from bot.store.database import path_of, snapshot

T = TypeVar("T")


@dataclass(frozen=True)
class _Viewpoint:
    """The command asks for an equal one when it runs again, though the time has moved on."""

    database: Path
    member: Member
    private: bool
    now: float = field(compare=False)


def in_worker_if(is_slow: bool, function: Callable[..., T], viewer: Viewer, *arguments: Hashable) -> T:
    return in_worker(function, viewer, *arguments) if is_slow else function(viewer, *arguments)


def in_worker(function: Callable[..., T], viewer: Viewer, *arguments: Hashable) -> T:
    """`function(viewer, *arguments)`, which sees nothing that the command in hand has written."""
    viewpoint = _Viewpoint(path_of(viewer.db), viewer.member, viewer.private, viewer.now)
    return cast(T, viewer.need(Work(_on_snapshot, (viewpoint, function, arguments))))


def _on_snapshot(viewpoint: _Viewpoint, function: Callable[..., Any], arguments: tuple[Hashable, ...]) -> Any:
    with snapshot(viewpoint.database) as db:
        viewer = Viewer(db, viewpoint.member, viewpoint.private, viewpoint.now, is_in_worker=True)
        return function(viewer, *arguments)
