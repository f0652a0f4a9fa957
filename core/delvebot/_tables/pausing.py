"""A pause that the players have agreed on."""

from delvebot._contracts.text import Moment
from delvebot._model.seconds import DAY
from delvebot._model.table import Table
from delvebot._tables import calling, deadlines, viewing
from delvebot._tables.session import TableSession
from delvebot._tables.settings import clock_of
from delvebot._words.wording import _


def begin(session: TableSession) -> None:
    session.table.pause = "agreed"
    session.table.close_motion("resume")
    _show(session)


def give_notice(session: TableSession) -> None:
    """It ends in a day at the latest, or a loser could keep a game from ever ending."""
    if session.table.pause == "agreed":
        session.table.pause = "ending"
        session.restart_clock()


def notice(table: Table) -> float | None:
    return deadlines.counted(table, DAY) if table.pause == "ending" else None


def ends_at(session: TableSession) -> Moment | None:
    wait = notice(session.table)
    return deadlines.moment(session, wait) if wait else None


def end(session: TableSession) -> None:
    table = session.table
    table.pause = ""
    table.close_motion("resume")
    table.mover = None  # So that whoever is awaited is called, as when a turn comes to them.
    session.remark(_("▶ The game goes on."))
    _show(session)
    if not (clock_of(table).is_slow or session.is_hidden):
        awaited = [p for p in table.people if session.awaits(p) and p != session.sender]
        calling.call_to_move(session, awaited)


def _show(session: TableSession) -> None:
    session.restart_clock()
    session.table.reset_pages()
    viewing.show_afresh(session)
    session.table.renew_prompts()
