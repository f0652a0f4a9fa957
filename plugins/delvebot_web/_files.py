"""The page's files, from memory, under a strict content security policy."""

import gzip
from collections.abc import Mapping, Sequence
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

import msgspec
from aiohttp import web
from yarl import URL

from delvebot import Tables, Text, say
from delvebot_web._encoding import ScreenEncoder
from delvebot_web._words import WORDS

_TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "json": "application/json",
    "svg": "image/svg+xml",
}
_DOCUMENTS = ("text/html", "image/svg+xml")
"""Browsers heed a policy only on these. On every module too, it was an eighth of a first load."""
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors https://web.telegram.org; require-trusted-types-for 'script'"
)


class _File(NamedTuple):
    """One file, ready to be sent."""

    media_type: str
    plain: bytes
    gzipped: bytes
    tag: str


class Files:
    """Only files that were read at the start can be named, so no path reaches the disk."""

    def __init__(self, tables: Tables) -> None:
        self._files: dict[str, _File] = {}
        self._add_folder("", files(__package__) / "static")
        self._add_words("", WORDS, tables.languages)
        covers = {game.id: game.cover for game in tables.games.values() if game.cover}
        self._add("covers.json", msgspec.json.encode(ScreenEncoder().encode_art(covers)))
        for game in tables.games.values():
            if board := game.web_board:
                folder = f"games/{game.id}/"
                self._add_folder(folder, board.files)
                self._add_words(folder, board.words, tables.languages)
                art = ScreenEncoder().encode_art(board.art)
                self._add(f"{folder}art.json", msgspec.json.encode(art))

    def _add_folder(self, prefix: str, folder: Traversable) -> None:
        for file in folder.iterdir():
            if file.is_dir():
                self._add_folder(f"{prefix}{file.name}/", file)
            else:
                self._add(prefix + file.name, file.read_bytes())

    def _add_words(self, prefix: str, words: Mapping[str, Text], languages: Sequence[str]) -> None:
        for language in languages:
            worded = {name: say(text, language) for name, text in words.items()}
            self._add(f"{prefix}words/{language}.json", msgspec.json.encode(worded))

    def _add(self, name: str, data: bytes) -> None:
        if media_type := _TYPES.get(name.rpartition(".")[2]):
            tag = f'W/"{sha256(data).hexdigest()[:16]}"'
            self._files[name] = _File(media_type, data, gzip.compress(data), tag)

    def answer(self, request: web.Request, name: str, address: URL) -> web.Response:
        file = self._files.get(name or "index.html")
        if file is None:
            raise web.HTTPNotFound
        headers = {
            "Cache-Control": "no-cache",  # So that no page mixes two releases' modules.
            "ETag": file.tag,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if file.media_type in _DOCUMENTS:
            socket = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
            headers["Content-Security-Policy"] = _POLICY.format(socket=socket)
            headers["Referrer-Policy"] = "no-referrer"
        if request.headers.get("If-None-Match") == file.tag:
            return web.Response(status=304, headers=headers)
        body = file.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = file.gzipped
        return web.Response(
            body=body, headers=headers, content_type=file.media_type, charset="utf-8"
        )
