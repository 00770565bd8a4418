"""Posting JSON. It uses urllib because httpx logs every URL, and a webhook's URL is a secret."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from urllib.parse import urlsplit

from support_agent.core.errors import ConfigError
from support_agent.handoff.destination import Undelivered


def checked_url(url: str, kind: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url := url.strip())
        plain = re.fullmatch("[!-~]+", url) and "@" not in parts.netloc
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    raise ConfigError(f"The {kind} URL must look like https://host/path, in ASCII and with no user or password.")


def post(url: str, body: bytes, headers: Mapping[str, str], timeout: float, final: Collection[int]) -> None:
    """`final` has the statuses that aren't worth another try."""
    from urllib import request

    # With these handlers alone no redirect is followed, so a ticket can't be led to another host.
    opener = request.OpenerDirector()
    for handler in (request.ProxyHandler, request.HTTPHandler, request.HTTPSHandler):
        opener.add_handler(handler())
    headers = {"Content-Type": "application/json", "User-Agent": "support-agent", **headers}
    with opener.open(request.Request(url, body, headers), timeout=timeout) as response:
        if not 200 <= response.status < 300:
            asked = response.headers.get("Retry-After", "")
            wait = float(asked) if asked.isdecimal() else 0
            raise Undelivered(f"HTTP {response.status}", final=response.status in final, wait=wait)
