"""Storing typed prices, one row for each selection."""

from collections.abc import Mapping

from bot.commands.context import Context
from bot.store import prices
from bot.store.prices import Price
from core.market.selections import Selection


def store_prices(ctx: Context, event_id: int, quoted: Mapping[Selection, Price]) -> None:
    if quoted:
        ctx.moves_prices = True
        prices.add_all(ctx.db, ctx.action, event_id, quoted)


def store_price(ctx: Context, event_id: int, winner: str, price: Price) -> None:
    """The price of a team or a runner to win."""
    store_prices(ctx, event_id, {Selection(winner): price})
