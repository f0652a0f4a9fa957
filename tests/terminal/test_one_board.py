"""The table's board, when a player's own follows it on the same screen."""

from delvebot import Message, Span, User
from delvebot_terminal._one_board import with_one_board
from delvebot_terminal._privacy import Post


def board(reader, text, awaited="ann"):
    return Post(reader, Message(key="key", spans=[Span(text)], awaited=[awaited]))


def shown(*posts, others_watch):
    kept = with_one_board(posts, others_watch=others_watch)
    return ["".join(span.text for span in post.message.spans) for post in kept]


TABLE = board(None, "Score\n\nBob passes.\n\n8) Pass")
OWN = board(User("ann", "Ann"), "Score\n\nYour hand\n\n1) jade 4")


def test_a_lone_player_gets_the_news_and_then_their_own_board():
    assert shown(TABLE, OWN, others_watch=False) == ["Bob passes.", OWN.message.spans[0].text]


def test_those_who_share_a_screen_see_the_table_without_its_choices():
    assert shown(TABLE, OWN, others_watch=True)[0] == "Score\n\nBob passes."


def test_a_board_that_asks_somebody_else_stays_whole():
    other = board(None, "Score\n\n8) Pass", awaited="bob")
    assert shown(other, OWN, others_watch=False)[0] == "Score\n\n8) Pass"
