"""The trainer's simulator against the real game. These tests need a C compiler."""

from ctypes import c_double, c_float, c_int
from random import Random

import pytest

from delvebot import Setup
from delvebot._records.chance import RecordingChance
from delvebot_welcome._computer.features import INPUTS, active_inputs
from delvebot_welcome._computer.inference import STYLES, beliefs
from delvebot_welcome._computer.policy import Policy, output_moves, trained
from delvebot_welcome._computer.search import search
from delvebot_welcome._odds.survival import chance_after
from delvebot_welcome._rules.cards import Adventurer
from delvebot_welcome._rules.state import Phase
from tests.welcome.table import GAME
from training.welcome.arena import SEARCH, SELF, Learner, Schedule, fixed
from training.welcome.library import library

pytestmark = pytest.mark.slow

NETWORK_PHASES = (Phase.BID, Phase.PLACE, Phase.NAME)
# Places in `Game` and in `Signal`, taken as arrays of ints.
PHASE, TURN, WINNER, FIRST_DRAW_IN, SCORES = range(5)
COUNT, WIDTH, UNITS = range(3)


class Twin:
    """One game, played by the real rules and in the simulator at once."""

    def __init__(self, seed):
        self.chance = RecordingChance(Random(seed), [])
        options = {"adventurer": "random", "first-draw-in": seed % 4 == 0}
        self.state = GAME.start(Setup(2, options), self.chance).state
        self.game = (c_int * 128)()
        self.game[TURN] = self.state.turn
        self.game[FIRST_DRAW_IN] = self.state.first_draw_in
        self.beliefs = [(c_double * len(STYLES))() for _seat in range(2)]
        for weights in self.beliefs:
            library().reset_beliefs(weights)
        self._deal()

    @property
    def view(self):
        return GAME.view(self.state, self.state.turn)

    @property
    def moves(self):
        return GAME.moves(self.state, self.state.turn)

    def number(self, move):
        numbered = [*output_moves(self.state.adventurer), "axe", "fight"]
        return numbered.index("axe" if move == "polymorph" else move)

    def play(self, move):
        choosing = self.state.phase is Phase.CHOOSE
        self.state = GAME.apply(self.state, self.state.turn, move, self.chance).state
        if choosing:
            for seat, weights in enumerate(self.beliefs):
                library().read_finished_round(weights, self.game, seat)
            self._deal()
        else:
            library().apply(self.game, self.number(move))

    def _deal(self):
        deck = (c_int * len(self.state.deck))(*self.state.deck)
        library().open_round(self.game, list(Adventurer).index(self.state.adventurer), deck)


def at_random(view, moves, random):
    """With a taste for long rounds."""
    return random.choices(moves, [{"draw": 12, "add": 6}.get(move, 1) for move in moves])[0]


def positions(games, choose=at_random):
    for seed in range(games):
        twin = Twin(seed)
        random = Random(f"moves {seed}")
        yield twin
        while twin.state.phase is not Phase.OVER:
            twin.play(choose(twin.view, twin.moves, random))
            yield twin


def test_random_games_go_the_same_way():
    for twin in positions(1000):
        state = twin.state
        assert list(Phase)[twin.game[PHASE]] is state.phase
        assert twin.game[TURN] == state.turn
        if state.phase is Phase.OVER:
            assert twin.game[WINNER] == state.winner
            continue
        scores = [2 * successes + failures for successes, failures in state.scores]
        assert twin.game[SCORES : SCORES + 2] == scores
        if state.phase is not Phase.CHOOSE:
            legal = sum(1 << twin.number(move) for move in twin.moves)
            assert library().legal_moves(twin.game) == legal


def test_the_odds_of_the_axe_and_polymorph_are_the_same():
    asked = set()
    for twin in positions(300):
        for move in twin.moves if twin.state.phase is Phase.FIGHT else ():
            simulated = library().chance_after(twin.game, twin.number(move))
            assert simulated == pytest.approx(chance_after(twin.view, move))
            asked.add(move)
    assert asked == {"axe", "polymorph", "fight"}


def test_the_short_cuts_of_a_run_end_it_as_the_odds_do():
    endings = set()
    for twin in positions(300):
        if twin.state.phase is not Phase.FIGHT:
            continue
        game = type(twin.game)(*twin.game)
        weapon = twin.number("axe")
        fight = twin.number("fight")
        while list(Phase)[game[PHASE]] is Phase.FIGHT:
            safer = library().chance_after(game, weapon) > library().chance_after(game, fight)
            library().apply(game, weapon if safer else fight)
        survived = game[WINNER] == game[TURN]
        assert library().run_survives(twin.game) == survived
        endings.add(survived)
    assert endings == {True, False}


def test_the_trained_policy_sees_and_plays_the_same():
    policy = trained()
    rival = fixed(policy)
    thought = (c_int * 1024)()
    shares = (c_float * len(output_moves(Adventurer.MAGE)))()
    for twin in positions(40):
        if twin.state.phase in NETWORK_PHASES:
            library().weigh(shares, thought, rival.owner.address, twin.game, c_float(policy.cutoff))
            assert thought[WIDTH] == INPUTS
            assert thought[UNITS : UNITS + thought[COUNT]] == active_inputs(twin.view)
            real = policy.shares(twin.view, twin.moves)
            expected = [real.get(move, 0) for move in output_moves(twin.state.adventurer)]
            assert list(shares) == pytest.approx(expected, abs=1e-3)


def test_the_ported_search_reads_its_rival_as_the_original_does():
    ratios = []
    for twin in positions(100):
        if twin.state.results and twin.state.phase is Phase.BID and not twin.state.bids:
            seat = twin.state.turn
            pairs = zip(twin.beliefs[seat], beliefs(twin.view)[1 - seat], strict=True)
            ratios += [ported / original for ported, original in pairs]
    assert sum(abs(ratio - 1) < 1e-3 for ratio in ratios) > 0.99 * len(ratios)


def test_the_ported_search_agrees_with_the_original_as_often_as_the_original_does():
    library().seed(1)
    random = Random(1)
    with_port = []
    with_itself = []
    for twin in positions(60, search):
        if twin.state.phase in NETWORK_PHASES:
            move = search(twin.view, twin.moves, random)
            ported = library().search_move(twin.game, twin.beliefs[twin.state.turn])
            with_port.append(twin.number(move) == ported)
            with_itself.append(move == search(twin.view, twin.moves, random))
    assert abs(sum(with_port) - sum(with_itself)) < 0.025 * len(with_port)


def test_a_little_self_play_makes_a_policy_that_beats_an_untrained_one():
    library().seed(1)
    learner = Learner()
    untrained = fixed(Policy(learner.packed()))
    learner.train([SELF], 50_000, Schedule((2e-3, 1e-3), (0.1, 0.05)))
    assert Learner(Policy(learner.packed())).win_rate(untrained, 1000, 0.1, False) > 0.9


def test_the_trained_policy_beats_the_ported_search():
    library().seed(1)
    assert Learner(trained()).win_rate(SEARCH, 2000, trained().cutoff, False) > 0.65
