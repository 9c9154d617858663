"""Alembic's entry point: on the bot's own connection, or on the scratch database of `make migration`."""

from alembic import context
from sqlalchemy import create_engine

from bot.store.tables import METADATA

connection = context.config.attributes.get("connection")
context.configure(
    connection=connection or create_engine(context.get_x_argument(as_dictionary=True)["url"]).connect(),
    target_metadata=METADATA,
    render_as_batch=True,
    render_item=lambda kind, item, _: "sa.String()" if type(item).__name__ == "AutoString" else False,
)
with context.begin_transaction():
    context.run_migrations()
