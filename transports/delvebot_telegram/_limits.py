"""What Telegram allows."""

from telegram.constants import CallbackQueryLimit, InlineKeyboardMarkupLimit, MessageLimit

from delvebot import Capabilities, Pace

# A pace admits its burst, plus its steady rate, in any stretch of time.
PACES = (
    Pace("group", every=4.0, burst=5),  # 5 + 15 of the 20 a minute.
    Pace("chat", every=1.05, burst=2),  # One a second; a story and its board go out together.
    Pace("network", every=1 / 24, burst=5),  # 5 + 24 of the 30 a second.
)

CAPABILITIES = Capabilities(
    prefix="/",
    text=MessageLimit.MAX_TEXT_LENGTH.value,
    caption=MessageLimit.CAPTION_LENGTH.value,
    popup=CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH.value,
    buttons=InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER.value,
    row=InlineKeyboardMarkupLimit.BUTTONS_PER_ROW.value,
    edits=True,
    edits_add_pictures=True,
    files=True,
    paces=PACES,
    many_senders=True,
    late_answers=True,
    links=True,
    mentions=5,  # Not in the manual, but widely reported.
    local_times=True,
)
