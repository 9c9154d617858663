"""What Oddsmith is measured against: `python -m tests.benchmarks.peers stock|aiogram|flood`.

Each imports its own libraries, so that none is charged for another's memory.
"""

import asyncio
import os
import sys

FLOOD_SENDS = 100


def stock(url, token):
    """python-telegram-bot and SQLModel as their manuals show them: one read and one commit per /news."""
    from sqlmodel import Field, Session, SQLModel, create_engine, select
    from telegram.ext import Application, CommandHandler

    class Report(SQLModel, table=True):
        id: int | None = Field(default=None, primary_key=True)
        chat_id: int = Field(index=True)
        text: str

    engine = create_engine(f"sqlite:///{os.environ['ODDSMITH_DATABASE']}")
    SQLModel.metadata.create_all(engine)

    async def news(update, _context):
        message = update.effective_message
        with Session(engine) as session:
            newest_first = select(Report).where(Report.chat_id == message.chat_id).order_by(Report.id.desc())
            earlier = session.exec(newest_first.limit(1)).first()
            session.add(Report(chat_id=message.chat_id, text=message.text))
            session.commit()
        await message.reply_text(f"{'Also noted' if earlier else 'Noted'}: {message.text}")

    application = Application.builder().token(token).base_url(f"{url}/bot").build()
    application.add_handler(CommandHandler("news", news))
    application.run_polling()


def aiogram(url, token):
    """A bare echo: nothing stored, and no promise of order."""
    from aiogram import Bot, Dispatcher
    from aiogram.client.session.aiohttp import AiohttpSession
    from aiogram.client.telegram import TelegramAPIServer

    dispatcher = Dispatcher()

    @dispatcher.message()
    async def echo(message):
        await message.answer(message.text)

    dispatcher.run_polling(Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(url))))


def flood(url, token):
    """Not a bot but the fake's ceiling: a bare client that answers each message with a burst of sends."""
    import aiohttp

    async def call(session, method, **params):
        async with session.post(f"{url}/bot{token}/{method}", data=params) as response:
            return (await response.json())["result"]

    async def burst(session, message):
        for number in range(FLOOD_SENDS):
            text = f"<b>{number}</b> {message['text']}"
            await call(session, "sendMessage", chat_id=message["chat"]["id"], text=text, parse_mode="HTML")

    async def serve():
        offset = 0
        async with aiohttp.ClientSession() as session:
            while True:
                if updates := await call(session, "getUpdates", offset=offset, timeout=30):
                    offset = updates[-1]["update_id"] + 1
                    await asyncio.gather(*(burst(session, update["message"]) for update in updates))

    asyncio.run(serve())


def command(name):
    return sys.executable, "-m", "tests.benchmarks.peers", name


if __name__ == "__main__":
    peer = {"stock": stock, "aiogram": aiogram, "flood": flood}[sys.argv[1]]
    peer(os.environ["ODDSMITH_API_URL"], os.environ["TELEGRAM_BOT_TOKEN"])
