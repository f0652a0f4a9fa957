"""The card that a tap on Super Fantasy's map opens, in Chromium."""

from collections import Counter
from random import Random

import pytest

import delvebot_super_fantasy
from delvebot._model.formats import decode
from delvebot_super_fantasy._computer.levels import hard
from delvebot_super_fantasy._content.kinds import Attribute
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._rules import dice, moves
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._screens.danger import danger
from tests.web.adventurer import CARD, Adventurer
from tests.web.pages import key_of, open_web

pytestmark = pytest.mark.usefixtures("no_rate_limit")

PHONE = {"viewport": {"width": 390, "height": 720}}
SMALLEST = {"viewport": {"width": 320, "height": 568}}
BY_KEYBOARD = {"is_mobile": False, "keyboard": True}
SAMPLES = {
    "pair": (
        ["wizard", "bouncer"],
        ["turn wizard", "recharge blink 5", "move 1"],
        {"turn", "use on a square", "go", "improve"},
    ),
    "alone": (["wizard"], ["stow gown", "walk e2 2", "smash e2 4"], {"found", "attack"}),
}
"""Heroes, their first moves, and kinds of move: the first position that has each is checked.

After those moves `hard` plays. The pair stand side by side, so they can also `give`.
"""
ONE, STAR = 1, dice.STAR
_CONTROLS = """(selector) => Object.fromEntries([...document.querySelectorAll(selector)]
    .filter((button) => {
        button.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((button) => [button.dataset.move, {
        percents: [...button.querySelectorAll(".sf-odds, .sf-harder")].map((e) => e.textContent),
        isWarned: Boolean(button.closest(".sf-trapped")) && !button.matches(".main"),
    }]))"""
_NOTE_FOCUS = """() => {
    window.focused = new Set([document.activeElement.dataset.move]);
    addEventListener("focusin", ({target: {dataset}}) => dataset.next || focused.add(dataset.move));
}"""
_GO_DEAF = """() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (message) {
        this.onmessage = ({data}) => (window.wasAnswered ||= JSON.parse(data).type === "answer");
        send.call(this, message);
    };
}"""


class Loaded(Random):
    """Its dice show `face`, while there is one."""

    face = None

    def choices(self, faces, k):
        return super().choices(faces if self.face is None else [self.face], k=k)


class Party:
    """Ann leads every hero. She types the moves that the browser is not being tested on."""

    @classmethod
    async def begun(cls, web, mission, *heroes, language="en"):
        self = cls()
        self.web = web
        self.ann = web.club.plain.person("Ann")
        seats = ["addseat"] * (len(heroes) - 1)
        await self.ann.type(f"new super mission={mission}", *seats, "begin")
        await self.ann.type(*(f"hero {hero}" for hero in heroes), f"language {language}")
        self.key = await key_of(self.ann)
        self.player = None
        return self

    async def look(self, browser, **how):
        link = f"{self.web.address}/#{self.key}"
        self.player = await Adventurer.opening(browser, link, **PHONE | how)
        await self.player.catch_up()
        return self.player

    async def state(self):
        return decode((await self.web.club.table(self.ann)).state, State)

    async def made(self):
        return [move for _seat, move, *_rest in (await self.web.club.table(self.ann)).moves]

    async def play(self, *moves):
        await self.ann.type(*moves)
        table = await self.web.settle(self.ann)
        assert (await self.made())[-len(moves) :] == list(moves)
        if self.player:
            await self.player.catch_up(table.step)


@pytest.fixture
def luck():
    return Loaded(0)


@pytest.fixture
async def fantasy_web(redis_url, luck):
    async with open_web(redis_url, plugins={"fantasy": delvebot_super_fantasy}, random=luck) as web:
        yield web


def offers_in(state):
    return [offer for seat in moves.awaited(state) for offer in moves.offers(state, seat)]


def legal_in(state):
    return [move for seat in moves.awaited(state) for move in moves.legal(state, seat)]


def hards_move(state):
    return hard(state, moves.legal(state, moves.awaited(state)[0]), Random(0))


def risk_in(state):
    return danger(state, state.heroes[state.turn.seat], state.turn.dice)


def percent(odds):
    return f"{dice.whole_percent(odds)}%"


def kinds_in(state):
    """Its verbs, where a use on a square and a find's place are kinds of their own."""
    kinds = {"found"} if state.turn and state.turn.found else set()
    for offer in offers_in(state):
        is_jump = offer.verb == "use" and isinstance(offer.target, int)
        kinds.add("use on a square" if is_jump else offer.verb)
    return kinds


