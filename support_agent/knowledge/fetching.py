"""Polite requests to one host."""

import http.client
import urllib.error
import urllib.request
from time import monotonic, sleep
from typing import Any, NamedTuple

AGENT = "support-agent"


class Reply(NamedTuple):
    status: int
    headers: Any
    body: bytes


class Failed(Exception):
    """No usable reply came. The message says why."""


class TooLarge(Failed):
    pass


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any) -> None:
        """The crawler looks at where one leads before it goes there."""


class Fetcher:
    def __init__(self, pause: float, most_bytes: int, seconds: float, language: str) -> None:
        self.pause, self._most_bytes, self._seconds = pause, most_bytes, seconds
        self._opener = urllib.request.build_opener(_NoRedirects)
        self._opener.addheaders = [("User-Agent", AGENT), ("Accept-Language", language.replace("any", "*"))]
        self._last = -float("inf")

    def get(self, url: str) -> Reply:
        sleep(max(0.0, self._last + self.pause - monotonic()))
        self._last = monotonic()
        try:
            with self._opener.open(url, timeout=self._seconds) as response:
                return Reply(response.status, response.headers, self._body(response))
        except urllib.error.HTTPError as error:
            with error:
                return Reply(error.code, error.headers, b"")
        except (OSError, http.client.HTTPException, ValueError) as error:
            raise Failed(f"it can't be fetched: {getattr(error, 'reason', error)}") from None

    def _body(self, response: http.client.HTTPResponse) -> bytes:
        body = bytearray()
        while len(body) + (response.length or 0) <= self._most_bytes:
            if monotonic() > self._last + self._seconds:
                raise Failed(f"it took over the limit of {self._seconds:g} seconds")
            if not (piece := response.read1(1 << 16)):
                if response.length:
                    raise Failed("the connection closed before all of it came")
                return bytes(body)
            body += piece
        raise TooLarge(f"it is over the limit of {self._most_bytes:,} bytes a page (--max-page-bytes)")
