"""Files that people save."""

import json


def decode_file(saved: bytes) -> str:
    """The text of a file in UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.

    Raises `UnicodeDecodeError` for bytes that are none of these, such as an old code page's.
    """
    text: str = json.loads(saved, cls=_Unparsed)
    return text.encode(errors="surrogatepass").decode()  # `loads` lets half a character through.


class _Unparsed(json.JSONDecoder):
    """Gives back the text that `json.loads` has decoded.

    `loads` tells the encodings apart by rule. Libraries that guess, such as charset-normalizer and
    chardet, misread some short files and some with emoji.
    """

    def decode(self, s: str, *_options: object, **_named_options: object) -> str:
        return s
