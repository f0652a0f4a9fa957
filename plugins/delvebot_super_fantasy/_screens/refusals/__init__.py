"""Why typed words are no legal move."""

from collections.abc import Callable

from delvebot import Name, Text, Typed
from delvebot_super_fantasy import _labels
from delvebot_super_fantasy._rules.dice import MOST_DICE
from delvebot_super_fantasy._rules.opening import unchosen
from delvebot_super_fantasy._rules.play import Offer
from delvebot_super_fantasy._rules.state import State
from delvebot_super_fantasy._rules.walking import WALKS
from delvebot_super_fantasy._screens.position import Position
from delvebot_super_fantasy._screens.refusals import actions, belongings, movement
from delvebot_super_fantasy._screens.refusals.attempt import Attempt, hero, read
from delvebot_super_fantasy._words import _, ngettext

# Each gives the reason, or the offer that was meant if only the dice or the wording are wrong.
_CHECKS: dict[str, Callable[[Position, Attempt], "Text | Offer"]] = {
    "attack": actions.attack,
    **dict.fromkeys(actions.SORTS, actions.deed),
    **dict.fromkeys(WALKS, movement.walk),
    "move": movement.move,
    "go": movement.go,
    "stay": movement.go,
    "use": belongings.use,
    **dict.fromkeys(("recharge", "focus", "improve"), belongings.track),
    **dict.fromkeys(("equip", "stow", "drop", "swap", "give"), belongings.handle),
    "end": lambda position, _attempt: position.offered("end")[0],
}


def refusal(state: State, typed: str) -> "Text | None":
    first, plus, _second = typed.partition(" + ")
    attempt = read(state, first)
    if state.result or attempt is None or attempt.verb not in (*_CHECKS, "hero", "turn"):
        return None
    if plus:
        return _("That plan is not on the board. Type its two moves one after the other.")
    if not state.round:
        return _while_choosing(state, attempt)
    if attempt.verb == "hero":
        return _("The heroes have all been chosen.")
    if not state.turn:
        return _between_turns(state, attempt)
    position = Position(state)
    if attempt.verb == "turn":
        return _("The {hero} must end this turn first.", hero=_labels.figure(position.hero))
    found = _unfinished(position, attempt) or _CHECKS[attempt.verb](position, attempt)
    return _wrong_dice_or_wording(position, attempt, found) if isinstance(found, Offer) else found


def _while_choosing(state: State, attempt: Attempt) -> Text:
    if attempt.verb == "hero" and (taken := hero(state, attempt.name())):
        return _(
            "The {hero} is taken by {player}. Choose another.",
            hero=_labels.figure(taken),
            player=Name(taken.seat),
        )
    free = unchosen(state)[0].id
    return _("Choose a hero first, as in {move}.", move=Typed(f"hero {free}"))


def _between_turns(state: State, attempt: Attempt) -> Text:
    if attempt.verb != "turn" or not attempt.names:
        return _("Take the turn first: {move}.", move=Typed("turn"))
    if not (named := hero(state, attempt.name())):
        return _("No such hero is in the party.")
    who = _labels.figure(named)
    if not named.on_map:
        return _("The {hero} is not on the map.", hero=who)
    if named.has_played:
        return _("The {hero} has had a turn this round.", hero=who)
    return _("The {hero} is another player's hero.", hero=who)


def _unfinished(position: Position, attempt: Attempt) -> "Text | None":
    """A question that is open must be answered before anything else."""
    turn = position.turn
    verb = attempt.verb
    if turn.steps:
        if verb in ("go", "stay"):
            return None
        example = Typed(position.offers[0].move())
        return _(
            "Choose where this move ends first, as in {go}, or {stay}.",
            go=example,
            stay=Typed("stay"),
        )
    if turn.found:
        if verb in ("equip", "stow", "swap", "drop") and attempt.name() == turn.found.id:
            return None
        return _("First decide what to do with the {item}.", item=_labels.item(turn.found))
    if position.hero.improvements and verb != "improve":
        example = Typed(position.offers[0].move())
        return _("Improve an ability first, as in {move}.", move=example)
    return None


def _wrong_dice_or_wording(position: Position, attempt: Attempt, offer: Offer) -> Text:
    left = position.turn.dice
    dice = attempt.dice
    if offer.test is None:
        return _("Type it as {move}.", move=Typed(offer.move()))
    if dice is None or dice < 1:
        return _("Say how many dice, as in {move}.", move=Typed(offer.move(min(left, 3))))
    if dice > left:
        return ngettext("You have only {n} die left.", "You have only {n} dice left.", left)
    if dice > MOST_DICE:
        return _("One action takes at most {most} dice.", most=MOST_DICE)
    return _("Type it as {move}.", move=Typed(offer.move(dice)))
