"""The four things that a forwarded message can say about where it came from."""

from tests.support.telegram.people import timestamp


def from_user(person, date=None):
    return {"type": "user", "date": timestamp(date), "sender_user": person.user}


def from_hidden_user(name, date=None):
    return {"type": "hidden_user", "date": timestamp(date), "sender_user_name": name}


def from_group(group, date=None):
    return {"type": "chat", "date": timestamp(date), "sender_chat": group.chat.fields}


def from_channel(channel, post_id, date=None):
    return {"type": "channel", "date": timestamp(date), "chat": channel.fields, "message_id": post_id}
