"""The caption: the clock, the goal, the party, and what the active hero has."""

from delvebot import Name, Text, bold, join, lines
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._content.kinds import Harm
from delvebot_super_fantasy._content.mission import Goal
from delvebot_super_fantasy._rules import quest
from delvebot_super_fantasy._rules.state import Hero, Monster, State, Track, Whereabouts
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._words import _, ngettext, worded

TASKS = {
    Goal.LEVERS: _("Pull every lever"),
    Goal.PORTALS: _("Seal every portal"),
    Goal.FETCH: _("Take every prize"),
}
SIGNS = lines(
    _("❤️ hearts · 🔩 armour · 🛡 shields · 🤢 poisoned · 💫 stunned · ✓ has had a turn"),
    _("2💥 70% is a 70% chance of 2 damage or more."),
    _("🧭 marks a walk that can only get nearer, and ⚠️ a move that sets off a trap."),
    _("On End turn, 💔 is your risk of a wound, 💀 of falling."),
)


def clock(state: State) -> Text:
    if state.rounds_left == 1:
        return bold(_("⏳ Last round!"))
    return ngettext("⏳ {n} round left", "⏳ {n} rounds left", state.rounds_left)


def next_goal(state: State) -> Text:
    """What can be worked on now. The mission's page has every goal."""
    still_open = quest.open_goals(state)
    due = [each for each in still_open if each is not Goal.ESCAPE] or still_open
    return join(" ", (["🚩 ", goal(state, each)] for each in due[:2]))


def goals(state: State) -> Text:
    still_open = quest.open_goals(state) if state.round else state.content.mission.goals
    listed = sorted(
        dict.fromkeys(state.content.mission.goals), key=lambda each: each is Goal.ESCAPE
    )
    return lines(*(["🚩 " if each in still_open else "✅ ", goal(state, each)] for each in listed))


def goal(state: State, which: Goal) -> Text:
    left = quest.wanted(state, which)
    if which is Goal.ESCAPE:
        if state.seats == 1:
            return _("Leave by the exit")
        out = sum(hero.whereabouts is Whereabouts.ESCAPED for hero in state.heroes)
        return [_("Get everyone to the exit"), f" {out}/{state.seats}"]
    if which is Goal.CLEAR:
        return _("Slay every monster: {count} left", count=len(left))
    if which is Goal.BOSS:
        if len(left) == 1 and isinstance(boss := left[0], Monster):
            return [_("Slay {boss}", boss=worded(boss.kind.name)), f" ❤️{boss.hearts}"]
        if len(bosses := state.content.bosses) == 1:
            return _("Slay {boss}", boss=worded(bosses[0].name))
        return _("Slay every boss: {count} left", count=len(left))
    things = [thing for thing in state.things if thing.sort is quest.SORT_FOR[which]]
    if which is Goal.FETCH and len(things) == 1:
        return _("Take the {thing}", thing=_labels.thing(things[0]))
    return [TASKS[which], f" {len(things) - len(left)}/{len(things)}"]


def party(state: State, separator: str = "\n") -> Text:
    return join(separator, (_member(state, hero) for hero in state.heroes))


def party_in_brief(state: State) -> Text:
    """The party in one line, where a prompt needs the room."""
    return join(" ", ([hero.kind.icon, Name(hero.seat)] for hero in state.heroes))


def whose_turn(position: Position) -> Text:
    hero = position.hero
    dice = ngettext("🎲 {n} die left", "🎲 {n} dice left", position.turn.dice)
    return [bold(["▶ ", hero.kind.icon, " ", hero_and_player(hero)]), " · ", dice]


def hero_and_player(hero: Hero) -> Text:
    return [_labels.figure(hero), " (", Name(hero.seat), ")"]


def kit(hero: Hero) -> Text:
    tracks = ([worded(track.ability.name), " ", _charge(track)] for track in hero.tracks)
    equipped = join(", ", map(_labels.item, hero.equipped))
    packed = join(", ", map(_labels.item, hero.backpack))
    return lines(
        _("⚡ Abilities: {abilities}", abilities=join(" · ", tracks)),
        _("Gear: {items}", items=equipped) if equipped else None,
        ["🎒 ", packed] if packed else None,
    )


def briefing(state: State) -> Text:
    mission = state.content.mission
    return lines(worded(mission.briefing), worded(mission.rumour))


def condition(figure: Hero | Monster) -> str:
    signs = [f"❤️{figure.hearts}"]
    if isinstance(figure, Hero):
        signs += (f"{sign}{n}" for sign, n in (("🔩", figure.armour), ("🛡", figure.shields)) if n)
    harms = (
        _labels.HARMS[Harm.POISON] * bool(figure.poison) + _labels.HARMS[Harm.STUN] * figure.stunned
    )
    return " ".join(signs) + harms


def _charge(track: Track) -> Text:
    # Translators: follows the name of an ability that is fully charged.
    return _("✨ ready") if track.full else f"{track.charge}/{track.cost}"


def _member(state: State, hero: Hero) -> Text:
    match hero.whereabouts:
        case Whereabouts.ON_MAP:
            how: Text = condition(hero)
        case Whereabouts.DOWN:
            how = _("is down")
        case Whereabouts.ESCAPED:
            how = _("got out")
        case Whereabouts.OUTSIDE:
            how = _("waits outside")
    active = state.turn is not None and state.turn.seat == hero.seat
    done = hero.on_map and hero.has_played and not active and not state.result
    name = bold(Name(hero.seat)) if active else Name(hero.seat)
    return [hero.kind.icon, " ", name, " ", how, " ✓" if done else ""]
