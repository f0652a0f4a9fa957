"""A saved file is read as it was written, or not at all."""

import pytest

from delvebot import decode_file

WORDS = ["a", "ñ", "őrült űr", "пароль", "李小龍の冒険", "🎲🐉" * 30, "x7$!{}|~^&*#@%"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["no mark", "mark"])
def test_every_unicode_encoding_gives_the_same_text(encoding, mark):
    texts = ["", *(f"A={word}\r\n" for word in WORDS)]
    assert [decode_file((mark + text).encode(encoding)) for text in texts] == texts


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("jelszó", "cp1252"), ("őrült űr", "cp1250"), ("пароль", "cp1251"), ("冒険", "shift_jis")],
)
def test_an_old_code_page_is_refused_rather_than_guessed(word, encoding):
    with pytest.raises(UnicodeDecodeError):
        decode_file(f"A={word}".encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_half_a_character_is_refused(encoding):
    with pytest.raises(UnicodeDecodeError):
        decode_file("A=\ud83d\n".encode(encoding, "surrogatepass"))
