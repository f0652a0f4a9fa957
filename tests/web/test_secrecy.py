"""Change only what a viewer may not know, and every byte that their page receives is the same."""

import json
from random import Random

import pytest

from delvebot._model.formats import decode
from delvebot._tables import clock
from delvebot_welcome._rules.state import State
from tests.core.club import DECK, Stacked, begin_game
from tests.core.test_secrecy import same_table_id  # noqa: F401 (a fixture)
from tests.web.pages import Unshuffled, key_of, open_web, second_process

PROBES = ["hint", "export", "export story", "undo", "add", "discard torch", "name dragon", "me"]
VILLAGE = ["Ann", "Bob", "Cyd", "Dan", "Eve"]


@pytest.fixture(autouse=True)
def still_clock(monkeypatch, no_rate_limit):
    monkeypatch.setattr(clock, "seconds_left", lambda _session: 300)


async def keys_of(web, person):
    """Their browser's, and then those of somebody else in their group and of an onlooker."""
    dee = person.network.person("Dee")
    browsers = [(await web.page_of(each)) for each in (person, dee)]
    for page in browsers:
        await page.home()
    return [*(page.welcome["key"] for page in browsers), await key_of(dee, "web watch")]


async def come(web, keys, table):
    """By way of the home screen, where there is one."""
    pages = [await web.open(key) for key in keys]
    for page in pages:
        if not page.frames:
            await page.home()
            await page.enter(table.id)
    return pages


def arrived(*pages):
    """An answer and the frame of its move may come in either order."""
    messages = [message for page in pages for message in page.received]
    return sorted(messages, key=lambda message: message.startswith('{"type":"answer"'))


