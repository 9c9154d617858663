"""The bot in this process, with a clock that tests can move. Everything goes in as text and comes out as cards."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from itertools import count
from zoneinfo import ZoneInfo

from bot.dispatch.dispatcher import Dispatcher
from bot.request import Fetch, File, IsAdmin, Request
from bot.runtime.housekeeping import Housekeeping
from bot.runtime.local import LocalChannel
from bot.store import cards
from bot.store.database import open_database

SATURDAY_NOON = datetime(2027, 3, 6, 12, tzinfo=ZoneInfo("Europe/London")).timestamp()


class World(LocalChannel):
    """One database and its clock, on the same runtime as the real channels."""

    def __init__(self, path):
        self.now, self.path = SATURDAY_NOON, path
        self.db = open_database(path)
        self.dispatcher = Dispatcher(self.db, path, lambda: self.now)
        super().__init__(self.dispatcher)
        self.ids, self.files, self.admins = count(1), {}, set()
        self.unasked = defaultdict(list)  # by chat
        self._unfiled = []  # the cards sent unasked, with their message ids
        self._chores = [Housekeeping(self.runtime).run_scheduled]
        self.runtime.every_second = self._chores.append  # a test says when a second has passed
        self.runtime.handle_job(IsAdmin, self._is_admin)
        self.runtime.handle_job(Fetch, self._fetch)

    def wait(self, minutes=0, hours=0, days=0):
        self.now += 60 * (minutes + 60 * (hours + 24 * days))

    def person(self, name):
        """Someone new, in their private chat."""
        person = next(self.ids)
        return Chat(self, person, person, name)

    def group(self, *people):
        """The same people in a new group, of which the first is the admin."""
        group = -next(self.ids)
        self.admins.add((group, people[0].person))
        return [Chat(self, group, each.person, each.name) for each in people]

    def tick(self):
        """Do whatever is due by the clock, such as reminders and a feed's polls, as the bot does each second."""
        for chore in self._chores:
            self.run(chore())
        self.run(self.runtime.until_idle())

    def handle(self, request):
        while self._unfiled:
            cards.sent_as(self.db, *self._unfiled.pop())
        return self.ask(request)

    def owns(self, chat):
        return True

    def show_unasked(self, request, reply):
        shown = Shown(reply, request, next(self.ids))
        self.unasked[request.chat].append(shown)
        self._unfiled.append((reply.card_id, shown.message_id))

    async def _is_admin(self, request, job):
        return (request.chat, request.person) in self.admins

    async def _fetch(self, request, job):
        return self.files[job.file]


class Shown:
    """A reply, as its reader sees it."""

    def __init__(self, reply, request, message_id):
        self.card, self.token, self.request, self.message_id = reply.card, reply.token, request, message_id
        self.text, self.data, self.ok = reply.card.text, reply.card.data, reply.card.ok
        self.buttons = [button.label for row in reply.card.buttons for button in row]
        self.in_place = reply.replaces is not None

    def has_button(self, start):
        return any(label.startswith(start) for label in self.buttons)

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text}\n{self.buttons}"


class Chat:
    """One person in one chat."""

    def __init__(self, world, chat, person, name):
        self.world, self.chat, self.person, self.name = world, chat, person, name
        self.last = None

    @property
    def unasked(self):
        """The reminders and alerts that the bot has sent to this chat."""
        return self.world.unasked[self.chat]

    def say(self, *lines, **fields):
        """Send each line, and give the last reply, or None if there was none."""
        for text in lines:
            shown = self._send(text=text, message_id=next(self.world.ids), **fields)
        return shown

    def reply(self, to, text):
        return self.say(text, reply_to=to.message_id)

    def edit(self, answered, text):
        """Change the message that got this reply."""
        return self._show(replace(answered.request, text=text, edited=True, edited_at=self.world.now))

    def tap(self, label, on=None):
        card = on or self.last
        number = next(at for at, each in enumerate(card.buttons) if label in each)
        return self._send(tap=f"{card.token}:{number}", reply_to=card.message_id)

    def upload(self, content):
        content = content.encode() if isinstance(content, str) else content
        self.world.files[file_id := str(next(self.world.ids))] = content
        return self.say("/import", file=File(file_id, len(content)))

    def _send(self, **fields):
        return self._show(Request(self.chat, self.person, self.name, self.chat > 0, self.world.now, **fields))

    def _show(self, request):
        if not (reply := self.world.handle(request)):
            return None
        shown = Shown(reply, request, reply.replaces or next(self.world.ids))
        if reply.card_id:
            cards.sent_as(self.world.db, reply.card_id, shown.message_id)
            self.last = shown
        return shown
