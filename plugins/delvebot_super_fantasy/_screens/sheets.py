"""Pages to look things up on: heroes, monsters and the mission."""

from delvebot import Choice, Name, Text, bold, join, lines, paragraphs
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Attribute
from delvebot_super_fantasy._grid import name
from delvebot_super_fantasy._rules.dungeon import Dungeon
from delvebot_super_fantasy._rules.opening import recruit
from delvebot_super_fantasy._rules.state import Hero, State
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._screens import buttons, descriptions, status
from delvebot_super_fantasy._screens.page import Page, Row
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, worded


def heroes(state: State, _words: str) -> Page:
    cast = _listed_heroes(state)
    text = lines(*([bold(_title(each)), " ", _attributes(each)] for each in cast))
    choices = [Choice.page(_title(each), f"hero {each.kind.id}") for each in cast]
    return Page(text, [*buttons.in_rows(choices, 2), buttons.back("more" if state.round else "")])


def hero(state: State, word: str) -> Page | None:
    found = next((each for each in _listed_heroes(state) if each.kind.id == word), None)
    if found is None:
        return None
    free = found not in state.heroes
    text = paragraphs(
        lines(
            join(
                " ",
                [bold(_title(found)), None if free else Name(found.seat), status.condition(found)],
            ),
            None if state.round else worded(found.kind.blurb),
            _attributes(found),
        ),
        lines(*map(descriptions.ability, found.tracks)),
        lines(
            *map(descriptions.item, found.equipped),
            *(["🎒 ", descriptions.item(item)] for item in found.backpack),
        ),
    )
    choose = [
        Choice(_("Play the {hero}", hero=_labels.figure(found)), f"hero {word}", style="main")
    ]
    return Page(text, [choose, buttons.back("heroes")] if free else [buttons.back("heroes")])


def monsters(state: State, _words: str) -> Page:
    dungeon = Dungeon(state)
    awake_first = sorted(state.monsters, key=lambda each: (dungeon.asleep(each), each.letter))
    choices = []
    for each in awake_first:
        sleep = " 💤" if dungeon.asleep(each) else ""
        label = [each.kind.icon, " ", _labels.figure(each), sleep]
        choices.append(Choice.page(label, f"monster {each.letter}"))
    text = (
        _("Choose a monster to see what it does. 💤 is asleep.")
        if choices
        else _("No monster is on the map.")
    )
    return Page(text, [*buttons.in_rows(choices, 2), buttons.back("more")])


def monster(state: State, letter: str) -> Page | None:
    found = next((each for each in state.monsters if each.letter == letter), None)
    if found is None:
        return None
    title = [bold([found.kind.icon, " ", _labels.figure(found)]), " ", status.condition(found)]
    where = name(found.at)
    text = lines(
        title,
        _("Asleep on {square}.", square=where)
        if Dungeon(state).asleep(found)
        else _("Awake on {square}.", square=where),
        descriptions.monster(found.kind, state.content),
    )
    rows: list[Row] = []
    if state.turn:
        position = Position(state)
        offers = position.offered("attack", *WALKS)
        rows += (buttons.row(position, o) for o in offers if o.target is found and not o.last_word)
    return Page(text, [*rows, buttons.back("monsters")], found.body)


def mission(state: State, _words: str) -> Page:
    content = state.content
    needed = content.experience_a_level
    level = _(
        "Level {level}. Experience from kills: {have}/{needed} for the next.",
        level=state.level,
        have=state.experience % needed,
        needed=needed,
    )
    text = paragraphs(
        lines(
            [bold(worded(content.mission.title)), " · ", worded(content.difficulty.name)],
            status.briefing(state),
        ),
        lines(status.goals(state), status.clock(state), level),
        status.SIGNS,
    )
    return Page(text, [buttons.back("more")])


def whole_map(state: State, _words: str) -> Page:
    return Page(lines(status.goals(state), status.clock(state)), [buttons.back()], whole_map=True)


def _listed_heroes(state: State) -> list[Hero]:
    """The party, or while it is being chosen, everyone who could be in it."""
    if state.round:
        return state.heroes
    chosen = {each.kind.id: each for each in state.heroes}
    kinds = state.content.heroes.values()
    return [chosen.get(kind.id) or recruit(state.content, kind, seat=0) for kind in kinds]


def _title(who: Hero) -> Text:
    return [who.kind.icon, " ", _labels.figure(who)]


def _attributes(who: Hero) -> Text:
    return join(", ", ([_labels.ATTRIBUTES[each], " ", who.value(each)] for each in Attribute))
