"""A verdict in words: the moment, the two moves, and why one was better."""

from delvebot import Lesson, Text, bold, join, lines
from delvebot_welcome._coach.moments import moment, round_of
from delvebot_welcome._coach.verdicts import Verdict
from delvebot_welcome._computer.hints import explain, percent
from delvebot_welcome._computer.policy import trained
from delvebot_welcome._odds.survival import chance_after
from delvebot_welcome._rules.state import Phase
from delvebot_welcome._rules.view import View
from delvebot_welcome._screens.questions import question
from delvebot_welcome._words import _

_NEARLY_ALWAYS = 0.9
_MUCH_SAFER = 0.1


def praise(verdict: Verdict) -> Lesson:
    decision = verdict.decision
    view = decision.view
    text = lines(
        moment(view),
        _("Your move: {move}", move=_label(view, decision.move)),
        ["💡 ", explain(view, decision.move)],
        _(
            "Your chance to win the game: about {chance}, against {other} with {move}.",
            chance=percent(verdict.worth),
            other=percent(verdict.other_worth),
            move=_label(view, verdict.other),
        ),
    )
    title = _("Your best decision, in round {round}", round=round_of(view))
    return Lesson(decision.number, title, text, is_mistake=False)


def fault(verdict: Verdict, *, is_costliest: bool) -> Lesson:
    decision = verdict.decision
    view = decision.view
    text = lines(
        moment(view),
        join(" ", [_("Your move: {move}", move=_label(view, decision.move)), _danger(verdict)]),
        _hards_move(verdict),
        ["💡 ", explain(view, verdict.other)],
        _(
            "Your chance to win the game fell from about {before} to {after}.",
            before=percent(verdict.other_worth),
            after=percent(verdict.worth),
        ),
    )
    if is_costliest:
        title = _("Your costliest decision, in round {round}", round=round_of(view))
    else:
        title = _("Another costly one, in round {round}", round=round_of(view))
    return Lesson(decision.number, title, text, is_mistake=True)


def _hards_move(verdict: Verdict) -> Text:
    view = verdict.decision.view
    move = _label(view, verdict.other)
    if trained().shares(view, verdict.decision.moves)[verdict.other] >= _NEARLY_ALWAYS:
        return _("The hard computer's move: {move}", move=move)
    return _("The hard computer often chooses: {move}", move=move)


def _danger(verdict: Verdict) -> "Text | None":
    """The reason for a placing or a naming gives only that move's own odds."""
    view = verdict.decision.view
    if view.phase not in (Phase.PLACE, Phase.NAME):
        return None
    survival = chance_after(view, verdict.decision.move)
    if survival > chance_after(view, verdict.other) - _MUCH_SAFER:
        return None
    return _("(chance to survive: {chance})", chance=percent(survival))


def _label(view: View, move: str) -> Text:
    """As its button had it."""
    choices = (choice for row in question(view).choices for choice in row)
    return bold(next(choice.label for choice in choices if choice.move == move))
