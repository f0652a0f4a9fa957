"""Super Fantasy's animations in Chromium, on a real table and on moves that the rules have made."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby
from random import Random
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from delvebot import Setup
from delvebot._records.chance import RecordingChance
from delvebot_super_fantasy._computer.levels import normal
from delvebot_super_fantasy._game import SuperFantasy
from delvebot_super_fantasy._rules.facts import Fact, Struck, Wounded
from delvebot_super_fantasy._rules.state import DICE_A_TURN
from tests.core.club import begin_game
from tests.web.browser import Visitor
from tests.web.expedition import Expedition
from tests.web.pages import key_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_rate_limit")]

GAME = SuperFantasy()
BOARD = GAME.web_board
MISSION = "leftovers"
NAMES = ("Ann", "Bob", "Cid", "Dot", "Eve", "Fay")
SPEEDS = "dialog .sf-speed"

# Gives the tests the socket and its frames, and lets them shorten time or stop it.
_TAP = """
window.frames_ = [];
window.tempo = 1;
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    window.socket = this;
    this.addEventListener("message", ({ data }) => {
      if (JSON.parse(data).type === "frame") frames_.push(JSON.parse(data));
    });
  }
};
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
  const animation = animate.apply(this, how);
  animation.playbackRate = tempo;
  return animation;
};
const later = setTimeout;
window.pauses = [];
window.setTimeout = (action, ms) => {
  pauses.push(ms);
  return tempo ? later(action, ms / tempo) : 0;
};
"""
_FEED = """({ view, facts }) => {
  const { table, step } = frames_.at(-1);
  const steps = facts ? [{ facts }] : [];
  const frame = { type: "frame", table, step, seat: 0, view, odds: {}, steps };
  socket.onmessage({ data: JSON.stringify(frame) });
}"""
# Keeps each new value of a text, as the page changes.
_WATCH = """(selector) => {
  const seen = ((window.seen ??= {})[selector] = []);
  new MutationObserver(() => {
    const text = document.querySelector(selector)?.textContent;
    if (text && text !== seen.at(-1)) seen.push(text);
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}"""
_RECALL = """async (passages) => {
  const address = new URL("games/super-fantasy/show/recalling.js", location.href);
  const { recalledPhase } = await import(address);
  const shell = { story: () => passages, word: () => "Quiet." };
  return recalledPhase(shell, { monsters: { runt: { icon: "🐷" } } }).map(({ text }) => text);
}"""
_IS_TIDY = """() => !document.querySelector(".sf-fx, .sf-banner, .sf-undecided")
    && document.querySelector(".sf-phase").hidden
    && document.getAnimations().every((each) => each.constructor !== Animation)"""


@dataclass
class Move:
    before: object
    facts: list
    after: object

    @property
    def sent(self):
        return [BOARD.fact(fact) for fact in self.facts]

    def of(self, kind):
        return [fact for fact in self.facts if isinstance(fact, kind)]


def charge_up(state):
    """Every ability in the first round, and afterwards the one that needs a wall at hand."""
    hero = state.heroes[state.turn.seat]
    hero.tracks = tuple(
        replace(track, charge=track.cost)
        if state.round == 1 or track.ability.id == "demolish"
        else track
        for track in hero.tracks
    )


def recklessly(state, moves, random):
    """As `normal` would, but for walls, traps and the odd whim."""
    trapped = {move.split()[1] for move in moves if move.startswith("disarm")}
    blunders = ("use demolish", *(f"pick {at} " for at in trapped))
    wanted = blunders if random.random() > 0.1 else ("use", "smash", "break", "give")
    whims = [move for move in moves if move.startswith(wanted)]
    return whims[-1] if whims else normal(state, moves, random)


def played(seed):
    random = Random(seed)
    chance = RecordingChance(random, [])
    options = {"mission": MISSION, "difficulty": "normal", "order": "fixed"}
    state = GAME.start(Setup(len(NAMES), options, first_time=True), chance).state
    while awaited := GAME.awaited(state):
        if state.turn and state.turn.dice == DICE_A_TURN:
            charge_up(state)
        move = recklessly(state, GAME.moves(state, awaited[0]), random)
        step = GAME.apply(state, awaited[0], move, chance)
        yield Move(state, [event.fact for event in step.events], step.state)
        state = step.state


@cache
def game(seed):
    return list(played(seed))


def first_move(fits):
    return next(move for seed in range(30) for move in game(seed) if fits(move))


def samples():
    """Short moves that between them have every kind of fact, and each way that one game has."""
    kinds = [first_move(lambda move, kind=kind: move.of(kind)) for kind in get_args(Fact)]
    seen = set()
    for move in sorted([*game(0), *kinds], key=lambda move: len(move.facts)):
        details = ("kind", "verb", "outcome", "cause", "what", "harm", "change")
        ways = {tuple(fact.get(name) for name in details) for fact in move.sent}
        ways |= {type(fact) for fact in move.facts}
        ways |= {fact["source"] for fact in move.sent if fact["kind"] == "used"}
        if ways - seen:
            seen |= ways
            yield move


def mauling():
    """A Monster Phase in which shields are rolled, and one blow of several wounds a hero."""

    def fits(move):
        outcomes = [blow.outcome for blow in move.of(Struck)]
        wounds = move.of(Wounded)
        is_plain = len(wounds) == 1 and wounds[0].hearts_left
        return is_plain and "shields" in outcomes and "heart" in outcomes

    return first_move(fits)


class Audience:
    """Find its moves first: the search would keep the server from answering the page's pings."""

    @classmethod
    async def seated(cls, web, browser, names=NAMES, language="en", **how):
        self = cls()
        self.people = await begin_game(web.club.rich, *names, game=f"super mission={MISSION}")
        await self.people[0].type(f"language {language}")
        link = f"{web.address}/#{await key_of(self.people[0])}"
        self.visitor = await Visitor.opening(
            browser, link, **{"reduced_motion": "no-preference"} | how
        )
        self.page = self.visitor.page
        await self.page.add_init_script(_TAP)
        await self.visitor.reload()
        await self.visitor.finds(".sf-show")
        return self

    async def set_tempo(self, tempo):
        await self.page.evaluate("times => { tempo = times; pauses.length = 0 }", tempo)

    async def feed(self, state, facts=None):
        sent = {"view": BOARD.view(state), "facts": facts}
        await self.page.evaluate(_FEED, msgspec.json.decode(msgspec.json.encode(sent)))

    async def start(self, move, watched=()):
        await self.feed(move.before)
        await self.visitor.settle()
        for selector in watched:
            await self.page.evaluate(_WATCH, selector)
        await self.feed(move.after, move.sent)

    async def see(self, move, *watched):
        """Gives the texts that each of the `watched` went through."""
        await self.start(move, watched)
        await self.visitor.settle()
        return [await self.page.evaluate("s => seen[s]", selector) for selector in watched]

    async def texts(self, selector):
        return await self.page.locator(selector).all_text_contents()

    async def faces(self, holder):
        script = "dice => dice.map((die) => Number(die.dataset.face))"
        return await self.page.locator(f"{holder} [data-face]").evaluate_all(script)


def blows(texts):
    return [text for text in texts if "clobbers" in text or "pelts" in text]


def told(blow):
    verb = "pelts" if blow.monster.kind.reach > 1 else "clobbers"
    letter = "" if blow.monster.kind.trick else f" {blow.monster.letter}"
    return f"{blow.monster.kind.name}{letter} {verb} {blow.hero.kind.name}"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_a_roll_is_shown_with_the_servers_faces_and_total(fantasy_web, browser, motion):
    audience = await Audience.seated(fantasy_web, browser, ["Ann"], reduced_motion=motion)
    visitor = audience.visitor
    (ann,) = audience.people
    await ann.type("hero wizard")
    await visitor.finds('main[aria-busy=false] [data-target="hero 0"]')
    await audience.page.evaluate(_WATCH, ".sf-total")
    await audience.page.evaluate(
        """() => { // The caption must outlast a slow machine.
            const later = setTimeout;
            window.setTimeout = (action, ms) => (ms > 1000 ? 0 : later(action, ms));
        }"""
    )
    await ann.type("move 4")
    await visitor.finds("main[aria-busy=false] .sf-total")

    frames = await audience.page.evaluate("frames_")
    facts = [fact for frame in frames for step in frame.get("steps", ()) for fact in step["facts"]]
    (roll,) = (fact["roll"] for fact in facts if fact["kind"] == "rolled")
    assert await audience.faces(".sf-notice") == roll["faces"]
    stars = [worth for face, worth in zip(roll["faces"], roll["worths"], strict=True) if not face]
    assert await audience.texts(".sf-worth") == list(map(str, stars))
    assert await audience.texts(".sf-verdict") == [f"Steps: {roll['total']}"]
    counts = [sum(roll["worths"][:dice]) for dice in range(5)]
    shown = await audience.page.evaluate("seen['.sf-total']")
    assert list(map(int, shown)) == (counts[-1:] if motion == "reduce" else counts)
    assert not visitor.errors


async def test_a_monster_phase_is_told_in_order_and_can_be_read_again(fantasy_web, browser):
    move = mauling()
    audience = await Audience.seated(fantasy_web, browser)
    attacks = [told(blow) for blow in move.of(Struck)]
    (wound,) = move.of(Wounded)
    in_the_phase = "main:has(.sf-phase:not([hidden]))"
    hearts = f'{in_the_phase} [data-target="hero {wound.figure.seat}"] .sf-pip-heart'
    await audience.set_tempo(10)
    captions, counts = await audience.see(move, ".sf-notice .sf-line-text", hearts)
    assert blows(captions) == [attack for attack, _same in groupby(attacks)]
    assert counts == [str(wound.hearts_left + 1), str(wound.hearts_left)]

    await audience.visitor.press("What the monsters did")
    assert blows(await audience.texts("dialog .sf-line-text")) == attacks
    faces = [face for blow in move.of(Struck) for face in blow.shields.faces]
    assert await audience.faces("dialog") == faces
    assert not audience.visitor.errors


async def test_a_skipped_phase_is_summed_up_and_leaves_the_map_open_to_taps(fantasy_web, browser):
    move = mauling()
    audience = await Audience.seated(fantasy_web, browser)
    visitor = audience.visitor
    victim = move.of(Wounded)[0].figure
    await audience.feed(move.before)
    await visitor.settle()
    await audience.set_tempo(0)
    await audience.feed(move.after, move.sent)
    await visitor.finds("main[aria-busy=true]")
    await visitor.activate("[data-pans]")
    await visitor.finds("main[aria-busy=true] .sf-card")

    await visitor.use(".tool-skip")
    assert f"{victim.kind.name} loses a heart." in await audience.texts(".sf-line-text")
    assert await audience.page.evaluate(_IS_TIDY)
    assert not visitor.errors


async def test_the_speed_is_kept_and_sets_the_pace(fantasy_web, browser):
    move = first_move(lambda move: [fact["kind"] for fact in move.sent] == ["gained", "turn"])
    audience = await Audience.seated(fantasy_web, browser)
    visitor = audience.visitor

    async def first_pause():
        await audience.feed(move.before)
        await visitor.settle()
        await audience.set_tempo(10)
        await audience.feed(move.after, move.sent)
        await visitor.settle()
        return await audience.page.evaluate("pauses[0]")

    usual = await first_pause()
    await visitor.use("#menu")
    await visitor.press("Fast")
    await visitor.reload()
    assert await first_pause() == usual / 2
    await visitor.use("#menu")
    assert await audience.texts(f"{SPEEDS} [aria-pressed=true]") == ["Fast"]
    assert await audience.texts(".sf-phase [aria-pressed=true]") == ["Fast"]


async def test_every_kind_of_fact_is_worded_and_leaves_nothing_behind(fantasy_web, browser):
    moves = list(samples())
    audience = await Audience.seated(fantasy_web, browser)
    await audience.set_tempo(50)
    await audience.page.evaluate(_WATCH, ".sf-show")
    for move in moves:
        await audience.see(move)
        await audience.visitor.until(_IS_TIDY)
        assert not audience.visitor.errors, move.sent
    await audience.visitor.finds(".sf-notice:empty")
    words = " ".join(await audience.page.evaluate("seen['.sf-show']"))
    assert "keels over" in words
    assert not [sign for sign in ("show-", "{", "undefined", "  ") if sign in words]


async def test_lost_armour_is_bad_news_and_a_phase_is_brisk(fantasy_web, browser, tmp_path):
    def fits(move):
        outcomes = [blow.outcome for blow in move.of(Struck)]
        return len(outcomes) == 4 and outcomes.count("armour") == 1

    move = first_move(fits)
    (hero,) = (blow.hero for blow in move.of(Struck) if blow.outcome == "armour")
    left = move.after.heroes[hero.seat].armour
    rest = f"Armour left: {left}." if left else "No armour is left."
    news = f"{hero.kind.name} loses 1 armour. {rest}"
    audience = await Audience.seated(fantasy_web, browser)
    await audience.feed(move.before)
    await audience.visitor.settle()
    await audience.page.evaluate(_WATCH, ".sf-notice")
    await audience.set_tempo(10)
    await audience.feed(move.after, move.sent)
    await audience.visitor.settle()
    summary = (await audience.page.evaluate("seen['.sf-notice']"))[-1]
    assert summary.startswith("Monster Phase")
    assert news in summary
    assert "Nobody" not in summary
    # The longer timers are the caption's and the socket's, for which nobody waits.
    waits = [ms for ms in await audience.page.evaluate("pauses") if ms < 1000]
    assert sum(waits) < 9000, "With the last action before it, and the banners."

    await audience.visitor.press("What the monsters did")
    assert news in await audience.texts("dialog .sf-line-text")
    assert "Armour lost" in await audience.texts("dialog [data-tone=bad] > .sf-verdict")
    await audience.page.screenshot(path=tmp_path / "armour.png")
    assert not audience.visitor.errors


async def test_a_phase_that_was_not_seen_is_recalled_from_the_story(fantasy_web, browser, tmp_path):
    expedition = await Expedition.begun(fantasy_web, browser, "pantry", language="en")
    visitor = expedition.visitor
    await expedition.type(0, "hero knight")
    await expedition.catch_up()
    assert not await visitor.has(".sf-recap")
    assert not await visitor.has(".sf-tip[data-topic=pointing]")
    await visitor.page.goto("about:blank")
    for _round in range(4):
        await expedition.type(0, "end")
    await visitor.page.go_back()
    await visitor.finds(".sf-recap")
    await visitor.press("What the monsters did")
    recap = await visitor.page.locator("dialog .sf-line-text").all_text_contents()
    story = await visitor.page.locator(".story .passage").all_text_contents()
    last = [passage for passage in story if "Monster Phase" in passage][-1]
    assert recap
    assert all(line in last.partition("Monster Phase")[2] for line in recap)
    await visitor.page.screenshot(path=tmp_path / "recalled.png")

    async def recalled(*passages):
        return await visitor.page.evaluate(_RECALL, passages)

    old, new = (
        "🥁 Monster Phase · 💤 Old.",
        "🥫 Mine.\n🥁 Monster Phase\n🌀 One.\n🐷 Two.\n🥫 Next.",
    )
    assert await recalled(old, new, "🥫 A step.", "↩ Undone.") == ["One.", "Two."]
    assert await recalled(old, new, "↩ Undone.") == []
    assert await recalled(old, "🥁 Monster Phase · Quiet.") == []
    assert not visitor.errors
