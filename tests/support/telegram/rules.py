"""Telegram's limits on what a bot may send, and the errors with which it enforces them."""

import io
import re

from PIL import Image

MAX_TEXT = 4096
MAX_CAPTION = 1024
MAX_TOAST = 200
MAX_ENTITIES = 100
MAX_BUTTONS = 100
MAX_CALLBACK_BYTES = 64
MAX_INLINE_RESULTS = 50
MAX_PHOTO_BYTES = 10 * 2**20
MAX_DOWNLOAD_BYTES = 20 * 2**20
MAX_UPLOAD_BYTES = 50 * 2**20

BUTTON_ACTIONS = {"callback_data", "copy_text", "switch_inline_query", "switch_inline_query_current_chat", "url"}


class ApiError(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(f"{status} {description}")
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        if parameters:
            self.body["parameters"] = parameters


def bad_request(problem, **parameters):
    return ApiError(400, f"Bad Request: {problem}", **parameters)


def too_many_requests(seconds):
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def require(condition, problem):
    if not condition:
        raise bad_request(problem)


def units(text):
    """Telegram measures text in UTF-16, where most emoji count twice."""
    return len(text.encode("utf-16-le")) // 2


def keyboard(reply_markup):
    """The rows of inline buttons in a reply markup, checked."""
    rows = (reply_markup or {}).get("inline_keyboard", [])
    buttons = [button for row in rows for button in row]
    require(len(buttons) <= MAX_BUTTONS, "reply markup is too long")
    for button in buttons:
        require(button.get("text"), "can't parse inline keyboard button: it has no text")
        require(len(BUTTON_ACTIONS & button.keys()) == 1, "text buttons are unallowed in the inline keyboard")
        if "callback_data" in button:
            require(1 <= len(button["callback_data"].encode()) <= MAX_CALLBACK_BYTES, "BUTTON_DATA_INVALID")
    return rows if buttons else []


def photo_size(content):
    require(len(content) <= MAX_PHOTO_BYTES, "file is too big for a photo")
    try:
        width, height = Image.open(io.BytesIO(content)).size
    except OSError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    require(width + height <= 10_000 and 1 / 20 <= width / height <= 20, "PHOTO_INVALID_DIMENSIONS")
    return {"width": width, "height": height}


def check_menu(commands):
    require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
    for entry in commands:
        require(re.fullmatch(r"[a-z0-9_]{1,32}", entry["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(entry["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
