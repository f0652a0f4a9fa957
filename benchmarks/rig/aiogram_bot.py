"""The fastest peer: an aiogram bot on uvloop that answers a tap and edits a line.

It runs in an environment of its own: python aiogram_bot.py URL TOKEN
"""

import sys

import uvloop
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message


async def on_tap(tap: CallbackQuery) -> None:
    assert isinstance(tap.message, Message)
    count = str(int(tap.data or 0) + 1)
    await tap.answer()
    button = InlineKeyboardButton(text="Tap", callback_data=count)
    keyboard = InlineKeyboardMarkup(inline_keyboard=[[button]])
    await tap.message.edit_text(f"Taps: {count}", reply_markup=keyboard)


async def main(url: str, token: str) -> None:
    bot = Bot(token, AiohttpSession(api=TelegramAPIServer.from_base(url)))
    dispatcher = Dispatcher()
    dispatcher.callback_query.register(on_tap)
    sys.stdout.write("Ready\n")
    sys.stdout.flush()
    await dispatcher.start_polling(bot)


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
