"""The game as the core sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from delvebot import (
    EVERYONE,
    Chance,
    Choice,
    Event,
    Game,
    Option,
    OptionValue,
    Screen,
    Setup,
    Step,
    Text,
)
from delvebot_super_fantasy import _picture, _screens, _story, _vocabulary
from delvebot_super_fantasy._content.house_rules import RULES_VERSION
from delvebot_super_fantasy._content.library import Content, assemble, library
from delvebot_super_fantasy._content.mission import MOST_HEROES
from delvebot_super_fantasy._description import describe
from delvebot_super_fantasy._extras import SEEDS, Extras
from delvebot_super_fantasy._missions.catalogue import RANDOM, SHIPPED, missions
from delvebot_super_fantasy._missions.checks import check_content
from delvebot_super_fantasy._missions.generator import generate
from delvebot_super_fantasy._picture.cover import COVER
from delvebot_super_fantasy._rules import moves, opening, progress
from delvebot_super_fantasy._rules.facts import Fact
from delvebot_super_fantasy._rules.state import Result, State, Whereabouts
from delvebot_super_fantasy._screens import plans
from delvebot_super_fantasy._screens.ending import ending
from delvebot_super_fantasy._screens.mission_menu import mission_details
from delvebot_super_fantasy._screens.refusals import refusal
from delvebot_super_fantasy._screens.rulebook import RULES
from delvebot_super_fantasy._web.board import SuperFantasyBoard
from delvebot_super_fantasy._words import _, worded


class SuperFantasy(Game[State, State, Fact]):
    """The game Super Fantasy. Nothing in it is secret, so every view is the state."""

    id = "super-fantasy"
    title = _("Super Fantasy")
    blurb = _("Third-rate heroes against ugly snouts: crawl a dungeon together, against the clock.")
    rules = RULES
    seats = range(1, MOST_HEROES + 1)
    minutes = 30
    cover = COVER
    web_board = SuperFantasyBoard()
    state_type = State
    can_undo = True
    several_seats = True
    nature = "cooperative"
    state_format = 2

    @cached_property
    def options(self) -> Sequence[Option]:  # type: ignore[override]
        titles = [(mission.id, worded(mission.title)) for mission in missions().values()]
        titles.append(("random", _("🎲 A new dungeon")))
        details: dict[OptionValue, Text] = {m.id: mission_details(m) for m in missions().values()}
        details["random"] = _("A dungeon that nobody has seen before.")
        levels = [(level.id, worded(level.name)) for level in library().difficulties]
        return (
            Option("mission", _("Mission"), dict(titles), picks_content=True, details=details),
            Option("difficulty", _("Difficulty"), dict(levels), picks_content=True),
            Option(
                "order", _("Turn order"), {"free": _("Whoever is ready"), "fixed": _("By seat")}
            ),
        )

    @cached_property
    def words(self) -> Mapping[str, Text]:  # type: ignore[override]
        return _vocabulary.words()

    def start(self, setup: Setup, chance: Chance) -> Step[State, Fact]:
        is_record = isinstance(setup.content, dict) and "mission" in setup.content
        content = _recorded(setup, chance) if is_record else _chosen(setup, chance)
        state = opening.lay_out(content, setup.seats)
        state.fixed_order = setup.options.get("order") == "fixed"
        return Step(state)

    def awaited(self, state: State) -> Sequence[int]:
        return moves.awaited(state)

    def moves(self, state: State, seat: int) -> Sequence[str]:
        return moves.legal(state, seat)

    def apply(self, state: State, seat: int, move: str, chance: Chance) -> Step[State, Fact]:
        play = moves.make(state, seat, move, chance)
        tips = _story.teach(play.state, play.facts)
        events: list[Event[Fact]] = [Event(fact, EVERYONE) for fact in (*play.facts, *tips)]
        # A move without dice leaves the clock running, unless it hands the turn on (4).
        free = not play.dice and _whose_turn(play.state) == _whose_turn(state)
        midway = _whose_turn(play.state) == (state.round, seat)
        return Step(play.state, events, free, midway, ends_round=play.state.round > state.round > 0)

    def winners(self, state: State) -> Sequence[int] | None:
        if state.result is None:
            return None
        return list(range(state.seats)) if state.result is Result.WON else []

    def view(self, state: State, seat: int | None) -> State:
        return state

    def board(self, view: State, page: str) -> Screen:
        return _screens.board(view, page)

    def brief_board(self, view: State, page: str) -> Screen:
        return _screens.board(view, page, brief=True)

    def plan_holds(self, before: State, first: str, after: State, second: str) -> bool:
        return plans.holds(before, first, after)

    def claim(self, state: State, seat: int) -> str | None:
        return moves.legal(state, seat)[0] if state.round and not state.turn else None

    def describe(self, view: State) -> Mapping[str, object]:
        return describe(view)

    def tell(self, facts: Sequence[Fact]) -> Text:
        return _story.tell(facts)

    def seat_page(self, view: State, seat: int) -> str:
        return _screens.seat_page(view, seat)

    def open_seat(self, view: State, seat: int) -> "Text | None":
        hero = next((hero for hero in view.heroes if hero.seat == seat), None)
        if hero is None:
            return _("🎭 a hero yet to be chosen")
        # A fallen hero is back in the next round, but one who has escaped never plays again.
        if hero.whereabouts is Whereabouts.ESCAPED:
            return None
        return [hero.kind.icon, " ", worded(hero.kind.name)]

    def refusal(self, view: State, typed: str) -> "Text | None":
        return refusal(view, typed)

    def ending(self, state: State, facts: Sequence[Fact]) -> Screen:
        return ending(state, facts)

    def sequel(self, state: State) -> Choice | None:
        following = dict(pairwise([*SHIPPED, RANDOM])).get(state.content.mission.id)
        if state.result is Result.WON and following:
            return Choice(_("▶ Next mission"), f"mission={following}")
        return None

    def summary(self, state: State) -> Mapping[str, object]:
        content = state.content
        return {
            "mission": content.mission.id,
            "difficulty": content.difficulty.id,
            "heroes": [hero.kind.id for hero in state.heroes],
            "rounds": state.round,
            "rounds_left": state.rounds_left,
            "level": state.level,
            "result": state.result,
            "loss": progress.cause_of_loss(state),
            "progress": progress.percent(state),
            "goals_done": progress.goals_done(state),
            "experience": state.experience,
            "hearts": sum(hero.hearts for hero in state.heroes),
            "wounds": sum(hero.kind.hearts - hero.hearts for hero in state.heroes),
        }

    def content(self, state: State) -> object:
        return msgspec.to_builtins(state.content, str_keys=True)

    def draw(self, scene: bytes, say: Callable[[Text], str]) -> bytes:
        return _picture.draw(scene, say)


def _chosen(setup: Setup, chance: Chance) -> Content:
    name = str(setup.options["mission"])
    extras = msgspec.convert({} if setup.content is None else setup.content, Extras)
    seeds = SEEDS if extras.seed is None else [extras.seed]
    mission = generate(chance.pick(seeds), extras.date) if name == RANDOM else missions()[name]
    mission = extras.limited(mission)
    if setup.first_time:
        mission = replace(mission, teaches=True)
    levels = {level.id: level for level in library().difficulties}
    return extras.added_to(assemble(mission, levels[str(setup.options["difficulty"])], setup.seats))


def _recorded(setup: Setup, chance: Chance) -> Content:
    content = msgspec.convert(setup.content, Content)
    if content.rules > RULES_VERSION:
        raise ValueError(f"it has rules version {content.rules}; this delvebot has {RULES_VERSION}")
    check_content(content)
    if content.mission.seed is not None:
        chance.pick(SEEDS)  # The record has the seed too, before its rolls.
    return content


def _whose_turn(state: State) -> tuple[int, int | None]:
    return state.round, state.turn.seat if state.turn else None