async def watch(redis_url, seed, decks):
    """Until the last deck's bidding ends: Ann's bytes, the onlookers', and Ann's cards."""
    random = Random(seed)
    async with open_web(redis_url, random=Stacked(*decks)) as web, second_process(web) as other:
        club = web.club
        network = random.choice([club.rich, club.plain])
        game = f"welcome {random.choice(['warrior', 'mage'])} first={random.choice(['on', 'off'])}"
        people = await begin_game(network, *["Ann", "Bob", "Cyd"][: 2 + seed % 2], game=game)
        ann, drawn = people[0], set()
        keys = await keys_of(web, ann)
        table = await club.table(ann)
        near, far = await come(web, keys, table), await come(other, keys, table)
        rules = club.plugins.games["welcome"]
        state = decode(table.state, State)
        while state.winner is None:
            moves = rules.moves(state, state.turn)
            move = "draw" if "draw" in moves and random.random() < 0.8 else random.choice(moves)
            is_last_round = len(state.results) == len(decks) - 1
            will_run = len(state.bidders) == 2 and (move == "pass" or len(state.deck) <= 2)
            if is_last_round and (will_run or len(state.deck) <= 2):
                break
            if is_last_round and move == "draw" and state.turn == 0:
                drawn.add(13 - len(state.deck))
            for page in near:
                await page.ask("review", moves=1)
                if (probe := random.choice(PROBES)) not in moves:
                    await page.act(probe, id=f"probe {table.step}")
            if state.turn == 0:
                await near[0].act(move, id=f"move {table.step}")
            else:
                await people[state.turn].type(move)
            table = await web.settle(ann, *near, *far)
            state = decode(table.state, State)
        anns, *onlookers = zip(near, far, await come(web, keys, table), strict=True)
        return arrived(*anns), [arrived(*pages) for pages in onlookers], drawn


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 24))]
)
async def test_unseen_cards_change_no_byte_for_a_seat_or_an_onlooker(redis_url, seed):
    random = Random(seed)
    *earlier, deck = [random.sample(DECK.split(), 13) for _round in range(1 + seed // 2 % 2)]
    anns, onlookers, drawn = await watch(redis_url, seed, [*earlier, deck])

    unseen = [card for place, card in enumerate(deck) if place not in drawn]
    random.shuffle(unseen)
    other = [card if place in drawn else unseen.pop() for place, card in enumerate(deck)]
    assert (await watch(redis_url, seed, [*earlier, other]))[0] == anns
    assert (await watch(redis_url, seed, [*earlier, deck[::-1]]))[1] == onlookers


@pytest.mark.slow
async def test_the_comparison_notices_a_card_that_the_seat_did_see(redis_url):
    deck = DECK.split()
    anns, _onlookers, drawn = await watch(redis_url, 1, [deck])
    assert drawn
    assert (await watch(redis_url, 1, [deck[::-1]]))[0] != anns


async def test_someone_who_watches_a_game_in_a_private_chat_sees_none_of_its_secrets(web):
    ann = web.club.rich.person("Ann").in_private
    await ann.type("new welcome", "addbot", "begin")
    friend = await web.page_of(ann, "web watch")
    await ann.type("draw")
    await web.settle(ann, friend)
    assert "Dragon" in str(ann.screen.calls)
    assert friend.frame["view"]["held"] is None
    assert "You drew" not in "".join(friend.received)


async def hang_lanterns(redis_url, games, order):
    """Ann hangs a lantern, Bob passes, and all step through it once the game has been stopped."""
    async with (
        open_web(redis_url, plugins=games, random=Unshuffled(order)) as web,
        second_process(web) as other,
    ):
        ann, bob = await begin_game(web.club.rich, "Ann", "Bob", game="lanterns")
        keys = await keys_of(web, ann)
        table = await web.club.table(ann)
        pages = [*await come(web, keys, table), *await come(other, keys, table)]
        for person, move in (ann, "play jade 2"), (bob, "pass"), (ann, "play jade 3"):
            await person.in_private.type(move)
            await web.settle(ann, *pages)
            for page in pages[:3]:
                await page.ask("turn", page="hand")
                for probe in "hint", "play jade 8", "play pearl 8", "export":
                    await page.act(probe, id=f"{probe} {move}")
        await bob.type("resign")
        await web.settle(ann, *pages)
        for page in pages:
            for moves in 0, 1, 2, 3, 1:
                await page.ask("review", moves=moves)
        return [arrived(page) for page in pages]


async def test_another_hand_and_the_pile_change_no_byte_on_the_default_board(
    redis_url, example_games
):
    usual = await hang_lanterns(redis_url, example_games, list)
    assert await hang_lanterns(redis_url, example_games, lambda d: d[:7] + d[:6:-1]) == usual

    other = await hang_lanterns(redis_url, example_games, lambda d: d[:6] + d[:5:-1])
    assert [a == b for a, b in zip(other, usual, strict=True)] == [False, True, True] * 2


async def spend_night(redis_url, games, roles, night):
    """Ann is a villager. What she and the onlookers get before dawn, however often they ask."""
    random = Unshuffled(lambda _roles: ["villager", *roles])
    async with (
        open_web(redis_url, plugins=games, random=random) as web,
        second_process(web) as other,
    ):
        ann, *others = await begin_game(web.club.rich, *VILLAGE, game="werewolf")
        keys = await keys_of(web, ann)
        table = await web.club.table(ann)
        pages = [*await come(web, keys, table), *await come(other, keys, table)]
        awake = {role: await other.page_of(others[roles.index(role)]) for role in ("wolf", "seer")}
        for role, move in night:
            page = awake[role]
            step = page.frame["step"]
            assert not await page.act(move)
            await page.until(lambda page=page, step=step: page.frame["step"] != step)
        for step in table.step, table.step + 2, table.step + 99:
            for probe in "done", "eat #2", "howl x", "hint", "undo", "kick":
                await pages[0].act(probe, id=f"{probe} {step}", step=step)
        pages += await come(other, keys, table)
        for page in pages:
            await page.ask("turn", page="night")
        return [arrived(page) for page in pages]


async def test_a_night_sends_a_sleeper_nothing_whoever_acts_and_however_often(
    redis_url, example_games
):
    quiet = await spend_night(redis_url, example_games, ["wolf", "seer", *["villager"] * 2], [])
    night = [("wolf", "eat #1"), ("seer", "inspect #1"), ("wolf", "howl aa"), ("wolf", "done")]
    busy = await spend_night(redis_url, example_games, [*["villager"] * 2, "seer", "wolf"], night)
    assert busy == quiet
    kinds = [json.loads(message)["type"] for message in busy[3]]
    assert kinds.count("frame") == 2  # The first, and the one that was asked for.


async def wolfs_night(redis_url, games, seers_moves):
    """What the wolf, a sleeper and an onlooker get, until the day has come."""
    async with open_web(redis_url, plugins=games, random=Unshuffled()) as web:
        people = await begin_game(web.club.rich, *VILLAGE, game="werewolf")
        seer, wolf, sleeper = [await web.page_of(person) for person in people[:3]]
        pages = wolf, sleeper, await web.page_of(people[3], "web watch")
        turns = [*((seer, move) for move in seers_moves), (wolf, "eat #4"), (wolf, "eat #5")]
        for page, move in [*turns, (seer, "done"), (wolf, "done")]:
            step = page.frame["step"]
            assert not await page.act(move, id=move)
            await page.until(lambda page=page, step=step: page.frame["step"] != step)
            if move == "eat #4":
                assert "earlier board" in await page.act("done", id="late", step=step)
        await web.settle(people[0], *pages)
        return [page.frames for page in pages]


async def test_no_step_tells_how_many_moves_a_night_has_had(redis_url, example_games):
    busy = await wolfs_night(redis_url, example_games, ["inspect #2", "inspect #3", "inspect #4"])
    assert busy == await wolfs_night(redis_url, example_games, [])


async def test_a_wolf_is_not_shown_when_the_seer_acts_and_dawn_comes_to_all(examples_web):
    web = examples_web
    seer, wolf, sleeper = [
        await web.page_of(person)
        for person in (await begin_game(web.club.rich, *VILLAGE, game="werewolf"))[:3]
    ]
    for move in "inspect #2", "done":
        frames = len(seer.frames)
        assert not await seer.act(move)
        await seer.until(lambda frames=frames: seer.frames[frames:])
    await wolf.ping()
    assert len(wolf.frames) == 1

    assert not await wolf.act("done")
    await sleeper.until(lambda: "have eaten" in sleeper.story)
    assert (len(sleeper.frames), sleeper.moves) == (2, ["done"])
