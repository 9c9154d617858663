"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "backlog",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("telegram_id", sa.BigInteger(), nullable=False),
        sa.Column("request", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_backlog")),
    )
    with op.batch_alter_table("backlog", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_backlog_telegram_id"), ["telegram_id"], unique=False)

    op.create_table(
        "chat",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("telegram_id", sa.BigInteger(), nullable=False),
        sa.Column("former_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_chat")),
        sa.UniqueConstraint("former_id", name=op.f("uq_chat_former_id")),
        sa.UniqueConstraint("telegram_id", name=op.f("uq_chat_telegram_id")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("delivery", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outbox")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seen",
        sa.Column("update_id", sa.BigInteger(), nullable=False),
        sa.Column("checksum", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("update_id", "checksum", name=op.f("pk_seen")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("seen", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_seen_at"), ["at"], unique=False)

    op.create_table(
        "card",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("token", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("message_id", sa.Integer(), nullable=True),
        sa.Column("origin_id", sa.Integer(), nullable=True),
        sa.Column("checksum", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=True),
        sa.Column("doubt_id", sa.Integer(), nullable=True),
        sa.Column("buttons", sa.String(), nullable=False),
        sa.Column("question", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_card_chat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_card")),
        sa.UniqueConstraint("token", name=op.f("uq_card_token")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("card", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_card_chat_id_message_id"), ["chat_id", "message_id"], unique=False, sqlite_where=None
        )
        batch_op.create_index(
            batch_op.f("ix_card_chat_id_origin_id"), ["chat_id", "origin_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "lesson",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("settled", sa.Integer(), nullable=False),
        sa.Column("before", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_lesson_chat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "settled", name=op.f("pk_lesson")),
    )
    op.create_table(
        "member",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("person", sa.BigInteger(), nullable=True),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=True),
        sa.Column("doubt_id", sa.Integer(), nullable=True),
        sa.Column("card_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_member_chat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_member")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("member", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_member_chat_id"), ["chat_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_member_person_chat_id"), ["person", "chat_id"], unique=True, sqlite_where=None
        )

    op.create_table(
        "record",
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("other", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_record_chat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("chat_id", "source", "other", name=op.f("pk_record")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "action",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("message_id", sa.Integer(), nullable=True),
        sa.Column("summary", sa.String(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=True),
        sa.Column("doubt_id", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_action_chat_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_action_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_action")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("action", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_action_chat_id_message_id"), ["chat_id", "message_id"], unique=False, sqlite_where=None
        )
        batch_op.create_index(batch_op.f("ix_action_member_id"), ["member_id"], unique=False)

    op.create_table(
        "reminder",
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("due", sa.Float(), nullable=False),
        sa.Column("thread", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_reminder_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("member_id", "due", name=op.f("pk_reminder")),
    )
    with op.batch_alter_table("reminder", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_reminder_due"), ["due"], unique=False)

    op.create_table(
        "doubt",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=True),
        sa.Column("touched_at", sa.Float(), nullable=False),
        sa.Column("settled", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_doubt_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_doubt_chat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_doubt")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("doubt", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_doubt_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_doubt_chat_id_key"),
            ["chat_id", "key"],
            unique=False,
            sqlite_where=sa.text("key IS NOT NULL"),
        )
        batch_op.create_index(
            batch_op.f("ix_doubt_chat_id_settled_touched_at"),
            ["chat_id", "settled", "touched_at"],
            unique=False,
            sqlite_where=None,
        )

    op.create_table(
        "factor",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("removed_by", sa.Integer(), nullable=True),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_factor_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_factor_chat_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["removed_by"], ["action.id"], name=op.f("fk_factor_removed_by"), ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_factor")),
    )
    with op.batch_alter_table("factor", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_factor_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_factor_chat_id"), ["chat_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_factor_chat_id_key"),
            ["chat_id", "key"],
            unique=True,
            sqlite_where=sa.text("removed_by IS NULL"),
        )
        batch_op.create_index(
            batch_op.f("ix_factor_removed_by"),
            ["removed_by"],
            unique=False,
            sqlite_where=sa.text("removed_by IS NOT NULL"),
        )

    op.create_table(
        "fit",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("factors", sa.String(), nullable=False),
        sa.Column("model", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_fit_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_fit_chat_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fit")),
    )
    with op.batch_alter_table("fit", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_fit_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_fit_chat_id"), ["chat_id"], unique=False)

    op.create_table(
        "market",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("removed_by", sa.Integer(), nullable=True),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("touched_at", sa.Float(), nullable=False),
        sa.Column("live_until", sa.Float(), nullable=False),
        sa.Column("owed", sa.Boolean(), nullable=False),
        sa.CheckConstraint("kind IN ('match', 'own', 'demo', 'race')", name=op.f("ck_market_kind")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_market_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_market_chat_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["removed_by"], ["action.id"], name=op.f("fk_market_removed_by"), ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_market")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("market", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_market_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_market_chat_id"), ["chat_id"], unique=False, sqlite_where=sa.text("owed"))
        batch_op.create_index(
            batch_op.f("ix_market_chat_id_kind_live_until"),
            ["chat_id", "kind", "live_until"],
            unique=False,
            sqlite_where=None,
        )
        batch_op.create_index(
            batch_op.f("ix_market_removed_by"),
            ["removed_by"],
            unique=False,
            sqlite_where=sa.text("removed_by IS NOT NULL"),
        )

    op.create_table(
        "pastrace",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("day", sa.String(), nullable=True),
        sa.Column("marks", sa.String(), nullable=False),
        sa.Column("won", sa.String(), nullable=False),
        sa.Column("prices", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_pastrace_action_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pastrace")),
    )
    with op.batch_alter_table("pastrace", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_pastrace_action_id"), ["action_id"], unique=False)

    op.create_table(
        "setting",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("value", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_setting_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_setting_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_setting")),
    )
    with op.batch_alter_table("setting", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_setting_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_setting_member_id"), ["member_id"], unique=False)

    op.create_table(
        "source",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("removed_by", sa.Integer(), nullable=True),
        sa.Column("chat_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_source_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["chat_id"], ["chat.id"], name=op.f("fk_source_chat_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["removed_by"], ["action.id"], name=op.f("fk_source_removed_by"), ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_source")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("source", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_source_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_source_chat_id"), ["chat_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_source_chat_id_key"),
            ["chat_id", "key"],
            unique=True,
            sqlite_where=sa.text("removed_by IS NULL"),
        )
        batch_op.create_index(
            batch_op.f("ix_source_removed_by"),
            ["removed_by"],
            unique=False,
            sqlite_where=sa.text("removed_by IS NOT NULL"),
        )

    op.create_table(
        "bet",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("selection", sa.String(), nullable=False),
        sa.Column("label", sa.String(), nullable=False),
        sa.Column("side", sa.String(), nullable=False),
        sa.Column("stake", sa.Integer(), nullable=False),
        sa.Column("price", sa.Float(), nullable=False),
        sa.Column("commission", sa.Float(), nullable=False),
        sa.Column("currency", sa.String(), nullable=False),
        sa.Column("chance", sa.Float(), nullable=True),
        sa.Column("posterior", sa.Float(), nullable=True),
        sa.CheckConstraint("side IN ('back', 'lay')", name=op.f("ck_bet_side")),
        sa.CheckConstraint("stake > 0 AND price > 1", name=op.f("ck_bet_terms")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_bet_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_bet_market_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_bet_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_bet")),
    )
    with op.batch_alter_table("bet", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_bet_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_bet_market_id_member_id"), ["market_id", "member_id"], unique=False, sqlite_where=None
        )
        batch_op.create_index(
            batch_op.f("ix_bet_member_id_market_id"), ["member_id", "market_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "closing",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("selection", sa.String(), nullable=False),
        sa.Column("price", sa.Float(), nullable=False),
        sa.CheckConstraint("price > 1", name=op.f("ck_closing_price")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_closing_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_closing_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_closing")),
    )
    with op.batch_alter_table("closing", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_closing_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_closing_market_id"), ["market_id"], unique=False)

    op.create_table(
        "effect",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("doubt_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("side", sa.String(), nullable=True),
        sa.Column("with_him", sa.Float(), nullable=True),
        sa.Column("without", sa.Float(), nullable=True),
        sa.Column("impact", sa.Float(), nullable=True),
        sa.Column("before", sa.Float(), nullable=True),
        sa.CheckConstraint(
            "(impact IS NULL) = (with_him IS NOT NULL AND without IS NOT NULL)", name=op.f("ck_effect_kind")
        ),
        sa.CheckConstraint("with_him > 0 AND with_him < 1", name=op.f("ck_effect_with_him")),
        sa.CheckConstraint("without > 0 AND without < 1", name=op.f("ck_effect_without")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_effect_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["doubt_id"], ["doubt.id"], name=op.f("fk_effect_doubt_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_effect_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_effect")),
    )
    with op.batch_alter_table("effect", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_effect_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_effect_doubt_id"), ["doubt_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_effect_member_id"), ["member_id"], unique=False)

    op.create_table(
        "fixture",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=True),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("first", sa.String(), nullable=False),
        sa.Column("second", sa.String(), nullable=True),
        sa.Column("side", sa.String(), nullable=False),
        sa.Column("kickoff", sa.Float(), nullable=True),
        sa.CheckConstraint("side IN ('first', 'second')", name=op.f("ck_fixture_side")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_fixture_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_fixture_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fixture")),
    )
    with op.batch_alter_table("fixture", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_fixture_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_fixture_market_id_action_id"), ["market_id", "action_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "forecast",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("doubt_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("chance", sa.Float(), nullable=False),
        sa.Column("own", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_forecast_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["doubt_id"], ["doubt.id"], name=op.f("fk_forecast_doubt_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_forecast_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_forecast")),
    )
    with op.batch_alter_table("forecast", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_forecast_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_forecast_doubt_id"), ["doubt_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_forecast_member_id"), ["member_id"], unique=False)

    op.create_table(
        "nonrunner",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("selection", sa.String(), nullable=False),
        sa.Column("reduction", sa.Float(), nullable=True),
        sa.CheckConstraint("reduction >= 0 AND reduction < 1", name=op.f("ck_nonrunner_reduction")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_nonrunner_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_nonrunner_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_nonrunner")),
    )
    with op.batch_alter_table("nonrunner", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_nonrunner_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_nonrunner_market_id"), ["market_id"], unique=False)

    op.create_table(
        "placement",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=True),
        sa.Column("doubt_id", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("team", sa.String(), nullable=True),
        sa.Column("side", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_placement_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["doubt_id"], ["doubt.id"], name=op.f("fk_placement_doubt_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_placement_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_placement")),
    )
    with op.batch_alter_table("placement", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_placement_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_placement_doubt_id_action_id"), ["doubt_id", "action_id"], unique=False, sqlite_where=None
        )
        batch_op.create_index(batch_op.f("ix_placement_market_id"), ["market_id"], unique=False)

    op.create_table(
        "price",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("selection", sa.String(), nullable=False),
        sa.Column("back", sa.Float(), nullable=False),
        sa.Column("lay", sa.Float(), nullable=False),
        sa.Column("exponent", sa.Float(), nullable=False),
        sa.Column("draw_share", sa.Float(), nullable=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.CheckConstraint("back > 1 AND lay >= back", name=op.f("ck_price_spread")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_price_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_price_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_price")),
    )
    with op.batch_alter_table("price", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_price_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_price_market_id_selection_action_id"),
            ["market_id", "selection", "action_id"],
            unique=False,
            sqlite_where=None,
        )

    op.create_table(
        "prior",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("doubt_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("chance", sa.Float(), nullable=False),
        sa.CheckConstraint("chance > 0 AND chance < 1", name=op.f("ck_prior_chance")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_prior_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["doubt_id"], ["doubt.id"], name=op.f("fk_prior_doubt_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_prior_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_prior")),
    )
    with op.batch_alter_table("prior", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_prior_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_prior_doubt_id_member_id_action_id"),
            ["doubt_id", "member_id", "action_id"],
            unique=False,
            sqlite_where=None,
        )
        batch_op.create_index(batch_op.f("ix_prior_member_id"), ["member_id"], unique=False)

    op.create_table(
        "profile",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=True),
        sa.Column("source_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("hit", sa.Float(), nullable=True),
        sa.Column("false_alarm", sa.Float(), nullable=True),
        sa.Column("right", sa.Integer(), nullable=True),
        sa.Column("calls", sa.Integer(), nullable=True),
        sa.Column("prior", sa.Float(), nullable=True),
        sa.Column("copies_id", sa.Integer(), nullable=True),
        sa.Column("demo", sa.Boolean(), nullable=False),
        sa.CheckConstraint(
            "(hit IS NOT NULL) + (calls IS NOT NULL) + (copies_id IS NOT NULL) = 1", name=op.f("ck_profile_kind")
        ),
        sa.CheckConstraint("false_alarm > 0 AND false_alarm < 1", name=op.f("ck_profile_false_alarm")),
        sa.CheckConstraint("hit > 0 AND hit < 1", name=op.f("ck_profile_hit")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_profile_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["copies_id"], ["source.id"], name=op.f("fk_profile_copies_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_profile_member_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["source_id"], ["source.id"], name=op.f("fk_profile_source_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_profile")),
    )
    with op.batch_alter_table("profile", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_profile_action_id"), ["action_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_profile_copies_id"), ["copies_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_profile_member_id"), ["member_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_profile_source_id_action_id"), ["source_id", "action_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "racecard",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=True),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("runners", sa.String(), nullable=False),
        sa.Column("unlisted", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_racecard_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_racecard_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_racecard")),
    )
    with op.batch_alter_table("racecard", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_racecard_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_racecard_market_id_action_id"), ["market_id", "action_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "report",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("removed_by", sa.Integer(), nullable=True),
        sa.Column("doubt_id", sa.Integer(), nullable=False),
        sa.Column("source_id", sa.Integer(), nullable=False),
        sa.Column("via_id", sa.Integer(), nullable=True),
        sa.Column("says_out", sa.Boolean(), nullable=False),
        sa.Column("published", sa.Float(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_report_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["doubt_id"], ["doubt.id"], name=op.f("fk_report_doubt_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["removed_by"], ["action.id"], name=op.f("fk_report_removed_by"), ondelete="SET NULL"),
        sa.ForeignKeyConstraint(["source_id"], ["source.id"], name=op.f("fk_report_source_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["via_id"], ["source.id"], name=op.f("fk_report_via_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_report")),
    )
    with op.batch_alter_table("report", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_report_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_report_doubt_id_source_id_published_action_id"),
            ["doubt_id", "source_id", "published", "action_id"],
            unique=False,
            sqlite_where=None,
        )
        batch_op.create_index(
            batch_op.f("ix_report_removed_by"),
            ["removed_by"],
            unique=False,
            sqlite_where=sa.text("removed_by IS NOT NULL"),
        )
        batch_op.create_index(batch_op.f("ix_report_source_id"), ["source_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_report_via_id"), ["via_id"], unique=False, sqlite_where=sa.text("via_id IS NOT NULL")
        )

    op.create_table(
        "result",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("doubt_id", sa.Integer(), nullable=False),
        sa.Column("was", sa.String(), nullable=False),
        sa.Column("prior", sa.Float(), nullable=False),
        sa.CheckConstraint("was IN ('out', 'in', 'void')", name=op.f("ck_result_was")),
        sa.CheckConstraint("prior > 0 AND prior < 1", name=op.f("ck_result_prior")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_result_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["doubt_id"], ["doubt.id"], name=op.f("fk_result_doubt_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_result")),
    )
    with op.batch_alter_table("result", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_result_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_result_doubt_id_action_id"), ["doubt_id", "action_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "settlement",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=False),
        sa.Column("market_id", sa.Integer(), nullable=False),
        sa.Column("winners", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_settlement_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["market_id"], ["market.id"], name=op.f("fk_settlement_market_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_settlement")),
    )
    with op.batch_alter_table("settlement", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_settlement_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_settlement_market_id_action_id"), ["market_id", "action_id"], unique=False, sqlite_where=None
        )

    op.create_table(
        "tally",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("action_id", sa.Integer(), nullable=True),
        sa.Column("factor_id", sa.Integer(), nullable=False),
        sa.Column("member_id", sa.Integer(), nullable=False),
        sa.Column("with_won", sa.Integer(), nullable=False),
        sa.Column("with_lost", sa.Integer(), nullable=False),
        sa.Column("without_won", sa.Integer(), nullable=False),
        sa.Column("without_lost", sa.Integer(), nullable=False),
        sa.CheckConstraint("min(with_won, with_lost, without_won, without_lost) >= 0", name=op.f("ck_tally_counts")),
        sa.ForeignKeyConstraint(["action_id"], ["action.id"], name=op.f("fk_tally_action_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["factor_id"], ["factor.id"], name=op.f("fk_tally_factor_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["member_id"], ["member.id"], name=op.f("fk_tally_member_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tally")),
    )
    with op.batch_alter_table("tally", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_tally_action_id"), ["action_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_tally_factor_id_action_id"), ["factor_id", "action_id"], unique=False, sqlite_where=None
        )
        batch_op.create_index(batch_op.f("ix_tally_member_id"), ["member_id"], unique=False)

    op.create_table(
        "betsource",
        sa.Column("bet_id", sa.Integer(), nullable=False),
        sa.Column("source_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["bet_id"], ["bet.id"], name=op.f("fk_betsource_bet_id"), ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["source_id"], ["source.id"], name=op.f("fk_betsource_source_id"), ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("bet_id", "source_id", name=op.f("pk_betsource")),
    )
    with op.batch_alter_table("betsource", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_betsource_source_id"), ["source_id"], unique=False)
