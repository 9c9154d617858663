"""What a handler has to hand: who is asking, what is settled already, and the action that it writes under."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar, cast

from sqlmodel import SQLModel

from bot.analysis.viewer import Viewer
from bot.dialogue import CANCEL, Choice, Question
from bot.errors import Refusal
from bot.picks import About, NamePick, Pick
from bot.request import Done, IsAdmin, Job, NeedsJob, Request
from bot.store import actions, bets, chats, events, tables
from bot.store.actions import Action
from bot.store.bets import LoggedBet
from bot.store.events import Event, Match
from bot.store.statements import add

T = TypeVar("T")
_PRICED_ON = (
    tables.news.Report,
    tables.news.Result,
    tables.racing.NonRunner,
    tables.racing.Racecard,
)
_NAMING_AN_EVENT = (tables.events.Fixture, tables.racing.Racecard)


@dataclass
class Context(Viewer):
    request: Request
    database: Path
    done: Done
    at: float  # when the command was sent or last edited, however long it has waited since
    sent_at: float  # when its message was first sent, which is how old the news or price in it is
    command: str = ""
    picks: Mapping[str, str] = field(default_factory=dict)
    summary: str = ""
    origin_id: int | None = None  # the message that gave the command
    can_wait = True
    # For an edit of a message that had changed something.
    is_edit: bool = False
    replaced: Action | None = None  # what it did, which has been undone
    mending: LoggedBet | None = None  # or the bet that it logged, which still stands
    keeps_place: bool = True  # the edit stays behind later commands; a handler may clear this before it writes
    # Set as the handler goes.
    action_id: int | None = None
    event_id: int | None = None
    doubt_id: int | None = None
    watched: dict[int, Event] = field(default_factory=dict)  # events with bets, as they were before this command
    moves_prices: bool = False  # it changed something that other members' cards rest on
    clears_focus: bool = False  # it was about several events, so the next command must name one
    erased: bool = False  # the member is gone, so nothing more may be kept

    @property
    def action(self) -> int:
        """The action that this command's rows belong to. Its id is its place in the order of events."""
        if self.action_id is None:
            replaced = self.replaced
            place = replaced.id if replaced and replaced.command == self.command and self.keeps_place else None
            self.action_id = actions.create(self.db, self.member, self.at, self.command, self.origin_id, place)
        return self.action_id

    def write(self, model: type[SQLModel], /, **values: object) -> int:
        self.moves_prices |= model in _PRICED_ON
        if model in _NAMING_AN_EVENT:
            self.watch(cast(int, values["event_id"]))
        return add(self.db, model, action_id=self.action, **values)

    def remove(self, model: type[SQLModel], row_id: int) -> None:
        self.moves_prices = True
        if model is tables.events.Event:
            self.watch(row_id)
        actions.remove(self.db, model, row_id, self.action)

    def watch(self, event_id: int) -> None:
        """Note how an event stands before it is changed, so that the bets on it can be checked afterwards."""
        if event_id not in self.watched and bets.bettors(self.db, event_id):
            event = events.by_id(self.db, self.chat_id, event_id)
            if event:
                self.watched[event_id] = event

    @property
    def has_fixed_subject(self) -> bool:
        """Whether the event in focus is certain: it came from a card or an answer, or from the message edited."""
        return self.is_edit or About.EVENT in self.picks

    def priced_side(self, match: Match) -> str:
        """The team that a price or a bet means when it names none. Another member's side= does not change it unseen."""
        if self.member.event_id == match.id and self.member.priced_side:
            return self.member.priced_side
        return match.fixture.side

    def about(self, event_id: int | None, doubt_id: int | None = None) -> None:
        """Name the subject of the reply, which later commands that name nothing will mean."""
        self.event_id, self.doubt_id = event_id, doubt_id

    def picked(self, pick: Pick) -> int | None:
        return int(self.picks[pick]) if pick in self.picks else None

    def need(self, job: Job[T]) -> T:
        if job not in self.done:
            raise NeedsJob(job)
        result = self.done[job]
        if isinstance(result, Refusal):
            raise result
        return cast(T, result)

    @property
    def is_admin(self) -> bool:
        # Only an admin can write as the group itself.
        return self.request.private or self.request.person == self.request.chat or self.need(IsAdmin())

    def permit(self, author_id: int | None, to: str) -> None:
        """What a member put in the chat is theirs, and the admins', to change. What the feed put there is anyone's."""
        if author_id is None or author_id == self.member.id or chats.person_of(self.db, author_id) == chats.FEED:
            return
        if not self.is_admin:
            raise Refusal(f"Only {self.name_of(author_id)} or an admin may {to}.", example="")

    def permit_owner(self, owner_id: int, to: str) -> None:
        """A member's bets and settings are theirs alone. Those made as the group itself belong to its admins."""
        if owner_id == self.member.id:
            return
        if chats.person_of(self.db, owner_id) != self.request.chat or not self.is_admin:
            raise Refusal(f"Only {self.name_of(owner_id)} may {to}.", example="")

    def choose(self, topic: Pick | NamePick, prompt: str, choices: Mapping[str, str], slot: str | None = None) -> str:
        """Which of the choices, given as answer to label, the sender has tapped."""
        if self.picks.get(topic) in choices:
            return self.picks[topic]
        buttons = [Choice(label, {topic: answer}) for answer, label in choices.items()]
        raise Question(prompt, buttons if slot else [*buttons, CANCEL], [slot] if slot else [])

    def confirm(self, topic: Pick | NamePick, prompt: str, label: str) -> None:
        self.choose(topic, prompt, {"yes": label})


def required(value: T | None, slot: str, prompt: str, *choices: Choice) -> T:
    """The value, or else a question for it."""
    if value is None:
        raise Question(prompt, choices, [slot])
    return value
