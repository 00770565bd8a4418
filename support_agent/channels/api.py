"""What the helpdesks that speak HTTP share."""

import hmac
import re
import time
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from typing import Any

import httpx2

from support_agent.channels.protocol import Forged
from support_agent.core.errors import ConfigError
from support_agent.handoff.destination import Undelivered
from support_agent.handoff.posting import checked_url

_WILL_NEVER_WORK = (400, 404, 410, 413, 422)


class ApiRefusal(Undelivered):
    def __init__(self, status: int, body: str, wait: float) -> None:
        super().__init__(f"HTTP {status}", final=status in _WILL_NEVER_WORK, wait=wait)
        self.status, self.body = status, body


class Api:
    """JSON over HTTP. No redirect is followed, so a key can't be led to another host."""

    def __init__(self, url: str, kind: str, timeout: float) -> None:
        self.url = checked_url(url, kind).rstrip("/")
        self._timeout, self._resume_at = timeout, 0.0

    @cached_property
    def _client(self) -> httpx2.Client:
        return httpx2.Client(base_url=self.url, timeout=self._timeout, headers={"User-Agent": "support-agent"})

    def call(self, method: str, path: str, **options: Any) -> Any:
        if (wait := self._resume_at - time.monotonic()) > 0:
            raise Undelivered("HTTP 429", wait=wait)
        try:
            response = self._client.request(method, path, **options)
        except httpx2.HTTPError as error:
            raise Undelivered(type(error).__name__) from None
        if not response.is_success:
            asked = response.headers.get("Retry-After", "")
            wait = min(float(asked), 600) if asked.isdecimal() else 0
            if response.status_code == 429:  # the limit is the account's, so every thread waits
                self._resume_at = time.monotonic() + min(wait, 60)
            raise ApiRefusal(response.status_code, response.text[:500], wait)
        return response.json() if "json" in response.headers.get("Content-Type", "") and response.content else {}

    def close(self) -> None:
        if client := vars(self).pop("_client", None):
            client.close()


def checked_secret(value: str, name: str) -> str:
    if not re.fullmatch("[!-~]+", value := value.strip()):
        raise ConfigError(f"{name} must be printable ASCII with no spaces. Copy it again.")
    return value


def require_signature(given: str, expected: str) -> None:
    if not given:
        raise Forged("The webhook isn't signed. Check that the helpdesk signs, and that no proxy drops its headers.")
    if not hmac.compare_digest(given.encode(errors="replace"), expected.encode()):
        raise Forged("The signature is wrong. Check the webhook's secret.")


def require_recent(signed_at: float, seconds: float) -> None:
    if not abs(time.time() - signed_at) <= seconds:
        raise Forged(f"The signature is more than {seconds:g} seconds from now. Check both clocks.")


def seconds_of(when: object) -> float | None:
    """Since 1970, from a number or from ISO 8601. Chatwoot writes both."""
    with suppress(ValueError):
        return float(when) if isinstance(when, int | float) else datetime.fromisoformat(str(when)).timestamp()
    return None


def defused(text: str) -> str:
    """Both helpdesks run what we send as a Liquid template. Chatwoot puts a tag of its own before a backtick."""
    return re.sub(r"\{(?=[{%`])", "{ ", text)
