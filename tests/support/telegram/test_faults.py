import pytest

from tests.support.telegram.chats import Chat
from tests.support.telegram.faults import Faults
from tests.support.telegram.rules import ApiError


@pytest.mark.parametrize(
    ("chats", "allowed", "interval", "retry_after"), [(1, 3, 0, 3), (1, 20, 2, 20), (31, 30, 0, 1)]
)
def test_flood_limits_hold_per_chat_per_group_and_overall(chats, allowed, interval, retry_after):
    faults = Faults()
    faults.flood_limits = True
    groups = [Chat({"id": -number, "type": "group"}, wait=None) for number in range(1, chats + 1)]
    for turn in range(allowed):
        faults.count_message(groups[turn % chats], now=turn * interval)
    with pytest.raises(ApiError, match=f"retry after {retry_after}$"):
        faults.count_message(groups[-1], now=allowed * interval)
    faults.count_message(groups[-1], now=allowed * interval + retry_after)
