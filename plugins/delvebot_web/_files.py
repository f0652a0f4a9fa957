"""The page's files, from memory, under a strict content security policy."""

import gzip
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from aiohttp import web
from yarl import URL

_TYPES = {"css": "text/css", "html": "text/html", "js": "text/javascript", "svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src {socket}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors https://web.telegram.org; require-trusted-types-for 'script'"
)


class _File(NamedTuple):
    """One file, ready to be sent."""

    media_type: str
    plain: bytes
    gzipped: bytes
    tag: str


class Files:
    """Only the package's own files can be named, so no path reaches the disk."""

    def __init__(self) -> None:
        self._files: dict[str, _File] = {}
        for file in (files(__package__) / "static").iterdir():
            if media_type := _TYPES.get(file.name.rpartition(".")[2]):
                data = file.read_bytes()
                tag = f'W/"{sha256(data).hexdigest()[:16]}"'
                self._files[file.name] = _File(media_type, data, gzip.compress(data), tag)

    def answer(self, request: web.Request, name: str, address: URL) -> web.Response:
        file = self._files.get(name or "index.html")
        if file is None:
            raise web.HTTPNotFound
        socket = address.origin().with_scheme("wss" if address.scheme == "https" else "ws")
        headers = {
            "Cache-Control": "no-cache",  # So that no page mixes two releases' modules.
            "Content-Security-Policy": _POLICY.format(socket=socket),
            "ETag": file.tag,
            "Referrer-Policy": "no-referrer",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if request.headers.get("If-None-Match") == file.tag:
            return web.Response(status=304, headers=headers)
        body = file.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            body = file.gzipped
        return web.Response(
            body=body, headers=headers, content_type=file.media_type, charset="utf-8"
        )
