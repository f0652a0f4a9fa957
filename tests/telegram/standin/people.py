"""People, and what they can do in their Telegram app."""

import asyncio
import re
import time

from tests.telegram.standin.chats import BOT, Chat, Post
from tests.telegram.standin.members import member_json

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
COMMAND_FOR_THE_BOT = re.compile(rf"/\w+@{BOT['username']}\b", re.IGNORECASE)


class Person:
    def __init__(self, telegram, user_id, name, **fields):
        self._telegram = telegram
        self.id, self.name = user_id, name
        self.json = {"id": user_id, "is_bot": False, "first_name": name, **fields}
        self.private = Chat(user_id, "private")
        """The chat with the bot, which opens when this person first writes in it."""

    def say(self, chat, text, *, reply_to=None, topic=None, anonymously=False, **fields):
        """`fields` are added to the Bot API's Message."""
        if chat.private and chat.bot_status != "member":
            self.set_bot(chat, "member")
        topic = reply_to.topic if reply_to else topic
        post = chat.add(Post(text, topic=topic, author=ANONYMOUS if anonymously else self.json))
        if anonymously:
            fields["sender_chat"] = chat.json()
        if reply_to:
            fields["reply_to_message"] = chat.post_json(reply_to)
            if chat.kind == "supergroup":
                fields["message_thread_id"] = topic or reply_to.id
        if self._bot_hears(chat, text, reply_to):
            self._telegram.updates.push("message", chat.post_json(post) | fields)
        return post

    def command(self, chat, words, **how):
        """Send a command as the menu does, which adds the bot's name in a group."""
        name, space, rest = words.partition(" ")
        suffix = "" if chat.private else f"@{BOT['username']}"
        return self.say(chat, f"/{name}{suffix}{space}{rest}", **how)

    def edit(self, chat, post, text):
        post.text = text
        if self._bot_hears(chat, text, None):
            edited = chat.post_json(post) | {"edit_date": int(time.time())}
            self._telegram.updates.push("edited_message", edited)

    async def tap(self, chat, label):
        """Wait for a button with this in its label, tap it, and return the bot's `Popup`."""
        post = await chat.board(label)
        return await asyncio.wait_for(self.press(chat, post, post.key(label).data), chat.patience)

    def press(self, chat, post, data):
        """Send any data from any message, at once. Await the result for the `Popup`."""
        tap_id, popup = self._telegram.taps.open()
        tap = {"id": tap_id, "from": self.json, "chat_instance": str(chat.id), "data": data}
        self._telegram.updates.push("callback_query", tap | {"message": chat.post_json(post)})
        return popup

    def add_bot(self, chat):
        self.set_bot(chat, "member")
        notice = chat.post_json(chat.add(Post("(added the bot)", author=self.json)))
        del notice["text"]
        self._telegram.updates.push("message", notice | {"new_chat_members": [BOT]})

    def block_bot(self):
        self.set_bot(self.private, "kicked")

    def set_bot(self, chat, status):
        """Promote, mute, remove or restore the bot: see `Chat.bot_status`."""
        change = {"chat": chat.json(), "from": self.json, "date": int(time.time())}
        change["old_chat_member"] = member_json(BOT, chat.bot_status)
        change["new_chat_member"] = member_json(BOT, status)
        chat.bot_status = status
        self._telegram.updates.push("my_chat_member", change)

    def _bot_hears(self, chat, text, reply_to):
        """In privacy mode, only what Telegram is sure to pass on."""
        if chat.bot_status in ("left", "kicked"):
            return False
        if chat.private or chat.bot_status == "administrator" or not self._telegram.privacy_mode:
            return True
        return COMMAND_FOR_THE_BOT.match(text) or (reply_to and reply_to.author is BOT)
