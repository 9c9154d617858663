"""A reply as the messages that carry it: HTML within Telegram's limits, then any charts and files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape

from pydantic import ConfigDict, TypeAdapter, with_config

from bot.cards.card import Example, Heading
from bot.charts.specs import Chart
from bot.dispatch.dispatcher import Reply
from bot.request import Request

PAGE = 3_800  # UTF-16 units, which leaves room under 4,096 for a word on lateness
STYLED_LINES = 60  # Telegram allows 100 entities, and makes some itself, of commands
MOST_BUTTONS = 100
TOAST = 200


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(slots=True)
class Delivery:
    chat: int
    thread: int | None
    made_at: float
    html: str = ""
    buttons: list[list[tuple[str, str]]] = field(default_factory=list)  # label and data
    chart: Chart | None = None
    file: tuple[str, bytes] | None = None
    reply_to: int | None = None
    replaces: int | None = None
    card_id: int | None = None
    # For telling a price that has gone stale in the queue.
    priced: bool = False
    changed: bool = False
    market_id: int | None = None


DELIVERY = TypeAdapter(Delivery)


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, units: int) -> str:
    if _units(text) <= units:
        return text
    return text.encode("utf-16-le")[: 2 * units - 2].decode("utf-16-le", errors="ignore") + "…"


def pages(lines: Sequence[str]) -> Iterator[str]:
    """Every literal character is escaped here, and nowhere else."""
    page: list[str] = []
    size = styled = 0
    for number, line in enumerate(lines):
        tag = "code" if isinstance(line, Example) else "b" if isinstance(line, Heading) or not number else None
        text = clipped(line, PAGE - 1)
        if size + _units(text) >= PAGE or styled == STYLED_LINES:
            yield "\n".join(page)
            page, size, styled = [], 0, 0
        html = escape(text, quote=False)
        page.append(f"<{tag}>{html}</{tag}>" if tag else html)
        size, styled = size + _units(text) + 1, styled + bool(tag)
    yield "\n".join(page)


def deliveries(request: Request, reply: Reply, now: float) -> list[Delivery]:
    card, place = reply.card, (request.chat, request.thread, now)
    texts = [
        Delivery(
            *place,
            html,
            card_id=reply.card_id,
            priced=card.priced,
            changed=reply.changed,
            market_id=reply.market_id,
        )
        for html in pages(card.lines)
        if html.strip()
    ]
    texts[0].replaces = reply.replaces
    texts[0].reply_to = None if request.private else request.message_id
    numbers = iter(range(MOST_BUTTONS))
    keyboard = (
        [(button.label, f"{reply.token}:{at}") for button, at in zip(row, numbers, strict=False)]
        for row in card.buttons
    )
    texts[-1].buttons = [row for row in keyboard if row]
    charts = [Delivery(*place, chart=chart) for chart in card.charts]
    return [*texts, *charts, *(Delivery(*place, file=file) for file in card.files.items())]
