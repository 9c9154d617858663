"""Trouble that a test can switch on."""

import math
from collections import defaultdict, deque
from http import HTTPStatus

from tests.support.telegram.rules import ApiError, bad_request, too_many_requests

# (messages, seconds). One a second in a chat is enforced over three seconds, which allows a small burst.
CHAT_LIMIT = (3, 3)
GROUP_LIMIT = (20, 60)
OVERALL_LIMIT = (30, 1)


class Faults:
    def __init__(self):
        self.clear()

    def clear(self):
        self.flood_limits = False
        self.dropping = False
        self._delays = {}
        self._failures = defaultdict(deque)
        self._poison = []
        self._sent = defaultdict(deque)

    def slow(self, seconds, method=None, chat=None):
        """Holds up calls of one method, or to one chat, or both; with neither, every call."""
        self._delays[method, chat and chat.id] = seconds

    def fail(self, method, status, times=1, retry_after=1):
        """The next calls of `method` have no effect and answer with `status`."""
        error = too_many_requests(retry_after) if status == 429 else ApiError(status, HTTPStatus(status).phrase)
        self._failures[method].extend([error] * times)

    def refuse_text(self, fragment):
        self._poison.append(fragment)

    def delay(self, method, chat_id):
        keys = (method, chat_id), (method, None), (None, chat_id), (None, None)
        return max(self._delays.get(key, 0) for key in keys)

    def staged_error(self, method, params):
        if self._failures[method]:
            return self._failures[method].popleft()
        if any(fragment in params.get("text", params.get("caption", "")) for fragment in self._poison):
            return bad_request("this text will never be accepted")
        return None

    def count_message(self, chat, now):
        """Counts a send or an edit against the flood limits, or refuses it."""
        if not self.flood_limits:
            return
        windows = [(None, OVERALL_LIMIT), (chat.id, CHAT_LIMIT)]
        if not chat.is_private:
            windows.append((chat.id, GROUP_LIMIT))
        if (wait := max(self._wait(window, now) for window in windows)) > 0:
            raise too_many_requests(math.ceil(wait))
        for window in windows:
            self._sent[window].append(now)

    def _wait(self, window, now):
        _, (messages, seconds) = window
        sent = self._sent[window]
        return sent[-messages] + seconds - now if len(sent) >= messages else 0