async def check_offer(player, state, offer):
    """Each of its moves has a button that a finger can reach, with the rules' odds and warning."""
    legal = offer.moves(state.turn.dice if state.turn else 0)
    control = await player.reach(legal[0])
    if player.keyboard:
        for move in (legal[0], legal[-1]):
            if not await player.page.evaluate("move => focused.has(move)", move):
                await player.tab_to(player.page.locator(control.replace(legal[0], move)))
        assert set(legal) <= set(await player.page.evaluate("[...focused]"))
    await player.until("() => !document.querySelector('.sf-late')?.getAnimations().length")
    shown = await player.page.evaluate(_CONTROLS, ".sf-cards [data-move]:not([data-next])")
    for count, move in enumerate(legal, 1):
        assert shown[move]["isWarned"] == offer.trapped, move
        if offer.test and offer.verb != "move":
            most = min(3, offer.target.hearts) if offer.verb == "attack" else 1
            odds = [percent(offer.test.odds(count, times)) for times in range(1, most + 1)]
            assert shown[move]["percents"] == odds, move


async def check_position(player, state):
    await player.page.evaluate(_NOTE_FOCUS)
    assert sorted(await player.choices()) == sorted(legal_in(state))
    offers = offers_in(state)
    if state.turn:
        offers.sort(key=lambda offer: player.subject_of(offer.move(1 if offer.test else 0)) or "")
    for offer in offers:
        await check_offer(player, state, offer)


async def test_two_taps_make_a_move_with_the_odds_of_the_rules(fantasy_web, browser):
    party = await Party.begun(fantasy_web, "pantry", "knight")
    player = await party.look(browser)
    state = await party.state()
    for offer in offers_in(state):
        if offer.verb == "walk":
            await check_offer(player, state, offer)

    await player.open(f"monster {state.monsters[0].letter}")
    assert "behind a shut door" in await player.text(CARD)
    assert await player.has('[data-lit][data-on^="thing"]')
    player.taps = 0
    await player.move("walk f3 2")
    assert (player.taps, (await party.made())[-1], player.errors) == (2, "walk f3 2", [])


@pytest.mark.slow
@pytest.mark.parametrize("how", [SMALLEST, BY_KEYBOARD], ids=["touch", "keyboard"])
@pytest.mark.parametrize("sample", SAMPLES)
async def test_every_legal_move_is_reached(fantasy_web, browser, how, sample):
    heroes, opening, wanted = SAMPLES[sample]
    party = await Party.begun(fantasy_web, "pantry", *heroes, language="hu")
    opening = list(opening)
    unseen = set(wanted)
    while unseen:
        state = await party.state()
        assert not state.result, f"The game had no {unseen}."
        if unseen & kinds_in(state):
            unseen -= kinds_in(state)
            player = party.player or await party.look(browser, **how)
            await check_position(player, state)
            assert player.errors == []
        if party.player and not opening:  # It would only spend time on drawing.
            await party.player.page.close()
            party.player = None
        await party.play(opening.pop(0) if opening else hards_move(state))


@pytest.mark.slow
@pytest.mark.parametrize("game", [("pantry", "knight"), ("birthday", "wizard", "bouncer")])
async def test_nine_in_ten_of_hards_moves_take_two_taps(fantasy_web, browser, game):
    party = await Party.begun(fantasy_web, *game)
    player = await party.look(browser)
    costs = Counter()
    while not (state := await party.state()).result:
        move = hards_move(state)
        player.taps = player.pans = 0
        await player.move(move)
        assert (await party.made())[-1] == move
        costs[player.taps, player.pans] += 1

    quick = sum(n for (taps, _pans), n in costs.items() if taps <= 2) / costs.total()
    with_pans = sum(n for cost, n in costs.items() if sum(cost) <= 2) / costs.total()
    print(f"{game}: of {costs.total()} moves, {quick:.0%} took at most two taps, ", end="")
    print(f"or {with_pans:.0%} if a drag counts as a tap. (taps, drags): {dict(costs)}")
    assert quick >= 0.9
    assert player.errors == []


@pytest.mark.slow
async def test_a_plan_goes_on_only_if_its_walk_arrives(fantasy_web, browser, luck):
    party = await Party.begun(fantasy_web, "pantry", "knight")
    player = await party.look(browser)
    await player.open(player.subject_of("walk f3 1"))
    plan = player.page.locator('[data-move="walk f3 1"][data-next]').first
    luck.face = ONE
    await player.use(plan)
    await player.sees("fell short")
    assert (await party.made())[1:] == ["walk f3 1"]

    plan = player.page.locator("[data-next].main")
    planned = [await plan.get_attribute(f"data-{part}") for part in ("move", "next")]
    luck.face = STAR
    await player.use(plan)
    await player.catch_up()
    assert ((await party.made())[2:], player.errors) == (planned, [])


