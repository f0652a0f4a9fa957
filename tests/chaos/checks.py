"""What must hold after a run. Each check yields what it finds wrong."""

import json
import re
from functools import cache
from itertools import zip_longest

import msgspec

from delvebot import EVERYONE, Setup
from delvebot._model.formats import decode
from delvebot._records.chance import RecordedChance
from delvebot._records.record import WrongRecord, read_record, replay
from delvebot._records.retelling import ending_screen
from delvebot._setup.plugins import Plugins
from delvebot._tables.names import seat_name
from delvebot._words.wording import Reader
from tests.chaos.players import is_claim, is_ending

SECRET = re.compile(r"(?:You drew|In your hand:|You added:|You discarded:) .*")
MONSTER = re.compile(r"\b(?:goblin|skeleton|orc|vampire|golem|lich|demon|dragon)\b", re.IGNORECASE)


@cache
def _plugins():
    return Plugins.installed()


def _games():
    return _plugins().games


def check_table(evidence):
    if not (evidence.record and evidence.stored and evidence.stored.phase == "finished"):
        last = "\n".join(str(chat.shown[-1]) for chat in evidence.chats if chat.shown)
        yield f"The game did not end. After {evidence.moves[-2:]} its chats show:\n{last}"
        return
    record = read_record(json.loads(evidence.record))
    game = _games()[record.game]
    yield from _moves(evidence, record)
    try:
        state = replay(record, _games())
    except WrongRecord as error:
        yield f"The record does not replay: {error}"
        return
    if _canonical(state) != _canonical(decode(evidence.stored.state, game.state_type)):
        yield "The record replays to another state than the stored one."
    yield from _last_boards(evidence, game, record, state)
    if game.has_secrets:
        yield from _secrets(evidence, game, record)


# What Python itself prints in a worker whose parent is killed while starting it.
_STILLBORN_WORKER = re.compile(
    r'Traceback .*\n(?:  File ".*(?:<string>|multiprocessing/spawn.py)".*\n|    .*\n)+EOFError.*'
)


def check_log(log, secrets):
    """`secrets` are the token and the invitations' codes."""
    for line in log.splitlines():
        if SECRET.search(line) or MONSTER.search(line) or any(s in line for s in secrets):
            yield f"A secret is in the log: {line}"
    log = _STILLBORN_WORKER.sub("", log)
    if "Traceback" in log:
        yield f"An error is in the log:\n{log[log.index('Traceback') :][:3000]}"


def leftover_boards(evidence):
    """Telegram cannot tell a repeated message from a new one, so these are only counted."""
    shown = [chat.shown for chat in evidence.chats if chat.at_table]
    return sum(sum(bool(p.key("Rules") or is_ending(p)) for p in posts) - 1 for posts in shown)


def _moves(evidence, record):
    people = {seat.name for seat in evidence.stored.seats if seat.player}
    named = [(record.players[seat], move) for seat, move in record.moves]
    recorded = [(name, move) for name, move in named if name in people and not is_claim(move)]
    for number, (made, kept) in enumerate(zip_longest(evidence.moves, recorded), 1):
        if made != kept:
            yield f"The people's move {number} was {made}, and the record has {kept}."
            return


def _last_boards(evidence, game, record, state):
    reader = Reader("en", "/", [seat_name(seat) for seat in evidence.stored.seats])
    screen = ending_screen(_plugins(), record) or game.board(game.view(state, None), "")
    winners = game.winners(state)
    wordings = tuple(reader.say(text) for text in (screen.text, screen.gist) if text)
    # An extra picture also shows the stories that share its message, or gives way to them.
    is_extra = screen.picture and screen.picture.need == "extra"
    picture = screen.picture and game.draw(screen.picture.scene, reader.say)
    for chat in (chat for chat in evidence.chats if chat.at_table):
        last = next(post for post in reversed(chat.shown) if not post.document)
        verdict = re.search(r"^(?:🏆|☠).*", last.text, re.MULTILINE)
        named = verdict and [n for n, name in enumerate(reader.names) if _in(verdict, name, reader)]
        if not (
            is_ending(last)
            and last.text.endswith(wordings)
            and (is_extra or (last.photo and last.photo.data) == picture)
            and named == list(winners)
        ):
            yield f"A chat ends on the wrong board:\n{last}"


def _in(verdict, name, reader):
    return re.search(re.escape(reader.say(name)) + r"(?! \d)", verdict[0])


def _secrets(evidence, game, record):
    told, known = _knowledge(evidence, game, record)
    for name, at, text in evidence.popups:
        allowed = known[name] if at is None else told.get(at, set())
        for secret in set(SECRET.findall(text)) - allowed:
            yield f"A secret went astray, to {name} in a pop-up: {secret}"
    for chat in evidence.chats:
        for secret in set(SECRET.findall("\n".join(chat.ever_shown))) - known[chat.owner]:
            yield f"A secret went astray, to {chat.owner or 'a group'}: {secret}"


def _knowledge(evidence, game, record):
    """The secrets that each of the people's moves shows its maker, and all that each may know."""

    def secrets(text):
        return set(SECRET.findall(Reader("en").say(text)))

    people = {n: seat.name for n, seat in enumerate(evidence.stored.seats) if seat.player}
    told, known = {}, {name: set() for name in [None, *people.values()]}
    chance = RecordedChance(record.chance)
    state = game.start(Setup(len(record.players), record.options), chance).state
    for seat, move in record.moves:
        step = game.apply(state, seat, move, chance)
        state = step.state
        if seat in people:
            shown = secrets(game.tell([e.fact for e in step.events if e.audience != EVERYONE]))
            told[len(told)] = shown
            known[people[seat]] |= shown
        for number, name in people.items():
            known[name] |= secrets(game.hand(game.view(state, number)))
    return told, known


def _canonical(state):
    return msgspec.msgpack.encode(state, order="deterministic")
