"""The calls that we make to the Bot API."""

import asyncio
import logging
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar

from telegram import (
    Bot,
    BotCommand,
    ChatMember,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    LinkPreviewOptions,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, Forbidden, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from bot.cards.card import Card
from bot.channels.telegram.deliveries import TOAST, Delivery, clipped, pages
from bot.channels.telegram.updates import KINDS
from bot.commands.registry import typeable
from bot.errors import Refusal

T = TypeVar("T")
log = logging.getLogger(__name__)
POLL_SECONDS = 25
LONGEST_PAUSE = 15
TRIES = 4
BUTTON_TEXT = 64

# Polling and plain sends skip the library's objects, which cost more to build than a whole /news does.
warnings.filterwarnings("ignore", "Please use 'Bot[.]", PTBUserWarning)
warnings.filterwarnings("ignore", ".*`retry_after` will be of type", PTBUserWarning)


async def pause_after(error: Exception, failures: int) -> None:
    """For as long as Telegram asks, or else for longer each time."""
    if isinstance(error, RetryAfter):
        asked = error.retry_after
        await asyncio.sleep(asked.total_seconds() if isinstance(asked, timedelta) else asked)
    else:
        await asyncio.sleep(min(0.1 * 2 ** min(failures, 10), LONGEST_PAUSE))


async def poll(bot: Bot, offset: int | None) -> list[dict[str, Any]]:
    """Asking from `offset` acknowledges every update before it."""
    terms = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": KINDS}
    updates: list[dict[str, Any]] = await bot.do_api_request("getUpdates", terms, read_timeout=POLL_SECONDS + 10)
    return updates


async def send(bot: Bot, delivery: Delivery, preface: str, picture: bytes | None) -> int:
    chat, thread = delivery.chat, delivery.thread
    if picture:
        return (await bot.send_photo(chat, picture, filename="chart.png", message_thread_id=thread)).message_id
    if delivery.file:
        name, content = delivery.file
        return (await bot.send_document(chat, content, filename=name, message_thread_id=thread)).message_id
    keyboard = [[{"text": label, "callback_data": data} for label, data in row] for row in delivery.buttons]
    message = {
        "chat_id": chat,
        "text": preface + delivery.html,
        "parse_mode": "HTML",
        "link_preview_options": {"is_disabled": True},
        "reply_markup": {"inline_keyboard": keyboard} if keyboard else None,
    }
    if delivery.replaces:
        await bot.do_api_request("editMessageText", message | {"message_id": delivery.replaces})
        return delivery.replaces
    quoting = {"message_id": delivery.reply_to, "allow_sending_without_reply": True} if delivery.reply_to else None
    sent = await bot.do_api_request("sendMessage", message | {"message_thread_id": thread, "reply_parameters": quoting})
    return int(sent["message_id"])


async def answer_tap(bot: Bot, tap_id: str, text: str) -> None:
    """A tap is soon too old to answer, and no harm comes of that."""
    with suppress(TelegramError):
        await bot.answer_callback_query(tap_id, clipped(text, TOAST) or None, show_alert=bool(text))


async def answer_inline(bot: Bot, query_id: str, found: list[Card] | Refusal) -> None:
    button, articles = None, []
    if isinstance(found, Refusal):
        button, found = InlineQueryResultsButton(clipped(str(found), BUTTON_TEXT), start_parameter="inline"), []
    for number, card in enumerate(found):
        unlinked = LinkPreviewOptions(is_disabled=True)
        content = InputTextMessageContent(next(pages(card.lines)), ParseMode.HTML, link_preview_options=unlinked)
        description = next((line for line in card.lines if "fair price" in line), card.lines[1])
        articles.append(InlineQueryResultArticle(str(number), card.lines[0], content, description=description))
    with suppress(TelegramError):
        await bot.answer_inline_query(query_id, articles, cache_time=0, is_personal=True, button=button)


async def set_menu(bot: Bot) -> None:
    menu = [BotCommand(name, spec.summary) for name, spec in typeable().items() if spec.in_menu]
    try:
        await until_answered(partial(bot.set_my_commands, menu))
    except TelegramError as error:
        log.warning("Could not set the command menu: %s", type(error).__name__)


async def is_admin(bot: Bot, chat: int, person: int) -> bool:
    if person < 0:  # a channel
        return False
    return (await bot.get_chat_member(chat, person)).status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


async def download(bot: Bot, file_id: str) -> bytes:
    return bytes(await (await bot.get_file(file_id)).download_as_bytearray())


async def until_answered(call: Callable[[], Awaitable[T]]) -> T:
    """For the calls that the bot cannot do without."""
    failures = 0
    while True:
        try:
            return await call()
        except (BadRequest, InvalidToken):
            raise
        except TelegramError as error:
            if not failures:
                log.warning("Cannot reach Telegram (%s), and will keep trying.", type(error).__name__)
            await pause_after(error, failures := failures + 1)


async def persistently(bot: Bot, call: Callable[[], Awaitable[T]], what: str) -> T | Refusal:
    """A few tries at a call that someone is waiting on. An outage, however long, uses up only one."""
    for failures in range(1, TRIES + 1):
        try:
            return await call()
        except (BadRequest, Forbidden):
            break
        except TelegramError as error:
            await pause_after(error, failures)
            await until_answered(bot.get_me)
    return Refusal(f"Telegram would not {what}, so nothing was changed. Try again.", example="")
