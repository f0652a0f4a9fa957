"""Commands that show something and change nothing."""

from dataclasses import replace

import msgspec

from delvebot._commands.context import Refusal, Visit
from delvebot._commands.games import named_game, no_such_game
from delvebot._commands.invitations import is_code
from delvebot._commands.lobby import join_table
from delvebot._contracts.game import Choice
from delvebot._contracts.text import Styled, Text, bold, lines, paragraphs
from delvebot._contracts.transport import File
from delvebot._model.seconds import MINUTE
from delvebot._model.table import private_chat
from delvebot._tables.posting import board_for, private_note, private_prompt
from delvebot._tables.screens import game_facts
from delvebot._tables.session import Sitting
from delvebot._words import fitting
from delvebot._words.wording import _, plain

_LONGEST_RECORD_AS_TEXT = 3500
_PAGE_FOOT = 40


async def start(visit: Visit, words: str) -> None:
    if is_code(words):
        await join_table(visit, words)
        return
    if visit.rivals or (visit.sitting and visit.sitting.table.is_open):
        await board(visit, "")
        sitting = visit.at_table()
        secrets = sitting.table.phase == "playing" and sitting.game.has_secrets
        if visit.chat.private and visit.my_seats and secrets:
            _add_hand(visit, sitting)
        return
    games = visit.house.plugins.games.values()
    visit.reply(
        paragraphs(
            _("👋 I host board games. You need no rulebook, and I can fill empty seats."),
            *(lines(bold(game.title), game.blurb, game_facts(game)) for game in games),
            None if visit.can.buttons else _("To open a table, type its command:"),
        ),
        [Choice(_("▶ Play {game}", game=game.title), f"new {game.id}") for game in games],
    )


async def board(visit: Visit, _words: str) -> None:
    sitting = visit.at_table()
    if sitting.computer_due is None:
        seat = visit.my_seats[0] if visit.chat.private and visit.my_seats else None
        visit.mail.posts[visit.chat].append(board_for(sitting, visit.chat, fresh=True, seat=seat))


async def me(visit: Visit, _words: str) -> None:
    sitting = visit.seated()
    if sitting.table.phase == "lobby":
        raise Refusal(_("The game has not begun yet."))
    if visit.popups:
        await confide(visit, _hand(visit, sitting), "me")
    else:
        _add_hand(visit, sitting)
        visit.mail.posts[private_chat(visit.player)] += private_prompt(sitting, visit.player)


async def rules(visit: Visit, words: str) -> None:
    games = list(visit.house.plugins.games.values())
    game = named_game(visit, words)[0]
    if words and game is None:
        raise no_such_game(visit)
    game = game or (visit.sitting and visit.sitting.game) or (games[0] if len(games) == 1 else None)
    if game:
        reader = replace(visit.reader, words=game.words)
        visit.reply(reader.spans(paragraphs(bold(game.title), game.rules)))
    else:
        choices = [Choice(game.title, f"rules {game.id}") for game in games]
        visit.reply(_("Which game's rules?"), choices)


async def export(visit: Visit, _words: str) -> None:
    sitting = visit.sitting
    if sitting and sitting.table.phase == "playing":
        raise Refusal(_("A record shows every secret, so I give it out once the game is over."))
    if not (sitting and sitting.table.state):
        previous = visit.chat_state.previous
        found = await visit.tables.load(previous) if previous else None
        if not found:
            raise Refusal(_("No game has ended here lately."))
        sitting = Sitting(visit.house, *found)
    record = msgspec.json.encode(sitting.record())
    name = f"{sitting.table.game}-{sitting.table.id}.json"
    note = visit.reply(_("📜 The record of {game}: {file}", game=sitting.game.title, file=name))
    note.file = File(name, "application/json", record + b"\n")
    note.instead = visit.reader.spans(
        Styled(record.decode(), "block")
        if len(record) <= _LONGEST_RECORD_AS_TEXT
        else _("The record is too long for a message, and I may not send files here.")
    )


async def confide(visit: Visit, secret: Text, command: str) -> None:
    """Answer a command for its sender's eyes alone."""
    if visit.popups:
        visit.mail.popup = await _next_page(visit, secret, command)
    else:
        note = private_note(visit.at_table(), visit.player, secret, command)
        visit.mail.posts[private_chat(visit.player)].append(note)


def _hand(visit: Visit, sitting: Sitting) -> Text:
    hands = [sitting.game.hand(sitting.view(seat)) for seat in visit.my_seats]
    return paragraphs(*hands) or _("You have no secrets in this game.")


def _add_hand(visit: Visit, sitting: Sitting) -> None:
    note = private_note(sitting, visit.player, _hand(visit, sitting))
    visit.mail.posts[private_chat(visit.player)].insert(0, note)


async def _next_page(visit: Visit, text: Text, command: str) -> str:
    """What is too long for a pop-up comes a page a tap."""
    spans = visit.reader.spans(text)
    if fitting.size(spans) <= visit.can.popup:
        return plain(spans)
    pages = fitting.split(spans, visit.can.popup - _PAGE_FOOT)
    taps = await visit.chats.count(private_chat(visit.player), f"pages:{command}", MINUTE)
    page = (taps - 1) % len(pages)
    foot = _("({page}/{pages}, tap again for more)", page=page + 1, pages=len(pages))
    return visit.reader.say(lines(pages[page], foot))
