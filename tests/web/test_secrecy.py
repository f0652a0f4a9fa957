"""Change only what a viewer may not know, and every byte that their page receives is the same."""

from random import Random

import pytest

from delvebot._model.formats import decode
from delvebot._tables import clock
from delvebot_welcome._rules.state import State
from tests.core.club import DECK, Stacked, begin_game
from tests.core.test_secrecy import same_table_id  # noqa: F401 (a fixture)
from tests.web.pages import key_of, open_web

PROBES = ["hint", "export", "export story", "undo", "add", "discard torch", "name dragon", "me"]
PAGES = ["", "tile torch", "hand", "deck"]


@pytest.fixture(autouse=True)
def still_clock(monkeypatch, no_rate_limit):
    monkeypatch.setattr(clock, "seconds_left", lambda _session: 300)


async def watch(redis_url, seed, decks):
    """Until the last deck's bidding ends: Ann's bytes, an onlooker's, and Ann's cards."""
    random = Random(seed)
    async with open_web(redis_url, random=Stacked(*decks)) as web:
        club = web.club
        network = random.choice([club.rich, club.plain])
        game = f"welcome {random.choice(['warrior', 'mage'])} first={random.choice(['on', 'off'])}"
        people = await begin_game(network, *["Ann", "Bob", "Cyd"][: 2 + seed % 2], game=game)
        ann, drawn = people[0], set()
        keys = [await key_of(person) for person in (*people, network.person("Dee"))]
        *pages, onlooker = [await web.open(key) for key in keys]
        rules = club.plugins.games["welcome"]
        state = decode((await club.table(ann)).state, State)
        while state.winner is None:
            moves = rules.moves(state, state.turn)
            move = "draw" if "draw" in moves and random.random() < 0.8 else random.choice(moves)
            is_last_round = len(state.results) == len(decks) - 1
            will_run = len(state.bidders) == 2 and (move == "pass" or len(state.deck) <= 2)
            if is_last_round and (will_run or len(state.deck) <= 2):
                break
            if is_last_round and move == "draw" and state.turn == 0:
                drawn.add(13 - len(state.deck))
            for page in pages[0], onlooker:
                await page.ask("turn", page=random.choice(PAGES))
                await page.ask("review", moves=1)
                if (probe := random.choice(PROBES)) not in moves:
                    await page.act(probe, id=f"probe {len(page.received)}")
            await pages[state.turn].act(move, id=f"move {len(pages[0].received)}")
            table = await web.settle(ann, *pages, onlooker)
            state = decode(table.state, State)
        late = [await web.open(key) for key in (keys[0], keys[-1])]
        return arrived(pages[0], late[0]), arrived(onlooker, late[1]), drawn


def arrived(*pages):
    """An answer and the frame of its move may come in either order."""
    messages = [message for page in pages for message in page.received]
    return sorted(messages, key=lambda message: message.startswith('{"type":"answer"'))


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 24))]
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
    assert "Dragon (9)" not in "".join(friend.received)
    assert "You drew" not in "".join(friend.received)
