"""A private chat keeps a live board for each of its owner's tables."""

from msgspec import structs

from delvebot._model.posts import Delivered, RestingBoard

_MOST_RESTING = 25


def turned_to(delivered: Delivered, table: str) -> Delivered:
    """With this table's board as the live one, so that no other table's is edited or deleted."""
    prompt = delivered.prompt
    if prompt and prompt.table == table:
        return delivered
    own = next((board for board in delivered.resting if board.prompt.table == table), None)
    others = [board for board in delivered.resting if board is not own]
    if prompt:
        live = RestingBoard(prompt, delivered.live_id, delivered.live_picture, delivered.story)
        others.append(live)
    turned = structs.replace(delivered, resting=others[-_MOST_RESTING:])
    turned.prompt = own.prompt if own else None
    turned.live_id = own.live_id if own else ""
    turned.live_picture = own.live_picture if own else 0
    turned.story = own.story if own else []
    return turned
