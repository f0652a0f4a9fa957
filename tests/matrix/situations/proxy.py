"""A loopback proxy between the bot and the tests' Synapse, which can count and spoil requests."""

import contextlib
import http.client
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

APPROVAL = "https://account.example.org/reset"
ANSWERS = {
    "403": (403, {"errcode": "M_FORBIDDEN"}),
    "429": (429, {"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 300}),
    "5xx": (502, "Bad Gateway"),
    "approval": (401, {"session": "s", "flows": [], "params": {"m.oauth": {"url": APPROVAL}}}),
}


class Proxy(ThreadingHTTPServer):
    """It has threads of its own, since it outlives each test's event loop."""

    def __init__(self, homeserver):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream = urlsplit(homeserver).netloc
        self.paths = []
        self.faults = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def count(self, part):
        """How many requests have had `part` in their path."""
        return sum(part in path for path in self.paths)

    @contextlib.contextmanager
    def answering(self, part, answer):
        """Give one of `ANSWERS`, "nothing" or a "late" one to requests with `part` in the path."""
        mended = threading.Event()
        self.faults = {part: (answer, mended)}
        try:
            yield
        finally:
            self.faults = {}
            mended.set()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with contextlib.suppress(ConnectionError):  # Tests kill the bot in mid-request.
            super().handle()

    def log_message(self, *_parts):
        pass

    def _serve(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path, faults = unquote(self.path), self.server.faults
        self.server.paths.append(path)
        match next((fault for part, fault in faults.items() if part in path), None):
            case None:
                self._forward(body)
            case "nothing", mended:
                mended.wait()
                self.close_connection = True
            case "late", mended:
                mended.wait()
                self._forward(body)
            case answer, _mended:
                status, content = ANSWERS[answer]
                self._answer(status, "application/json", json.dumps(content).encode())

    do_GET = do_POST = do_PUT = do_DELETE = _serve  # noqa: N815 (the names that http.server calls)

    def _forward(self, body):
        with contextlib.closing(http.client.HTTPConnection(self.server.upstream)) as upstream:
            upstream.request(self.command, self.path, body, dict(self.headers))
            response = upstream.getresponse()
            self._answer(response.status, response.headers["Content-Type"], response.read())

    def _answer(self, status, media_type, body):
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
