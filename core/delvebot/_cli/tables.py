"""`delvebot tables`."""

import json

import click

from delvebot._cli.operating import address, counted, print_rows, with_store
from delvebot._model.seconds import DAY, HOUR, MINUTE
from delvebot._model.table import Seat, Table
from delvebot._setup.config import Config
from delvebot._store.census import Census
from delvebot._store.database import Database
from delvebot._store.uptime import Uptime

_HEADINGS = ("TABLE", "GAME", "STATE", "WAITED", "HOME", "SEATS")


@click.command()
def tables() -> None:
    """List the open tables, the liveliest first."""
    with_store(_list)


async def _list(database: Database, _config: Config) -> None:
    now = await Uptime(database).tables_time()
    readable = []
    unreadable = []
    async for table_id, table in Census(database).open_tables():
        if isinstance(table, Table):
            readable.append((now - table.waiting_since, _row(table, now)))
        else:
            unreadable.append([table_id, "", "unreadable", "", "", f"({table})"])
    rows = [row for _waited, row in sorted(readable)] + unreadable
    print_rows(_HEADINGS, rows)
    click.echo(f"{counted(len(rows), 'open table')}.", err=True)


def _row(table: Table, now: float) -> list[str]:
    """Nothing of the game's state, not even whose move it is: the operator may be playing."""
    state = "paused" if table.paused else table.phase
    waited = _roughly(now - table.waiting_since)
    seats = ", ".join(map(_seat, table.seats))
    return [table.id, table.game, state, waited, address(table.home), seats]


def _seat(seat: Seat) -> str:
    if seat.player is None:
        return "computer"
    # In quotes, so that no name can pass for somebody else's id.
    person = f"{address(seat.player)} {json.dumps(seat.name, ensure_ascii=False)}"
    if not seat.level:
        return person
    return f"{person} ({'away' if seat.away else 'left'})"


def _roughly(seconds: float) -> str:
    for unit, length in (("d", DAY), ("h", HOUR)):
        if seconds >= length:
            return f"{seconds // length:.0f}{unit}"
    return f"{max(0, seconds) // MINUTE:.0f}m"
