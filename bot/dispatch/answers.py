"""A typed answer to a question, as the command that it completes."""

import re

from bot.dialogue import CANCEL, Command
from bot.dispatch.memory import Asked, buttons_of, subject_of
from bot.errors import Refusal
from bot.language import tokens
from bot.language.names import key
from bot.store.cards import SentCard


def fits(asked: Asked, text: str, is_my_last: bool) -> bool:
    """Anyone may give a card the number that it lacks. A name could be any remark, so only its own member may."""
    if asked.waiting:
        return True
    return bool(re.fullmatch(asked.ask.pattern, text)) and (is_my_last or bool(re.match(r"[-+]?\d", text)))


def answer(sent: SentCard, asked: Asked, text: str) -> Command:
    command, slots = asked.ask.command, asked.ask.slots
    if asked.waiting:
        choices = {key(button.label): button.command for button in buttons_of(sent)}
        if list(choices)[1:] == [key(CANCEL.label)]:
            choices["yes"] = next(iter(choices.values()))
        if chosen := (choices | dict.fromkeys(("no", "cancel"), Command("cancel"))).get(key(text)):
            return chosen
    else:
        command = Command(command.name, subject_of(sent) | dict(command.args))
    words, options = tokens.tokenize(text)
    answers = [words] if len(slots) == 1 else re.split(r"[,;]?\s+", words)
    if words and len(answers) > len(slots):
        raise Refusal(
            f"I need {len(slots)} numbers there." if slots else "Tap one of the choices, or send a new command.",
            example="",
        )
    return command.given(options | (dict(zip(slots, answers, strict=False)) if words else {}))
