"""The Bot API's errors."""

from http import HTTPStatus


class Refusal(Exception):
    def __init__(self, status, reason="", **parameters):
        phrase = HTTPStatus(status).phrase
        super().__init__(f"{phrase}: {reason}" if reason else phrase)
        self.status = status
        self.parameters = parameters

    def json(self):
        body = {"ok": False, "error_code": self.status, "description": str(self)}
        return body | {"parameters": self.parameters} if self.parameters else body


def require(condition, reason, status=400):
    if not condition:
        raise Refusal(status, reason)