@pytest.mark.slow
async def test_a_walk_to_a_square_ends_there_or_asks_where(fantasy_web, browser, luck):
    party = await Party.begun(fantasy_web, "pantry", "knight")
    player = await party.look(browser)
    hero = (await party.state()).heroes[0]
    far = hero.at + 2
    await player.open(f"square {far}")
    test = dice.Test(hero.value(Attribute.SPEED), need=2)
    shown = await player.page.locator(f"{CARD} .sf-odds").all_text_contents()
    assert shown == [percent(test.odds(count)) for count in range(1, 7)]
    luck.face = ONE
    await player.use('[data-move="move 1"]')
    await player.sees("fell short")
    assert await player.has('[data-move="stay"]')
    assert await player.has("[data-lit=choice]")
    await player.use(f"{CARD} .main")
    await player.catch_up()
    assert (await party.state()).heroes[0].at not in (hero.at, far)

    await player.open(f"square {far}")
    await player.use('[data-move="move 1"]')
    await player.catch_up()
    assert (await party.made())[-2:] == ["move 1", f"go {name(far)}"]


@pytest.mark.slow
async def test_no_move_appears_under_the_finger(fantasy_web, browser):
    party = await Party.begun(fantasy_web, "drains", "wizard")
    player = await party.look(browser, **SMALLEST)
    under = "([x, y]) => Boolean(document.elementFromPoint(x, y).closest('[data-move]'))"
    frame = await player.page.locator("[data-pans]").bounding_box()
    with_moves = 0
    for share in range(5, 10):
        point = [frame["x"] + frame["width"] * 0.4, frame["y"] + frame["height"] * share / 10]
        await player.open(None)
        await player.pause()
        await player.page.touchscreen.tap(*point)
        assert not await player.page.evaluate(under, point)
        with_moves += await player.has(f"{CARD} [data-move]")
    assert with_moves


@pytest.mark.slow
async def test_a_card_stays_open_and_up_to_date_while_another_moves(fantasy_web, browser):
    party = await Party.begun(fantasy_web, "pantry", "knight", "wizard")
    player = await party.look(browser)
    await player.open("hero 1")
    await party.play("turn wizard", "recharge blink 1")
    assert await player.has(f'{CARD}[data-subject="hero 1"] [data-move="move 5"]')
    await party.play("end")
    assert await player.has(f'{CARD}[data-subject="hero 1"]')
    assert "5" in await player.text(f"{CARD} .sf-card-name")


@pytest.mark.slow
async def test_a_reload_stops_a_plan_says_so_and_offers_the_rest(fantasy_web, browser, luck):
    party = await Party.begun(fantasy_web, "pantry", "knight")
    player = await party.look(browser)
    await player.open(player.subject_of("walk f3 1"))
    luck.face = STAR
    plan = player.page.locator("[data-next]").last
    walk, rest = [await plan.get_attribute(f"data-{part}") for part in ("move", "next")]
    await player.page.evaluate(_GO_DEAF)
    await player.pause()
    await player.activate(plan)
    await player.until("() => window.wasAnswered")
    await player.reload()
    await player.sees("The page was reloaded")
    assert (await party.made())[-1] == walk
    await player.use(f"{CARD} .main")
    assert ((await party.made())[-1], player.errors) == (rest, [])


@pytest.mark.slow
async def test_a_hint_lights_its_button_and_end_turn_tells_the_danger(fantasy_web, browser):
    party = await Party.begun(fantasy_web, "pantry", "wizard")
    while not ((state := await party.state()).turn.dice and risk_in(state).hurt):
        await party.play(hards_move(state))
    player = await party.look(browser)
    await player.press("Hint")
    await player.finds(f'.sf-hinted[data-move="{hards_move(state)}"]')
    assert await player.has(".sf-card-notice")
    assert not await player.has("dialog[open]")

    await player.open("end")
    risk = risk_in(state)
    assert f"Risk of a wound: {percent(risk.hurt)}" in await player.text(CARD)
    for letter in risk.attackers & {monster.letter for monster in state.monsters}:
        assert await player.has(f'[data-lit=attacker][data-on="monster {letter}"]')
